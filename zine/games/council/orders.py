"""What a member can order."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["for", "against", "abstain"]


@dataclass(frozen=True, slots=True)
class Vote:
    motion: int
    side: Side

    def __str__(self) -> str:
        return f"Motion {self.motion}: vote {self.side}"


@dataclass(frozen=True, slots=True)
class Stake:
    motion: int
    side: Side
    points: int

    def __str__(self) -> str:
        return f"Motion {self.motion}: stake {self.points} {self.side}"


@dataclass(frozen=True, slots=True)
class Move:
    text: str

    def __str__(self) -> str:
        return f"Move: {self.text}"


@dataclass(frozen=True, slots=True)
class Ballot:
    candidate: str

    def __str__(self) -> str:
        return f"Elect {self.candidate.title()}"


@dataclass(frozen=True, slots=True)
class Gift:
    to: str
    points: int
    condition: str = ""
    unless: bool = False

    def __str__(self) -> str:
        test = f" {'unless' if self.unless else 'if'} {self.condition}" * bool(self.condition)
        return f"Give {self.points} to {self.to.title()}{test}"


Order = Vote | Stake | Move | Ballot | Gift
