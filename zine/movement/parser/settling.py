"""What an order means in this position. It never mends a misorder, and never guesses."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from zine.core.places import province_of
from zine.core.problems import Unreadable
from zine.core.words import listed
from zine.movement.board.board import Board
from zine.movement.board.units import ARMY, FLEET, GARRISON, Unit, space_of
from zine.movement.orders import (
    Build,
    Convoy,
    Disband,
    Hold,
    Move,
    Named,
    Order,
    Remove,
    Retreat,
    Support,
    Waive,
)
from zine.movement.parser.clauses import Clause
from zine.movement.parser.cursor import EXAMPLES

Stage = Literal["moves", "retreats", "adjustments"]
Exits = Mapping[Unit, Sequence[str]]  # where each dislodged unit may go


def settle(
    clause: Clause,
    board: Board,
    units: Mapping[str, Unit],
    power: str,
    stage: Stage,
    retreats: Exits | None = None,
    ordered: Collection[str] | None = None,
) -> list[Order]:
    """`ordered` holds the provinces that "all others hold" leaves out. Without it, that gives
    no orders, which comes to the same on the board."""
    if clause.plain:
        return [in_stage(clause.readings[0], stage)]
    view = _View(board, units, power, stage, retreats or {})
    if not clause.every:
        return [in_stage(view.completed(view.meaning(clause)), stage)]
    if clause.every == "others" and ordered is None:
        return []
    left_out = ordered if ordered and clause.every == "others" else ()
    holds = view.supplied(clause.readings[0])
    return [each for each in holds if isinstance(each, Hold) and each.unit.province not in left_out]


def in_stage(order: Order, stage: Stage) -> Order:
    """To disband and to remove are one thing, with a name for each stage."""
    if stage == "adjustments" and isinstance(order, Disband):
        return Remove(order.unit)
    if stage == "retreats" and isinstance(order, Remove):
        return Disband(order.unit)
    return order


@dataclass(frozen=True, slots=True)
class _View:
    """The position, as one power sees it."""

    board: Board
    units: Mapping[str, Unit]
    power: str
    stage: Stage
    retreats: Exits

    def meaning(self, clause: Clause) -> Order:
        readings = [each for order in self._readings(clause) for each in self.supplied(order)]
        if len(readings) == 1:
            return readings[0]
        possible = list(filter(self._is_possible, readings))
        if len(possible) == 1:
            return possible[0]
        if not clause.doubts or not readings:
            hint = f"ask the player for {listed(map(str, possible[:4]), 'or')}"
            raise Unreadable("it does not name the unit's province", hint if possible else EXAMPLES)
        for name in clause.doubts:
            if name.text != name.meanings[0].casefold() or len(readings) > len(clause.readings):
                choices = [*map(str, possible[:4])] or name.meanings
                raise Unreadable(
                    f'"{name.text}" may mean more than one province',
                    f"ask the player for {listed(choices, 'or')}",
                )
        return readings[0]

    def _readings(self, clause: Clause) -> Sequence[Order]:
        if clause.bare:
            if self.stage != "adjustments":
                raise Unreadable("it does not give what the unit is to do", EXAMPLES)
            named = [each.unit for each in clause.readings if isinstance(each, Build)]
            return [Remove(each) if self._own(each) else Build(each) for each in named]
        if isinstance(clause.readings[0], Retreat) and isinstance(clause.readings[-1], Remove):
            wanted = Remove if self.stage == "adjustments" else Retreat
            return [each for each in clause.readings if isinstance(each, wanted)]
        return clause.readings

    def supplied(self, order: Order) -> Iterator[Order]:
        """The order for each unit that it could mean, where it names none."""
        if isinstance(order, Support | Convoy) and not order.other.place:
            raise Unreadable("it does not name the other unit's province", EXAMPLES)
        if isinstance(order, Waive) or not order.unit or order.unit.place:
            yield order
        elif isinstance(order, Build):
            empty = (
                home for home in self.board.building_sites(self.power) if home not in self.units
            )
            yield from (Build(Named(order.unit.kind, home)) for home in empty)
        else:
            for unit in self.retreats or self.units.values():
                if unit.power == self.power and order.unit.kind in ("", unit.kind):
                    yield replace(order, unit=Named(unit.kind, unit.place))

    def _own(self, named: Named) -> Unit | None:
        unit = self.units.get(named.province)
        return unit if unit and unit.power == self.power and named.kind in ("", unit.kind) else None

    def _is_possible(self, order: Order) -> bool:
        if isinstance(order, Waive) or not order.unit:
            return True
        if isinstance(order, Build):
            province = self.board.provinces[province_of(order.unit.place)]
            is_site = province.id in self.board.building_sites(self.power)
            return is_site and (order.unit.kind, province.kind) != (FLEET, "land")
        if not (unit := self._own(order.unit)):
            return False
        if isinstance(order, Retreat):
            open_ = {*map(province_of, self.retreats.get(unit) or self.board.reach[unit.label]), ""}
            return all(province_of(choice) in open_ for choice in order.choices)
        if isinstance(order, Support | Convoy):
            other = self.units.get(order.other.province)
            if not other or other is unit or order.other.kind not in ("", other.kind):
                return False
            if isinstance(order, Convoy):
                return other.kind == ARMY and self._is_shore(province_of(order.to))
            is_near = province_of(order.to or other.place) in self.board.reach[unit.label]
            return is_near and (not order.to or self._can_go(other, order.to))
        return not isinstance(order, Move) or self._can_go(unit, order.to)

    def _can_go(self, unit: Unit, place: str) -> bool:
        target = province_of(place)
        if target in self.board.reach[unit.label]:
            return True
        may_sail = unit.kind == ARMY and self.stage == "moves" and target != unit.province
        return (
            may_sail and target not in self.board.seas and target in self._overseas(unit.province)
        )

    def _overseas(self, province: str) -> set[str]:
        """Where the fleets now at sea could carry an army from here."""
        waters, manned = self.board.waters, self.board.carriers(self.units)
        reached: set[str] = set()
        edge = set(waters[province] & manned)
        while edge:
            beyond = {each for sea in edge for each in waters[sea]} - reached
            reached |= beyond
            edge = beyond & manned
        return reached

    def _is_shore(self, province: str) -> bool:
        """Whether a fleet at sea lies off this coast."""
        return province not in self.board.seas and bool(self._overseas(province))

    def completed(self, order: Order) -> Order:
        """With the kinds and coasts that the player left out, where the board shows them."""
        if isinstance(order, Waive):
            return order
        if isinstance(order, Retreat):
            return self._retreat(order)
        if isinstance(order, Build):
            return order if order.unit.kind else Build(self._new_unit(order.unit))
        if isinstance(order, Support | Convoy):
            return replace(order, unit=self._named(order.unit), other=self._named(order.other))
        named = self._named(order.unit)
        if isinstance(order, Move):
            return Move(named, self._landing(named, order.to), order.via_convoy)
        return replace(order, unit=named)

    def _retreat(self, order: Retreat) -> Retreat:
        named = self._named(order.unit) if order.unit else None
        choices: Sequence[str] = order.choices
        if not choices:
            unit = self._own(named) if named else None
            choices = self.retreats.get(unit, ()) if unit else ()
            if len(choices) != 1:
                raise Unreadable(
                    "it does not say where to", "write it like A Bur retreats Gas, OTB"
                )
        return Retreat(named, tuple(self._landing(named, choice) for choice in choices))

    def _landing(self, named: Named | None, place: str) -> str:
        landings = self.board.reach.get(str(named), {}).get(place, ())
        return landings[0] if len(landings) == 1 else place

    def _named(self, named: Named) -> Named:
        unit = self.units.get(named.province)
        if not named.kind and (not unit or unit.power != self.power):
            garrison = self.units.get(space_of(GARRISON, named.place))
            unit = garrison if garrison and (not unit or garrison.power == self.power) else unit
        if not unit or named.kind not in ("", unit.kind):
            return named
        return Named(unit.kind, unit.place if named.place == named.province else named.place)

    def _new_unit(self, named: Named) -> Named:
        if named.place != named.province:
            return Named(FLEET, named.place)
        if self.board.provinces[named.province].kind == "land":
            return Named(ARMY, named.place)
        raise Unreadable(
            "it does not say whether to build an army or a fleet",
            f"ask the player for Build A {named.place} or Build F {named.place}",
        )
