"""Finds the faults in an editor's own board.json."""

import re
from collections.abc import Iterator
from typing import Any

from zine.core.places import province_of
from zine.core.problems import suggest
from zine.core.shapes import WORDS, Fault, JsonFile, Table, Trail, Value, list_of
from zine.core.words import name_key
from zine.movement.board.units import ARMY, FLEET

MOST_PROVINCES, MOST_POWERS = 300, 40
_BORDERS = {ARMY: "army_adjacency", FLEET: "fleet_adjacency"}
_COASTS = ("nc", "sc", "ec", "wc")


def _matching(wanted: str, pattern: str) -> Value:
    return Value(wanted, lambda v: WORDS.test(v) and re.fullmatch(pattern, v))


NAME = _matching("a name in quotes, of up to 60 letters", r"(?=.*[^\W\d_])[^|\x00-\x1f]{1,60}")
NAMES = Value('a list of names, such as ["Bel", "Hol"]', list_of(NAME.test))
FLAG = Value("true or false, with no quotes", lambda v: isinstance(v, bool))
_PROVINCE = Table(
    {"name": NAME, "kind": _matching('"land", "coast" or "sea"', "land|coast|sea")},
    {
        "center": FLAG,
        "home": Value("a power in quotes, or null", lambda v: v is None or NAME.test(v)),
        "coasts": Value(
            'two or more of "nc", "sc", "ec" and "wc" in a list, or else []',
            lambda v: list_of(_COASTS.__contains__)(v) and len(v) == len(set(v)) != 1,
        ),
        "aliases": NAMES,
        "convoys": FLAG,
    },
    is_closed=True,
)
_SEASON = _matching("a season", "(?i)spring|fall")
_SPECIAL_BORDER = Table(
    {"to": NAME},
    {
        "from": NAMES,
        "difficult": FLAG,
        "closed": Value('a list of "Spring" or "Fall"', list_of(_SEASON.test)),
    },
    is_closed=True,
)
_BOARD = Table(
    {
        "first_phase": _matching(
            'a Spring or a Winter, such as "Spring 1901"', r"(?i)(spring|winter) [1-9]\d{0,3}"
        ),
        "centers_to_win": Value("a whole number above 0", lambda v: type(v) is int and v > 0),
        "powers": Value(
            f"a list of 2 to {MOST_POWERS} names",
            lambda v: NAMES.test(v) and 2 <= len(v) <= MOST_POWERS,
        ),
        "provinces": Table(others=_PROVINCE),
        **dict.fromkeys((*_BORDERS.values(), "starting_units"), Table(others=NAMES)),
    },
    {
        **dict.fromkeys(("ambiguous_abbreviations", "starting_centers"), Table(others=NAMES)),
        "builds": _matching(
            '"home", "any owned" or "any if home owned"', "home|any owned|any if home owned"
        ),
        "inactive_powers": NAMES,
        "borders": Value("a list in [ ]", lambda v: isinstance(v, list)),
    },
)


def check_board(file: JsonFile) -> bool:
    """Notes every fault, and says whether other files can be checked against this one."""
    if (data := file.content) is None:
        return False
    shape_faults = [*_BOARD.faults(data, ())]
    file.note(shape_faults)
    broken = {trail for trail, _, _ in shape_faults}
    if broken & {(), ("powers",), ("provinces",)}:
        return False
    if len(data["provinces"]) > MOST_PROVINCES:
        message = f"a board may have up to {MOST_PROVINCES} provinces"
        file.note([(("provinces",), message, "make it smaller")])
        return False
    file.note(_BoardChecker(data, broken).faults())
    return not any(trail[0] in ("provinces", *_BORDERS.values()) for trail in broken)


