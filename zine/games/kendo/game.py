"""Kendo Nagasaki as a game in a zine."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from zine.core.blocks import Notice, Report
from zine.core.letter_names import RULINGS
from zine.core.problems import Answer, Problem, Source, Unreadable, question, unused
from zine.core.words import listed
from zine.games.kendo.forms import Clue, Guess, Located, Named, Position, Settings, State, Tried
from zine.games.kendo.prose import names_a_town
from zine.games.kendo.reader import read_guess
from zine.games.kendo.report import TITLE, report_of
from zine.games.kendo.search import Round, hiding_place, searched
from zine.games.kendo.towns import point_in, town_meant, towns_called
from zine.postal.entrants import Entrants
from zine.postal.entry_words import ask_about_second_thoughts
from zine.postal.game import Customs, Due, Game, Happened, Resolved, Setup, Sheet, Turn
from zine.postal.lines import Line
from zine.postal.order_forms import BLANK, Blanks
from zine.postal.orders import Given, Read

Orders = Mapping[str, Sequence[Given[Guess]]]
_RULING = re.compile(r"(?i)(clue|place|right name|wrong name) ?: ?(.+)")
_MOST_OFFERED = 4


class Kendo(Game[Settings, State, Position, Guess, Round]):
    customs = Customs(has_standbys=False, opening="announced", is_open_to_all=True, reads_last=True)
    settings_form = Settings
    state_form = State
    order_types = (Guess, Clue, Located, Named)
    examples = 'write it like "Kendo: Marie Curie in Lyon, France"'

    def seats(self, setup: Setup[Settings, State]) -> dict[str, str]:
        return self.load(setup, []).entrants.seats

    def load(self, setup: Setup[Settings, State], problems: list[Problem]) -> Position:
        state = setup.state.value if setup.state else State()
        entrants = Entrants.of((*state.players, *setup.settings.value.players), setup.guests)
        guesses = tuple(state.guesses)
        return Position(
            setup.settings, entrants, state.round, guesses, state.clues, not setup.state
        )

    def due(self, position: Position) -> Due:
        return position.entrants.due(f"Round {position.round}", "a guess", position.is_new)

    def read(self, position: Position, seat: str, passage: Sequence[Line]) -> Read[Guess]:
        takes_largest = position.rules.ambiguous_places == "largest"
        read = read_guess(passage, seat, seat in position.entrants.members, takes_largest)
        ask_about_second_thoughts(passage, read, names_a_town)
        return read

    def blanks(self, position: Position, seat: str) -> Blanks:
        return Blanks([f"Who: {BLANK}", f"Where: {BLANK}"], ["Give the town, and its country"])

    def read_ruling(self, position: Position, text: str) -> Clue | Located | Named | None:
        if not (found := _RULING.fullmatch(text)):
            return None
        if (what := found[1].casefold()) != "place":
            return Clue(found[2]) if what == "clue" else Named(found[2], what == "right name")
        place, _, where = (part.strip() for part in found[2].rpartition("="))
        if place and ((at := point_in(where)) or where.casefold() == "nowhere"):
            return Located(place, place, at)
        if place and (town := town_meant(where, takes_largest="," in where)):
            return Located(place, str(town), town.at)
        hint = 'write it like "Place: Ambridge = 52.2, -2.0", with north and east first'
        raise Unreadable("it gives neither coordinates nor one known town", hint)

    def resolve(self, position: Position, orders: Orders, turn: Turn) -> Resolved[Position, Round]:
        """A round in which nobody has guessed stays open."""
        rules, hidden = position.rules, hiding_place(position.rules)
        entrants = position.entrants.after(orders)
        given = {name: orders[name][-1] for name in entrants.members if orders.get(name)}
        if not given or not hidden or not rules.person:
            return replace(self.pause(position, orders, turn), is_played=False)
        rulings = [each.order for each in turn.rulings]
        guesses = {name: each.order for name, each in given.items()}
        played = searched(position.round, guesses, hidden, rulings, rules)
        played = replace(played, clue=" ".join(e.text for e in rulings if isinstance(e, Clue)))
        tried = (
            Tried(
                round=played.number, player=name, person=e.person, place=e.town or e.place, at=e.at
            )
            for name, e in played.guesses.items()
        )
        clues = position.clues | ({played.number: played.clue} if played.clue else {})
        after = Position(
            position.settings, entrants, played.number + 1, (*position.guesses, *tried), clues
        )
        problems = [*_questions(position, played, given), *_about_the_clue(position, played, turn)]
        return Resolved(
            after, played, problems=problems, is_over=played.is_last, winners=played.winners
        )

    def pause(self, position: Position, orders: Orders, turn: Turn) -> Resolved[Position, Round]:
        after = replace(position, entrants=position.entrants.after(orders))
        return Resolved(after, problems=[*_unhidden(position)])

    def store(self, position: Position) -> dict[str, Any]:
        return {
            "round": position.round,
            "players": [*position.entrants.members],
            "guesses": [
                each.model_dump(mode="json", exclude_none=True) for each in position.guesses
            ],
            "clues": {str(number): clue for number, clue in position.clues.items()},
        }

    def report(self, happened: Happened[Position, Round]) -> Report:
        return report_of(happened.position, happened.events)

    def sheet(self, happened: Happened[Position, Round], seat: str) -> Sheet | None:
        played = happened.events
        if not played or played.is_last or seat not in played.closest:
            return None
        lines = [f"In round {played.number}, nobody was closer than you: {played.guesses[seat]}."]
        lines += [f"This clue answers your guess: “{played.clue}”"] if played.clue else []
        return Sheet(TITLE, (Notice("You Are the Closest", tuple(lines)),))

    def asides(self, happened: Happened[Position, Round]) -> list[str]:
        played = happened.events
        return [f"Closest: {_closest(played)}"] if played and played.closest else []


def _closest(played: Round) -> str:
    return listed(f"{name} ({played.guesses[name].person})" for name in played.closest)


def _rulings_file(position: Position) -> str:
    return f"{position.settings.file.rpartition('/')[0]}/{RULINGS}"


def _unhidden(position: Position) -> Iterator[Problem]:
    rules, source = position.rules, position.settings.source
    if not rules.person or not rules.place:
        hint = 'choose at the desk, or give "person" and "place" in this file'
        yield unused(source("person"), "nobody is hidden yet, so no guess can be judged", hint)
    elif not hiding_place(rules):
        hint = 'add its country, or give "coordinates: 38.73, -9.15", with north and east first'
        yield unused(source("place"), "it is not clear where the hiding place is", hint)


def _questions(
    position: Position, played: Round, given: Mapping[str, Given[Guess]]
) -> Iterator[Problem]:
    file = _rulings_file(position)
    for name, guess in played.guesses.items():
        source = given[name].source if given[name].file else Source(file)
        if not guess.town:
            ruling, towns = f"Place: {guess.place} =", towns_called(guess.place)[:_MOST_OFFERED]
            answers = [Answer(f"It is {town}", file, f"{ruling} {town}") for town in towns]
            answers = [*dict.fromkeys(answers), Answer("It is nowhere", file, f"{ruling} nowhere")]
            why = "may be one of several towns" if towns else "is not in the table of towns"
            meanwhile = f'it cannot be closest; give coordinates like "{ruling} 52.2, -2.0"'
            yield question(source, f'"{guess.place}" {why}', meanwhile, answers)
        if name in played.doubtful:
            answers = [
                Answer(f"It is the {word} name", file, f"{word.title()} name: {guess.person}")
                for word in ("right", "wrong")
            ]
            message = f'{name} has the place, and "{guess.person}" is much like the hidden name'
            yield question(source, message, "it does not win", answers)


def _about_the_clue(position: Position, played: Round, turn: Turn) -> Iterator[Problem]:
    if played.is_last:
        return
    if played.closest and not played.clue:
        answers = [Answer("Write the clue", _rulings_file(position), "Clue:")]
        message = f"round {played.number} needs a clue, in answer to {_closest(played)}"
        yield question(position.settings.source("person"), message, "none is printed", answers)
    secrets = (position.rules.person, position.rules.place.partition(",")[0])
    for ruling in (each for each in turn.rulings if isinstance(each.order, Clue)):
        for secret in filter(None, secrets):
            if re.search(rf"(?i)\b{re.escape(secret)}\b", ruling.order.text):
                yield unused(ruling.source, "this clue gives the secret away", "word it otherwise")


GAME = Kendo()
