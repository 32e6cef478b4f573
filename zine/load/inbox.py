"""What lies in the inbox, and where publishing will keep it."""

import filecmp
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from zine.load.folders import Issue, Zine, child, entries

HELD = "held"  # a folder for what the editor holds back; it stays where it is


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
