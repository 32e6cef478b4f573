"""The whole of the open issue's post, as the page shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.core.problems import Problem
from zine.desk.post.letters import Letter, letters_of
from zine.desk.post.questions import Question, asked
from zine.desk.post.rulings import Ruling, rulings_of
from zine.desk.post.unplaced import Unplaced, subzine_titles, unplaced_mail
from zine.issue.building import Played
from zine.load.folders import Zine
from zine.mail.inbound.by_hand import Writer, writers
from zine.publishing.waiting import NOTHING_NEW, problems_before_typesetting


@dataclass(frozen=True, slots=True)
class Night:
    letters: Sequence[Letter]
    unplaced: Sequence[Unplaced]
    questions: Sequence[Question]
    other_waits: Sequence[Problem]  # which no answer here can mend
    rulings: Sequence[Ruling]
    writers: Sequence[Writer]
    games: Mapping[str, str]  # their names, by id
    subzines: Mapping[str, str]  # their titles, by folder


def read_night(zine: Zine, played: Played) -> Night:
    issue = zine.issue()
    problems = problems_before_typesetting(zine, issue, played)
    letters, rulings = letters_of(zine, issue, played.read), rulings_of(zine, issue)
    by_file, unplaced = {each.file: each for each in letters}, unplaced_mail(zine)
    shown = {zine.name(each.folder) for each in unplaced}
    waits = [
        asked(zine, each, by_file, rulings)
        for each in dict.fromkeys(problems)
        if each.waits and each.source.file not in shown and NOTHING_NEW not in each.message
    ]
    questions = [*{each.id: each for each in waits if each.can_be_answered}.values()]
    return Night(
        letters,
        unplaced,
        sorted(questions, key=lambda each: (each.problem.source.file, each.problem.source.line)),
        [each.problem for each in waits if not each.can_be_answered],
        rulings,
        writers(zine, [bag.game for bag in played.read.bags]),
        {bag.game.id: bag.game.name for bag in played.read.bags},
        subzine_titles(zine) if unplaced else {},
    )
