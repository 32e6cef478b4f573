"""The one path from an issue's folder to its paper: load, play, edit, typeset."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, redirect_stdout
from dataclasses import dataclass, replace
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING

from zine.circulation.entries import ContestEntry
from zine.core.assets import Assets, BadAsset
from zine.core.paper import LARGE_PDF, Paper, Section, Subzine
from zine.core.problems import Problem, Source, has_errors
from zine.core.progress import Progress, unwatched
from zine.core.words import counted
from zine.games import KINDS
from zine.issue.dice import DICE_FILE, dice_file
from zine.issue.playing import PlayedGame, ReadIssue, play_games, read_issue
from zine.issue.private_sheets import FOLDER, Envelope, envelopes
from zine.issue.proof import PROOF, proof_page
from zine.issue.proofreading import faults_in_print
from zine.load.contributions import load_contributions
from zine.load.enclosures import contest_entries
from zine.load.folders import Issue, Zine, child, entries
from zine.load.inbox import Arrival, arrivals
from zine.load.post import QUIZ, RULINGS
from zine.load.settings import Settings, load_settings
from zine.load.stopped import Stopped
from zine.press.contributions import Contribution

if TYPE_CHECKING:
    from zine.issue.bookkeeping.subscriptions import Subscriptions
    from zine.press.editing import Edited
    from zine.press.reading import Item
    from zine.render.edition import Edition
    from zine.render.workshop import Workshop

PDF = "issue.pdf"
NO_PANGO = (
    "Typesetting needs Pango. Debian or Ubuntu: sudo apt install libpango-1.0-0 "
    "libpangoft2-1.0-0 libharfbuzz-subset0. Windows or Mac: see docs/install.md."
)
_ISSUE_HOLDS = (
    "issue.yaml",
    "games",
    "orders",
    "press",
    "articles",
    "subzines",
    "repeats",
    "published",
    RULINGS,
)
_CONTESTS = (QUIZ, "quiz", "votes")


@dataclass(frozen=True, slots=True)
class Played:
    settings: Settings | None
    games: Sequence[PlayedGame]  # those whose files have no errors
    contributions: Sequence[Contribution]
    problems: Sequence[Problem]
    contest_entries: Mapping[str, Sequence[ContestEntry]]  # those that came in letters
    read: ReadIssue
    subzines: Mapping[str, Subzine]  # by the name of each one's folder


@dataclass(frozen=True, slots=True)
class Built:
    issue: Issue
    games: Sequence[PlayedGame]
    paper: Paper
    edition: "Edition"
    items: Sequence["Item"]  # every contribution, with its true author
    problems: Sequence[Problem]  # warnings only
    envelopes: Sequence[Envelope]
    subscriptions: "Subscriptions"
    settings: Settings
    read: ReadIssue
    subzines: Mapping[str, Subzine]


def play_issue(zine: Zine, issue: Issue, inbox: Sequence[Arrival] | None = None) -> Played:
    problems = zine.strays(issue.folder, *_ISSUE_HOLDS, *_CONTESTS)
    problems += [
        Problem(Source(zine.name(path)), "this is not an issue", "name its folder like 004")
        for path in entries(zine.folder / "issues")
        if not path.name.isdecimal()
    ]
    inbox = arrivals(zine, issue) if inbox is None else inbox
    read = read_issue(zine, issue, inbox, problems)
    games, post = play_games(zine, issue, read, problems), read.post
    weeks = max((game.settings.weeks_between_deadlines for game in games), default=0)
    settings = load_settings(zine, issue, problems, weeks)
    contributions = load_contributions(zine, issue, inbox, problems, post)
    entries_by_contest = {name: [*contest_entries(post, name)] for name in ("quiz", "votes")}
    subzines: dict[str, Subzine] = {}
    if child(issue.folder, "subzines").exists() or any(game.settings.subzine for game in games):
        from zine.load.subzines import load_subzines

        forms = (game.game.setup.settings for game in games)
        subzines, copy = load_subzines(zine, issue, forms, problems)
        contributions += copy
    return Played(settings, games, contributions, problems, entries_by_contest, read, subzines)


def edit_issue(played: Played, settings: Settings) -> "Edited":
    from zine.press.coverage import CoveredGame
    from zine.press.editing import edit

    covered = [
        CoveredGame(
            game.id,
            game.settings,
            game.game.members,
            game.outcome.report,
            game.outcome.facts,
            game.game.follows,
            game.outcome.unnamed,
        )
        for game in sorted(played.games, key=lambda game: [*KINDS].index(game.settings.kind))
    ]
    return edit(
        settings.masthead, covered, played.contributions, settings.preferences, played.subzines
    )


def foreseen_problems(zine: Zine, issue: Issue, played: Played) -> list[Problem]:
    """All that a build would report, but for what only typesetting shows."""
    if not played.settings or has_errors(played.problems):
        return [*played.problems]
    edited, subscriptions = _with_departments(zine, issue, played, played.settings)
    return [*played.problems, *edited.problems, *subscriptions.problems]


def _with_departments(
    zine: Zine, issue: Issue, played: Played, settings: Settings
) -> tuple["Edited", "Subscriptions"]:
    from zine.issue.bookkeeping.subscriptions import Subscriptions

    edited = edit_issue(played, settings)
    subscriptions = Subscriptions(
        zine, issue, settings, played.games, edited.items, played.contest_entries
    )
    paper = subscriptions.with_departments(edited.paper)
    problems = [*edited.problems, *sorted(zine.remarks, key=str)]
    return replace(edited, paper=paper, problems=problems), subscriptions


def build_issue(
    zine: Zine,
    issue: Issue,
    inbox: Sequence[Arrival] | None = None,
    progress: Progress = unwatched,
    workshop: "Workshop | None" = None,
    pdf_first: bool = False,
) -> Built:
    """The finished paper, in memory. On errors it writes only the proof, and raises Stopped.
    With `pdf_first`, it writes issue.pdf as soon as that is made."""
    from zine.render.workshop import Workshop

    def rush(pdf: bytes) -> None:
        if pdf_first:
            _write(zine, issue, {PDF: pdf})

    with (
        nullcontext(workshop) if workshop else Workshop(zine.build / "cache") as shop,
        shop.building(),
    ):
        return _build(zine, issue, inbox, progress, shop, rush)


def _build(
    zine: Zine,
    issue: Issue,
    inbox: Sequence[Arrival] | None,
    progress: Progress,
    workshop: "Workshop",
    rush: Callable[[bytes], None],
) -> Built:
    from zine.core.disk import lock

    with lock(zine.build, "inbox"):  # so that publishing does not move it meanwhile
        played = play_issue(zine, issue, inbox)
    problems = list(played.problems)
    if played.settings and not has_errors(problems):
        edited, subscriptions = _with_departments(zine, issue, played, played.settings)
        games = played.games
        problems += [*edited.problems, *subscriptions.problems]
        sealed = envelopes((g.id, g.name, sheet) for g in games for sheet in g.outcome.sheets)
        private = {each.file: each.sections for each in sealed}
        try:
            edition = typeset(edited.paper, Assets(zine.folder), workshop, private, progress, rush)
        except BadAsset as fault:
            problems.append(fault.problem)
        else:
            problems += faults_in_print(edited.items, edition)
            rolls = dice_file([(game.name, game.outcome.rolls) for game in games])
            edition = replace(edition, files={**edition.files, **rolls})
            return Built(
                issue,
                games,
                edited.paper,
                edition,
                edited.items,
                problems,
                sealed,
                subscriptions,
                played.settings,
                played.read,
                played.subzines,
            )
    _write(zine, issue, {PROOF: proof_page(issue.number, problems, played.read)})
    errors = counted(sum(has_errors([problem]) for problem in set(problems)), "error")
    raise Stopped(*problems, summary=f"Issue {issue.label} was not built: {errors} to mend.")


def typeset(
    paper: Paper,
    assets: Assets,
    workshop: "Workshop",
    private: Mapping[str, Sequence[Section]],
    progress: Progress,
    rush: Callable[[bytes], None],
) -> "Edition":
    try:
        # Without Pango, WeasyPrint prints a banner.
        with redirect_stdout(StringIO()):
            from zine.render import edition

            return edition.typeset(paper, assets, workshop, progress, private, rush)
    except OSError as failure:
        if "cannot load library" in str(failure):
            raise Stopped(summary=NO_PANGO) from failure
        raise


def write_build(zine: Zine, built: Built, has_pdf: bool = False) -> list[Path]:
    """`has_pdf`: issue.pdf was written first, and a viewer should not load it twice."""
    proof = proof_page(
        built.issue.number,
        built.problems,
        built.read,
        built.items,
        built.edition,
        built.subscriptions.proposals,
    )
    files = {**built.edition.files, PROOF: proof, **built.edition.private}
    folder = zine.build / built.issue.label
    wanted = {folder / name for name in files}
    optional = ("*-black.pdf", LARGE_PDF, DICE_FILE, f"{FOLDER}/*.pdf")
    # First, since on a Mac a stale ann.pdf and a new Ann.pdf are one file.
    for stale in {path for pattern in optional for path in folder.glob(pattern)} - wanted:
        stale.unlink(missing_ok=True)
    if has_pdf:
        del files[PDF]
    return _write(zine, built.issue, files)


def _write(zine: Zine, issue: Issue, named: Mapping[str, bytes]) -> list[Path]:
    from zine.core.disk import lock, replace_files

    files = {zine.build / issue.label / name: data for name, data in named.items()}
    with lock(zine.build, "write"):
        replace_files(files, zine.build / "cache" / "drafts")
    return list(files)
