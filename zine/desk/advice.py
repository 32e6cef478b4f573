"""A problem in the desk's terms. Its own hint speaks of files and commands, for the terminal;
where a screen can mend it, the editor is led there instead."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from flask import g, url_for

from zine.core.problems import Problem, Severity
from zine.core.words import sentence
from zine.desk.current import desk, played

GAME_PAGE = "games.game"


class Remedy(NamedTuple):
    about: str  # a pattern, to be found in the problem's message
    screen: str
    label: str
    advice: str = ""


_REMEDIES = (
    Remedy("has no categories to print$", GAME_PAGE, "Set the categories"),
    Remedy(" are scored apart$", GAME_PAGE, "Merge them, if they are one"),
    Remedy("^nobody is hidden yet", GAME_PAGE, "Choose who hides, and where"),
    Remedy(r"^round \d+ needs a clue", GAME_PAGE, "Give the clue"),
    Remedy(
        "is not in the table of towns$|may be one of several towns$",
        GAME_PAGE,
        "Say where it is",
        "meanwhile, it cannot be closest",
    ),
    Remedy("^this mail has not been placed", "post.index", "See to it at The post"),
    Remedy("^no mail server is named|^mail needs one address", "start.index", "Fill it in"),
    Remedy(
        "^the mail server refused the password",
        "post.intake.mailbox",
        "Check the user and password",
        "most providers want an app password, made on their web site",
    ),
    Remedy("^the mailbox has no folder", "post.intake.mailbox", "Choose another"),
    Remedy("^there are no readers to write to", "readers.index", "Add your readers"),
    Remedy(
        "is not mailed: no reader is called",
        "readers.index",
        "Add the reader",
        "spell the name as in the game",
    ),
    Remedy("is not mailed: .* has no email address$", "readers.index", "Give them one"),
    Remedy("is not mailed: the seat has no player$", "games.index", "Seat a player"),
)
_ACCEPT = {"publish with --accept": "pass over this", "with --accept": "if you pass over this,"}


@dataclass(frozen=True, slots=True)
class Advice:
    words: str = ""
    label: str = ""  # of a link to the screen that mends it
    address: str = ""
    about: str = ""  # the game or the writer
    place: str = ""  # the file and line, where the editor may have to open it


def advice_on(problem: Problem) -> Advice:
    for remedy in _REMEDIES:
        if re.search(remedy.about, problem.message) and (address := _address(remedy, problem)):
            about = _game_name(problem) if remedy.screen == GAME_PAGE else ""
            return Advice(_as_sentence(remedy.advice), remedy.label, address, about)
    if problem.answers and problem.waits:
        writer = _writer(problem)
        words, place = _as_sentence(problem.advice), "" if writer else _place(problem)
        return Advice(words, "Answer it at The post", url_for("post.index"), writer, place)
    return Advice(_as_sentence(problem.hint), place=_place(problem))


def _as_sentence(hint: str) -> str:
    for typed, pressed in _ACCEPT.items():
        hint = hint.replace(typed, pressed)
    return hint and sentence(hint[0].upper() + hint[1:])


def _address(remedy: Remedy, problem: Problem) -> str:
    if remedy.screen != GAME_PAGE:
        return url_for(remedy.screen)
    game = _game_id(problem)
    return game and url_for(GAME_PAGE, name=game)


def _game_id(problem: Problem) -> str:
    """A letter may lie in another game's folder, but an answer goes to the game that asks."""
    file = problem.answers[0].file if problem.answers else problem.source.file
    parts = PurePosixPath(file).parts
    return parts[3] if parts[4:] and parts[2].casefold() == "games" else ""


def _game_name(problem: Problem) -> str:
    games = played().games if _is_played() else ()
    return next((each.name for each in games if each.id == _game_id(problem)), "")


def _writer(problem: Problem) -> str:
    letters = played().read.post.letters.values() if _is_played() else ()
    writers = (e.envelope.writer for e in letters if e.envelope.file == problem.source.file)
    writer = next(writers, "")
    return writer and f"From {writer}"


def _is_played() -> bool:
    """A page that tells of a failure must not fail again by playing the issue."""
    return "played" in g


def _place(problem: Problem) -> str:
    file, is_error = problem.source.file, problem.severity is Severity.ERROR
    if problem.source.line > 1 or (desk().folder / file).is_file():
        return f"{file}, line {problem.source.line}"
    is_the_issue = re.fullmatch(r"issues/\d+", file)
    is_awaited = problem.message.startswith("no orders from")
    return "" if (is_the_issue or is_awaited) and not is_error else file
