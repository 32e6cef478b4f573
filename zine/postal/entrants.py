"""Who is in a game that anyone may join by writing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from zine.core.words import name_key
from zine.postal.game import Due


@dataclass(frozen=True, slots=True)
class Entrants:
    members: tuple[str, ...]
    guests: tuple[str, ...]  # they have a seat kept for them, and nobody awaits them

    @classmethod
    def of(cls, members: Iterable[str], guests: Iterable[str]) -> "Entrants":
        """The first spelling of a name is kept."""
        joined: dict[str, str] = {}
        for name in members:
            joined.setdefault(name_key(name), name)
        others = {name_key(name): name for name in guests if name_key(name) not in joined}
        return cls(tuple(sorted(joined.values(), key=name_key)), tuple(others.values()))

    @property
    def seats(self) -> dict[str, str]:
        return {name: name for name in (*self.members, *self.guests)}

    def due(self, turn: str, what: str, is_opening: bool) -> Due:
        return Due(turn, dict.fromkeys(self.seats, what), is_opening, unasked=self.guests)

    def after(self, orders: Mapping[str, Sequence[object]]) -> "Entrants":
        """Whoever has written has joined."""
        newcomers = (name for name in self.guests if orders.get(name))
        return Entrants.of((*self.members, *newcomers), self.guests)
