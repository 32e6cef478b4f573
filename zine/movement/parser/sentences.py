"""Finds the orders in one line, among whatever else is on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zine.core.memo import memo
from zine.core.problems import Unreadable
from zine.movement.board.board import Board
from zine.movement.parser import chat
from zine.movement.parser.clauses import JOINERS, SIMPLE_VERBS, VERBS, Clause
from zine.movement.parser.corrections import skip_what_it_replaces
from zine.movement.parser.cursor import EXAMPLES, Cursor
from zine.movement.parser.grammar import Parser
from zine.movement.parser.headings import EXCUSES, Heading, heading_of
from zine.movement.parser.tokens import Token, tokenize
from zine.movement.parser.vocabulary import DOUBTS, Word

MAX_LINE_LENGTH = 1000
BULLET = re.compile(
    r"^\W*?(?:[-\u2013\u2014o]\s|-(?=\w)|\d\d?[.):]|(?:[ivx]+|[a-z])(?:\)|\.(?=\s+[AaFf]\b)))"
)
_ASK = "ask the player what is meant"
_BREAKS = (*JOINERS, Word.COLON, Word.DASH, Word.STOP)
_OPENERS = frozenset(
    {*VERBS, Word.WAIVE, Word.NUMBER, Word.ALL, Word.OTHERS, Word.CORPS, Word.KIND, Word.PROVINCE}
    | {Word.COAST, Word.AT, Word.FROM, Word.DASH}
)
_GOES_ON = DOUBTS | {"no", "not", "only"}
ONLY_LISTED = "it names a unit, but may only be listing it"
SAY_WHICH = 'write "Build" or "Remove" before it, or give its move'
Part = Clause | Unreadable


@dataclass(slots=True)
class Reading:
    parts: tuple[Part, ...]
    heading: Heading  # for the next line
    heading_in_line: Heading  # for the next sentence, if it was typed on the same line
    is_title: bool = False
    opens_whole: bool = False  # with a whole order
    ends_whole: bool = False  # with one, and no comma or unit's letter after it
    names_a_power: bool = False  # as the one whose orders these are


def read_line(text: str, board: Board, power: str, heading: Heading) -> Reading:
    """Most lines read the same whoever sends them, so all writers share one reading."""
    anyones = _read_line(text, board, "", heading)
    return _read_line(text, board, power, heading) if anyones.names_a_power else anyones


@memo(32768)
def _read_line(text: str, board: Board, power: str, heading: Heading) -> Reading:
    if len(text) > MAX_LINE_LENGTH:
        cause = f"it is longer than {MAX_LINE_LENGTH:,} characters"
        return Reading((Unreadable(cause, "put one order on each line"),), heading, heading)
    bullet = BULLET.match(text)
    tokens = tokenize(text[bullet.end() :] if bullet else text, board)
    if chat.is_title(tokens):
        return Reading((), titled := heading_of(tokens, heading), titled, is_title=True)
    if tokens and tokens[0].word is Word.COLON:  # all that is left of "My units:"
        heading = Heading(power=heading.power, is_label=True)
    line = _Line(board, power, heading)
    if ":" in text or chat.has_words_of_play(tokens):
        for sentence in _sentences(tokens):
            line.read(sentence)
    in_line = line.heading._replace(musing="") if line.heading.musing else line.heading
    if tokens and tokens[-1].word is Word.COLON:
        heading = in_line  # the post office weighs a line of its own
    parts = tuple(line.parts)
    opens_whole = bool(parts) and is_whole(parts[0])
    ends_open = bool(tokens) and tokens[-1].word in (Word.COMMA, Word.KIND)
    ends_whole = bool(parts) and is_whole(parts[-1]) and not ends_open
    return Reading(parts, heading, in_line, False, opens_whole, ends_whole, line.names_a_power)


def is_whole(part: Part) -> bool:
    return isinstance(part, Clause) and not part.bare


def _sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """A sentence that opens with a doubt belongs to the one before: `A Par-Bur. Or Pic.`"""
    start, is_stopped = 0, False
    for index, token in enumerate(tokens):
        if is_stopped and token.word is not Word.STOP and token.text not in _GOES_ON:
            yield [*tokens[start:index]]
            start = index
        is_stopped = token.word is Word.STOP
    yield [*tokens[start:]]


class _Line:
    """sentence = {[lead-in] order [remark] | chat}, with commas or the like between them."""

    def __init__(self, board: Board, power: str, heading: Heading) -> None:
        self._board = board
        self._power = power
        self.heading = heading
        self.parts: list[Part] = []
        self.names_a_power = False
        self._verb, self._kind = heading.verb, ""

    def read(self, tokens: list[Token]) -> None:
        self._verb, self._kind = self.heading.verb, ""
        self._doubt = ""  # the word that puts the whole sentence in doubt
        self._musing = ""  # the word that puts the rest of it in doubt
        parts: list[Part] = []
        self._earlier = parts
        cursor = Cursor(tokens, self._board)
        while cursor.at < len(tokens):
            cursor.skip(*_BREAKS)
            if self.heading.verb in SIMPLE_VERBS and parts:
                cursor.skip_before([Word.OR], Word.KIND, Word.PROVINCE)
            if cursor.at < len(tokens):
                found, cursor.at = self._phrase(tokens, cursor.at, bool(parts))
                parts += map(self._unless_listed, found)
        doubt = self._doubt or ("?" if "?" in [each.text for each in tokens] else "")
        if doubt and any(isinstance(part, Clause) for part in parts):
            parts = [Unreadable(f'"{doubt}" leaves the order in doubt', _ASK)]
        self.parts += parts

    def _unless_listed(self, part: Part) -> Part:
        """A unit with no verb is no order under a label, or after words that were not read."""
        if not isinstance(part, Clause) or not part.bare:
            return part
        if self.heading.is_label or any(isinstance(each, Unreadable) for each in self._earlier):
            return Unreadable(ONLY_LISTED, SAY_WHICH, is_vague=True)
        return part

    def _phrase(self, tokens: list[Token], start: int, follows: bool) -> tuple[list[Part], int]:
        """What the words up to the next break hold, and where they end."""
        end = _next(tokens, start, *JOINERS, Word.COLON)
        words = tokens[start:end]
        is_heading = end < len(tokens) and tokens[end].word is Word.COLON
        if is_heading and (chat.is_title(words) or words[0].text in ("armies", "fleets")):
            return self._head(words), end
        fault = None
        for at in range(start, end):
            if tokens[at].word in _OPENERS and self._may_lead(lead := tokens[start:at]):
                try:
                    return self._orders(tokens, at, lead)
                except Unreadable as cause:
                    if not fault and _opens_order(tokens[at]):
                        fault = cause.with_traceback(None)  # which would hold the whole letter
        if follows or words[0].text in DOUBTS:
            self._doubt = self._doubt or chat.doubt_in(words)
        if follows and [each.text for each in words if each.word is not Word.STOP] == ["no"]:
            self._doubt = "no"
        is_listed = follows and len(words) == 1 and words[0].word is Word.PROVINCE
        if is_listed and not words[0].is_guess:
            self._doubt = words[0].text  # a second destination, perhaps
        if follows and chat.corrects_a_place(words):
            self._doubt = self._doubt or words[0].text
        if chat.may_be_an_order(words, self._board):
            self._musing = self._musing or chat.musing_in(words)
            fault = fault or Unreadable("it may be an order, but is not put as one", EXAMPLES)
            fault.is_vague = not chat.names_a_unit(words[:2]) and len(tokens) > 4
            fault.is_vague |= chat.speaks_of_keeping(words)
            return [fault], end
        if is_heading:
            return self._head(words), end
        if not follows and EXCUSES.isdisjoint(each.text for each in words):
            self._musing = self._musing or chat.musing_in(words)
        elif follows and chat.musing_in(words[:2]):
            self._musing = chat.musing_in(words)
        return [], end

    def _head(self, words: list[Token]) -> list[Part]:
        self.heading = heading_of(words, self.heading)
        self._verb = self.heading.verb
        if not chat.doubt_in(words) and any(each.word is Word.TITLE for each in words):
            self._musing = ""
        return []

    def _may_lead(self, lead: list[Token]) -> bool:
        """Only set phrases may run straight into an order; other words need a dash after them."""
        if not lead:
            return True
        cut = max((n for n, each in enumerate(lead, 1) if each.word is Word.DASH), default=0)
        if not chat.is_lead_in(lead[cut:]):
            return False
        before = lead[:cut]
        if any(each.word is Word.KIND for each in before) or chat.may_be_an_order(
            lead, self._board
        ):
            return False
        is_next_to_place = cut and lead[max(cut - 2, 0)].word is Word.PROVINCE
        return not is_next_to_place

    def _orders(self, tokens: list[Token], at: int, lead: list[Token]) -> tuple[list[Part], int]:
        parser = Parser(tokens, self._board, at, self._verb, self._kind)
        parser.earlier = [each for each in self._earlier if isinstance(each, Clause)]
        clauses = parser.order()
        if parser.sees(Word.INSTEAD, Word.COMMA):
            skip_what_it_replaces(parser, clauses[0].readings[0])
        end = self._end_of_remark(tokens, parser) if parser.at < len(tokens) else parser.at
        remark, is_bare = tokens[parser.at : end], clauses[0].bare
        is_lone = tokens[at].word is Word.PROVINCE and parser.at - at == 1
        is_alone = not lead and at == 0 and end >= len(tokens) - 1 and not remark
        if is_lone and (tokens[at].is_guess or (is_bare and not is_alone)):
            raise parser.unexpected("what the unit is to do")
        if remark or lead:
            self._doubt = self._doubt or chat.doubt_in(remark) or chat.doubt_in(lead)
        self._verb, self._kind = parser.verb, parser.kind
        if (
            self._musing
            and self._musing not in DOUBTS
            and any(each.text == "orders" for each in lead)
        ):
            self._musing = ""
        if fault := self._objection(lead):
            return [fault], end
        return [*clauses], end

    def _end_of_remark(self, tokens: list[Token], parser: Parser) -> int:
        """Raises if what follows the order is neither a break, another order, nor a remark."""
        if parser.sees(*JOINERS, Word.STOP, Word.BUILD, Word.REMOVE):
            return parser.at
        if parser.sees(Word.KIND) and parser.sees(Word.PROVINCE, Word.AT, offset=1):
            return parser.at
        is_after_move = parser.sees(Word.DASH, offset=-2) or parser.sees(Word.HOLD, offset=-1)
        if (
            is_after_move
            and parser.sees(Word.PROVINCE)
            and parser.sees(Word.DASH, *VERBS, offset=1)
        ):
            return parser.at
        if parser.sees(Word.OR) and self.heading.verb in SIMPLE_VERBS:
            return parser.at
        if parser.sees(Word.ASIDE, Word.VERDICT) and parser.sees(Word.KIND, offset=1):
            end = parser.at + 1
        else:
            end = _next(tokens, parser.at, *JOINERS)
        remark = tokens[parser.at : end]
        is_verdict = any(each.word is Word.VERDICT for each in chat.flat(remark)[:2])
        words = remark[1:] if remark[0].word in (Word.DASH, Word.TO) else remark
        if is_verdict or (
            chat.opens_remark(remark) and not chat.may_be_an_order(words, self._board)
        ):
            return end
        raise parser.unexpected("the end of the order")

    def _objection(self, lead: list[Token]) -> Unreadable | None:
        if musing := self._musing or self.heading.musing or chat.musing_in(lead):
            return Unreadable(
                f'after "{musing}", it may not be meant as an order', _ASK, is_vague=True
            )
        named = [each.meanings[0] for each in lead if each.word is Word.POWER]
        power = named[-1] if named else self.heading.power
        self.names_a_power |= bool(power)
        if power and power != self._power:
            return Unreadable(
                f"it names {power}, but these are the orders of {self._power}",
                f"move the orders of {power} to its own file",
            )
        return None


def _next(tokens: Sequence[Token], start: int, *words: Word) -> int:
    for index in range(start + 1, len(tokens)):
        if tokens[index].word in words:
            return index
    return len(tokens)


def _opens_order(token: Token) -> bool:
    return token.word in (
        Word.CORPS,
        Word.CONVERT,
        Word.KIND,
        Word.PROVINCE,
        Word.MOVE,
        Word.RETREAT,
        *SIMPLE_VERBS,
    )
