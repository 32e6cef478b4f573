"""The pages so far, and the ways in which more is pasted onto them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf

from zine.render.makeup.columns import depth, justified, level, pour, slack_absorbed
from zine.render.makeup.page import (
    GUTTER,
    MEASURE,
    ColumnRule,
    Line,
    Page,
    column_width,
    span_width,
)

SPACE = 8.0  # between things that stand one above the other
LEAST_COLUMN = 44.0  # fewer than four lines under a figure look stranded
LEAST_OPENING = 44.0  # of text under a heading
LEAST_SCALE = 0.72  # a figure may shrink this far to stay on its page


@dataclass(frozen=True, slots=True)
class Plate:
    """A figure or short table, two or three columns wide, which goes wherever it first fits."""

    lines: Sequence[Line]
    span: int
    may_shrink: bool = False
    after: int = 0  # it waits for the page that has this line of its flow

    @property
    def height(self) -> float:
        return depth(self.lines)


@dataclass(slots=True)
class Flow:
    """Text in columns, with the plates that belong to it, under a heading across the page."""

    count: int = 3
    heading: list[Line] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    plates: list[Plate] = field(default_factory=list)


class PasteUp:
    def __init__(self, first: Page, inside_top: float, fillers: Sequence[Sequence[Line]]) -> None:
        self.pages = [first]
        self._inside_top = inside_top
        self._tallest = (first.bottom - inside_top) * 0.8  # a whole column, less a heading
        self._fillers = list(fillers)
        self._held: list[Plate] = []  # wide plates that wait for the top of the next page

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def across(self, lines: Sequence[Line], width: float = MEASURE, scale: float = 1) -> None:
        """Sets lines in the middle of the page, under all that is there."""
        page = self.page
        foot = page.used + depth(lines) * scale
        page.placed += justified(lines, (MEASURE - width * scale) / 2, page.used, foot)
        page.used = foot + SPACE

    def column(self, lines: Sequence[Line], x: float, top: float, foot: float, fill: bool) -> None:
        column = list(lines)
        while fill and (hole := foot - top - depth(column)) > slack_absorbed(column) * 0.7:
            fitting = [filler for filler in self._fillers if filler[0].gap + depth(filler) <= hole]
            if not fitting:
                break
            column += (filler := max(fitting, key=depth))
            self._fillers.remove(filler)
        self.page.placed += justified(column, x, top, foot)

    def flow(self, flow: Flow) -> None:
        plates, start = list(flow.plates), 0
        if flow.heading:
            self._open(flow)
        while start < len(flow.lines):
            while plates and (start or self.page.is_fresh):
                runs_across = plates[0].span == 3 or flow.count != 3
                if not (runs_across and plates[0].after <= start and self._try_plate(plates[0])):
                    break
                plates.pop(0)
            start = self._columns(flow, start, plates)
            if start < len(flow.lines):
                self._turn_page()
        for plate in plates:
            if self._held or not self._try_plate(plate):
                self._held.append(plate)

    def finish(self) -> list[Page]:
        while self._held:
            if self._try_plate(self._held[0], least_scale=0.6):
                self._held.pop(0)
            else:
                self._turn_page()
        return self.pages

    def _open(self, flow: Flow) -> None:
        """Sets a heading, on the next page unless a fair start of its text fits under it."""
        first = pour(flow.lines, 0, [self._tallest], self._tallest).columns[0]
        unbroken = next((n for n, line in enumerate(first) if not line.holds_next), len(first))
        opening = max(depth(first[: unbroken + 1]), min(LEAST_OPENING, depth(first) / flow.count))
        if not flow.lines and flow.plates:
            opening = flow.plates[0].height * (LEAST_SCALE if flow.plates[0].may_shrink else 1)
        needed = depth(flow.heading) + SPACE + opening
        while not self.page.is_fresh and (self.page.room < needed or len(self._held) > 1):
            self._turn_page()
        fresh = self.page.is_fresh
        self.across([line for line in flow.heading if not (fresh and line.slug.divider)])
        self.page.used -= 2

    def _turn_page(self) -> None:
        self._close_page()
        self.pages.append(Page(self._inside_top, self.page.bottom, self._inside_top))
        while self._held and self._try_plate(self._held[0]):
            self._held.pop(0)

    def _close_page(self) -> None:
        """Ends a page that falls short with a row of fillers."""
        page = self.page
        row = [filler for filler in self._fillers if depth(filler) <= page.room][:3]
        width = span_width(len(row))
        for number, filler in enumerate(row):
            self._fillers.remove(filler)
            x = (MEASURE - width) / 2 + number * (column_width(3) + GUTTER)
            top = page.used + (page.room - depth(filler)) / 2
            page.placed += justified(filler, x, top, top + depth(filler))

    def _try_plate(self, plate: Plate, least_scale: float = LEAST_SCALE) -> bool:
        page = self.page
        scale = min(1, page.room / plate.height)
        if scale < (least_scale if plate.may_shrink else 1) and not page.is_fresh:
            return False
        self.across(plate.lines, span_width(plate.span), scale)
        return True

    def _columns(self, flow: Flow, start: int, plates: list[Plate]) -> int:
        """Fills the rest of the page, or as much of it as the text needs."""
        page, lines = self.page, flow.lines
        top = page.used
        beside = self._plates_beside(lines, start, plates) if flow.count == 3 else []
        plates_foot = top + sum(plate.height + SPACE for plate in beside)
        tops = [top, plates_foot, plates_foot] if beside else [top] * flow.count
        if beside and page.bottom - plates_foot < LEAST_COLUMN:
            tops = [top]
        foot = page.bottom
        poured = pour(lines, start, [foot - at for at in tops], self._tallest)
        if poured.end == start:
            return start
        if poured.end == len(lines):
            foot = max(level(lines, start, tops, foot), plates_foot - SPACE)
            levelled = pour(lines, start, [foot - at for at in tops], inf)
            poured = levelled if levelled.end == len(lines) else poured
            if page.bottom - foot < 16:
                foot = page.bottom

        step = column_width(flow.count) + GUTTER
        y = top
        for plate in beside:
            plates.remove(plate)
            page.placed += justified(plate.lines, step, y, y + plate.height)
            y += plate.height + SPACE
        if beside:
            page.rules.append(ColumnRule(step - GUTTER / 2, top, foot))
        for number, (column, at) in enumerate(zip(poured.columns, tops, strict=True)):
            self.column(column, number * step, at, foot, fill=flow.count == 3)
            if number and not (beside and number == 1) and column:
                page.rules.append(ColumnRule(number * step - GUTTER / 2, at, foot))
        page.used = foot + SPACE
        return poured.end

    def _plates_beside(self, lines: Sequence[Line], start: int, plates: list[Plate]) -> list[Plate]:
        """The two-column plates that fit here, and that have text enough to stand beside."""
        room = self.page.room
        text = depth(pour(lines, start, [room], self._tallest).columns[0])
        reached = pour(lines, start, [room, room / 2], self._tallest).end
        chosen: list[Plate] = []
        used = 0.0
        for plate in plates:
            flanked = text >= used + plate.height * 0.45
            if (
                plate.span == 2
                and used + plate.height <= room
                and flanked
                and plate.after <= reached
            ):
                chosen.append(plate)
                used += plate.height + SPACE
        return chosen


def held_together(lines: Sequence[Line]) -> list[Line]:
    return [replace(line, keep=True) for line in lines]
