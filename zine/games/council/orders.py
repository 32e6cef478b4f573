"""Members' orders, as people write them."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from zine.core.conditions import read_condition
from zine.core.conditions.orders import LetterReader
from zine.core.facts import Facts
from zine.core.mail import Line, own_lines
from zine.core.problems import Unreadable, suggest
from zine.core.words import in_figures, listed, name_key

Side = Literal["for", "against", "abstain"]
LONGEST_MOTION = 900  # letters


@dataclass(frozen=True, slots=True)
class Vote:
    motion: int
    side: Side


@dataclass(frozen=True, slots=True)
class Stake:
    motion: int
    side: Side
    points: int


@dataclass(frozen=True, slots=True)
class Move:
    text: str


@dataclass(frozen=True, slots=True)
class Ballot:
    candidate: str


@dataclass(frozen=True, slots=True)
class Gift:
    to: str
    points: int
    condition: str = ""
    unless: bool = False


Order = Vote | Stake | Move | Ballot | Gift

_SIDES: dict[str, Side] = dict.fromkeys("for aye yes yea favour favor pass passing".split(), "for")
_SIDES |= dict.fromkeys("against no nay fail failing fails".split(), "against")
_SIDES |= {"passes": "for", "abstain": "abstain"}
_IDLE = frozenset("i please also the motion motions number on of in to that it its points".split())
_VERBS = r"vote|stake|bet|wager|abstain|elect|give|move|propose"
MOVE = re.compile(
    r"\W*(?:\d\d?[.)] )?(?:i )?(?:move|propose|motion(?=\s*:|\s+that))\b[\s:,–—-]*(\S.*)", re.I
)
_GIFT = re.compile(r"\W*(?:\d\d?[.)] )?(?:i )?give\b", re.IGNORECASE)
# Motions and gifts hold an "if" that is not for this sitting, so they are set aside whole.
_SET_ASIDE = "\x00"


def joined_motions(lines: list[Line], verbs: str) -> list[Line]:
    """A motion runs on to a blank line or the next order, since mail breaks long lines."""
    opens_order = re.compile(rf"\W*(?:i )?(?:{verbs}|motion|for \d|against \d)\b", re.IGNORECASE)
    joined: list[Line] = []
    for line in lines:
        last = joined[-1].text if joined else ""
        runs_on = re.fullmatch(r"(?i)\W*(?:move|motion)\W*", last) or MOVE.match(last)
        is_whole = last.endswith((".", "!", "?"))
        if (
            runs_on
            and line.text
            and not (is_whole or line.is_signature or opens_order.match(line.text))
        ):
            joined[-1] = joined[-1]._replace(text=f"{last} {line.text.strip()}")
        else:
            joined.append(line)
    return joined


def motion_text(typed: str) -> str:
    text = " ".join(typed.split()).strip('"“”')
    if len(text) > LONGEST_MOTION:
        raise Unreadable(f"a motion is at most {LONGEST_MOTION} letters long", "shorten it")
    return text[:1].upper() + text[1:]


class OrderReader(LetterReader[Order]):
    opens_order = re.compile(r"\b(?:vote|stake|bet|wager|abstain|elect)\b", re.IGNORECASE)
    examples = 'write it like "Vote for 3", "Stake 30 against 4", "Move: That ..." or "Elect Spain"'

    def __init__(
        self,
        facts: Facts,
        member: Callable[[str], str],
        seats: Collection[str],
        due: Collection[int],
    ) -> None:
        """`member` finds a seat by name. `due` holds the motions that may be voted on."""
        super().__init__(facts)
        self._member, self._seats, self._due = member, seats, due
        self._aside: list[str] = []

    def lines_of(self, text: str) -> list[Line]:
        lines = joined_motions(own_lines(text.replace(_SET_ASIDE, "")), _VERBS)
        return [*map(self._set_aside, lines)]

    def _set_aside(self, line: Line) -> Line:
        turned = re.fullmatch(
            r"(?i)\W*((?:if|unless) .{1,500}?)[,: ]+(?:then )?(give .*)", line.text
        )
        if not (turned or MOVE.match(line.text) or _GIFT.match(line.text)):
            return line
        self._aside.append(f"{turned[2].rstrip('.')} {turned[1]}" if turned else line.text)
        return line._replace(text=f"{_SET_ASIDE}aside{len(self._aside) - 1}")

    def parse(self, text: str) -> list[Order]:
        if text.startswith(_SET_ASIDE):
            text = self._aside[int(text.removeprefix(f"{_SET_ASIDE}aside"))]
        if motion := MOVE.match(text):
            return [Move(motion_text(motion[1]))]
        if gift := _GIFT.match(text):
            return [*self._gifts(text[gift.end() :])] if re.search(r"\d", in_figures(text)) else []
        text = in_figures(re.sub(r"^\W*\d\d?[.)]\s|\([^()\d]*\)|(?i:\bno\.)(?= ?\d)", "", text))
        mentions = rf"\b(?:{_VERBS})\b|\b(?:for|against|motion)\W+\d{{1,3}}\b"
        if not re.search(mentions, text, re.IGNORECASE):
            return []
        orders: list[Order] = []
        for clause in re.split(rf"[;!]|\.(?:\s|$)|(?=\b(?:{_VERBS})\b)", text.casefold()):
            if clause := re.sub(r"(?:\W|\b(?:and|i|please|also)\b)+$", "", clause):
                orders += self._clause(clause, orders[-1] if orders else None)
        return orders

    def _clause(self, clause: str, previous: Order | None) -> Iterator[Order]:
        if clause.startswith("give"):
            yield from self._gifts(clause.removeprefix("give"))
            return
        if ballot := re.fullmatch(r"\W*(?:elect|vote(?: for)?)\W+(\D+)", clause):
            name = re.sub(r"\b(?:(?:as|for) )?(?:general )?secretary\b", "", ballot[1])
            if name_key(name) not in _SIDES:
                yield Ballot(self._seat(name))
                return
        is_stake = bool(re.match(r"\W*(?:stake|bet|wager)", clause))
        side: Side | None = None
        for part in re.split(r",|&|\band\b", re.sub(r"\b(?:vote|stake|bet|wager)\b", "", clause)):
            words = [word for word in re.findall(r"\d+|[^\W\d]+", part) if word not in _IDLE]
            numbers = [int(word[:18]) for word in words if word.isdecimal()]
            if unknown := [w for w in words if w not in _SIDES and not w.isdecimal()]:
                raise Unreadable(f'"{unknown[0]}" has no place in an order')
            sides = {_SIDES[word] for word in words if word in _SIDES}
            if len(sides) > 1:
                raise Unreadable("it is both for and against")
            side = next(iter(sides), "for" if is_stake and " on " in part else side)
            if is_stake and len(numbers) == 1 and isinstance(previous, Vote):
                numbers, side = [*numbers, previous.motion], side or previous.side
            if words:
                yield self._wager_or_vote(is_stake, numbers, side)

    def _wager_or_vote(self, is_stake: bool, numbers: list[int], side: Side | None) -> Order:
        if side is None or (is_stake and side == "abstain"):
            raise Unreadable("it does not say for or against")
        if len(numbers) != 1 + is_stake:
            wanted = "its points, and then a motion’s number" if is_stake else "a motion’s number"
            raise Unreadable(f"it needs {wanted}")
        if (motion := numbers[-1]) not in self._due:
            due = listed(map(str, self._due)) or "none"
            raise Unreadable(f"no motion {motion} is to be voted on", f"those that are: {due}")
        return Stake(motion, side, numbers[0]) if is_stake else Vote(motion, side)

    def _gifts(self, text: str) -> Iterator[Gift]:
        body, *test = re.split(r"(?i)\b(?:only )?(if|unless)\b", text, maxsplit=1)
        condition, unless = (
            (test[1].strip(" ."), test[0].casefold() == "unless") if test else ("", False)
        )
        if condition:
            read_condition(condition, self.facts.names, next(iter(self._seats)))
        for part in filter(name_key, re.split(r"[,;&]|\band\b", in_figures(body))):
            amounts = re.findall(r"\d{1,9}", part)
            if len(amounts) != 1:
                raise Unreadable("a gift needs one amount", 'write it like "Give 25 to Belgium"')
            name = re.sub(r"(?i)\d|\b(?:give|points?|to|of my (?:next )?grant)\b", "", part)
            yield Gift(self._seat(name), int(amounts[0]), condition, unless)

    def _seat(self, name: str) -> str:
        if seat := self._member(name):
            return seat
        name = name.strip(" .")
        raise Unreadable(f'no member is called "{name}"', suggest(name, self._seats))
