"""Undoes what TextEdit and Word do to YAML as it is typed. Every line keeps its number."""

import re

from zine.core.problems import Problem, Source

QUOTE_IT = 'put the whole value in double quotes, as in: title: "War: a Journal"'

_SPACES = str.maketrans("\xa0\u2007\u2009\u202f\u3000", " " * 5, "\u200b\ufeff")
_BULLET = re.compile(r"^([ \t]*)[–•][ \t]+", re.MULTILINE)
_CURLED = r"(?:[“„”]([^“„”\"\\]*+)[”“\"]|‘([^‘\"\\]{0,500}?)’)"
_OPENING = r"[ \t]*+(?:-[ \t]++)?(?:\w[^:#\"]*+:[ \t]++)?"
_WHOLE_VALUE = re.compile(rf"({_OPENING})(?<=[ \t]){_CURLED}([ \t]*+(?:#.*)?)")
_IN_BRACKETS = re.compile(rf"{_OPENING}[\[{{][^\"]*")
_ITEM = re.compile(rf"([\[{{,:][ \t]*+){_CURLED}(?=[ \t]*+[\]}},:])()")
_TITLE = re.compile(r"(\n*+)\w[^:\n]*+\n(?:[=-]{3,}+ *+(?=\n))?(?=\n*+(?:#|\w[\w -]*+:))")


def as_meant(text: str, file: str, problems: list[Problem]) -> str:
    text = _BULLET.sub(r"\1- ", text.translate(_SPACES))
    if title := _TITLE.match(text):
        # It is said aloud, since the line may be a setting that has lost its colon.
        source = Source(file, len(title[1]) + 1)
        hint = "put # before it; or if it is a setting, write it as key: value"
        problems.append(Problem(source, "this line is taken as a title, and not read", hint))
        text = f"{title[1]}\n{text[title.end() :]}"
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if re.match(r"[^#\"'“‘]*\s#\d", line) and line.strip()[0] != "#":
            message = "everything from the # on is taken as a comment"
            problems.append(Problem(Source(file, number), message, f"to keep it, {QUOTE_IT}"))
    return "\n".join(map(_with_straight_quotes, lines))


def _with_straight_quotes(line: str) -> str:
    """Only those round a whole value. Any others are part of its words."""
    straight = r'\1"\2\3"\4'
    if (value := _WHOLE_VALUE.fullmatch(line)) and value[1].strip():
        return value.expand(straight)
    return _ITEM.sub(straight, line) if _IN_BRACKETS.fullmatch(line) else line
