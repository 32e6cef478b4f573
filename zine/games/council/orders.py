"""What a member can order."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["for", "against", "abstain"]


@dataclass(frozen=True, slots=True)
class Vote:
    motion: int
    side: Side


@dataclass(frozen=True, slots=True)
class Stake:
    motion: int
    side: Side
    points: int


@dataclass(frozen=True, slots=True)
class Move:
    text: str


@dataclass(frozen=True, slots=True)
class Ballot:
    candidate: str


@dataclass(frozen=True, slots=True)
class Gift:
    to: str
    points: int
    condition: str = ""
    unless: bool = False


Order = Vote | Stake | Move | Ballot | Gift
