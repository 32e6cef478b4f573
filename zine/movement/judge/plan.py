"""Which orders are legal, and which of them fit together. Each method is one rule."""

from collections.abc import Collection, Mapping, Set
from functools import cached_property

from zine.core.places import province_of
from zine.movement.board.board import Board
from zine.movement.board.units import ARMY, FLEET, Unit
from zine.movement.judge.convoys import Waters, is_needed, shortest_route
from zine.movement.judge.outcomes import Outcome, Reason
from zine.movement.orders import Convoy, Move, Support, UnitOrder


class March:
    """A legal move, and whether it arrives once that is known."""

    __slots__ = (
        "crossing",
        "handicap",
        "origin",
        "place",
        "succeeds",
        "supporters",
        "target",
        "unit",
    )

    def __init__(self, unit: Unit, place: str, target: str) -> None:
        self.unit = unit
        self.origin = unit.province
        self.place = place  # with its coast
        self.target = target  # the province
        self.supporters: list[Unit] = []
        self.crossing: Crossing | None = None
        self.handicap = 0  # the strength that a difficult border takes from it
        self.succeeds: bool | None = None


class Crossing:
    """The convoy that a march relies on, and whether it holds once that is known."""

    __slots__ = ("march", "paradox", "seas", "succeeds")

    def __init__(self, march: March) -> None:
        self.march = march
        self.seas: set[str] = set()  # where fleets are ordered to carry it
        self.succeeds: bool | None = None
        self.paradox = False


