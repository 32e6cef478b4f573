"""Votes, stakes, ballots and gifts, as people word them. Names and numbers are not checked here."""

import re
from collections.abc import Iterator

from zine.core.problems import Unreadable
from zine.core.words import in_figures, name_key
from zine.games.council.orders import Ballot, Gift, Order, Side, Stake, Vote

_SIDES: dict[str, Side] = dict.fromkeys("for aye yes yea favour favor pass passing".split(), "for")
_SIDES |= dict.fromkeys("against no nay fail failing fails".split(), "against")
_SIDES |= {"passes": "for", "abstain": "abstain", "abstains": "abstain"}
_IDLE = frozenset(
    "i we ll will shall would like wish please also the motion motions number on of in to from "
    "that it its my point points pts prestige each".split()
)
_STAKE = r"(?:stake|bet|wager)s?"
_VERBS = rf"(?:votes?|{_STAKE}|elects?|gives?|gift)"
_SIDE = "|".join(_SIDES)
_SECRETARY = r"(?:(?:as|for) )?(?:general )?secretary"
_BALLOT = re.compile(rf"\W*(?:elects?|votes?(?: for)?|{_SECRETARY}(?=\s*[:=–—-]))\W+(\D+)")
_TOPIC = re.compile(r"\W*(?:on )?(?:motion\W*)?(\d{1,3})\b(?=\W+(?:i )?[a-z]+\b)")
# What may be an order, so is never passed over as chat.
ORDER_LIKE = re.compile(
    rf"\b(?:votes?|{_STAKE}|abstains?)\b.*\d|\b(?:elects?|abstains?|stake)\b|\bvotes? \w"
    rf"|^\W*(?:\w+\W+){{0,3}}(?:{_SIDE}|on|to|motion)\W+(?:(?:on|to|motion)\W+)*\d{{1,3}}\b"
    r"(?! (?:year|month|week|day|hour|issue|copie)s?\b)"
    rf"|^\W*(?:motion\W*)?\d{{1,3}}\W+(?:{_SIDE})\b|^\W*{_SECRETARY}\s*[:=–—-]"
    r"|\b(?:gives?|gift)\b.*(?:\d|\bgrant\b)|^\W*el[a-z]{2,4}t \w+\W*$|^\W*\w+ \d+ to \w+\W*$",
    re.IGNORECASE,
)


def figures(text: str) -> str:
    """With numbers in figures, and without asides in brackets."""
    return in_figures(re.sub(r"\([^()\d]*\)|(?i:\bno\.)(?= ?\d)", "", text))


def orders_in(text: str, speaker: str, grant: int) -> list[Order]:
    text = figures(text).casefold()
    text = re.sub(
        rf"^\W*\d\d?[.)]\s(?=.*\d|\W*elect)|\b{speaker.casefold()} (?={_VERBS}|abst)", "", text
    )
    if not ORDER_LIKE.search(text):
        return []
    orders: list[Order] = []
    for sentence in re.split(r"[;!]|\.(?:\s|$)", text):
        about = ""  # the 3 of "Motion 3: vote for, stake 40"
        topic = _TOPIC.match(sentence)
        if topic and not re.search(rf"\b(?:{_SIDE}|on) (?:motion )?\d", sentence[topic.end() :]):
            about, sentence = topic[1], sentence[topic.end() :]
        for clause in re.split(rf"(?=\b{_VERBS}\b)", sentence):
            clause = re.sub(r"(?:\W|\b(?:and|but|i|please|also)\b)+$", "", clause)
            previous = orders[-1] if orders else None
            if re.match(r"\W*(?:gives?|gift)\b", clause):
                orders += gifts_in(clause, grant)
            elif (ballot := _BALLOT.fullmatch(clause)) and not _is_all_sides(ballot[1]):
                orders.append(Ballot(re.sub(rf"\b{_SECRETARY}\b", "", ballot[1]).strip()))
            else:
                orders += _votes_or_stakes(clause, about, previous)
    return orders


def _is_all_sides(text: str) -> bool:
    return all(word in _SIDES or word in _IDLE for word in re.findall(r"\w+", text))


def _votes_or_stakes(clause: str, about: str, previous: Order | None) -> Iterator[Vote | Stake]:
    is_stake = bool(re.match(rf"\W*{_STAKE}\b", clause))
    if is_stake and re.search(r"\s[-−]\d", clause):
        raise Unreadable("a stake cannot be below nothing", "stake for or against instead")
    side: Side | None = None
    each: list[int] = []  # the 25 of "25 each for 3 and 4"
    for part in re.split(r",|&|\band\b", re.sub(rf"\b(?:votes?|{_STAKE})\b", "", clause)):
        words = [word for word in re.findall(r"\d+|[^\W\d]+", part) if word not in _IDLE]
        if not words:
            continue
        numbers = [int(word[:18]) for word in words if word.isdecimal()]
        if unknown := [w for w in words if w not in _SIDES and not w.isdecimal()]:
            raise Unreadable(f'"{unknown[0]}" has no place in an order')
        sides = {_SIDES[word] for word in words if word in _SIDES}
        if len(sides) > 1:
            raise Unreadable("it is both for and against")
        if is_stake and len(numbers) == 2 and re.match(rf"\W*(?:{_SIDE}|on|motion) ", part):
            numbers.reverse()  # "Stake for 3: 30"
        each = numbers[:1] if is_stake and "each" in part else each
        if each and len(numbers) == 1:
            numbers = [*each, *numbers]
        elif about and len(numbers) == is_stake:
            numbers.append(int(about))
        elif is_stake and len(numbers) == 1 and isinstance(previous, Vote):
            numbers.append(previous.motion)
        side = next(iter(sides), side)
        if is_stake and not sides:
            if re.search(r"\bon (?:motion )?\d", part):
                side = "for"
            elif isinstance(previous, Vote) and [previous.motion] == numbers[-1:]:
                side = side or previous.side
        if side is None or (is_stake and side == "abstain"):
            raise Unreadable("it does not say for or against")
        if len(numbers) != 1 + is_stake:
            wanted = "its points, and then a motion’s number" if is_stake else "a motion’s number"
            raise Unreadable(f"it needs {wanted}")
        yield Stake(numbers[1], side, numbers[0]) if is_stake else Vote(numbers[0], side)


def gifts_in(text: str, grant: int) -> Iterator[Gift]:
    text, whole = figures(text).casefold(), r"my (?:next |whole |coming )?grant"
    text = re.sub(rf"(?<=\d)(?: points)? (?:of|from) {whole}", "", text)
    text = re.sub(rf"half (?:of )?{whole}", str(grant // 2), text)
    text = re.sub(rf"(?:all (?:of )?)?{whole}", str(grant), text)
    each: list[str] = []
    for part in filter(name_key, re.split(r"[,;&]|\band\b", text)):
        amounts = re.findall(r"\d{1,9}", part) or each
        each = amounts if "each" in part else each
        if len(amounts) != 1 or re.search(r"\s[-−]\d", part):
            raise Unreadable("a gift needs one amount", 'write it like "Give 25 to Belgium"')
        name = re.sub(r"\d|\b(?:i|please|gives?|gift|points?|to|each)\b", "", part)
        yield Gift(name.strip(" .:-*)"), int(amounts[0]))
