"""Diplomacy as a game in a zine."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from zine.core.game import Followed, Game, Outcome, Setup, Turn
from zine.core.problems import Problem, Source, error, suggest
from zine.core.words import name_key
from zine.games.diplomacy.adjudicator import RULES, play_phase
from zine.games.diplomacy.chart import History
from zine.games.diplomacy.facts import facts_of
from zine.games.diplomacy.forms import Settings, State
from zine.games.diplomacy.position import Phase, Position, Season
from zine.games.diplomacy.report import Billing, announcement, turn_report
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.state import StateReader, unknown_power
from zine.games.diplomacy.winter import powers_to_order
from zine.movement.board import Board, BoardError, load_board
from zine.movement.gazetteer import load_gazetteer

DiplomacySetup = Setup[Settings, State]
_BOARDMAN = re.compile(r"#?\d{4}-?[A-Z]+#?")


class Diplomacy(Game[Settings, State]):
    settings_form = Settings
    state_form = State
    can_be_followed = True

    def check(self, setup: DiplomacySetup) -> list[Problem]:
        settings, problems = setup.settings, []
        if name_key(settings.value.rules) not in RULES:
            message = f'there are no rules called "{settings.value.rules[:60]}"'
            hint = suggest(settings.value.rules, RULES)
            problems.append(error(settings.source("rules"), message, hint))
        if settings.value.boardman and not _BOARDMAN.fullmatch(settings.value.boardman):
            message = "this does not look like a Boardman number; it is printed as it stands"
            hint = "one is a year and capital letters, such as 1967BD"
            problems.append(Problem(settings.source("boardman"), message, hint))
        try:
            board = _board(setup)
            load_gazetteer(board, setup.assets)
        except BoardError as fault:
            hint = 'name a folder under maps/ that has a sound board.json, or write "standard"'
            return [*problems, error(settings.source("board"), str(fault), hint)]
        problems += _check_players(setup, board)
        return problems + (StateReader(setup.state, board).problems if setup.state else [])

    def seats(self, setup: DiplomacySetup) -> dict[str, str]:
        try:
            board = _board(setup)
        except BoardError:
            board = load_board()
        players = {
            board.power_named(key): name for key, name in setup.settings.value.players.items()
        }
        return {power: players.get(power, "") for power in board.powers}

    def standing(self, setup: DiplomacySetup) -> Followed | None:
        try:
            gazetteer = load_gazetteer(_board(setup), setup.assets)
        except BoardError:
            return None
        position, history = _start(setup, gazetteer.board)
        is_starting = not history and _is_opening(position, gazetteer.board)
        return Followed(setup.id, self.seats(setup), is_starting, facts_of((), position, gazetteer))

    def play(self, setup: DiplomacySetup, turn: Turn) -> Outcome:
        settings, board = setup.settings.value, _board(setup)
        gazetteer = load_gazetteer(board, setup.assets)
        billing = Billing(settings.name, settings.boardman, self.seats(setup))
        rules = RULES[name_key(settings.rules)]
        position, history = _start(setup, board)
        while not position.phase.is_movement and not powers_to_order(position, board):
            idle = play_phase(position, (), rules, board)
            if idle.winner:
                break
            position, history = idle.position, _recorded(history, idle)

        letters = ((letter.seat, letter.text, letter.file) for letter in turn.latest().values())
        result = play_phase(position, letters, rules, board)
        if not (result.orders or result.ordered_twice or history) and _is_opening(position, board):
            report = announcement(position, gazetteer, billing)
            facts = facts_of((), position, gazetteer)
            return Outcome(_stored(position, history), report, result.problems, facts=facts)
        silent = _silent(result, board, billing.players)
        history = _recorded(history, result)
        return Outcome(
            _stored(result.position, history),
            turn_report(result, gazetteer, billing, silent, history),
            [
                *result.problems,
                *(letter.too_late() for letter in turn.letters if letter.late),
                *(_no_orders(each, position.phase, billing, turn) for each in silent),
            ],
            finished=result.winner is not None,
            facts=facts_of([result], result.position, gazetteer, silent),
            record=[result],
        )


def _board(setup: DiplomacySetup) -> Board:
    name = setup.settings.value.board
    if not setup.assets.find(f"maps/{name}/board.json"):
        name = name.casefold()
    return load_board(name, setup.assets)


def _check_players(setup: DiplomacySetup, board: Board) -> Iterator[Problem]:
    seated = set()
    for key in setup.settings.value.players:
        source = setup.settings.source("players", key)
        if not (power := board.power_named(key)):
            yield unknown_power(key, source, board)
        elif power in seated:
            yield error(source, f"{power} already has a player", "keep one line for each power")
        seated.add(power)


def _start(setup: DiplomacySetup, board: Board) -> tuple[Position, History]:
    if setup.state:
        typed = StateReader(setup.state, board)
        return typed.position, typed.history
    year = setup.settings.value.first_year or board.first_year
    return Position.opening(board, Phase(Season.SPRING, year)), {}


def _is_opening(position: Position, board: Board) -> bool:
    is_spring = position.phase.season is Season.SPRING
    return is_spring and position == Position.opening(board, position.phase)


def _recorded(history: History, result: Result) -> History:
    if not result.ends_year:
        return history
    counts = {power: len(owned) for power, owned in result.position.to_dict()["centers"].items()}
    return {**history, str(result.before.phase.year): counts}


def _stored(position: Position, history: History) -> dict[str, Any]:
    return position.to_dict() | ({"history": history} if history else {})


def _silent(result: Result, board: Board, players: Mapping[str, str]) -> list[str]:
    """Only a seat with a named player and something to order can miss a move."""
    heard = {each.power for each in result.orders} | {unit.power for unit in result.ordered_twice}
    due = powers_to_order(result.before, board)
    return [power for power in due if players[power] and power not in heard]


def _no_orders(power: str, phase: Phase, billing: Billing, turn: Turn) -> Problem:
    file = next((letter.file for letter in turn.letters if letter.seat == power), "")
    return Problem(
        Source(file or f"{turn.orders_folder}/{power}.txt"),
        f"no orders from {power} ({billing.players[power]}) for {phase}",
        "put them in this file if they come; otherwise the paper says that none were received",
    )


GAME = Diplomacy()
