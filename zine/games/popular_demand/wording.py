"""The words around an answer: its category's name, a Joker's mark, an aside."""

import re
from collections.abc import Sequence

from zine.core.problems import Unreadable
from zine.core.words import name_key, ordinal, spelled

KIND = "by-popular-demand"
NUMBER = re.compile(r"(?i)\s*(?:[-*•] )?(?:#|q|no\.? ?)?\(?(\d\d?)(?:[.):]+(?!\d\b)| ?[-–=|] | |$)")
JOKER = re.compile(
    r"(?i)[(\[{<]\s*(?:(?:my|with|play|the) ){0,2}"
    r"(?:j|jkr|joker(?: t?here| please)?(?:, [^()]*)?|[x×] ?2|double)!*\s*[)\]}>]"
    r"|[-–—,;:+=<←|\s]{0,9}\s\*{0,2}(?:(?:and|i['’]ll|play|put|my|with|the|w/) ){0,4}"
    r"joker(?: t?here| please)?[\s*!.]*$"
    r"|^\s*\*{0,2}joker\*{0,2}\s*[-–—:,!]|(?-i:^\s*JOKER(?= \w)|\sJ$)|\s[-–—] ?j$|\s[x×]2$|🃏|\*+"
)
PASSES = re.compile(r"(?i)\b(?:no answers|nothing|pass|skip\w*|sit(?:ting)? (?:this one )?out)\b")
_PLACES_JOKER = re.compile(
    r"(?i)\W*(?:(?:and|with|please|i|i['’]?ll|i['’]d|i['’]m|will|shall|should|would|like|to|play"
    r"|playing|put|stick|use|move|change|switch|have|my|the|p\.?s\.?|oh,?) )*joker\b\W*"
    r"(?:(?:is|goes|go|can|going|on|for|to|please|this|time|round)\b\W*)*(.*)"
)
_JOKERS_ASIDE = re.compile(
    r"(?i)(?:,? (?:please|this (?:time|round))\b|[,(]| [-–—] | (?:as|because|since)\b)"
    r"(?!.*\b(?:or|if)\b).*"
)
_JOKER_ON = re.compile(
    r"(?i)\b(?:joker (?:(?:is|goes|must|can|will|go) )*on|double(?: up on)?) (.+)"
)
_UNSURE = re.compile(r"(?i)\b(?:no|not|never|if|or|unless)\b|n['’]t\b|\?")
NO_JOKER = re.compile(r"(?i)\b(?:no|without (?:a|my|the)) joker\b")
_BARE_NUMBER = re.compile(r"(?i)^(?:the )?(?:number|no\b\.?|category|question|answer|q(?=\d)|#)? ?")
_LABEL = re.compile(r"\s*(.{1,120}?)(?:\s*[:=|]\**|\s[-–—]+(?=\s|$)|\.{3})\s*(.*)")
_ASIDE = re.compile(
    r"\s*\((?:[a-z]|I\b)[^()]*\)$|\s[-–—] [a-z]+ .*|"
    r"(?:\s[-–—]|,) (?:I\b|of course|obviously|surely|naturally).*|"
    r", (?:sadly|alas|probably|hopefully|clearly|definitely|inevitably|please|what else)\W*$"
)
_BLANK = re.compile(
    r"(?i)[-–—?_. ]*|\(?(?:pass|blank|skip|n/a)\)?!?"
    r"|\(?(?:no (?:answer|idea|clue)|don['’]?t know|dunno)\b.*"
)
_IN_DOUBT = re.compile(
    r"(?i)\b(?:or|maybe|if|unless)\b|\w{3}[.!?] \w|;"
    r"|(?-i:, (?:and|but|as|so|which|since|though|I)\b| because )"
)
_LEAD = re.compile(
    r"^(?:is|(?i:(?:it )?(?:has to|must|got to|gotta) be|i['’]ll (?:say|go (?:for|with)))) "
)
_COUNTING = re.compile(r"(?<![\w.£$])(?:\d\d?(?![.,:]\d)|[a-z]+)\b")
_IDLE = frozenset("a an the of in on name something that with you your".split())
_MOST_WORDS, _SHORT = 8, 5


