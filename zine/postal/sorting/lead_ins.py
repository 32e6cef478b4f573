"""What the words above a text say of it: that it is for print, as what, and on what condition."""

import re
from typing import NamedTuple, cast

from zine.postal.sorting import phrases
from zine.postal.sorting.headings import LONGEST_HEADING, games_named, heading_key
from zine.postal.sorting.memory import kept_for_the_issue
from zine.postal.sorting.model import Matter, Surroundings

_PLACE = r"[^\W\d_][\w.'’]*(?:[ ,/&–-]+[\w.'’]+){0,6}?"
_DATELINE = re.compile(
    rf"\s*[*_]*(?P<dateline>{_PLACE}(?: ?\([^()]{{1,50}}\))?|\([^()]{{2,50}}\))\.?[*_]*"
    r"(?::[*_]*(?:\s+|$)|(?<=[A-Z)]\.)\s+(?=[A-Z][a-z]+ [a-z])|\s*[—–]\s*(?![^:]{1,25}:)"
    r"|\s*--+\s*|\s-\s(?![^:]{1,25}:))"
)
_AFTER_DATELINE = re.compile(r"[:—–]|--|\s-\s|\)\.\s")
_IF = re.compile(r"\b(?:if|unless|provided(?: that)?|should|in the event that)\b", re.IGNORECASE)
# Unlike "if there is room", these are no mere courtesy.
_IF_THERE_IS = re.compile(
    r"(?i)\bif there(?: is|['’]s) (?:\w+ ){0,2}(?:press|release|stand|bounce)"
)
_THEN = re.compile(r",|\b(?:then|please|print|run|use|publish)\b", re.IGNORECASE)
_ENDS_HEADING = frozenset("please pls too again ones bit bits of item items time next only".split())
_find_print_or_if = phrases.quick_search(
    phrases.any_of(*phrases.MATTERS.values(), *phrases.KINDS.values(), phrases.FOR_PRINT, _IF)
)


class Opening(NamedTuple):
    matter: Matter | None = None
    kind: str = ""
    game: str = ""
    condition: str = ""
    is_otherwise: bool = False
    is_heading: bool = False  # it says nothing else


NOTHING_SAID = Opening()


@kept_for_the_issue
def bears_on_print(text: str, around: Surroundings) -> bool:
    """Whether it has a label, a dateline or a word of print."""
    if ":" in text or opening_in(text, around) != NOTHING_SAID:
        return True
    return bool(_AFTER_DATELINE.search(text) and dateline_in(text, around))


@kept_for_the_issue
def opening_in(text: str, around: Surroundings) -> Opening:
    text = text[:500]
    if not _may_open(text):
        return NOTHING_SAID
    if phrases.NO_PRESS.search(_IF.split(text)[0]) or phrases.PRIVATE.search(text):
        return NOTHING_SAID
    matter = next((name for name, words in phrases.MATTERS.items() if words.search(text)), None)
    if matter == "quiz" and "quiz" in around.games:
        return NOTHING_SAID
    kind = next((name for name, words in phrases.KINDS.items() if words.search(text)), "")
    rest = text if matter is None else phrases.MATTERS[matter].sub(" ", text)
    if matter is None and phrases.FOR_PRINT.search(text):
        matter, rest = "release" if kind else "letter", phrases.FOR_PRINT.sub(" ", text)
    named = games_named(text, around) if matter else []
    if phrases.SPEECH.search(text):
        named, kind = named or [*around.games.get("council", ())], kind or "white"
    is_otherwise = bool(phrases.OTHERWISE.match(text))
    return Opening(
        cast("Matter | None", matter),
        kind,
        named[0] if len(named) == 1 else "",
        "" if is_otherwise else _condition(text),
        is_otherwise,
        bool(matter) and len(text) <= LONGEST_HEADING and _says_nothing_else(rest, around),
    )


def _may_open(text: str) -> bool:
    """Most lines say nothing of print, and one search shows it."""
    return _find_print_or_if(text) or bool(phrases.OTHERWISE.match(text))


def _says_nothing_else(rest: str, around: Surroundings) -> bool:
    for kind in phrases.KINDS.values():
        rest = kind.sub(" ", rest)
    rest = re.sub(r"\([^()]*\)|\d+", " ", rest)
    words = [w for w in re.findall(r"[^\W_]+", rest) if w.casefold() not in _ENDS_HEADING]
    key = heading_key(" ".join(words))
    # A country or a person may be named: "French press", "Press from Ann".
    are_names = len(words) <= 3 and all(
        w[0].isupper() or not heading_key(w) or w == "from" for w in words
    )
    return not key or key in around.games or (are_names and not re.search(r"[.!?]\W*$", rest))


def _condition(text: str) -> str:
    """Whatever it is, so that one which is not understood stops the release."""
    if not _IF.search(text):
        return ""
    plain = text if _IF_THERE_IS.search(text) else phrases.POLITE_IF.sub("", text)
    found = _IF.search(phrases.POLITE.sub("", plain))
    if not found or (found[0].casefold() == "should" and found.start() > 1):
        return ""
    words = _THEN.split(found.string[found.end() :], maxsplit=1)[0].strip(" :.()*")
    return f"not {words}" if found[0].casefold() == "unless" else words


class Dateline(NamedTuple):
    words: str
    end: int
    is_plain: bool  # it could be nothing else, even with no word of press above it


@kept_for_the_issue
def dateline_in(text: str, around: Surroundings) -> Dateline | None:
    found = _AFTER_DATELINE.search(text) and _DATELINE.match(text[:120])
    if not found:
        return None
    words = found["dateline"].strip()
    place, _, agency = words.strip("(").partition("(")
    first = re.split(r",| to | ?[-–/] ?", place, maxsplit=1, flags=re.IGNORECASE)[0].strip(" )")
    if not first or phrases.NOT_DATELINES.match(first) or heading_key(first) in around.games:
        return None
    is_known, is_capitals = around.is_place(first), first.isupper() and len(first) > 2
    if found[0].rstrip()[-1] == "." and not (is_capitals and (is_known or agency)):
        return None
    if not is_known and not is_capitals and not (agency and first.istitle()):
        return None
    return Dateline(words, found.end(), is_capitals and (is_known or bool(agency)))
