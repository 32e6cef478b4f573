"""Cuts a line into the words that orders are made of."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from zine.movement.board import Board
from zine.movement.units import ARMY, FLEET


class Word(Enum):
    KIND = auto()
    PROVINCE = auto()
    COAST = auto()
    POWER = auto()
    TO = auto()
    HOLD = auto()
    SUPPORT = auto()
    CONVOY = auto()
    VIA_CONVOY = auto()
    DISBAND = auto()
    BUILD = auto()
    REMOVE = auto()
    WAIVE = auto()
    HEADING = auto()  # a season, a year, or such a word as "orders"
    COMMA = auto()
    COLON = auto()
    UNKNOWN = auto()
    END = auto()


class Token(NamedTuple):
    word: Word
    text: str  # as typed, in lower case
    meanings: tuple[str, ...] = ()  # several only for a province: "Liv"


_PHRASES = {
    Word.TO: "-|to|m|move|moves|r|retreat|retreats",
    Word.HOLD: "h|hold|holds|stand|stands",
    Word.SUPPORT: "s|support|supports",
    Word.CONVOY: "c|convoy|convoys",
    Word.VIA_CONVOY: "via convoy|by convoy",
    Word.DISBAND: "disband|disbands|otb",
    Word.BUILD: "build|builds",
    Word.REMOVE: "remove|removes",
    Word.WAIVE: "waive|waives|waive build",
    Word.HEADING: "spring|summer|fall|autumn|winter|orders|removals|adjustments|for|from|of|my",
    Word.COMMA: ",|;",
    Word.COLON: ":",
}
_KINDS = {"a": ARMY, "army": ARMY, "f": FLEET, "fleet": FLEET}
_COASTS = {"north": "nc", "south": "sc", "east": "ec", "west": "wc"}
# Any run of dashes and arrows, with the minus sign and Unicode's blocks of arrows.
_ARROWS = re.compile(r"[-=>\u2010-\u2015\u2212\u2190-\u21ff\u2794-\u27be\u27f0-\u27ff]+")
_ACCENTS_AND_INVISIBLES = re.compile(r"[\u0300-\u036f\u00ad\u200b-\u200f\ufe0f\ufeff]")
# Brackets, slashes and full stops only set words apart: "F StP(sc)", "St. Petersburg."
_PIECE = re.compile(r"\w+|[^\s\w()/.]")


def _pieces(text: str) -> tuple[str, ...]:
    if not text.isascii():
        text = _ACCENTS_AND_INVISIBLES.sub("", unicodedata.normalize("NFKD", text))
    return tuple(_PIECE.findall(_ARROWS.sub("-", text.casefold())))


class _Vocabulary:
    def __init__(self, board: Board) -> None:
        self.tokens: dict[tuple[str, ...], Token] = {}
        self.longest: dict[str, int] = {}  # the most pieces in a phrase, by its first
        for word, phrases in _PHRASES.items():
            for phrase in phrases.split("|"):
                self._add(phrase, word)
        for phrase, kind in _KINDS.items():
            self._add(phrase, Word.KIND, kind)
        for side, coast in _COASTS.items():
            self._add(coast, Word.COAST, coast)
            self._add(f"{side} coast", Word.COAST, coast)
        for power in board.powers:
            self._add(power, Word.POWER, power)
        for province in board.provinces.values():
            for name in (province.id, province.name, *province.aliases):
                for spelling in (name, name.replace("-", " "), "".join(filter(str.isalnum, name))):
                    self._add(spelling, Word.PROVINCE, province.id)
        for name, provinces in board.ambiguous.items():
            # A province's own abbreviation comes first among its meanings.
            self._add(name, Word.PROVINCE, *sorted(provinces, key=name.__ne__))

    def _add(self, phrase: str, word: Word, *meanings: str) -> None:
        pieces = _pieces(phrase)
        self.tokens[pieces] = Token(word, " ".join(pieces), meanings)
        self.longest[pieces[0]] = max(len(pieces), self.longest.get(pieces[0], 0))


_vocabulary = lru_cache(maxsize=16)(_Vocabulary)


def tokenize(text: str, board: Board) -> list[Token]:
    """The longest phrase wins, so that `Mid-Atlantic` is a sea and not a move."""
    vocabulary, pieces = _vocabulary(board), _pieces(text)
    tokens, start = [], 0
    while start < len(pieces):
        piece = pieces[start]
        length = min(vocabulary.longest.get(piece, 1), len(pieces) - start)
        while not (token := vocabulary.tokens.get(pieces[start : start + length])) and length > 1:
            length -= 1
        tokens.append(token or Token(Word.HEADING if piece.isdecimal() else Word.UNKNOWN, piece))
        start += length
    return tokens
