"""Gathers an issue's letters from wherever they lie, and has the post office open them."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from zine.core.problems import Problem, error, suggest, unused
from zine.core.words import name_key
from zine.load.folders import Issue, Zine, child, entries
from zine.load.inbox import Arrival
from zine.load.senders import LATE, STANDBY, Sender, sender_of
from zine.load.settings import load_zine_settings
from zine.load.subscribers import load_readers
from zine.load.text import MAX_TEXT_BYTES, as_unused, read_text
from zine.postal.envelopes import Envelope, writer_of
from zine.postal.game import GAMESMASTER
from zine.postal.open_game import OpenGame
from zine.postal.post_office import Opened, PostOffice
from zine.postal.postbag import GamePost
from zine.postal.questions import Playing, as_problem
from zine.postal.rulings import Rulings, read_rulings

MAX_ORDERS_BYTES = 200_000
RULINGS, QUIZ = "rulings.txt", "quiz.txt"
TEXT_SUFFIXES = (".md", ".markdown", ".txt", ".docx")
_KEY = re.compile(r"(?im)^[ \t]*(from|kind|department)[ \t]*:[ \t]*[\"']?([^\"\n#]*)")
# The editor's own notices give addresses on purpose.
_NOTICES = ("plugs", "colophon", "houserules")


@dataclass(frozen=True, slots=True)
class Post:
    games: Mapping[str, GamePost] = field(default_factory=dict)
    letters: Mapping[Path, Opened] = field(default_factory=dict)  # in the order that they count


def open_post(
    zine: Zine,
    issue: Issue,
    inbox: Sequence[Arrival],
    games: Sequence[OpenGame],
    problems: list[Problem],
    trial: Mapping[Path, str] | None = None,
) -> Post:
    """`trial` has files of rulings as they would be, so that one can be tried before it is made."""
    gatherer = Gatherer(zine, issue, games, problems)
    trial = trial or {}
    gatherer.gather(inbox, trial)
    envelopes, rulings = [*gatherer.envelopes], dict[str, Rulings]()
    for path, game in gatherer.rulings:
        name = game.id if game else ""
        text = trial[path] if path in trial else read_letter(zine, path, problems) or ""
        if game is None or game.is_sound:
            before = rulings.get(name, Rulings())
            rulings[name] = read_rulings(text, zine.name(path), game, envelopes, before, problems)
    posts, opened = gatherer.office.deliver(envelopes, rulings, problems)
    for letter in opened:
        envelope = letter.envelope
        folder = issue.game_folder(envelope.home) if envelope.home else issue.folder
        rulings_file = "" if envelope.is_addition else zine.name(child(folder, RULINGS))
        questions = sorted(letter.found.questions, key=lambda each: each.lines[0])
        its = _playing(zine, issue, envelope, games) if questions else {}
        problems += [
            as_problem(each, envelope.file, envelope.name, rulings_file, its, letter.found.pieces)
            for each in questions
        ]
    paths = gatherer.envelopes
    return Post(posts, {paths[e.envelope]: e for e in opened if e.envelope in paths})


def _playing(
    zine: Zine, issue: Issue, envelope: Envelope, games: Sequence[OpenGame]
) -> dict[str, Playing]:
    found = {}
    for game in (each for each in games if each.id in envelope.seats):
        seat, _ = envelope.seats[game.id]
        rulings_file = zine.name(child(issue.game_folder(game.id), RULINGS))
        found[game.id] = Playing(game.name, seat, rulings_file, not game.is_guest(seat))
    return found


def read_letter(
    zine: Zine, path: Path, faults: list[Problem], limit: int = MAX_ORDERS_BYTES
) -> str | None:
    if path.suffix.casefold() != ".docx":
        return read_text(zine, path, faults, limit)
    from zine.load.documents import read_document

    document = read_document(zine, path, faults, limit, is_letter=True)
    return re.sub(r"\\(?=\W)", "", document.text) if document else None


class Gatherer:
    def __init__(
        self, zine: Zine, issue: Issue, games: Sequence[OpenGame], problems: list[Problem]
    ) -> None:
        self._zine, self._issue, self._games, self._problems = zine, issue, games, problems
        settings = load_zine_settings(zine, [])
        before = zine.issues.get(issue.number - 1)
        has_quiz = bool(before and child(before.folder, QUIZ).exists())
        self.office = PostOffice(games, settings.value.editor if settings else "", has_quiz)
        self._readers = {name_key(each.name): each for each in load_readers(zine, [])}
        self._names = {key: each.name for key, each in self._readers.items()}
        self._names |= {name_key(name): name for game in games for name in game.everyone}
        self.envelopes: dict[Envelope, Path] = {}
        self.rulings: list[tuple[Path, OpenGame | None]] = []

    def gather(self, inbox: Sequence[Arrival], unwritten: Container[Path] = ()) -> None:
        for game in (*self._games, None):
            folder = self._issue.game_folder(game.id) if game else self._issue.folder
            for path in self._files(child(folder, "orders"), game):
                self._take(path, game)
            if (rulings := child(folder, RULINGS)).exists() or rulings in unwritten:
                self.rulings.append((rulings, game))
        for path in entries(child(self._issue.folder, "press")):
            self._take_from_press(path, path)
        for arrival in (each for each in inbox if not each.copy_of):
            self._take_from_press(arrival.path, arrival.home)

    def _files(self, folder: Path, game: OpenGame | None) -> Iterator[Path]:
        if folder.is_file():
            hint = "make it a folder, with a file for each seat"
            self._problems.append(
                unused(self._zine.source(folder), "these orders are not used", hint)
            )
        seats = {name_key(seat) for seat in game.seats} if game else set()
        # Of two files for one seat, the one named after the seat counts.
        for path in sorted(entries(folder), key=lambda path: name_key(path.stem) not in seats):
            is_tray = path.is_dir() and path.name.casefold() in (LATE, STANDBY)
            yield from entries(path) if is_tray else [path]

    def _take(self, path: Path, home: OpenGame | None) -> None:
        faults: list[Problem] = []
        source, sender = self._zine.source(path), sender_of(path, self._names)
        if sender is None:
            hint = "save the orders as plain text, directly in the orders folder"
            faults.append(error(source, "this is not a .txt file", hint))
        elif home and name_key(sender.name) in GAMESMASTER - self._names.keys():
            self.rulings.append((path, home))
        elif name_key(sender.name) not in self._names:
            names = home.everyone if home else self._names.values()
            hint = f"rename the file, or add them to game.yaml; {suggest(sender.name, names)[:300]}"
            faults.append(error(source, f'no seat or player is called "{sender.name}"', hint))
        elif (text := read_letter(self._zine, path, faults)) is not None and (
            not home or home.is_sound
        ):
            try:
                self.envelopes[self.envelope(path, text, sender, home)] = path
            except LookupError as fault:
                faults.append(error(source, *fault.args))
        self._problems += as_unused(faults, "these orders are not used")

    def envelope(self, path: Path, text: str, sender: Sender, home: OpenGame | None) -> Envelope:
        """Raises LookupError if it is not clear which seat the sender has."""
        writer, seats = writer_of(sender.name, home, self._games)
        if sender.standby:
            seats = {
                game: (seat, True)
                for game, (seat, _) in seats.items()
                if not home or game == home.id
            }
            writer = home.standbys.get(seats[home.id][0], "") if home and seats else writer
        reader = self._readers.get(name_key(writer))
        is_bare = home and path.parent.name.casefold() not in (LATE, STANDBY)
        return Envelope(
            self._zine.name(path),
            text,
            path.stem if is_bare else f"{path.parent.name}/{path.stem}",
            reader.name if reader and not seats else writer,
            seats,
            home.id if home else "",
            sender.version,
            sender.late,
            "".join(reader.address[:1]) if reader else "",
        )

    def _take_from_press(self, path: Path, kept_as: Path) -> None:
        """A letter dropped among the press must not be printed with its orders in it."""
        if path.suffix.casefold() not in TEXT_SUFFIXES or not path.is_file():
            return
        if not (text := read_letter(self._zine, path, [], MAX_TEXT_BYTES)):
            return  # its faults are reported with the contributions
        keys = {k.casefold(): v.strip(" '") for k, v in _KEY.findall(text[:2000])[::-1]}
        if (
            name_key(keys.get("department", "")) in _NOTICES
            or name_key(keys.get("from", "")) in GAMESMASTER
        ):
            return
        sender = sender_of(kept_as, self._names)
        is_known = sender is not None and name_key(sender.name) in self._names
        if sender and is_known and not re.match(r"\s*---", text) and len(text) <= MAX_ORDERS_BYTES:
            envelope = self._among_the_press(path, kept_as, text, sender)
            if self.office.open(envelope).is_a_letter:
                self.envelopes[envelope] = path
                return
        writer = keys.get("from") or (sender.name if sender and is_known else "")
        envelope = self._among_the_press(path, kept_as, text, Sender(writer))
        envelope.is_for_print = True
        envelope.kind = keys.get("kind", "" if "from" in keys else "article").casefold()
        self.envelopes[envelope] = path

    def _among_the_press(self, path: Path, kept_as: Path, text: str, sender: Sender) -> Envelope:
        name = f"press/{kept_as.stem}"
        if not sender.name:
            return Envelope(self._zine.name(path), text, name)
        envelope = self.envelope(path, text, sender, None)
        envelope.name = name
        return envelope
