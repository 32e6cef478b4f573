"""Where a release says that it comes from, and whether it may."""

import re
from collections.abc import Mapping

from zine.core.facts import Facts, Site
from zine.core.words import name_key

LONGEST_NAME = 3  # words
_OCCUPIER = re.compile(r"occup|military|headquarters|\bH\.?Q\b|governor|garrison", re.IGNORECASE)
# "LONDON (DPI): The fleet..." or "London (DPI) - The fleet...", as the first words of the text.
_TYPED = re.compile(
    r"\**([^\W\d_][^\n:()*]{1,40}?(?: \([^\n()]{1,50}\))?)\.?\**(?::\**\s|\s*[—–]|\s*--+|\s-\s)\s*"
)


def typed_dateline(body: str, sites: Mapping[str, Site]) -> tuple[str, str]:
    """A dateline typed at the head of the text, and the text without it."""
    if found := _TYPED.match(body.lstrip()):
        place = re.split(r"[,(]", found[1])[0]
        if name_key(place) in sites or (place.isupper() and "(" in found[1]):
            return found[1], body.lstrip()[found.end() :]
    return "", body


def site_of(dateline: str, sites: Mapping[str, Site]) -> Site | None:
    """The first known place that a dateline names outside its brackets."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)", " ", dateline))
    for at in range(len(words)):
        if at and words[at - 1].casefold() == "new":
            continue  # New York is not York
        for length in range(LONGEST_NAME, 0, -1):
            if site := sites.get(name_key("".join(words[at : at + length]))):
                return site
    return None


def government_at(dateline: str, facts: Facts) -> str:
    """Whose statement a reader would take this dateline for."""
    site = site_of(dateline, facts.sites)
    if site is None:
        return ""
    return site.holder if _names_occupier(dateline, site.holder, facts) else site.homeland


def official_fault(dateline: str, government: str, facts: Facts) -> tuple[str, str] | None:
    """What is wrong with a government's dateline, and what to do about it."""
    site = site_of(dateline, facts.sites)
    if name_key(government) not in facts.sites:
        return None  # a country off the board, of whose towns we know nothing
    if site is None:
        if name_key(government) in name_key(dateline):
            return None
        message = f'"{dateline}" is not a place known to be in {government}'
        return message, f'if it is, write "{dateline}, {government}"'
    if name_key(site.homeland) == name_key(government):
        return None
    if site.holder != government:
        message = f"{government} speaks from {site.name}, which it neither owns nor occupies"
        return message, f"give a dateline in {government}, or make the release grey"
    if not _names_occupier(dateline, government, facts):
        message = f"{site.name} is conquered ground, and the dateline does not say who speaks"
        return message, f'write "{site.name} (Military Government of {government})"'
    return None


def _names_occupier(dateline: str, power: str, facts: Facts) -> bool:
    meanings = (facts.names.get(name_key(word), ()) for word in re.findall(r"\w+", dateline))
    named = any(("power", power) in meaning for meaning in meanings)
    return bool(power) and (named or bool(_OCCUPIER.search(dateline)))
