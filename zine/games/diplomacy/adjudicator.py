"""One phase, from the players' text to the next position."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from zine.core.problems import Source, suggest, unused
from zine.games.diplomacy.position import Phase, Position, Season
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.winter import Winter, adjustments_due, new_owners
from zine.movement.board import Board, load_board
from zine.movement.orders import Convoy, Disband, Hold, Move, Remove, Support, Waive
from zine.movement.outcomes import JudgedOrder, Outcome, Reason
from zine.movement.reader import OrderReader
from zine.movement.reasons import judge
from zine.movement.resolver import Resolver
from zine.movement.retreats import settle_retreats
from zine.movement.sorting import SortedOrders
from zine.movement.units import Unit

RULES: Mapping[str, type[Resolver]] = {"standard": Resolver}

_packaged_board = lru_cache(maxsize=16)(load_board)


def adjudicate(
    position: Position,
    orders: Mapping[str, str],
    rules: str = "standard",
    board: Board | str = "standard",
    house_rules: Mapping[str, object] | None = None,
) -> Result:
    """Plays one phase. `orders` holds each power's text."""
    if rules not in RULES:
        raise ValueError(f'there are no rules called "{rules}": use {", ".join(RULES)}')
    if house_rules:
        raise ValueError(f'there is no house rule called "{next(iter(house_rules))}"')
    if isinstance(board, str):
        board = _packaged_board(board)
    for unit in (*position.units.values(), *position.retreats):
        if unit.label not in board.reach or unit.power not in board.homes:
            raise ValueError(f"the {board.name} board cannot have {unit} of {unit.power}")
    letters = ((power, text, power) for power, text in orders.items())
    return play_phase(position, letters, RULES[rules], board)


def play_phase(
    position: Position, letters: Iterable[tuple[str, str, str]], rules: type[Resolver], board: Board
) -> Result:
    """`letters` holds the power, text and file of each set of orders."""
    dislodged = {unit.province: unit for unit in position.retreats}
    reader = OrderReader(board, {**position.units, **dislodged} if dislodged else position.units)
    for name, text, file in letters:
        if power := name if name in board.powers else board.power_named(name):
            reader.read(power, text, file)
        else:
            message = f'there is no power called "{name}"'
            reader.problems.append(unused(Source(file), message, suggest(name, board.powers)))
    if position.phase.is_movement:
        return _movement(position, reader, rules, board)
    if position.phase.is_retreat:
        return _retreats(position, reader, dislodged, board)
    return _winter(position, reader, board)


def _movement(before: Position, reader: OrderReader, rules: type[Resolver], board: Board) -> Result:
    orders = SortedOrders(reader.orders, before.units, (Move, Support, Hold, Convoy))
    season = rules(board, before.units, orders.given)

    def explain() -> Iterator[JudgedOrder]:
        for power, order, _, _ in orders.kept:
            if stray := orders.stray(power, order):
                yield stray
            elif not isinstance(order, Waive):
                yield judge(season, order.unit.province)

    retreats = {each.unit: each.retreats for each in season.dislodgements if each.retreats}
    after, winner = _after(before, season.survivors, retreats, board)
    return Result(
        before,
        after,
        explain,
        problems=(*reader.problems, *orders.problems),
        ordered_twice=orders.twice,
        dislodgements=season.dislodgements,
        standoffs=season.standoffs,
        removed=tuple(each.unit for each in season.dislodgements if not each.retreats),
        winner=winner,
    )


def _retreats(
    before: Position, reader: OrderReader, dislodged: Mapping[str, Unit], board: Board
) -> Result:
    orders = SortedOrders(reader.orders, dislodged, (Move, Disband, Remove))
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
            elif not isinstance(order, Waive):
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
        problems=(*reader.problems, *orders.problems),
        ordered_twice=orders.twice,
        removed=tuple(removed),
        winner=winner,
    )


def _winter(before: Position, reader: OrderReader, board: Board) -> Result:
    winter = Winter(before, reader.orders, board)
    return Result(
        before,
        Position(Phase(Season.SPRING, before.phase.year + 1), winter.units, before.owners),
        lambda: winter.orders,
        problems=tuple(reader.problems),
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
