"""The guesses and the clues. Only `_revealed` and the last story may use the secret."""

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
from zine.core.words import counted, listed, spelled
from zine.games.kendo.forms import Position
from zine.games.kendo.search import Round, hiding_place, kilometres

TITLE = "Where in the World is Kendo Nagasaki?"
_AIM = "Somebody well known is hiding in a large town. Name both to win."
_CLUES = "Each clue answers the closest player’s guess at the name."
_HOW = "Anyone may join. Write “Kendo:”, then a person, “in”, and a town with its country."


def report_of(position: Position, played: Round | None) -> Report:
    """`position` is the one after the round."""
    due = f"guesses for round {position.round}"
    blocks: tuple[Block, ...]
    if not played:
        turn, blocks = f"Round {position.round}", (*_clues(position), *_opening(position))
        text = "Somebody well known is hiding in a large town. Anyone may join the search."
        news = Story("A Search Is On", prose(text))
        return Report(turn, TITLE, f"{turn} is open", blocks, news, due, "brief", is_idle=True)
    turn = f"Round {played.number}"
    subtitle = f"{turn} of {position.rules.rounds}"
    if played.is_last:
        ending = _last_story(position, played)
        return Report(turn, TITLE, subtitle, tuple(_revealed(position, played)), ending)
    blocks = (*_guesses(position, played), *_clues(position), _invitation(position))
    return Report(turn, TITLE, subtitle, blocks, _story(played), due, "quiet")


def _guesses(position: Position, played: Round) -> Iterator[Block]:
    rules, lines = position.rules, []
    for name, guess in played.guesses.items():
        km = played.distances.get(name) if rules.distances == "printed" else None
        lines.append(OrderLine(str(guess), note=name if km is None else f"{name}, {km:,} km away"))
    yield OrderList("The Guesses", tuple(lines))
    if rules.closest == "printed":
        yield Note(f"Closest: {listed(played.closest) or 'nobody'}.")
    else:
        yield Note("Whoever is closest is told privately.")


def _figure(km: int | None) -> str:
    return "—" if km is None else f"{km:,}"


def _clues(position: Position) -> Iterator[Notice]:
    if position.clues:
        lines = (f"Round {number}: “{clue}”" for number, clue in position.clues.items())
        yield Notice("The Clues So Far", tuple(lines))


def _invitation(position: Position) -> Notice:
    return Notice(f"Guesses for Round {position.round}", (_AIM, _CLUES, _HOW))


def _opening(position: Position) -> Iterator[Notice]:
    """The same, across the page, when there is no round to report."""
    yield Notice("The Search", (_AIM,))
    yield Notice("Who Is Closest", (_CLUES,))
    yield Notice(f"Guesses for Round {position.round}", (_HOW,))


def _story(played: Round) -> Story:
    towns = sorted({(e.town or e.place).partition(",")[0] for e in played.guesses.values()})
    where = counted(len(towns), "town") if towns[4:] else listed(towns)
    text = f"In round {spelled(played.number)} the search for Kendo Nagasaki went to {where}."
    if played.clue:
        text += f" The fugitive sends word: “{played.clue}”"
    return Story("Kendo Nagasaki Still at Large", prose(text))


def _result(position: Position, played: Round) -> str:
    rules, rounds = position.rules, counted(played.number, "round")
    found = f"The game is won by {listed(played.winners)}" if played.winners else "Nobody has won"
    return f"It was {rules.person}, in {rules.place}. {found}, after {rounds}."


def _last_story(position: Position, played: Round) -> Story:
    headline = "Kendo Nagasaki Is Found" if played.winners else "Kendo Nagasaki Gives Up"
    return Story(headline, prose(_result(position, played)))


def _revealed(position: Position, played: Round) -> Iterator[Block]:
    yield Notice("The Result", (_result(position, played),))
    rules, hidden, rows = position.rules, hiding_place(position.rules), []
    far = [kilometres(e.at, hidden, rules) if e.at and hidden else None for e in position.guesses]
    pairs = [*zip(position.guesses, far, strict=True)]
    for each, km in pairs:
        rivals = (its for e, its in pairs if e.round == each.round and its is not None)
        figure = strong(_figure(km)) if km == min(rivals, default=-1) else _figure(km)
        rows.append((str(each.round), each.player, each.person, each.place, figure))
    headings = map(Column, ("Round", "Player", "Who", "Where"))
    key = "The least distance in each round is in bold."
    yield Table("The Whole Search", (*headings, Column("Km", numeric=True)), tuple(rows), key)
    yield from _clues(position)
