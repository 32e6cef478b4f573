"""What the editor would type to replace a player, hold a game over or correct it."""

from dataclasses import replace
from pathlib import Path

from zine.core.problems import Problem
from zine.desk.files import editing
from zine.desk.forms.trying import tried
from zine.issue.errata import replay_errata
from zine.load.errata import ERRATA, load_errata
from zine.load.folders import Zine, child
from zine.load.forms import key_of, load_outline
from zine.load.games import load_games
from zine.load.post import RULINGS
from zine.load.stopped import Stopped
from zine.load.text import read_text
from zine.postal.open_game import OpenGame
from zine.postal.rulings import hold_over_in


def file_of(zine: Zine, game: OpenGame, name: str) -> Path:
    return child(zine.issue().game_folder(game.id), name)


def has_named_seats(game: OpenGame) -> bool:
    """Otherwise a seat is known only by its first player's name."""
    return isinstance(getattr(game.settings, "players", None), dict) and bool(game.seats)


def replace_player(zine: Zine, game: OpenGame, seat: str, player: str, seen: str) -> str:
    """What to tell the editor. With no `seat`, they join a game whose seats have no names."""
    if not player:
        raise Stopped(summary="Give the name of the new player.")
    if seat not in game.seats and (seat or has_named_seats(game)):
        raise Stopped(summary="Choose the seat that they take.")
    if seat and not has_named_seats(game):
        if not game.rules.customs.has_standbys:
            raise Stopped(summary="In this game a newcomer starts afresh. Let them join instead.")
        add_ruling(zine, game, f"Standby for {seat}: {player}")
        return f"This issue calls {player}, who takes over if {seat} sends no orders for the next."
    path, named = file_of(zine, game, "game.yaml"), game.setup.settings.value.players
    folder = f"{zine.name(path.parent)}/"
    with (
        tried(zine, path, lambda problems: load_games(zine, zine.issue(), problems), folder),
        editing(path, seen) as file,
    ):
        outline = load_outline(zine, path, [])
        typed = key_of(outline, "players") if outline else None
        if not seat:
            file.set_key("players", [*named, player])
        elif typed and isinstance(typed.value, dict):
            file.set_key(("players", _key_for(game, seat)), player)
        else:
            file.set_key("players", {**named, seat: player})
    return f"{player} now plays {seat}." if seat else f"{player} has joined {game.name}."


def _key_for(game: OpenGame, seat: str) -> str:
    """The editor may have spelt the seat otherwise. Only the game knows which key is which."""
    settings = game.setup.settings
    keys = {key: key for key in settings.value.players}
    probe = replace(settings, value=settings.value.model_copy(update={"players": keys}))
    key = game.rules.seats(replace(game.setup, settings=probe)).get(seat, "")
    return key if key in keys else seat


def ruling_lines(zine: Zine, game: OpenGame) -> list[str]:
    """Every line of the game's file of rulings, as typed."""
    path = file_of(zine, game, RULINGS)
    text = (read_text(zine, path, []) or "") if path.exists() else ""
    return text.split("\n")


def held_over(zine: Zine, game: OpenGame) -> list[str]:
    """The rulings that say so."""
    return [line for line in ruling_lines(zine, game) if hold_over_in(line)]


def hold_over(zine: Zine, game: OpenGame, reason: str) -> None:
    if not held_over(zine, game):
        add_ruling(zine, game, f"Hold over: {reason}" if reason else "Hold over")


def play_after_all(zine: Zine, game: OpenGame) -> None:
    with editing(file_of(zine, game, RULINGS)) as file:
        for line in held_over(zine, game):
            file.remove_line(line)


def add_ruling(zine: Zine, game: OpenGame, ruling: str) -> None:
    with editing(file_of(zine, game, RULINGS)) as file:
        file.append_line(ruling)


def add_erratum(zine: Zine, game: OpenGame, lines: list[str], seen: str) -> None:
    """The game is replayed first, to see that it can be."""
    path, issue = file_of(zine, game, ERRATA), zine.issue()

    def replay(problems: list[Problem]) -> None:
        replay_errata(zine, issue, load_games(zine, issue, []), problems)

    with tried(zine, path, replay), editing(path, seen) as file:
        for line in filter(None, map(str.strip, lines)):
            file.append_line(line)


def remove_erratum(zine: Zine, game: OpenGame, heading: int, seen: str) -> None:
    """The one whose heading is on this line, with its rulings."""
    with editing(file_of(zine, game, ERRATA), seen) as file:
        for each in load_errata(zine, zine.issue(), game.id, []):
            if each.source.line == heading:
                lines = file.text.split("\n")
                del lines[heading - 1 : each.rulings.count("\n") + 1]
                file.text = "".join(f"{line}\n" for line in lines).rstrip("\n") + "\n"
