"""An issue's games: their settings, their states and the orders sent in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zine.core.assets import Assets
from zine.core.game import Game, Letter, Setup, Turn
from zine.core.problems import Problem, Source, error, has_errors, suggest, unused
from zine.core.words import listed, name_key
from zine.games import KINDS, game_of
from zine.load.contributions import stories_in
from zine.load.folders import Issue, Zine, child, entries
from zine.load.forms import fill, key_of, load_outline
from zine.load.outline import Node
from zine.load.text import as_unused, read_text

MAX_ORDERS_BYTES = 200_000
_ORDERS_NAME = re.compile(r"(.*?)(\.txt|\.md)+|([^.]*)", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class ReadyGame:
    """A game whose files have no errors."""

    rules: Game[Any, Any]
    setup: Setup[Any, Any]
    seats: Mapping[str, str]
    turn: Turn


def load_games(zine: Zine, issue: Issue, problems: list[Problem]) -> list[ReadyGame]:
    games = []
    for folder in entries(child(issue.folder, "games")):
        faults: list[Problem] = []
        if not folder.is_dir():
            hint = "each game has a folder of its own, such as games/main/"
            faults.append(unused(zine.source(folder), "this file belongs to no game", hint))
        elif (game := _load_game(zine, issue, folder, faults)) and not has_errors(faults):
            games.append(game)
        problems += faults
    return games


def _load_game(zine: Zine, issue: Issue, folder: Path, faults: list[Problem]) -> ReadyGame | None:
    stories = [path.name for path in stories_in(folder)] or ["story.md"]
    faults += zine.strays(folder, "game.yaml", "state.yaml", "orders", *stories)
    settings_path, state_path = child(folder, "game.yaml"), child(folder, "state.yaml")
    state_outline = load_outline(zine, state_path, faults) if state_path.exists() else None
    if not settings_path.exists():
        hint = 'make it, with the line "kind: diplomacy", or move this folder away'
        faults.append(error(zine.source(settings_path), "this game has no game.yaml", hint))
        return None
    outline = load_outline(zine, settings_path, faults)
    rules = outline and _rules(outline, zine.name(settings_path), faults)
    if not outline or not rules:
        return None

    settings = fill(rules.settings_form, outline, zine.name(settings_path), faults)
    state = None
    if state_outline:
        state = fill(rules.state_form, state_outline, zine.name(state_path), faults)
    if settings is None:
        return None
    before = zine.issues.get(issue.number - 1)
    is_blank = not state_outline.value if state_outline else not state_path.exists()
    if is_blank and before and (left := before.stored_state(folder.name)).exists():
        message = "this file is missing or empty, so the game starts again from its set-up"
        hint = f"to go on with the game, copy {zine.name(left)} here under this name"
        faults.append(Problem(zine.source(state_path), message, hint, needs_ruling=True))

    setup = Setup(folder.name, settings, state, Assets(zine.folder))
    faults += rules.check(setup)
    seats, orders = rules.seats(setup), child(folder, "orders")
    letters = _letters(zine, orders, seats, faults)
    return ReadyGame(rules, setup, seats, Turn(issue.number, letters, zine.name(orders)))


def _rules(outline: Node, file: str, faults: list[Problem]) -> Game[Any, Any] | None:
    node = key_of(outline, "kind") or Node("", 1)
    written = node.value if isinstance(node.value, str) else ""
    for kind in KINDS:
        if name_key(kind) == name_key(written):
            node.value = kind
            return game_of(kind)
    if written:
        message = f'there is no kind of game called "{written[:60]}"'
        faults.append(error(Source(file, node.line), message, suggest(written, KINDS)))
    elif node.value is not None:
        hint = 'add a line such as "kind: diplomacy"'
        faults.append(error(Source(file, node.line), '"kind" is missing', hint))
    return None


def _letters(
    zine: Zine, folder: Path, seats: Mapping[str, str], problems: list[Problem]
) -> list[Letter]:
    if folder.is_file():
        hint = "make it a folder, with a file for each seat"
        problems.append(unused(zine.source(folder), "these orders are not used", hint))
    letters: dict[str, Letter] = {}
    seat_keys = {name_key(seat) for seat in seats}
    # Of two files for one seat, the one named after the seat counts.
    for path in sorted(entries(folder), key=lambda path: name_key(path.stem) not in seat_keys):
        faults: list[Problem] = []
        seat = _seat_of(path, seats, zine.source(path), faults)
        if seat and seat in letters:
            message = f"{seat} already has orders in {Path(letters[seat].file).name}"
            faults.append(error(zine.source(path), message, "keep one file for each seat"))
        elif seat and (text := read_text(zine, path, faults, MAX_ORDERS_BYTES)) is not None:
            letters[seat] = Letter(seat, text, zine.name(path))
        problems += as_unused(faults, "these orders are not used")
    return [letters[seat] for seat in seats if seat in letters]


def _seat_of(
    path: Path, seats: Mapping[str, str], source: Source, faults: list[Problem]
) -> str | None:
    named = _ORDERS_NAME.fullmatch(path.name)
    if not named or path.is_dir():
        hint = "save the orders as plain text, directly in the orders folder"
        faults.append(error(source, "this is not a .txt file", hint))
        return None
    name = named[1] or named[3] or ""
    key = name_key(name)
    found = [seat for seat in seats if name_key(seat) == key] or [
        seat for seat, player in seats.items() if player and name_key(player) == key
    ]
    if len(found) == 1:
        return found[0]
    if found:
        faults.append(error(source, f"{name} plays {listed(found)}", "name the file after a seat"))
    else:
        hint = f"rename the file; {suggest(name, [*seats, *filter(None, seats.values())])}"
        faults.append(error(source, f'no seat or player is called "{name}"', hint))
    return None
