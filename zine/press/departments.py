"""The body of a contribution, set in the manner of its department."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from html import escape
from itertools import groupby
from pathlib import PurePosixPath
from typing import get_args

from zine.core.blocks import Notice, Passage, Picture, SafeHtml, Table
from zine.core.words import name_key
from zine.press import chess
from zine.press.contributions import Contribution, Department
from zine.press.pictures import PICTURE_MARK, figure
from zine.press.prose import passages
from zine.press.typography import curled

_BY_FILE_NAME: dict[str, Department] = {name_key(name): name for name in get_args(Department)}
# The hobby sets an editor's interruptions in double brackets.
_REPLY = re.compile(
    r"\(\(((?:(?!\(\().){1,6000}?)\)\)(?!\))|\[\[((?:(?!\[\[).){1,6000}?)\]\]"
    r"|^[ \t]*(?:ed\.?|editor|reply) ?:(.+?)(?=\n\s*\n|\Z)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_HEADING = re.compile(r"#{1,6} +(.+)")
DEEPEST_INDENT = 3
LONGEST_PLUG = 900  # letters; a longer one is no box


def department_of(contribution: Contribution) -> Department | None:
    by_name = _BY_FILE_NAME.get(name_key(PurePosixPath(contribution.file).stem))
    front = contribution.front.value
    if front.fen:
        return "chess"
    return front.department or (by_name if contribution.folder == "articles" else None)


def set_body(contribution: Contribution, body: str) -> tuple[Passage, ...]:
    """Raises ValueError for a chess position that cannot be drawn."""
    department, front = department_of(contribution), contribution.front.value
    manner = _MANNERS.get(department, passages)
    found = list(_illustrated(body, contribution.pictures, manner))
    if front.fen:
        found.insert(0, chess.diagram(front.fen))
    if department == "serial" and not re.search(r"(the end|continued|concluded)\W*$", body, re.I):
        found.append(SafeHtml('<p class="jump">(To be continued.)</p>'))
    return tuple(_joined(found))


def illustrated(text: str, exhibits: Mapping[str, Picture | Table]) -> tuple[Passage, ...]:
    """Prose, with each picture or table where the text names it."""
    return tuple(_joined(list(_illustrated(text, exhibits, passages))))


def _illustrated(
    text: str, pictures: Mapping[str, Picture | Table], manner: Callable[[str], tuple[Passage, ...]]
) -> Iterator[Passage]:
    start = 0
    for mark in PICTURE_MARK.finditer(text):
        yield from manner(text[start : mark.start()])
        # The loader has warned of a picture that is missing. Its caption is still the writer's.
        picture = pictures.get(mark[2].strip())
        if isinstance(picture, Table):
            yield replace(picture, title=curled(mark[1]) or picture.title)
        else:
            yield from [figure(picture, mark[1])] if picture else passages(mark[1])
        start = mark.end()
    yield from manner(text[start:])


def _joined(found: list[Passage]) -> Iterator[Passage]:
    for is_text, run in groupby(found, key=lambda passage: isinstance(passage, str)):
        some = list(run)
        yield from [SafeHtml("".join(map(str, some)))] if is_text else some


def _letters(text: str) -> tuple[Passage, ...]:
    found: list[Passage] = []
    start = 0
    for reply in _REPLY.finditer(text):
        found += passages(text[start : reply.start()])
        found += (
            SafeHtml(f'<div class="reply">{part}</div>') if isinstance(part, str) else part
            for part in passages(reply[1] or reply[2] or reply[3])
        )
        start = reply.end()
    return (*found, *passages(text[start:]))


def _verse(text: str) -> tuple[Passage, ...]:
    lines = text.expandtabs(4).split("\n")
    margin = min((len(line) - len(line.lstrip()) for line in lines if line.strip()), default=0)

    def set_line(line: str) -> str:
        if heading := _HEADING.match(line):
            return f"<h4>{escape(curled(heading[1]))}</h4>"
        indent = min((len(line) - len(line.lstrip()) - margin + 1) // 2, DEEPEST_INDENT)
        words = re.sub(r"\*([^*]{1,200})\*", r"<em>\1</em>", escape(curled(line.strip())))
        return f'<p class="indent-{indent}">{words}</p>'

    stanzas = (
        list(run) for written, run in groupby(lines, lambda line: bool(line.strip())) if written
    )
    return tuple(
        SafeHtml(f'<div class="stanza">{"".join(map(set_line, s))}</div>') for s in stanzas
    )


def _plugs(text: str) -> tuple[Passage, ...]:
    """Each small heading, with the lines under it, is an advertisement in a box."""
    introduction, *plugs = re.split(r"^#{1,6} +", text, flags=re.MULTILINE)
    found = list(passages(introduction))
    for plug in plugs:
        title, _, words = curled(plug).partition("\n")
        lines = (" ".join(part.split()) for part in re.split(r"\n\s*\n", words) if part.strip())
        found += (
            passages(f"## {plug}") if len(plug) > LONGEST_PLUG else [Notice(title, tuple(lines))]
        )
    return tuple(found)


_MANNERS: dict[Department | None, Callable[[str], tuple[Passage, ...]]] = {
    "letters": _letters,
    "verse": _verse,
    "plugs": _plugs,
}
