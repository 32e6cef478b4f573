"""The reports of a game's end: a vote that carries, and the last report an issue later."""

from collections.abc import Iterator, Mapping

from zine.core.blocks import Block, Cell, Column, Notice, Report, Story, Table, prose, strong
from zine.core.words import counted, headline_case, listed, sentence
from zine.games.diplomacy.chart import centre_graph, plain_chart
from zine.games.diplomacy.correspondent.story import BYLINE
from zine.games.diplomacy.forms import Ending, Proposal
from zine.games.diplomacy.report import Billing
from zine.games.diplomacy.scenes import position_figure
from zine.games.diplomacy.standing import Standing

YEARS_ACROSS = 16


def vote_report(game: Standing, ending: Ending, billing: Billing) -> Report:
    proposal = Proposal(powers=ending.powers)
    words = f"The Powers have agreed to {proposal}. The orders of {ending.turn} are not played."
    banner = "Peace Is Signed" if proposal.kind == "draw" else f"All Yield to {ending.powers[0]}"
    news = Story(
        banner,
        prose(words, _strengths(game)),
        (headline_case(str(proposal)), "The War Is Over"),
        BYLINE,
    )
    blocks = Notice("The Vote", (words,)), plain_chart(game.position, game.board)
    subtitle = billing.subtitle("the result of the vote")
    return Report(
        ending.turn,
        billing.title(f"The Peace of {ending.turn}"),
        subtitle,
        blocks,
        news,
        "closing statements",
    )


def end_game_report(game: Standing, ending: Ending) -> Report:
    players, settings = game.roster.players, game.settings
    named = listed(f"{p} ({players[p]})" if players.get(p) else p for p in ending.powers)
    how = "a victory for" if ending.by == "conquest" else "a concession to"
    result = f"{'a draw between' if ending.powers[1:] else how} {named}"
    words = f"The game ended in {ending.turn}, in {result}."
    figure = position_figure(game.position, game.board, final=True)
    blocks: tuple[Block, ...] = (
        Notice("The Result", (words,)),
        *game.roster.table(_fates(game, ending)),
        *_centres_by_year(game),
        *centre_graph(game.history, game.board),
        figure,
    )
    notation = game.rules.switches.values["notation"]
    billing = Billing(settings.name, settings.boardman, players, frozenset(), notation)
    news = Story("The War in Review", prose(words, _strengths(game)), (), BYLINE)
    return Report(
        ending.turn,
        billing.title("The End of the War"),
        billing.subtitle("the last report"),
        blocks,
        news,
    )


def _strengths(game: Standing) -> str:
    noun = "unit" if game.rules.wins_by_units else "centre"
    holdings = game.position.units_of if game.rules.wins_by_units else game.position.centers_of
    counts = {power: len(holdings(power)) for power in game.board.powers}
    ranked = sorted(filter(counts.get, counts), key=lambda power: -counts[power])
    held = listed(f"{power} {counted(counts[power], noun)}" for power in ranked)
    return sentence(f"the war leaves {held or f'no Power a {noun}'}")


def _fates(game: Standing, ending: Ending) -> Mapping[str, str]:
    fates = {}
    for power in game.board.powers:
        fell = (year for year in _years(game) if not game.history[year].get(power))
        fate = "drew" if ending.powers[1:] else "won"
        fate = fate if power in ending.powers else "survived"
        is_alive = game.position.centers_of(power)
        fates[power] = f"{ending.turn}: {fate}" if is_alive else f"{next(fell, ending.turn)}: out"
    return fates


def _years(game: Standing) -> list[str]:
    return sorted(game.history, key=int)


def _centres_by_year(game: Standing) -> Iterator[Table]:
    years = _years(game)
    for start in range(0, len(years), YEARS_ACROSS):
        some = years[start : start + YEARS_ACROSS]
        rows: list[tuple[Cell, ...]] = [
            (strong(power), *(str(game.history[year].get(power) or "—") for year in some))
            for power in game.board.powers
        ]
        columns = (Column("Power"), *(Column(year, numeric=True) for year in some))
        title = "Centres Year by Year" + ", Continued" * bool(start)
        yield Table(title, columns, tuple(rows), span=3 if len(some) > 8 else 2)
