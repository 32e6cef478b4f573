"""An issue's quiz.txt, and the answers and ballots that have come in."""

from collections.abc import Iterable

from zine.circulation.contests import Question, read_questions
from zine.circulation.entries import ContestEntry
from zine.circulation.readers import person_key
from zine.core.problems import Problem, suggest, unused
from zine.core.words import name_key
from zine.load.folders import Issue, Zine, child, entries
from zine.load.post import QUIZ, read_letter
from zine.load.senders import sender_of
from zine.load.text import as_unused, read_text


def load_questions(zine: Zine, issue: Issue | None, problems: list[Problem]) -> list[Question]:
    if not issue or not (path := child(issue.folder, QUIZ)).exists():
        return []
    text = read_text(zine, path, problems, 200_000)
    return [] if text is None else read_questions(text, zine.name(path), problems)


def load_entries(
    zine: Zine, issue: Issue, contest: str, people: Iterable[str], problems: list[Problem]
) -> list[ContestEntry]:
    """With no list of `people`, anyone may enter. A revision comes after what it revises."""
    known, found, faults = {name_key(name): name for name in people}, [], list[Problem]()
    for path in entries(child(issue.folder, contest)):
        sender = sender_of(path, known)
        if not sender or (known and person_key(sender.name) not in known):
            hint = f"name it like Ann.txt; {suggest(path.stem, [*known.values()][:500])[:200]}"
            problems.append(unused(zine.source(path), "this is from no reader or player", hint))
        elif (text := read_letter(zine, path, faults)) is not None:
            name = known.get(name_key(sender.name), sender.name)
            found.append((sender.version, ContestEntry(name, text, zine.name(path))))
    problems += as_unused(faults, "it is not counted")
    return [entry for _, entry in sorted(found, key=lambda each: each[0])]