class Plan:
    """Units and orders go by province. An illegal order is ignored, and its unit holds."""

    def __init__(
        self,
        board: Board,
        units: Mapping[str, Unit],
        orders: Mapping[str, UnitOrder],
        unclear: Collection[Unit] = (),
    ) -> None:
        self.unclear = unclear  # those given two different orders
        self.board = board
        self.units = units
        self.orders = orders
        self.marches: dict[str, March] = {}  # by origin
        self.attacks: dict[str, list[March]] = {}  # by target
        self.defenders: dict[str, list[Unit]] = {}  # supporters, by the province they defend
        self.aims: dict[str, str] = {}  # where each supporter's support is directed
        self.convoys: dict[tuple[str, str], set[str]] = {}  # seas, by the army's two ends
        self.illegal: dict[str, Outcome] = {}
        self.unmatched: dict[str, Outcome] = {}  # legal supports that help nobody

        moves, supports = [], []
        for province, order in orders.items():
            if isinstance(order, Move):
                moves.append((units[province], order))
            elif isinstance(order, Support):
                supports.append((units[province], order))
            elif isinstance(order, Convoy):
                self._plan_convoy(units[province], order)
        for unit, move in moves:
            march = self.march_for(unit, move)
            if isinstance(march, March):
                self.marches[march.origin] = march
                self.attacks.setdefault(march.target, []).append(march)
            else:
                self.illegal[unit.province] = march
        for unit, support in supports:
            self._plan_support(unit, support)
        self.review()

    def review(self) -> None:
        """For a rule that needs to have seen every order."""

    def _plan_convoy(self, fleet: Unit, order: Convoy) -> None:
        if fault := self.convoy_fault(fleet, order):
            self.illegal[fleet.province] = fault
        else:
            ends = (order.other.province, province_of(order.to))
            self.convoys.setdefault(ends, set()).add(fleet.province)

    def _plan_support(self, unit: Unit, order: Support) -> None:
        other = order.other.province
        aim = province_of(order.to) if order.to else other
        if fault := self.support_fault(unit, order, aim):
            self.illegal[unit.province] = fault
            return
        self.aims[unit.province] = aim
        if not order.to:
            if self.can_be_supported_to_hold(other):
                self.defenders.setdefault(other, []).append(unit)
            else:
                self.unmatched[unit.province] = Outcome(Reason.MOVED, (self.units[other],))
        elif (march := self.marches.get(other)) and self.support_matches(order, aim, march):
            march.supporters.append(unit)
        else:
            self.unmatched[unit.province] = Outcome(Reason.NO_SUCH_ORDER, (self.units[other],))

    def march_for(self, unit: Unit, order: Move) -> March | Outcome:
        """The march that an order makes, or why it is illegal."""
        target = province_of(order.to)
        if target == unit.province:
            return Outcome(Reason.ALREADY_THERE)
        landings = self.landings(unit, target)
        if unit.kind != ARMY:
            return self.voyage(unit, order.to, target, landings)
        march = March(unit, target, target)
        if landings and not self.prefers_sea(unit, order, target):
            return march
        if not self.could_be_convoyed(unit, target):
            return Outcome(Reason.NO_CONVOY if landings else Reason.OUT_OF_REACH, place=target)
        march.crossing = Crossing(march)
        march.crossing.seas = self.convoys.get((unit.province, target), set())
        return march

    def landings(self, unit: Unit, province: str) -> tuple[str, ...]:
        """The places in a province that a unit can move to unaided."""
        return self.board.reach[unit.label].get(province, ())

    def voyage(
        self, fleet: Unit, place: str, target: str, landings: tuple[str, ...]
    ) -> March | Outcome:
        """A fleet needs to name a coast only when two are within reach (DATC 6.B.1 to 6.B.3)."""
        if place in landings:
            return March(fleet, place, target)
        if place != target or not landings:
            return Outcome(Reason.OUT_OF_REACH, place=place)
        if len(landings) > 1:
            return Outcome(Reason.COAST_NEEDED, place=target)
        return March(fleet, landings[0], target)

    def prefers_sea(self, army: Unit, order: Move, target: str) -> bool:
        """An army sails to a neighbour if it says so, or its own fleet offers (DATC 6.G)."""
        if order.via_convoy:
            return True
        seas = self.convoys.get((army.province, target))
        return seas is not None and any(
            self.units[sea].power == army.power and self.is_on_route(sea, army.province, target)
            for sea in seas
        )

    @cached_property
    def carriers(self) -> frozenset[str]:
        """The provinces with a fleet that is able to convoy."""
        return self.board.carriers(self.units)

    def waters(self, start: str) -> Waters:
        """As they lie open to the army in this province."""
        return self.board.waters

    def way_by_sea(self, start: str, end: str, seas: Set[str]) -> tuple[str, ...]:
        return shortest_route(self.waters(start), start, end, seas - {end})

    def could_be_convoyed(self, army: Unit, target: str) -> bool:
        """Fleets of any power stand along a route, whatever their orders (DATC 6.D.32)."""
        return target not in self.board.seas and bool(
            self.way_by_sea(army.province, target, self.carriers)
        )

    def is_on_route(self, sea: str, start: str, end: str) -> bool:
        return is_needed(self.waters(start), sea, start, end, self.carriers - {end})

    def convoy_fault(self, fleet: Unit, order: Convoy) -> Outcome | None:
        if fleet.province not in self.carriers:
            return Outcome(Reason.NOT_AT_SEA)
        if not (army := self.units.get(order.other.province)):
            return Outcome(Reason.NO_UNIT_TO_HELP, place=order.other.province)
        return Outcome(Reason.NOT_AN_ARMY, (army,)) if army.kind != ARMY else None

    def support_fault(self, unit: Unit, order: Support, aim: str) -> Outcome | None:
        if order.other.province == unit.province:
            return Outcome(Reason.SELF_SUPPORT)
        if not self.can_support_into(unit, aim):
            return Outcome(Reason.OUT_OF_REACH, place=aim)
        if order.other.province not in self.units:
            return Outcome(Reason.NO_UNIT_TO_HELP, place=order.other.province)
        return None

    def can_support_into(self, unit: Unit, province: str) -> bool:
        """Only where it could move, and either coast will do (DATC 6.B.4)."""
        return bool(self.landings(unit, province))

    def can_be_supported_to_hold(self, province: str) -> bool:
        return province not in self.marches

    def support_matches(self, order: Support, aim: str, march: March) -> bool:
        """It may leave out the coast, but one that it names must match (DATC 6.B.7, 6.B.9)."""
        return aim == march.target and (order.to in (aim, march.place) or march.unit.kind != FLEET)
