"""Cuts a line into tokens."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from zine.core.memo import memo
from zine.movement.board.board import Board
from zine.movement.parser.spelling import completions, corrected, taken_apart
from zine.movement.parser.vocabulary import (
    DIRECTIONS,
    STREETS,
    Sense,
    Word,
    pieces_of,
    vocabulary_of,
)


@dataclass(frozen=True, slots=True)
class Token:
    word: Word
    text: str  # in lower case
    meanings: tuple[str, ...] = ()  # several only for a province: "Liv"
    is_capital: bool = False
    is_guess: bool = False  # misspelt or cut short, so it may be only an ordinary word
    inside: tuple["Token", ...] = ()  # of an aside


END = Token(Word.END, "")
_OPENING, _CLOSING = frozenset("([{"), frozenset(")]}")
_BRACKET = re.compile(r"[(\[{)\]}]|[^\x00-\x7f]")  # which may be a wide one
_MAY_MISLEAD = DIRECTIONS | STREETS | {"march"}
_AIDS = (Word.SUPPORT, Word.CONVOY)
_IN_AN_ORDER: tuple[Word, ...] = (
    Word.KIND,
    Word.PROVINCE,
    Word.HOLD,
    Word.BUILD,
    Word.DISBAND,
    Word.REMOVE,
)
_IN_AN_ORDER += (Word.RETREAT, Word.CONVERT, Word.BESIEGE, Word.LIFT)
_AFTER_AND: tuple[Word, ...] = (Word.KIND, Word.PROVINCE, Word.POWER, Word.UNKNOWN, Word.FILLER)
_AFTER_AND += (Word.BUILD, Word.REMOVE, Word.WAIVE, Word.ALL)


@memo(16384)
def tokenize(text: str, board: Board) -> Sequence[Token]:
    tokens = _phrases(text, board)
    if namesakes := vocabulary_of(board).everyday_namesakes:
        tokens = [*_with_everyday_words(tokens, namesakes)]
    tokens = [each for each in tokens if each.word is not Word.FILLER]
    if _BRACKET.search(text):
        tokens = [*_with_asides(_without_glosses(tokens))]
    if not _MAY_MISLEAD.isdisjoint([each.text for each in tokens]):
        tokens = [*_in_plain_english(tokens, board)]
    return tuple(_in_context(tokens, board))


@memo(8192)
def _word(typed: str, board: Board) -> Sequence[Token]:
    """What one word means by itself, spelt as it should be. It may be two run together."""
    vocabulary = vocabulary_of(board)
    piece, is_capital = typed.casefold(), typed[0].isupper()
    if piece in vocabulary.known or piece in vocabulary.nations:
        return (_token((piece,), is_capital, False, board),)
    if parts := taken_apart(piece, board):
        return [_token((part,), is_capital, False, board) for part in parts]
    meant = piece if completions(piece, board) else corrected(piece, board)
    return (_token((meant,), is_capital, meant != piece, board),)


def _token(pieces: tuple[str, ...], is_capital: bool, is_guess: bool, board: Board) -> Token:
    vocabulary, text = vocabulary_of(board), " ".join(pieces)
    if sense := vocabulary.senses.get(pieces):
        return Token(sense[0], text, sense[1], is_capital, is_guess)
    if text.isdecimal():
        return Token(Word.NUMBER, text, (text,))
    # "We" opens many a sentence, and is nobody's way to write the Western Mediterranean.
    may_be_a_name = text not in vocabulary.known or (is_capital and len(text) > 2)
    if may_be_a_name and completions(text, board):
        return Token(Word.PROVINCE, text, completions(text, board), is_capital, True)
    return Token(Word.UNKNOWN, text, (), is_capital)


def _phrases(text: str, board: Board) -> list[Token]:
    """The longest phrase wins, so that `Mid-Atlantic` is a sea and not a move."""
    vocabulary = vocabulary_of(board)
    words: list[Token] = []
    for typed in pieces_of(text):
        words += _word(typed, board)
    pieces, end = tuple([word.text for word in words]), 0
    if vocabulary.longest.keys().isdisjoint(pairwise(pieces)):
        return words
    tokens = []
    for start, word in enumerate(words):
        if start < end:
            continue
        end = start + vocabulary.longest.get(pieces[start : start + 2], 1)
        while end > start + 1 and (end > len(words) or pieces[start:end] not in vocabulary.senses):
            end -= 1
        if end == start + 1:
            tokens.append(word)
        else:
            tokens.append(_token(pieces[start:end], word.is_capital, word.is_guess, board))
    return tokens


def _with_everyday_words(
    tokens: Sequence[Token], namesakes: Mapping[str, Sense]
) -> Iterator[Token]:
    """On a board with a province called And or The, those words are still English in places."""
    last = END
    for token, following in pairwise((*tokens, END)):
        if (sense := namesakes.get(token.text)) and _is_english(sense[0], last, following):
            token = Token(sense[0], token.text, sense[1], token.is_capital)
        yield (last := token)


def _is_english(word: Word, last: Token, following: Token) -> bool:
    if last.word is Word.KIND:
        return False
    if word is Word.FILLER and following.word is Word.PROVINCE:  # "the Nile", but not "The Mem"
        return len(following.text) > 3 and not (last.word in _AIDS and len(last.text) == 1)
    if last.word in (Word.DASH, Word.TO, Word.AT, Word.FROM):
        return False
    if word is Word.AND:
        return last.word not in (*_AIDS, Word.MOVE, Word.RETREAT) and following.word in _AFTER_AND
    if following.word is Word.KIND:  # "the army", "both fleets"
        return len(following.text) > 1 and not (last.word in _AIDS and following.is_capital)
    return following.word in (Word.UNKNOWN, Word.POWER, Word.OTHERS, Word.BUILD)


def _without_glosses(tokens: Sequence[Token]) -> list[Token]:
    """`Tyr (Tyrolia)` names one province, once."""
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        if token.text in _CLOSING and len(kept) > 3 and kept[-3].text in _OPENING:
            name, gloss = kept[-4], kept[-2]
            shared = tuple(each for each in name.meanings if each in gloss.meanings)
            if shared and name.word is gloss.word is Word.PROVINCE:
                kept[-4:] = [replace(name, meanings=shared)]
    return kept


def _in_plain_english(tokens: Sequence[Token], board: Board) -> Iterator[Token]:
    """Words that only look like part of an order: "moves north to", "Kiel Road", "1 March"."""
    for last, token, following in zip((END, *tokens), tokens, (*tokens[1:], END), strict=False):
        if token.text in DIRECTIONS and following.word is Word.TO and _may_head_off(last, board):
            continue
        is_street = following.text in STREETS and following.is_capital
        is_month = token.text == "march" and Word.NUMBER in (last.word, following.word)
        if is_month or (is_street and token.word is Word.PROVINCE):
            yield Token(Word.UNKNOWN, token.text, (), token.is_capital)
        else:
            yield token


def _may_head_off(token: Token, board: Board) -> bool:
    if token.word is Word.PROVINCE:  # but "Spain south" is a coast
        return not board.provinces[token.meanings[0]].coasts
    return token.word in (Word.MOVE, Word.RETREAT)


def _with_asides(tokens: Sequence[Token]) -> Iterator[Token]:
    """Brackets round part of an order are dropped. Those round a remark make it one token."""
    inside: list[Token] = []
    depth = 0
    for token in (*tokens, END):
        depth += (token.text in _OPENING) - (token.text in _CLOSING and depth > 0)
        if token is not END and token.text not in _OPENING | _CLOSING:
            inside.append(token)
        if depth == 0 or token is END:
            is_bracketed = token is END or token.text in _CLOSING
            if is_bracketed and any(map(_is_remark, inside)):
                words = " ".join(each.text for each in inside)
                yield Token(Word.ASIDE, words, inside=tuple(inside))
            else:
                yield from inside
            inside = []


def _is_remark(token: Token) -> bool:
    return token.word in (
        Word.UNKNOWN,
        Word.PADDING,
        Word.INSTEAD,
        Word.VERDICT,
        Word.TITLE,
        Word.NUMBER,
        Word.OR,
    )


def _in_context(tokens: Sequence[Token], board: Board) -> list[Token]:
    """Settles the words that depend on their neighbours."""
    two_faced, last, settled = vocabulary_of(board).two_faced, END, []
    for index, (token, following) in enumerate(pairwise((*tokens, END))):
        text = token.text
        if following.word is Word.KIND and len(text) == 1 and (text == "a" or last.word in _AIDS):
            continue  # "a fleet", or a power's initial
        if text == "." and _is_abbreviation(last, following):
            continue
        if text == "b" and last.word in (Word.PROVINCE, Word.COAST) and board.has_garrisons:
            token = Token(Word.BESIEGE, "b")
        elif text in two_faced:
            token = _as_it_is_meant(tokens, index, last, board)
        settled.append(last := token)
    return settled


def _as_it_is_meant(tokens: Sequence[Token], index: int, last: Token, board: Board) -> Token:
    """A word that may be a province, a coast, a power or plain English."""
    vocabulary, token = vocabulary_of(board), tokens[index]
    text, ahead = token.text, [*tokens[index + 1 : index + 3], END, END]
    if text in vocabulary.coast_namesakes and ahead[0].text != "of":
        names = (each for each in tokens[max(0, index - 2) : index] if each.word is Word.PROVINCE)
        if not any(board.provinces[each.meanings[0]].coasts for each in names):
            token = Token(Word.PROVINCE, text, vocabulary.coast_namesakes[text], token.is_capital)
    if text in vocabulary.power_namesakes and _is_a_power(tokens, index):
        token = Token(Word.POWER, text, vocabulary.power_namesakes[text])
    if text in vocabulary.nations and (last.word in _AIDS or last is END):
        following = ahead[1] if ahead[0].text in (".", ":") else ahead[0]
        is_order_next = ahead[0].word is Word.STOP and token.word is Word.PROVINCE
        if (following.word is Word.KIND and not is_order_next) or token.word is Word.UNKNOWN:
            token = Token(Word.POWER, text, (vocabulary.nations[text],), is_guess=True)
    if text in vocabulary.small_words and _is_small_word(token, last, ahead[0]):
        token = Token(Word.UNKNOWN, text, (), token.is_capital)
    return token


def _is_small_word(token: Token, last: Token, following: Token) -> bool:
    """Whether "is" or "are" is English, and not the Ionian Sea or Arezzo."""
    if (len(last.text) == 1 and last.word is not Word.COMMA) or following.word is Word.DASH:
        return False
    if last.word is Word.KIND and token.is_capital and token.text != "is":
        return False
    is_led = last.word in (Word.PROVINCE, Word.COAST, Word.KIND, Word.POWER, Word.UNKNOWN)
    if token.text == "her" and last.word in _AIDS:
        return not token.is_capital
    if token.text == "for" and last.word is Word.MOVE:
        return following.word is Word.PROVINCE
    if not is_led and last.word not in (Word.ALL, Word.OTHERS):
        return False
    if following.word in (Word.END, Word.STOP, Word.COMMA):
        return token.text == "is" and not token.is_capital
    is_notation = len(following.text) == 1 or following.word is Word.AND
    return not is_notation and (
        token.text == "is" or not token.is_capital or following.word is Word.TO
    )


def _is_a_power(tokens: Sequence[Token], index: int) -> bool:
    """In `Milan, Spring 1454`, `Milan: A Pav H` and `S Milan A Pav`."""
    after = [each.word for each in tokens[index + 1 : index + 4] if each.word is not Word.COLON]
    opens = not index or tokens[index - 1].word in _AIDS
    if opens and after[:2] == [Word.KIND, Word.PROVINCE]:
        return True
    others = (each for place, each in enumerate(tokens) if place != index)
    return not any(each.word in _IN_AN_ORDER and each.text != "a" for each in others) and not (
        index and tokens[index - 1].word is Word.KIND
    )


def _is_abbreviation(last: Token, following: Token) -> bool:
    """Whether a full stop between these two ends only a word: `A. Par. S. Fre. A. Mar.-Bur.`"""
    if last.word is Word.PROVINCE:
        is_short = len(last.text) <= 4 and following.word in (Word.DASH, Word.COAST, Word.TO)
        return is_short or (len(following.text) == 1 and following.word in (*_AIDS, Word.HOLD))
    if last.word is Word.POWER:
        return last.is_guess
    return last.word in (Word.KIND, Word.RETREAT, *_AIDS) and len(last.text) <= 3
