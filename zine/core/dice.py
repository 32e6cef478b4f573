"""Dice that nobody can foresee or roll again, and that every player can check at the end."""

import hmac
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")
_ROLL = re.compile(r"issue (\d{1,9}): (\d{1,3})d([1-9]\d{0,8}) = ([\d ]{1,2000}): (.*)")


def game_key(secret: bytes, game: str, first_issue: int) -> bytes:
    return hmac.digest(secret, f"{game}/{first_issue}".encode(), "sha256")


def commitment(key: bytes) -> str:
    return in_groups(sha256(key).digest())


def in_groups(data: bytes) -> str:
    """Hexadecimal that can break across a column."""
    return data.hex("-", 4)


@dataclass(frozen=True, slots=True)
class Roll:
    issue: int
    purpose: str
    sides: int
    faces: tuple[int, ...]

    @classmethod
    def made(cls, key: bytes, issue: int, purpose: str, count: int, sides: int) -> "Roll":
        messages = (f"{issue}/{purpose}/{die}".encode() for die in range(1, count + 1))
        faces = (int.from_bytes(hmac.digest(key, each, "sha256")) % sides + 1 for each in messages)
        return cls(issue, purpose, sides, tuple(faces))

    @classmethod
    def read(cls, line: str) -> "Roll | None":
        found = _ROLL.fullmatch(line.strip())
        if not found or len(faces := found[4].split()) != int(found[2]):
            return None
        return cls(int(found[1]), found[5], int(found[3]), tuple(map(int, faces)))

    def is_true_to(self, key: bytes) -> bool:
        return self == Roll.made(key, self.issue, self.purpose, len(self.faces), self.sides)

    def __str__(self) -> str:
        faces = " ".join(map(str, self.faces))
        return f"issue {self.issue}: {len(self.faces)}d{self.sides} = {faces}: {self.purpose}"


class Dice:
    """One game's, in one issue. A purpose always gives the same faces, whatever else is rolled."""

    def __init__(self, key: Callable[[], bytes], issue: int) -> None:
        """The key is asked for only when a die is rolled."""
        self._key, self._issue = key, issue
        self.rolls: dict[Roll, bool] = {}  # each with whether it is hidden until the game ends

    def roll(
        self, purpose: str, count: int = 1, sides: int = 6, *, hidden: bool = False
    ) -> tuple[int, ...]:
        """Readers see the purpose and the faces, unless they are hidden."""
        roll = Roll.made(self._key(), self._issue, " ".join(purpose.split()), count, sides)
        self.rolls[roll] = hidden
        return roll.faces

    def die(self, purpose: str, sides: int = 6, *, hidden: bool = False) -> int:
        return self.roll(purpose, 1, sides, hidden=hidden)[0]

    def shuffled(self, purpose: str, things: Iterable[T], *, hidden: bool = False) -> list[T]:
        """Each thing in turn gets a million-sided die, and the lowest comes first."""
        pile: Sequence[T] = list(things)
        lots = self.roll(purpose, len(pile), 1_000_000, hidden=hidden) if pile else ()
        return [pile[place] for place in sorted(range(len(pile)), key=lots.__getitem__)]
