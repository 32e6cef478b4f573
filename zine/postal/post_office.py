"""Opens all of an issue's letters, and hands each game what is its own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from zine.core.problems import Problem, Source, unused
from zine.core.words import name_key
from zine.postal import ballots
from zine.postal.envelopes import Envelope
from zine.postal.later_letters import check_later_letters
from zine.postal.letters import (
    Letter,
    ReadLetter,
    as_read,
    claimant_of,
    letters_on_file,
    read_from_file,
)
from zine.postal.open_game import OpenGame
from zine.postal.postbag import GamePost, Postbag
from zine.postal.revisions import Revision
from zine.postal.rulings import Ruled, Rulings
from zine.postal.sorting import phrases
from zine.postal.sorting.cross_checks import SeatNow, cross_check
from zine.postal.sorting.headings import heading_key
from zine.postal.sorting.memory import forget_the_issue
from zine.postal.sorting.model import Claimant, Incoming, Sorted, Surroundings
from zine.postal.sorting.returned_forms import ask_if_untouched
from zine.postal.sorting.take_apart import take_apart

_TITLES = ("the", "a", "mr", "mrs", "ms", "dr", "editor", "editors")


@dataclass(frozen=True, slots=True, eq=False)
class Opened:
    envelope: Envelope
    found: Sorted
    read: dict[str, ReadLetter] = field(default_factory=dict)  # by game
    has_two_seats: bool = False  # in the game in whose folder it lies


def surroundings_of(games: Sequence[OpenGame], editor: str, has_quiz: bool) -> Surroundings:
    """`has_quiz`: the last issue set a readers' quiz. If not, that word means a game."""
    by_heading: dict[str, list[str]] = defaultdict(list)
    for game in games:
        name, kind = game.settings.name, game.settings.kind
        names: tuple[str, ...] = (game.id, name, kind, f"{kind} {game.id}", f"{kind} {name}")
        names += ("quiz",) if game.rules.customs.is_open_to_all and not has_quiz else ()
        for key in {*map(heading_key, (*names, *phrases.GAME_NICKNAMES.get(kind, ())))} - {""}:
            by_heading[key].append(game.id)

    @cache
    def places() -> frozenset[str]:
        sites = (key for game in games for key in game.rules.facts(game.position).sites)
        return frozenset(sites) - {name_key(seat) for game in games for seat in game.seats}

    return Surroundings(
        dict(by_heading),
        lambda name: name_key(name) in places(),
        [word for word in editor.casefold().split() if word.strip(".") not in _TITLES],
    )


