"""Receipts and reminders, for the players of the open issue."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from zine.circulation.readers import Reader
from zine.core.problems import Problem, Severity
from zine.issue.deadline import announcing_settings
from zine.issue.playing import read_issue
from zine.load.folders import Issue, Zine
from zine.load.inbox import arrivals
from zine.load.settings import ZineSettings
from zine.mail.outbound.issues import letter_to
from zine.mail.outbound.journal import Journal
from zine.mail.outbound.message import Message
from zine.mail.outbound.order_forms import form_paragraphs
from zine.mail.outbound.players import Directory
from zine.mail.subjects import as_written
from zine.postal.order_forms import OrderForm
from zine.postal.postbag import Postbag
from zine.postal.readback import read_back
from zine.postal.receipts import AS_STANDBY, awaited, receipts
from zine.publishing.manifest import digest


class Notices:
    def __init__(
        self,
        zine: Zine,
        issue: Issue,
        settings: ZineSettings,
        readers: Sequence[Reader],
        problems: list[Problem],
    ) -> None:
        self._zine, self._issue, self._settings = zine, issue, settings
        faults: list[Problem] = []
        read = read_issue(zine, issue, arrivals(zine, issue), faults)
        self._bags, self._letters = read.bags, read.post.letters.values()
        problems += [each for each in faults if each.severity is Severity.ERROR]
        games = (bag.game for bag in self._bags)
        people = (p for game in games for p in (*game.members.values(), *game.standbys.values()))
        self._directory = Directory(people, readers, problems)

    def receipts(self) -> Iterator[Message]:
        number, post = self._issue.number, read_back(self._bags, self._letters)
        for receipt in receipts(replace(post, letters=[*map(as_written, post.letters)])):
            if reader := self._directory.find(receipt.person, f"the receipt for {receipt.name}"):
                what = f"receipt {number} {digest(receipt.text.encode())[:12]}"
                subject = f"{self._settings.title}: your orders for no. {number}, as received"
                text = letter_to(reader, self._settings, [receipt.text.rstrip()])
                yield Message(reader, what, subject, text)

    def reminders(self) -> Iterator[Message]:
        """One to a person, for all their games."""
        owed: dict[Reader, list[str]] = defaultdict(list)
        forms: dict[Reader, list[OrderForm]] = defaultdict(list)
        for bag in (each for each in self._bags if not is_unannounced(each)):
            for person, seat in awaited(bag):
                about = bag.game.name if seat == person else f"{seat} in {bag.game.name}"
                if reader := self._directory.find(person, f"the reminder for {about}"):
                    owed[reader].append(f"  {about}")
                    forms[reader] += filter(
                        None, [bag.game.form_for(seat.removesuffix(AS_STANDBY))]
                    )
        number, deadline = self._issue.number, self._deadline()
        subject = f"{self._settings.title}: your orders for no. {number} are awaited"
        due = f"The deadline is {deadline}." if deadline else "Please send them soon."
        for reader, seats in owed.items():
            missing = [f"No orders have come from you for no. {number}:", *seats]
            blocks = form_paragraphs(forms[reader], self._settings)
            text = letter_to(reader, self._settings, missing, [due], *blocks)
            yield Message(reader, f"reminder {number}", subject, text)

    def _deadline(self) -> str:
        settings = announcing_settings(self._zine, self._issue)
        return settings.masthead.deadline if settings else ""


def is_unannounced(bag: Postbag) -> bool:
    """The open issue is the first to tell of the game, so its orders are for the next."""
    game = bag.game
    is_new = game.due.is_opening and game.setup.state is None
    return is_new and game.rules.customs.opening != "played" and not bag.sent


def once_more(message: Message, journal: Journal) -> Message:
    """The same words as a new message, if they have gone before."""
    repeats = (replace(message, what=f"{message.what}, time {n}") for n in count(2))
    return next(each for each in repeats if each not in journal) if message in journal else message
