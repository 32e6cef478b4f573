"""Guesses as people write them: "Elvis Presley in Memphis", or "Who:" and "Where:"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from zine.games.kendo.forms import Guess
from zine.games.kendo.prose import (
    KIND,
    PARTICLES,
    guess_in,
    hinted_guesses,
    names_a_town,
    names_anything,
    split_person,
)
from zine.games.kendo.towns import town_meant, towns_called
from zine.postal.entry_words import is_past, name_of, says_nothing, with_prompts
from zine.postal.lines import Line
from zine.postal.orders import Given, Read, Unread
from zine.postal.sorting.courtesies import is_writers_name
from zine.postal.sorting.phrases import SIGN_OFF

_LEAD_IN = re.compile(r"(?i)(?:(?:kn|witw\w*) ?[-–—:](?= )|a (?:stab|shot) in the dark:) ")
_TRAILING = re.compile(r"(?i),? (?:please|this time|again|i think|perhaps)$")
_BETWEEN = re.compile(r"(?i),? (?:(?:is )?(?:hiding )?in|at|@|[-–—/]) |[,;] ")
_IS = r"(?: ?[:=]|(?<!who)(?<!where) is(?= (?-i:[A-Z])))"
_WHO_LABEL, _WHERE_LABEL = rf"(?:who|person|(?<!my )name){_IS}", rf"(?:where|place|town|city){_IS}"
_AND = r"[,;. ]*(?:and )?(?:the |my )?"
_WHO = re.compile(rf"(?i)\b{_WHO_LABEL} ?(.+?){_AND}(?=\b{_WHERE_LABEL}|$)")
_WHERE = re.compile(rf"(?i)\b{_WHERE_LABEL} ?(.+?){_AND}(?=\b{_WHO_LABEL}|$)")
_TALK = re.compile(
    r"(?i)^(?:i|we|he|she|it|they|you|my|our|see|back|now|still|here|meet|greetings|hello|hi|dear"
    r"|thanks|cheers|regards|best|yours|love|sorry|good)\b|\b(?:am|is|are|was|were|be|been|have|has"
    r"|will(?! \w+$)|not|or|if|maybe|you|me|here|snowing|raining"
    r"|freezing|writing|written)\b|[:\d]{2}|:"
)
_HEDGED = re.compile(r"\b(?:or|(?i:if|unless|but)|and .+ in)\b")  # "Portland, OR" is not
_PASSES = re.compile(r"(?i)\b(?:no guess|nothing|pass|skip\w*|sit(?:ting)? (?:this one )?out)\b")
_PAIR = re.compile(r"([^\W\d][\w.'’-]*(?: [\w.'’-]+){1,2})(?:,| [-–—/]) (.{3,40})")
_UNHEADED = "it may be a guess, but no heading says so"
_MOST_WORDS = 6


class _Candidate(NamedTuple):
    lines: list[Line]
    person: str
    place: str
    is_announced: bool  # its words say that it is a guess


def read_guess(
    passage: Sequence[Line], writer: str, is_member: bool, takes_largest: bool
) -> Read[Guess]:
    passage = [*_own_lines(passage)]
    lines = _rejoined(_heading_fades(passage))
    sure: list[_Candidate] = []
    doubts: list[Unread] = []
    for each in _candidates(lines):
        first = each.lines[0]
        if _HEDGED.search(each.place) or len(each.place.split()) > _MOST_WORDS:
            if first.aim == "heading":
                doubts.append(Unread(first.number, "it does not name just one place"))
        elif _is_surely_meant(each, is_member, is_alone=len(lines) == 1):
            sure.append(each)
        elif _may_be_meant(each, is_member):
            doubts.append(Unread(first.number, _UNHEADED, needs_leave=len(each.lines)))
    sure = [each for each in sure if each.lines[0].aim == "heading"] or sure
    headed = [line for line in lines if line.aim == "heading"]
    if sure[1:]:
        return Read([], [Unread(e.lines[0].number, "there is more than one guess") for e in sure])
    if not sure:
        if headed and not doubts and _may_be_an_attempt(headed[0].text):
            doubts.append(Unread(headed[0].number, "it does not name a person and a place"))
        doubts = doubts or [
            Unread(e.number, _UNHEADED, needs_leave=1) for e in _bare_pairs(lines, writer)
        ]
        return Read([], doubts or [*hinted_guesses(passage, is_member)])
    its, person, place, _ = sure[0]
    town = town_meant(place, takes_largest)
    guess = Guess(person, place, str(town or ""), town.at if town else None)
    given = Given(guess, tuple(number for line in its for number in line.numbers), "guess")
    return Read([given], [e for e in doubts if any(e.line == line.number for line in headed)])


def _may_be_an_attempt(text: str) -> bool:
    """Under the game's heading. A sentence that names nobody and nowhere is none."""
    is_talk = len(text.split()) > _MOST_WORDS or (text.endswith("?") and len(text.split()) > 3)
    return (not is_talk or names_anything(text)) and not _PASSES.search(text)


