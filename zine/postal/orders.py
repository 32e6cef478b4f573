"""Orders as read. From here on nothing looks at what a player typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from zine.core.conditions import Condition
from zine.core.facts import Facts, Names
from zine.core.problems import Problem, Source
from zine.core.words import name_key

OrderT = TypeVar("OrderT")


class Test(NamedTuple):
    condition: Condition
    wanted: bool = True


class Given(NamedTuple, Generic[OrderT]):
    """One order, with where it was written and what it hangs on."""

    order: OrderT
    lines: tuple[int, ...]  # its own line, and then any other that it was read from
    about: str = ""  # a revision displaces the orders that are about the same thing
    when: tuple[Test, ...] = ()  # all must come out as wanted
    proviso: str = ""  # those tests in the writer's words: "if Germany takes Bel: "
    is_listed: bool = False  # several about one thing make a list, as builds do
    is_request: bool = False  # such as a vote: alone, it does not save a missed move
    file: str = ""  # empty for an order that was on file
    was_held: bool = False  # it was sent for an earlier turn, which could not take it
    leans_on: str = ""  # the `about` of an order, not in its letter, that would complete its sense

    @property
    def source(self) -> Source:
        return Source(self.file, self.lines[0])

    @property
    def words(self) -> str:
        return f"{self.proviso}{self.order}"

    def placed(self, file: str, lines: tuple[int, ...]) -> "Given[OrderT]":
        """The same order, found there. Every order comes this way, and `_replace` is slow."""
        order, _, about, when, proviso, is_listed, is_request, _, held, leans_on = self
        fields = (order, lines, about, when, proviso, is_listed, is_request, file, held, leans_on)
        return tuple.__new__(Given, fields)

    def applies(self, facts: Facts) -> bool:
        return all(test.condition.holds(facts) == test.wanted for test in self.when)


@dataclass(frozen=True, slots=True)
class Pass:
    """The player has written, and chooses to do nothing."""

    def __str__(self) -> str:
        return "no orders this turn"


class Unread(NamedTuple):
    """Words that may be an order, and why they cannot be taken as one."""

    line: int
    message: str
    hint: str = ""
    is_vague: bool = False  # they have some of an order's words, but may well be only talk
    # If it needs only the editor's word that it is for this game, how many lines it stands on.
    needs_leave: int = 0


class Signs(NamedTuple):
    """What words that were not read as an order have to do with one seat's game."""

    things: frozenset[str] = frozenset()  # the provinces, currencies or motions that they name
    about: frozenset[str] = frozenset()  # the `about` of each order of this seat that they could be
    acts: bool = False  # they have a verb of play
    is_notation: bool = (
        False  # they are worded as only an order would be: "A Par", "sell 300 marks"
    )
    is_general: bool = False  # they could be any order that is missing: "the fleets", "my votes"
    names_a_rival: bool = False  # another seat


@dataclass(slots=True)
class Read(Generic[OrderT]):
    """What a game makes of a passage. A line that is in none of these means nothing to it."""

    orders: list[Given[OrderT]] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    headings: list[int] = field(default_factory=list)  # lines such as "Builds:"


@dataclass(frozen=True, slots=True)
class Reading:
    """How one line of a letter was understood. It tells nothing of the result."""

    source: Source
    words: str
    fault: str = ""  # why it cannot work, whatever anyone else orders


@dataclass(frozen=True, slots=True)
class Review:
    """One seat's whole set, judged without sight of any other."""

    readings: Sequence[Reading]
    problems: Sequence[Problem] = ()


def signs_by_name(names: Names, text: str) -> Signs:
    """For a game that knows no signs of its own but the names of its places and seats."""
    words = re.findall(r"[\w&]+", text[:1000])
    runs = (words[at : at + n] for n in (1, 2, 3) for at in range(len(words)))
    named = {
        each
        for run in runs
        if run[0][0].isupper()
        for each in names.get(name_key("".join(run)), ())
    }
    things = frozenset(name for sort, name in named if sort != "power")
    return Signs(things, names_a_rival=any(sort == "power" for sort, _ in named))
