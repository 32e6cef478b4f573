"""Answers that move letters or add an address, and so cannot be undone by striking out a line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from zine.desk.files import write_bytes
from zine.load.folders import Zine, child, entries, files_under
from zine.load.stopped import Stopped
from zine.load.subscribers import subscribers_file
from zine.mail.inbound.receive import receiving

SET_ASIDE = "set-aside"  # under private/


@dataclass(slots=True)
class Step:
    issue: int
    words: str = ""
    changes: Mapping[Path, tuple[bytes | None, bytes | None]] = field(default_factory=dict)


class Steps:
    """Those of this run of the desk, by number."""

    def __init__(self) -> None:
        self._taken: dict[int, Step] = {}
        self._count = 0

    def of_issue(self, number: int) -> dict[int, Step]:
        return {key: step for key, step in [*self._taken.items()] if step.issue == number}

    @contextmanager
    def taking(self, folder: Path) -> Iterator[tuple[Zine, Step]]:
        """A step that is refused halfway leaves nothing behind."""
        with receiving(folder) as zine:
            step, kept, before = Step(zine.issue().number), _kept(zine), _contents(zine)

            def changes() -> dict[Path, tuple[bytes | None, bytes | None]]:
                after = _contents(zine) | {p: p.read_bytes() for p in _kept(zine) - kept}
                pairs = {path: (before.get(path), after.get(path)) for path in {*before, *after}}
                return {path: pair for path, pair in pairs.items() if pair[0] != pair[1]}

            try:
                yield zine, step
            except Stopped:
                _restore(changes())
                raise
            step.changes = changes()
            self._count += 1
            self._taken[self._count] = step

    def undo(self, folder: Path, number: int) -> Step:
        with receiving(folder) as zine:
            if not (step := self.of_issue(zine.issue().number).get(number)):
                raise Stopped(summary="That can no longer be undone.")
            for path, (_, after) in step.changes.items():
                if (path.read_bytes() if path.is_file() else None) != after:
                    raise Stopped(
                        summary=f"{zine.name(path)} has changed since, so nothing was undone. "
                        "Undo your later answers first."
                    )
            _restore(step.changes)
            return self._taken.pop(number)


def _contents(zine: Zine) -> dict[Path, bytes]:
    issue, mail = zine.issue().folder, child(zine.folder, "private") / "mail-in"
    places = [child(each, "orders") for each in (issue, *entries(child(issue, "games")))]
    places += [child(issue, "press"), child(issue, "subzines"), zine.inbox, subscribers_file(zine)]
    places += [mail / "unplaced", mail / "record"]
    return {path: path.read_bytes() for path in files_under(places)}


def _kept(zine: Zine) -> set[Path]:
    """These folders are only added to, and may hold years of mail."""
    private = child(zine.folder, "private")
    return set(files_under([private / "mail-in" / "done", private / SET_ASIDE]))


def _restore(changes: Mapping[Path, tuple[bytes | None, bytes | None]]) -> None:
    """Whatever comes back is written before anything is deleted."""
    for path, (before, _) in changes.items():
        if before is not None:
            write_bytes(path, before)
    for path in (path for path, (before, _) in changes.items() if before is None):
        path.unlink()
        if path.parent.parent.name in ("unplaced", "done"):
            with suppress(OSError):  # more is in it
                path.parent.rmdir()
