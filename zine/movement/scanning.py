"""Finds the orders in a letter, whatever the position."""

from collections.abc import Sequence
from dataclasses import dataclass

from zine.core.mail import Line
from zine.core.problems import Unreadable
from zine.movement.board import Board
from zine.movement.grammar import Clause, parse_line


@dataclass(frozen=True, slots=True)
class Entry:
    index: int
    clause: Clause | None = None
    fault: Unreadable | None = None


def scan(lines: Sequence[Line], board: Board, power: str) -> list[Entry]:
    entries = []
    for index, line in enumerate(lines):
        try:
            entries += [Entry(index, each) for each in parse_line(line.text, board).clauses]
        except Unreadable as fault:
            entries.append(Entry(index, fault=fault))
    return entries
