"""Cuts a letter into sentences, and mends the lines that mail has wrapped."""

import re
from collections.abc import Iterator, Mapping, Sequence

from zine.postal.sorting.model import Fate, Piece, Verdict
from zine.postal.sorting.phrases import GAME_NICKNAMES
from zine.postal.sorting.quoting import Marks

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_STRUCK = re.compile(r"~~[^~]+~~")
_FULL_STOP = re.compile(r"""(?<=[.!?])(["”’)*_]*)[ \t]+(?=["“*_]*[^\W_]|\([A-Z]\w* \w)""")
_LAST_WORD = re.compile(r"([^\W_]*)[)\"”’]*[.!?]+$")
_SHORTENED = frozenset(
    "st mr mrs ms dr prof no nos vs etc viz cf gen col capt lt rev ps pps nb sup supp ret std conv "
    "flt fl pts approx dipl ing mot".split()
)
# A sentence that opens so takes back, or goes on with, the one before it.
_DEPENDENT = re.compile(
    r"(?:or|otherwise|else|if not|unless|only (?:if|when)|maybe|perhaps)\b", re.I
)
_OPEN_END = re.compile(
    r"(?:[,;&–-]|\b(?:[AF]|a|an|the|and|or|to|in|into|of|on|for|from|my|with|against|at|if|that|I|is))$"
)
_DATELINE = re.compile(r"[A-Z][A-Z .]{3,25} \([^()]+\)\.")
_NEW_ITEM = re.compile(
    r"\s*(?:[-*•|#>]|\d\d?[.)] |[A-Z][A-Z .()]{2,40}:|P\.?S\b"
    # In the middle of a sentence these would have no capital.
    r"|(?:Buy|Sell|Vote|Stake|Give|Elect|Move|Build|Remove|Disband|Retreat|Waive|Spend|Borrow"
    r"|Repay|Speak|If|Unless)\b)"
)
_NICKNAMES = "|".join(name for names in GAME_NICKNAMES.values() for name in names)
_GAME_LABEL = re.compile(rf"(?i)\s*(?:{_NICKNAMES}) ?[:=]")
_AIDS_A_NATION = re.compile(r"\b(?:[SC]|(?i:supports?|convoys?)) [A-Z][a-z]{1,4}\.$")  # "S Ital."
_OPENS_WITH_UNIT = re.compile(r"\s*\d{0,2}[AF][ (][A-Z]\w\w\)?(?: ?[-–]| [SCH]\b)")
_SHORTEST_WRAP, _USUAL_WRAP, _LONGEST_PIECE = 50, 68, 5000


def pieces_of(lines: Sequence[str], marks: Marks, verdicts: Mapping[int, Verdict]) -> list[Piece]:
    pieces: list[Piece] = []
    paragraph, wrapped = 0, ""  # the last line, if the next may carry it on
    lines, marks = _as_seen(lines, marks, verdicts)
    for number, text in enumerate(map(str.rstrip, lines), 1):
        if not text:
            paragraph, wrapped = paragraph + 1, ""
            continue
        verdict = verdicts.get(number) if verdicts else None
        if marks and not verdict and (mark := marks.get(number - 1)):
            pieces.append(Piece(text, number, number, paragraph, fate=mark[0], note=mark[1]))
            wrapped = ""
            continue
        if wrapped and not verdict and _carries_on(wrapped, text, pieces[-1]):
            head = pieces.pop()
            first, *rest = _sentences(f"{head.text} {text.lstrip()}")
            pieces.append(Piece(first, head.line, number, paragraph, head.starts_line))
            pieces += (Piece(each, number, number, paragraph, False) for each in rest)
            wrapped = text
            continue
        if "." in (inside := text[:-1]) or "!" in inside or "?" in inside:
            for at, each in enumerate(_sentences(text)):
                pieces.append(Piece(each, number, number, paragraph, not at, verdict=verdict))
        else:
            pieces.append(Piece(text, number, number, paragraph, True, None, "", verdict))
        wrapped = text if len(text) >= _SHORTEST_WRAP and not verdict else ""
    return pieces


def _as_seen(
    lines: Sequence[str], marks: Marks, verdicts: Mapping[int, Verdict]
) -> tuple[Sequence[str], Marks]:
    """Without invisible marks and struck words. A line that is all struck is kept, and marked."""
    whole = "".join(lines)
    if whole.isascii() and "~~" not in whole:
        return lines, marks
    seen, marks = [], dict(marks)
    for index, typed in enumerate(lines):
        text = _INVISIBLE.sub("", typed)
        if "~~" in text and index + 1 not in verdicts:
            text = _STRUCK.sub("", text)
            if not text.strip():
                text, marks[index] = typed, (Fate.QUOTED, "struck out")
        seen.append(text)
    return seen, marks


def _carries_on(above: str, text: str, head: Piece) -> bool:
    if len(above) < _SHORTEST_WRAP or len(head.text) > _LONGEST_PIECE or _NEW_ITEM.match(text):
        return False
    if _GAME_LABEL.match(text):
        return False
    if above.rstrip('"”’)*_')[-1:] in ".!?:|" or above.lstrip()[0] == "#":
        return False
    word, is_prose = text.split()[0], sum(map(str.islower, above.split())) >= 5
    if _OPEN_END.search(above):
        return True
    if _OPENS_WITH_UNIT.match(text):  # the game knows whether that ends an order
        return False
    would_not_fit = len(above) + 1 + len(word) >= _USUAL_WRAP and len(above) <= 80
    return is_prose and (would_not_fit or (word.islower() and not above.islower()))


def _sentences(text: str) -> Iterator[str]:
    start = 0
    for stop in _FULL_STOP.finditer(text):
        before, after = text[max(start, stop.start() - 40) : stop.start()], text[stop.end() :][:40]
        if _ends_a_sentence(before, after) and text.count("(", start, stop.end()) <= text.count(
            ")", start, stop.end()
        ):
            yield text[start : stop.end(1)]
            start = stop.end()
        elif stop.start() - start > _LONGEST_PIECE:
            break
    yield text[start:]


def _ends_a_sentence(before: str, after: str) -> bool:
    found = _LAST_WORD.search(before)
    word = found[1] if found else ""
    if _DEPENDENT.match(after):
        return False
    if _DATELINE.fullmatch(before):
        return False
    if before[-1] != "." or not word:
        return True
    if _AIDS_A_NATION.search(before) and re.match(r"[AF][ .(]", after):
        return False
    if word.isdecimal() or word in ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"):
        return before.strip(" (*-") != f"{word}."  # which would number a list
    if word.casefold() == "no":
        return not after[0].isdecimal()
    if len(word) == 1:
        return word == "H"
    # "A. Par. S. Fre. A. Mar.-Bur." is all one order.
    is_shortened = (
        len(word) <= 3 and not word.islower() and re.match(r"[AFSCH]\.|[SCH] |[a-z]", after)
    )
    return word.casefold() not in _SHORTENED and not is_shortened


def split_after(pieces: list[Piece], index: int, cut: int) -> None:
    """Makes two pieces of one, such as a heading and what follows its colon."""
    head = pieces[index]
    if rest := head.text[cut:].lstrip("*_ \t"):
        tail = Piece(rest, head.line, head.last, head.paragraph, False, verdict=head.verdict)
        pieces.insert(index + 1, tail)
        head.text, head.last = head.text[:cut], head.line
