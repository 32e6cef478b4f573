"""Receipts and reminders: one for each person, covering all their games."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from zine.core.words import sentence
from zine.postal.postbag import Postbag
from zine.postal.readback import LetterAsRead, ReadAs, Readback, Row, SetAsItStands
from zine.postal.sorting.model import Fate

AS_STANDBY = " (as its standby)"
_WIDEST = 44  # of a line as typed, beside its fate
_CLOSING = "If any of this is not what you meant, write again before the deadline.\n"


@dataclass(frozen=True, slots=True)
class Receipt:
    """It tells nothing of the result, or of anyone else's orders."""

    person: str  # empty for a seat that has no player
    name: str  # the person's, or else the game's and the seat's
    text: str


def receipts(post: Readback) -> Iterator[Receipt]:
    """`post` must not say what was printed, since a condition would tell of the result."""
    letters: dict[tuple[str, str], list[LetterAsRead]] = defaultdict(list)
    for letter in (each for each in post.letters if each.is_from_a_sender):
        letters[_addressee(next(iter(letter.games), ""), letter)].append(letter)
    for addressee, theirs in letters.items():
        idle = (Fate.REMARK, Fate.COURTESY, Fate.QUOTED)
        if not any(e.games or any(row.fate not in idle for row in e.rows) for e in theirs):
            continue
        lines = [f"This is how what came from {addressee[0] or theirs[0].billing} was read."]
        for number, letter in enumerate(theirs, 1):
            late = ", which came after the deadline" if letter.is_late else ""
            lines += ["", f"Letter {number}{late}:"] if theirs[1:] or late else [""]
            lines += beside(replace(letter, rows=[*map(_without_quotation, letter.rows)]))
        for game in post.games:
            own = [each for each in game.sets if _addressee(game.id, each) == addressee]
            for its in own:
                lines += ["", f"In {game.name}, the orders of {its.billing} now stand thus:"]
                lines += [f"  {each.words}{_flagged(each.fault)}" for each in its.orders]
                lines += [f"  {sentence(words)}" for words in (*its.troubles, *its.lacks)]
            if not own and any(game.id in each.games for each in theirs):
                lines += ["", f"In {game.name}, no orders of yours stand for this turn."]
        yield Receipt(*addressee, "\n".join([*lines, "", _CLOSING]))


def _addressee(game: str, sent: LetterAsRead | SetAsItStands) -> tuple[str, str]:
    seat = f"{sent.seat}-standby" if sent.is_standby else sent.seat
    return sent.person, sent.person or f"{game}-{seat}"


def _without_quotation(row: Row) -> Row:
    is_quoted = row.fate is Fate.QUESTION and row.text.lstrip().startswith(">")
    return replace(row, text="> ...") if is_quoted else row


def awaited(bag: Postbag) -> Iterator[tuple[str, str]]:
    """Each person who is to be reminded, with their seat."""
    # Late orders have come, though they are not used.
    heard = {(each.letter.seat, each.letter.standby) for each in bag.sent}
    for seat in bag.silent:
        if (seat, False) not in heard and not bag.own[seat].has_orders:
            yield bag.game.seats[seat], seat
    for seat, standby in bag.game.standbys.items():
        if (seat, True) not in heard and not bag.spare[seat].has_orders:
            yield standby, seat + AS_STANDBY


def beside(letter: LetterAsRead) -> Iterator[str]:
    """Each line as it was typed, beside its fate."""
    for row in letter.rows:
        number, typed = row.lines, row.text.expandtabs(2).rstrip()
        if not typed:
            yield f"{number:>6}  ({row.label})"
            continue
        if len(typed) > _WIDEST:
            yield f"{number:>6}  {typed}"
            number = typed = ""
        for fate in _fates(row, names_games=len(letter.games) > 1):
            yield f"{number:>6}  {typed:{_WIDEST}} {fate}"
            number = typed = ""


def _fates(row: Row, names_games: bool) -> Iterator[str]:
    yield from (f"-> {_worded(each, names_games)}" for each in row.readings)
    if row.fate is Fate.QUESTION:
        yield f"-> NOT USED until the editor rules: {row.note}"
    elif not row.readings:
        yield f"({row.label}: {row.note})" if row.note else f"({row.label})"


def _worded(reading: ReadAs, names_game: bool) -> str:
    words = f"{reading.words}, in {reading.title}" if names_game else reading.words
    return f"{words}  [{reading.unused}]" if reading.unused else words + _flagged(reading.fault)


def _flagged(fault: str) -> str:
    """It fits an order that is only cut down as well as one that is void."""
    return f"  [not as written: {fault}]" if fault else ""
