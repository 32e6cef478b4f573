"""Puts the reports and the contributions in their running order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.core.blocks import Report, Story
from zine.core.paper import Masthead, Paper, Section
from zine.core.problems import Problem, suggest, unused
from zine.core.words import name_key
from zine.press.contributions import Contribution
from zine.press.prose import passages
from zine.press.typography import curled

FRONT_PAGE_WORDS, FRONT_PAGE_STORIES = 1000, 10


@dataclass(frozen=True, slots=True)
class Beat:
    """One game, as the desk knows it."""

    id: str
    name: str
    seats: Mapping[str, str]
    report: Report


@dataclass(frozen=True, slots=True)
class Edited:
    paper: Paper
    problems: Sequence[Problem]


def edit(
    masthead: Masthead, games: Sequence[Beat], contributions: Sequence[Contribution]
) -> Edited:
    problems: list[Problem] = []
    front = [game.report.news for game in games if game.report.news]
    press: dict[str, list[Story]] = {name_key(game.id): [] for game in games} | {"": []}
    articles: list[Story] = []
    words = 100 * len(front)
    for contribution in contributions:
        if problem := _fault(contribution, games):
            problems.append(problem)
        elif words < FRONT_PAGE_WORDS and len(front) < FRONT_PAGE_STORIES:
            front.append(_story(contribution))
            words += min(len(contribution.body.split()), 300)
        elif contribution.folder == "articles":
            articles.append(_story(contribution))
        else:
            press[name_key(contribution.front.value.game)].append(_story(contribution))

    sections = [
        Section(
            game.report.title,
            game.report.subtitle,
            (*game.report.blocks, *press[name_key(game.id)]),
        )
        for game in games
    ]
    others = (("From the Capitals", press[""]), ("Articles", articles))
    sections += [Section(title, "", tuple(stories)) for title, stories in others if stories]
    due = tuple(
        f"{game.name or game.id}: {game.report.due}" if len(games) > 1 else game.report.due
        for game in games
        if game.report.due
    )
    season = games[0].report.turn if games else ""
    return Edited(Paper(masthead, season, tuple(front), tuple(sections), due), problems)


def _fault(contribution: Contribution, games: Sequence[Beat]) -> Problem | None:
    front, ids = contribution.front, [game.id for game in games]
    if front.value.game and name_key(front.value.game) not in map(name_key, ids):
        message = f'there is no game called "{front.value.game}", so this is not printed'
        return unused(front.source("game"), message, suggest(front.value.game, ids))
    if front.value.condition:
        message = "a conditional release is not printed"
        return unused(front.source("if"), message, "take out the `if` line if it has come true")
    return None


def _story(contribution: Contribution) -> Story:
    front = contribution.front.value
    signed = front.sender if front.kind == "white" else ""
    return Story(
        curled(front.headline),
        passages(contribution.body),
        byline=f"By {front.by}" if front.by else signed,
        dateline=curled(front.dateline),
    )
