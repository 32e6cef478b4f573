"""`zine receive`: takes in all the mail, then files it in order of arrival."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from filelock import Timeout

from zine.circulation.settings import Imap
from zine.core.disk import lock
from zine.core.problems import Problem, Source, error, has_errors
from zine.core.progress import Progress, unwatched
from zine.core.words import counted
from zine.load.folders import Zine
from zine.load.games import load_games
from zine.load.inbox import arrivals
from zine.load.post import open_post
from zine.load.settings import ZineSettings, load_zine_settings
from zine.load.stopped import Stopped
from zine.load.subscribers import load_readers
from zine.load.withdrawn import was_mailed_and_withdrawn
from zine.mail.inbound.automatic import AUTOMATIC_REPLY, BOUNCE
from zine.mail.inbound.deadline import season_of
from zine.mail.inbound.filing import Filer
from zine.mail.inbound.imap import from_imap
from zine.mail.inbound.message import Mail, read_mail, safe_name
from zine.mail.inbound.people import UNIT_ORDER, People
from zine.mail.inbound.sorting import Delivery, Doubt, Sorter
from zine.mail.inbound.sources import Fetched, Reading, from_files
from zine.mail.inbound.store import MESSAGE, Entry, MailStore
from zine.postal.sorting.model import Fate
from zine.postal.sorting.take_apart import own_words

_MOST_LISTED = 20


class Received(NamedTuple):
    lines: list[str]  # the whole account
    gist: list[str]  # the count, and what neither a letter nor unplaced mail will show
    problems: list[Problem]


@contextmanager
def receiving(folder: Path) -> Iterator[Zine]:
    """The zine, for as long as letters are being filed in it."""
    try:
        with lock(Zine.at(folder).build, "publish").acquire(blocking=False):
            zine = Zine.at(folder)
            if was_mailed_and_withdrawn(zine, issue := zine.issue()):
                raise Stopped(
                    summary=f"No mail was read, since issue {issue.label} was mailed and then "
                    "withdrawn: replies to it belong in the next. Publish it again, and then "
                    "receive them."
                )
            yield zine
    except Timeout:
        summary = "Another command is publishing or receiving. Run this again when it has finished."
        raise Stopped(summary=summary) from None


def receive_mail(
    folder: Path, paths: Sequence[Path], use_imap: bool, progress: Progress = unwatched
) -> Received:
    with receiving(folder) as zine:
        return _receive(zine, paths, use_imap, progress)


def file_waiting(zine: Zine) -> None:
    """Tries the unplaced mail again, and reads no mailbox."""
    problems: list[Problem] = []
    if not (settings := load_zine_settings(zine, problems)):
        raise Stopped(*problems)
    _Office(zine, settings.value, problems).file_all()


def _receive(zine: Zine, paths: Sequence[Path], use_imap: bool, progress: Progress) -> Received:
    problems = [
        error(Source(str(path)), "there is no such file or folder")
        for path in paths
        if not path.exists()
    ]
    settings = load_zine_settings(zine, problems)
    if not settings or has_errors(problems):
        raise Stopped(*problems)
    imap, office = settings.value.imap, _Office(zine, settings.value, problems)
    if (use_imap or not (paths or office.tray.entries)) and not (imap and imap.host):
        hint = 'name .eml files or an mbox, or give "imap" a host and a user in zine.yaml'
        raise Stopped(error(settings.source("imap"), "there is no mailbox to read", hint))
    office.admit(from_files(paths, problems))
    if imap and imap.host and (use_imap or not paths):
        office.read_mailbox(imap, settings.source("imap"), progress)
    return office.file_all()


def _about(mail: Mail) -> str:
    subject = f'"{mail.subject[:60]}"' if mail.subject else "Mail with no subject"
    return f"{subject} from {mail.address[:80] or 'nobody'}"


class _Office:
    def __init__(self, zine: Zine, settings: ZineSettings, problems: list[Problem]) -> None:
        self._zine, self._issue, self._problems = zine, zine.issue(), problems
        self._zone, self._repeats = settings.time_zone, 0
        self._season = season_of(zine, self._issue, self._zone, problems)
        faults: list[Problem] = []
        self._games = load_games(zine, self._issue, faults)
        if has_errors([*problems, *faults]):
            raise Stopped(*problems, *faults, summary="No mail was read. Mend this first.")
        self._people = People(settings, load_readers(zine, problems))
        self._notices: list[str] = []
        self.tray = MailStore(zine)
        for entry in self.tray.waiting():
            if entry.filed:
                self.tray.finish(entry)

    def read_mailbox(self, imap: Imap, source: Source, progress: Progress) -> None:
        marks, checksum = self.tray.last_read(), self._people.checksum
        # A stranger whose mail was left may have joined the list since.
        again = marks.get("addresses", checksum) != checksum
        reading = Reading(marks, self._season.opens, again, progress)
        messages = from_imap(imap, source, reading)
        try:
            self.admit(self._sifted(messages) if imap.folder.upper() == "INBOX" else messages)
            marks["addresses"] = checksum
        except Stopped as stop:
            self._problems += stop.problems
        self.tray.keep_last_read(marks)
        if reading.too_old:
            older = counted(reading.too_old, "older message")
            self._notices.append(f"Left in the mailbox, unread: {older}.")

    def _sifted(self, messages: Iterable[Fetched]) -> Iterator[Fetched]:
        """The editor's private mail is not copied into the zine."""
        left = []
        try:
            for fetched in messages:
                if self._people.is_for_the_zine(mail := read_mail(fetched.raw)):
                    yield fetched
                else:
                    left.append(f"  {_about(mail)}")
        finally:
            if left:
                count = counted(len(left), "message")
                self._notices += [f"Left in the mailbox: {count} from outside the subscriber list."]
                self._notices += left[-_MOST_LISTED:]
                self._notices += ["  If one is a reader's, add the address and fetch again."]

    def admit(self, messages: Iterable[Fetched]) -> None:
        for fetched in messages:
            outer = read_mail(fetched.raw)
            is_editors = outer.address in self._people.editor and outer.is_a_mere_cover
            times = (fetched.delivered, outer.received, fetched.stored, outer.dated)
            arrived = next(filter(None, times), datetime.now(UTC))
            if is_editors and outer.forwarded[1:] and not self._note_is_business(outer):
                self._show_note(outer)
                for each in outer.forwarded:
                    self._admit(each, each.raw, each.received or arrived)
            else:
                mail = self._people.unwrapped(outer)
                first = mail.received if is_editors and mail is not outer else None
                self._admit(mail, fetched.raw, first or arrived)

    def _admit(self, mail: Mail, raw: bytes, arrived: datetime) -> None:
        if mail.key in self.tray.entries:
            self._repeats += 1
            return
        arrived = arrived.astimezone(self._zone)
        name = f"{arrived:%Y-%m-%d-%H%M}-{len(self.tray.entries) + 1:05}-"
        name += safe_name(mail.address.partition("@")[0].replace(".", "-"))
        about = f"{_about(mail)}, {arrived.day} {arrived:%B %Y, %H:%M}"
        self.tray.admit(Entry(mail.key, name, arrived.isoformat(), self._issue.number, about), raw)

    @cached_property
    def _filer(self) -> Filer:
        return Filer(self._zine, self._issue, self._games)

    def file_all(self) -> Received:
        placed = [e for e in self.tray.waiting() if not e.filed and self._file(e)]
        lines, notes = [], self._notes() if placed else {}
        for entry in placed:
            lines.append(entry.about)
            for name in entry.filed:
                lines += [f"  filed as {name}", *notes.get(name, ())]
        lines += self._notices
        waiting = self.tray.waiting()
        for entry in waiting:
            lines += ["", f"For you to look at: {entry.about}"]
            lines += [f"  kept in {self._zine.name(self.tray.folder(entry))}/"]
            lines += [f"  {message}\n    hint: {hint}" for message, hint in entry.doubts]
        summary = f"Filed {counted(len(placed), 'message')} in issue {self._issue.label}."
        if self._repeats:
            summary += f" {self._repeats} had been received before."
        gist = [summary, *self._notices]
        if waiting:
            gist[0] += f" {len(waiting)} to look at."
            summary += f" {len(waiting)} to look at: delete each folder when done."
        return Received([*lines, "", summary] if lines else [summary], gist, self._problems)

    def _notes(self) -> dict[str, list[str]]:
        """By file: what the editor should read, and what they will be asked."""
        zine, issue, notes = self._zine, self._issue, {}
        for letter in open_post(
            zine, issue, arrivals(zine, issue), self._games, []
        ).letters.values():
            found = letter.found
            remarks = " ".join(each.text for each in found.pieces if each.fate is Fate.REMARK)
            lines = [f"    remark: {shorten(remarks, 400)}"] if remarks else []
            lines += [f"    question on line {e.lines[0]}: {e.message}" for e in found.questions]
            notes[letter.envelope.file] = lines
        return notes

    def _has_business(self, address: str, subject: str, text: str) -> bool:
        if readers := self._people.at(address):
            return Sorter(self._filer.office, self._games, readers[0]).has_business(subject, text)
        return bool(UNIT_ORDER.search(own_words(text[:200_000], "")))

    def _note_is_business(self, cover: Mail) -> bool:
        """An editor who plays may write orders on top of a forward."""
        return self._has_business(cover.address, "", cover.text)

    def _show_note(self, cover: Mail) -> None:
        if note := shorten(own_words(cover.text[:5000], ""), 400):
            self._notices.append(f"The note on top of {_about(cover)} is not filed: {note}")

    def _is_idle(self, mail: Mail) -> bool:
        """An automatic message with nothing in it to play or print."""
        if not mail.automatic:
            return False
        if mail.automatic == BOUNCE and not self._people.at(mail.address):
            return True  # any orders in it are our own receipt, come back
        has_more = mail.fault or any(not each.is_embedded for each in mail.attachments)
        if mail.automatic == AUTOMATIC_REPLY and has_more:
            return False
        # After "Automatic reply:" comes our own subject, which is no heading of theirs.
        subject = "" if ":" in mail.subject else mail.subject
        return not self._has_business(mail.address, subject, mail.text)

    def _put_by(self, entry: Entry, mail: Mail) -> None:
        self._notices += [entry.about, f"  {mail.automatic}, kept in private/mail-in/done/"]
        if mail.automatic == BOUNCE and (readers := self._people.bounced(mail)):
            self._notices.append(f"  mail has not reached {readers}: check the address")
        entry.doubts = []
        self.tray.file(entry, {})

    def _file(self, entry: Entry) -> bool:
        outer = read_mail((self.tray.folder(entry) / MESSAGE).read_bytes())
        mail, files, filer = self._people.unwrapped(outer), {}, self._filer
        if self._is_idle(mail):
            self._put_by(entry, mail)
            return False
        if doubt := self._refusal(mail, entry):
            found = Delivery(doubts=[doubt])
        else:
            reader = self._people.at(mail.address)[0]
            found = Sorter(filer.office, self._games, reader).sort(mail, self.tray.read_word)
            if mail is not outer and self._note_is_business(outer):
                found.doubts.append(Doubt("the note on top of the forwarded letter is not filed"))
            elif mail is not outer:
                self._show_note(outer)
            if mail.forwarded:
                found.doubts.append(Doubt("it forwards another letter, which is not filed"))
            self._drop_overtaken(found, entry)
            is_late = bool(self._season.closes and entry.arrived >= self._season.closes)
            files = filer.files_for(found, reader, is_late)
        entry.seats = [repr(tuple(seat)) for each in found.letters for seat in each.seats]
        entry.doubts = [*dict.fromkeys(found.doubts)]
        if entry.doubts:
            self.tray.unpack(entry, outer)
        self.tray.file(entry, files)
        return bool(files)

    def _refusal(self, mail: Mail, entry: Entry) -> Doubt | None:
        readers, opens = self._people.at(mail.address), self._season.opens
        if mail.suspicion:
            hint = "ask the reader; if it is theirs, copy it from message.txt to its place"
            return Doubt(f"your mail server says that it may be forged: {mail.suspicion}", hint)
        if mail.automatic:
            return Doubt(f"it looks like {mail.automatic}, but may hold orders or press")
        if mail.fault:
            return Doubt(mail.fault, "open message.eml in your mail program, and file it by hand")
        if not readers:
            hint = "add this address to their row in private/subscribers.csv, and run this again"
            return Doubt("the sender is not in the subscriber list", hint)
        if readers[1:]:
            return Doubt(f"{readers[0].name} and {readers[1].name} share this address")
        if entry.issue != self._issue.number:
            return Doubt(f"it came before issue {self._issue.label} was open")
        if opens and entry.arrived < opens:
            return Doubt("it came before the last issue's date or deadline, so it may be old")
        return None

    def _drop_overtaken(self, found: Delivery, entry: Entry) -> None:
        """Old orders that turn up now must not pass for a revision of newer ones."""
        closes = self._season.closes
        for other in self.tray.entries.values():
            if other.issue != entry.issue or not other.seats or other.arrived <= entry.arrived:
                continue
            if closes and entry.arrived < closes <= other.arrived:
                continue  # late orders displace nothing
            for letter in [*found.letters]:
                if seat := next((s for s in letter.seats if repr(tuple(s)) in other.seats), None):
                    found.letters.remove(letter)
                    message = f"{seat.name} has since sent newer orders for {seat.game}"
                    hint = "the newer ones count; copy anything else in message.txt to its place"
                    found.doubts.append(Doubt(message, hint))
