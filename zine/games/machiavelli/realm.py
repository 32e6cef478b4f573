"""The whole state of a game, which a campaign changes in place."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zine.core.places import province_of
from zine.core.scenes import AUTONOMOUS
from zine.games.machiavelli.forms import Settings
from zine.games.machiavelli.italy import Italy, italy
from zine.movement.board.units import GARRISON, Unit, space_of

SEASONS = ("Spring", "Summer", "Fall")
ONE_SPECIAL_UNIT = "one special unit to a power"


class Phase(NamedTuple):
    year: int
    place: int  # among the seasons

    @property
    def season(self) -> str:
        return SEASONS[self.place]

    @property
    def following(self) -> "Phase":
        return Phase(*divmod(3 * self.year + self.place + 1, 3))

    def __str__(self) -> str:
        return f"{self.season} {self.year}"


@dataclass(slots=True)
class Loan:
    principal: int
    interest: int
    due: Phase

    @property
    def owed(self) -> int:
        return self.principal + self.interest


def city_of(province: str) -> str:
    return space_of(GARRISON, province)


def land_of(unit: Unit) -> str:
    """The province or sea that it is in, inside the walls or out."""
    return province_of(unit.place)


@dataclass(slots=True)
class Realm:
    rules: Settings
    phase: Phase
    units: dict[str, Unit]  # by space
    provinces: dict[str, str]  # each one's controller
    cities: dict[str, str]
    countries: dict[str, str]  # each home country's holder
    treasury: Counter[str]
    chits: dict[str, list[str]]
    sieges: set[str] = field(default_factory=set)
    rebellions: set[str] = field(default_factory=set)  # spaces: provinces, and cities
    famine: set[str] = field(default_factory=set)
    loans: dict[str, list[Loan]] = field(default_factory=dict)
    bankrupt: set[str] = field(default_factory=set)

    @classmethod
    def opening(cls, rules: Settings) -> "Realm":
        land = italy()
        provinces = {each: power for power in land.powers for each in land.homelands[power]}
        return cls(
            rules,
            Phase(land.board.first_year, 0),
            {unit.province: unit for unit in land.starting_units},
            provinces,
            {each: provinces[each] for each in land.cities if each in provinces},
            {power: power for power in land.powers},
            Counter(land.starting_treasuries),
            {power: [each for each in land.powers if each != power] for power in land.powers},
        )

    @property
    def land(self) -> Italy:
        return italy()

    @property
    def living(self) -> list[str]:
        return [power for power in self.land.powers if power in self.countries.values()]

    def is_walled(self, province: str) -> bool:
        land = self.land
        return province in land.walled or (self.rules.fortresses and province in land.fortresses)

    def garrison(self, province: str) -> Unit | None:
        return self.units.get(city_of(province))

    def units_in(self, province: str) -> list[Unit]:
        return [*filter(None, (self.units.get(province), self.garrison(province)))]

    def units_of(self, power: str) -> list[Unit]:
        its = (unit for unit in self.units.values() if unit.power == power)
        return sorted(its, key=lambda unit: unit.province.casefold())

    def has_special_unit(self, power: str) -> bool:
        return any(unit.corps for unit in self.units_of(power))

    def is_home(self, province: str, power: str) -> bool:
        return self.countries.get(self.land.home_of(province)) == power

    def in_rebellion(self, province: str) -> bool:
        return province in self.rebellions or city_of(province) in self.rebellions

    def seized_by_rebels(self, province: str) -> set[str]:
        """The spaces that a new rebellion here would take."""
        if province in self.land.lagoon_cities:
            return set() if self.units_in(province) else {city_of(province)}
        takes_city = self.is_walled(province) and not self.garrison(province)
        return {province, city_of(province)} if takes_city else {province}

    def end_rebellion(self, province: str) -> None:
        self.rebellions -= {province, city_of(province)}

    def can_be_besieged(self, province: str, by: Unit) -> bool:
        garrison = self.garrison(province)
        is_foreign = garrison is not None and garrison.power != by.power
        return is_foreign or city_of(province) in self.rebellions

    def update_control(self) -> None:
        """Empty places stay as they were. An autonomous garrison's are nobody's."""
        for province in {*map(land_of, self.units.values())} - self.land.board.seas:
            there, before = self.units_in(province), self.provinces.get(province)
            _give(self.provinces, province, there[0].power)
            if self.provinces.get(province) != before:
                self.end_rebellion(province)
            if province in self.land.cities:
                _give(self.cities, province, there[-1].power)
        self.sieges = {
            each
            for each in self.sieges
            if each in self.units and self.can_be_besieged(each, self.units[each])
        }

    def stored(self) -> dict[str, Any]:
        living = self.living
        state: dict[str, Any] = {
            "phase": str(self.phase),
            "units": by_power((str(unit), unit.power) for unit in self.units.values()),
            "provinces": by_power(self.provinces.items()),
            "cities": by_power(self.cities.items()),
            "treasury": {power: self.treasury[power] for power in living if self.rules.has_money},
            "countries": by_power(self.countries.items()),
        }
        optional = {
            "sieges": sorted(self.sieges),
            "rebellions": sorted(self._rebellions()),
            "famine": sorted(self.famine),
            "loans": {
                power: [
                    {"principal": e.principal, "interest": e.interest, "due": str(e.due)}
                    for e in its
                ]
                for power, its in self.loans.items()
                if its
            },
            "bankrupt": sorted(self.bankrupt),
        }
        if self.rules.has_assassins:
            state["chits"] = {p: sorted(self.chits[p]) for p in living if self.chits.get(p)}
        return state | {key: value for key, value in optional.items() if value}

    def _rebellions(self) -> Iterator[str]:
        """A bare province stands for all that a new rebellion there would take."""
        for province in filter(self.in_rebellion, self.land.board.provinces):
            spaces = self.rebellions & {province, city_of(province)}
            if spaces == self.seized_by_rebels(province):
                yield province
            else:
                yield from (f"{each} province" if each == province else each for each in spaces)


def _give(control: dict[str, str], province: str, power: str) -> None:
    if power == AUTONOMOUS:
        control.pop(province, None)
    else:
        control[province] = power


def by_power(things: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for thing, power in sorted(things):
        grouped.setdefault(power, []).append(thing)
    return dict(sorted(grouped.items()))


def held_by(control: Mapping[str, str], power: str) -> list[str]:
    return sorted(each for each in control if control[each] == power)
