"""What an order leaves to the orders just before it: which unit retreats, what "it" is."""

import re
from collections.abc import Sequence
from dataclasses import replace

from zine.core.places import province_of
from zine.core.problems import Unreadable
from zine.movement.orders import (
    Build,
    Convoy,
    Hold,
    Move,
    Named,
    Order,
    Remove,
    Retreat,
    Support,
    Waive,
)
from zine.movement.parser.clauses import Clause
from zine.movement.parser.programme import Programme
from zine.movement.parser.prose import MAKE_THAT

CORRECTION = re.compile(r"(?i)\b(?:instead|rather than|make (?:that|the|my))\b")


def retreating_unit(
    retreat: Retreat, before: Sequence[Order], power: str, programme: Programme
) -> Named:
    """`before` are the orders that it may follow on from."""
    beaten = [unit for unit in programme.dislodged if unit.power == power]
    if len(beaten) == 1:
        return Named("", beaten[0].province)
    units = [
        order.unit
        for order in before
        if not isinstance(order, Build | Remove | Waive) and order.unit
    ]
    places = [province_of(choice) for choice in retreat.choices if choice]
    first = programme.units.get(places[0]) if places else None
    # In "Retreat Swe, Fin or Bot" the first name may be that of the unit itself.
    if units[1:] or (first and first.power == power and not programme.numbered):
        near = programme.board.neighbours
        units = [e for e in units if all(place in near.get(e.province, ()) for place in places)]
    if len(units) != 1:
        raise Unreadable("it names no unit", 'write it like "A Bur retreats to Gas, Par"')
    return units[0]


def with_its_object(clause: Clause, before: Sequence[Order], programme: Programme) -> Clause:
    """`Gascony supports it`, under a sentence that gives or aids one move, within its reach."""
    support = clause.readings[0]
    assert isinstance(support, Support)
    aims = {_aim(order) for order in before}
    aim = aims.pop() if len(aims) == 1 else None
    near = programme.board.neighbours.get(support.unit.province, ())
    if not aim or province_of(aim[1] or aim[0]) not in near or clause.readings[1:]:
        raise Unreadable("it is not clear what it supports", "write it like A Mar S A Par-Bur")
    return replace(clause, readings=(Support(support.unit, Named("", aim[0]), aim[1]),))


def _aim(order: Order) -> tuple[str, str] | None:
    """Where a unit is, and where it goes."""
    if isinstance(order, Support | Convoy):
        return order.other.province, order.to
    if isinstance(order, Move):
        return order.unit.province, order.to
    return (order.unit.province, "") if isinstance(order, Hold) else None


def check_correction(text: str, order: Order, earlier: Sequence[Order]) -> None:
    """A correction is plain in a later letter. In the same one, both orders might be played."""
    if any(MAKE_THAT.match(text) or _are_rivals(order, each) for each in earlier):
        raise Unreadable("it may take the place of an order above it", "say which one stands")


def _are_rivals(one: Order, other: Order) -> bool:
    if isinstance(one, Move) and isinstance(other, Move):
        return province_of(one.to) == province_of(other.to)
    if isinstance(one, Support | Convoy) and isinstance(other, Support | Convoy):
        return _aim(one) == _aim(other)
    if isinstance(one, Retreat) and isinstance(other, Retreat):
        return one.unit == other.unit
    return isinstance(one, Build | Remove) and type(one) is type(other)
