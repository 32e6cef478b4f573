"""Why each order of a settled season came out as it did."""

from collections.abc import Iterable

from zine.core.places import province_of
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import JudgedOrder, Outcome, Reason
from zine.movement.judge.plan import Crossing, March
from zine.movement.judge.resolver import Resolver
from zine.movement.orders import Convoy, Support


def judge(season: Resolver, province: str) -> JudgedOrder:
    """The fate of the order that was given to the unit in a province."""
    unit, order = season.units[province], season.orders[province]
    if fault := season.illegal.get(province) or _off_route(season, province):
        return JudgedOrder(unit.power, order, fault, unit, legal=False)
    if march := season.marches.get(province):
        crossing = march.crossing
        route = (season.route(crossing, True) or _ordered(season, crossing)) if crossing else ()
        outcome = _march(season, march)
        return JudgedOrder(
            unit.power, order, outcome, unit, True, march.place, bool(crossing), route
        )
    if isinstance(order, Support):
        failure = season.unmatched.get(province) or _cut(season, unit)
    elif isinstance(order, Convoy):
        failure = _dislodged(season, unit) or _convoy(season, order)
    else:
        failure = _dislodged(season, unit)
    return JudgedOrder(unit.power, order, failure or Outcome(), unit)


def _march(season: Resolver, march: March) -> Outcome:
    if march.succeeds:
        return Outcome()
    if march.crossing and not march.crossing.succeeds:
        return _failed_crossing(season, march.crossing)
    strength = season.march_strength(march, True)
    if march.handicap and not strength:
        return Outcome(Reason.DIFFICULT_MOVE, place=march.target)
    opponent = season.opponent(march)
    rivals = {
        rival.unit: season.prevent_strength(rival, True)
        for rival in season.attacks[march.target]
        if rival is not march
    }
    if opponent and opponent.unit.power != march.unit.power:
        rivals[opponent.unit] = season.march_strength(opponent, True)
    against = max(rivals.values(), default=0)
    if against >= strength:
        strongest = _in_order(unit for unit in rivals if rivals[unit] == against)
        reason = Reason.BOUNCED if against == strength else Reason.OUTMATCHED
        return Outcome(reason, strongest, strength, against, march.target)
    return _kept_out(season, march, strength)


def _kept_out(season: Resolver, march: March, strength: int) -> Outcome:
    """No other move was as strong, so the cause is the unit that stayed."""
    defender = season.units[march.target]
    holding = season.hold_strength(march.target, True)
    if defender.power == march.unit.power:
        reason = Reason.OWN_UNIT if strength > holding else Reason.BLOCKED
    elif strength > holding:
        reason = Reason.OWN_SUPPORT
    else:
        reason = Reason.BLOCKED if march.target in season.marches else Reason.HELD_OFF
    return Outcome(reason, (defender,), strength, holding, march.target)


def _failed_crossing(season: Resolver, crossing: Crossing) -> Outcome:
    if crossing.paradox:
        return Outcome(Reason.PARADOX)
    if not _ordered(season, crossing):
        return Outcome(Reason.NO_CONVOY)
    lost = (each.unit for each in season.dislodgements if each.unit.province in crossing.seas)
    return Outcome(Reason.CONVOY_BROKEN, _in_order(lost))


def _ordered(season: Resolver, crossing: Crossing) -> tuple[str, ...]:
    return season.way_by_sea(crossing.march.origin, crossing.march.target, crossing.seas)


def _off_route(season: Resolver, province: str) -> Outcome | None:
    """Such a convoy changes nothing, so the resolver does not look for it."""
    order = season.orders[province]
    if isinstance(order, Convoy) and not season.is_on_route(
        province, order.other.province, province_of(order.to)
    ):
        return Outcome(Reason.OFF_ROUTE)
    return None


def _convoy(season: Resolver, order: Convoy) -> Outcome | None:
    """A convoy that held has succeeded, even if its army could not land."""
    march = season.marches.get(order.other.province)
    if not march or march.target != province_of(order.to):
        return Outcome(Reason.NO_SUCH_ORDER, (season.units[order.other.province],))
    if not march.crossing:
        return Outcome(Reason.OVERLAND, (march.unit,))
    return None if march.crossing.succeeds else _failed_crossing(season, march.crossing)


def _cut(season: Resolver, supporter: Unit) -> Outcome | None:
    attacks = season.attacks.get(supporter.province, ())
    cutters = _in_order(each.unit for each in attacks if season.cuts(each, supporter, True))
    return Outcome(Reason.CUT, cutters) if cutters else None


def _dislodged(season: Resolver, unit: Unit) -> Outcome | None:
    for each in season.dislodgements:
        if each.unit == unit:
            return Outcome(Reason.DISLODGED, (each.by,), each.defence, each.attack, unit.province)
    return None


def _in_order(units: Iterable[Unit]) -> tuple[Unit, ...]:
    return tuple(sorted(units, key=str))
