"""A line graph, as SVG. Each line has its own dashes and label, so none needs colour."""

import math
from collections.abc import Callable, Sequence
from itertools import count, cycle

from zine.core.blocks import Span
from zine.core.charts import LineChart, Series
from zine.render.fonts import BOLD, TEXT, TypeCase
from zine.render.makeup.page import span_width
from zine.render.svg import XY, Canvas, Pen, dots, polyline

HEIGHTS = {1: 135, 2: 165, 3: 190}
TYPE, INK = 7.5, "#2a231d"
MOST_LEVELS, LONGEST_NAME = 6, 18
_COLOURS = ("#a83a32", "#28407c", "#3e86b0", "#45403a", "#3d7f47", "#7a5494", "#b5831a", "#b0577c")
_DASHES = ((), (5, 2), (1.2, 1.8), (), (7, 2, 1.2, 2), (3, 1.5), (9, 2.5), (4, 2, 1, 2, 1, 2))


def draw_chart(chart: LineChart, fonts: TypeCase, span: Span, mono: bool = False) -> str:
    size = XY(span_width(span), HEIGHTS[span])
    canvas = Canvas(0, size, printed_width=size.real, identity=repr(chart))
    ink = "#000000" if mono else INK
    lines = [each for each in chart.series if any(value is not None for value in each.values)]
    levels = _levels(chart)

    def width(words: str, bold: bool = False) -> float:
        return fonts.width(words, BOLD if bold else TEXT) * TYPE

    left = max(width(f"{level:,}") for level in levels) + 5
    right = size.real - max((width(_label(each), True) for each in lines), default=0) - 12
    top, foot, last = 6.0, size.imag - 14, max(1, len(chart.steps) - 1)

    def point(step: int, value: float) -> XY:
        share = (value - levels[0]) / (levels[-1] - levels[0])
        return XY(left + (right - left) * step / last, foot + (top - foot) * share)

    rules = "".join(polyline([point(0, level), point(last, level)]) for level in levels[1:])
    canvas.line(rules, Pen(ink, 0.3, (0.6, 1.6)))
    canvas.line(polyline([XY(left, top), XY(left, foot), XY(right, foot)]), Pen(ink, 0.7))
    for level in levels:
        at = point(0, level) + XY(-3 - width(f"{level:,}"), 2.4)
        canvas.text(f"{level:,}", at, TYPE, ink, TEXT)
    if chart.goal is not None and chart.goal <= levels[-1]:
        canvas.line(polyline([point(0, chart.goal), point(last, chart.goal)]), Pen(ink, 0.8))
    every = math.ceil((max(map(width, chart.steps), default=0) + 6) * last / (right - left))
    for step in range(0, len(chart.steps), every):
        at, half = point(step, levels[0]), width(chart.steps[step]) / 2
        canvas.line(polyline([at, at + 2.5j]), Pen(ink, 0.6))
        canvas.text(chart.steps[step], XY(max(0, at.real - half), foot + 10.5), TYPE, ink, TEXT)
    _draw_lines(canvas, lines, point, XY(right, foot), ink if mono else "")
    return canvas.markup()


def _label(series: Series) -> str:
    return series.name[:LONGEST_NAME]


def _draw_lines(
    canvas: Canvas, lines: Sequence[Series], point: Callable[[int, float], XY], corner: XY, ink: str
) -> None:
    tracks = [
        [point(step, value) for step, value in enumerate(each.values) if value is not None]
        for each in lines
    ]
    heights = _spread([track[-1].imag for track in tracks], corner.imag)
    styles = zip(lines, tracks, heights, cycle(_COLOURS), cycle(_DASHES), strict=False)
    for series, track, height, colour, dashes in styles:
        colour = ink or series.colour or colour
        canvas.line(polyline(track), Pen(colour, 1.25, dashes))
        canvas.line(dots(track[-1:]), Pen(colour, 3.4, round_ends=True))
        at = XY(corner.real + 10, height)
        canvas.line(polyline([XY(corner.real + 2, track[-1].imag), at - 1.5]), Pen(colour, 0.35))
        canvas.text(_label(series), at + 2.4j, TYPE, colour, BOLD)


def _levels(chart: LineChart) -> range:
    """Round numbers for the rules, from the foot to the head."""
    values = [value for each in chart.series for value in each.values if value is not None] or [0]
    low, high = min(0, *values) if chart.from_zero else min(values), max(values)
    steps = (base * 10**power for power in count() for base in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= MOST_LEVELS)
    first = math.floor(low / step) * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def _spread(heights: Sequence[float], foot: float) -> list[float]:
    """As near the wished heights as names can stand without touching."""
    order = sorted(range(len(heights)), key=lambda n: heights[n])
    placed, floor = list(heights), 4.0
    for n in order:
        placed[n] = max(placed[n], floor)
        floor = placed[n] + TYPE + 0.5
    for n in reversed(order):
        placed[n] = min(placed[n], foot)
        foot = placed[n] - TYPE - 0.5
    return placed
