"""What the editor of a quiz would type: categories, mergers, the secret, clues and places."""

from collections.abc import Mapping
from typing import Any

from zine.core.problems import Problem, Unreadable
from zine.desk.files import editing
from zine.desk.forms.fields import one_line
from zine.desk.forms.trying import save_settings
from zine.desk.screens.games.changes import add_ruling, file_of, ruling_lines
from zine.issue.building import Played
from zine.load.folders import Zine
from zine.load.post import RULINGS
from zine.load.stopped import Stopped
from zine.postal.open_game import OpenGame

# The kinds that have a part of their own on the game's page, in templates/games/.
KINDS = ("by-popular-demand", "kendo-nagasaki")


def panel(zine: Zine, game: OpenGame, played: Played) -> dict[str, Any] | None:
    found = next((each for each in played.games if each.id == game.id), None)
    if not found:
        return None
    path, lines = file_of(zine, game, RULINGS), ruling_lines(zine, game)
    rulings = found.bag.post.rulings.for_the_game
    own = [each.lines[0] for each in rulings if each.file == zine.name(path)]
    questions: list[Problem] = [each for each in found.outcome.problems if each.waits]
    return {
        "round": found.outcome.events,
        "next_round": None if found.outcome.finished else found.outcome.state["round"],
        "rulings": [line for number, line in enumerate(lines, 1) if number in own],
        "questions": questions,
    }


def change(zine: Zine, game: OpenGame, form: Mapping[str, str]) -> str:
    """What to tell the editor."""
    if game.settings.kind not in KINDS or not game.is_sound:
        raise Stopped(summary="This game is not a quiz that can be played.")
    if "remove" in form:
        with editing(file_of(zine, game, RULINGS)) as file:
            file.remove_line(form["remove"])
        return "The ruling is taken back."
    if "ruling" in form:
        return _rule(zine, game, f"{one_line(form, 'ruling')} {one_line(form, 'words')}".strip())
    values: dict[str, str | list[str]]
    if number := one_line(form, "round"):
        categories = [*filter(None, map(str.strip, form.get("categories", "").splitlines()))]
        values = {f"categories.{number}": categories, f"letters.{number}": one_line(form, "letter")}
        said = f"The categories for round {number} are saved."
    else:
        values = {key: one_line(form, key) for key in ("person", "place", "coordinates")}
        said = "The secret is saved."
    path = file_of(zine, game, "game.yaml")
    save_settings(zine, path, game.rules.settings_form, values, form.get("digest", ""))
    return said


def _rule(zine: Zine, game: OpenGame, ruling: str) -> str:
    if "#" in ruling:
        raise Stopped(summary="A # would end the ruling there. Word it without one.")
    try:
        if game.rules.read_ruling(game.position, ruling) is None:
            raise Stopped(summary="Fill in the box first.")
    except Unreadable as fault:
        raise Stopped(summary=f"Nothing was saved: {fault.message}; {fault.hint}.") from None
    add_ruling(zine, game, ruling)
    return f"Ruled. {ruling}"
