"""Standard Diplomacy. `game.GAME` plays it in a zine; these names play it from Python."""

from zine.games.diplomacy.api import adjudicate
from zine.games.diplomacy.position import Position

__all__ = ["Position", "adjudicate"]
