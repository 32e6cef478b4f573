"""A player who gives up a seat. It is too grave to take on trust, so the editor confirms it."""

import re

from zine.postal.sorting.headings import games_named
from zine.postal.sorting.model import Fate, Sorted, Surroundings

RESIGNS = "resigns"
_I = r"\b(?:I|we)(?:['’](?:m|ll|ve|d|re))?"
_PADDING = (
    r"(?:,? (?:am|are|have|must|shall|will|would|to|hereby|now|also|really|just|wish|want|like|"
    r"need|going|having|decided|forced|obliged|had|better|think|I|afraid|sorry|therefore|\w+ly)){0,7}"
)
_THE_GAME = r"(?:the|this|my|our|all(?: my)?|both) (?:\w+ )?(?:games?|seats?|positions?|zine)\b"
_LEAVES = (
    r"(?:resign(?:ing)?\b(?! (?:my|our)sel)"
    r"|(?:drop|bow|pull)(?:p?ing)? out\b(?! of (?!the|this|all))"
    rf"|(?:withdraw(?:ing)? from|retir(?:e|ing) from|leav(?:e|ing)|giv(?:e|ing) up) {_THE_GAME}"
    r"|quit(?:ting)?(?=\W*$| (?:as|the|this)\b)|st(?:and|ep)(?:p?ing)? down\b)"
)
_SAYS_SO = re.compile(
    rf"{_I}{_PADDING},? {_LEAVES}|\b(?:and|but|so) (?:must |have to |hereby )?resign\b(?! mysel)"
    r"|\bI(?: have|['’]ve) resigned\b(?! mysel)|\b(?:my|our) resignation\b"
    r"|^\W*resign(?:ation|ing|s)?\W*$"
    r"|\b(?:cannot|can['’]t|can no longer|unable to) (?:go on|carry on|continue) "
    rf"(?:playing|(?:in|with) {_THE_GAME})"
    r"|\b(?:replace me|find (?:a replacement|someone else) for me)\b",
    re.IGNORECASE,
)
# Each way of saying so has one of these. In lower case, they are quick to search for.
_GIST = re.compile(r"resign|quit|playing|out\b|down\b|game|seat|position|zine|replace|someone")


def mark_resignations(letter: Sorted, around: Surroundings) -> None:
    """Before the games are offered the letter, and after its press is set aside."""
    if not _GIST.search(letter.letter.text.casefold()):
        return
    held = [each for each in letter.letter.claimants if each.seat and not each.is_standby]
    held = [each for each in held if not each.is_over]
    if not held:
        return
    selves = "|".join(re.escape(name) for name in (*letter.letter.names, *(e.seat for e in held)))
    by_name = re.compile(rf"(?i)\b(?:{selves}):? (?:hereby )?resigns\b(?! (?:it|him|her)self)")
    for piece in (each for each in letter.pieces if each.fate is None and not each.verdict):
        text = piece.text[:1000]
        if not _SAYS_SO.search(text) and not by_name.search(text):
            continue
        named = games_named(text, around)
        games = [e.game for e in held if e.game in named] or [e.game for e in held]
        if not letter.letter.has_resigned.isdisjoint(games):
            piece.settle(Fate.REMARK, "a resignation, which is confirmed")
            continue
        hint = "if they leave several, rule so in each of those games" if games[1:] else ""
        answers = (*(f"{RESIGNS} {game}" for game in games), "remark")
        why = "{}: its writer may be resigning"
        letter.ask([piece], why, answers, "they keep their seat", hint, games[0])
