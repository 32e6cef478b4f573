"""A file as text, whatever saved it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import charset_normalizer

from zine.core.problems import Problem, Severity, error
from zine.load.folders import Zine

MAX_TEXT_BYTES = 2_000_000


def read_text(
    zine: Zine, path: Path, problems: list[Problem], limit: int = MAX_TEXT_BYTES
) -> str | None:
    """The text with `\\n` for every line end, or None and an error."""

    def refuse(message: str, hint: str) -> None:
        problems.append(error(zine.source(path), message, hint))

    if not path.is_file():
        refuse("this is not a file", "put a plain text file in its place")
        return None
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as failure:
        refuse(f"this file cannot be read: {failure.strerror}", "check its permissions")
        return None
    if len(data) > limit:
        refuse(f"this file is over the limit of {limit // 1000:,} kB", "shorten it")
        return None

    encodings = ["utf_8", "utf_16", "cp1252"]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
    text = str(best)
    if best is None or "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
        refuse("this file is not plain text", "save it again as plain text (UTF-8)")
        return None
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))


def as_unused(faults: Iterable[Problem], consequence: str) -> list[Problem]:
    """Faults in something sent in. They keep it out of the paper, but do not stop the paper."""
    return [
        replace(
            fault,
            message=f"{fault.message}, so {consequence}",
            severity=Severity.WARNING,
            needs_ruling=True,
        )
        for fault in faults
    ]
