"""Turns a section's galleys into flows of lines, ready to be pasted up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zine.core.blocks import Story
from zine.core.paper import Section
from zine.render import headlines
from zine.render.compositor import Compositor, Piece, SetStory
from zine.render.galleys.galley import Galley
from zine.render.makeup.columns import depth
from zine.render.makeup.page import MEASURE, Line, column_width
from zine.render.makeup.pasteup import Flow, Plate, held_together

BETWEEN_BLOCKS = 5.0
TALLEST_PLATE = 480.0  # a taller table is not floated, but runs on from page to page
COLUMN = column_width(3)


def lines_of(galley: Galley, owner: int = 0, anchor: str = "", space: float = 0) -> list[Line]:
    lines = [Line(slug, owner) for slug in galley.slugs]
    return [replace(line, anchor=anchor, space=space) for line in lines[:1]] + lines[1:]


def anchored(lines: list[Line], anchor: str) -> list[Line]:
    first = next((n for n, line in enumerate(lines) if not line.slug.divider), None)
    return [replace(line, anchor=anchor) if n == first else line for n, line in enumerate(lines)]


def under_divider(divider: Galley, head: list[Line]) -> list[Line]:
    """A story's opening, with the rule that parts it from the one before."""
    spaced = [replace(line, space=BETWEEN_BLOCKS) for line in head[:1]]
    return lines_of(divider) + spaced + head[1:]


def minor_style(number: int) -> headlines.Style:
    """Neighbouring headlines differ, so that they do not read as one."""
    return (headlines.PLAIN, headlines.LIGHT)[number % 2]


@dataclass(frozen=True, slots=True)
class SetSection:
    title: str
    anchor: str
    heading: Galley
    parts: list[Piece | SetStory]


def set_section(section: Section, anchor: str, compositor: Compositor) -> SetSection:
    title = compositor.fit(section.title, headlines.HEADING, MEASURE)
    parts: list[Piece | SetStory] = []
    for number, block in enumerate(section.blocks):
        if isinstance(block, Story):
            style = headlines.MAJOR if block.decks or number == 0 else minor_style(number)
            head = compositor.head(block, style, COLUMN)
            parts.append(compositor.story(block, f"{anchor}-{number}", head, COLUMN))
        else:
            parts.append(compositor.block(block))
    heading = compositor.furniture("heading", title, section.subtitle)
    return SetSection(section.title, anchor, heading, parts)


class FlowBuilder:
    """Gathers lines into one three-column flow, until something wide breaks it."""

    def __init__(self, heading: list[Line], divider: Galley) -> None:
        self.flows = [Flow(heading=heading)]
        self._divider = divider

    def add_block(self, piece: Piece) -> None:
        lines = lines_of(piece.galley, space=BETWEEN_BLOCKS)
        if piece.span > 1 and (piece.is_figure or depth(lines) <= TALLEST_PLATE):
            self._text().plates.append(Plate(lines, piece.span, may_shrink=piece.is_figure))
        else:
            self._add(lines, piece.span)

    def add_story(self, head: list[Line], pieces: Sequence[Piece], owner: int) -> None:
        opening = under_divider(self._divider, head)
        runs_on = bool(pieces) and pieces[0].span == 1
        self._add(held_together(opening) if runs_on else opening, 1)
        for number, piece in enumerate(pieces):
            lines = lines_of(piece.galley, owner, space=BETWEEN_BLOCKS if number else 0)
            self._add(lines, piece.span)

    def _add(self, lines: list[Line], span: int) -> None:
        if span == 1:
            self._text().lines += lines
            return
        if self.flows[-1].lines or self.flows[-1].plates:
            self.flows.append(Flow())
        self.flows[-1].count, self.flows[-1].lines = 1, lines

    def _text(self) -> Flow:
        if self.flows[-1].count != 3:
            self.flows.append(Flow())
        return self.flows[-1]


def section_flows(section: SetSection, divider: Galley) -> list[Flow]:
    builder = FlowBuilder(anchored(lines_of(section.heading), section.anchor), divider)
    for part in section.parts:
        if isinstance(part, Piece):
            builder.add_block(part)
        else:
            add_set_story(builder, part)
    return builder.flows


def add_set_story(builder: FlowBuilder, story: SetStory) -> None:
    owner = story.story.number
    builder.add_story(lines_of(story.head, owner, story.anchor), story.pieces, owner)
