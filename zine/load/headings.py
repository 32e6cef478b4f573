"""Cuts a letter into its parts, where it has headings such as "Bourse" and "Press"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from zine.core.words import name_key

LONGEST_HEADING = 70
_IDLE = frozenset(
    "my the for and now orders order moves game of release releases spring summer fall autumn "
    "winter closing end endgame final".split()
)
_PRESS = {"press": "", "speech": "white", "speeches": "white", "statement": "white"}
_KINDS = {"white": "white", "grey": "grey", "gray": "grey", "black": "black"}
_DESKS = dict.fromkeys(("quiz", "quizanswers", "answerstoquiz"), "quiz")
_DESKS |= dict.fromkeys(("bestpress", "votebestpress", "bestpressvote", "pressvote"), "votes")


class Heading(NamedTuple):
    game: str = ""  # its id, name or kind, as a `name_key`
    is_press: bool = False
    kind: str = ""  # of press
    desk: str = ""  # "quiz" or "votes"


@dataclass(slots=True)
class Part:
    heading: Heading | None  # None: what stands above the first
    line: int
    lines: list[str]

    @property
    def text(self) -> str:
        """Blank lines stand in for those above it, so that line numbers stay true."""
        return "\n" * (self.line - 1) + "\n".join(self.lines)


def heading_key(name: str) -> str:
    words = map(name_key, re.findall(r"[^\W_]+", name))
    return "".join(word for word in words if word not in _IDLE)


def parts_of(text: str, games: Mapping[str, object]) -> list[Part]:
    """`games` holds the `heading_key` of every name that a game goes by."""
    parts = [Part(None, 1, [])]
    for number, line in enumerate(text.split("\n"), 1):
        before, _, after = line.partition(":")
        if line.lstrip().startswith(">"):
            parts[-1].lines.append(line)
        elif heading := _heading(line, games):
            parts.append(Part(heading, number, [""]))
        elif after and (heading := _heading(before, games)):
            parts.append(Part(heading, number, [after.lstrip("*_ \t")]))
        elif len(parts[-1].lines) == 1 and re.fullmatch(r"\s*(?:={3,}|-{4,}|~{3,})\s*", line):
            parts[-1].lines.append("")  # the heading's underlining
        else:
            parts[-1].lines.append(line)
    return parts


def _heading(line: str, games: Mapping[str, object]) -> Heading | None:
    if len(line) > LONGEST_HEADING:
        return None
    words = [name_key(word) for word in re.findall(r"[^\W_]+", re.sub(r"^\W*\d[.)]", "", line))]
    if (key := heading_key(" ".join(words))) in _DESKS and key not in games:
        return Heading(desk=_DESKS[key])
    press = [word for word in words if word in _PRESS]
    kinds = [_KINDS[word] for word in words if word in _KINDS and press]
    rest = [word for word in words if word not in (*_IDLE, *press, *(_KINDS if press else ()))]
    undated = [word for word in rest if not re.fullmatch(r"\d{4}", word)]
    game = next((key for key in map("".join, (rest, undated)) if key in games), "")
    if press and (game or not undated):
        is_speech = press[0].startswith("speech")
        return Heading(game or "council" * is_speech, True, (*kinds, _PRESS[press[0]])[0])
    return Heading(game) if game else None
