"""Files a letter whose writer the editor names: one that was pasted, dropped or left unplaced."""

from collections.abc import Sequence
from typing import NamedTuple

from zine.circulation.readers import Reader
from zine.core.disk import replace_files
from zine.core.problems import Problem, Source, has_errors
from zine.core.words import name_key
from zine.load.folders import Zine
from zine.load.games import load_games
from zine.load.stopped import Stopped
from zine.load.subscribers import load_readers
from zine.mail.inbound.filing import Filer
from zine.mail.inbound.message import Mail
from zine.mail.inbound.sorting import Doubt, Sorter, seats_held
from zine.mail.inbound.store import MailStore
from zine.postal.open_game import OpenGame


class Writer(NamedTuple):
    name: str  # a person, or a seat that has no player
    seats: tuple[str, ...] = ()  # in words
    as_seat: str = ""  # which one is meant, for a player with two in one game
    seat_names: tuple[str, ...] = ()  # which a file of theirs may bear

    @property
    def key(self) -> str:
        return f"{self.name}, as {self.as_seat}" if self.as_seat else self.name


def writers(zine: Zine, games: Sequence[OpenGame]) -> list[Writer]:
    """Everyone from whom a letter can be filed, by name."""
    names = [player or seat for game in games for seat, player in game.seats.items()]
    names += [person for game in games for person in game.standbys.values()]
    names += [reader.name for reader in load_readers(zine, [])]
    found = []
    for key, name in sorted({name_key(name): name for name in names}.items()):
        held = [(game, seats_held(game, name)) for game in games]
        seats = tuple(
            game.name if name_key(seat.name) == key else f"{seat.name} in {game.name}"
            for game, its in held
            for seat in its
            if not game.is_guest(seat.name)
        )
        doubled = dict.fromkeys(seat.name for _, its in held if its[1:] for seat in its)
        own = tuple(s.name for game, its in held for s in its if not (s.is_standby or game.follows))
        found += [Writer(name, (), s, (s,)) for s in doubled] or [Writer(name, seats, "", own)]
    return found


def file_by_hand(
    zine: Zine, writer: Writer, mail: Mail, is_late: bool
) -> tuple[list[str], list[Doubt]]:
    """The files made, just as for mail from that writer, and why any part was left out."""
    issue, faults = zine.issue(), list[Problem]()
    games = load_games(zine, issue, faults)
    if has_errors(faults):
        raise Stopped(*faults, summary="Nothing was filed. Mend this first.")
    listed = (each for each in load_readers(zine, []) if each.key == name_key(writer.name))
    reader = next(listed, None) or Reader(writer.name, Source(""))
    filer, store = Filer(zine, issue, games), MailStore(zine)
    found = Sorter(filer.office, games, reader, writer.as_seat).sort(mail, store.read_word)
    files = filer.files_for(found, reader, is_late)
    replace_files(files, store.scratch)
    return [*map(zine.name, files)], found.doubts
