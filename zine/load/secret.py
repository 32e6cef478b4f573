"""The secret behind every game's dice."""

from dataclasses import dataclass

from zine.core.problems import Problem
from zine.load.folders import Zine, child
from zine.load.text import read_text

SECRET = "private/dice-secret"
DEMONSTRATION = "demonstration-secret"
SHORTEST = 16


@dataclass(frozen=True, slots=True)
class Secret:
    value: bytes
    is_open: bool  # anyone can read it, so it is fit only for showing the program


def load_secrets(zine: Zine) -> list[Secret]:
    """The zine's own comes first. One that is too short to be whole counts as lost."""
    unread: list[Problem] = []
    paths = child(child(zine.folder, "private"), "dice-secret"), child(zine.folder, DEMONSTRATION)
    texts = [(read_text(zine, path, unread) or "") if path.is_file() else "" for path in paths]
    return [
        Secret(text.strip().encode(), is_open)
        for text, is_open in zip(texts, (False, True), strict=True)
        if len(text.strip()) >= SHORTEST
    ]
