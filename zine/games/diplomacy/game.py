"""Diplomacy as a game in a zine."""

import re
from collections.abc import Mapping

from zine.core.game import Followed, Game, Outcome, Turn
from zine.core.problems import Problem, error, suggest
from zine.core.roster import Roster
from zine.core.words import name_key
from zine.games.diplomacy.adjudicator import RULES
from zine.games.diplomacy.explanation import explain
from zine.games.diplomacy.facts import facts_of
from zine.games.diplomacy.forms import Settings, State
from zine.games.diplomacy.standing import DiplomacySetup, Standing
from zine.games.diplomacy.turns import Issue, epilogue
from zine.movement.board import BoardError, load_board

_BOARDMAN = re.compile(r"#?\d{4}-?[A-Z]+#?")


class Diplomacy(Game[Settings, State]):
    settings_form = Settings
    state_form = State
    can_be_followed = True
    reads_rulings = True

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
            return problems + Standing(setup).problems
        except BoardError as fault:
            hint = 'name a folder under maps/ that has a sound board.json, or write "standard"'
            return [*problems, error(settings.source("board"), str(fault), hint)]

    def seats(self, setup: DiplomacySetup) -> Mapping[str, str]:
        return _roster(setup).players

    def standbys(self, setup: DiplomacySetup) -> Mapping[str, str]:
        return _roster(setup).called

    def explain(self, setup: DiplomacySetup, outcome: Outcome, place: str) -> list[str]:
        rules = RULES[name_key(setup.settings.value.rules)]
        return explain(outcome.record, place, Standing(setup).gazetteer, rules)

    def standing(self, setup: DiplomacySetup) -> Followed | None:
        try:
            game = Standing(setup)
        except BoardError:
            return None
        facts = facts_of((), game.position, game.gazetteer)
        return Followed(setup.id, game.roster.shown, game.is_opening, facts)

    def play(self, setup: DiplomacySetup, turn: Turn) -> Outcome:
        game = Standing(setup)
        if game.state.result:
            return epilogue(game, game.state.result, turn)
        return Issue(game, turn).play()


def _roster(setup: DiplomacySetup) -> Roster:
    try:
        return Standing(setup).roster
    except BoardError:
        return Roster(load_board().powers, setup.settings.value, State())


GAME = Diplomacy()
