"""The battles of a season: who fought for each province, and which are worth a closer look."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zine.core.places import province_of
from zine.core.words import listed, spelled
from zine.games.diplomacy.result import Result
from zine.movement.board.board import Board
from zine.movement.board.units import KIND_NAMES, Unit
from zine.movement.judge.outcomes import Dislodgement, JudgedOrder, Reason
from zine.movement.orders import Support

MOST_BATTLES = 3
_SKIRMISH = 5  # a battle this light is shown only if the season had no better
_NEVER_SAILED = (Reason.NO_CONVOY, Reason.CONVOY_BROKEN, Reason.PARADOX)


@dataclass(frozen=True, slots=True)
class Battle:
    province: str
    ground: frozenset[str]  # the province, and those of all who took part
    orders: tuple[JudgedOrder, ...]
    weight: int
    title: str
    account: str


def chief_battles(result: Result, board: Board) -> list[Battle]:
    """The weightiest first, and no two on much the same ground."""
    chosen: list[Battle] = []
    for battle in sorted(battles(result, board), key=lambda each: (-each.weight, each.province)):
        if chosen and battle.weight <= _SKIRMISH:
            break
        if not any(_overlap(battle, other, board) for other in chosen):
            chosen.append(battle)
    return chosen[:MOST_BATTLES]


def battles(result: Result, board: Board) -> Iterator[Battle]:
    """One for each province that two or more powers contested."""
    if not result.before.phase.is_movement:
        return
    orders = {each.unit: each for each in result.orders if each.legal and each.unit}
    for province in sorted({province_of(each.to) for each in orders.values() if each.to}):
        field = _Battlefield(province, orders, result, board)
        if field.is_contested:
            yield field.battle()


def _overlap(one: Battle, other: Battle, board: Board) -> bool:
    shared, smaller = len(one.ground & other.ground), min(len(one.ground), len(other.ground))
    return one.province in board.neighbours[other.province] or 3 * shared > smaller


class _Battlefield:
    """All that bore on one province."""

    def __init__(
        self, province: str, orders: dict[Unit, JudgedOrder], result: Result, board: Board
    ) -> None:
        self._province, self._orders, self._result, self._board = province, orders, result, board
        self._tenant = tenant = result.before.units.get(province)
        self._sortie = sortie = orders[tenant] if tenant in orders and orders[tenant].to else None
        self._defender = None if sortie and sortie.succeeded else tenant
        self._attackers = [
            unit
            for unit, judged in sorted(orders.items(), key=lambda item: item[0].province)
            if province_of(judged.to) == province and judged.outcome.reason not in _NEVER_SAILED
            # The loser of a head-to-head battle has no say in the province that it made for.
            if self._defender or not self._meets_head_on(unit)
        ]

    @property
    def is_contested(self) -> bool:
        return len({unit.power for unit in (*self._attackers, self._defender) if unit}) > 1

    def battle(self) -> Battle:
        supporters = self._all_supporters()
        cut = [unit for unit in supporters if not self._orders[unit].succeeded]
        cutters = [each for unit in cut for each in self._orders[unit].outcome.units]
        stranded = self._stranded()
        engaged = {*self._attackers, *supporters, *cutters, *stranded}
        if self._tenant:
            engaged.add(self._tenant)
        orders = self._orders_of(engaged)
        seas = {sea for judged in orders for sea in judged.route}
        ground = frozenset({self._province, *seas, *(unit.province for unit in engaged)})

        fall = self._dislodgement()
        weight = len(engaged) + len(cut) + self._stakes(fall, has_convoy=bool(seas))
        account = self._fall(fall) if fall else self._struggle()
        if sequel := self._sequel(cut, stranded):
            account += f" {sequel}"
        title = f"The Battle for {self._name(self._province)}"
        return Battle(self._province, ground, orders, weight, title, account)

    def _all_supporters(self) -> list[Unit]:
        """A defender that tried to leave has its support here only in a head-to-head battle."""
        supporters = [each for unit in self._attackers for each in self._supporters(unit)]
        if self._defender and (not self._sortie or any(map(self._meets_head_on, self._attackers))):
            supporters += self._supporters(self._defender)
        return supporters

    def _stranded(self) -> list[Unit]:
        """The armies whose convoy was broken when the defender was dislodged."""
        return [
            unit
            for unit, judged in self._orders.items()
            if judged.to and judged.outcome.reason is Reason.CONVOY_BROKEN
            if self._defender in judged.outcome.units
        ]

    def _orders_of(self, engaged: set[Unit]) -> tuple[JudgedOrder, ...]:
        """A support that the defender gave belongs to another battle."""
        return tuple(
            judged
            for unit, judged in self._orders.items()
            if unit in engaged and (unit != self._tenant or not isinstance(judged.order, Support))
        )

    def _dislodgement(self) -> Dislodgement | None:
        return next((e for e in self._result.dislodgements if e.unit == self._defender), None)

    def _stakes(self, fall: Dislodgement | None, *, has_convoy: bool) -> int:
        """The weight that a battle has, apart from the number of units in it."""
        weight = 0
        if has_convoy:
            weight += 2
        if self._board.provinces[self._province].center:
            weight += 1
        if self._is_home():
            weight += 2
        if fall:
            weight += 4 if fall.retreats else 6
        return weight

    def _is_home(self) -> bool:
        place = self._board.provinces[self._province]
        return bool(place.home) and self._result.before.owners.get(place.id) == place.home

    def _meets_head_on(self, attacker: Unit) -> bool:
        sortie = self._sortie
        if not sortie or sortie.by_convoy or self._orders[attacker].by_convoy:
            return False
        return province_of(sortie.to) == attacker.province

    def _supporters(self, unit: Unit) -> list[Unit]:
        """Those whose support matched what the unit did, whether or not it was then cut."""
        return [
            supporter
            for supporter, judged in self._orders.items()
            if isinstance(judged.order, Support) and judged.order.other.province == unit.province
            if judged.succeeded or judged.outcome.reason is Reason.CUT
        ]

    def _strength(self, unit: Unit) -> int:
        return 1 + sum(self._orders[each].succeeded for each in self._supporters(unit))

    def _fall(self, fall: Dislodgement) -> str:
        verb = "dislodged" if fall.retreats else "destroyed"
        if not fall.entered:
            sides = listed(map(self._from, self._attackers))
            return (
                f"{sides} stood each other off, and by a house rule {_whose(fall.unit)} was {verb}."
            )
        odds = _odds(fall.attack, fall.defence)
        return f"{self._from(fall.by)} {verb} {_whose(fall.unit)}, {odds}."

    def _struggle(self) -> str:
        """A battle in which nobody was dislodged, told from the side of the strongest attacker."""
        defender, name = self._defender, self._name(self._province)
        home_side = defender.power if defender else ""
        lead = max(self._attackers, key=lambda u: (self._strength(u), u.power != home_side))
        outcome, attacker = self._orders[lead].outcome, self._from(lead)
        if outcome.reason is Reason.BOUNCED:
            sides = listed(map(self._from, (lead, *outcome.units)))
            kept = f", and {defender.power} kept {name}" if defender else ""
            return (
                f"{sides} stood each other off at a strength of {spelled(outcome.strength)}{kept}."
            )
        if not defender:
            rivals = [unit for unit in self._attackers if unit != lead]
            odds = _odds(self._strength(lead), max(map(self._strength, rivals)))
            return f"{attacker} won the way in, {odds}, against {listed(map(self._from, rivals))}."
        if outcome.reason in (Reason.OWN_UNIT, Reason.OWN_SUPPORT):
            return (
                f"{attacker} attacked with a strength of {spelled(outcome.strength)}, "
                f"but {defender.power} could have no hand in dislodging its own unit."
            )
        odds = _odds(outcome.against, outcome.strength)
        return f"{_whose(defender)} held {name} against {attacker}, {odds}."

    def _sequel(self, cut: Sequence[Unit], stranded: Sequence[Unit]) -> str:
        clauses = []
        for power in sorted({unit.power for unit in cut}):
            places = listed(sorted(self._name(u.province) for u in cut if u.power == power))
            clauses.append(f"{power}’s support from {places} was cut")
        clauses += [
            f"{unit.power}’s convoy from {self._name(unit.province)} was broken"
            for unit in sorted(stranded, key=str)
        ]
        return f"{'; '.join(clauses)}." if clauses else ""

    def _from(self, unit: Unit) -> str:
        how = "convoyed from" if self._orders[unit].by_convoy else "from"
        return f"{_whose(unit)} {how} {self._name(unit.province)}"

    def _name(self, province: str) -> str:
        place = self._board.provinces[province]
        return f"the {place.name}" if place.kind == "sea" else place.name


def _whose(unit: Unit) -> str:
    return f"{unit.power}’s {KIND_NAMES[unit.kind]}"


def _odds(ours: int, theirs: int) -> str:
    joint = "against" if ours == theirs else "to"
    return f"{spelled(ours)} {joint} {spelled(theirs) if theirs else 'none'}"
