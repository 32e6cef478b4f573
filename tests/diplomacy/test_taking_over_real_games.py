"""Real turns, printed as our own paper prints them, are read back as the position after them."""

import re
from pathlib import Path

import pytest

from tests.cases import cases
from zine.commands.console import report_lines
from zine.core.blocks import OrderList, Table
from zine.games.diplomacy import Position, adjudicate
from zine.games.diplomacy.report import Billing, turn_report
from zine.issue.starting.taken_over import read_report
from zine.load.folders import Zine
from zine.movement.board.board import load_board
from zine.movement.board.gazetteer import load_gazetteer


def cell_text(cell):
    if isinstance(cell, tuple):
        return "".join(getattr(run, "text", "") for run in cell)
    return cell if isinstance(cell, str) else ""


def as_pasted(report):
    """Underlining and striking out are lost."""
    yield report.title
    for block in report.blocks:
        if isinstance(block, OrderList):
            yield from (block.title.upper(), block.by)
            yield from (f"{line.text} {line.note}" for line in block.lines)
        elif isinstance(block, Table):
            yield from tables(block)


def tables(block):
    yield block.title
    yield "\t".join(column.heading for column in block.columns)
    yield from ("\t".join(map(cell_text, row)) for row in block.rows)


def on_the_terminal(report):
    return report_lines("main", report)


def readings(style, step):
    """For each turn: its id, the questions, the position as read and as it is, and the text."""
    board = load_board()
    gazetteer = load_gazetteer(board, board.assets)
    turns = cases("games")
    for number in range(0, len(turns), step):
        if not re.match("Spring|Fall", turns[number]["position"]["phase"]):
            continue
        results, position = [], Position.from_dict(turns[number]["position"])
        for case in turns[number : number + 1 + number % 3]:  # by each calendar in turn
            if case["position"]["phase"] != str(position.phase):
                break
            if results and position.phase.is_movement:
                break
            orders = {power: "\n".join(its) for power, its in case["orders"].items()}
            results.append(adjudicate(position, orders))
            position = results[-1].position
        if results[-1].winner:
            continue
        billing = Billing("Otter", "", dict.fromkeys(board.powers, "Jo Bloggs"), frozenset(), "")
        text = "\n".join(style(turn_report(results, gazetteer, billing, (), {})))
        read = read_report(Zine(Path(__file__).parent, {}), text, "")
        yield (
            turns[number]["id"],
            read.questions,
            (read.position.to_dict(), position.to_dict()),
            text,
        )


@pytest.mark.slow
@pytest.mark.parametrize("style", [as_pasted, on_the_terminal])
def test_a_real_turn_is_read_rightly_or_asked_about(style):
    found = [*readings(style, 17)]
    assert [name for name, asked, (read, true), _ in found if not asked and read != true] == []
    assert sum(not asked for _, asked, _, _ in found) > 0.8 * len(found)
