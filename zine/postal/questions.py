"""A question on a letter, as the editor is asked it: with its likely answers, ready to copy."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from zine.core.problems import Answer, Problem, Source
from zine.postal.sorting.model import Fate, Piece, Question
from zine.postal.sorting.resigning import RESIGNS

_LABELS = {
    "remark": "It is only a remark",
    "quoted": "It is only quoted",
    "play": "Play it",
    "ORDER": "It means this order",
    "print": "Print it",
    "grey press": "Print it as grey press",
    "letter": "Print it as a letter to the editor",
    "statement": "Print it as a closing statement",
}
# These are rulings on a whole letter.
_OF_A_LETTER = {
    "adds": "It adds to the earlier orders",
    "changes": "It changes only what it orders",
    "replaces": "It replaces the earlier orders",
}


class Playing(NamedTuple):
    """A game in which a letter's writer has a seat."""

    name: str
    seat: str
    rulings_file: str  # the game's own
    has_joined: bool  # a quiz keeps a seat for every reader


def as_problem(
    question: Question,
    file: str,
    name: str = "",
    rulings_file: str = "",
    games: Mapping[str, Playing] | None = None,
    pieces: Sequence[Piece] = (),
) -> Problem:
    """`name` is what a ruling in `rulings_file` calls the letter.

    `games` are the writer's, by id.
    `pieces` are the letter's, so that no answer takes away what stands on the same line.
    """
    first, last = question.lines[0], question.lines[-1]
    lines = f"line {first}" if first == last else f"lines {first}-{last}"
    is_shared = shares_its_lines(question.lines, pieces)
    words = _words_in_doubt(question, pieces) if is_shared else ""
    answers = []
    for verdict in question.answers if rulings_file else ():
        if games and verdict.startswith(RESIGNS):
            answers += _resigning(games[verdict.removeprefix(f"{RESIGNS} ")])
        elif verdict in _OF_A_LETTER:
            answers.append(Answer(_OF_A_LETTER[verdict], rulings_file, f"{name}: {verdict}"))
        else:
            where = f'"{words}"' if words and verdict in ("remark", "ORDER") else lines
            ruling = f"{name} {where}: {verdict.replace('ORDER', '')}".rstrip()
            answers.append(Answer(_label(verdict, games or {}), rulings_file, ruling))
    parts = [question.hint, f"meanwhile, {question.meanwhile}"]
    if is_shared and any(f" {lines}:" in each.ruling for each in answers):
        parts.append("a ruling on the line takes all that is on it")
    if answers:
        by_file: dict[str, list[str]] = {}
        for each in answers:
            typed = f"{each.ruling} ..." if each.ruling[-1] == ":" else each.ruling
            typed = f"‘{typed}’" if '"' in typed else f'"{typed}"'
            by_file.setdefault(each.file, []).append(typed)
        choices = (f"{' or '.join(its)} in {where}" for where, its in by_file.items())
        parts.append(f"to rule, write {', or '.join(choices)}")
    hint = "; ".join(filter(None, parts))
    return Problem(
        Source(file, first), question.message, hint, needs_ruling=True, answers=tuple(answers)
    )


def _resigning(game: Playing) -> list[Answer]:
    if not game.has_joined:
        return []
    return [Answer(f"They resign from {game.name}", game.rulings_file, f"{game.seat}: {RESIGNS}")]


def _label(verdict: str, games: Mapping[str, Playing]) -> str:
    if verdict.startswith("for ") and (game := games.get(verdict.removeprefix("for "))):
        return f"It is for {game.name}"
    return _LABELS.get(verdict, f"It is {verdict}")


def shares_its_lines(lines: range, pieces: Sequence[Piece]) -> bool:
    """Whether something that is played or printed stands on them."""
    used = (Fate.ORDER, Fate.ANSWER, Fate.PRINT)
    on_them = (each for each in pieces if each.line <= lines[-1] and each.last >= lines[0])
    return any(each.fate in used and not each.is_heading for each in on_them)


def _words_in_doubt(question: Question, pieces: Sequence[Piece]) -> str:
    """Nothing, unless a ruling could quote them and mean no others."""
    line = question.lines[0]
    doubtful = [e.text for e in pieces if e.line == e.last == line and e.fate is Fate.QUESTION]
    if question.lines[1:] or len(doubtful) != 1 or re.search('["“”#]', words := doubtful[0]):
        return ""
    return words if sum(words.casefold() in each.text.casefold() for each in pieces) == 1 else ""
