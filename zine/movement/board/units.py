"""Armies, fleets and garrisons.

A fortified city is a space of its own, `Pav city`, and is the `province` of its garrison.
"""

from dataclasses import dataclass, field

from zine.core.memo import memo
from zine.core.places import province_of

ARMY = "A"
FLEET = "F"
GARRISON = "G"
KIND_NAMES = {ARMY: "army", FLEET: "fleet", GARRISON: "garrison"}


def space_of(kind: str, place: str) -> str:
    return f"{province_of(place)} city" if kind == GARRISON else province_of(place)


@dataclass(frozen=True, slots=True)
class Unit:
    power: str
    kind: str
    place: str
    number: int = 0  # 0 in a game that does not number its units
    corps: str = ""  # of a special unit, such as "militia"
    province: str = field(init=False, compare=False, repr=False)
    label: str = field(init=False, compare=False, repr=False)  # "F Spa/nc"
    written: str = field(init=False, compare=False, repr=False)  # with its number

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", space_of(self.kind, self.place))
        object.__setattr__(self, "label", f"{self.kind} {self.place}")
        object.__setattr__(
            self, "written", f"{self.corps} {self.number or ''}{self.label}".lstrip()
        )

    def __str__(self) -> str:
        return self.written

    def at(self, place: str) -> "Unit":
        return _unit(self.power, self.kind, place, self.number, self.corps)


_unit = memo(8192)(Unit)


@memo(4096)
def unit_from(power: str, label: str) -> Unit:
    """The unit that a label such as `F Spa/nc` or `2A Bul` stands for."""
    numbered, _, place = label.partition(" ")
    kind = numbered.lstrip("0123456789")
    return _unit(power, kind, place, int(numbered.removesuffix(kind) or 0))
