"""One power's orders on a map, as they were written. Nothing is judged."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from zine.core.blocks import Figure
from zine.core.places import province_of
from zine.core.scenes import Arrow, MapScene, Piece
from zine.movement.board.units import space_of
from zine.movement.orders import (
    AS_ORDERED,
    Build,
    Convoy,
    Disband,
    Move,
    Named,
    Order,
    Remove,
    Retreat,
    Support,
)
from zine.movement.parser.programme import Staged
from zine.postal.orders import Given


def sketched(position: Figure, power: str, given: Sequence[Given[Any]]) -> MapScene | None:
    """A close-up of the position. Retreats and builds that hang on the moves are left off."""
    scene = position.subject
    staged = [each.order for each in given if isinstance(each.order, Staged)]
    if not staged or not isinstance(scene, MapScene):
        return None
    orders = [each.order for each in staged]
    pieces = [*_adjusted(scene.pieces, power, orders)]
    own = [each for each in pieces if each.power == power]
    moves = [each.order for each in staged if each.stage == "moves"]
    beaten = [each for each in own if each.mark == "dislodged"]
    arrows = [*_moves([e for e in own if e not in beaten], moves), *_retreats(beaten, staged)]
    arrows = [each for each in arrows if province_of(each.start) != province_of(each.end)]
    places = [each.place for each in own]
    places += [place for each in arrows for place in (each.end, each.mover, *each.via) if place]
    focus = tuple(sorted({*map(province_of, places)}))
    return replace(
        scene,
        pieces=tuple(pieces),
        arrows=tuple(dict.fromkeys(arrows)),
        focus=focus,
        planning=False,
    )


def _is(piece: Piece, unit: Named) -> bool:
    return space_of(piece.kind, piece.place) == unit.province


def _adjusted(pieces: Sequence[Piece], power: str, orders: Sequence[Order]) -> Iterator[Piece]:
    gone = [each.unit for each in orders if isinstance(each, Remove | Disband)]
    for piece in pieces:
        is_gone = piece.power == power and any(_is(piece, unit) for unit in gone)
        yield replace(piece, mark="removed") if is_gone and not piece.mark else piece
    for unit in dict.fromkeys(each.unit for each in orders if isinstance(each, Build)):
        if unit.kind and not any(_is(piece, unit) for piece in pieces):
            yield Piece(power, unit.kind, unit.place, "built")


def _moves(own: Sequence[Piece], orders: Sequence[Order]) -> Iterator[Arrow]:
    convoys = [each for each in orders if isinstance(each, Convoy)]
    for order in (each for each in orders if isinstance(each, Move | Support)):
        if not (piece := next((each for each in own if _is(each, order.unit)), None)):
            continue
        if isinstance(order, Move):
            seas = [e.unit.place for e in convoys if e.other.province == order.unit.province]
            # Only the judge knows in which order several seas are crossed.
            yield Arrow("move", piece.place, order.to, via=() if seas[1:] else tuple(seas))
            continue
        other = province_of(order.other.place)
        end = other if order.to in ("", AS_ORDERED) else province_of(order.to)
        yield Arrow("support", piece.place, end, mover="" if end == other else other)


def _retreats(beaten: Sequence[Piece], staged: Sequence[Staged]) -> Iterator[Arrow]:
    for order in (each.order for each in staged if each.stage == "retreats"):
        if isinstance(order, Retreat | Move):
            to = order.to if isinstance(order, Move) else "".join(order.choices[:1])
            its = [each for each in beaten if order.unit is None or _is(each, order.unit)]
            if to and len(its) == 1:
                yield Arrow("retreat", its[0].place, to)
