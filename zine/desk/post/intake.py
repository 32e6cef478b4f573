"""Letters that come by way of the desk: fetched, dropped or pasted."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from zine.core.disk import write_file
from zine.core.problems import Problem, Source, has_errors
from zine.core.progress import Progress
from zine.core.words import listed, name_key
from zine.desk.jobs import Result
from zine.load.folders import Zine
from zine.load.senders import sender_of
from zine.load.stopped import Stopped
from zine.load.text import LINE_END, read_text
from zine.mail.inbound.by_hand import Writer, file_by_hand
from zine.mail.inbound.message import Attachment, Mail, is_mail, safe_name
from zine.mail.inbound.receive import Received, receive_mail

_LETTERS = (".txt", ".md", ".docx")


class Upload(NamedTuple):
    name: str
    data: bytes

    @property
    def is_mail(self) -> bool:
        """A text may open with "From: Ann" and still be no saved message."""
        head = self.data[:100_000].removeprefix(b"\xef\xbb\xbf").lstrip()
        is_a_letter = self.name.casefold().endswith(_LETTERS)
        return not is_a_letter and (head.startswith(b"From ") or is_mail(head))


def fetch(folder: Path, progress: Progress) -> Result:
    return _result(receive_mail(folder, (), True, progress))


def receive_saved(zine: Zine, uploads: Sequence[Upload]) -> Result:
    zine.build.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=zine.build) as scratch:
        paths = [Path(scratch, f"{n}-{safe_name(each.name)}") for n, each in enumerate(uploads)]
        for path, each in zip(paths, uploads, strict=True):
            write_file(path, each.data)
        return _result(receive_mail(zine.folder, paths, False))


def _result(received: Received) -> Result:
    is_sound = not has_errors(received.problems)
    is_idle = not is_sound and not received.lines[1:]
    summary = "No mail was read." if is_idle else "\n".join(received.gist)
    return Result(summary, received.problems, is_sound)


def file_text(zine: Zine, writer: Writer, subject: str, text: str, is_late: bool) -> str:
    if not text.strip():
        raise Stopped(summary="Paste or type the letter first.")
    mail = Mail(subject=" ".join(subject.split()), text=LINE_END.sub("\n", text))
    return _filed(zine, writer, mail, is_late, "The letter")


def file_upload(zine: Zine, writer: Writer, upload: Upload, is_late: bool) -> str:
    """As if it had come attached to a mail from that writer."""
    name = safe_name(upload.name)
    text = _text_of(zine, upload) if name.endswith((".txt", ".md")) else None
    mail = Mail(subject=name.partition(".")[0], attachments=[Attachment(name, upload.data, text)])
    return _filed(zine, writer, mail, is_late, upload.name)


def named_writer(upload: Upload, writers: Sequence[Writer]) -> Writer | None:
    """The one person whom the file's name gives, by their own name or a seat's."""
    keys = [(name_key(name), each) for each in writers for name in (each.name, *each.seat_names)]
    name = PurePosixPath(upload.name.replace("\\", "/")).name
    sender = sender_of(Path("orders", name), {key for key, _ in keys})
    found = {each for key, each in keys if sender and key == name_key(sender.name)}
    return found.pop() if len(found) == 1 else None


def _text_of(zine: Zine, upload: Upload) -> str:
    faults: list[Problem] = []
    with TemporaryDirectory(dir=zine.build) as scratch:
        write_file(path := Path(scratch, "letter.txt"), upload.data)
        text = read_text(Zine(zine.folder, zine.issues), path, faults)
    if text is None:
        raise Stopped(*(replace(each, source=Source(upload.name)) for each in faults))
    return text


def _filed(zine: Zine, writer: Writer, mail: Mail, is_late: bool, what: str) -> str:
    _, doubts = file_by_hand(zine, writer, mail, is_late)
    if doubts:
        raise Stopped(summary=f"{what} was refused: {listed([e.message for e in doubts])}.")
    return f"{what} from {writer.key} was filed."
