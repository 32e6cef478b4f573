"""A piece of news, and the names by which it is told."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from zine.core.places import province_of
from zine.core.telling import Told
from zine.core.words import listed
from zine.movement.board.gazetteer import Gazetteer
from zine.movement.board.units import KIND_NAMES, Unit

GREAT, ALWAYS_TOLD = 85, 60  # weights


@dataclass(frozen=True, slots=True)
class News:
    kind: str  # an entry of the wording, whose headlines are under "KIND head"
    weight: int
    facts: Told
    ground: tuple[str, ...] = ()  # its own province, and then any others that it touches
    helpers: tuple[Unit, ...] = ()  # those whose help to another power it always tells

    @property
    def province(self) -> str:
        return self.ground[0] if self.ground else ""

    @property
    def must_be_told(self) -> bool:
        return self.kind == "capture" or self.weight >= ALWAYS_TOLD


@dataclass(frozen=True, slots=True)
class Namer:
    gazetteer: Gazetteer

    def place(self, place: str) -> str:
        return self.gazetteer.in_prose(province_of(place))

    def places(self, places: Iterable[str]) -> str:
        return listed(map(self.place, places))

    def force(self, unit: Unit) -> str:
        return f"{self.gazetteer.adjectives[unit.power]} {KIND_NAMES[unit.kind]}"

    def posted(self, units: Iterable[Unit]) -> str:
        return listed(f"the {self.force(unit)} in {self.place(unit.place)}" for unit in units)

    def facts(self, power: str, foe: str = "", province: str = "") -> dict[str, object]:
        adjectives = self.gazetteer.adjectives
        facts: dict[str, object] = {"power": power, "ours": adjectives.get(power, "")}
        facts |= {"foe": foe, "theirs": adjectives.get(foe, "")}
        if province:
            ground = self.gazetteer.board.provinces[province]
            facts |= {
                "place": self.place(province),
                # On some boards a power is named after its one home.
                "namesake": self.place(province) == foe,
                "sea": ground.kind == "sea",
                "capital": self.gazetteer.capitals.get(foe) == province,
                "their_home": ground.center and ground.home == foe,
                "our_home": ground.center and ground.home == power,
            }
        return facts


def sole_leader(counts: Counter[str]) -> str:
    leaders = [power for power in counts if counts[power] == max(counts.values())]
    return leaders[0] if len(leaders) == 1 else ""
