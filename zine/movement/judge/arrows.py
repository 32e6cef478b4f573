"""Orders as arrows on a map."""

from collections.abc import Iterable, Iterator

from zine.core.places import province_of
from zine.core.scenes import Arrow
from zine.movement.judge.outcomes import JudgedOrder
from zine.movement.orders import Move, Support


def arrows_of(orders: Iterable[JudgedOrder], *, retreating: bool = False) -> Iterator[Arrow]:
    """An illegal order counts for nothing, so it has no arrow."""
    for judged in orders:
        order, failed = judged.order, not judged.succeeded
        if not judged.legal or judged.unit is None:
            continue
        start = judged.unit.place
        if isinstance(order, Move):
            yield Arrow("retreat" if retreating else "move", start, judged.to, failed, judged.route)
        elif isinstance(order, Support) and order.to:
            end = province_of(order.to)
            yield Arrow("support", start, end, failed, mover=province_of(order.other.place))
        elif isinstance(order, Support):
            yield Arrow("support", start, order.other.province, failed)
