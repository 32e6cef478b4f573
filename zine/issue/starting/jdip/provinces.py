"""A pack's adjacency file: its provinces and their borders."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from zine.core.places import province_of
from zine.core.problems import Problem
from zine.core.words import name_key
from zine.issue.starting.jdip.markup import Element
from zine.movement.board.checking import MOST_PROVINCES, NAME

COASTS = ("nc", "sc", "ec", "wc")
CANNOT_PLAY = "choose another variant, or run this one as a refereed game"
_BORDER_KEYS = {"id", "description", "from", "season", "baseMoveModifier"}
Borders = dict[str, list[str]]


def words_of(listed: str) -> list[str]:
    return listed.replace(",", " ").split()


def split_coast(place: str) -> tuple[str, str]:
    """`stp-nc`, `stp/nc` and `stp(nc)` are all one."""
    found = re.fullmatch(r"(.+)[-/(]([nsewx]c|mv)\)?", place, re.IGNORECASE)
    return (found[1], found[2].lower()) if found else (place, "")


class Provinces:
    """Keyed as in board.json: a sea's abbreviation is in capitals, as jDip prints it."""

    def __init__(self, root: Element, warnings: list[Problem]) -> None:
        self._root, self._warnings = root, warnings
        self._elements: dict[str, Element] = {}
        self._lists: dict[str, Borders] = {}
        if len(root.all("PROVINCE")) > 2 * MOST_PROVINCES:
            raise root.fault(f"a board may have up to {MOST_PROVINCES} provinces", CANNOT_PLAY)
        for element in root.all("PROVINCE"):
            self._add(element)
        self._keys = {name_key(key): key for key in self._elements}
        for key, element in self._elements.items():
            self._keys.setdefault(name_key(element["fullname"]), key)
        for key, element in self._elements.items():
            for alias in element.all("UNIQUENAME"):
                self._keys.setdefault(name_key(alias["name"]), key)
        self._keys.pop("", None)
        armies = self._mutual("armies", dict(self._army_lists()))
        fleets = self._mutual("fleets", dict(self._fleet_lists()))
        reached = {
            province_of(at) for table in (armies, fleets) for at, near in table.items() if near
        }
        self.playable = [key for key in self._elements if key in reached]
        self.impassable = {
            key: each["fullname"] for key, each in self._elements.items() if key not in reached
        }
        self._afloat = {province_of(place) for place, near in fleets.items() if near}
        self.armies = {key: near for key, near in armies.items() if key in reached}
        self.fleets = {at: near for at, near in fleets.items() if province_of(at) in self._afloat}

    def _add(self, element: Element) -> None:
        lists: Borders = defaultdict(list)
        for each in element.all("ADJACENCY"):
            if (kind := each["type"].lower() or "mv") not in ("mv", "xc", *COASTS):
                raise each.fault(f'zine cannot play borders of type "{kind[:20]}"', CANNOT_PLAY)
            lists[kind] += words_of(each["refs"])
        short = element["shortname"]
        if not short.isalnum() or name_key(short) in map(name_key, self._elements):
            raise element.fault("each province needs its own shortname, of letters and figures")
        key = short.capitalize() if "mv" in lists else short.upper()
        self._elements[key], self._lists[key] = element, dict(lists)

    def find(self, name: str) -> str | None:
        return self._keys.get(name_key(name))

    def named(self, name: str, where: Element) -> str:
        if key := self.find(name) or self.find(split_coast(name)[0]):
            return key
        raise where.fault(f'there is no province "{name[:60]}"')

    def coasts(self, key: str) -> list[str]:
        """Only where there are several."""
        named = [coast for coast in COASTS if coast in self._lists[key]]
        return named if len(named) > 1 and "mv" in self._lists[key] else []

    def _is_open(self, key: str) -> bool:
        return not self._elements[key].says("isImpassable", "true")

    def _references(self, key: str, kind: str) -> Iterator[tuple[str, str]]:
        for written in self._lists[key][kind]:
            name, coast = split_coast(written)
            other = self.named(name, self._elements[key])
            if other != key and self._is_open(key) and self._is_open(other):
                yield other, coast

    def _army_lists(self) -> Iterator[tuple[str, list[str]]]:
        for key, lists in self._lists.items():
            if "mv" in lists:
                yield key, [other for other, _ in self._references(key, "mv")]

    def _fleet_lists(self) -> Borders:
        table: Borders = defaultdict(list)
        for key, lists in self._lists.items():
            for kind in (kind for kind in lists if kind != "mv"):
                if self.coasts(key) and kind == "xc":
                    self._warn(key, f"{key} has named coasts, so its plain coast is left out")
                    continue
                near = table[f"{key}/{kind}" if self.coasts(key) else key]
                for other, coast in self._references(key, kind):
                    near += self._landings(other, coast, key)
        return table

    def _landings(self, key: str, coast: str, start: str) -> list[str]:
        """Where no coast is named, those that name the fleet's own province."""
        if coast in self.coasts(key):
            return [f"{key}/{coast}"]
        facing = (c for c in self.coasts(key) if start in dict(self._references(key, c)))
        return [f"{key}/{each}" for each in facing] or [key]

    def _mutual(self, units: str, table: Borders) -> Borders:
        kept: Borders = {place: [] for place in table}
        for place, near in table.items():
            for other in dict.fromkeys(near):
                if place in table.get(other, ()):
                    kept[place].append(other)
                    continue
                message = f"a one-way border is left out: {units} could go from {place} to {other}"
                self._warn(province_of(place), f"{message}, but not back")
        return kept

    def _warn(self, key: str, message: str) -> None:
        self._warnings.append(Problem(self._elements[key].source, message))

    def entry(self, key: str) -> dict[str, Any]:
        """For board.json, but for what the variant adds."""
        element = self._elements[key]
        ashore = "coast" if key in self._afloat else "land"
        entry: dict[str, Any] = {
            "name": element["fullname"] or key,
            "kind": ashore if key in self.armies else "sea",
        }
        if entry["kind"] == "coast" and self.coasts(key):
            entry["coasts"] = self.coasts(key)
        if entry["kind"] == "coast" and element.says("isConvoyableCoast", "true"):
            entry["convoys"] = True
        aliases = {name_key(each["name"]): each["name"] for each in element.all("UNIQUENAME")}
        for word, alias in [*aliases.items()]:
            other = self.find(alias) if NAME.test(alias) else "nothing in an order"
            if other != key:
                self._warn(key, f'"{alias[:60]}" is left out as a name of {key}: it means {other}')
            if other != key or word in (name_key(key), name_key(entry["name"])):
                del aliases[word]
        return entry | ({"aliases": [*aliases.values()]} if aliases else {})

    def shared_names(self) -> Borders:
        """Full names that more than one province answers to."""
        meanings: Borders = defaultdict(list)
        for key in self.playable:
            for word in dict.fromkeys(map(name_key, (key, self._elements[key]["fullname"] or key))):
                meanings[word].append(key)
        return {word: keys for word, keys in meanings.items() if len(keys) > 1}

    def special_borders(self) -> Iterator[dict[str, Any]]:
        defined = {each["id"].casefold(): each for each in self._root.all("BORDER")}
        for key in self.playable:
            for name in words_of(self._elements[key]["borders"]):
                if name.casefold() not in defined:
                    raise self._elements[key].fault(f'there is no border "{name[:60]}"')
                border = defined[name.casefold()]
                rule = _rule_of(border)
                starts = [self.named(each, border) for each in words_of(border["from"])]
                if not starts:
                    yield {"to": key, **rule}
                elif near := [each for each in dict.fromkeys(starts) if self._touch(each, key)]:
                    yield {"to": key, "from": near, **rule}

    def _touch(self, start: str, end: str) -> bool:
        return any(
            province_of(place) == start and end in map(province_of, near)
            for table in (self.armies, self.fleets)
            for place, near in table.items()
        )


def _rule_of(border: Element) -> dict[str, Any]:
    given = {key for key in border.attributes if border[key]}
    seasons = [season.capitalize() for season in words_of(border["season"])]
    modifier = border["baseMoveModifier"]
    if given <= _BORDER_KEYS:
        if modifier == "-1" and not seasons:
            return {"difficult": True}
        if modifier in ("", "0") and seasons and set(seasons) <= {"Spring", "Fall"}:
            return {"closed": [*dict.fromkeys(seasons)]}
    terms = ", ".join(
        f'{key}="{border[key][:40]}"' for key in sorted(given - {"id", "description"})
    )
    raise border.fault(f'zine cannot play the border "{border["id"][:60]}": {terms}', CANNOT_PLAY)
