"""Answers as people write them: numbered, labelled, or as a bare list, with a Joker somewhere."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from zine.core.problems import Unreadable
from zine.games.popular_demand import doubts
from zine.games.popular_demand.orders import Entry, Joker, loosely
from zine.games.popular_demand.prose import is_an_answer, labelled_in, listed_in
from zine.games.popular_demand.tidying import tidied
from zine.games.popular_demand.wording import (
    JOKER,
    KIND,
    NUMBER,
    answer_in,
    categories_named,
    categories_spoken_of,
    is_short,
    joker_in_talk,
    joker_target,
    split_label,
)
from zine.postal.entry_words import ask_about_second_thoughts, is_past, name_of, says_nothing
from zine.postal.lines import Line
from zine.postal.orders import Given, Read, Unread

_UNHEADED = "it may be an answer, but nothing says that it is for this game"
_BULLET = re.compile(r"^\s*[-*•] ")
_SEPARATOR = re.compile(r"\s*(?:[,;|]| / )\s*")
_JOKER_AFTER = re.compile(
    r"(?i)(?<!^\d)[,;.] (?=(?:and |with )?(?:my |the )?joker\b.*\w)|(?<=\w) (?=joker (?:on )?\d$)"
)


@dataclass(frozen=True, slots=True)
class _Item:
    line: Line
    category: int
    text: str
    is_sure: bool = False  # its own words show that it is for this game


class AnswerReader:
    def __init__(self, categories: Sequence[str], writer: str, is_member: bool) -> None:
        self._writer = writer
        self._categories, self._is_member = categories, is_member
        self._read: Read[Entry | Joker] = Read()
        self._joker_lines: list[tuple[Line, str]] = []
        self._jokers: list[tuple[Line, int]] = []

    def read(self, passage: Sequence[Line]) -> Read[Entry | Joker]:
        own = tidied(passage, self._categories, self._writer)
        lines = [line for paragraph in own for line in paragraph]
        above = {below.number: line.text for line, below in pairwise(lines)}
        for run in _lists(self._all_items(own)):
            self._take(run, above.get(run[0].line.number, ""))
        self._drop_lines_read_in_part()
        read = self._read
        if read.orders:
            self._ask_about_gaps(lines)
        elif not read.unread:
            read.unread += doubts.doubts_in_quotation(passage, self._categories) or (
                doubts.doubts_with_no_answers(own, self._categories, self._is_member)
            )
        self._place_joker()
        ask_about_second_thoughts(passage, read, self._is_about_an_answer)
        return read

    def _all_items(self, own: Sequence[Sequence[Line]]) -> list[_Item]:
        """Those with a number or a label, or else a bare list, or else sentences."""
        items: list[_Item] = []
        loose: list[list[Line]] = []
        for paragraph in own:
            loose.append([])
            for line in paragraph:
                if (found := self._items(line)) is None:
                    loose[-1].append(line)
                else:
                    items += found
        items = items or [item for lines in loose for item in self._bare_list(lines)]
        if items or self._read.unread:
            return items
        return [item for lines in loose for item in self._in_sentences(lines)]

    def _items(self, line: Line) -> list[_Item] | None:
        """None for a line with no number, label or Joker."""
        text, *joker = _JOKER_AFTER.split(line.text, maxsplit=1)
        items = [self._numbered_item(line, n, words.lstrip()) for n, words in _numbered(text)]
        items = items or self._labelled(line, text)
        if not items and not joker and joker_target(text) is not None:
            self._joker_lines.append((line, text))
            return []
        if not joker:
            return items or None
        self._joker_lines.append((line, joker[0]))
        before = [line._replace(text=text)]
        items = items or self._bare_list(before) or self._in_sentences(before)
        if not items and line.aim:
            self._ask(line, "it is not clear what stands before the Joker")
        return items

    def _numbered_item(self, line: Line, number: int, text: str) -> _Item:
        named, rest = split_label(text, self._categories)
        if named:
            return _Item(line, number if named == number else 0, rest, is_sure=True)
        for category in self._categories[number - 1 : number]:
            if text.casefold().startswith(f"{category.casefold()} "):
                return _Item(line, number, text[len(category) :], is_sure=True)
        return _Item(line, number, text)

    def _labelled(self, line: Line, text: str) -> list[_Item]:
        items: list[_Item] = []
        for part in re.split(r"(?<=[,;|/]) ", _BULLET.sub("", text)):
            named, rest = split_label(part, self._categories)
            if named:
                items.append(_Item(line, named, rest, is_sure=True))
            elif not items:
                break
            else:
                items[-1] = _Item(line, items[-1].category, f"{items[-1].text} {part}", True)
        return items

    def _bare_list(self, lines: Sequence[Line]) -> list[_Item]:
        """Only its length shows which answer is which, so it must have one for each category."""
        lines = [each for each in lines if not each.text.rstrip().endswith(":")]
        across = (
            [(line, part) for part in _parted(line.text)]
            for line in lines
            if self._is_only_a_list(line.text)
        )
        runs = ([*its] for _, its in groupby(lines, key=lambda e: bool(_BULLET.match(e.text))))
        down = ([(line, _BULLET.sub("", line.text)) for line in run] for run in (lines, *runs))
        for parts in (*across, *down):
            if len(parts) == len(self._categories) and all(is_short(text) for _, text in parts):
                first, last = parts[0][0], parts[-1][0]
                has_joker = self._joker_lines or any(JOKER.search(text) for _, text in parts)
                if has_joker or first.aim == "heading" or (first.aim and _is_tidy(parts)):
                    return [_Item(line, n, text, True) for n, (line, text) in enumerate(parts, 1)]
                if _is_tidy(parts) and (self._is_member or parts[2:]):
                    self._ask(first, _UNHEADED, last.number - first.number + 1)
        listed = [line for line in lines if line.aim == "heading" and is_short(line.text)]
        for line in listed if listed[1:] else ():
            self._ask(line, f"it is not one of a list of {len(self._categories)} answers")
        return []

    def _is_only_a_list(self, text: str) -> bool:
        is_a_sentence = listed_in(text, len(self._categories)) or labelled_in(
            text, self._categories
        )
        return not is_a_sentence and is_an_answer(_parted(text)[0])

    def _in_sentences(self, lines: Sequence[Line]) -> list[_Item]:
        items: list[_Item] = []
        for line in lines:
            if labelled := labelled_in(line.text, self._categories):
                items += (_Item(line, *each, is_sure=True) for each in labelled)
            elif found := listed_in(line.text, len(self._categories)):
                is_named = line.aim == "heading" or name_of(KIND).search(line.text)
                if is_named or self._joker_lines or (found.says_so and self._is_member):
                    return [_Item(line, n, e, True) for n, e in enumerate(found.answers, 1)]
                self._ask(line, _UNHEADED, needs_leave=1)
        return items if 2 * len(items) > len(self._categories) else []

    def _take(self, items: Sequence[_Item], lead_in: str) -> None:
        numbers = sorted(each.category for each in items)
        is_whole = numbers == [*range(1, len(self._categories) + 1)]
        is_terse = 2 * sum(is_short(each.text) for each in items) > len(items)
        has_joker = self._joker_lines or any(JOKER.search(each.text) for each in items)
        aims = {each.line.aim for each in items}
        is_headed = "heading" in aims and (is_terse or not self._read.orders)
        is_sure = is_headed or any(each.is_sure for each in items)
        if not is_sure and not is_terse and (self._read.orders or not is_whole or aims == {""}):
            return  # numbered paragraphs of talk
        # Such as "Some categories for a later round:"
        is_another_list = lead_in.endswith(":") and not says_nothing(lead_in, KIND)
        is_expected = "letter" in aims or (is_whole and self._is_member)
        if is_sure or has_joker or (is_expected and not is_another_list):
            for item in items:
                self._answer(item)
        elif is_whole or (self._is_member and items[1:]):
            first, last = items[0].line, items[-1].line
            self._ask(first, _UNHEADED, last.numbers[-1] - first.number + 1)

    def _answer(self, item: _Item) -> None:
        try:
            if not 1 <= item.category <= len(self._categories):
                raise Unreadable("it fits none of this round's categories")
            if any(each.about == str(item.category) for each in self._read.orders):
                raise Unreadable(f"category {item.category} is answered twice")
            text, has_joker = answer_in(item.text)
        except Unreadable as fault:
            return self._ask(item.line, fault.message)
        entry = Entry(item.category, text)
        self._read.orders.append(Given(entry, item.line.numbers, str(item.category)))
        self._jokers += [(item.line, item.category)] if has_joker else []
        return None

    def _drop_lines_read_in_part(self) -> None:
        """If one answer on a line is in doubt, the others may be out of step."""
        spoilt = {each.line for each in self._read.unread}
        self._read.orders = [each for each in self._read.orders if each.lines[0] not in spoilt]
        self._jokers = [each for each in self._jokers if each[0].number not in spoilt]

    def _ask_about_gaps(self, lines: Sequence[Line]) -> None:
        read = self._read
        used = {number for each in read.orders for number in each.lines}
        used |= {each.line + n for each in read.unread for n in range(each.needs_leave or 1)}
        used |= {line.number for line, _ in self._joker_lines}
        given = {each.about for each in read.orders}
        missing = [n for n in range(1, len(self._categories) + 1) if str(n) not in given]
        free = [line for line in lines if line.number not in used]
        if not self._jokers and not self._joker_lines:
            said = ((e, joker_in_talk(e.text)) for e in free if not is_past(e.text))
            self._joker_lines = [(line, words) for line, words in said if self._jokered(words)]
            free = [line for line in free if line not in dict(self._joker_lines)]
        has_joker = bool(self._jokers or self._joker_lines)
        read.unread += doubts.doubts_beside_answers(free, self._categories, missing, has_joker)

    def _is_about_an_answer(self, text: str) -> bool:
        given = (each.order for each in self._read.orders)
        answers = (loosely(each.text) for each in given if isinstance(each, Entry) and each.text)
        is_quoted = any(len(each) > 3 and each in loosely(text) for each in answers)
        return is_quoted or bool(categories_spoken_of(text, self._categories))

    def _jokered(self, text: str) -> int:
        """The one category that the words put the Joker on, by its name or by its answer."""
        target = joker_target(text) or ""
        named = categories_named(target, self._categories) or [
            each.order.category
            for each in self._read.orders
            if isinstance(each.order, Entry) and loosely(each.order.text) == loosely(target)
        ]
        return named[0] if len(named) == 1 and target else 0

    def _place_joker(self) -> None:
        for line, text in self._joker_lines:
            if category := self._jokered(text):
                self._jokers.append((line, category))
            elif not joker_target(text) and self._jokers:
                self._read.headings.append(line.number)  # a footnote: "* joker"
            elif line.aim or self._read.orders or (joker_target(text) and not self._read.unread):
                self._ask(line, doubts.WHICH_JOKER)
        if len({category for _, category in self._jokers}) > 1:
            self._ask(self._jokers[-1][0], "the Joker is on more than one category")
        elif self._jokers:
            lines = tuple(number for line, _ in self._jokers for number in line.numbers)
            self._read.orders.append(Given(Joker(self._jokers[0][1]), lines, "joker"))

    def _ask(self, line: Line, why: str, needs_leave: int = 0) -> None:
        self._read.unread.append(Unread(line.number, why, needs_leave=needs_leave))


def _parted(text: str) -> list[str]:
    return _SEPARATOR.split(text) if _SEPARATOR.search(text) else text.split(". ")


def _is_tidy(parts: Sequence[tuple[Line, str]]) -> bool:
    """Rather than a few short sentences of talk."""
    return len(parts) > 1 and not any(
        re.search(r"[!?]|\bI\b|[.,]$|^(?i:thanks|hi|hello|dear|sorry)\b", text)
        for _, text in parts[:-1]
    )


def _numbered(text: str) -> Iterator[tuple[int, str]]:
    """Each number on a line is the one after the last, so "1. Apollo 13" is one answer."""
    if not (found := NUMBER.match(text)):
        return
    number, rest = int(found[1]), text[found.end() :]
    mark = r"(?:[.):]+(?!\d\b)| ?[-–=] )" if re.search(r"[-–=.):]", found[0]) else " "
    while following := re.search(rf"(?:\s[#(]?{number + 1}{mark}|[,;] #?{number + 1} )", rest):
        yield number, rest[: following.start()]
        number, rest = number + 1, rest[following.end() :]
    yield number, rest


def _lists(items: Sequence[_Item]) -> Iterator[list[_Item]]:
    """A letter may number other things too. A list ends where a number comes again."""
    run: dict[int, _Item] = {}
    aim = ""
    for item in items:
        if run and (item.line.aim != aim or item.category in run):
            yield [*run.values()]
            run = {}
        run[item.category], aim = item, item.line.aim
    if run:
        yield [*run.values()]
