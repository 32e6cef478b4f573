"""The Diplomat's way of reporting a turn: numbered units, shorthand, and marks in brackets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from zine.core.blocks import Note, OrderLine, OrderList
from zine.core.places import province_of
from zine.games.diplomacy.order_lists import by_rule, power_lines, rout_by_stand_off
from zine.games.diplomacy.position import Season
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.winter import adjustments_due
from zine.movement.board.board import Board
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import JudgedOrder, Reason
from zine.movement.orders import Convoy, Hold, Move, Retreat, Support

_STANDS, _ANNIHILATED, _YET_TO_RETREAT = "S", "X", "R"
_UNMATCHED = (Reason.NO_SUCH_ORDER, Reason.MOVED)


def marks(moves: Result, retreats: Result | None) -> dict[str, str]:
    """Without their brackets, by the province where each unit began the season."""
    orders, routed = _orders(moves), _fates(moves, retreats)
    found = {}
    for province, unit in moves.before.units.items():
        judged, fate = orders.get(unit), routed.get(unit, "")
        reason = judged and judged.outcome.reason
        is_move = judged and isinstance(judged.order, Move)
        if fate == _ANNIHILATED:  # the zine adds nothing to that
            found[province] = fate
        elif reason is Reason.CUT:
            found[province] = f"C,{fate or _STANDS}"
        elif is_move and reason in (Reason.CONVOY_BROKEN, Reason.PARADOX):
            found[province] = f"NC,{fate}" if fate else "NC"
        elif fate or reason is not Reason.SUCCEEDED:
            found[province] = fate or _STANDS
    return found


def _orders(result: Result) -> dict[Unit, JudgedOrder]:
    return {each.unit: each for each in result.orders if _is_own(each) and each.unit}


def _is_own(judged: JudgedOrder) -> bool:
    is_season = isinstance(judged.order, Hold | Move | Support | Convoy)
    return is_season and judged.unit is not None and judged.unit.power == judged.power


def _fates(moves: Result, retreats: Result | None) -> dict[Unit, str]:
    fates = {
        each.unit: _YET_TO_RETREAT if each.retreats and not retreats else _ANNIHILATED
        for each in moves.dislodgements
    }
    made = retreats.orders if retreats else ()
    return fates | {each.unit: each.to for each in made if each.unit and each.to and each.succeeded}


def columns(
    results: Sequence[Result], board: Board, players: Mapping[str, str], silent: Sequence[str]
) -> Iterator[OrderList]:
    """A column for each power that had a part in the turn."""
    closing = next((each for each in results if each.ends_year and not each.winner), None)
    due = adjustments_due(closing.position, board) if closing else {}
    for power, player in players.items():
        heading = [f"({player})"] if player else []
        if closing:
            heading.append(f"({due[power]:+})".replace("-", "−") if power in due else "(0)")
        if lines := tuple(_lines(results, power, board, power in silent)):
            star = "*" if any(_declined(each, power, board) for each in results) else ""
            yield OrderList(power + star, lines, " ".join(heading))


def _declined(result: Result, power: str, board: Board) -> bool:
    if result.before.phase.season is not Season.WINTER:
        return False
    built = sum(unit.power == power for unit in result.built)
    return adjustments_due(result.before, board).get(power, 0) > built


def _lines(
    results: Sequence[Result], power: str, board: Board, is_silent: bool
) -> Iterator[OrderLine]:
    for earlier, result, later in zip(
        (None, *results), results, (*results[1:], None), strict=False
    ):
        phase = result.before.phase
        if phase.is_movement:
            retreats = later if later and later.before.phase.is_retreat else None
            yield from _season(result, retreats, power, board)
        elif phase.season is Season.WINTER and len(results) == 1:
            yield from _winter(result, power, board, is_silent)
        elif not (phase.is_retreat and earlier):  # those are told by the marks
            yield from power_lines(results, power, board, is_silent, is_silent, only=result)


def in_order(units: Sequence[Unit]) -> list[Unit]:
    return sorted(units, key=lambda unit: (unit.kind, unit.number, unit.place))


def _season(
    moves: Result, retreats: Result | None, power: str, board: Board
) -> Iterator[OrderLine]:
    orders, marked = _orders(moves), marks(moves, retreats)
    for unit in in_order(moves.before.units_of(power)):
        if judged := orders.get(unit):
            text = _shorthand(judged, moves, orders, board)
        else:
            text = f"{unit} {'two orders' if unit in moves.ordered_twice else 'no orders'}"
        if mark := marked.get(unit.province):
            text += f"\N{NO-BREAK SPACE}({mark})"
        notes = (rout_by_stand_off(moves, unit), by_rule(unit, moves, *filter(None, [retreats])))
        yield OrderLine(text, note=", ".join(filter(None, notes)))
    for each in moves.orders:
        if each.power == power and not _is_own(each) and not isinstance(each.order, Retreat):
            yield OrderLine(str(each), note=str(each.outcome))


def _shorthand(
    judged: JudgedOrder, moves: Result, orders: Mapping[Unit, JudgedOrder], board: Board
) -> str:
    order = judged.order
    if isinstance(order, Hold):
        return f"{judged.unit} Stand"
    if not isinstance(order, Support | Convoy):
        return str(order)
    other = moves.before.units.get(order.other.province)
    if not other or not other.number:
        return str(order)
    whose = "" if other.power == judged.power else f"{_initial(other.power, board)}-"
    verb = "S" if isinstance(order, Support) else "C"
    text = f"{judged.unit} {verb}-{whose}{other.number}{other.kind}"
    its = orders[other].order if other in orders else None
    bound = province_of(its.to) if isinstance(its, Move) else ""
    is_as_ordered = bound == province_of(order.to) and judged.outcome.reason not in _UNMATCHED
    if is_as_ordered or (not bound and province_of(order.to) == other.province):
        return text
    return f"{text}:{other.place}{f'-{order.to}' if order.to else ' Stand'}"


def _initial(power: str, board: Board) -> str:
    return power if sum(each[0] == power[0] for each in board.powers) > 1 else power[0]


def _winter(result: Result, power: str, board: Board, is_silent: bool) -> Iterator[OrderLine]:
    """Every unit's position, and then the orders that changed nothing."""
    ordered = {each.unit for each in result.orders}
    for unit in in_order(result.position.units_of(power)):
        yield OrderLine(str(unit), note="built" if unit in result.built else "")
    for unit in in_order([unit for unit in result.removed if unit.power == power]):
        why = "" if unit in ordered else by_rule(unit, result) or "for want of an order"
        yield OrderLine(f"{unit} ({_ANNIHILATED})", note=f"removed {why}".rstrip())
    for line in power_lines([result], power, board, is_silent, is_silent):
        if line.failed:
            yield replace(line, failed=False)


