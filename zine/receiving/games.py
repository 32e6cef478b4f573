"""The headings by which a letter may name a game."""

from collections.abc import Sequence

from zine.load.games import LoadedGame
from zine.load.headings import heading_key
from zine.load.post import _NICKNAMES


def games_by_heading(games: Sequence[LoadedGame]) -> dict[str, list[LoadedGame]]:
    headings: dict[str, list[LoadedGame]] = {}
    for game in games:
        settings = game.setup.settings.value
        names = (game.id, settings.name, settings.kind, *_NICKNAMES.get(settings.kind, ()))
        names += (f"{settings.kind} {game.id}", f"{settings.kind} {settings.name}")
        for key in {*map(heading_key, names)} - {""}:
            headings.setdefault(key, []).append(game)
    return headings
