"""Writing files so that a full disk or a power cut leaves none of them half done."""

import os
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock


def write_file(path: Path, data: bytes) -> None:
    """Returns once the data is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def replace_files(files: Mapping[Path, bytes], scratch: Path) -> None:
    """Writes every file in `scratch` before any takes its place."""
    drafts = {scratch / f"{index}.part": path for index, path in enumerate(files)}
    for draft, path in drafts.items():
        write_file(draft, files[path])
    for draft, path in drafts.items():
        move(draft, path)


def move(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    path.replace(target)


def lock(build: Path, purpose: str) -> FileLock:
    """The system lets go of it when its holder dies, so it is never stale."""
    (build / "locks").mkdir(parents=True, exist_ok=True)
    return FileLock(build / "locks" / purpose)