class PostOffice:
    def __init__(self, games: Sequence[OpenGame], editor: str = "", has_quiz: bool = False) -> None:
        self._games = {game.id: game for game in games if game.is_sound}
        forget_the_issue()
        self._around = surroundings_of([*self._games.values()], editor, has_quiz)
        self._claimant = cache(lambda game, *seat: claimant_of(self._games[game], *seat))

    def open(
        self, envelope: Envelope, follows_another: bool = False, as_ruled: bool = True
    ) -> Sorted:
        seats = envelope.seats
        claimants = [self._claimant(game, *seats.get(game, ("", False))) for game in self._games]
        is_person = name_key(envelope.writer) not in {
            name_key(seat)
            for game, (seat, _) in seats.items()
            if game in self._games and not self._games[game].seats[seat]
        }
        incoming = Incoming(
            envelope.text if as_ruled else envelope.typed,
            envelope.file,
            claimants,
            [envelope.writer] if envelope.writer and is_person else [],
            envelope.street,
            envelope.home,
            envelope.is_for_print,
            envelope.kind,
            follows_another,
            envelope.verdicts if as_ruled else {},
            envelope.revision,
            frozenset(envelope.has_resigned),
        )
        return take_apart(incoming, self._around)

    def deliver(
        self, envelopes: Sequence[Envelope], rulings: Mapping[str, Rulings], problems: list[Problem]
    ) -> tuple[dict[str, GamePost], list[Opened]]:
        """Each game's post, and each letter with the fate of its every line."""
        letters = {
            name: [read_from_file(game, each) for each in letters_on_file(game)]
            for name, game in self._games.items()
        }
        opened: list[Opened] = []
        for envelope in sorted(envelopes, key=lambda e: (e.is_addition, e.version)):
            follows_another = any(
                (each.letter.seat, each.letter.standby) == seat and each.orders
                for game, seat in envelope.seats.items()
                for each in letters.get(game, ())
            )
            seated = self._games[envelope.home].seats.values() if envelope.home else ()
            has_two_seats = bool(envelope.writer) and [*seated].count(envelope.writer) > 1
            letter = Opened(envelope, self.open(envelope, follows_another), {}, has_two_seats)
            for claimant, read in self._read(letter):
                if twin := _twin(letter, claimant, opened):
                    problems.append(_second_set(letter, claimant, twin))
                else:
                    letter.read[claimant.game] = read
                    letters[claimant.game].append(read)
            opened.append(letter)
        posts = {
            name: GamePost(tuple(its), self._with_notes(rulings.get(name, Rulings()), name, opened))
            for name, its in letters.items()
        }
        bags = {name: Postbag(self._games[name], post) for name, post in posts.items()}
        check_later_letters([(e.envelope, e.found, e.read) for e in opened], bags)
        for letter in opened:
            own = [] if letter.envelope.is_for_print else letter.found.letter.claimants
            for each in own if letter.found.untouched else ():
                if each.seat in bags[each.game].silent:
                    ask_if_untouched(letter.found, each)
            cross_check(letter.found, {c: _now(bags[c.game], c, letter) for c in own if c.seat})
        return posts, opened

    def _read(self, letter: Opened) -> Iterator[tuple[Claimant, ReadLetter]]:
        envelope, found = letter.envelope, letter.found
        for claimant in found.letter.claimants:
            is_accepted = envelope.is_accepted.get(claimant.game)
            is_for_it = found.claims.get(claimant) or (
                claimant.seat and claimant.game == envelope.home
            )
            if is_for_it and is_accepted is not False:
                is_late = envelope.late and not is_accepted
                sent = Letter(
                    claimant.seat,
                    envelope.text,
                    envelope.file,
                    is_late,
                    claimant.is_standby,
                    envelope.is_addition,
                )
                yield claimant, as_read(sent, found, claimant)

    def _with_notes(self, rulings: Rulings, game: str, opened: Sequence[Opened]) -> Rulings:
        notes = (note for each in opened if game in each.read for note in self._notes(each, game))
        return replace(rulings, notes=(*rulings.notes, *dict.fromkeys(notes)))

    def _notes(self, letter: Opened, game: str) -> Iterator[Ruled]:
        """Readers are told only of a ruling that changes an order."""
        envelope, read = letter.envelope, letter.read[game]
        seat = read.letter.seat
        if envelope.is_accepted.get(game):
            yield Ruled(seat, "late orders were accepted", because=envelope.reasons.get(0, ""))
        if not envelope.verdicts and not envelope.reworded:
            return
        claimant = self._claimant(game, seat, read.letter.standby)
        before = (
            ()
            if envelope.is_addition
            else self.open(envelope, True, as_ruled=False).orders(claimant)
        )
        for line in sorted({*envelope.verdicts, *envelope.reworded}):
            was, now = (
                [e.words for e in some if e.lines[0] == line] for some in (before, read.orders)
            )
            what = "a doubtful order was ruled on" if now else "a line was ruled void"
            if was != now:
                what = "an order was added" if envelope.is_addition else what
                yield Ruled(seat, what, "".join(now[:1]), envelope.reasons.get(line, ""))


def _twin(letter: Opened, claimant: Claimant, opened: Sequence[Opened]) -> Opened | None:
    """Another set for the same seat, of which nothing says whether it came before or after."""

    def place(each: Opened) -> tuple[object, ...]:
        return each.envelope.seats.get(claimant.game), each.envelope.late, each.envelope.version

    if letter.envelope.is_addition or not letter.found.claims.get(claimant):
        return None
    rivals = (e for e in opened if claimant.game in e.read and e.read[claimant.game].orders)
    return next((each for each in rivals if place(each) == place(letter)), None)


def _second_set(letter: Opened, claimant: Claimant, twin: Opened) -> Problem:
    seat, other = claimant.seat, twin.envelope.file.rpartition("/")[2]
    message = f"{seat} already has orders in {other}, so these orders are not used"
    hint = f"if these are the later ones, call the file {seat}-{letter.envelope.version + 1}.txt"
    return unused(Source(letter.envelope.file), message, hint)


def _now(bag: Postbag, claimant: Claimant, letter: Opened) -> SeatNow:
    game, seat, read = bag.game, claimant.seat, letter.read.get(claimant.game)
    its = (
        bag.set_for(read.letter)
        if read
        else bag.spare[seat]
        if claimant.is_standby
        else bag.own[seat]
    )
    theirs = [e for e in bag.post.letters if bag.set_for(e.letter) is its]
    later = next((theirs[n + 1 :] for n, each in enumerate(theirs) if each is read), [])
    later = [each for each in later if each.has_orders]
    own_or_later = {letter.envelope.file, *(each.letter.file for each in later)}
    is_whole = any(each.revision is Revision.REPLACES for each in later)
    is_gone = bool(read and read.orders) and not any(each is read for each in its.letters)
    is_owed = not game.is_over and (seat in game.due.owed or game.rules.customs.orders_stand)
    return SeatNow(
        {**bag.lacks(seat, its), **ballots.lacks(game, seat, its.orders)},
        its.has_orders,
        is_owed,
        {order.about for each in later for order in each.orders},
        is_whole or (is_gone and not game.rules.customs.revises_by_order),
        [each.words for each in its.orders if each.file and each.file not in own_or_later],
    )
