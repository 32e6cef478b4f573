"""What the powers did for and against one another in one campaign."""

from collections.abc import Iterator
from dataclasses import dataclass

from zine.core.places import province_of
from zine.games.diplomacy.result import Result
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import JudgedOrder, Reason
from zine.movement.orders import Convoy, Support

_NEVER_SAILED = (Reason.NO_CONVOY, Reason.CONVOY_BROKEN, Reason.PARADOX)
_WELL_MEANT = (Reason.SUCCEEDED, Reason.CUT, Reason.DISLODGED)


@dataclass(frozen=True, slots=True)
class Aid:
    helper: Unit
    helped: Unit
    is_given: bool  # and was not cut off
    goal: str  # the province for which the helped was bound, if any
    is_convoy: bool


@dataclass(frozen=True, slots=True)
class Blow:
    """Ruling: a move against a unit or against a centre, unless its owner helps it."""

    unit: Unit
    victim: str
    province: str
    has_landed: bool
    has_met_unit: bool

    @property
    def has_dislodged(self) -> bool:
        return self.has_landed and self.has_met_unit


class Conduct:
    def __init__(self, result: Result) -> None:
        self.result = result
        self._orders = sorted(
            ((each.unit, each) for each in result.orders if each.unit and each.legal),
            key=lambda pair: pair[0].province,
        )
        self.moves = {
            unit: each
            for unit, each in self._orders
            if each.to and each.outcome.reason not in _NEVER_SAILED
        }
        self.aid = [*self._aid()]
        self.blows = [*self._blows()]

    def backers(self, unit: Unit) -> list[Unit]:
        """Those whose support counted."""
        return [helper for helper, each in self._supports(unit) if each.succeeded]

    def foreign_backers(self, *units: Unit) -> tuple[Unit, ...]:
        return tuple(e for unit in units for e in self.backers(unit) if e.power != unit.power)

    def allies(self, unit: Unit) -> list[str]:
        """The other powers whose support counted."""
        return sorted({each.power for each in self.foreign_backers(unit)})

    def helpers(self, unit: Unit) -> set[str]:
        """The other powers that ordered help for what it did, whether or not that counted."""
        return {
            helper.power
            for helper, each in self._orders
            if isinstance(each.order, Support | Convoy) and helper.power != unit.power
            if each.order.other.province == unit.province and self._matches(each, unit)
        }

    def is_relief(self, unit: Unit) -> bool:
        """Whether it moved to where its own power already stood."""
        move = self.moves.get(unit)
        holder = self.result.before.units.get(province_of(move.to)) if move else None
        return holder is not None and holder.power == unit.power

    def was_vacated(self, blow: Blow) -> bool:
        """Whether the victim's own unit marched out of the place in the same campaign."""
        holder = self.result.before.units.get(blow.province)
        return holder is not None and holder.power == blow.victim and not blow.has_met_unit

    def has_arrived(self, unit: Unit) -> bool:
        return unit in self.moves and self.moves[unit].succeeded

    def cut_off(self, unit: Unit) -> list[tuple[Unit, Unit]]:
        """Each that was to support it where it stood, with the one attacker that prevented this."""
        goals = [province_of(each.to) for each in self.moves.values()]
        return [
            (helper, each.outcome.units[0])
            for helper, each in self._supports(unit)
            if each.outcome.reason is Reason.CUT and self._matches(each, unit)
            if goals.count(helper.province) == 1
            if not any(other == unit and order.to for other, order in self._orders)
        ]

    def failed_attacks(self) -> set[tuple[str, str, str]]:
        """Each power, where it failed, and who held the place throughout ("" if left empty)."""
        before, after = self.result.before.units, self.result.position.units
        failed = {(u.power, e.province, "") for e in self.result.standoffs for u in e.units}
        for unit, each in self.moves.items():
            to = province_of(each.to)
            if to in before and to in after and before[to].power == after[to].power != unit.power:
                failed.add((unit.power, to, after[to].power))
        return failed

    def clashes(self) -> set[tuple[str, str]]:
        """Each power, with one whose unit, centre or move it opposed, if only by a support."""
        found = set()
        for unit, each in self.moves.items():
            to = province_of(each.to)
            side = {unit.power, *(aid.helper.power for aid in self.aid if aid.helped == unit)}
            opposed = {u.power for u, its in self.moves.items() if province_of(its.to) == to}
            opposed |= {blow.victim for blow in self.blows if blow.unit == unit}
            opposed |= {self.result.before.owners.get(to, unit.power)}
            if each.outcome.reason is Reason.HELD_OFF:
                holder = each.outcome.units[0]
                opposed |= {holder.power, *self.allies(holder)}
            found |= {(power, other) for power in side for other in opposed - side}
        return found | {*self._void_attacks()}

    def _void_attacks(self) -> Iterator[tuple[str, str]]:
        """Supports for a move against another power's unit, which nobody made."""
        for unit, each in self._orders:
            if isinstance(each.order, Support) and each.outcome.reason is Reason.NO_SUCH_ORDER:
                holder = self.result.before.units.get(province_of(each.order.to))
                mover = self.result.before.units[each.order.other.province]
                if holder and holder.power not in (unit.power, mover.power):
                    yield unit.power, holder.power

    def blows_helped_by(self, power: str) -> list[Blow]:
        """Those of other powers."""
        helped = {aid.helped for aid in self.aid if aid.helper.power == power}
        return [blow for blow in self.blows if blow.unit in helped]

    def hostile_pairs(self, landed_only: bool = False) -> set[frozenset[str]]:
        return {
            frozenset((unit.power, blow.victim))
            for blow in self.blows
            if blow.has_landed or not landed_only
            for unit in (blow.unit, *(e.helper for e in self.aid if e.helped == blow.unit))
        }

    def void_help(self) -> set[tuple[str, str]]:
        """Each power, with one whose unit it was to help, but which did something else."""
        return {
            (unit.power, helped.power)
            for unit, each, _, helped in self._foreign_help()
            if not self._matches(each, helped)
        }

    def fighting_pairs(self) -> set[frozenset[str]]:
        """Those of which one attacked a unit of the other, and neither helped the other."""
        met = {frozenset((e.unit.power, e.victim)) for e in self.blows if e.has_met_unit}
        return met - self.friendly_pairs()

    def friendly_pairs(self) -> set[frozenset[str]]:
        return {frozenset((each.helper.power, each.helped.power)) for each in self.aid}

    def _supports(self, unit: Unit) -> Iterator[tuple[Unit, JudgedOrder]]:
        for helper, each in self._orders:
            if isinstance(each.order, Support) and each.order.other.province == unit.province:
                yield helper, each

    def _matches(self, help_: JudgedOrder, helped: Unit) -> bool:
        if not isinstance(help_.order, Support | Convoy):
            return False
        bound = next((each.to for unit, each in self._orders if unit == helped), "")
        return province_of(help_.order.to or "") == province_of(bound)

    def _foreign_help(self) -> Iterator[tuple[Unit, JudgedOrder, Support | Convoy, Unit]]:
        """Each support or convoy for another power's unit, with the helper first and that last."""
        for unit, each in self._orders:
            if isinstance(each.order, Support | Convoy):
                helped = self.result.before.units.get(each.order.other.province)
                if helped and helped.power != unit.power:
                    yield unit, each, each.order, helped

    def _aid(self) -> Iterator[Aid]:
        for unit, each, order, helped in self._foreign_help():
            is_meant = each.outcome.reason in _WELL_MEANT and self._matches(each, helped)
            if is_meant and not self._stands_itself_off(helped):
                goal, is_convoy = province_of(order.to or ""), isinstance(order, Convoy)
                yield Aid(unit, helped, each.succeeded, goal, is_convoy)

    def _stands_itself_off(self, unit: Unit) -> bool:
        """Whether a comrade made for the same place. To support one of the two may be no help."""
        goals = [province_of(e.to) for other, e in self.moves.items() if other.power == unit.power]
        return unit in self.moves and goals.count(province_of(self.moves[unit].to)) > 1

    def _blows(self) -> Iterator[Blow]:
        before = self.result.before
        for unit, each in self.moves.items():
            province = province_of(each.to)
            holder = before.units.get(province)
            if holder and self.has_arrived(holder):
                holder = None
            victim = holder.power if holder else before.owners.get(province, "")
            is_innocent = self.is_relief(unit) or (holder and self._only_follows(unit, holder))
            if victim not in ("", unit.power, *self.helpers(unit)) and not is_innocent:
                yield Blow(unit, victim, province, each.succeeded, bool(holder))

    def _only_follows(self, unit: Unit, holder: Unit) -> bool:
        """Whether it moved, alone, to a place that is no centre of one who was leaving it."""
        leaves_for = province_of(self.moves[holder].to) if holder in self.moves else ""
        is_theirs = self.result.before.owners.get(holder.province) == holder.power
        is_supported = any(self._matches(each, unit) for _, each in self._supports(unit))
        return leaves_for not in ("", unit.province) and not is_theirs and not is_supported
