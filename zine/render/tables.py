"""Chooses how wide a table is, and shares that width among its columns."""

from dataclasses import dataclass

from zine.core.blocks import Cell, Change, Span, Table, Tally
from zine.render.fonts import BOLD, CAPS, TypeCase
from zine.render.makeup.page import span_width

TYPE_SIZE, SMALLEST_TYPE = 9.5, 5.5
PADDING = 0.9  # ems between columns
TALLY_EMS = 0.72  # for each disc
LONGEST_UNBROKEN = 12.0  # ems; a longer word is broken
# A longer table runs the page's width, where it can go on overleaf.
MOST_ROWS_BESIDE_TEXT = 26


@dataclass(frozen=True, slots=True)
class Measures:
    span: Span
    type_size: float
    shares: tuple[float, ...]  # per cent


def cell_text(cell: Cell) -> str:
    if isinstance(cell, tuple):
        return "".join(run.text for run in cell)
    if isinstance(cell, Change):
        return f"+{abs(cell.amount):,}"
    return cell if isinstance(cell, str) else ""


def measure(table: Table, case: TypeCase) -> Measures:
    least, most = [], []
    for number, column in enumerate(table.columns):
        sizes = [_extent(row[number], case) for row in table.rows]
        heading = [0.8 * case.width(word.upper(), CAPS) for word in column.heading.split()]
        sizes.append(
            (min(max(heading, default=0), LONGEST_UNBROKEN), sum(heading) + len(heading) / 4)
        )
        least.append(max(size[0] for size in sizes) + PADDING)
        most.append(max(size[1] for size in sizes) + PADDING)

    span = table.span
    if span == 1 and sum(most) * TYPE_SIZE > span_width(1) * 1.5:
        span = 3
    if span < 3 and sum(least) * TYPE_SIZE > span_width(span) * 1.1:
        span = 3
    if span == 2 and len(table.rows) > MOST_ROWS_BESIDE_TEXT:
        span = 3
    size = max(SMALLEST_TYPE, min(TYPE_SIZE, span_width(span) / sum(least)))
    room = span_width(span) / size
    widths = most if sum(most) <= room else _squeezed(least, most, room)
    return Measures(span, round(size, 1), tuple(round(100 * w / sum(widths), 2) for w in widths))


def _squeezed(least: list[float], most: list[float], room: float) -> list[float]:
    """Takes from the widest columns first, so that short ones do not wrap."""
    low, high = 0.0, max(most)
    for _ in range(16):
        cap = (low + high) / 2
        widths = [max(a, min(b, cap)) for a, b in zip(least, most, strict=True)]
        low, high = (low, cap) if sum(widths) > room else (cap, high)
    return widths


def _extent(cell: Cell, case: TypeCase) -> tuple[float, float]:
    """The least and the most ems that a cell can use."""
    if isinstance(cell, Tally):
        discs = cell.solid + cell.open
        return min(discs, 10) * TALLY_EMS, min(discs, 18) * TALLY_EMS
    words = [case.width(word, BOLD) for word in cell_text(cell).split()]
    return min(max(words, default=0), LONGEST_UNBROKEN), sum(words) + len(words) / 4