def _words(text: str) -> set[str]:
    words = map(name_key, re.findall(r"[^\W_]+", text))
    return {re.sub(r"(?:ie|e)?s$|[ey]$", "", word) for word in words if word not in _IDLE}


def _by_name(text: str, categories: Sequence[str]) -> list[int]:
    words, every = _words(text), dict(enumerate(map(_words, categories), 1))
    same = [number for number, its in every.items() if words and words == its]
    part = [number for number, its in every.items() if words and words < its]
    return same or part or [n for n, its in every.items() if _is_short_for(words, its)]


def _is_short_for(words: set[str], name: set[str]) -> bool:
    """Such as "veg"."""
    return len(words) == 1 and any(
        len(word) > 2 and len(each) > len(word) + 3 and each.startswith(word)
        for word in words
        for each in name
    )


def categories_named(text: str, categories: Sequence[str]) -> list[int]:
    """By number, by place, or by some of the words of its name."""
    key = name_key(re.sub(r"(?i)(?<=\w) (?:one|category)$", "", _BARE_NUMBER.sub("", text)))
    for number in range(1, len(categories) + 1):
        last = "last" if number == len(categories) else str(number)
        if key in (str(number), spelled(number), ordinal(number), last):
            return [number]
    return _by_name(text, categories)


def categories_mentioned(text: str, categories: Sequence[str]) -> set[int]:
    words = _words(text)
    return {number for number, name in enumerate(categories, 1) if words & _words(name)}


def categories_counted(text: str, count: int) -> set[int]:
    """Those that it may speak of by number or by place: "2", "two", "second", "secondly"."""
    words = {each.removesuffix("ly") for each in _COUNTING.findall(text.casefold())}
    return {n for n in range(1, count + 1) if words & {str(n), spelled(n), ordinal(n)}}


def categories_spoken_of(text: str, categories: Sequence[str]) -> set[int]:
    return categories_mentioned(text, categories) | categories_counted(text, len(categories))


def split_label(text: str, categories: Sequence[str]) -> tuple[int, str]:
    """The category that the words open by naming, or 0, and what follows."""
    for number, category in enumerate(categories, 1):  # its name may itself hold a colon
        if text.strip().casefold().startswith(f"{category.casefold()}:"):
            return number, text.strip()[len(category) + 1 :]
    if not (found := _LABEL.fullmatch(text)):
        return 0, text
    named = _by_name(JOKER.sub("", found[1].strip("*")), categories)
    mark = " (Joker)" if JOKER.search(found[1].strip("*")) else ""
    return (named[0], found[2] + mark) if len(named) == 1 else (0, text)


def joker_target(text: str) -> str | None:
    """What a sentence such as "Joker on rivers" puts it on."""
    found = _PLACES_JOKER.fullmatch(text[:200])
    return _JOKERS_ASIDE.sub("", found[1]).strip(" .!)*") if found else None


def joker_in_talk(text: str) -> str:
    """ "Joker on the ham", from "I'll risk the Joker on the ham"."""
    found = _JOKER_ON.search(text)
    return f"Joker on {found[1]}" if found and not _UNSURE.search(text) else ""


def is_short(text: str) -> bool:
    return len(_ASIDE.sub("", JOKER.sub("", text[:200])).split()) <= _SHORT


def answer_in(text: str) -> tuple[str, bool]:
    """The answer, and whether it has the Joker. One in quotation marks is taken as it stands."""
    text = text[:300].strip(" ,;|/").removesuffix(" and")
    text = _LEAD.sub("", text)
    if name_key(text) == "thejoker":
        return text, False
    bare = JOKER.sub("", text).strip(" ,;|/")
    has_joker = bare != text
    if quoted := re.fullmatch(r'["“]([^"“”]+)["”]\.?', bare):
        return quoted[1], has_joker
    if "joker" in bare.casefold():
        raise Unreadable("it is not clear whether it has the Joker")
    bare = re.sub(r"(?<=\w\w)[.!]+$", "", _ASIDE.sub("", bare.rstrip(".")).strip())
    if _BLANK.fullmatch(bare):
        return "", has_joker
    if len(bare.split()) > _MOST_WORDS or _IN_DOUBT.search(bare):
        raise Unreadable("it may be more than one answer; put it in quotation marks if it is not")
    return bare.rstrip("?"), has_joker
