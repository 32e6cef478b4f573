"""A game's switches, bound to its board."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from zine.core.assets import Assets
from zine.core.places import province_of
from zine.games.diplomacy.position import Phase, Position
from zine.games.diplomacy.switches import ON, SWITCHES, Switches
from zine.movement.board.board import Board, BoardError
from zine.movement.board.gazetteer import Gazetteer, load_gazetteer
from zine.movement.board.units import FLEET, Unit
from zine.movement.judge.board_rules import ClosedBorders, DifficultBorders, InactivePowers
from zine.movement.judge.resolver import Resolver
from zine.movement.judge.right_hand import load_rings


class Rulebook:
    def __init__(self, switches: Switches, board: Board, assets: Assets) -> None:
        """Raises BoardError if the board lacks what a rule needs."""
        if board.has_garrisons:
            raise BoardError(f'the board "{board.name}" is not for Diplomacy')
        values = switches.values
        self.switches, self.board, self._assets = switches, board, assets
        self.retreats_with_moves = values["retreats"] == "with-moves"
        self.clashes_try_again = values["retreat_clash"] == "next-choice"
        self.numbers_units = values["numbered_units"] == ON
        self.wins_by_units = values["victory"] == "units"
        self._removals = values["removals"]
        self._mixed = {name: each.rule for name, each in switches.departures.items() if each.rule}
        needs_rings = ON in (values["right_hand_rule"], values["right_hand_movers"])
        self._rings = load_rings(board, assets) if needs_rings else None
        self._resolvers: dict[tuple[str, str], type[Resolver]] = {}

    @cached_property
    def gazetteer(self) -> Gazetteer:
        return load_gazetteer(self.board, self._assets)

    def resolver_in(self, phase: Phase, without: str = "") -> type[Resolver]:
        """For a season of moves. `without` names a switch to leave out."""
        key = phase.season, without
        if key not in self._resolvers:
            self._resolvers[key] = self._composed(*key)
        return self._resolvers[key]

    def _composed(self, season: str, without: str) -> type[Resolver]:
        board = self.board
        closed = tuple(each for each in board.borders if season in each.closed)
        rules = [rule for name, rule in self._mixed.items() if name != without]
        if any(each.is_difficult for each in board.borders):
            rules.append(DifficultBorders)
        if closed:
            rules.append(ClosedBorders)
        if board.inactive_powers:
            rules.append(InactivePowers)
        facts = {"rings": self._rings, "closed": closed}
        return type("HouseResolver", tuple(reversed(rules)), facts) if rules else Resolver

    def without_each(self, phase: Phase) -> list[tuple[str, type[Resolver]]]:
        """Each movement rule's title, and the resolver that lacks it."""
        return [(SWITCHES[name].title, self.resolver_in(phase, name)) for name in self._mixed]

    def title(self, name: str) -> str:
        """Empty if this switch is standard."""
        return SWITCHES[name].title if name in self.switches.departures else ""

    def winner(self, position: Position, ends_year: bool) -> str | None:
        if self.wins_by_units:
            counts = Counter(unit.power for unit in position.units.values())
            return next((p for p in counts if 2 * counts[p] > len(position.units)), None)
        if not ends_year:
            return None
        counts = Counter(position.owners.values())
        return next((p for p in counts if counts[p] >= self.board.centers_to_win), None)

    def removal_rank(self, unit: Unit, position: Position) -> tuple[int, bool, int, str]:
        """The farthest go first, then fleets, and then by name (DATC 6.J) or by number."""
        board, name = self.board, self.board.provinces[unit.province].name.casefold()
        if self._removals == "standard":
            distance = board.distance(unit.province, position.centers_of(unit.power))
        elif self._removals == "home-centres":
            distance = self._turns(unit, set(board.homes[unit.power]))
        else:
            countries: Mapping[str, str] = self.gazetteer.countries
            homeland = {p for p in countries if countries[p] == unit.power} | {
                *board.homes[unit.power]
            }
            return -self._turns(unit, homeland), unit.kind != FLEET, -unit.number, name
        return -distance, unit.kind != FLEET, 0, name

    def _turns(self, unit: Unit, goals: set[str]) -> int:
        """A fleet counts a fleet's moves; an army counts every province, land or sea."""
        if unit.kind != FLEET:
            return self.board.distance(unit.province, goals)
        seen, edge, turns = {unit.place}, {unit.place}, 0
        while edge and goals.isdisjoint(map(province_of, edge)):
            reach = (self.board.reach[f"{FLEET} {place}"].values() for place in edge)
            edge = {place for each in reach for landings in each for place in landings} - seen
            seen |= edge
            turns += 1
        return turns if edge else len(self.board.provinces)
