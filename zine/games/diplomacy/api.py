"""Diplomacy for other programs: one phase, from the players' text to the next position."""

from collections.abc import Mapping
from functools import lru_cache

from zine.core.assets import Assets
from zine.core.problems import Source, suggest, unused
from zine.games.diplomacy.adjudicator import RULES, play_phase
from zine.games.diplomacy.calendars import Sitting, stage_of
from zine.games.diplomacy.position import Position
from zine.games.diplomacy.result import Result
from zine.movement.board import Board, load_board
from zine.movement.gazetteer import load_gazetteer
from zine.movement.reader import OrderReader
from zine.movement.sheets import Sheet, no_orders_in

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
    stage = stage_of(position.phase)
    reader = OrderReader(board, position.units_to_order, stage)
    for name, text in orders.items():
        if not (power := name if name in board.homes else board.power_named(name)):
            message = f'there is no power called "{name}"'
            reader.problems.append(unused(Source(name), message, suggest(name, board.powers)))
        elif not reader.read_plain(power, text, name):
            sitting = Sitting(position, (stage,), RULES[rules], load_gazetteer(board, Assets()))
            sheet = Sheet(power, sitting.programme)
            if not sheet.add(text, name):
                reader.problems += no_orders_in(text, name)
            reader.orders += sitting.orders([sheet])
            reader.problems += sheet.problems
    return play_phase(position, reader.orders, RULES[rules], board, reader.problems)
