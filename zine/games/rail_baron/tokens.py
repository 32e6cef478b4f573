"""Trains, homes and goals: numbered tokens, each pinned to its dot from a clear place near by."""

from cmath import rect
from collections.abc import Iterator, Sequence
from math import tau
from typing import Literal, NamedTuple

from zine.core.diagrams import Label, Mark, Shape
from zine.games.rail_baron.art import art
from zine.games.rail_baron.inks import WHITE, polyline
from zine.games.rail_baron.network import network
from zine.games.rail_baron.view import Train

Kind = Literal["train", "declared", "home", "goal"]
_OUTLINES: dict[Kind, Sequence[complex]] = {
    "train": [rect(5, tau * n / 20) for n in range(20)],
    "declared": [rect(4.6 if n % 2 else 7, tau * n / 16) for n in range(16)],
    "home": [-3.2 + 3.3j, -3.2 - 1.9j, -5.1j, 3.2 - 1.9j, 3.2 + 3.3j],
    "goal": [-4.6, -4.8j, 4.6, 4.8j],
}


_REACHES = {kind: max(map(abs, corners)) for kind, corners in _OUTLINES.items()}


class Token(NamedTuple):
    kind: Kind
    seat: int
    dot: str
    at: complex

    @property
    def reach(self) -> float:
        return _REACHES[self.kind]


def placed(trains: Sequence[Train]) -> list[Token]:
    """Trains have the first choice of places."""
    dot_of = network().dot_of
    wanted: list[tuple[Kind, int, str]] = []
    for train in trains:
        dot = train.journey[-1][0] if train.journey else train.start
        wanted.append(("declared" if train.is_declared else "train", train.seat, dot))
    wanted += [("goal", train.seat, dot_of[train.goal]) for train in trains if train.goal]
    wanted += [("home", train.seat, dot_of[train.home]) for train in trains if train.home]
    tokens: list[Token] = []
    for kind, seat, dot in wanted:
        choices = (Token(kind, seat, dot, at) for at in art().berths_at(dot))
        tokens.append(min(choices, key=lambda choice: _crowding(choice, tokens)))
    return tokens


def _crowding(token: Token, others: Sequence[Token]) -> float:
    """How far it would overlap other tokens, or the dots that they are pinned to."""
    reach, crowding = token.reach, 0.0
    for other in others:
        if (apart := abs(other.at - token.at)) < 45:
            crowding += max(0, reach + other.reach + 0.4 - apart)
            crowding += max(0, reach + 1 - abs(art().spots[other.dot] - token.at))
    return crowding


def token_marks(kind: Kind, at: complex, number: str, colour: str) -> Iterator[Mark]:
    outline = polyline(at + corner for corner in _OUTLINES[kind]) + "Z"
    if kind in ("train", "declared"):
        yield Shape(outline, colour, WHITE, 0.6)
        yield Label(number, at + 2.7j, 8, WHITE, "bold")
    else:
        yield Shape(outline, WHITE, colour, 0.7)
        yield Label(number, at + 2.1j, 6, colour, "bold")
