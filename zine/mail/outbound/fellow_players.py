"""The addresses that a game's players may have of each other, for negotiating.

They are looked up as the paper is sent, and never stored, so a withdrawn consent counts at once.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zine.circulation.readers import Reader
from zine.core.problems import Problem, Source
from zine.load.folders import Issue, Zine
from zine.load.games import load_games
from zine.mail.outbound.players import Directory
from zine.postal.open_game import OpenGame

CAUTION = "These addresses are for negotiating in your games. Please pass them to nobody."


@dataclass(frozen=True, slots=True)
class AddressList:
    title: str
    lines: tuple[str, ...]


def address_lists(
    zine: Zine, issue: Issue, readers: Sequence[Reader], problems: Sequence[Problem]
) -> dict[Source, list[AddressList]]:
    """By the row of the reader who gets them. Seats count as they are now, whatever the issue."""
    lists: dict[Source, list[AddressList]] = defaultdict(list)
    if not zine.open_issue or not any(reader.tells_players for reader in readers):
        return lists
    games = load_games(zine, zine.open_issue, [])
    everyone = (name for game in games for name in (*game.seats.values(), *game.standbys.values()))
    directory = Directory(everyone, readers, [*problems])
    for game in games:
        if not issue.game_folder(game.id).is_dir() or not _allows_addresses(game, games):
            continue
        seated = [*_seated(game, directory)]
        for reader in dict.fromkeys(reader for _, reader in seated):
            others = ((s, other) for s, other in seated if other != reader and other.tells_players)
            if lines := tuple(filter(None, (_line(seat, other) for seat, other in others))):
                lists[reader.source].append(AddressList(f"The other players in {game.name}", lines))
    return lists


def _allows_addresses(game: OpenGame, games: Sequence[OpenGame]) -> bool:
    """A game beside an anonymous one would give its players away, and any reader can join a
    quiz, where there is nothing to negotiate."""
    if game.rules.customs.is_open_to_all:
        return False
    linked = (each for each in games if each.id in (game.id, game.follows))
    is_anonymous = any(getattr(each.settings, "anonymous", False) for each in linked)
    return game.is_sound and not game.is_over and not is_anonymous


def _seated(game: OpenGame, directory: Directory) -> Iterator[tuple[str, Reader]]:
    for seat, player in game.seats.items():
        is_out = game.due.survivors and seat not in game.due.survivors
        reader = directory.identify(player)
        if reader and reader.is_served and not is_out and seat not in game.due.unasked:
            yield "" if seat == player else seat, reader


def _line(seat: str, reader: Reader) -> str:
    ways = "; ".join(filter(None, (*reader.emails[:1], ", ".join(reader.address))))
    who = f"{reader.name} ({seat})" if seat else reader.name
    return ways and f"{who}: {ways}"
