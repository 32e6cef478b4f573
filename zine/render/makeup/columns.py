"""Pours lines into columns, levels the columns, and spaces each one out to its foot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from zine.render.makeup.page import Line, Placed

# The most that justifying adds: points for each share of `stretch`, and between any two lines.
MOST_STRETCH, MOST_LEADING = 2.2, 0.55
ROUNDING = 0.01


@dataclass(frozen=True, slots=True)
class Poured:
    columns: list[list[Line]]
    end: int  # the first line that found no room


def depth(lines: Sequence[Line]) -> float:
    return sum(line.gap + line.slug.height for line in lines) - lines[0].gap if lines else 0


def pour(lines: Sequence[Line], start: int, rooms: Sequence[float], tallest: float) -> Poured:
    """Fills columns of these depths in turn. One as deep as `tallest` always takes a line."""
    columns = []
    for room in rooms:
        column, start = _fill(lines, start, room, must_take=room >= tallest - ROUNDING)
        columns.append(column)
    return Poured(columns, start)


def _fill(
    lines: Sequence[Line], start: int, room: float, must_take: bool
) -> tuple[list[Line], int]:
    first = start
    while first < len(lines) and lines[first].slug.divider:
        first += 1
    if first == len(lines):
        return [], first
    head = [Line(slug) for slug in lines[first].slug.repeat]
    if first and lines[first - 1].holds_next and not lines[first - 1].slug.repeat:
        head = []  # the table's own heading is directly above
    used = depth(head) - (0 if head else lines[first].gap)
    clean_cut = end = first
    limit, last = room + ROUNDING, len(lines)
    while end < last:
        line = lines[end]
        used += line.gap + line.slug.height
        if used > limit:
            break
        end += 1
        if end == last or not line.holds_next:
            clean_cut = end
    if clean_cut == first:
        if not must_take:
            return [], start
        clean_cut = max(end, first + 1)  # no column will ever hold it whole
    return [*head, *lines[first:clean_cut]], clean_cut


def level(lines: Sequence[Line], start: int, tops: Sequence[float], bottom: float) -> float:
    """The highest foot at which columns that start at `tops` still hold all the lines."""
    low, high = min(tops), bottom
    while high - low > 0.5:
        foot = (low + high) / 2
        poured = pour(lines, start, [foot - top for top in tops], tallest=inf)
        low, high = (low, foot) if poured.end == len(lines) else (foot, high)
    return high


def slack_absorbed(lines: Sequence[Line]) -> float:
    """How much a column can be lengthened before it looks loose."""
    return sum(line.slug.stretch * MOST_STRETCH + _leading(line) for line in lines[1:])


def _leading(line: Line) -> float:
    return 0 if line.slug.repeat else MOST_LEADING  # the rows of a table stay as they are


def justified(lines: Sequence[Line], x: float, top: float, foot: float) -> Iterator[Placed]:
    """A column that reaches its foot if it nearly does, and is set solid if it does not."""
    if not lines:
        return
    natural = depth(lines)
    slack = foot - top - natural
    scale = min(1, (foot - top) / natural) if slack < -ROUNDING else 1
    most = slack_absorbed(lines)
    share = slack / most if 0 < slack <= most else 0
    y = top
    for row, line in enumerate(lines):
        if row:
            y += line.gap * scale + share * (line.slug.stretch * MOST_STRETCH + _leading(line))
        yield Placed(line, x, y, scale)
        y += line.slug.height * scale
