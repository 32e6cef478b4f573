"""`zine mail`: works out what is due, and sends it or writes it to files."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from email.utils import parseaddr

from filelock import Timeout

from zine.circulation.settings import Mail
from zine.core.disk import lock
from zine.core.forms import Filled
from zine.core.problems import Problem, error, has_errors
from zine.core.progress import Progress, unwatched
from zine.core.words import counted, name_key
from zine.load.folders import Issue, Zine
from zine.load.settings import ZineSettings, load_zine_settings
from zine.load.stopped import Stopped
from zine.load.subscribers import load_readers
from zine.mail.outbound.courier import Courier
from zine.mail.outbound.issues import issue_messages, published_issue
from zine.mail.outbound.journal import Journal
from zine.mail.outbound.message import Mailbox, Message
from zine.mail.outbound.notices import Notices, once_more
from zine.mail.outbound.players import SUBSCRIBERS
from zine.mail.outbound.smtp import CannotSend

_NO_SERVER = Mail.model_validate({})
_NOTHING_SENT = "Nothing was sent."
_EXAMPLE = "write it like: mail: {host: smtp.example.org, port: 587, from: you@example.org}"


@dataclass(frozen=True, slots=True)
class Request:
    number: int | None = None
    receipts: bool = False
    remind: bool = False
    again: bool = False
    dry_run: bool = False


@dataclass(frozen=True, slots=True)
class Mailing:
    """What a request would send."""

    issue: Issue
    server: Mail
    sender: Mailbox
    messages: Sequence[Message]
    due: Sequence[Message]  # those that have not gone already
    problems: Sequence[Problem]


@dataclass(slots=True)
class _Run:
    zine: Zine
    request: Request
    progress: Progress
    problems: list[Problem] = field(default_factory=list)

    def plan(self, journal: Journal) -> Mailing:
        settings = load_zine_settings(self.zine, self.problems)
        readers = load_readers(self.zine, self.problems)
        if not readers and not has_errors(self.problems):
            hint = 'list them in this file, under the headings "name,email"'
            self.problems.append(error(SUBSCRIBERS, "there are no readers to write to", hint))
        sender = self._sender(settings) if settings else None
        if not settings or not sender or has_errors(self.problems):
            raise Stopped(*self.problems, summary=_NOTHING_SENT)

        request = self.request
        if request.receipts or request.remind:
            issue = self.zine.issue(request.number)
            if issue.is_published:
                raise Stopped(summary=f"Issue {issue.label} is published, and takes no orders.")
            notices = Notices(self.zine, issue, settings.value, readers, self.problems)
            messages = [*notices.receipts()] if request.receipts else []
            for each in notices.reminders() if request.remind else ():
                messages.append(once_more(each, journal) if request.again else each)
        else:
            issue = published_issue(self.zine, request.number)
            messages = issue_messages(self.zine, issue, settings.value, readers, self.problems)
        if has_errors(self.problems):
            raise Stopped(*self.problems, summary=_NOTHING_SENT)

        due = [each for each in messages if each not in journal]
        server = settings.value.mail or _NO_SERVER
        return Mailing(issue, server, sender, messages, due, self.problems)

    def carry_out(self) -> str:
        journal = Journal(self.zine)
        plan = self.plan(journal)
        before = len(plan.messages) - len(plan.due)
        note = f" {counted(before, 'message').capitalize()} had gone already." if before else ""
        if self.request.dry_run:
            return self._write(plan.issue, plan.sender, plan.messages) + note
        return self._send(plan.server, plan.sender, plan.due, journal) + note

    def _sender(self, settings: Filled[ZineSettings]) -> Mailbox | None:
        mail, source = settings.value.mail or _NO_SERVER, settings.source("mail")
        if not mail.host and not self.request.dry_run:
            self.problems.append(error(source, "no mail server is named", _EXAMPLE))
        stand_in = "editor@example.invalid" if self.request.dry_run else ""
        name, address = parseaddr(mail.sender or stand_in)
        try:
            return Mailbox.of(name or settings.value.title, address)
        except ValueError:
            self.problems.append(error(source, 'mail needs one address as its "from"', _EXAMPLE))
            return None

    def _addressed(self, messages: Sequence[Message]) -> Iterator[tuple[Message, Mailbox]]:
        for message in messages:
            try:
                yield message, Mailbox.of(message.reader.name, message.reader.emails[0])
            except ValueError:
                self._refused(message, "mail cannot carry such an address")

    def _refused(self, message: Message, why: str) -> None:
        reader = message.reader
        words = f"not sent to {reader.name} <{reader.emails[0]}>: {why}"
        self.problems.append(error(reader.source, words, "check it, and send again"))

    def _write(self, issue: Issue, sender: Mailbox, messages: Sequence[Message]) -> str:
        folder = self.zine.build / issue.label / "private" / "mail"
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob("*.eml"):
            stale.unlink()
        written = 0
        for written, (message, to) in enumerate(self._addressed(messages), 1):
            path = folder / f"{written:03}-{name_key(to.name)[:40]}.eml"
            path.write_bytes(message.to_bytes(sender, to))
        return f"Wrote {counted(written, 'message')} in {self.zine.name(folder)}/, and sent none."

    def _send(self, mail: Mail, sender: Mailbox, due: Sequence[Message], journal: Journal) -> str:
        with closing(Courier(mail, sender, journal, self.problems)) as courier:
            try:
                for message, to in self._addressed(due):
                    courier.deliver(message, to)
                    self.progress(courier.sent, len(due))
            except (CannotSend, Stopped) as failure:
                why = failure.summary if isinstance(failure, Stopped) else f"{failure}."
                summary = (
                    f"{why}\nSent {courier.sent} of {len(due)}.{_links(courier.linked)} "
                    "Send again: it goes on where it stopped."
                )
                raise Stopped(*self.problems, summary=summary) from None
        if not due:
            return "There is nothing to send."
        return f"Sent {counted(courier.sent, 'message')}.{_links(courier.linked)}"


def _links(count: int) -> str:
    if not count:
        return ""
    return (
        f" The PDF is too large for the server, so {counted(count, 'reader')} got a link to it:"
        " upload build/archive/ to your site now."
    )


def plan_mail(zine: Zine, request: Request) -> Mailing:
    """Sends and writes nothing. Raises Stopped if nothing could be sent."""
    return _Run(zine, request, unwatched).plan(Journal(zine))


def send_mail(
    zine: Zine, request: Request, progress: Progress = unwatched
) -> tuple[str, list[Problem]]:
    """What to tell the editor. Each message that was refused is an error."""
    run = _Run(zine, request, progress)
    try:
        with lock(zine.build, "mail").acquire(blocking=False):
            return run.carry_out(), run.problems
    except Timeout:
        raise Stopped(summary="Mail is being sent already, by another command.") from None
