"""Guesses within sentences: those that can be read, and talk that may hold one."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zine.games.kendo.towns import towns_called
from zine.postal.entry_words import (
    CHOOSING,
    FILLERS,
    I_CHOOSE,
    is_past,
    name_of,
    paragraphs,
    present_clauses,
    says_nothing,
    words_of,
)
from zine.postal.lines import Line
from zine.postal.orders import Unread

KIND = "kendo-nagasaki"
PARTICLES = frozenset("the of de da di del van von der den la le du bin al and".split())
_IN_NAMES = PARTICLES | {"will", "may"}
_GUESSING = re.compile(
    r"(?i)\b(?:(?:my|a|wild|to|will|['’]ll) guess(?! is that .*\bwill\b)"
    r"|guessing|hid(?:e|ing|den)|[ls]\w*[rl]king|holed up|wrestler|masked"
    r"|(?:as|for) the (?:person|place|town)"
    r"|mystery (?:man|woman|person|guest)|(?:stab|shot) in the dark"
    r"|(?:let['’]?s|i['’]?ll|i will) (?:try|say|go (?:for|with)|plump for)(?! to\b| and\b)"
    r"|put me down for|my money is on|could it be)\b"
)
_BEFORE_TOWN = re.compile(
    r"(?i)(?:,? (?:and (?:that )?|who )?(?:s?he(?:['’]?s| is)|they(?:['’]re| are)|is))?"
    r"(?:,? (?:hiding(?: out)?|hidden|lurking|holed up|somewhere))*,? (?:in|at|@) |, "
)
_CLAUSE_END = re.compile(r"[:=;,]|\s[-–—]\s")
_AFTER_TOWN = re.compile(r"[,;.!?(]|\s[-–—]\s|[^\w\s'’-]")
_HEDGE = re.compile(r"(?i)\b(?:or|if|unless)\b|^\W*(?:no|not)\b")
_REGION = re.compile(r" ?[,(] ?((?!I\b)[A-ZÀ-Þ]\w*|\w+(?: \w+)?(?=\W*$))")
_NAME = re.compile(r"\b(?!I\b)[A-ZÀ-Þ][\w-]+(?: (?:(?:of|the|da|de|van) )?[A-ZÀ-Þ][\w-]+){0,3}")
_PLACED = re.compile(r"\b(?:in|at|near|to) ((?:[^\W\d]+ ?){1,3})")
_TALK = frozenset(
    """they his her him us was were been but if or not no all out up from
    man woman person friend chap fellow wrestler guest someone somebody""".split()
)
_IN_TALK = "it may hold a guess, in words that cannot be read as one"
_ASKS_HOW = re.compile(r"(?i)\b(?:how|why) (?:do|does|is|are|far)\b.*\?")
_OPENER = re.compile(r"^(?:So|And|But|Then|Try|Is|In|Since|Maybe|Perhaps|Probably|Say|Guess) ")
_LARGE = 100_000  # people. The name of a smaller town is likelier an ordinary word
_MOST_BREAKS, _MOST_NAMES = 3, 3  # more are a list of something else, or no name


class Sentence(NamedTuple):
    person: str
    place: str
    says_so: bool  # it has a word of choosing


def guess_in(text: str) -> Sentence | None:
    """Such as "For the Kendo game I shall try Charles Darwin in Buenos Aires"."""
    for link in _BEFORE_TOWN.finditer(text):
        clause = _CLAUSE_END.split(text[: link.start()])[-1]
        lead, person = split_person(clause)
        place, rest = _town_first(text[link.end() :])
        is_listed = link[0] == ", " and not name_of(KIND).search(text[: link.start()])
        is_another_named = person.islower() and _full_names_in(rest)
        if not (person and place) or is_listed or is_another_named:
            continue
        if _goes_on(rest):
            return None
        if says_nothing(lead, KIND) and says_nothing(_AFTER_TOWN.split(rest)[0], KIND):
            before = text[: link.start()].removesuffix(clause)
            says_so = bool(CHOOSING.search(lead))
            if says_so or before.rstrip().endswith(":") or not is_past(before):
                return Sentence(person, place, says_so)
    return None


def _goes_on(rest: str) -> bool:
    """Whether the words after a town hedge it, name another, or may be its country."""
    region = _REGION.match(rest)
    is_a_region = region and not says_nothing(region[1], KIND)
    return bool(is_a_region or _HEDGE.search(rest) or _towns_in(rest))


def split_person(clause: str) -> tuple[str, str]:
    """The words that lead up to a name, and the name, which is "" if they end in none."""
    if named := [*name_of(KIND).finditer(clause)]:
        lead, person = split_person(clause[named[-1].end() :])
        return clause[: named[-1].end()] + lead, person
    words = clause.split()
    has_capitals = any(word[0].isupper() and word != "I" for word in words[1:])
    start = 0
    while start < len(words) and _leads(words[start], words[start + 1 :]):
        start += 1
    name = words[start:]
    plain = {each for word in name if word.islower() for each in words_of(word)} - _IN_NAMES
    is_talk = "I" in name[:-1] or not plain.isdisjoint(FILLERS | _TALK) or name[-1:] == ["and"]
    is_mixed = has_capitals and name and name[0].islower() and name[0] not in PARTICLES
    if is_talk or is_mixed or len(plain) > _MOST_NAMES:
        return clause, ""
    return f" {' '.join(words[:start])} ", " ".join(name).strip('"“”')


def _leads(word: str, rest: Sequence[str]) -> bool:
    """Will Smith and Pop Smoke open with words that could be fillers."""
    if len(rest) == 1 and word.casefold() in ("will", "may", "the"):
        return False
    if len(rest) == 1 and word.istitle() and word.isalpha() and not _OPENER.match(f"{word} "):
        return False
    return FILLERS.issuperset(words_of(word))


def _town_first(text: str) -> tuple[str, str]:
    """The longest name of a town that the words open with, and the rest."""
    ends = [found.end() for found in re.finditer(r"[^\W_]+", text[:60])][:6]
    for end in reversed(ends):
        if towns_called(text[:end]):
            return text[:end], text[end:]
    return "", text


def hinted_guesses(passage: Sequence[Line], is_member: bool) -> Iterator[Unread]:
    """Paragraphs that name a town, with the business of guessing or someone's full name."""
    is_named = any(_full_names_in(line.text[:400]) for line in passage)
    for lines in paragraphs(passage):
        names_both = _names_both([each.text for each in lines])
        present = [e for e in lines if not is_past(e.text) and not _is_other_talk(e.text)]
        if plain := [e for e in present if _speaks_of_guessing(e.text, names_both)]:
            placed = (each for each in lines if _towns_in(each.text))
            yield Unread(next(placed, plain[0]).number, _IN_TALK)
            continue
        is_topical = is_member or any(name_of(KIND).search(each.text) for each in lines)
        has_person = any(_full_names_in(_now(each.text)) for each in lines)
        for line in (each for each in lines if not _is_other_talk(each.text)):
            has_both = has_person and any(map(_is_large, _towns_in(_now(line.text))))
            may_choose = has_both or (names_both and I_CHOOSE.search(line.text))
            is_only_a_town = line.text[-1] in ".?!" and towns_called(line.text.rstrip(".?!"))
            if (may_choose and is_topical) or (is_only_a_town and is_named):
                yield Unread(line.number, _IN_TALK, is_vague=True)
                break