def _is_surely_meant(each: _Candidate, is_member: bool, is_alone: bool) -> bool:
    aim, is_known = each.lines[0].aim, bool(towns_called(each.place))
    text = each.lines[0].text
    if is_known and (name_of(KIND).search(text) or _WHO.search(text) or _WHERE.search(text)):
        return True
    if aim == "heading" or (each.is_announced and (aim or (is_member and is_known))):
        return True
    if each.is_announced and is_known and "guess" in text.casefold():
        return _is_capitalised(each.person)
    if aim:
        return is_known and (is_alone or _is_capitalised(each.person))
    # "Christmas in Vienna" is no guess, so a name of one word is asked about.
    return is_member and is_known and _is_capitalised(each.person) and " " in each.person


def _may_be_meant(each: _Candidate, is_member: bool) -> bool:
    line, is_named = each.lines[0], _is_capitalised(each.person)
    if is_past(line.text) and not each.is_announced:
        return False
    if not towns_called(each.place):
        return is_named and _is_capitalised(each.place) and bool(is_member or line.aim)
    is_terse = len(each.person.split()) < 3 and not line.continues
    return each.is_announced or is_named or (is_terse and bool(is_member or line.aim))


def _bare_pairs(lines: Sequence[Line], writer: str) -> Iterator[Line]:
    """Such as "David Bowie, Berlin", above any signature."""
    for line in lines:
        if is_writers_name(line.text, [writer]) or SIGN_OFF.fullmatch(line.text):
            return
        found = _PAIR.fullmatch(line.text.rstrip(".?!"))
        if found and not _TALK.search(found[1]) and towns_called(found[2]):
            is_like_a_name = _is_capitalised(found[1]) or line.text.islower()
            if is_like_a_name and not is_writers_name(found[1].split()[0], [writer]):
                yield line


def _is_capitalised(text: str) -> bool:
    return all(word[0].isupper() or word in PARTICLES for word in text.split())


def _own_lines(passage: Sequence[Line]) -> Iterator[Line]:
    """A quoted line that only names the game is a heading for what is written under it."""
    for prompts, line in with_prompts(passage):
        is_headed = prompts and name_of(KIND).search(prompts[-1].text)
        yield (
            line._replace(aim="heading")
            if is_headed and not names_a_town(prompts[-1].text)
            else line
        )


def _heading_fades(passage: Sequence[Line]) -> Iterator[Line]:
    """A guess is short, so the paragraphs after it are about something else."""
    has_begun = has_faded = False
    for line in passage:
        has_faded |= has_begun and not line.text
        has_begun |= line.aim == "heading"
        yield line._replace(aim="") if has_faded and line.aim == "heading" else line


def _rejoined(passage: Iterable[Line]) -> list[Line]:
    """The post office may end a sentence in "Sammy Davis Jr. in Reno"."""
    lines: list[Line] = []
    for line in passage:
        if lines and line.continues and re.search(r"\b[A-Z]\w?\.$", lines[-1].text):
            lines[-1] = lines[-1].joined(line)
        elif line.text:
            lines.append(line._replace(text=line.text.strip(" -*•_")[:300]))
    return lines


def _candidates(lines: Sequence[Line]) -> Iterator[_Candidate]:
    who = [(line, found[1]) for line in lines if (found := _WHO.search(line.text))]
    where = [(line, found[1]) for line in lines if (found := _WHERE.search(line.text))]
    for (one, person), (other, place) in product(who[:9], where[:9]):
        if abs(lines.index(one) - lines.index(other)) <= 1 and one.aim == other.aim:
            yield _Candidate(sorted({one, other}), person, place, True)
    headed = [line for line in lines if line.aim == "heading"][:2]
    if headed[1:] and not who and not _BETWEEN.search(headed[0].text):
        person, place = (line.text.rstrip(".") for line in headed)
        if _may_be_a_name(person) and towns_called(place):
            yield _Candidate(headed, person, place, True)
            return
    for line in lines:
        if line.aim == "heading" or not line.text[:1].isdecimal():  # or it is one of a list
            yield from _in_one_line(line)


def _in_one_line(line: Line) -> Iterator[_Candidate]:
    """A sentence with a known town in it, or else any two things with a link between them."""
    lead = _LEAD_IN.match(line.text)
    text = line.text[lead.end() if lead else 0 :]
    if (found := guess_in(text)) and _may_be_a_name(found.person):
        yield _Candidate([line], found.person, found.place, bool(lead) or found.says_so)
        return
    text = _TRAILING.sub("", text.rstrip(".!? ")).strip('"“”')
    cuts = [each for each in _BETWEEN.finditer(text) if _person_in(text[: each.start()])]
    worded = [each for each in cuts if re.search("[a-zA-Z@]", each[0])]
    # Without a heading, "Ann Lee, Leeds" is a signature.
    cuts = worded or (cuts if lead or line.aim == "heading" else [])
    known = [each for each in cuts if towns_called(text[each.end() :])]
    for cut in (known or [e for e in cuts if worded or text[e.end() :][:1].isupper()])[:1]:
        yield _Candidate([line], _person_in(text[: cut.start()]), text[cut.end() :], bool(lead))


def _person_in(text: str) -> str:
    lead, person = split_person(text)
    return person if says_nothing(lead, KIND) and _may_be_a_name(person) else ""


def _may_be_a_name(text: str) -> bool:
    words = text.split()
    is_proper = len(words) > 1 and all(word.istitle() and word.isalpha() for word in words)
    return 0 < len(words) <= _MOST_WORDS and (is_proper or not _TALK.search(text))
