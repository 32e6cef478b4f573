"""What a line can mean, whatever the position.

line   = title | [title ":"] order {"," order}
order  = "Waive" | ("Build" | "Remove" | "Disband") unit {"," unit} | unit action
action = "H" | "disband" | "-" place ["via convoy"] | "S" unit ["-" place] | "C" unit "-" place
unit   = ["A" | "F"] place
"""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import product

from zine.core.problems import Unreadable
from zine.core.words import listed
from zine.movement.board import Board
from zine.movement.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Named,
    Order,
    Remove,
    Support,
    Waive,
)
from zine.movement.tokens import Token, Word, tokenize
from zine.movement.units import FLEET

MAX_LINE_LENGTH = 1000
EXAMPLES = "write it like A Par-Bur, A Mar S A Par-Bur, F Nth C A Lon-Nwy, A Par H or Build F Bre"
_BULLET = re.compile(r"^\s*(?:[-*•]|\d\d?[.)])\s+")
_TITLE_WORDS = {Word.POWER, Word.HEADING, Word.COMMA, Word.COLON, Word.TO, Word.BUILD}
_LIST_VERBS: dict[Word, type[Build | Remove | Disband]] = {
    Word.BUILD: Build,
    Word.REMOVE: Remove,
    Word.DISBAND: Disband,
}
_END = Token(Word.END, "")


@dataclass(frozen=True, slots=True)
class Clause:
    """One order as typed."""

    readings: tuple[Order, ...]  # several where a name has several meanings
    plain: bool  # it has one reading, and the position has nothing to add to it
    doubts: tuple[Token, ...] = ()  # the names with several meanings
    bare: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    clauses: tuple[Clause, ...]
    power: str  # as named by its title
    plain: Order | None  # the usual case: one plain order, and nothing else


@lru_cache(maxsize=16384)
def parse_line(text: str, board: Board) -> Line:
    if len(text) > MAX_LINE_LENGTH:
        cause = f"it is longer than {MAX_LINE_LENGTH:,} characters"
        raise Unreadable(cause, "put one order on each line")
    tokens = tokenize(_BULLET.sub("", text), board)
    title = _title(tokens)
    clauses = _Parser(tokens[len(title) :], board).clauses()
    if not title:
        is_plain = len(clauses) == 1 and clauses[0].plain
        return Line(clauses, "", clauses[0].readings[0] if is_plain else None)
    powers = [token.meanings[0] for token in title if token.word is Word.POWER]
    return Line(clauses, powers[0] if powers else "", None)


def parse_units(text: str, board: Board) -> list[tuple[Named, ...]]:
    """The meanings of each entry in a list such as `A Par, F Bre` or `Paris Brest`."""
    return _Parser(tokenize(text, board), board).entries()


def _title(tokens: list[Token]) -> list[Token]:
    """The whole of `France, Spring 1914`, or the start of `France: A Par-Bur`."""
    end = 0
    for count, token in enumerate(tokens, 1):
        if token.word not in _TITLE_WORDS:
            # "Builds: A Par" needs its verb.
            return [] if any(each.word is Word.BUILD for each in tokens[:end]) else tokens[:end]
        if token.word is Word.COLON:
            end = count
    is_verb_alone = [token.text for token in tokens] in (["build"], ["retreat"], ["move"])
    return [] if is_verb_alone else tokens


