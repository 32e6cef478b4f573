"""The rules that a board adds. Each is a class to mix into the resolver."""

from functools import cached_property

from zine.core.places import province_of
from zine.movement.board.borders import Border
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import Outcome, Reason
from zine.movement.judge.plan import March
from zine.movement.judge.resolver import Resolver
from zine.movement.orders import Convoy, Move, Support


class InactivePowers(Resolver):
    def retreat_options(self, unit: Unit, attack: March) -> tuple[str, ...]:
        is_inactive = unit.power in self.board.inactive_powers
        return () if is_inactive else super().retreat_options(unit, attack)


class DifficultBorders(Resolver):
    """A move across has only its supports' strength, and no support crosses."""

    def march_for(self, unit: Unit, order: Move) -> March | Outcome:
        march = super().march_for(unit, order)
        if isinstance(march, March) and not march.crossing:
            march.handicap = int(self.board.is_difficult(unit, march.target))
        return march

    def support_fault(self, unit: Unit, order: Support, aim: str) -> Outcome | None:
        fault = super().support_fault(unit, order, aim)
        if not fault and self.board.is_difficult(unit, aim):
            return Outcome(Reason.DIFFICULT_SUPPORT, place=aim)
        return fault

    def arrives(self, march: March, hope: bool) -> bool:
        """With no strength at all, it still takes a province that nobody holds or contests."""
        if not march.handicap or self.march_strength(march, hope):
            return super().arrives(march, hope)
        target = march.target
        if self.opponent(march) or (target in self.units and not self.leaves(target, hope)):
            return False
        rivals = (each for each in self.attacks[target] if each is not march)
        return not any(self._contests(each, not hope) for each in rivals)

    def _contests(self, march: March, hope: bool) -> bool:
        if self.prevent_strength(march, hope):
            return True
        opponent = self.opponent(march)
        return bool(march.handicap) and not (opponent and self.known(opponent, not hope))

    def cuts(self, attack: March, supporter: Unit, hope: bool) -> bool:
        if not super().cuts(attack, supporter, hope):
            return False
        # Ruling: of two such attacks that each fall on the other's support, both cut.
        if not attack.handicap or attack in self._being_weighed:
            return True
        self._being_weighed.add(attack)
        strength = self.march_strength(attack, hope)
        self._being_weighed.remove(attack)
        return strength > 0

    @cached_property
    def _being_weighed(self) -> set[March]:
        return set()


class ClosedBorders(Resolver):
    """No move, retreat or support crosses. A unit in a province closed all round does nothing."""

    closed: tuple[Border, ...] = ()  # in the season being played

    def landings(self, unit: Unit, province: str) -> tuple[str, ...]:
        return () if self._barrier(unit, province) else super().landings(unit, province)

    def march_for(self, unit: Unit, order: Move) -> March | Outcome:
        march, target = super().march_for(unit, order), province_of(order.to)
        # A convoy goes round a closed border, but not into or out of a closed province.
        if isinstance(march, March) and march.crossing:
            return self._shut(unit.province) or self._shut(target) or march
        return self._barrier(unit, target) or march

    def support_fault(self, unit: Unit, order: Support, aim: str) -> Outcome | None:
        return self._barrier(unit, aim) or super().support_fault(unit, order, aim)

    def convoy_fault(self, fleet: Unit, order: Convoy) -> Outcome | None:
        return self._shut(fleet.province) or super().convoy_fault(fleet, order)

    def _barrier(self, unit: Unit, province: str) -> Outcome | None:
        if any(each.is_crossed(unit, province) for each in self.closed):
            return Outcome(Reason.CLOSED_BORDER, place=province)
        return self._shut(unit.province)

    def _shut(self, province: str) -> Outcome | None:
        is_shut = any(each.to == province and not each.origins for each in self.closed)
        return Outcome(Reason.CLOSED_PROVINCE, place=province) if is_shut else None
