"""What people send in to be printed, with its true author. Only the editor sees these."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from zine.core.game import Filled, Form


class FrontMatter(Form):
    game: str = ""
    sender: str = Field("", alias="from")  # a seat or a player
    kind: Literal["white", "grey", "black"] | None = None
    dateline: str = ""
    headline: str = ""
    condition: str = Field("", alias="if")
    by: str = ""


@dataclass(frozen=True, slots=True)
class Contribution:
    folder: Literal["press", "articles"]
    front: Filled[FrontMatter]
    body: str  # Markdown or plain text
    body_line: int

    @property
    def file(self) -> str:
        return self.front.file
