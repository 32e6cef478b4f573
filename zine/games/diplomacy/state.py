"""Reads a position as an editor types it, and finds every fault in it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from zine.core.forms import Filled
from zine.core.places import province_of
from zine.core.problems import Problem, Source, Unreadable, error, suggest
from zine.core.words import listed
from zine.games.diplomacy.forms import State
from zine.games.diplomacy.position import Phase, Position, Season, read_phase
from zine.movement.board.board import Board
from zine.movement.board.units import ARMY, FLEET, KIND_NAMES, Unit
from zine.movement.orders import Named
from zine.movement.parser.cursor import EXAMPLES, parse_units

T = TypeVar("T")
_LIKE_THIS = "write units like A Par or F StP/sc, and centres like Par"
_NUMBER = re.compile(r"\b(?=\d{1,2}[af]\b)", re.IGNORECASE)


class StateReader:
    """`position` is sound only if `problems` holds no error."""

    def __init__(self, state: Filled[State], board: Board) -> None:
        self._state = state
        self._board = board
        self.problems: list[Problem] = []
        form, phase = state.value, self._phase()
        self.history = self._history()
        if form.units is None and form.centers is None and form.centres is None:
            opening = Position.opening(board, Phase(Season.SPRING, 1))
            units, owners = opening.units, opening.owners
        else:
            units, owners = self._units(), self._owners()
            self._warn_of_half_a_position()
        retreats = self._retreats(units)
        self._check_numbers([*units.values(), *retreats])
        if phase and retreats and not phase.is_retreat:
            hint = "retreats are made in Summer and Autumn: change the phase, or remove them"
            self._fault(state.source("retreats"), f"there are no retreats in {phase.season}", hint)
        self.position = Position(phase or Phase(Season.SPRING, 1), units, owners, retreats)

    def _phase(self) -> Phase | None:
        text = self._state.value.phase
        try:
            return read_phase(text)
        except ValueError as fault:
            hint = f'write it like "phase: Spring 1901"; the seasons are {listed(Season)}'
            message = str(fault) if text else '"phase" is missing'
            self._fault(self._state.source("phase"), message[:200], hint)
            return None

    def _warn_of_half_a_position(self) -> None:
        form = self._state.value
        if form.units is None:
            message, key = "there are centres but no units, so the board is empty", "units"
        elif form.centers is None and form.centres is None:
            message, key = "there are units but no centres, so nobody owns any", "centers"
        else:
            return
        hint = f'list them by power under "{key}", or write "{key}: {{}}" if there are none'
        self.problems.append(Problem(self._state.source(), message, hint))

    def _units(self) -> dict[str, Unit]:
        units: dict[str, Unit] = {}
        for power, key, texts in self._powers(self._state.value.units, "units"):
            for source, named in self._entries(texts, self._can_stand, "units", key):
                if not (unit := self._unit(power, named, source)):
                    continue
                if other := units.get(unit.province):
                    message = f"{unit} is in the same province as {other.power}'s {other}"
                    hint = 'a province holds one unit; a dislodged one goes under "retreats"'
                    self._fault(source, message, hint)
                units.setdefault(unit.province, unit)
        return units

    def _check_numbers(self, units: Sequence[Unit]) -> None:
        first: dict[tuple[str, int, str], Unit] = {}
        for unit in (each for each in units if each.number):
            if (other := first.setdefault((unit.power, unit.number, unit.kind), unit)) != unit:
                message = f"{other} and {unit} of {unit.power} have the same number"
                source = self._state.source("units", unit.power)
                self._fault(source, message, "give one of them another number, or none")

    def _owners(self) -> dict[str, str]:
        owners: dict[str, str] = {}
        form, centers = self._state.value, self._board.centers
        for spelling, given in (("centers", form.centers), ("centres", form.centres)):
            for power, key, texts in self._powers(given, spelling):
                entries = self._entries(texts, lambda each: each.province in centers, spelling, key)
                for source, named in entries:
                    center = named.province
                    if center not in centers:
                        message = f"{self._board.provinces[center].name} is not a supply centre"
                        self._fault(source, message, "list only the supply centres that it owns")
                    elif center in owners:
                        message = f"{center} is already listed as a centre of {owners[center]}"
                        self._fault(source, message, "list each centre once, under its owner")
                    else:
                        owners[center] = power
        return owners

    def _retreats(self, units: Mapping[str, Unit]) -> dict[Unit, tuple[str, ...]]:
        retreats: dict[Unit, tuple[str, ...]] = {}
        for power, key, dislodged in self._powers(self._state.value.retreats, "retreats"):
            for label, texts in dislodged.items():
                path = ("retreats", key, label)
                for _, named in self._entries([label], self._can_stand, *path):
                    source = self._state.source(*path)
                    if not (unit := self._unit(power, named, source)):
                        continue
                    if any(other.province == unit.province for other in retreats):
                        message = f"two units are dislodged from {unit.province}"
                        self._fault(source, message, "keep one of them")
                    if not texts:
                        hint = "list its choices; a unit with none is destroyed, so leave it out"
                        self._fault(source, f"{unit} has nowhere to retreat to", hint)
                    retreats[unit] = tuple(sorted({*self._choices(unit, texts, units, path)}))
        return retreats

    def _choices(
        self, unit: Unit, texts: Sequence[str], units: Mapping[str, Unit], path: tuple[str, ...]
    ) -> Iterator[str]:
        reach = self._board.reach[unit.label]
        for source, named in self._entries(texts, lambda each: each.province in reach, *path):
            wanted = named.province if unit.kind == ARMY else named.place
            landings = reach.get(named.province, ())
            places = [place for place in landings if wanted in (place, province_of(place))]
            if not places:
                beside = listed((place for each in reach.values() for place in each), "or")
                self._fault(source, f"{unit} cannot retreat to {wanted}", f"it can reach {beside}")
            elif named.province in units:
                message = f"{unit} cannot retreat to {wanted}, which is occupied"
                self._fault(source, message, "take it off the list")
            yield from places

    def _history(self) -> dict[str, dict[str, int]]:
        history = {}
        for year, counts in self._state.value.history.items():
            if not year.isdecimal():
                hint = 'write it like "1901: {France: 5, Italy: 4}"'
                self._fault(self._state.source("history", year), f'"{year}" is not a year', hint)
            history[year] = {power: n for power, _, n in self._powers(counts, "history", year)}
        return history

    def _can_stand(self, named: Named) -> bool:
        return f"{named.kind} {named.place}" in self._board.reach

    def _unit(self, power: str, named: Named, source: Source) -> Unit | None:
        province = self._board.provinces[named.province]
        place = province.id if named.kind == ARMY else named.place
        unit = Unit(power, named.kind, place, named.number)
        if unit.label in self._board.reach:
            return unit
        if not named.kind:
            message = f"the unit in {province.name} is not marked as an army or a fleet"
            hint = f"write A {province.id} or F {named.place}"
        elif named.kind == FLEET and province.coasts:
            message = f"a fleet in {province.name} must be on one of its coasts"
            hint = f"write {listed((f'F {province.id}/{each}' for each in province.coasts), 'or')}"
        else:
            where, other = ("a sea", FLEET) if named.kind == ARMY else ("inland", ARMY)
            message = f"no {KIND_NAMES[named.kind]} can be in {province.name}, which is {where}"
            hint = f"write {other} {province.id}, or correct the province"
        self._fault(source, message, hint)
        return None

    def _powers(self, given: Mapping[str, T] | None, *path: str) -> Iterator[tuple[str, str, T]]:
        """Each power, its key as typed, and its value. Under a wrong name, faults still show."""
        for key, value in (given or {}).items():
            if not (power := self._board.power_named(key)):
                self.problems.append(
                    unknown_power(key, self._state.source(*path, key), self._board)
                )
            yield power or key, key, value

    def _entries(
        self, texts: Sequence[str], fits: Callable[[Named], bool], *path: str
    ) -> Iterator[tuple[Source, Named]]:
        for index, text in enumerate(texts):
            source = self._state.source(*path, index)
            try:
                entries = [*self._numbered_units(text)]
            except Unreadable as fault:
                hint = _LIKE_THIS if fault.hint in ("", EXAMPLES) else fault.hint
                self._fault(source, f'cannot read "{text[:60]}": {fault}', hint)
                continue
            for meanings in entries:
                fitting = [*filter(fits, meanings)] or [meanings[0]]
                if len(fitting) == 1:
                    yield source, fitting[0]
                else:
                    hint = f"write {listed(map(str, fitting), 'or')}"
                    self._fault(source, f'"{text[:60]}" may mean more than one province', hint)

    def _numbered_units(self, text: str) -> Iterator[tuple[Named, ...]]:
        for piece in _NUMBER.split(text):
            rest = piece.lstrip("0123456789") if _NUMBER.match(piece) else piece
            number = int(piece.removesuffix(rest) or 0)
            for meanings in parse_units(rest, self._board):
                yield tuple(replace(each, number=number) for each in meanings)
                number = 0

    def _fault(self, source: Source, message: str, hint: str) -> None:
        self.problems.append(error(source, message, hint))


def unknown_power(name: str, source: Source, board: Board) -> Problem:
    return error(source, f'there is no power called "{name[:60]}"', suggest(name, board.powers))