class _BoardChecker:
    def __init__(self, data: dict[str, Any], broken: set[Trail]) -> None:
        self._data, self._broken = data, {trail[:2] for trail in broken}
        self._powers: list[str] = data["powers"]
        self._provinces = self._sound("provinces")
        self._unsound = data["provinces"].keys() - self._provinces.keys()

    def _sound(self, table: str) -> dict[str, Any]:
        entries = {} if (table,) in self._broken else self._data.get(table, {})
        return {key: entries[key] for key in entries if (table, key) not in self._broken}

    def _listed(self, key: str) -> list[Any]:
        return [] if (key,) in self._broken else self._data.get(key, [])

    def faults(self) -> Iterator[Fault]:
        yield from self._names()
        yield from self._centres()
        for kind, table in _BORDERS.items():
            if (table,) not in self._broken:
                yield from self._borders(kind, table)
        yield from self._units()
        yield from self._owners()
        yield from self._players()
        for border in self._listed("borders"):
            yield from self._special_border(border)
        for word, meanings in self._sound("ambiguous_abbreviations").items():
            for each in (each for each in meanings if each not in self._data["provinces"]):
                yield self._unknown(("ambiguous_abbreviations", word), each)

    def _unknown(self, trail: Trail, name: str) -> Fault:
        near = suggest(name[:60], self._data["provinces"])
        hint = near if near.endswith("?") else 'correct it, or add it under "provinces"'
        return trail, f'there is no province "{name[:60]}"', hint

    def _names(self) -> Iterator[Fault]:
        keys = [*map(name_key, self._powers)]
        for power in (p for n, p in enumerate(self._powers) if keys[n] in keys[:n]):
            yield ("powers",), f"{power} is listed twice", "keep one"
        taken: dict[str, str] = {}
        shared = {*map(name_key, self._sound("ambiguous_abbreviations"))}
        for key, each in self._provinces.items():
            trail = ("provinces", key)
            if not re.fullmatch(r"[^\W\d_][^\W_]{1,11}", key):
                hint = 'use 2 to 12 letters or figures, a letter first, such as "Bel"'
                yield trail, f'"{key[:60]}" cannot be an abbreviation', hint
            for name in (key, each["name"], *each.get("aliases", ())):
                other = taken.setdefault(name_key(name), key)
                if other != key and name_key(name) not in shared:
                    hint = 'rename one, or list the word under "ambiguous_abbreviations"'
                    yield trail, f'"{name}" names both {other} and {key}', hint

    def _centres(self) -> Iterator[Fault]:
        for key, each in self._provinces.items():
            trail, home = ("provinces", key), each.get("home")
            if home and home not in self._powers:
                yield trail, f'there is no power "{home}"', suggest(home, self._powers)
            if home and not each.get("center"):
                hint = 'write "center": true, or "home": null'
                yield trail, f"{key} is a home of {home} but not a centre", hint
            if each.get("coasts") and each["kind"] != "coast":
                yield trail, f"{key} cannot have coasts", 'write "kind": "coast", or "coasts": []'
            if each.get("convoys") and each["kind"] != "coast":
                yield trail, f'only a coast can be marked "convoys", and {key} is none', "remove it"
        if self._unsound:
            return
        count = sum(each.get("center", False) for each in self._provinces.values())
        if ("centers_to_win",) not in self._broken and self._data["centers_to_win"] > count:
            message = f"nobody can win: the board has only {count} centres"
            yield ("centers_to_win",), message, f"a majority is {count // 2 + 1}"

    def _owners(self) -> Iterator[Fault]:
        owned = set()
        for power, centres in self._sound("starting_centers").items():
            trail: Trail = ("starting_centers", power)
            if power not in self._powers:
                yield trail, f'there is no power "{power[:60]}"', suggest(power[:60], self._powers)
            for centre in (each for each in centres if each not in self._unsound):
                if centre not in self._provinces:
                    yield self._unknown((*trail, centre), centre)
                elif not self._provinces[centre].get("center"):
                    yield (*trail, centre), f"{centre} is not a centre", "take it out"
                elif centre in owned:
                    yield (*trail, centre), f"{centre} is owned twice", "keep one"
                owned.add(centre)

    def _players(self) -> Iterator[Fault]:
        inactive = self._listed("inactive_powers")
        for power in (each for each in inactive if each not in self._powers):
            yield ("inactive_powers",), f'there is no power "{power}"', suggest(power, self._powers)
        active = [power for power in self._powers if power not in inactive]
        if not active:
            yield ("inactive_powers",), "every power is inactive", "leave some to be played"
        if self._unsound or self._data.get("builds", "home") == "any owned":
            return
        homes = {each.get("home") for each in self._provinces.values()}
        for power in (power for power in active if power not in homes):
            hint = f'give a centre "home": "{power}", or write "builds": "any owned"'
            yield ("powers",), f"{power} has no home centre", hint

    def _special_border(self, border: Any) -> Iterator[Fault]:
        trail = ("borders",)
        if faults := [*_SPECIAL_BORDER.faults(border, trail)]:
            yield from faults
            return
        if border["to"] not in self._data["provinces"]:
            yield self._unknown(trail, border["to"])
        for place in border.get("from", ()):
            if "/" in place and (fault := self._misplaced(trail, FLEET, place)):
                yield fault
            elif province_of(place) not in self._data["provinces"]:
                yield self._unknown(trail, place)
        if not (border.get("difficult") or border.get("closed")):
            hint = 'add "difficult": true, or "closed": ["Fall"]'
            yield trail, f"the border of {border['to']} is neither difficult nor closed", hint

    def _places(self, kind: str, province: str) -> list[str]:
        each = self._provinces[province]
        if each["kind"] == ("sea" if kind == ARMY else "land"):
            return []
        coasts = each.get("coasts", ()) if kind == FLEET else ()
        return [f"{province}/{coast}" for coast in coasts] or [province]

    def _misplaced(self, trail: Trail, kind: str, place: str) -> Fault | None:
        if (province := province_of(place)) in self._unsound:
            return None
        if province not in self._provinces:
            return self._unknown(trail, province)
        if place in (places := self._places(kind, province)):
            return None
        unit = "an army" if kind == ARMY else "a fleet"
        if places:
            return trail, f'{unit} cannot be in "{place[:60]}"', f"write {' or '.join(places)}"
        message = (
            f"{unit} cannot be in {province}, which is {'a sea' if kind == ARMY else 'inland'}"
        )
        return trail, message, f'take it out, or change the "kind" of {province}'

    def _borders(self, kind: str, table: str) -> Iterator[Fault]:
        borders = {place: dict.fromkeys(beyond) for place, beyond in self._sound(table).items()}
        for province in self._provinces:
            for place in (p for p in self._places(kind, province) if p not in self._data[table]):
                hint = f'add "{place}": [ ] with its neighbours, if any, in the brackets'
                yield (table,), f"{table} has no entry for {place}", hint
        for place, beyond in borders.items():
            if fault := self._misplaced((table, place), kind, place):
                yield fault
                continue
            for other in beyond:
                trail = (table, place, other)
                if fault := self._misplaced(trail, kind, other):
                    yield fault
                elif province_of(other) == province_of(place):
                    yield trail, f"{place} borders itself", f'take "{other}" out of this list'
                elif other in borders and place not in borders[other]:
                    message = f"a one-way border: {place} lists {other}, but {other} lacks {place}"
                    hint = f'in {table}, add "{place}" to {other}, or take "{other}" out here'
                    yield trail, message, hint
            if len(beyond) < len(self._data[table][place]):
                yield (table, place), f"{place} lists a neighbour twice", "keep one"

    def _units(self) -> Iterator[Fault]:
        occupied = set()
        for power, labels in self._sound("starting_units").items():
            trail: Trail = ("starting_units", power)
            if power not in self._powers:
                yield trail, f'there is no power "{power[:60]}"', suggest(power[:60], self._powers)
            for label in labels:
                kind, _, place = label.partition(" ")
                if kind not in _BORDERS:
                    yield (*trail, label), f'"{label}" is not a unit', 'write it like "A Par"'
                elif fault := self._misplaced((*trail, label), kind, place):
                    yield fault
                elif province_of(place) in occupied:
                    yield (*trail, label), f"two units start in {province_of(place)}", "move one"
                occupied.add(province_of(place))
