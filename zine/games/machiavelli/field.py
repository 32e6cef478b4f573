"""The resolver with Machiavelli's rules: conversions, straits, Venice, special units, rebels."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from zine.core.places import province_of
from zine.games.machiavelli.realm import Realm, city_of, land_of
from zine.movement.board.units import FLEET, GARRISON, Unit
from zine.movement.judge.convoys import Waters
from zine.movement.judge.outcomes import JudgedOrder, Outcome, Reason
from zine.movement.judge.plan import March
from zine.movement.judge.reasons import judge
from zine.movement.judge.resolver import Resolver
from zine.movement.orders import Convert, Move, Support, UnitOrder

_STRONG = ("mercenaries", "professionals")


class Straits:
    def __init__(
        self, realm: Realm, units: Mapping[str, Unit], allowed: Collection[tuple[str, str]]
    ) -> None:
        """`allowed` holds each owner with a power that it lets through."""
        self._allowed = allowed
        self.guards = {
            ends: fleet
            for province, ends in realm.land.straits.items()
            if (fleet := units.get(province)) and fleet.kind == FLEET
        }

    def guard_against(self, power: str, start: str, end: str) -> Unit | None:
        fleet = self.guards.get(frozenset((start, end)))
        is_open = not fleet or fleet.power == power or (fleet.power, power) in self._allowed
        return None if is_open else fleet


class Field(Resolver):
    """A conversion is a march between a province and its city."""

    def __init__(self, realm: Realm, orders: Mapping[str, UnitOrder], straits: Straits) -> None:
        self._realm, self._straits, self._given = realm, straits, orders
        self._lagoons = realm.land.lagoon_cities
        marches = {
            space: Move(order.unit, "") if isinstance(order, Convert) else order
            for space, order in orders.items()
        }
        super().__init__(realm.land.board, dict(realm.units), marches)

    def march_for(self, unit: Unit, order: Move) -> March | Outcome:
        if isinstance(given := self._given[unit.province], Convert):
            if fault := conversion_fault(self._realm, unit, given.kind):
                return fault
            space = unit.place if unit.kind == GARRISON else city_of(unit.province)
            return March(unit, space, space)
        target = province_of(order.to)
        if unit.kind == GARRISON:
            return Outcome(Reason.OUT_OF_REACH, place=target)
        if is_shut_out(self._realm, unit.power, target):
            return Outcome(Reason.SHUT_OUT, place=target)
        return self._strait(unit, target) or super().march_for(unit, order)

    def _strait(self, unit: Unit, target: str) -> Outcome | None:
        guard = self._straits.guard_against(unit.power, unit.province, target)
        return Outcome(Reason.STRAIT_CLOSED, (guard,)) if guard else None

    def support_fault(self, unit: Unit, order: Support, aim: str) -> Outcome | None:
        return self._strait(unit, aim) or super().support_fault(unit, order, aim)

    def support_matches(self, order: Support, aim: str, march: March) -> bool:
        given = self._given[march.origin]
        becomes = given.kind if isinstance(given, Convert) else ""
        return order.becomes in ("", becomes) and super().support_matches(order, aim, march)

    @cached_property
    def carriers(self) -> frozenset[str]:
        """A fleet on a coast may join a chain."""
        return frozenset(space for space, unit in self.units.items() if unit.kind == FLEET)

    def waters(self, start: str) -> Waters:
        coasts = {
            each: frozenset(self.board.reach[self.units[each].label]) for each in self.carriers
        }
        waters, army = {**self.board.waters, **coasts}, self.units.get(start)
        for ends in self._straits.guards if army else ():
            if army and self._straits.guard_against(army.power, *ends):
                waters |= {end: waters[end] - ends for end in ends}
        return waters

    def review(self) -> None:
        """Rebels help a foreign unit into their province, unless two try."""
        self._welcomed: set[Unit] = set()
        for province in self._realm.rebellions & self.attacks.keys():
            holder = self._realm.provinces.get(province)
            foreign = [each.unit for each in self.attacks[province] if each.unit.power != holder]
            self._welcomed.update(foreign if len(foreign) == 1 else ())

    def strength(self, unit: Unit, supporters: Iterable[Unit], hope: bool) -> int:
        helping = (each for each in supporters if self.gives_support(each, hope))
        strength = sum(2 if each.corps in _STRONG else 1 for each in (unit, *helping))
        return strength + 1 if unit in self._welcomed else strength

    def hold_strength(self, province: str, hope: bool) -> int:
        strength = super().hold_strength(province, hope)
        return strength - 1 if strength and self.units[province] in self._welcomed else strength

    def is_unopposed(self, march: March) -> bool:
        return self._lagoons.isdisjoint((march.target, march.origin)) and super().is_unopposed(
            march
        )

    def arrives(self, march: March, hope: bool) -> bool:
        if self._is_walling_in(march.origin):
            return not self.is_entered(march.origin, not hope)
        if march.target in self._lagoons and city_of(march.target) in self.units:
            rivals = (each for each in self.attacks[march.target] if each is not march)
            return march.unit.kind == GARRISON and not any(
                self.has_path(e, not hope) for e in rivals
            )
        return super().arrives(march, hope)

    def _is_walling_in(self, province: str) -> bool:
        """In Venice, a unit that converts stays where it can be attacked."""
        march = self.marches.get(province)
        return province in self._lagoons and march is not None and march.target == city_of(province)

    def leaves(self, province: str, hope: bool) -> bool:
        return not self._is_walling_in(province) and super().leaves(province, hope)

    def arrived(self, march: March) -> Unit:
        if isinstance(given := self._given[march.origin], Convert):
            return replace(march.unit, kind=given.kind, place=land_of(march.unit))
        return super().arrived(march)

    def retreat_options(self, unit: Unit, attack: March) -> tuple[str, ...]:
        def is_open(place: str) -> bool:
            is_full = place in self._lagoons and city_of(place) in self.survivors
            return not is_full and not is_shut_out(self._realm, unit.power, place)

        if unit.province in self._lagoons:
            return ()
        return tuple(filter(is_open, super().retreat_options(unit, attack)))

    def judged(self, space: str) -> JudgedOrder:
        given, march = self._given[space], self.marches.get(space)
        if march and not march.succeeds and (outcome := self._lagoon_fate(march)):
            return JudgedOrder(march.unit.power, given, outcome, march.unit, to=march.place)
        return replace(judge(self, space), order=given)

    def _lagoon_fate(self, march: March) -> Outcome | None:
        if self._is_walling_in(march.origin):
            (beaten,) = (each for each in self.dislodgements if each.unit == march.unit)
            return Outcome(Reason.DISLODGED, (beaten.by,), beaten.defence, beaten.attack)
        garrison = self.units.get(city_of(march.target))
        if march.target not in self._lagoons or not garrison or not self.has_path(march, True):
            return None
        if garrison != march.unit:
            return Outcome(Reason.GARRISONED, (garrison,))
        rivals = tuple(each.unit for each in self.attacks[march.target] if each is not march)
        return Outcome(Reason.BOUNCED, rivals)


def is_shut_out(realm: Realm, power: str, province: str) -> bool:
    is_rebel = province in realm.land.lagoon_cities and realm.in_rebellion(province)
    return is_rebel and realm.provinces.get(province) == power


def conversion_fault(realm: Realm, unit: Unit, kind: str) -> Outcome | None:
    province = land_of(unit)
    if (unit.kind == GARRISON) == (kind == GARRISON):
        return Outcome(Reason.NO_SUCH_CHANGE)
    if not realm.is_walled(province):
        return Outcome(Reason.NO_WALLS, place=province)
    if FLEET in (unit.kind, kind) and province not in realm.land.ports:
        return Outcome(Reason.NO_PORT, place=province)
    if unit.kind == GARRISON:
        return Outcome(Reason.UNDER_SIEGE) if province in realm.sieges else None
    if garrison := realm.garrison(province):
        return Outcome(Reason.GARRISONED, (garrison,))
    return (
        Outcome(Reason.SHUT_OUT, place=province) if city_of(province) in realm.rebellions else None
    )
