"""A file that has been sent in, with all that is known of it before it is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from zine.core.words import name_key
from zine.postal.open_game import OpenGame
from zine.postal.revisions import Revision
from zine.postal.sorting.model import Verdict

Seats = Mapping[str, tuple[str, bool]]  # by game: the seat, and whether as its standby


@dataclass(slots=True, eq=False)
class Envelope:
    file: str
    typed: str  # as it was sent
    name: str  # what a ruling calls it: "France-2", "late/France", "press/news"
    writer: str = ""  # the person, or the seat if it has no player
    seats: Seats = field(default_factory=dict)
    home: str = ""  # the game in whose folder it lies
    version: int = 1
    late: bool = False
    street: str = ""  # the writer's
    is_for_print: bool = False  # it lies among the press, and is not known to be a letter
    kind: str = ""  # of press, as the front matter of such a file states it
    is_addition: bool = False  # an order that the editor has added

    # The rest is what the editor has ruled.
    reworded: dict[int, str] = field(default_factory=dict)  # by line
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    reasons: dict[int, str] = field(default_factory=dict)
    revision: Revision | None = None
    has_resigned: set[str] = field(default_factory=set)  # its writer has, from these games
    is_accepted: dict[str, bool] = field(default_factory=dict)  # by game, if it came late

    @property
    def text(self) -> str:
        if not self.reworded:
            return self.typed
        lines = enumerate(self.typed.split("\n"), 1)
        return "\n".join(self.reworded.get(number, line) for number, line in lines)


def writer_of(name: str, home: OpenGame | None, games: Sequence[OpenGame]) -> tuple[str, Seats]:
    """Who sent a file that is named after a seat or a person, and all the seats that they hold.

    Raises LookupError if it is not clear which seat they hold in the `home` game.
    """
    names = [name]
    # A seat may be named after its first player, who may have lost it and still write.
    past = (each.player for game in games for its in game.state.roster.values() for each in its)
    is_person = name_key(name) in map(name_key, past)
    for game in [home] if home else [g for g in games if not g.follows and not is_person]:
        seat = next((s for s in game.seats if name_key(s) == name_key(name)), "")
        if seat and game.seats[seat]:
            names = [game.seats[seat], seat]
            break
    seats = {home.id: home.seat_for([name])} if home and home.has(name) else {}
    for game in (game for game in games if game is not home):
        try:
            # A vacant seat of the same name is theirs only in a game beside their own.
            seat, is_standby = game.seat_for(names if game.follows else names[:1])
        except LookupError:
            continue
        holder = name_key(game.seats[seat])
        if is_standby or holder in ("", name_key(names[0])) or not (names[1:] or home or is_person):
            seats[game.id] = seat, is_standby
    spelt = (
        each for game in games for each in game.everyone if name_key(each) == name_key(names[0])
    )
    return next(spelt, names[0]), seats
