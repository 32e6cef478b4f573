"""Reads a player's orders against the position. It never mends a misorder, and never guesses."""

from collections.abc import Mapping
from dataclasses import replace

from zine.core.problems import Problem, Source, Unreadable, unused
from zine.core.words import listed
from zine.movement.board import Board
from zine.movement.grammar import MAX_LINE_LENGTH, Clause, Line, parse_line
from zine.movement.orders import Build, Convoy, Move, Named, Order, Support, Waive
from zine.movement.units import ARMY, FLEET, Unit, province_of

MAX_ORDERS = 500  # in one file, counting each line that cannot be read
_QUOTED_LENGTH = 60


# Power, order, file and line. It is a bare tuple because one is made for every order.
Written = tuple[str, Order, str, int]


class OrderReader:
    """Gathers the orders of one phase, and what could not be read."""

    def __init__(self, board: Board, units: Mapping[str, Unit], stage: str = "moves") -> None:
        self._board = board
        self._units = units  # by province
        self.orders: list[Written] = []
        self.problems: list[Problem] = []

    def read_plain(self, power: str, text: str, file: str) -> bool:
        return False

    def read(self, power: str, text: str, file: str) -> None:
        orders: list[Written] = []
        problems: list[Problem] = []
        for number, typed in enumerate(text.splitlines(), 1):
            if "#" in typed:
                typed = typed.partition("#")[0]
            try:
                line = parse_line(typed, self._board)
                if line.plain:
                    orders.append((power, line.plain, file, number))
                else:
                    orders += [(power, each, file, number) for each in self._orders_in(line, power)]
            except Unreadable as fault:
                message = f'cannot read "{_shortened(typed)}": {fault}'
                hint = f"{fault.hint} (or, if it is only a remark, put # before it)"
                problems.append(unused(Source(file, number), message, hint))
            if len(orders) + len(problems) > MAX_ORDERS:
                message = f"more than {MAX_ORDERS} orders and other lines, so none was used"
                hint = "leave only this season's orders in the file"
                self.problems.append(unused(Source(file, number), message, hint))
                return
        self.orders += orders
        self.problems += problems

    def _orders_in(self, line: Line, power: str) -> list[Order]:
        """All of a line counts, or none: the part not understood may qualify the rest."""
        if line.power and line.power != power:
            raise Unreadable(
                f"it names {line.power}, but these are the orders of {power}",
                f"move the orders of {line.power} to its own file",
            )
        return [each.readings[0] if each.plain else self._settle(each) for each in line.clauses]

    def _settle(self, clause: Clause) -> Order:
        readings = clause.readings
        if clause.doubts:
            possible = tuple(filter(self._is_possible, readings))
            if len(possible) == 1:
                readings = possible
            elif not all(name.text == name.meanings[0].casefold() for name in clause.doubts):
                name = clause.doubts[0]
                raise Unreadable(
                    f'"{name.text}" may mean more than one province',
                    f"ask the player for {listed(name.meanings, 'or')}",
                )
        return self._completed(readings[0])

    def _is_possible(self, order: Order) -> bool:
        if isinstance(order, Waive | Build):
            return False
        unit = self._units.get(order.unit.province)
        if not unit or order.unit.kind not in ("", unit.kind):
            return False
        if isinstance(order, Support | Convoy) and order.other.province not in self._units:
            return False
        reach = self._board.reach[unit.label]
        if isinstance(order, Support):
            return province_of(order.to or order.other.place) in reach
        if isinstance(order, Move | Convoy):
            target = province_of(order.to)
            if isinstance(order, Convoy):
                return self._is_shore(target)
            may_sail = unit.kind == ARMY and self._is_shore(unit.province)
            return target in reach or (may_sail and self._is_shore(target))
        return True

    def _is_shore(self, province: str) -> bool:
        """Whether a fleet at sea lies off this coast."""
        seas = self._board.seas
        offshore = self._board.waters[province] & seas
        return province not in seas and not offshore.isdisjoint(self._units)

    def _completed(self, order: Order) -> Order:
        """With the kinds and coasts that the player left out, where the board shows them."""
        if isinstance(order, Waive):
            return order
        if isinstance(order, Build):
            return order if order.unit.kind else Build(self._new_unit(order.unit))
        if isinstance(order, Support | Convoy):
            return replace(order, unit=self._named(order.unit), other=self._named(order.other))
        named = self._named(order.unit)
        if isinstance(order, Move):
            landings = self._board.reach.get(str(named), {}).get(order.to, ())
            return Move(named, landings[0] if len(landings) == 1 else order.to, order.via_convoy)
        return replace(order, unit=named)

    def _named(self, named: Named) -> Named:
        unit = self._units.get(named.province)
        if not unit or named.kind not in ("", unit.kind):
            return named
        return Named(unit.kind, unit.place if named.place == named.province else named.place)

    def _new_unit(self, named: Named) -> Named:
        if named.place != named.province:
            return Named(FLEET, named.place)
        if self._board.provinces[named.province].kind == "land":
            return Named(ARMY, named.place)
        raise Unreadable(
            "it does not say whether to build an army or a fleet",
            f"ask the player for Build A {named.place} or Build F {named.place}",
        )


def _shortened(typed: str) -> str:
    text = "".join(char if char.isprintable() else " " for char in typed[:MAX_LINE_LENGTH]).strip()
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}..."
