"""What an order makes true, for conditions."""

from collections.abc import Iterator, Mapping

from zine.core.facts import Event
from zine.core.places import province_of
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import JudgedOrder, Reason
from zine.movement.orders import Convoy, Move, Support


def changes_hands(place: str, taker: str, loser: str) -> Iterator[Event]:
    yield Event("takes", taker, place=place, other=loser)
    if loser:
        yield Event("loses", loser, place=place, other=taker)


def of_order(
    judged: JudgedOrder,
    units: Mapping[str, Unit],
    owners: Mapping[str, str],
    holders: Mapping[str, str],
    is_retreat: bool = False,
) -> Iterator[Event]:
    order, unit, power = judged.order, judged.unit, judged.power
    if unit is None or unit.power != power or not isinstance(order, Move | Support | Convoy):
        return
    if not isinstance(order, Move):
        helped = units.get(order.other.province)
        if helped and judged.legal:
            verb = "supports" if isinstance(order, Support) else "convoys"
            yield Event(
                verb, power, helped.kind, helped.province, province_of(order.to), helped.power
            )
        yield Event("succeeds" if judged.succeeded else "fails", power, unit.kind, unit.province)
        return
    goal = province_of(order.to)
    verbs = ["orders", "succeeds" if judged.succeeded else "fails"]
    if judged.succeeded and is_retreat:
        verbs.append("retreats")
    yield from (Event(verb, power, unit.kind, unit.province, goal) for verb in verbs)
    holder = holders.get(goal, "")
    if judged.legal and holder != power and not is_retreat:
        defender = units.get(goal)
        yield Event(
            "attacks", power, defender.kind if defender else "", goal, unit.province, holder
        )
    if judged.outcome.reason is Reason.BOUNCED:
        yield Event("standoff", place=goal)
    if judged.succeeded:
        yield Event("enters", power, unit.kind, goal)
        # A unit that marched away from open country has lost nothing.
        loser = owners.get(goal, "")
        yield from changes_hands(goal, power, "" if loser == power else loser)
