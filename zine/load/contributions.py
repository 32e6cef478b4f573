"""Press and articles, from the inbox and from an issue's own folders."""

import filecmp
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

from zine.core.problems import Problem, error, unused
from zine.load.folders import Issue, Zine, child, entries, rank
from zine.load.forms import fill
from zine.load.front_matter import split_front_matter
from zine.load.text import as_unused, read_text
from zine.press.contributions import Contribution, FrontMatter

_SUFFIXES = (".md", ".markdown", ".txt")


@dataclass(frozen=True, slots=True)
class Arrival:
    """A file in the inbox, and where publishing will keep it."""

    path: Path
    home: Path
    copy_of: Path | None = None


def arrivals(zine: Zine, issue: Issue) -> list[Arrival]:
    """What the inbox holds for an issue: nothing, unless it is the open one."""
    if issue != zine.open_issue:
        return []
    press, repeats = child(issue.folder, "press"), child(issue.folder, "repeats")
    recent = [press]
    if before := zine.issues.get(issue.number - 1):
        recent.append(child(before.folder, "press"))
    # Compared in one case, as some computers do.
    taken = {path.name.casefold() for path in [*entries(press), *entries(repeats)]}
    found = []
    for path in filter(Path.is_file, entries(zine.inbox)):
        name = next(name for name in _names(path) if name.casefold() not in taken)
        taken.add(name.casefold())
        twins = (folder / path.name for folder in recent)
        twin = next((t for t in twins if t.is_file() and filecmp.cmp(t, path, False)), None)
        found.append(Arrival(path, (repeats if twin else press) / name, twin))
    return found


def _names(path: Path) -> Iterator[str]:
    yield path.name
    for number in count(2):
        yield f"{path.stem}-{number}{path.suffix}"


def load_contributions(
    zine: Zine, issue: Issue, inbox: Sequence[Arrival], problems: list[Problem]
) -> list[Contribution]:
    # By the names that they will be kept under, so that a published issue rebuilds the same.
    press = {path: path for path in entries(child(issue.folder, "press"))}
    for arrival in inbox:
        if arrival.copy_of:
            message = f"this is a copy of {zine.name(arrival.copy_of)}, so it is not printed again"
            hint = f"delete it, or to repeat it, move it to {zine.name(issue.folder)}/press/"
            problems.append(unused(zine.source(arrival.path), message, hint))
        else:
            press[arrival.home] = arrival.path
    if issue == zine.open_issue:
        press |= {path: path for path in entries(zine.inbox) if not path.is_file()}

    articles = entries(child(issue.folder, "articles"))
    found = [_load(zine, press[home], "press", problems) for home in sorted(press, key=rank)]
    found += [_load(zine, path, "articles", problems) for path in articles]
    return [contribution for contribution in found if contribution]


def _load(
    zine: Zine, path: Path, folder: Literal["press", "articles"], problems: list[Problem]
) -> Contribution | None:
    faults: list[Problem] = []
    if path.is_dir():
        faults.append(error(zine.source(path), "this is a folder", "move its files out of it"))
    elif path.suffix.casefold() not in _SUFFIXES:
        hint = "save it as plain text, with a name that ends in .txt"
        faults.append(error(zine.source(path), "this is not a .md or .txt file", hint))
    elif (text := read_text(zine, path, faults)) is not None:
        outline, body, body_line = split_front_matter(text, zine.name(path), faults)
        front = fill(FrontMatter, outline, zine.name(path), faults)
        if not body and not faults:
            faults.append(error(zine.source(path), "this file has no text", "fill or delete it"))
        if front and not faults:
            return Contribution(folder, front, body, body_line)
    problems += as_unused(faults[:10], "the contribution is not printed")
    return None
