"""The answers, the standings, the next categories, and a few lines for the front page."""

from collections.abc import Iterator

from zine.core.blocks import (
    Block,
    Column,
    Note,
    Notice,
    OrderLine,
    OrderList,
    Report,
    Story,
    Table,
    prose,
    strong,
)
from zine.core.words import counted, listed, places, spelled
from zine.games.popular_demand.forms import Position
from zine.games.popular_demand.scoring import Round


def report_of(position: Position, played: Round | None) -> Report:
    """`position` is the one after the round."""
    rules = position.rules
    title = "By Almost Popular Demand" if rules.almost else "By Popular Demand"
    due = "" if position.is_over else f"answers for round {position.round}"
    blocks: tuple[Block, ...]
    if not played:
        blocks = (*_invitation(position), *_standings(position, None))
        turn = f"Round {position.round}"
        text = (
            f"Answers are wanted for round {spelled(position.round)} of {title}. Anyone may join."
        )
        news = Story("Answers Wanted", prose(text))
        return Report(turn, title, f"{turn} is open", blocks, news, due, "brief", is_idle=True)
    last = _the_end(position) if position.is_over else _next_round(position)
    blocks = (*_answers(played, position), *_standings(position, played), last)
    subtitle = f"Round {played.number} of {rules.rounds}"
    news = _news(position, played, title)
    return Report(f"Round {played.number}", title, subtitle, blocks, news, due, "quiet")


def leaders(position: Position) -> list[str]:
    best = max(position.totals.values(), default=0)
    return [name for name, total in position.totals.items() if total == best]


def _times(number: int) -> str:
    return "double" if number == 2 else f"{spelled(number)} times"


def _answers(played: Round, position: Position) -> Iterator[Block]:
    for number, groups in enumerate(played.groups, 1):
        lines = []
        for group in groups:
            names = (f"{n}*" if played.jokers[n] == number else n for n in group.players)
            lines.append(OrderLine(f"{group.answer}: {group.points}", note=", ".join(names)))
        yield OrderList(played.categories[number - 1], tuple(lines) or (OrderLine("No answers"),))
    rules, key = position.rules, ["Each answer has its points, and who gave it."]
    if rules.joker_times > 1:
        key.append(f"* marks a Joker, which counts {_times(rules.joker_times)}.")
    if rules.almost:
        key.append("The commonest answer scores nothing.")
    key += [f"“{each.answer}” counts as “{each.into}”." for each in played.mergers]
    yield Note(" ".join(key))


def _standings(position: Position, played: Round | None) -> Iterator[Table]:
    if not position.totals:
        return
    latest, key = {**played.scores, **played.missed} if played else {}, []
    if played and position.is_over and position.rules.last_round_times > 1:
        key.append(f"The last round counts {_times(position.rules.last_round_times)}.")
    if played and played.missed:
        key.append(f"No answers from {listed(played.missed)}.")
    if played and played.joined:
        key.append(f"New, starting on {max(played.joined.values())}: {listed(played.joined)}.")
    rows = tuple(
        (place, name, str(latest.get(name, "—")), strong(position.totals[name]))
        for place, name in places(position.totals)
    )
    columns = (Column("Place"), Column("Player"), Column("Round", True), Column("Total", True))
    title = "The Final Standings" if position.is_over else "The Standings"
    yield Table(title, columns, rows, " ".join(key), span=1)


def _next_round(position: Position) -> Notice:
    categories = _categories(position)
    if not position.categories:
        return categories
    lines = (*categories.lines, *_scoring(position), _how_to_answer(position))
    return Notice(categories.title, lines)


def _invitation(position: Position) -> Iterator[Notice]:
    """The same, across the page, when there is no round to report."""
    yield Notice("How to Play", tuple(_scoring(position)))
    yield _categories(position)
    yield Notice("How to Answer", (_how_to_answer(position),))


def _categories(position: Position) -> Notice:
    lines = [f"{number}. {each}" for number, each in enumerate(position.categories, 1)]
    if not lines:
        return Notice(f"Round {position.round}", ("The categories are still to be set.",))
    if letter := position.rules.letters.get(position.round):
        lines.append(f"Every answer begins with {letter}.")
    return Notice("The Next Categories", tuple(lines))


def _scoring(position: Position) -> Iterator[str]:
    rules = position.rules
    yield "An answer, true or not, scores the number of players who give it."
    if rules.almost:
        yield "But the commonest scores nothing."
    if position.round == rules.rounds and rules.last_round_times > 1:
        yield f"This last round counts {_times(rules.last_round_times)}."


def _how_to_answer(position: Position) -> str:
    joker = ", and mark one “Joker”" if position.rules.joker_times > 1 else ""
    return f"Anyone may join. Head your answers “BPD”, number them{joker}."


def _the_end(position: Position) -> Notice:
    lines = [f"The game is won by {listed(leaders(position))}. Round by round:"]
    for _, name in places(position.totals):
        if scores := position.scores.get(name):
            lines.append(f"{name}: {', '.join(map(str, scores))}.")
    return Notice("The Result", tuple(lines))


def _news(position: Position, played: Round, title: str) -> Story:
    first, best = leaders(position), max(played.scores.values())
    ending = "" if first[1:] else "s"
    verb = "win" if position.is_over else "lead"
    tops = [name for name, score in played.scores.items() if score == best]
    points = counted(position.totals[first[0]], "point")
    told = [
        f"{listed(first)} {verb}{ending} {title} with {points}.",
        f"The best score of round {spelled(played.number)} was {best}, by {listed(tops)}.",
    ]
    if answers := [group for groups in played.groups for group in groups[:1] if group.players[1:]]:
        top = max(answers, key=lambda group: len(group.players))
        fate = ", and had nothing for it" if position.rules.almost else ""
        told.append(
            f"{counted(len(top.players), 'player').capitalize()} said “{top.answer}”{fate}."
        )
    who = f"{first[0]} {verb.title()}s" if ending else "A Tie in"
    return Story(f"{who} the Popular Vote", prose(" ".join(told)))
