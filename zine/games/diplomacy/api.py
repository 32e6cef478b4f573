"""Diplomacy for other programs: one phase, from the players' text to the next position."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from zine.core.problems import Problem, Source, suggest, unused
from zine.games.diplomacy.adjudicator import play_phase
from zine.games.diplomacy.calendars import Sitting, stage_of
from zine.games.diplomacy.numbering import numbered
from zine.games.diplomacy.position import Position
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.rulebook import Rulebook
from zine.games.diplomacy.switches import Switches
from zine.movement.board import Board, load_board
from zine.movement.reader import OrderReader
from zine.movement.sheets import Sheet, no_orders_in


def adjudicate(
    position: Position,
    orders: Mapping[str, str],
    rules: str = "standard",
    board: Board | str = "standard",
    house_rules: Mapping[str, object] | None = None,
) -> Result:
    """Plays one phase. `orders` holds each power's text."""
    book = _rulebook(rules, board, house_rules) if house_rules else _preset(rules, board)
    board = book.board
    for unit in (*position.units.values(), *position.retreats):
        if unit.label not in board.reach or unit.power not in board.homes:
            raise ValueError(f"the {board.name} board cannot have {unit} of {unit.power}")
    if book.numbers_units:
        position = numbered(position, board)
    if book.retreats_with_moves and position.phase.is_movement:
        return _with_retreats(position, orders, book)
    stage = stage_of(position.phase)
    reader = OrderReader(board, position.units_to_order, stage, retreats=position.retreats)
    for power, name, text in _letters(orders, board, reader.problems):
        if book.numbers_units or not reader.read_plain(power, text, name):
            sitting = Sitting(position, (stage,), book)
            sheet = _sheet(power, name, text, sitting, reader.problems)
            reader.orders += sitting.orders([sheet])
            reader.problems += sheet.problems
    return play_phase(position, reader.orders, book, reader.problems)


def _rulebook(rules: str, board: Board | str, changes: Mapping[str, object]) -> Rulebook:
    switches = Switches(rules, changes)
    if switches.faults:
        raise ValueError("; ".join(f"{each.message}: {each.hint}" for each in switches.faults))
    board = load_board(board) if isinstance(board, str) else board
    return Rulebook(switches, board, board.assets)


@lru_cache(maxsize=16)
def _preset(rules: str, board: Board | str) -> Rulebook:
    return _rulebook(rules, board, {})


def _letters(
    orders: Mapping[str, str], board: Board, problems: list[Problem]
) -> Iterator[tuple[str, str, str]]:
    for name, text in orders.items():
        if power := name if name in board.homes else board.power_named(name):
            yield power, name, text
        else:
            message = f'there is no power called "{name}"'
            problems.append(unused(Source(name), message, suggest(name, board.powers)))


def _sheet(power: str, name: str, text: str, sitting: Sitting, problems: list[Problem]) -> Sheet:
    sheet = Sheet(power, sitting.programme)
    if not sheet.add(text, name):
        problems += no_orders_in(text, name)
    return sheet


def _with_retreats(position: Position, orders: Mapping[str, str], book: Rulebook) -> Result:
    sitting, problems = Sitting(position, ("moves", "retreats"), book), list[Problem]()
    sheets = [_sheet(*each, sitting, problems) for each in _letters(orders, book.board, problems)]
    sitting.play(sheets)
    moves, *retreats = sitting.results
    problems += [problem for sheet in sheets for problem in sheet.problems]
    moves = replace(moves, problems=(*problems, *moves.problems))
    if not retreats:
        return moves
    last = retreats[0]
    removed = (*moves.removed, *last.removed)
    return replace(moves, position=last.position, removed=removed, winner=last.winner, sequel=last)
