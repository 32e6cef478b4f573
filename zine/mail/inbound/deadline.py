"""The span of time in which mail belongs to the open issue."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from zine.core.problems import Problem
from zine.load.dates import Moment
from zine.load.folders import Issue, Zine, child
from zine.load.forms import load_form
from zine.load.settings import IssueSettings
from zine.load.withdrawn import mailing_name
from zine.mail.outbound.journal import Journal


@dataclass(frozen=True, slots=True)
class Season:
    opens: datetime | None  # earlier mail was meant for an earlier issue
    closes: datetime | None  # the first instant that is late


def season_of(zine: Zine, issue: Issue, home: ZoneInfo | None, problems: list[Problem]) -> Season:
    last, earlier = (_settings(zine, issue.number - back, problems) for back in (1, 2))
    starts = [_end(earlier.deadline, home)] if earlier.deadline else []
    if last.date:
        starts.append(datetime.combine(last.date.day, time(), home).astimezone(UTC))
    opens = max(starts, default=None)
    # An issue may go out before its deadline or its date, and readers answer it at once.
    if opens and (mailed := _first_mailed(zine, issue.number - 1)):
        opens = min(opens, mailed)
    return Season(opens, _end(last.deadline, home) if last.deadline else None)


def _first_mailed(zine: Zine, number: int) -> datetime | None:
    issue = zine.issues.get(number)
    return Journal(zine).first_sent.get(mailing_name(issue, 1)) if issue else None


def _settings(zine: Zine, number: int, problems: list[Problem]) -> IssueSettings:
    issue = zine.issues.get(number)
    path = child(issue.folder, "issue.yaml") if issue else None
    filled = load_form(zine, path, IssueSettings, problems) if path and path.exists() else None
    return filled.value if filled else IssueSettings()


def _end(deadline: Moment, home: ZoneInfo | None) -> datetime:
    """Ruling: the minute named is still in time."""
    return deadline.last_minute(home).astimezone(UTC) + timedelta(minutes=1)
