"""Each power's orders as the paper prints them, and what is due next."""

from collections.abc import Iterator

from zine.core.blocks import OrderLine, OrderList
from zine.core.words import counted, listed
from zine.games.diplomacy.position import Position, Season
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.winter import adjustments_due, open_homes
from zine.movement.board import Board
from zine.movement.orders import Move, Waive
from zine.movement.outcomes import JudgedOrder, Reason
from zine.movement.units import Unit


def power_lines(result: Result, power: str, board: Board, silent: bool) -> tuple[OrderLine, ...]:
    orders = [each for each in result.orders if each.power == power]
    lines = [OrderLine("No orders received")] if silent else []
    lines += [_line(result, each) for each in orders]
    lines += _unordered(result, power, orders)
    if result.before.phase.season is Season.WINTER:
        used = sum(unit.power == power for unit in result.built)
        used += sum(each.succeeded and isinstance(each.order, Waive) for each in orders)
        if (unused := adjustments_due(result.before, board).get(power, 0) - used) > 0:
            lines.append(OrderLine(f"{counted(unused, 'build').capitalize()} not taken"))
    return tuple(lines)


def retreats_due(result: Result) -> Iterator[OrderList]:
    lines = tuple(
        OrderLine(
            f"{each.unit.power}: {each.unit}",
            note=f"to {listed(each.retreats, 'or')}" if each.retreats else "no retreat: destroyed",
        )
        for each in sorted(result.dislodgements, key=lambda each: each.unit.power)
    )
    if lines:
        yield OrderList("Retreats Due" if result.position.retreats else "Units Lost", lines)


def adjustments_list(position: Position, board: Board) -> Iterator[OrderList]:
    if position.phase.season is not Season.WINTER:
        return
    lines = []
    for power, due in adjustments_due(position, board).items():
        homes = open_homes(position, power, board)
        where = f"in {listed(homes, 'and' if due == len(homes) else 'or')}" if due > 0 else ""
        verb = "builds" if due > 0 else "removes"
        lines.append(OrderLine(f"{power} {verb} {abs(due)}", note=where))
    yield OrderList("Due in Winter", tuple(lines))


def _line(result: Result, judged: JudgedOrder) -> OrderLine:
    notes = [str(judged.outcome)]
    phase, unit = result.before.phase, judged.unit
    if unit and phase.is_movement and judged.outcome.reason is not Reason.DISLODGED:
        notes.append(_dislodged(result, unit, judged.outcome.units))
    elif phase.is_retreat and unit in result.removed and isinstance(judged.order, Move):
        notes.append("disbanded")
    text = str(judged).replace("-", "–")
    return OrderLine(text, not judged.succeeded, "; ".join(filter(None, notes)))


def _unordered(result: Result, power: str, orders: list[JudgedOrder]) -> Iterator[OrderLine]:
    ordered, before = {each.unit for each in orders}, result.before
    if before.phase.season is Season.WINTER:
        for unit in result.removed:
            if unit.power == power and unit not in ordered:
                yield OrderLine(f"Remove {unit}", note="by rule, for want of an order")
        return
    for unit in before.retreating(power) if before.phase.is_retreat else before.units_of(power):
        if unit not in ordered:
            twice = unit in result.ordered_twice
            fate = "disbanded" if before.phase.is_retreat else _dislodged(result, unit)
            notes = ("conflicting orders" if twice else "unordered", fate)
            yield OrderLine(str(unit), twice, "; ".join(filter(None, notes)))


def _dislodged(result: Result, unit: Unit, already_named: tuple[Unit, ...] = ()) -> str:
    for each in result.dislodgements:
        if each.unit == unit:
            return "dislodged" if already_named == (each.by,) else f"dislodged by {each.by}"
    return ""
