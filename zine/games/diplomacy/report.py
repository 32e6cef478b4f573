"""What readers are told of a turn of Diplomacy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from zine.core.blocks import Block, Note, Notice, OrderLine, OrderList, Report
from zine.core.words import counted, listed, spelled
from zine.games.diplomacy.chart import History, centre_graph, plain_chart, year_end_chart
from zine.games.diplomacy.correspondent import opening_news, turn_news
from zine.games.diplomacy.order_lists import adjustments_list, power_lines, retreats_due
from zine.games.diplomacy.position import Phase, Position
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.scenes import position_figure, turn_figures
from zine.games.diplomacy.winter import adjustments_due
from zine.movement.board import Board
from zine.movement.gazetteer import Gazetteer


@dataclass(frozen=True, slots=True)
class Billing:
    """How a game is known, and who plays it."""

    name: str
    boardman: str
    players: Mapping[str, str]

    def subtitle(self, contents: str) -> str:
        game = f"{self.name} ({self.boardman})" if self.name and self.boardman else ""
        game = game or self.name or self.boardman
        return f"{game}: being {contents}" if game else f"Being {contents}"


def announcement(position: Position, gazetteer: Gazetteer, billing: Billing) -> Report:
    board = gazetteer.board
    lists = [
        OrderList(power, tuple(OrderLine(str(unit)) for unit in position.units_of(power)), player)
        for power, player in billing.players.items()
    ]
    key = f"A, army; F, fleet. The first Power to hold {board.centers_to_win} centres wins."
    return Report(
        turn=str(position.phase),
        title=f"The Powers on the Eve of {position.phase.year}",
        subtitle=billing.subtitle(f"the forces of the {spelled(len(lists))} Powers"),
        blocks=(*lists, Note(key), position_figure(position, board), plain_chart(position, board)),
        news=opening_news(position, gazetteer, billing.players),
        due=_due(position, board),
    )


def turn_report(
    result: Result, gazetteer: Gazetteer, billing: Billing, silent: Sequence[str], history: History
) -> Report:
    """`silent` holds the powers whose players missed the turn."""
    phase, after, board = result.before.phase, result.position, gazetteer.board
    lists = [
        OrderList(power, lines, player)
        for power, player in billing.players.items()
        if (lines := power_lines(result, power, board, power in silent))
    ]
    blocks: list[Block] = [*lists, Note(_key(result)), *retreats_due(result)]
    if not result.winner:
        blocks += adjustments_list(after, board)
    blocks += _notices(result, billing.players)
    blocks += turn_figures(result.before, result, board)
    blocks.append(year_end_chart(result, board) if result.ends_year else plain_chart(after, board))
    if result.ends_year:
        blocks += centre_graph(history, board)
    whose = f"the {spelled(len(lists))} Powers" if phase.is_movement and lists[1:] else "the Powers"
    return Report(
        turn=str(phase),
        title=f"The {_noun(phase)} of {phase}",
        subtitle=billing.subtitle(f"the orders of {whose}, as received and adjudicated"),
        blocks=tuple(blocks),
        news=turn_news([result], gazetteer),
        due="" if result.winner else _due(after, board),
    )


def _noun(phase: Phase) -> str:
    return "Campaign" if phase.is_movement else "Retreats" if phase.is_retreat else "Adjustments"


def _key(result: Result) -> str:
    phase, key = result.before.phase, "An underlined order failed."
    if phase.is_retreat:
        return f"{key} A unit that does not retreat is disbanded."
    if not phase.is_movement:
        return f"{key} A, army; F, fleet."
    key += " S, supports; C, convoys; H, holds."
    if result.position.retreats:
        return f"{key} A dislodged unit may disband in place of retreating."
    return key if result.dislodgements else f"{key} No unit was dislodged."


def _notices(result: Result, players: Mapping[str, str]) -> Iterator[Notice]:
    def seat(power: str) -> str:
        return f"{power} ({players[power]})" if players[power] else power

    year = result.before.phase.year
    if winner := result.winner:
        centers = counted(len(result.position.centers_of(winner)), "centre")
        yield Notice("Victory", (f"{seat(winner)} holds {centers} in {year}, and has won.",))
    if fallen := result.eliminated:
        verb = "have" if fallen[1:] else "has"
        yield Notice("Eliminated", (f"{listed(map(seat, fallen))} {verb} no centre left.",))


def _due(position: Position, board: Board) -> str:
    if position.phase.is_movement:
        return f"{position.phase} orders"
    if position.phase.is_retreat:
        return f"{position.phase} retreats"
    kinds = {
        "builds" if due > 0 else "removals" for due in adjustments_due(position, board).values()
    }
    return f"{position.phase} {listed(sorted(kinds))}"
