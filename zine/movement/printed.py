"""A short cut past the grammar for the commonest orders, spelt exactly as they are printed."""

from functools import lru_cache

from zine.movement.board import Board
from zine.movement.orders import Build, Convoy, Disband, Hold, Move, Named, Order, Remove, Support
from zine.movement.units import ARMY

_BY_SEA = " via convoy"
_WINTER: dict[str, type[Build | Remove]] = {"Build": Build, "Remove": Remove}


def as_printed(text: str, board: Board) -> Order | None:
    units, places = _names(board)
    start, dash, to = text.removesuffix(_BY_SEA).partition("-")
    words, by_sea = start.split(" "), text.endswith(_BY_SEA)
    if words[0] in _WINTER and (unit := units.get(text.partition(" ")[2])):
        return _WINTER[words[0]](unit)
    if not (unit := units.get(" ".join(words[:2]))) or (dash and to not in places):
        return None
    other = units.get(" ".join(words[3:]))
    match words[2:3]:
        case [] if dash and (unit.kind == ARMY or f"{unit.kind} {to}" in units):
            return Move(unit, to, by_sea)
        case _ if by_sea:
            return None
        case ["H" | "disband" as verb] if not dash and len(words) == 3:
            return Hold(unit) if verb == "H" else Disband(unit)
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
