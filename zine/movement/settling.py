"""What an order means in this position."""

from collections.abc import Mapping
from typing import Literal

from zine.movement.board import Board
from zine.movement.grammar import Clause
from zine.movement.orders import Order
from zine.movement.reader import OrderReader
from zine.movement.units import Unit

Stage = Literal["moves", "retreats", "adjustments"]


def settle(
    clause: Clause, board: Board, units: Mapping[str, Unit], power: str, stage: Stage
) -> list[Order]:
    return [OrderReader(board, units)._settle(clause)]
