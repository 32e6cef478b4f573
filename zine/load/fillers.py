"""fillers.txt: the editor's quotations, for closing short columns."""

import re

from zine.core.paper import Filler
from zine.core.problems import Problem
from zine.load.folders import Zine, child
from zine.load.text import as_unused, read_text
from zine.press.typography import curled

_SOURCE = re.compile(r"(?:\n\s*(?:-{1,3}|[–—])|\s(?:--+|—))\s*([^\n—]{1,80})$")


def load_fillers(zine: Zine, problems: list[Problem]) -> list[Filler]:
    """Quotations are parted by blank lines or `%`, or else stand one to a line."""
    path, faults = child(zine.folder, "fillers.txt"), list[Problem]()
    text = read_text(zine, path, faults) if path.exists() else ""
    problems += as_unused(faults, "there are no fillers")
    text = re.sub(r"(?m)^#.*\n?", "", text or "").strip()
    parts = re.split(r"\n[%\s]*\n", text)
    if len(parts) == 1:
        parts = re.split(r"\n(?!\s*[-–—])", text)
    return [_filler(part.strip()) for part in parts if part.strip("% \n")]


def _filler(text: str) -> Filler:
    source = _SOURCE.search(text)
    words = " ".join((text[: source.start()] if source else text).split())
    return Filler(curled(words), curled(source[1]) if source else "")
