"""One phase, from the orders as read to the next position."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from zine.core.problems import Problem
from zine.games.diplomacy.position import Phase, Position, Season
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.winter import Winter, adjustments_due, new_owners
from zine.movement.board import Board
from zine.movement.orders import Convoy, Disband, Hold, Move, Remove, Support, UnitOrder
from zine.movement.outcomes import JudgedOrder, Outcome, Reason
from zine.movement.reader import Written
from zine.movement.reasons import judge
from zine.movement.resolver import Resolver
from zine.movement.retreats import first_open, settle_retreats
from zine.movement.sorting import SortedOrders
from zine.movement.units import Unit

RULES: Mapping[str, type[Resolver]] = {"standard": Resolver}


def play_phase(
    position: Position,
    written: list[Written],
    rules: type[Resolver],
    board: Board,
    problems: Sequence[Problem] = (),
) -> Result:
    if position.phase.is_movement:
        return _movement(position, written, rules, board, problems)
    if position.phase.is_retreat:
        return _retreats(position, written, board, problems)
    return _winter(position, written, board, problems)


def _movement(
    before: Position,
    written: list[Written],
    rules: type[Resolver],
    board: Board,
    problems: Sequence[Problem],
) -> Result:
    orders = SortedOrders(written, before.units, (Move, Support, Hold, Convoy))
    season = rules(board, before.units, orders.given)

    def explain() -> Iterator[JudgedOrder]:
        for power, order, _, _ in orders.kept:
            if stray := orders.stray(power, order):
                yield stray
            elif isinstance(order, UnitOrder):
                yield judge(season, order.unit.province)

    retreats = {each.unit: each.retreats for each in season.dislodgements if each.retreats}
    after, winner = _after(before, season.survivors, retreats, board)
    return Result(
        before,
        after,
        explain,
        problems=(*problems, *orders.problems),
        ordered_twice=orders.twice,
        dislodgements=season.dislodgements,
        standoffs=season.standoffs,
        removed=tuple(each.unit for each in season.dislodgements if not each.retreats),
        winner=winner,
    )


def _retreats(
    before: Position, written: list[Written], board: Board, problems: Sequence[Problem]
) -> Result:
    dislodged = {unit.province: unit for unit in before.retreats}
    written = [(p, first_open(order, before.retreats), f, n) for p, order, f, n in written]
    orders = SortedOrders(written, dislodged, (Move, Disband, Remove))
    judged = settle_retreats(before.retreats, orders.given)

    def explain() -> Iterator[JudgedOrder]:
        for power, order, _, _ in orders.kept:
            if isinstance(order, Move | Disband | Remove):
                unit = before.units.get(order.unit.province)
                if unit and unit.power == power:
                    yield JudgedOrder(power, order, Outcome(Reason.NOT_DISLODGED), legal=False)
                    continue
            if stray := orders.stray(power, order):
                yield stray
            elif isinstance(order, UnitOrder):
                yield judged[order.unit.province]

    units, removed = dict(before.units), []
    for province, unit in sorted(dislodged.items()):
        if (retreat := judged.get(province)) and retreat.to and retreat.succeeded:
            moved = unit.at(retreat.to)
            units[moved.province] = moved
        else:
            removed.append(unit)
    after, winner = _after(before, units, {}, board)
    return Result(
        before,
        after,
        explain,
        problems=(*problems, *orders.problems),
        ordered_twice=orders.twice,
        removed=tuple(removed),
        winner=winner,
    )


def _winter(
    before: Position, written: list[Written], board: Board, problems: Sequence[Problem]
) -> Result:
    winter = Winter(before, written, board)
    return Result(
        before,
        Position(Phase(Season.SPRING, before.phase.year + 1), winter.units, before.owners),
        lambda: winter.orders,
        problems=tuple(problems),
        built=tuple(winter.built),
        removed=tuple(winter.removed),
    )


def _after(
    before: Position,
    units: Mapping[str, Unit],
    retreats: Mapping[Unit, tuple[str, ...]],
    board: Board,
) -> tuple[Position, str | None]:
    """The position after moves or retreats, skipping phases with nothing to do, and any winner."""
    year = before.phase.year
    first_half = before.phase.season in (Season.SPRING, Season.SUMMER)
    if retreats:
        phase = Phase(Season.SUMMER if first_half else Season.AUTUMN, year)
        return Position(phase, units, before.owners, retreats), None
    if first_half:
        return Position(Phase(Season.FALL, year), units, before.owners), None
    owners = new_owners(units, before.owners, board)
    after = Position(Phase(Season.WINTER, year), units, owners)
    if not adjustments_due(after, board):
        after = Position(Phase(Season.SPRING, year + 1), units, owners)
    counts = Counter(owners.values())
    return after, next((each for each in counts if counts[each] >= board.centers_to_win), None)
