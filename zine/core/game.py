"""What a game is given and what it gives back. A game reads no files and no clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from zine.core.assets import Assets
from zine.core.blocks import Report
from zine.core.facts import Facts
from zine.core.problems import Problem, Source


class Form(BaseModel):
    """The keys of a YAML file. Every value arrives as text, and the model gives it its type."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class GameSettings(Form):
    """The keys that any game.yaml may have."""

    kind: str
    name: str = ""
    press: Literal["none", "white", "grey", "black"] = "grey"
    board_datelines: Literal["anyone", "players"] = "anyone"


SettingsT = TypeVar("SettingsT", bound=GameSettings)
StateT = TypeVar("StateT", bound=Form)
FormT = TypeVar("FormT", bound=Form, covariant=True)


@dataclass(frozen=True, slots=True)
class Filled(Generic[FormT]):
    """A form as the editor filled it in, and the line of each key and item."""

    value: FormT
    file: str
    lines: Mapping[tuple[str | int, ...], int]

    def source(self, *path: str | int) -> Source:
        """Where `units, France, 0` stands, or else the nearest key above it."""
        while path and path not in self.lines:
            path = path[:-1]
        return Source(self.file, self.lines.get(path, 1))


@dataclass(frozen=True, slots=True)
class Setup(Generic[SettingsT, StateT]):
    """A game as it stands before an issue."""

    id: str
    settings: Filled[SettingsT]
    state: Filled[StateT] | None  # None: the game starts from its set-up
    assets: Assets


@dataclass(frozen=True, slots=True)
class Letter:
    """One file of orders."""

    seat: str
    text: str
    file: str


@dataclass(frozen=True, slots=True)
class Turn:
    """What has come in for one game in one issue."""

    issue: int
    letters: Sequence[Letter]
    orders_folder: str  # for a warning about orders that are missing


@dataclass(frozen=True, slots=True)
class Outcome:
    state: Mapping[str, Any]  # the next state.yaml, in plain values
    report: Report
    problems: Sequence[Problem] = ()
    finished: bool = False  # so it is not carried into the next issue
    facts: Facts = field(default_factory=Facts)


class Game(Protocol[SettingsT, StateT]):
    @property
    def settings_form(self) -> type[SettingsT]: ...

    @property
    def state_form(self) -> type[StateT]: ...

    def check(self, setup: Setup[SettingsT, StateT]) -> Sequence[Problem]:
        """Every fault in the two files that their forms cannot see."""

    def seats(self, setup: Setup[SettingsT, StateT]) -> Mapping[str, str]:
        """Each seat with its player's name, or "". Works on a setup that has faults."""

    def play(self, setup: Setup[SettingsT, StateT], turn: Turn) -> Outcome:
        """Called only when `check` found no error."""
