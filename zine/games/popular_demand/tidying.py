"""A letter's lines as the reader wants them: each answer beside its number or label."""

import re
from collections.abc import Iterator, Sequence

from zine.games.popular_demand.wording import KIND, NUMBER, joker_target, split_label
from zine.postal.entry_words import name_of, paragraphs, says_nothing, with_prompts
from zine.postal.lines import Line
from zine.postal.sorting.courtesies import is_writers_name
from zine.postal.sorting.phrases import SIGN_OFF

_LETTERED = re.compile(r"^\s*\(?([a-j])\) ")
_BOLD = re.compile(r"\*+(\w[^*]*)\*+")
_FIRST_NUMBER = re.compile(r"(?<=\s)(?<!round )\(?1(?:[.):]| ?[-–=])? \S")
_OF_ANSWERS = re.compile(r"(?i)\b(?:quiz|answers)\b")
_LONGEST = 400  # letters


def tidied(passage: Sequence[Line], categories: Sequence[str], writer: str) -> list[list[Line]]:
    """The writer's own paragraphs, without the signature."""
    lines: list[Line] = []
    is_signed, is_bold = False, sum(bool(_BOLD.search(e.text)) for e in passage) > 1
    for line in _rejoined(_own_lines(passage, categories)):
        text = _LETTERED.sub(lambda found: f"{ord(found[1]) - 96}. ", line.text)
        line = _less_its_lead(line._replace(text=_BOLD.sub(r"\1", text) if is_bold else text))
        is_leave = is_writers_name(text, [writer]) or SIGN_OFF.fullmatch(text)
        is_signed = bool(text and (is_signed or (is_leave and lines)))
        is_marked = _is_marked(text, categories)
        if is_leave or (is_signed and not is_marked):
            lines.append(line._replace(text=""))
        elif text and lines and not is_marked and _is_open(lines[-1].text, categories):
            lines[-1] = lines[-1].joined(line)
        else:
            lines.append(line)
    return [*paragraphs(lines)]


def _own_lines(passage: Sequence[Line], categories: Sequence[str]) -> Iterator[Line]:
    """What is written under one quoted category answers it."""
    for prompts, line in with_prompts(passage):
        named = [_prompted(each.text, categories) for each in prompts[-2:]]
        if named and named[-1] and not any(named[:-1]) and not _is_marked(line.text, categories):
            yield line._replace(text=f"{categories[named[-1] - 1]}: {line.text}")
        else:
            yield line


def _prompted(text: str, categories: Sequence[str]) -> int:
    named, rest = split_label(f"{_unnumbered(text).rstrip(':?. ')}:", categories)
    return 0 if rest else named


def _unnumbered(text: str) -> str:
    return text[found.end() :] if (found := NUMBER.match(text)) else text


def _is_marked(text: str, categories: Sequence[str]) -> bool:
    is_labelled = split_label(text, categories)[0]
    return bool(is_labelled or re.match(r"\W*\d\d?[.):]", text) or joker_target(text))


def _is_open(text: str, categories: Sequence[str]) -> bool:
    """A number or a label, with nothing after it."""
    named, rest = split_label(_unnumbered(text), categories)
    return bool(text) and not rest.strip() and (bool(named) or text[-1] in ".):")


def _less_its_lead(line: Line) -> Line:
    """In "bpd 1 Nile 2 Pear" and "I'll try the quiz: 1. Nile", the first words are a heading."""
    if first := _FIRST_NUMBER.search(line.text):
        lead = line.text[: first.start()]
        if says_nothing(lead, KIND) and (name_of(KIND).search(lead) or _OF_ANSWERS.search(lead)):
            return line._replace(text=line.text[first.start() :], aim="heading")
    return line


def _rejoined(passage: Iterator[Line]) -> list[Line]:
    """The post office ends a sentence at the "2." of "1. Nile 2. Pear", and in "Oh! Calcutta"."""
    lines: list[Line] = []
    for line in passage:
        above = lines[-1].text if lines and line.continues else ""
        is_tail = len(line.text.split()) <= 2 and not re.search(r"^\d|:|(?i:joker) \w", line.text)
        is_cut = re.search(r"(?:^|\W)\d\d?\.$", above[-5:]) or (is_tail and above[-1:] != ":")
        if above and is_cut and len(above) < _LONGEST:
            lines[-1] = lines[-1].joined(line)
        else:
            lines.append(line)
    return lines