class _Parser:
    """Each step gives every reading of what it took."""

    def __init__(self, tokens: list[Token], board: Board) -> None:
        self._ahead = [_END, *reversed(tokens)]
        self._board = board
        self._verb: type[Build | Remove | Disband] | None = None  # it carries over a comma
        self._doubts: list[Token] = []
        self._complete = True

    def clauses(self) -> tuple[Clause, ...]:
        clauses = []
        while not self._at_end():
            self._doubts, self._complete = [], True
            readings = tuple(self._order())
            if self._ahead[-1].word not in (Word.COMMA, Word.END):
                raise self._unexpected("the end of the order")
            clauses.append(
                Clause(readings, self._complete and not self._doubts, tuple(self._doubts))
            )
        return tuple(clauses)

    def entries(self) -> list[tuple[Named, ...]]:
        entries = []
        while not self._at_end():
            entries.append(tuple(self._unit()))
        return entries

    def _order(self) -> list[Order]:
        if self._take(Word.WAIVE):
            return [Waive()]
        if verb := _LIST_VERBS.get(self._ahead[-1].word):
            self._ahead.pop()
            self._take(Word.COLON)
            self._verb = verb
        units = self._unit()
        if self._verb and (verb or self._ahead[-1].word in (Word.COMMA, Word.END)):
            return [self._verb(unit) for unit in units]
        return self._action(units)

    def _action(self, units: list[Named]) -> list[Order]:
        moves = self._take_all(Word.TO)
        if self._take(Word.HOLD):
            return [Hold(unit) for unit in units]
        if self._take(Word.DISBAND):
            return [Disband(unit) for unit in units]
        if moves:
            places, via_convoy = self._place(), bool(self._take(Word.VIA_CONVOY))
            if units[0].kind == FLEET and f"{FLEET} {places[0]}" not in self._board.reach:
                self._complete = False
            return [Move(unit, place, via_convoy) for unit, place in product(units, places)]
        if self._take(Word.SUPPORT):
            others = self._unit()
            holds = not self._take_all(Word.TO) or self._ahead[-1].word is Word.HOLD
            places = [""] if holds else self._place()
            self._take(Word.HOLD if holds else Word.VIA_CONVOY)
            return [Support(*parts) for parts in product(units, others, places)]
        if self._take(Word.CONVOY):
            armies = self._unit()
            if not self._take_all(Word.TO):
                raise self._unexpected("where the army is going")
            return [Convoy(*parts) for parts in product(units, armies, self._place())]
        raise self._unexpected("what the unit is to do")

    def _unit(self) -> list[Named]:
        token = self._take(Word.KIND)
        kind = token.meanings[0] if token else ""
        units = [Named(kind, place) for place in self._place()]
        if not kind or (kind == FLEET and str(units[0]) not in self._board.reach):
            self._complete = False
        return units

    def _place(self) -> list[str]:
        if not (name := self._take(Word.PROVINCE)):
            raise self._unexpected("a province")
        if len(name.meanings) > 1:
            self._doubts.append(name)
        if not (coast := self._take(Word.COAST)):
            return list(name.meanings)
        return [
            f"{each}/{coast.meanings[0]}" if self._board.provinces[each].coasts else each
            for each in name.meanings
        ]

    def _take(self, word: Word) -> Token | None:
        return self._ahead.pop() if self._ahead[-1].word is word else None

    def _take_all(self, word: Word) -> bool:
        found = self._ahead[-1].word is word
        while self._ahead[-1].word is word:
            self._ahead.pop()
        return found

    def _at_end(self) -> bool:
        self._take_all(Word.COMMA)
        return self._ahead[-1] is _END

    def _unexpected(self, wanted: str) -> Unreadable:
        token = self._ahead[-1]
        if token.word in (Word.END, Word.COMMA):
            return Unreadable(f"it does not give {wanted}")
        if token.word is Word.UNKNOWN and wanted == "a province":
            cause = f'there is no province called "{token.text}"'
            if near := _near(token.text, self._board):
                return Unreadable(cause, f"did you mean {listed(near, 'or')}?")
            return Unreadable(cause)
        return Unreadable(f'"{token.text}" stands where {wanted} should be')


def _near(text: str, board: Board) -> list[str]:
    names = {
        name.casefold(): f"{province.name} ({province.id})"
        for province in board.provinces.values()
        for name in (province.id, province.name, *province.aliases)
    }
    return list(dict.fromkeys(names[name] for name in get_close_matches(text, names, 2, 0.65)))
