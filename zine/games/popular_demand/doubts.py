"""What was not read as an answer, but could be one that is missing."""

import re
from collections.abc import Collection, Iterator, Sequence

from zine.games.popular_demand.wording import (
    JOKER,
    KIND,
    NO_JOKER,
    PASSES,
    categories_counted,
    categories_mentioned,
    categories_spoken_of,
    is_short,
)
from zine.postal.entry_words import CHOOSING, is_past, name_of, unquoted
from zine.postal.lines import Line
from zine.postal.orders import Unread
from zine.postal.sorting.phrases import PLEASANTRY

WHICH_JOKER = "it is not clear which category has the Joker"
_IN_TALK = "it may hold answers, but they are not set out as a list"
_BREAK = re.compile(r"[,;:](?!\d)|[.!?] | and | then | / ")
_PLAYS_JOKER = re.compile(r"(?i)\b(?:joker(?::| (?:is |goes )?on\b)|my joker)[^?]*$")
_JOINS = re.compile(r"(?i)\b(?:joker|have a go|both games)\b")
_JOKER_WORD = re.compile(r"(?i)\b(?:joker|double)")
_FEWEST = 3  # answers, that a sentence could hold by design


def doubts_with_no_answers(
    own: Sequence[Sequence[Line]], categories: Sequence[str], is_member: bool
) -> list[Unread]:
    if hinted := [*filter(None, (_hinted(paragraph, categories) for paragraph in own))]:
        return [Unread(line.number, _IN_TALK) for line in hinted]
    lines = [line for paragraph in own for line in paragraph]
    first = next((line for line in lines if line.aim == "heading"), None)
    if first and is_short(first.text) and not PASSES.search(first.text):
        return [Unread(first.number, "it is not clear which category it answers")]
    lists = (line for line in lines if is_member and _may_be_a_list(line.text, len(categories)))
    return [Unread(line.number, _IN_TALK, is_vague=True) for line in lists]


def doubts_beside_answers(
    free: Sequence[Line], categories: Sequence[str], missing: Collection[int], has_joker: bool
) -> Iterator[Unread]:
    for line in free:
        is_of_a_gap = not categories_spoken_of(line.text, categories).isdisjoint(missing)
        if is_of_a_gap and not PASSES.search(line.text):
            yield Unread(line.number, "it may hold an answer that is missing")
        elif not has_joker and _JOKER_WORD.search(NO_JOKER.sub("", line.text)):
            yield Unread(line.number, WHICH_JOKER)


def doubts_in_quotation(passage: Sequence[Line], categories: Sequence[str]) -> list[Unread]:
    """Answers may be typed on the quoted lines themselves, after each category."""
    filled = [e for e in passage if e.aim == "quoted" and _is_filled(unquoted(e.text), categories)]
    if not filled[1:]:
        return []
    why, span = "it is marked as quoted, but may be an answer", filled[-1].number - filled[0].number
    return [Unread(filled[0].number, why, is_vague=True, needs_leave=span + 1)]


def _is_filled(text: str, categories: Sequence[str]) -> bool:
    ends = (text.casefold().partition(each.casefold())[2] for each in categories)
    return any(re.match(r"[^\w>]*[^\W_]", each) for each in ends)


def _hinted(paragraph: Sequence[Line], categories: Sequence[str]) -> Line | None:
    """Where it speaks of most categories, or lists about as many things with a sign of play."""
    count, fewest = len(categories), max(2, min(_FEWEST, len(categories)))
    is_all_past = all(is_past(line.text) for line in paragraph)
    named = [categories_mentioned(line.text, categories) for line in paragraph]
    counted = [categories_counted(line.text, count) for line in paragraph]
    for found, enough in ((named, fewest + is_all_past), (counted, max(_FEWEST, count - 1))):
        if len(set().union(*found)) >= enough:
            return paragraph[found.index(max(found, key=len))]
    signed = [index for index, line in enumerate(paragraph) if _is_a_sign(line.text)]
    parts = [[part for part in _BREAK.split(e.text) if part.strip()] for e in paragraph]
    longest = parts.index(max(parts, key=len))
    if signed:
        for texts in (parts[longest], [part for its in parts[signed[0] :] for part in its]):
            if len(texts) >= max(fewest, count) and sum(map(is_short, texts)) >= count - 1:
                return paragraph[longest]
    return next((e for e in paragraph if _PLAYS_JOKER.search(e.text) and not is_past(e.text)), None)


def _is_a_sign(text: str) -> bool:
    is_choice = CHOOSING.search(text) and "going with" not in text
    return bool(
        is_choice or _JOINS.search(text) or name_of(KIND).search(text) or JOKER.search(text)
    )


def _may_be_a_list(text: str, count: int) -> bool:
    """Whatever its words, it has as many parts as there are categories."""
    is_long_enough = count >= _FEWEST and len(re.split(r"[,;/] ", text)) >= count
    is_thanks = PLEASANTRY.search(text) or text.casefold().startswith("thank")
    return is_long_enough and not is_past(text) and not is_thanks
