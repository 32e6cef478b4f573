"""Settles the retreats. A unit with no legal order is disbanded, as are all that clash."""

from collections.abc import Callable, Mapping, Sequence

from zine.core.places import province_of
from zine.movement.board.units import ARMY, Unit
from zine.movement.judge.outcomes import Dislodgement, JudgedOrder, Outcome, Reason
from zine.movement.orders import Disband, Move, Order, Retreat, UnitOrder

IsDifficult = Callable[[Unit, str], bool]  # for a unit to enter a province


def _never(unit: Unit, province: str) -> bool:
    return False


def _in_its_way(
    unit: Unit, province: str, bound: Sequence[Unit], is_difficult: IsDifficult
) -> tuple[Unit, ...]:
    """Of the units bound for one province. A difficult retreat yields to an ordinary one."""
    yields = is_difficult(unit, province)
    return tuple(e for e in bound if e != unit and (yields or not is_difficult(e, province)))


def first_open(order: Order, options: Mapping[Unit, tuple[str, ...]]) -> Order:
    """The one order that a list of retreats comes to. With no place open, it is the first."""
    if not isinstance(order, Retreat) or order.unit is None:
        return order
    unit = next((each for each in options if each.province == order.unit.province), None)
    orders = [Move(order.unit, place) if place else Disband(order.unit) for place in order.choices]
    legal = (each for each in orders if unit and _judge(unit, each, options[unit]).legal)
    return next(legal, orders[0])


def open_choices(routed: Dislodgement, preferred: Sequence[str]) -> list[str]:
    """The player's choices, and then any of a rule's, less those that are closed. "" disbands."""
    ruled = [place for place in routed.by_rule or () if place in routed.retreats]
    choices = []
    for choice in preferred:
        choice = province_of(choice) if routed.unit.kind == ARMY else choice
        fitting = [place for place in routed.retreats if choice in (place, province_of(place))]
        if fitting[1:]:  # a coast left out is the one that the rule would take
            fitting = [place for place in ruled if place in fitting][:1]
        choices += fitting if choice or routed.by_rule is not None else [""]
    return list(dict.fromkeys((*choices, *ruled)))


def without_clashes(
    choices: Mapping[Unit, Sequence[str]], is_difficult: IsDifficult = _never
) -> dict[Unit, str]:
    """All try at once. A place that two want is closed to both, and each tries its next."""
    left, settled = {unit: list(its) for unit, its in choices.items()}, dict[Unit, str]()
    while left:
        taken = {province_of(place) for place in settled.values() if place}
        left = {u: [p for p in its if province_of(p) not in taken] for u, its in left.items()}
        firsts = {unit: (*its, "")[0] for unit, its in left.items()}
        for unit, place in firsts.items():
            bound = [each for each in firsts if province_of(firsts[each]) == province_of(place)]
            if place and _in_its_way(unit, province_of(place), bound, is_difficult):
                left[unit] = [p for p in left[unit] if province_of(p) != province_of(place)]
            else:
                settled[unit] = place
                del left[unit]
    return settled


def settle_retreats(
    options: Mapping[Unit, tuple[str, ...]],
    orders: Mapping[str, UnitOrder],
    is_difficult: IsDifficult = _never,
) -> dict[str, JudgedOrder]:
    """The fate of each order, by the province that its unit was dislodged from."""
    judged = {
        unit.province: _judge(unit, orders[unit.province], places)
        for unit, places in options.items()
        if unit.province in orders
    }
    bound: dict[str, list[Unit]] = {}
    for unit in sorted(options, key=str):
        if (retreat := judged.get(unit.province)) and retreat.to:
            bound.setdefault(province_of(retreat.to), []).append(unit)
    for province, units in bound.items():
        for unit in units:
            if others := _in_its_way(unit, province, units, is_difficult):
                retreat = judged[unit.province]
                clash = Outcome(Reason.RETREAT_CLASH, others, place=province)
                judged[unit.province] = JudgedOrder(
                    unit.power, retreat.order, clash, unit, to=retreat.to
                )
    return judged


def _judge(unit: Unit, order: UnitOrder, options: tuple[str, ...]) -> JudgedOrder:
    if not isinstance(order, Move):
        return JudgedOrder(unit.power, order, Outcome(), unit)
    wanted = province_of(order.to) if unit.kind == ARMY else order.to
    places = [place for place in options if wanted in (place, province_of(place))]
    if len(places) == 1:
        return JudgedOrder(unit.power, order, Outcome(), unit, to=places[0])
    fault = Outcome(Reason.COAST_NEEDED if places else Reason.RETREAT_CLOSED, place=wanted)
    return JudgedOrder(unit.power, order, fault, unit, legal=False)
