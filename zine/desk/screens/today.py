"""Where the open issue stands, and the next thing to do."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from flask import Blueprint, render_template, url_for

from zine.core.problems import Problem
from zine.core.words import counted, listed, sentence
from zine.desk.advice import advice_on
from zine.desk.current import desk, played, zine
from zine.desk.outlook import Outlook, outlook
from zine.desk.post.night import read_night
from zine.issue.deadline import announcing_settings
from zine.load.folders import Issue
from zine.load.settings import Settings
from zine.load.subscribers import load_readers
from zine.load.withdrawn import edition_number, mailed_to
from zine.mail.outbound.notices import is_unannounced
from zine.postal.postbag import Postbag
from zine.postal.receipts import awaited
from zine.publishing.waiting import NOTHING_NEW

screen = Blueprint("today", __name__)


@dataclass(frozen=True, slots=True)
class Deadline:
    words: str
    left: timedelta

    @property
    def has_passed(self) -> bool:
        return self.left <= timedelta()

    @property
    def distance(self) -> str:
        minutes = int(abs(self.left).total_seconds() // 60)
        if minutes >= 48 * 60:
            span = counted(minutes // (24 * 60), "day")
        else:
            span = counted(minutes // 60, "hour") if minutes >= 120 else counted(minutes, "minute")
        return f"{span} ago" if self.has_passed else f"in {span}"


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    person: str
    sent: str
    tone: str = ""
    lacks: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    headline: str
    reason: str
    label: str = ""
    address: str = ""


@screen.get("/")
def index() -> str:
    issue, bags, ahead = zine().issue(), played().read.bags, outlook()
    deadline = _deadline(announcing_settings(zine(), issue))
    silent = {person for bag in bags if not is_unannounced(bag) for person, _ in awaited(bag)}
    return render_template(
        "today.html",
        issue=issue,
        deadline=deadline,
        games=[(bag.game, [*_seats(bag)]) for bag in bags],
        contributions=len(played().contributions),
        silent=silent,
        outlook=ahead,
        matters=_matters(ahead),
        step=_mending(ahead) or _mailing(issue) or _gathering(ahead, deadline, len(silent)),
    )


def _deadline(settings: Settings | None) -> Deadline | None:
    if not settings or not settings.deadline:
        return None
    last_minute = settings.deadline.last_minute(settings.whole.time_zone).astimezone(UTC)
    left = last_minute + timedelta(minutes=1) - datetime.now(UTC)
    return Deadline(settings.masthead.deadline, left)


def _seats(bag: Postbag) -> Iterator[Seat]:
    game = bag.game
    heard = {(each.letter.seat, each.letter.standby): each.letter.late for each in bag.sent}
    for seat, is_standby, its in bag.sets():
        is_bystander = seat in game.due.unasked and not its.has_orders
        if (is_standby and seat not in game.standbys) or is_bystander:
            continue
        person = game.standbys[seat] if is_standby else game.seats.get(seat, "")
        name = f"{seat}, standby" if is_standby else seat
        if its.has_orders:
            lacks = "; ".join(filter(None, bag.lacks(seat, its).values()))
            sent = (
                counted(len(its.for_the_game), "order").capitalize()
                if its.for_the_game
                else "Passes"
            )
            yield Seat(name, person, sent, "waits" if lacks else "good", lacks)
        elif (is_late := heard.get((seat, is_standby))) is not None:
            yield Seat(name, person, "Late" if is_late else "No orders read", "waits")
        elif game.is_over or seat not in game.due.owed:
            yield Seat(name, person, "None due")
        elif not person:
            yield Seat(name, "", "No player")
        elif is_unannounced(bag):
            yield Seat(name, person, "Due next issue")
        else:
            yield Seat(name, person, "Awaited", "bad")


def _mending(ahead: Outlook) -> Step | None:
    if ahead.errors:
        reason = "The paper cannot be built until then. Each is below, with its file and line."
        return Step(f"Mend {counted(len(ahead.errors), 'error')}", reason)
    if (build := desk().current_build) and not build.succeeded:
        return Step("The paper was not built", build.summary)
    return None


def _mailing(issue: Issue) -> Step | None:
    before, settings = zine().issues.get(issue.number - 1), played().settings
    if not (before and before.is_published and settings and settings.whole.mail):
        return None
    has_answers = any(bag.sent for bag in played().read.bags)  # so it went out some other way
    if has_answers or mailed_to(zine(), before, edition_number(zine(), before)):
        return None
    if not any(reader.emails for reader in load_readers(zine(), [])):
        return None
    address = url_for("publish.mailing", kind="issue")
    reason = "It is published, and no reader has been mailed it."
    return Step(f"Mail No. {before.number}", reason, "See what will be sent", address)


def _matters(ahead: Outlook) -> list[Problem]:
    """That nothing has come in yet is how every issue begins."""
    return [each for each in ahead.waiting if NOTHING_NEW not in each.message]


def _seeing_to(matters: list[Problem]) -> Step:
    post, remedies = url_for("post.index"), [*map(advice_on, matters)]
    night = read_night(zine(), played())
    if questions := len(night.questions) + len(night.unplaced):
        headline = f"Answer {counted(questions, 'question')}"
        return Step(headline, "Publishing waits for you to rule.", "Open the post", post)
    headline = f"See to {counted(len(matters), 'matter')}"
    reason = "Something would go unused, or is missing. It is listed below."
    if first := next((each for each in remedies if each.address), None):
        return Step(headline, reason, first.label, first.address)
    return Step(headline, reason, "Open the post", post)


def _gathering(ahead: Outlook, deadline: Deadline | None, silent: int) -> Step:
    if matters := _matters(ahead):
        return _seeing_to(matters)
    if not played().games and not played().contributions:
        reason = "Nothing is in this issue yet. A zine can also be all articles and letters."
        return Step("Start a game", reason, "Open the games", "/games")
    if ahead.waiting:
        return Step("Fetch the post", "Nothing has come in yet.", "Open the post", "/post")
    if silent and not (deadline and deadline.has_passed):
        reason = f"Orders are awaited from {counted(silent, 'player')}."
        return Step("Fetch the post", reason, "Open the post", "/post")
    missing = f"The deadline has passed, with no orders from {counted(silent, 'player')}."
    reason = missing if silent else "Nothing is waiting."
    if new := [bag.game.name for bag in played().read.bags if is_unannounced(bag)]:
        reason += " " + sentence(f"This issue announces {listed(new)}")
    return Step("Read the paper, and publish", reason, "Look at the paper", "/paper")