def key(results: Sequence[Result], lists: Sequence[OrderList]) -> Note:
    """It explains the signs that these lists use, and no others."""
    lines = [line for each in lists for line in each.lines]
    printed = " ".join(line.text for line in lines)
    has_moves = any(each.before.phase.is_movement for each in results)
    routs = [each for result in results for each in result.dislodgements]
    signs = {
        "A, army; F, fleet; each has its number for life.": True,
        "An order with no mark succeeded.": has_moves,
        "An underlined order failed.": any(line.failed for line in lines),
        "S-2A, supports its own 2A as ordered; an initial marks another Power’s.": " S-" in printed,
        "C-2A, convoys it.": " C-" in printed,
        "After a colon, the only order that it would help.": ":" in printed,
        "(S), stands.": "(S)" in printed or ",S)" in printed,
        "(C), support cut.": "(C," in printed,
        "(NC), no convoy.": "(NC" in printed,
        "A province in brackets: routed, and retreats there.": any(each.retreats for each in routs)
        and not results[-1].position.retreats,
        "(R), routed, and yet to retreat.": "(R)" in printed or ",R)" in printed,
        f"(X), {'routed and annihilated' if has_moves else 'leaves the board'}.": "(X)" in printed,
        "After the player, the builds or removals due.": any(
            each.ends_year and not each.winner for each in results
        ),
        "An asterisk: it declined a build.": any(each.title.endswith("*") for each in lists),
    }
    return Note(" ".join(words for words, is_used in signs.items() if is_used))
