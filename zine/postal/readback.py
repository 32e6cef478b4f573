"""The post as it was read: each letter with the fate of every line, and each set as it stands.

It is data, which `zine check`, the receipts and the proof each lay out. No turn is played for it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from zine.core.problems import Source
from zine.postal import ballots
from zine.postal.letters import Letter, ReadLetter
from zine.postal.open_game import OpenGame
from zine.postal.orders import Reading
from zine.postal.post_office import Opened
from zine.postal.postbag import OrderSet, Postbag
from zine.postal.sorting.model import Fate, Piece

_PRECEDENCE = [*Fate]


class Printing(NamedTuple):
    """What the paper did with something that was sent for print."""

    is_printed: bool
    why: str = ""
    is_alternative: bool = False  # that, and not the first text, was chosen


class ReadAs(NamedTuple):
    game: str
    title: str  # the game's name
    words: str
    fault: str = ""  # why it cannot be carried out as written
    unused: str = ""  # why it does not count: it was replaced, say


@dataclass(frozen=True, slots=True)
class Row:
    """One line of a letter, or a run of quoted lines or of a signature, which has no `text`."""

    first: int
    last: int
    text: str
    fate: Fate
    label: str  # the fate in a word or two: "greeting", "replaced", "not printed"
    note: str = ""
    readings: Sequence[ReadAs] = ()
    is_used: bool = True  # false for an order or a text for print that comes to nothing

    @property
    def lines(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


@dataclass(frozen=True, slots=True)
class LetterAsRead:
    file: str
    person: str  # empty for a seat that has no player
    seat: str  # in the first of its games
    games: Sequence[str]
    rows: Sequence[Row]
    remarks: str = ""
    is_late: bool = False
    is_standby: bool = False
    is_from_a_sender: bool = True  # not the editor's addition, nor a bare text among the press

    @property
    def billing(self) -> str:
        return billed(self.seat, self.person, self.is_standby)


@dataclass(frozen=True, slots=True)
class SetAsItStands:
    seat: str
    person: str
    is_standby: bool
    orders: Sequence[Reading]
    lacks: Sequence[str]
    troubles: Sequence[str]  # such as two orders for one unit

    @property
    def billing(self) -> str:
        return billed(self.seat, self.person, self.is_standby)


@dataclass(frozen=True, slots=True)
class GameAsRead:
    id: str
    name: str
    turn: str
    sets: Sequence[SetAsItStands]  # those with anything in them
    silent: Sequence[str]  # each seat, and called standby, that owes orders and has none that count


@dataclass(frozen=True, slots=True)
class Readback:
    games: Sequence[GameAsRead] = ()
    letters: Sequence[LetterAsRead] = ()  # in the order that they count

    def letters_under(self, game: str) -> list[LetterAsRead]:
        """A letter goes under the first of its games, and under "" if it has none."""
        its = (each for each in self.letters if next(iter(each.games), "") == game)
        return sorted(its, key=lambda each: each.seat or each.person)


def billed(seat: str, person: str, is_standby: bool = False) -> str:
    if is_standby:
        return f"{seat} ({person}, its standby)" if person else f"{seat} (a standby)"
    return f"{seat} ({person})" if seat and person not in ("", seat) else seat or person


def read_back(
    bags: Sequence[Postbag],
    opened: Iterable[Opened],
    printing: Mapping[Source, Printing] | None = None,
) -> Readback:
    """`printing` goes by each text's first line. Without it, a text is only called "for print"."""
    readings: dict[Source, list[ReadAs]] = defaultdict(list)
    for bag in bags:
        for source, reading in _readings(bag):
            readings[source].append(reading)
    games = {bag.game.id: bag.game for bag in bags}
    letters = {
        each.envelope.file: _opened(each, games, readings, printing)
        for each in opened
        if not each.envelope.is_for_print
        or any(p.fate is not Fate.PRINT for p in each.found.pieces)
    }
    others = [
        _unopened(read.letter, bag.game, readings)
        for bag in bags
        for read in bag.sent
        if read.letter.file not in letters
    ]
    return Readback([*map(_game, bags)], [*letters.values(), *others])


def _holder(game: OpenGame, seat: str, is_standby: bool) -> str:
    return (game.standbys if is_standby else game.seats).get(seat, "")


def _game(bag: Postbag) -> GameAsRead:
    game = bag.game
    sets = [_set(bag, *each) for each in bag.sets() if each[2].orders]
    owed = () if game.is_over else game.due.owed
    silent = [billed(seat, game.seats[seat]) for seat in bag.silent]
    silent += [
        billed(seat, person, is_standby=True)
        for seat, person in game.standbys.items()
        if seat in owed and not bag.spare[seat].has_orders
    ]
    return GameAsRead(game.id, game.name, game.due.turn, sets, silent)


def _set(bag: Postbag, seat: str, is_standby: bool, its: OrderSet) -> SetAsItStands:
    review, played = bag.review(seat, its), {*map(id, its.for_the_game)}
    requests = [Reading(each.source, each.words) for each in its.orders if id(each) not in played]
    lacks = {**bag.lacks(seat, its), **ballots.lacks(bag.game, seat, its.orders)}
    return SetAsItStands(
        seat,
        _holder(bag.game, seat, is_standby),
        is_standby,
        [*review.readings, *requests],
        [words for words in lacks.values() if words],
        [each.message for each in review.problems if each.needs_ruling],
    )


