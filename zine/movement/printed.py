"""A short cut past the grammar for the commonest orders, spelt exactly as they are printed."""

from functools import lru_cache

from zine.movement.board import Board
from zine.movement.orders import Convoy, Hold, Move, Named, Order, Support
from zine.movement.units import ARMY


def as_printed(text: str, board: Board) -> Order | None:
    units, places = _names(board)
    start, dash, to = text.partition("-")
    words = start.split(" ")
    if not (unit := units.get(" ".join(words[:2]))) or (dash and to not in places):
        return None
    other = units.get(" ".join(words[3:]))
    match words[2:3]:
        case [] if dash and (unit.kind == ARMY or f"{unit.kind} {to}" in units):
            return Move(unit, to)
        case ["H"] if not dash and len(words) == 3:
            return Hold(unit)
        case ["S"] if other:
            return Support(unit, other, to)
        case ["C"] if other and dash:
            return Convoy(unit, other, to)
    return None


@lru_cache(maxsize=16)
def _names(board: Board) -> tuple[dict[str, Named], frozenset[str]]:
    """The units and places that have one meaning."""
    every = (Named(label[0], label[2:]) for label in board.reach)
    units = {str(each): each for each in every if each.province not in board.ambiguous}
    return units, frozenset(each.place for each in units.values())
