"""build/archive/: a static site of the published issues, with nothing in it but readers' files."""

import json
import shutil
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from jinja2 import Environment, StrictUndefined, TemplateError

from zine.core.assets import Assets
from zine.core.paper import Masthead
from zine.core.problems import Problem, Severity, Source, error
from zine.disk import lock, replace_files
from zine.load.folders import Issue, Zine
from zine.publishing.manifest import NAME, RESTORE, digest, read_manifest

# All that may ever leave published/, each with the words of its link.
PUBLIC = {
    "issue.html": "Read",
    "issue.pdf": "PDF",
    "booklet.pdf": "Booklet",
    "issue-black.pdf": "Black only",
    "dice.txt": "Dice",
}
_INDEX = "templates/archive/index.html"
_FONTS = (
    "OldStandard-Regular.ttf OldStandard-Italic.ttf OldStandard-LICENSE.txt "
    "PlayfairDisplay_400Regular.ttf PlayfairDisplay-LICENSE.txt "
    "LeagueGothic_400Regular.ttf LeagueGothic-LICENSE.txt "
    "UnifrakturMaguntia_400Regular.ttf UnifrakturMaguntia-LICENSE.txt"
).split()


@dataclass(frozen=True)
class Listing:
    """One issue in the index. Kept between runs, so that old issues are not opened again."""

    stamp: str  # changes when the manifest does
    number: int
    date: str
    season: str
    headlines: list[str]
    files: list[str]


def refresh_archive(zine: Zine, masthead: Masthead) -> list[Problem]:
    site, memo = zine.build / "archive", zine.build / "cache" / "archive-1.json"
    drafts, assets = zine.build / "cache" / "drafts", Assets(zine.folder)
    problems: list[Problem] = []
    with lock(zine.build, "write"):
        known, listings = _recall(memo), {}
        # Looked at afresh, since an issue may have been published during this build.
        for issue in Zine.at(zine.folder).issues.values():
            if not issue.is_published:
                continue
            listing: Listing | None = known.get(issue.label)
            if not _is_current(listing, issue, site / issue.label):
                listing = _shelve(zine, issue, site / issue.label, drafts, problems)
            if listing:
                listings[issue.label] = listing
        for folder in site.glob("[0-9]*/"):
            if folder.name.isdecimal() and folder.name not in listings:
                shutil.rmtree(folder)

        files = {site / "fonts" / name: assets.read(f"templates/fonts/{name}") for name in _FONTS}
        files[site / "index.html"] = _index(assets, masthead, listings, problems)
        files[memo] = json.dumps({key: vars(item) for key, item in listings.items()}).encode()
        stale = {p: data for p, data in files.items() if not p.exists() or p.read_bytes() != data}
        replace_files(stale, drafts)
    # Damage to an old issue must not stop tonight's.
    return [replace(problem, severity=Severity.WARNING) for problem in problems]


def _recall(memo: Path) -> dict[str, Listing]:
    try:
        return {label: Listing(**item) for label, item in json.loads(memo.read_bytes()).items()}
    except (FileNotFoundError, ValueError, TypeError, AttributeError):
        return {}


def _stamp(issue: Issue) -> str:
    try:
        status = (issue.published / NAME).stat()
    except FileNotFoundError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


def _is_current(listing: Listing | None, issue: Issue, shelf: Path) -> bool:
    if listing is None or listing.stamp != _stamp(issue):
        return False
    return all((shelf / name).exists() for name in listing.files)


def _shelve(
    zine: Zine, issue: Issue, shelf: Path, drafts: Path, problems: list[Problem]
) -> Listing | None:
    manifest = read_manifest(zine, issue, problems)
    if manifest is None:
        return None
    files = {}
    for name in (name for name in PUBLIC if name in manifest.readers):
        path = issue.published / name
        data = path.read_bytes() if path.is_file() else b""
        if digest(data) != manifest.outputs.get(name):
            message = "this is not the file that was published, so the archive leaves the issue out"
            problems.append(error(zine.source(path), message, RESTORE))
            return None
        files[shelf / name] = data
    replace_files(files, drafts)
    day = date.fromisoformat(manifest.date) if manifest.date else None
    dated, names = f"{day.day} {day:%B %Y}" if day else "", [path.name for path in files]
    return Listing(_stamp(issue), issue.number, dated, manifest.season, manifest.headlines, names)


def _index(
    assets: Assets, masthead: Masthead, listings: dict[str, Listing], problems: list[Problem]
) -> bytes:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = {"masthead": masthead, "issues": [*reversed(listings.items())], "links": PUBLIC}
    try:
        return jinja.from_string(assets.read(_INDEX).decode()).render(page).encode()
    except (TemplateError, UnicodeDecodeError) as fault:
        source = Source(_INDEX, getattr(fault, "lineno", 1))
        problems.append(error(source, f"this template is not used: {fault}", "mend or delete it"))
        return jinja.from_string(Assets().read(_INDEX).decode()).render(page).encode()
