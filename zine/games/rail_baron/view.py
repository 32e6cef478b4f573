"""What the map shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.games.rail_baron.network import Step


@dataclass(frozen=True, slots=True)
class Train:
    baron: str
    seat: int  # from 0; it gives the baron's colour for the whole game
    start: str  # the dot where this issue found it
    journey: Sequence[Step]  # it stands at the last, or at its start
    home: str  # a city
    goal: str  # a city, or ""
    is_declared: bool = False


@dataclass(frozen=True, slots=True)
class View:
    title: str
    trains: Sequence[Train]  # of the barons still in the game
    owners: Mapping[str, str]  # railroad to baron
