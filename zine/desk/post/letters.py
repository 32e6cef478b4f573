"""The open issue's letters, laid out line by line."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from zine.core.scenes import MapScene
from zine.core.words import counted, listed
from zine.issue.playing import ReadIssue
from zine.load.folders import Issue, Zine, child
from zine.load.post import RULINGS
from zine.mail.subjects import NO_SUBJECT, as_written
from zine.postal.post_office import Opened
from zine.postal.readback import LetterAsRead, Readback, Row, read_back
from zine.postal.sorting.model import Fate


@dataclass(frozen=True, slots=True)
class Letter:
    opened: Opened
    as_read: LetterAsRead
    rows: Sequence[Row]  # one for each line that is not blank
    rulings_file: str
    games: Mapping[str, str]  # the names of those that it has orders for, by id
    lacks: Sequence[str]  # of its writer's sets, as they now stand

    @property
    def file(self) -> str:
        return self.as_read.file

    @property
    def name(self) -> str:
        """What a ruling calls it."""
        return self.opened.envelope.name

    @property
    def billing(self) -> str:
        return self.as_read.billing or "Unsigned"

    @property
    def subject(self) -> str:
        return self.opened.found.subject.removeprefix(NO_SUBJECT)

    @property
    def digest(self) -> str:
        """A line's number is good only for the text that was shown."""
        return sha256(self.opened.envelope.typed.encode()).hexdigest()[:16]

    @property
    def tally(self) -> list[tuple[Fate, str]]:
        readings = [each for row in self.rows for each in row.readings]
        unused = Counter(each.unused.partition(",")[0] for each in readings if each.unused)
        found = self.opened.found
        entries = sum(each.matter in ("quiz", "votes") for each in found.copy if each.text)
        texts = sum(bool(each.text) for each in found.copy) - entries
        orders, faults = len(readings) - unused.total(), sum(bool(e.fault) for e in readings)
        parts = [
            (Fate.QUESTION, len(found.questions), "question", "questions"),
            (Fate.ORDER, orders, "order", "orders"),
            (Fate.QUESTION, faults, "will fail", "will fail"),
            *((Fate.QUOTED, count, why, why) for why, count in unused.items()),
            (Fate.PRINT, texts, "for print", "for print"),
            (Fate.ANSWER, entries, "entry", "entries"),
        ]
        return [(fate, counted(count, one, more)) for fate, count, one, more in parts if count]


def letters_of(zine: Zine, issue: Issue, read: ReadIssue) -> list[Letter]:
    """By writer, and each writer's in the order that they count."""
    post = read_back(read.bags, read.post.letters.values())
    by_file = {each.file: as_written(each) for each in post.letters}
    letters = [
        _letter(zine, issue, opened, by_file.get(opened.envelope.file) or _bare(opened), post)
        for opened in read.post.letters.values()
    ]
    return sorted(letters, key=lambda e: (e.as_read.person or e.billing).casefold())


def _letter(
    zine: Zine, issue: Issue, opened: Opened, as_read: LetterAsRead, post: Readback
) -> Letter:
    envelope = opened.envelope
    folder = issue.game_folder(envelope.home) if envelope.home else issue.folder
    games = [game for game in post.games if game.id in as_read.games]
    lacks = [
        f"In {game.name}, {listed(its.lacks)}."
        for game in games
        for its in game.sets
        if its.lacks and (its.seat, its.is_standby) == envelope.seats.get(game.id)
    ]
    rows = [*_unfolded(as_read.rows, envelope.typed.split("\n"))]
    names = {game.id: game.name for game in games}
    return Letter(opened, as_read, rows, zine.name(child(folder, RULINGS)), names, lacks)


def _bare(opened: Opened) -> LetterAsRead:
    """A text among the press, all of which is for print."""
    envelope = opened.envelope
    whole = Row(1, envelope.typed.count("\n") + 1, "", Fate.PRINT, Fate.PRINT.value)
    return LetterAsRead(envelope.file, envelope.writer, "", (), [whole], is_from_a_sender=False)


def _unfolded(rows: Sequence[Row], typed: Sequence[str]) -> Iterator[Row]:
    for row in rows:
        for number in range(row.first, row.last + 1):
            if typed[number - 1].strip():
                yield replace(row, first=number, last=number, text=typed[number - 1])


def sketches(letter: Letter, read: ReadIssue) -> dict[str, MapScene]:
    """By game: the orders of this letter alone."""
    found = {}
    for game in (bag.game for bag in read.bags):
        sent = letter.opened.read.get(game.id)
        if sent and (scene := game.rules.sketch(game.position, sent.letter.seat, sent.orders)):
            found[game.id] = scene
    return found
