"""What a map shows, with no word of how it is drawn.

A place is a province's abbreviation, with its coast where a fleet has one: `Spa/nc`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Mark = Literal["", "dislodged", "built", "removed"]


@dataclass(frozen=True, slots=True)
class Piece:
    power: str
    kind: str  # "A" or "F"
    place: str
    mark: Mark = ""
    number: int = 0  # 0 in a game that does not number its units


@dataclass(frozen=True, slots=True)
class Arrow:
    """An order on the map. A support's `end` is where it is aimed."""

    kind: Literal["move", "support", "retreat"]
    start: str
    end: str
    failed: bool = False
    via: tuple[str, ...] = ()  # the seas that a convoyed army crosses, in order
    mover: str = ""  # where the supported move starts; empty for support to hold


@dataclass(frozen=True, slots=True)
class MapScene:
    board: str  # the folder under maps/
    subtitle: str  # "The Orders of Spring 1914"
    owners: Mapping[str, str]  # supply centre to power
    pieces: tuple[Piece, ...]
    arrows: tuple[Arrow, ...] = ()
    focus: tuple[str, ...] = ()  # a close-up of these provinces, with units elsewhere drawn faint
