"""Turns orders that name units by number (`3A-Mun`, `2A Pru S-R-5A`) into ordinary ones."""

import re
from collections.abc import Sequence
from dataclasses import replace

from zine.core.places import province_of
from zine.core.problems import Unreadable
from zine.core.words import listed
from zine.movement.board.board import Board
from zine.movement.board.units import Unit
from zine.movement.orders import AS_ORDERED, Convoy, Order, Support
from zine.movement.parser.sentences import MAX_LINE_LENGTH
from zine.movement.parser.tokens import END, Token, tokenize
from zine.movement.parser.vocabulary import Word, vocabulary_of
from zine.postal.lines import Line

_NUMBERED = re.compile(
    r"(?:\b(?P<aid>s|c|supports?|convoys?)[-– ]+(?:(?P<owner>[^\W\d]+)(?:'s)?[-–. ]+)?)?"
    r"\b(?P<number>\d{1,2})(?P<kind>[af])\b:?",
    re.IGNORECASE,
)
_LONE_S = re.compile(r"(\b\d{0,2}[af](?: [\w/()]+){0,3}) s(?=\.? *(?:$|[,;]))", re.IGNORECASE)
_NO_ORDERS = re.compile(r"\b\d{1,2}[af][\w/() ]{0,30} no orders?\b", re.IGNORECASE)
_SPELT = re.compile(rf"([\w/]+) {AS_ORDERED}\b")
_RESULT_MARK = re.compile(r"([^,;]{0,60}?) ?\((?:[CSX]|N?C, ?\w{1,5})\)(?=\.? *(?:$|[,;]))")
_UNIT_ALONE = re.compile(r"(?i)\W*\d*[af](?: \w+)?")
_NO_PLACE = "Unnumbered"  # no order can be read with this in it


class Numbers:
    """Reads one letter. `are_placed` is false if units may move before these orders apply."""

    def __init__(self, power: str, units: Sequence[Unit], board: Board, are_placed: bool) -> None:
        self._power, self._units, self._board = power, units, board
        self._are_placed = are_placed
        self._open_ended: set[tuple[int, str]] = set()  # a line, and the unit that it follows
        self.faults: dict[int, Unreadable] = {}  # by line

    def plain(self, line: Line) -> Line:
        if len(line.text) > MAX_LINE_LENGTH:
            return line
        text = _LONE_S.sub(r"\1 H", _NO_ORDERS.sub("", line.text))
        text = _RESULT_MARK.sub(self._unmarked, text)
        text = _SPELT.sub(lambda found: self._whatever(line, found[1]), text)
        return line._replace(text=_NUMBERED.sub(lambda found: self._named(found, line), text))

    def marked(self, order: Order, line: int) -> Order:
        if isinstance(order, Support | Convoy) and province_of(order.to) == order.other.province:
            is_open_ended = (line, order.other.province) in self._open_ended
            return replace(order, to=AS_ORDERED) if is_open_ended else order
        return order

    def _unmarked(self, found: re.Match[str]) -> str:
        """An order copied from a report, less its result. After Spain, `(S)` may be a coast."""
        if _UNIT_ALONE.fullmatch(found[1]):
            return f"{found[1]} H" if found[0].endswith("(S)") else found[0]
        last = (END, *tokenize(found[1], self._board))[-1]
        has_coasts = last.word is Word.PROVINCE and self._board.provinces[last.meanings[0]].coasts
        is_fleet = re.match(r"(?i)\W*\d*f", found[1])
        return found[0] if has_coasts and is_fleet and found[0].endswith("(S)") else found[1]

    def _whatever(self, line: Line, place: str) -> str:
        """A move to where it stands holds the place of the order that is not yet known."""
        self._open_ended.add((line.number, province_of(place)))
        return f"{place}-{place}"

    def _named(self, found: re.Match[str], line: Line) -> str:
        kind, before = found["kind"].upper(), found.string[: found.start()]
        opening = f"{found['aid']} {kind}" if found["aid"] else kind
        ahead = [*tokenize(found.string[found.end() : found.end() + 40], self._board), END, END]
        place = ahead[ahead[0].word is Word.AT]
        try:
            owner = self._owner(found["owner"], before)
            if place.word is Word.PROVINCE and (place.is_capital or not place.is_guess):
                if not re.search(r"(?i)\bbuild", before):
                    self._check(int(found["number"]), kind, owner, place)
                return f"{opening} "
            unit = self._unit(int(found["number"]), kind, owner or self._power)
        except Unreadable as fault:
            self.faults.setdefault(line.number, fault)
            return f"{opening} {_NO_PLACE}" + ("-" if place.word is Word.PROVINCE else "")
        says_more = ahead[0].word in (Word.DASH, Word.TO, Word.MOVE, Word.HOLD)
        is_open_ended = found["aid"] and not says_more
        return f"{opening} {self._whatever(line, unit.place) if is_open_ended else unit.place}"

    def _owner(self, word: str | None, before: str) -> str:
        """The R of `S-R-4A`, or the Austria of `Austria's 1A`. Empty if none is named."""
        if not word:
            named = re.search(r"(\w{4,})(?:['’]s| orders)? $", before)
            return self._nation(named[1]) if named else ""
        if word.casefold() in ("my", "own", "the"):
            return self._power
        initials = [p for p in self._board.powers if p.casefold().startswith(word.casefold()[:3])]
        if owner := self._nation(word) or (initials[0] if len(initials) == 1 else ""):
            return owner
        raise Unreadable(f'it is not clear which power "{word}" is', "write the power's name")

    def _nation(self, word: str) -> str:
        sense = vocabulary_of(self._board).senses.get((word.casefold(),))
        return sense[1][0] if sense and sense[0] is Word.POWER else ""

    def _unit(self, number: int, kind: str, power: str) -> Unit:
        its = sorted((unit for unit in self._units if unit.power == power), key=str)
        for unit in its:
            if (unit.number, unit.kind) == (number, kind):
                return unit
        has = listed(map(str, its)) or "no units"
        raise Unreadable(f"{power} has no {number}{kind}", f"it has {has}")

    def _check(self, number: int, kind: str, owner: str, place: Token) -> None:
        there = [unit for unit in self._units if unit.province in place.meanings]
        bearers = [unit for unit in self._units if (unit.number, unit.kind) == (number, kind)]
        if any(unit in there and owner in ("", unit.power) for unit in bearers):
            return
        meant = [unit for unit in bearers if unit.power == (owner or self._power)]
        if (there or meant) and self._are_placed:
            facts = listed(f"{unit.power} has {unit}" for unit in (*meant, *there))
            message = f"its number and its province do not agree ({facts})"
            raise Unreadable(message, "ask the player which unit was meant")
