"""Armies and fleets.

A province is an abbreviation: `Spa`. A place is a province with a fleet's coast: `Spa/nc`.
"""

from dataclasses import dataclass, field
from functools import lru_cache

ARMY = "A"
FLEET = "F"
KIND_NAMES = {ARMY: "army", FLEET: "fleet"}


def province_of(place: str) -> str:
    return place.partition("/")[0]


@dataclass(frozen=True, slots=True)
class Unit:
    power: str
    kind: str
    place: str
    province: str = field(init=False, compare=False, repr=False)
    label: str = field(init=False, compare=False, repr=False)  # "F Spa/nc"

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", province_of(self.place))
        object.__setattr__(self, "label", f"{self.kind} {self.place}")

    def __str__(self) -> str:
        return self.label

    def at(self, place: str) -> "Unit":
        return unit_from(self.power, f"{self.kind} {place}")


@lru_cache(maxsize=4096)
def unit_from(power: str, label: str) -> Unit:
    """The unit that a label such as `F Spa/nc` stands for."""
    kind, _, place = label.partition(" ")
    return Unit(power, kind, place)
