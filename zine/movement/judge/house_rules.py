"""House rules for movement. Each is a class to mix into the resolver, in any combination."""

from zine.core.places import province_of
from zine.movement.board.units import FLEET, Unit
from zine.movement.judge.outcomes import Outcome, Reason
from zine.movement.judge.plan import March
from zine.movement.judge.resolver import Resolver
from zine.movement.orders import Convoy, Move


class KeysRule(Resolver):
    """A unit that tries to move gives up its claim to the province that it leaves."""

    def hold_strength(self, province: str, hope: bool) -> int:
        if march := self.marches.get(province):
            # Ruling: an army whose convoy is broken never left.
            return 0 if self.has_path(march, not hope) else 1
        return super().hold_strength(province, hope)

    def unseated(self) -> dict[str, March]:
        """It cannot come back to a stand-off, unless that was all of its own side's making."""
        routed = {}
        for origin, march in self.marches.items():
            if march.succeeds or not self.has_path(march, True) or self._is_taken(origin):
                continue
            attacks = sorted(self.attacks.get(origin, ()), key=lambda each: each.origin)
            most = max((self.prevent_strength(each, True) for each in attacks), default=0)
            tied = [each for each in attacks if self.prevent_strength(each, True) == most > 0]
            foreign = [each for each in tied if each.unit.power != march.unit.power]
            if tied[1:] and foreign:
                routed[origin] = foreign[0]
        return super().unseated() | routed

    def _is_taken(self, province: str) -> bool:
        return any(attack.succeeds for attack in self.attacks.get(province, ()))


class NoKoningsRule(Resolver):
    """The loser of a head-to-head battle still keeps others out."""

    def prevent_strength(self, march: March, hope: bool) -> int:
        return self.march_strength(march, hope) if self.has_path(march, hope) else 0


class NoMillersRule(Resolver):
    """A support against the attacker's own province survives even the supporter's rout."""

    def cuts(self, attack: March, supporter: Unit, hope: bool) -> bool:
        is_aimed_at = attack.origin == self.aims[supporter.province]
        return not is_aimed_at and super().cuts(attack, supporter, hope)


class NoBeleagueredGarrison(Resolver):
    """Equal attacks that are stronger than a unit rout it, though none of them gets in."""

    def is_entered(self, province: str, hope: bool) -> bool:
        return bool(self._overpowering(province, hope)) or super().is_entered(province, hope)

    def unseated(self) -> dict[str, March]:
        routed = {}
        for province in self.attacks.keys() & self.units.keys():
            is_settled = self.leaves(province, True) or super().is_entered(province, True)
            if not is_settled and (attacks := self._overpowering(province, True)):
                routed[province] = min(attacks, key=lambda each: each.origin)
        return super().unseated() | routed

    def _overpowering(self, province: str, hope: bool) -> list[March]:
        attacks = self.attacks.get(province, ())
        strengths = {each: self.attack_strength(each, hope) for each in attacks}
        most = max(strengths.values(), default=0)
        strongest = [each for each in attacks if strengths[each] == most]
        # A lone attack that failed lost head to head, and routs nobody.
        is_beset = len(attacks) > 1 and most > self.hold_strength(province, not hope)
        return [each for each in strongest if is_beset and not self._is_outfought(each, hope)]

    def _is_outfought(self, attack: March, hope: bool) -> bool:
        opponent = self.opponent(attack)
        return opponent is not None and (
            self.attack_strength(attack, hope) <= self.march_strength(opponent, not hope)
        )


class CoastalCrawl(Resolver):
    """Two fleets change places if one leaves by one coast while the other enters by another."""

    def opponent(self, march: March) -> March | None:
        other = super().opponent(march)
        if other and march.unit.kind == other.unit.kind == FLEET:
            is_crawl = march.place != other.unit.place or other.place != march.unit.place
            return None if is_crawl else other
        return other


class SupportAnyNeighbour(Resolver):
    def can_support_into(self, unit: Unit, province: str) -> bool:
        return province in self.board.neighbours[unit.province]


class ImpossibleUnsupportable(Resolver):
    """A unit whose order is unclear or impossible stands alone."""

    def march_for(self, unit: Unit, order: Move) -> March | Outcome:
        march = super().march_for(unit, order)
        if isinstance(march, March) and march.crossing and not march.crossing.seas:
            return Outcome(Reason.NO_CONVOY)
        return march

    def review(self) -> None:
        super().review()
        for province in list(self.defenders):
            unit, order = self.units[province], self.orders.get(province)
            is_off_route = isinstance(order, Convoy) and not self.is_on_route(
                province, order.other.province, province_of(order.to)
            )
            if province in self.illegal or unit in self.unclear or is_off_route:
                for supporter in self.defenders.pop(province):
                    self.unmatched[supporter.province] = Outcome(Reason.UNSUPPORTABLE, (unit,))
