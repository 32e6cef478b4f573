"""Finds the orders in a letter, whatever the position."""

from collections.abc import Sequence

from zine.movement.board.board import Board
from zine.movement.parser.clauses import Clause
from zine.movement.parser.headings import Heading
from zine.movement.parser.sentences import (
    BULLET,
    MAX_LINE_LENGTH,
    Part,
    Reading,
    is_whole,
    read_line,
)
from zine.movement.parser.tokens import tokenize
from zine.movement.parser.vocabulary import DOUBTS, Word
from zine.postal.lines import Line

_WRAPPED_LENGTH = 50  # no mail program breaks a shorter line
_NO_HEADING = Heading()
_CARRY_ON = (Word.DASH, Word.TO, Word.COAST, Word.VIA, Word.VIA_CONVOY, Word.OR)


# The index of the line on which a part starts, the numbers of all that it stands on, and itself.
Entry = tuple[int, tuple[int, ...], Part]


def scan(lines: Sequence[Line], board: Board, power: str, headings: list[int]) -> list[Entry]:
    """Chat gives no entry. The numbers of titles are added to `headings`."""
    entries: list[Entry] = []
    heading = standing = _NO_HEADING  # the second is not that of one line alone
    index, count = 0, len(lines)
    ahead = None  # the reading of the next line, if it was needed for this one
    while index < count:
        start, first = index, lines[index]
        index += 1
        if not (text := first.text):
            standing = heading
            continue
        reading, last, ahead = ahead or read_line(text, board, power, heading), first, None
        while reading.parts and index < count and (below := lines[index]).number == last.number + 1:
            if not below.text or (ahead := _next_order(reading, below.text, board, power)):
                break
            if not (joined := _joined(text, below.text, reading, board, power, heading)):
                break
            text, reading, last, index = f"{text} {below.text}", joined, below, index + 1
        is_heading = reading.is_title or (
            reading.heading != heading and not reading.heading.says_the_same(heading)
        )
        if is_heading or reading.parts:
            numbers = first.numbers if last is first else first.joined(last).numbers
            if is_heading:
                headings += numbers
            for part in reading.parts:
                entries.append((start, numbers, part))
        if index < count and lines[index].continues:
            heading, ahead = reading.heading_in_line, None
        elif reading.parts and first.continues:
            heading, ahead = standing, None
        else:
            heading = standing = reading.heading
    return entries


def _joined(
    text: str, following: str, first: Reading, board: Board, power: str, heading: Heading
) -> Reading | None:
    """Two lines as one, if the break fell inside an order."""
    if not following.strip() or len(text + following) >= MAX_LINE_LENGTH:
        return None
    if BULLET.match(text) and BULLET.match(following):
        return None
    second = read_line(following, board, power, first.heading)
    before, after = tokenize(text, board), tokenize(following, board)
    if not before or not after or second.heading != first.heading:
        return None
    if after[0].text in ("or", "unless") or (after[0].text in DOUBTS and not after[0].is_capital):
        return read_line(f"{text} {following}", board, power, heading)
    is_cut = not is_whole(first.parts[-1]) or before[-1].word is Word.KIND
    if second.opens_whole:
        # "A Ruh supports" above "F Den H" is a slip, and no support for Denmark.
        is_wrapped = is_cut and (len(text) >= _WRAPPED_LENGTH or before[-1].word is Word.KIND)
    elif not is_cut and before[-1].word is Word.COMMA:
        whole = read_line(f"{text} {following}", board, power, heading)  # a list runs on
        return whole if second.parts and all(map(is_whole, whole.parts)) else None
    else:
        are_bare = all(
            isinstance(each, Clause) and each.bare for each in first.parts + second.parts
        )
        is_carried_on = after[0].word in _CARRY_ON or (bool(second.parts) and not are_bare)
        is_wrapped = is_carried_on or (is_cut and not are_bare) or after[0].text in ("sea", "ocean")
    if not is_wrapped:
        return None
    whole = read_line(f"{text} {following}", board, power, heading)
    is_mended = sum(not is_whole(each) for each in whole.parts) < sum(
        not is_whole(each) for each in first.parts + second.parts
    ) or (not second.parts and whole.parts != first.parts and all(map(is_whole, whole.parts)))
    return whole if is_mended and whole.parts else None


def _next_order(first: Reading, following: str, board: Board, power: str) -> Reading | None:
    """The line under a whole order, if it opens with a unit and is whole too."""
    if following[:2] not in ("A ", "F ") or not first.ends_whole:
        return None
    second = read_line(following, board, power, first.heading)
    return second if second.opens_whole else None
