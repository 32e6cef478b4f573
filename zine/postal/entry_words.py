"""The words around an entry for a quiz. The entry itself may be any words at all, so a sentence
is read only if all the rest of it is known, and is otherwise asked about."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from zine.postal.lines import Line
from zine.postal.orders import Read, Unread
from zine.postal.sorting import phrases

# What may stand before an entry, or after it, without changing it.
FILLERS = frozenset(
    """i i'll ill i'd i'm im i've we we'll me my our it it's its is are be being you you're am a an
    the this that these here here's and so ok okay right well then oh anyway also finally p s ps pps
    please for to in on with as at of will shall would should can could may must has have got gotta
    gonna going go let's lets let like want just now again time round turn month game quiz one other
    def definitely surely obviously clearly probably perhaps maybe about how what down put pop stick
    try trying guess guessing say saying offer pick picks choose choices think reckon plump plumping
    answers answer entry entries submit venture send
    but tip he she he's she's money make therefore thus popular you've hidden""".split()
)
CHOOSING = re.compile(
    r"(?i)\b(?:guess(?:ing)?(?! is that .*\bwill\b)|try(?:ing)?(?! to\b)"
    r"|say(?:ing)?(?! th(?:is|at)\b)|offer|pick|choose|reckon|venture|submit"
    r"|(?:go|going|plump|plumping) (?:for|with)|^going|(?:put|pop|stick) (?:me|us) down|money is on"
    r"|make (?:it|that)|ll have|(?:how|what) about|is it|are you"
    r"|answers?|picks|choices|entry|entries)\b"
)
I_CHOOSE = re.compile(
    r"(?i)\b(?:i(?:['’]?ll|['’]d|['’]m| will| shall| am)?|let['’]?s) (?:going to )?"
    r"(?:say|try(?! to\b)|choose|pick|guess|plump|(?:go|going|stick|stay) (?:for|with))\b"
    r"(?! th(?:is|at)\b)|\bmy guess:"
)
_CLAUSE_END = re.compile(r"[,;:] | (?:so|but) ")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_PAST = re.compile(
    r"\b(?:was|were|had|did|went|took|saw|met|got(?! to)|came|said|spent|won|left|thought"
    r"|(?:we|s?he|they|you|who|have|[A-Z]\w*) [a-z]{2,}[^e\W]ed"
    r"|(?i:last (?:time|round|month|week|year|issue|game)|ago))\b"
)
_CORRECTS = re.compile(
    r"(?i)^\W*no\b|, not\b"
    r"|\b(?:wait|actually|swap|switch|rather|correction|oops|should|make|amend)\b"
)
_TAG = re.compile(r"^\s*(?:>[> ]*)?(?:\[[^\W\d][\w .]{0,20}\] (?=\w))?")


def words_of(text: str) -> list[str]:
    return [word.replace("’", "'") for word in _WORD.findall(text.casefold())]


@cache
def name_of(kind: str) -> re.Pattern[str]:
    """Any of the names by which players call a game."""
    names = sorted((*phrases.GAME_NICKNAMES[kind], kind.replace("-", " ")), key=len, reverse=True)
    return re.compile(rf"(?i)\b(?:{'|'.join(names).replace(' ', '[ -]')})(?:['’]?s)?\b")


def says_nothing(text: str, kind: str) -> bool:
    """Whether it has only fillers, and the game's name."""
    words = words_of(name_of(kind).sub(" ", text))
    return all(word in FILLERS or word.isdecimal() for word in words)


def is_past(text: str) -> bool:
    """Not if it goes on to choose: "Oslo was nearest, so I'll try Bergen"."""
    return bool(_PAST.search(text)) and not any(map(CHOOSING.search, present_clauses(text)))


def present_clauses(text: str) -> list[str]:
    return [each for each in _CLAUSE_END.split(text) if not _PAST.search(each)]


def with_prompts(passage: Sequence[Line]) -> Iterator[tuple[list[Line], Line]]:
    """Each of the writer's own lines, with any that are quoted straight above it. Marks of
    quotation go, and so does the "[Ann]" of a reply between quoted lines."""
    prompts: list[Line] = []
    for typed in passage:
        line = typed._replace(
            text=unquoted(typed.text) if prompts or ">" in typed.text else typed.text
        )
        if line.aim == "quoted":
            prompts.append(line)
        elif not line.text:
            yield [], line
        else:
            if prompts:  # a quotation parts two paragraphs
                yield [], prompts[-1]._replace(text="", aim="")
            yield prompts, line
            prompts = []


def unquoted(text: str) -> str:
    return _TAG.sub("", text)


def paragraphs(passage: Sequence[Line]) -> Iterator[list[Line]]:
    for has_text, lines in groupby(passage, key=lambda line: bool(line.text)):
        if has_text:
            yield [line._replace(text=line.text[:400]) for line in lines]


def ask_about_second_thoughts(
    passage: Sequence[Line], read: Read[Any], touches_entry: Callable[[str], bool]
) -> None:
    """Such as "No, make that Reno". Free words give the post office no sign of their own."""
    used = {number for each in read.orders for number in each.lines}
    if not used:
        return
    dealt_with = used | {each.line for each in read.unread}
    first, last = min(used), max(used)
    for line in passage:
        if line.number > first and line.number not in dealt_with and line.aim != "quoted":
            text, is_near = line.text[:400], line.aim or line.number <= last + 2
            says_so = phrases.SECOND_THOUGHTS.search(text)
            may_correct = says_so or (_CORRECTS.search(text) and not is_past(text))
            if (says_so and is_near) or (may_correct and touches_entry(text)):
                read.unread.append(Unread(line.number, "it may change what is above it"))
