"""The maps of a Diplomacy turn: what they show, and the words that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zine.core.blocks import Figure, Role
from zine.core.places import province_of
from zine.core.scenes import Arrow, MapScene, Mark, Piece, is_large
from zine.core.words import counted, listed
from zine.games.diplomacy.battles import Battle, chief_battles
from zine.games.diplomacy.position import Position
from zine.games.diplomacy.result import Result
from zine.movement.board.board import Board
from zine.movement.board.units import KIND_NAMES, Unit
from zine.movement.judge.arrows import arrows_of


def turn_figures(results: Sequence[Result], board: Board) -> tuple[Figure, ...]:
    """The map of the turn, its chief battles, and a map to plan the next turn on."""
    result = next((each for each in results if each.before.phase.is_movement), results[-1])
    before, last = result.before, results[-1]
    later = results[results.index(result) + 1 :]
    retreats = next((each for each in later if each.before.phase.is_retreat), None)
    figures = [_turn_figure(before, result, retreats, board)]
    figures += [
        _battle_figure(each, before, result, board) for each in chief_battles(result, board)
    ]
    if not last.winner:
        # After retreats or builds, the map of the turn nearly shows the position.
        role: Role = "plan" if before.phase.is_movement else "spare"
        plan = position_figure(last.position, board)
        figures.append(replace(plan, span=3 if is_large(board.provinces) else 2, role=role))
    return tuple(figures)


def _turn_figure(before: Position, result: Result, retreats: Result | None, board: Board) -> Figure:
    """Units stand where the turn found them, and centres are coloured as it left them."""
    phase = before.phase
    if phase.is_movement:
        noun, caption = "Orders", "Units are shown where they stood when the orders were read."
    elif phase.is_retreat:
        noun, caption = "Retreats", "A beaten unit is ringed, beside the province it lost."
    else:
        noun, caption = "Adjustments", "The forces as they will take the field."
    title = f"The {noun} of {phase}"
    arrows = tuple(arrows_of(result.orders, retreating=phase.is_retreat))
    arrows += tuple(arrows_of(retreats.orders if retreats else (), retreating=True))
    after = (retreats or result).position
    scene = MapScene(board.name, title, after.owners, _pieces(before, result), arrows)
    scene = replace(scene, is_large=is_large(board.provinces))
    alt = [f"Map of the {noun.lower()} of {phase}.", *_events(result, arrows, board)]
    alt.append(_standings(after, board))
    return Figure(
        scene, title, caption, " ".join(alt), span=3 if phase.is_movement else 2, role="turn"
    )


def _battle_figure(battle: Battle, before: Position, result: Result, board: Board) -> Figure:
    """Centres are coloured as the battle found them, to show whose was at stake."""
    pieces = tuple(
        piece if province_of(piece.place) == battle.province else replace(piece, mark="")
        for piece in _pieces(before, result)
    )
    arrows, focus = tuple(arrows_of(battle.orders)), tuple(sorted(battle.ground))
    scene = MapScene(board.name, battle.title, before.owners, pieces, arrows, focus)
    orders = "; ".join(
        f"{each.power}, {each}{'' if each.succeeded else f' ({each.outcome})'}"
        for each in battle.orders
    )
    alt = f"Close-up map of {board.provinces[battle.province].name} in {before.phase}. {orders}."
    return Figure(scene, battle.title, battle.account, alt, span=1, role="battle")


def position_figure(position: Position, board: Board, final: bool = False) -> Figure:
    pieces = [_piece(unit) for unit in position.units.values()]
    pieces += [_piece(unit, "dislodged") for unit in position.retreats]
    title = "The Last Position" if final else f"Before {position.phase}"
    scene = MapScene(board.name, title, position.owners, tuple(pieces), planning=not final)
    scene = replace(scene, is_large=is_large(board.provinces))
    alt = [
        "Map of the last position." if final else f"Map of the position before {position.phase}."
    ]
    for power in board.powers:
        forces = [*map(str, position.units_of(power))]
        forces += [f"{unit} (dislodged)" for unit in position.retreating(power)]
        if forces:
            alt.append(f"{power}: {listed(forces)}.")
    alt.append(_standings(position, board))
    caption = f"The board as it stands for the orders of {position.phase}."
    caption = "The board as the war left it." if final else caption
    return Figure(scene, title, caption, " ".join(alt))


def _piece(unit: Unit, mark: Mark = "") -> Piece:
    return Piece(unit.power, unit.kind, unit.place, mark, unit.number)


def _pieces(before: Position, result: Result) -> tuple[Piece, ...]:
    beaten = [*before.retreats, *(each.unit for each in result.dislodgements)]
    marks: dict[Unit, Mark] = dict.fromkeys(beaten, "dislodged")
    marks |= dict.fromkeys(result.built, "built")
    marks |= dict.fromkeys(result.removed, "removed")
    pieces = [_piece(unit) for unit in before.units.values() if unit not in marks]
    return (*pieces, *(_piece(unit, mark) for unit, mark in marks.items()))


def _events(result: Result, arrows: Sequence[Arrow], board: Board) -> Iterator[str]:
    def name(place: str) -> str:
        return board.provinces[province_of(place)].name

    def described(unit: Unit) -> str:
        return f"{unit.power}’s {KIND_NAMES[unit.kind]} in {name(unit.place)}"

    moves = [arrow for arrow in arrows if arrow.kind == "move"]
    if moves:
        failures = sum(arrow.failed for arrow in moves)
        yield f"Moves made: {len(moves) - failures}. Moves failed: {failures}."
    events = {
        "Stand-offs": [name(each.province) for each in result.standoffs],
        "Dislodged": [described(each.unit) for each in result.dislodgements],
        "Retreats": [
            f"{name(arrow.start)} to {name(arrow.end)}"
            for arrow in arrows
            if arrow.kind == "retreat" and not arrow.failed
        ],
        "Built": [*map(described, result.built)],
        "Disbanded": [*map(described, result.removed)],
        "Captured": [f"{name(each.center)} by {each.by}" for each in result.captures],
    }
    yield from (f"{what}: {listed(items)}." for what, items in events.items() if items)


def _standings(position: Position, board: Board) -> str:
    counts = {power: len(position.centers_of(power)) for power in board.powers}
    ranked = sorted(filter(counts.get, counts), key=lambda power: -counts[power])
    holdings = (f"{power} has {counted(counts[power], 'centre')}" for power in ranked)
    return f"{listed(holdings) or 'No power has a centre'}."
