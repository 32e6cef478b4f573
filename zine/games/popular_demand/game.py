"""By Popular Demand as a game in a zine."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations
from typing import Any

from zine.core.blocks import Report
from zine.core.problems import Problem, Unreadable, unused
from zine.games.popular_demand.forms import Position, Settings, State
from zine.games.popular_demand.orders import Entry, Joker, Merger, loosely
from zine.games.popular_demand.reader import AnswerReader
from zine.games.popular_demand.report import leaders, report_of
from zine.games.popular_demand.scoring import Round, key_of, scored
from zine.games.popular_demand.wording import split_label
from zine.postal.entrants import Entrants
from zine.postal.game import Customs, Due, Game, Happened, Resolved, Setup, Turn
from zine.postal.lines import Line
from zine.postal.order_forms import BLANK, Blanks
from zine.postal.orders import Given, Read, Signs

Order = Entry | Joker
Orders = Mapping[str, Sequence[Given[Order]]]
_MERGE = re.compile(r"(?i)merge(?: (\d\d?))?:? (.+?) ?= ?(.+)")
_ALIKE = 0.8


class PopularDemand(Game[Settings, State, Position, Order, Round]):
    customs = Customs(has_standbys=False, opening="announced", is_open_to_all=True, reads_last=True)
    settings_form = Settings
    state_form = State
    order_types = (Entry, Joker, Merger)
    examples = 'write it like "1. Nile (Joker)" or "Rivers: Nile"'

    def seats(self, setup: Setup[Settings, State]) -> dict[str, str]:
        return self.load(setup, []).entrants.seats

    def load(self, setup: Setup[Settings, State], problems: list[Problem]) -> Position:
        state = setup.state.value if setup.state else State()
        members = (*state.totals, *state.players, *setup.settings.value.players)
        entrants = Entrants.of(members, setup.guests)
        return Position(
            setup.settings, entrants, state.round, state.totals, state.scores, not setup.state
        )

    def due(self, position: Position) -> Due:
        return position.entrants.due(f"Round {position.round}", "answers", position.is_new)

    def read(self, position: Position, seat: str, passage: Sequence[Line]) -> Read[Order]:
        is_member = seat in position.entrants.members
        return AnswerReader(position.categories, seat, is_member).read(passage)

    def signs(self, position: Position, seat: str, text: str) -> Signs:
        named, rest = split_label(text[:300], position.categories)
        is_answer = bool(named and rest)
        return Signs(about=frozenset([str(named)] if is_answer else ()), is_notation=is_answer)

    def lacks(
        self, position: Position, seat: str, orders: Sequence[Given[Order]]
    ) -> dict[str, str]:
        wanted = {
            str(number): f'"{category}" has no answer' if orders else ""
            for number, category in enumerate(position.categories, 1)
        } | {"joker": ""}
        given = {each.about for each in orders}
        return {about: words for about, words in wanted.items() if about not in given}

    def blanks(self, position: Position, seat: str) -> Blanks:
        numbered = [*enumerate(position.categories, 1)]
        notes = [f"{number}: {category}" for number, category in numbered]
        if letter := position.rules.letters.get(position.round):
            notes.append(f"Every answer begins with {letter}")
        joker = [f"Joker on {BLANK}"] if position.rules.joker_times > 1 else []
        return Blanks([*(f"{number}. {BLANK}" for number, _ in numbered), *joker], notes)

    def read_ruling(self, position: Position, text: str) -> Merger | None:
        if not text.casefold().startswith("merge"):
            return None
        if not (found := _MERGE.fullmatch(text)):
            raise Unreadable("it does not name two answers", 'write "Merge 2: NYC = New York"')
        return Merger(int(found[1] or 0), found[2], found[3])

    def resolve(self, position: Position, orders: Orders, turn: Turn) -> Resolved[Position, Round]:
        """A round that nobody has answered stays open."""
        if not any(isinstance(each.order, Entry) for its in orders.values() for each in its):
            return replace(self.pause(position, orders, turn), is_played=False)
        entrants = position.entrants.after(orders)
        playing = (name for name in entrants.members if turn.players.get(name))
        sets = {name: [each.order for each in orders[name]] for name in playing}
        played = scored(position, sets, [each.order for each in turn.rulings])
        totals, scores = {**position.totals, **played.joined}, dict(position.scores)
        for name, score in sorted({**played.scores, **played.missed}.items()):
            totals[name] = totals.get(name, 0) + score
            scores[name] = [*scores.get(name, ()), score]
        after = Position(position.settings, entrants, position.round + 1, totals, scores)
        problems = [*_unset(after), *_idle(played, position, turn), *_alike(played, position)]
        return Resolved(
            after, played, problems=problems, is_over=after.is_over, winners=leaders(after)
        )

    def pause(self, position: Position, orders: Orders, turn: Turn) -> Resolved[Position, Round]:
        after = replace(position, entrants=position.entrants.after(orders))
        return Resolved(after, problems=[*_unset(after)], is_over=after.is_over)

    def store(self, position: Position) -> dict[str, Any]:
        return {
            "round": position.round,
            "players": [*position.entrants.members],
            "totals": position.totals,
            "scores": position.scores,
        }

    def report(self, happened: Happened[Position, Round]) -> Report:
        return report_of(happened.position, happened.events)


def _unset(position: Position) -> Iterator[Problem]:
    source, count = position.settings.source("categories"), len(position.categories)
    if not count and not position.is_over:
        hint = (
            f'set them at the desk, or write "{position.round}: [Rivers, Fruit]" under "categories"'
        )
        yield unused(source, f"round {position.round} has no categories to print", hint)


def _idle(played: Round, position: Position, turn: Turn) -> Iterator[Problem]:
    for ruling in turn.rulings:
        merger, rules = ruling.order, position.rules
        its = (e for n, e in enumerate(played.groups, 1) if merger.category in (0, n))
        given = {key_of(text, rules) for groups in its for e in groups for text in e.spellings}
        for text in (
            each for each in (merger.answer, merger.into) if key_of(each, rules) not in given
        ):
            yield Problem(ruling.source, f'nobody answered "{text}" there', "check its spelling")


def _alike(played: Round, position: Position) -> Iterator[Problem]:
    for number, groups in enumerate(played.groups, 1):
        for commoner, rarer in combinations(groups, 2):
            short, long = sorted((loosely(commoner.answer), loosely(rarer.answer)), key=len)
            is_within = len(short) > 3 and short in long
            if is_within or SequenceMatcher(None, short, long).ratio() >= _ALIKE:
                merger = Merger(number, rarer.answer, commoner.answer)
                message = f'"{rarer.answer}" and "{commoner.answer}" are scored apart'
                hint = (
                    f'if they are one, merge them at the desk, or write "{merger}" in rulings.txt'
                )
                yield Problem(position.settings.source("categories"), message, hint)


GAME = PopularDemand()
