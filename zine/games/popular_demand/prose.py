"""Answers within a sentence. It is read only if all its other words are known."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from zine.games.popular_demand.wording import KIND, categories_named, is_short
from zine.postal.entry_words import CHOOSING, FILLERS, name_of, says_nothing, words_of

_COMMA = re.compile(r"\s*(?:[;|]| / |,(?![^()]*\)))\s*")
_CLAUSE = re.compile(r"(?:[,;](?![^()]*\)) (?:and )?| and (?=(?:for|my|the|an?) ))")
_CHOICE = (
    r"is|:|=|will be|(?:has to|must|can|would) be|i(?:['’]?ll| will| shall)? "
    r"(?:say|have|take|pick|choose|(?:go|plump) (?:for|with))"
)
_CATEGORY_FIRST = re.compile(rf"(?i)(?P<category>.+?) ?(?<![\w'’])(?:{_CHOICE}) (?P<answer>.+)")
_ANSWER_FIRST = re.compile(r"(?i)(?P<answer>.+) (?:for|as) (?P<category>[^()]+)(?P<mark> \(.*\))?")
_TALK = re.compile(r"(?i)\b(?:i|i['’]\w+|we|you|my|not|but|because|since|so|if|or|which|who)\b")


class Listed(NamedTuple):
    answers: list[str]
    says_so: bool  # it names the game, or speaks of answers or choosing


def listed_in(text: str, count: int) -> Listed | None:
    """Such as "I'll go for the Danube, an apple, Mozart, Scrabble and Paris"."""
    parts = _COMMA.split(text.rstrip(".! "))
    if len(parts) == count - 1 and parts[-1].count(" and ") == 1:
        parts[-1:] = parts[-1].split(" and ")
    if len(parts) != count or count < 2:
        return None
    lead, first = _less_its_lead(parts[0])
    last = re.sub(r"(?i)^and | (?:please|this (?:time|round)|for me)$", "", parts[-1])
    answers = [first, *parts[1:-1], last]
    if not lead or not all(map(is_an_answer, answers)):
        return None
    return Listed(answers, bool(name_of(KIND).search(lead) or CHOOSING.search(lead)))


def _less_its_lead(text: str) -> tuple[str, str]:
    """The lead ends with its last word of choosing. It is "" if it says anything else."""
    marks = (*CHOOSING.finditer(text), *name_of(KIND).finditer(text), *re.finditer(":", text))
    ends = sorted((each.end() for each in marks), reverse=True)
    end = next((each for each in ends if says_nothing(text[:each], KIND)), 0)
    link = re.match(
        r"(?i)(?:[\s:=–—-]|\b(?:are|is|for|going to be|will be|(?:for )?this (?:time|round))\b)*",
        text[end:],
    )
    return (text[:end], text[end + link.end() :]) if end and link else ("", text)


def is_an_answer(text: str) -> bool:
    bare = re.sub(r"\([^()]*\)", "", text)
    return (
        bool(bare.strip()) and is_short(bare) and not _TALK.search(re.sub(r"\b[A-Z]\w+", "", bare))
    )


def labelled_in(text: str, categories: Sequence[str]) -> list[tuple[int, str]]:
    """Such as "My river is the Nile, and banana for the fruit". Nothing, unless all is read."""
    found = []
    for clause in _CLAUSE.split(text.rstrip(".! ")):
        if pair := _labelled(clause, categories):
            found.append(pair)
        elif found or not says_nothing(clause, KIND):
            return []
    return found


def _labelled(clause: str, categories: Sequence[str]) -> tuple[int, str] | None:
    for pattern in (_CATEGORY_FIRST, _ANSWER_FIRST):
        if found := pattern.fullmatch(clause):
            label = " ".join(e for e in words_of(found["category"]) if e not in FILLERS - {"game"})
            named = categories_named(label, categories) if label else []
            _, answer = _less_its_lead(found["answer"])
            if len(named) == 1 and is_an_answer(answer):
                return named[0], answer + (found.groupdict().get("mark") or "")
    return None
