"""The keys of a Diplomacy game's game.yaml and state.yaml."""

from typing import Annotated

from pydantic import Field

from zine.core.game import Form, GameSettings

Year = Annotated[int, Field(ge=1, le=9000)]


class Settings(GameSettings):
    rules: str = "standard"
    players: dict[str, str] = Field(default_factory=dict)
    board: str = "standard"
    boardman: str = ""
    first_year: Year | None = None


class State(Form):
    phase: str = ""
    units: dict[str, list[str]] | None = None
    centers: dict[str, list[str]] | None = None
    centres: dict[str, list[str]] | None = None  # the same key, as Britain spells it
    retreats: dict[str, dict[str, list[str]]] = Field(default_factory=dict)
    # How many centres each power had at the close of each year.
    history: dict[str, dict[str, Annotated[int, Field(ge=0)]]] = Field(default_factory=dict)
