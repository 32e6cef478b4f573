"""Where a part of a letter that is for print starts, and where it surely ends."""

import re
from functools import cached_property
from typing import NamedTuple

from zine.postal.sorting import phrases
from zine.postal.sorting.claims import reads_as_orders
from zine.postal.sorting.courtesies import is_sign_off
from zine.postal.sorting.covering_words import CoveringWords
from zine.postal.sorting.endings import FRONT_MATTER
from zine.postal.sorting.headings import LONGEST_HEADING, heading_key
from zine.postal.sorting.layout import Layout
from zine.postal.sorting.lead_ins import Dateline, Opening, dateline_in, opening_in
from zine.postal.sorting.model import Piece, Sorted, Surroundings


class Start(NamedTuple):
    opening: Opening
    label_end: int  # just after its colon, or 0 if it has none
    is_datelined: bool


class Sections:
    """`within` is the opening of the section that a piece is in, and `has_begun` says whether a
    text is being taken down."""

    def __init__(self, letter: Sorted, around: Surroundings, cover: CoveringWords) -> None:
        self._letter, self._pieces, self._around = letter, letter.pieces, around
        self._layout, self._cover = Layout(letter), cover

    def start_at(self, index: int, within: Opening | None, has_begun: bool) -> Start | None:
        """A heading, with or without its text on the same line, or a sentence that leads in."""
        piece = self._pieces[index]
        label, colon, rest = piece.text.partition(":")
        if within and FRONT_MATTER.match(piece.text) and rest.strip():
            return None
        opening = opening_in(label if colon and len(label) < 200 else piece.text, self._around)
        if not (opening.matter or opening.condition or opening.is_otherwise or opening.kind):
            return None
        following = dateline_in(rest or self._layout.next_text(index), self._around)
        if opening.matter:
            leads = bool(colon and (not rest.strip(" *_") or opening.is_heading or following))
            leads |= opening.is_heading and piece.starts_line
            leads |= bool(following) and (not has_begun or self._layout.starts_paragraph(index))
            if not leads:
                return None
            if has_begun and (not opening.is_heading or label.endswith((" is", " are"))):
                leads &= self._layout.starts_paragraph(index) and self._is_covering(label, opening)
            elif opening.matter != "release" and not opening.is_heading:
                leads &= bool(
                    phrases.OFFERS.search(label)
                    or phrases.FOR_PRINT.search(label)
                    or len(label) < 40
                )
        else:
            is_branch = opening.is_otherwise and has_begun and (colon or len(piece.text) < 15)
            has_colon = bool(colon) or not has_begun
            leads = bool(
                is_branch or (following and has_colon and not dateline_in(piece.text, self._around))
            )
        # "Speech on Justice" has the look of a heading, and is an order in Der Führer.
        may_be_order = not opening.is_heading or (not colon and phrases.SPEECH.search(piece.text))
        if not leads or (may_be_order and self._layout.reads_as_orders(index, alone=True)):
            return None
        is_datelined = bool(following and (following.is_plain or not opening.is_heading))
        return Start(opening, len(label) + 1 if colon else 0, is_datelined)

    def _is_covering(self, label: str, opening: Opening) -> bool:
        """Within a release, "The Tsar told the press:" is no heading."""
        is_offered = phrases.OFFERS.search(label) or phrases.FOR_PRINT.search(label)
        return bool(opening.kind or opening.condition or is_offered or len(label.split()) < 3)

    def is_release(self, index: int, dateline: Dateline, within: Opening | None) -> bool:
        if within and within.matter != "release" and not dateline.is_plain:
            return False
        is_announced = within or self._cover.said.matter or self._cover.subject.matter == "release"
        is_wanted = is_announced or dateline.is_plain or self._letter.copy
        return (
            bool(is_wanted)
            and not self._cover.is_private
            and not self.is_orders_label(index, dateline, within)
        )

    def is_orders_label(self, index: int, dateline: Dateline, within: Opening | None) -> bool:
        """Such as "FRANCE: A Par-Bur", "Venice: hold" and "LONDON - NORTH SEA"."""
        piece = self._pieces[index]
        rest = piece.text[dateline.end :]
        if not rest:
            return self._layout.reads_as_orders(index + 1, strictly=bool(within))
        is_announced = bool(within or self._cover.said.matter or self._cover.subject.matter)
        is_prose = len(rest.split()) > 4 or (rest.rstrip()[-1] in ".!?" and " " in rest)
        if not is_announced and not is_prose:
            return True
        after = Piece(rest, piece.line, piece.last, piece.paragraph)
        is_order = reads_as_orders([after], self._letter, strictly=is_announced)
        return is_order or (reads_as_orders([piece], self._letter, strictly=True) and not is_prose)

    def may_be_the_text(self, index: int, has_begun: bool) -> bool:
        is_release = self._cover.said.matter == "release"
        text = " ".join(each.text for each in self._layout.paragraph(index))
        is_more_cover = phrases.EDITORS_BUSINESS.search(text) and len(text) < 200
        return not (
            is_more_cover
            or self.ends_at(index, has_begun)
            or (is_release and self._has_dateline(index))
        )

    def is_the_body(self, index: int, has_begun: bool) -> bool:
        """Whether the subject's word for the letter applies from here."""
        if self._letter.copy or self._cover.is_private or self._has_dateline(index):
            return False
        is_whole_subject = self._cover.subject.is_heading or not phrases.ORDERS_HEADING.search(
            self._letter.subject
        )
        is_plain = self._cover.subject.is_heading or self._cover.subject.matter == "letter"
        is_plain |= opening_in(
            re.split(r":| [-–—] ", self._letter.subject)[0], self._around
        ).is_heading
        if (
            not is_whole_subject
            or not is_plain
            or self._letter.is_reply
            or self.ends_at(index, has_begun)
        ):
            return False
        first = " ".join(each.text for each in self._layout.paragraph(index))
        if phrases.ENCLOSES.search(first) and len(first) < 200:
            return False
        is_cover = phrases.EDITORS_BUSINESS.search(first) or phrases.WISHES_PRINT.search(first)
        return not is_cover and self._last_heading < self._pieces[index].line

    def _has_dateline(self, index: int) -> bool:
        return self._last_dateline >= self._pieces[index].line

    @cached_property
    def _last_dateline(self) -> int:
        free = (each for each in self._pieces if each.fate is None and each.starts_line)
        found = ((each.line, dateline_in(each.text, self._around)) for each in free)
        return max((line for line, it in found if it and it.words[:3].isupper()), default=0)

    @cached_property
    def _last_heading(self) -> int:
        free = (each for each in self._pieces if each.fate is None)
        return max((e.line for e in free if opening_in(e.text, self._around).is_heading), default=0)

    def ends_at(self, index: int, has_begun: bool) -> bool:
        piece, names = self._pieces[index], self._letter.letter.names
        if is_sign_off(self._pieces, index, names) and (
            piece.starts_line or self._layout.ends_paragraph(index)
        ):
            return True
        if not piece.starts_line and has_begun:
            return False
        if phrases.is_postscript(piece.text) or phrases.PRIVATE.match(piece.text.lstrip("([ ")):
            self._cover.is_private = phrases.find_private(piece.text)
            return True
        label = piece.text.partition(":")[0]
        is_label = len(label) <= LONGEST_HEADING and phrases.ORDERS_HEADING.search(label)
        seats = {heading_key(each.seat) for each in self._letter.letter.claimants}
        if is_label and heading_key(label) in ("", *seats):
            return True
        if not has_begun or self._layout.starts_paragraph(index):
            return self._layout.reads_as_orders(index, strictly=not has_begun)
        return False