def _readings(bag: Postbag) -> Iterator[tuple[Source, ReadAs]]:
    game, reviewed = bag.game, set[int]()
    for seat, is_standby, its in bag.sets():
        if not its.orders or (is_standby and seat not in game.standbys):
            continue
        reviewed |= {*map(id, its.for_the_game)}
        review = bag.review(seat, its)
        troubles = {each.source: each.message for each in review.problems if each.needs_ruling}
        for each in review.readings:
            yield (
                each.source,
                ReadAs(game.id, game.name, each.words, each.fault or troubles.get(each.source, "")),
            )
    for read in bag.sent:
        standing = {*map(id, bag.set_for(read.letter).orders)}
        for order in (each for each in read.orders if id(each) not in reviewed):
            unused = _why_unused(game, read) if id(order) in standing else "replaced"
            yield order.source, ReadAs(game.id, game.name, order.words, unused=unused)


def _why_unused(game: OpenGame, read: ReadLetter) -> str:
    if read.letter.late:
        return "late, held for the next turn" if game.rules.customs.holds_late_orders else "late"
    is_uncalled = read.letter.standby and read.letter.seat not in game.standbys
    return "no standby was called" if is_uncalled else ""


def _unopened(
    letter: Letter, game: OpenGame, readings: Mapping[Source, list[ReadAs]]
) -> LetterAsRead:
    """An order that the editor added, or a published letter that has moved since."""
    rows = [
        _as_order(Row(number, number, text, Fate.ORDER, "order"), its)
        for number, text in enumerate(letter.text.split("\n"), 1)
        if (its := readings.get(Source(letter.file, number)))
    ]
    person = _holder(game, letter.seat, letter.standby)
    return LetterAsRead(
        letter.file, person, letter.seat, [game.id], rows, "", letter.late, letter.standby, False
    )


def _opened(
    letter: Opened,
    games: Mapping[str, OpenGame],
    readings: Mapping[Source, list[ReadAs]],
    printing: Mapping[Source, Printing] | None,
) -> LetterAsRead:
    envelope = letter.envelope
    own = [game for game in dict.fromkeys((envelope.home, *letter.read)) if game in games]
    seat, is_standby = envelope.seats.get(own[0], ("", False)) if own else ("", False)
    # A file under a seat's name may be its standby's, and then it is not for the player to see.
    person = _holder(games[own[0]], seat, is_standby) if seat else envelope.writer
    remarks = (each.text for each in letter.found.pieces if each.fate is Fate.REMARK)
    return LetterAsRead(
        envelope.file,
        person,
        seat,
        own,
        [*_folded(_rows(letter, readings, printing))],
        " ".join(remarks),
        envelope.late,
        is_standby,
        not envelope.is_for_print,
    )


def _rows(
    letter: Opened,
    readings: Mapping[Source, list[ReadAs]],
    printing: Mapping[Source, Printing] | None,
) -> Iterator[Row]:
    envelope, on_line = letter.envelope, defaultdict(list)
    for each in letter.found.pieces:
        for number in range(each.line, each.last + 1):
            on_line[number].append(each)
    for_print = dict(_for_print(letter, printing))
    for number, text in enumerate(envelope.typed.split("\n"), 1):
        if not text.strip():
            continue
        piece = min(on_line[number], key=_precedence, default=None)
        row = _row(number, text, piece)
        its = readings.get(Source(envelope.file, number), [])
        if row.fate is Fate.QUESTION:
            yield replace(row, readings=its)
        elif its:
            yield _as_order(row, its)
        elif row.fate is Fate.PRINT and piece in for_print:
            label, note = for_print[piece]
            yield replace(row, label=label, note=note, is_used=label != "not printed")
        elif piece and piece.is_order and envelope.late and not letter.read:
            yield replace(row, label="late", is_used=False)
        else:
            yield row


def _precedence(piece: Piece) -> int:
    return _PRECEDENCE.index(piece.fate or Fate.REMARK)


def _row(number: int, text: str, piece: Piece | None) -> Row:
    if piece is None:  # a rule across the page, say
        return Row(number, number, text, Fate.COURTESY, "courtesy")
    fate = piece.fate or Fate.REMARK
    if fate is Fate.COURTESY or piece.note == "heading":
        label = "signature" if piece.is_signature else piece.note or "courtesy"
        return Row(number, number, text, fate, label)
    note = piece.note if fate in (Fate.QUESTION, Fate.REMARK, Fate.ANSWER) else ""
    return Row(number, number, text, fate, fate.value, note)


def _as_order(row: Row, readings: Sequence[ReadAs]) -> Row:
    is_used = not all(each.unused for each in readings)
    label = "order" if is_used else readings[0].unused.partition(",")[0]
    return replace(row, fate=Fate.ORDER, label=label, note="", readings=readings, is_used=is_used)


def _for_print(
    letter: Opened, printing: Mapping[Source, Printing] | None
) -> Iterator[tuple[Piece, tuple[str, str]]]:
    """Each piece's label and note. The note stands by the first piece of a text."""
    for copy in (each for each in letter.found.copy if each.pieces):
        line = 1 if letter.envelope.is_for_print else copy.pieces[0].line
        done = (printing or {}).get(Source(letter.envelope.file, line), Printing(False))
        for text in filter(None, (copy, copy.alternative)):
            if printing is None:
                label, note = "for print", f"{copy.kind} {copy.matter}".strip()
            else:
                is_chosen = done.is_printed and done.is_alternative == (text is not copy)
                label, note = "printed" if is_chosen else "not printed", done.why
            for piece in (each for each in text.pieces if each.fate is Fate.PRINT):
                yield piece, (label, note)
                note = ""


def _folded(rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    for row in rows:
        if row.fate is not Fate.QUOTED and row.label != "signature":
            kept.append(row)
        elif kept and kept[-1].label == row.label:
            kept[-1] = replace(kept[-1], last=row.last)
        else:
            kept.append(replace(row, text=""))
    return kept