def _now(text: str) -> str:
    return ", ".join(present_clauses(text))


def _is_other_talk(text: str) -> bool:
    """A question on the rules, or a list of something else."""
    parts = re.split(r",| and ", text)
    is_a_list = sum(len(part.split()) <= _MOST_NAMES for part in parts) > _MOST_BREAKS
    return (is_a_list and not name_of(KIND).search(text)) or bool(_ASKS_HOW.search(text))


def _speaks_of_guessing(text: str, names_both: bool) -> bool:
    if _GUESSING.search(text) or name_of(KIND).search(text):
        return names_both
    return bool(CHOOSING.search(text) and _towns_in(text) and _full_names_in(text))


def names_a_town(text: str) -> bool:
    return bool(_towns_in(text))


def names_anything(text: str) -> bool:
    return bool(_towns_in(text) or _names_in(name_of(KIND).sub("", text)))


def _names_both(texts: Sequence[str]) -> bool:
    towns = set().union(*map(_towns_in, texts))
    names = set().union(*map(_names_in, texts))
    return bool(towns) and (len(names | towns) > 1 or texts[0].islower())


def _full_names_in(text: str) -> list[str]:
    names = (each for each in _names_in(text) if " " in each and not towns_called(each))
    return [each for each in names if words_of(each)[0] not in FILLERS - {"will"}]


def _names_in(text: str) -> set[str]:
    # Any word has a capital when it opens a sentence, and Nice and Most are towns.
    text = _OPENER.sub(" ", text)
    return {
        found[0]
        for found in _NAME.finditer(text)
        if found.start() or " " in found[0] or text[found.end() :].startswith((",", "?"))
    }


def _towns_in(text: str) -> set[str]:
    towns = {each for each in _names_in(text) if towns_called(each)}
    for found in _PLACED.finditer(text):
        place, _ = _town_first(found[1])
        if place and _is_large(place) and place not in FILLERS:
            towns.add(place)
    return towns


def _is_large(town: str) -> bool:
    return towns_called(town)[0].people >= _LARGE
