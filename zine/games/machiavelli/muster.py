"""Spring's adjustments: who is paid off, who is kept, and who is raised."""

from collections.abc import Sequence

from zine.core.places import province_of
from zine.games.machiavelli.chronicle import Chronicle
from zine.games.machiavelli.realm import ONE_SPECIAL_UNIT, Realm, city_of, held_by, land_of
from zine.movement.board.units import FLEET, GARRISON, Unit, space_of
from zine.movement.orders import Build, Named, Order, Remove

PAY = {"": 3, "militia": 6, "mercenaries": 6, "professionals": 9}


def own_unit(realm: Realm, power: str, named: Named) -> Unit | None:
    unit = realm.units.get(named.province)
    return unit if unit and unit.power == power and named.kind in ("", unit.kind) else None


class Muster:
    """Every power disbands, and then every power builds, so that none goes first."""

    def __init__(self, book: Chronicle) -> None:
        self._book, self._realm = book, book.realm
        self._vacated: set[str] = set()
        self._raised_in: set[str] = set()
        self._means: dict[str, int] = {}  # in ducats, or in the basic game in units

    def keep(self, power: str, orders: Sequence[Order]) -> None:
        realm = self._realm
        for order in orders:
            if isinstance(order, Remove) and (unit := own_unit(realm, power, order.unit)):
                self._disband(unit, "")
        allowance = sum(realm.provinces.get(city) == power for city in held_by(realm.cities, power))
        self._means[power] = realm.treasury[power] if realm.rules.has_money else allowance
        for unit in realm.units_of(power):
            if not self._afford(unit, "Upkeep of"):
                self._disband(unit, "unpaid" if realm.rules.has_money else "no city supports it")

    def _disband(self, unit: Unit, why: str) -> None:
        self._book.remove(unit, "removes")
        self._book.print(unit.power, f"Disband {unit}", why)
        self._vacated |= self._spaces(unit.province, land_of(unit))

    def _spaces(self, space: str, province: str) -> set[str]:
        is_one = province in self._realm.land.lagoon_cities
        return {province, city_of(province)} if is_one else {space}

    def _afford(self, unit: Unit, what: str) -> bool:
        has_money = self._realm.rules.has_money
        cost = PAY[unit.corps] if has_money else 1
        if cost > self._means[unit.power]:
            return False
        self._means[unit.power] -= cost
        if has_money:
            self._book.pay(unit.power, -cost, f"{what} {unit}")
            self._book.public.upkeep[unit.power] += cost
        return True

    def build(self, power: str, orders: Sequence[Order]) -> None:
        for order in (each for each in orders if isinstance(each, Build)):
            named = order.unit
            place = named.place if named.kind == FLEET else province_of(named.place)
            unit = Unit(power, named.kind, place, corps=named.corps)
            fault = self._site_fault(unit) or self._unit_fault(unit)
            if not fault and not self._afford(unit, "Raising"):
                fault = "not paid for" if self._realm.rules.has_money else "no city supports it"
            self._book.print(power, order, fault, failed=bool(fault))
            if not fault:
                self._realm.units[unit.province] = unit
                self._raised_in.add(land_of(unit))
                self._book.tell("builds", power, land_of(unit), kind=unit.kind)

    def _site_fault(self, unit: Unit) -> str:
        realm, province = self._realm, land_of(unit)
        spaces = self._spaces(space_of(unit.kind, province), province)
        is_held = realm.cities.get(province) == realm.provinces.get(province) == unit.power
        faults = {
            "not in a home country": not realm.is_home(province, unit.power),
            f"{province} has no city": province not in realm.land.cities,
            "it must hold both city and province": not is_held,
            f"{province} is in famine": province in realm.famine,
            f"{province} is occupied": not spaces.isdisjoint(realm.units),
            f"{province} is in rebellion": not spaces.isdisjoint(realm.rebellions),
            "a unit has just been disbanded there": not spaces.isdisjoint(self._vacated),
            "one new unit to a province": province in self._raised_in,
        }
        return next(filter(faults.get, faults), "")

    def _unit_fault(self, unit: Unit) -> str:
        realm, province = self._realm, land_of(unit)
        has_one = realm.has_special_unit(unit.power)
        faults = {
            f"{province} has no port": unit.kind == FLEET and province not in realm.land.ports,
            f"{province} has no walls": unit.kind == GARRISON and not realm.is_walled(province),
            "this game has no special units": bool(unit.corps) and not realm.rules.special_units,
            ONE_SPECIAL_UNIT: bool(unit.corps) and has_one,
        }
        return next(filter(faults.get, faults), "")
