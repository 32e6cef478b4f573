"""Mail that could not be filed, and what the editor can do with it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zine.core.disk import move
from zine.core.problems import Problem
from zine.core.words import listed, name_key
from zine.desk.files import add_row, add_to_cell, write_bytes
from zine.desk.forms.fields import as_typed
from zine.load.folders import Zine, child, entries
from zine.load.forms import load_outline
from zine.load.pictures import PICTURE_SUFFIXES
from zine.load.settings import load_zine_settings
from zine.load.stopped import Stopped
from zine.load.subscribers import COLUMNS, load_readers, subscribers_file
from zine.load.subzines import SETTINGS, subzine_folders
from zine.mail.inbound.by_hand import Writer, file_by_hand
from zine.mail.inbound.deadline import season_of
from zine.mail.inbound.message import ADDRESS, Attachment, Mail, read_mail
from zine.mail.inbound.people import People
from zine.mail.inbound.receive import file_waiting
from zine.mail.inbound.sorting import not_filed
from zine.mail.inbound.store import MESSAGE, Entry, MailStore


@dataclass(frozen=True, slots=True)
class Unplaced:
    folder: Path
    entry: Entry | None  # None for a folder whose message has been taken out of it
    mail: Mail
    known_as: Sequence[str]  # the readers at its address
    is_late: bool

    @property
    def doubts(self) -> list[str]:
        return [message for message, _ in self.entry.doubts] if self.entry else []

    @property
    def is_from_a_stranger(self) -> bool:
        """And nothing else is wrong with it."""
        is_doubted = self.mail.suspicion or self.mail.automatic or self.mail.fault
        return bool(ADDRESS.fullmatch(self.mail.address)) and not (self.known_as or is_doubted)

    @property
    def choices(self) -> list[str]:
        """What the editor is offered."""
        can_be_filed = self.entry and not (self.entry.filed or self.mail.fault)
        offers = {
            "place": can_be_filed
            and (self.mail.text.strip() or self.is_from_a_stranger or self.has_texts),
            "reader": can_be_filed and self.is_from_a_stranger,
            "pictures": self.known_as and not self.mail.suspicion and self.pictures,
            "subzine": self.known_as and not self.mail.suspicion and self.pages,
            "aside": True,
        }
        return [choice for choice, is_offered in offers.items() if is_offered]

    @property
    def has_texts(self) -> bool:
        return any(each.text or each.name.endswith(".docx") for each in self.mail.attachments)

    @property
    def pictures(self) -> list[Path]:
        return [each for each in entries(self.folder) if each.name.endswith(PICTURE_SUFFIXES)]

    @property
    def pages(self) -> list[Attachment]:
        """PDFs that are still to be dealt with, which only a subzine can print."""
        pdfs = (each for each in self.mail.attachments if each.name.endswith(".pdf"))
        return [each for each in pdfs if not_filed(each.name) in self.doubts]

    def likely(self, writers: Sequence[Writer]) -> list[Writer]:
        """Those whose name it bears."""
        last_lines = self.mail.text.strip().split("\n")[-3:]
        names = {*map(name_key, self.known_as or (self.mail.name, *last_lines))} - {""}
        return [each for each in writers if name_key(each.name) in names]


def unplaced_mail(zine: Zine) -> list[Unplaced]:
    folders = entries(child(zine.folder, "private") / "mail-in" / "unplaced")
    if not folders or not (settings := load_zine_settings(zine, [])):
        return []
    people, found = People(settings.value, load_readers(zine, [])), []
    waiting = {each.folder: each for each in MailStore(zine).waiting()}
    closes = season_of(zine, zine.issue(), settings.value.time_zone, []).closes
    for folder in folders:
        entry = waiting.get(folder.name)
        mail = people.unwrapped(read_mail((folder / MESSAGE).read_bytes())) if entry else Mail()
        is_late = bool(entry and closes and entry.arrived >= closes)
        known_as = [each.name for each in people.at(mail.address)]
        found.append(Unplaced(folder, entry, mail, known_as, is_late))
    return found


def make_reader(zine: Zine, item: Unplaced, name: str) -> str:
    name = " ".join(name.split())
    if not name_key(name):
        raise Stopped(summary="Give the new reader a name.")
    if any(each.key == name_key(name) for each in load_readers(zine, [])):
        raise Stopped(summary=f"{name} is a reader already. Choose them under “It is from”.")
    row = {"name": name, "email": item.mail.address}
    add_row(zine, subscribers_file(zine), COLUMNS, row)
    _file_again(zine, item, name)
    return f"{name} is now a reader, at {item.mail.address}."


def place(zine: Zine, item: Unplaced, writer: Writer) -> str:
    """A stranger's address is kept for next time. Other mail is taken on the editor's word."""
    if item.is_from_a_stranger and not writer.as_seat:
        _add_address(zine, writer.name, item.mail.address)
        _file_again(zine, item, writer.name)
        return f"Mail from {item.mail.address} is now taken as from {writer.name}."
    files, doubts = file_by_hand(zine, writer, item.mail, item.is_late)
    if not files:
        raise Stopped(
            summary=f"Nothing was filed: {listed([e.message for e in doubts] or ['it is empty'])}."
        )
    store = MailStore(zine)
    if doubts and item.entry:
        store.amend(replace(item.entry, filed=files, doubts=[*doubts]))
    else:
        store.set_aside(item.folder)
    return f"{_about(item)} was filed as from {writer.key}."


def print_pictures(zine: Zine, item: Unplaced) -> str:
    press, names = child(zine.issue().folder, "press"), [each.name for each in item.pictures]
    for picture in item.pictures:
        move(picture, press / f"{item.folder.name}-{picture.name}")
    if not item.doubts[1:]:
        MailStore(zine).set_aside(item.folder)
    return f"{listed(names)} will be printed."


def subzine_titles(zine: Zine) -> dict[str, str]:
    """By folder."""
    titles = {}
    for folder in subzine_folders(zine.issue()):
        path = child(folder, SETTINGS)
        outline = load_outline(zine, path, []) if path.exists() else None
        titles[folder.name] = as_typed(outline, "title") or folder.name
    return titles


def add_to_subzine(zine: Zine, item: Unplaced, name: str) -> str:
    from zine.load.guest_pdf import BadPdf, read_pdf

    folder = next((each for each in subzine_folders(zine.issue()) if each.name == name), None)
    if folder is None or item.entry is None:
        raise Stopped(summary="That subzine is no longer there.")
    for each in item.pages:
        try:
            read_pdf(each.data)
        except BadPdf as fault:
            raise Stopped(summary=f"{each.name}: {'; '.join(fault.args)}.") from None
        path = folder / each.name
        while path.exists():
            path = path.with_stem(f"{path.stem}_")
        write_bytes(path, each.data)
    settled = {not_filed(each.name) for each in item.pages}
    if doubts := [each for each in item.entry.doubts if each[0] not in settled]:
        MailStore(zine).amend(replace(item.entry, doubts=doubts))
    else:
        MailStore(zine).set_aside(item.folder)
    names = listed([each.name for each in item.pages])
    return f"{subzine_titles(zine)[name]} now has {names}."


def set_aside(zine: Zine, item: Unplaced) -> str:
    MailStore(zine).set_aside(item.folder)
    return f"{_about(item)} was set aside."


def _about(item: Unplaced) -> str:
    return f"The mail from {item.mail.address or 'nobody'}"


def _add_address(zine: Zine, name: str, address: str) -> None:
    reader = next((e for e in load_readers(zine, []) if e.key == name_key(name)), None)
    if reader is None:
        add_row(zine, subscribers_file(zine), COLUMNS, {"name": name, "email": address})
    else:
        add_to_cell(zine, subscribers_file(zine), COLUMNS, reader.source.line, "email", address)


def _file_again(zine: Zine, item: Unplaced, name: str) -> None:
    problems: list[Problem] = []
    readers = load_readers(zine, problems)
    if not any(item.mail.address in map(str.casefold, each.emails) for each in readers):
        raise Stopped(*problems, summary=f"The subscriber list cannot take {name} as it stands.")
    file_waiting(zine)
