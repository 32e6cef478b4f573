"""Follows each unit through the turn: its move, its retreat, and the Winter."""

from collections.abc import Iterable, Sequence

from zine.core.places import province_of
from zine.core.words import listed
from zine.games.diplomacy.adjudicator import play_phase
from zine.games.diplomacy.position import Phase, Position, Season
from zine.games.diplomacy.rulebook import Rulebook
from zine.games.diplomacy.takeover.doubts import MEND, Question, ask_units
from zine.games.diplomacy.takeover.entries import Entry, Place
from zine.movement.board.units import ARMY, Unit
from zine.movement.orders import Convoy, Hold, Move, Named, Order, Support


class Forces:
    def __init__(self, rules: Rulebook, questions: list[Question], settled: Iterable[str]) -> None:
        """The editor has given the units of each `settled` power, so they are not asked about."""
        self._rules, self._board = rules, rules.board
        self._questions, self._settled = questions, set(settled)
        self.before: dict[str, Unit] = {}
        self.units: dict[str, Unit] = {}
        self.dislodged: dict[Unit, tuple[str, ...]] = {}

    def ask(self, power: str, message: str, line: int = 1) -> None:
        if power not in self._settled:
            self._questions.append(ask_units(power, message, line))

    def meanings(self, entry: Entry) -> list[Unit]:
        """Those that could stand there, and of them any that could carry out the order."""
        units = [
            Unit(entry.power, entry.kind, place)
            for each in entry.at.provinces
            for place in (each, *(f"{each}/{c}" for c in self._board.provinces[each].coasts))
            if f"{entry.kind} {place}" in self._board.reach
            and (entry.kind == ARMY or place.endswith(entry.at.coast))
        ]
        aim = set(target.provinces if (target := entry.to or entry.other) else ())
        return [unit for unit in units if aim & set(self._board.reach[unit.label])] or units

    def placed(
        self, entries: Iterable[Entry], may_leave: bool = False
    ) -> dict[str, tuple[Unit, Entry]]:
        found: dict[str, tuple[Unit, Entry]] = {}
        for entry in entries:
            units, where = self.meanings(entry), listed(entry.at.provinces, "or")
            is_one_province = may_leave and len({unit.province for unit in units}) == 1
            if not entry.power:
                message = f"no power is named for {entry.kind} {where}"
            elif not units:
                message = f"there can be no {entry.kind} {where}{entry.at.coast}"
            elif units[1:] and not is_one_province:
                message = f"this may be {listed(map(str, units), 'or')}"
            elif found.setdefault(units[0].province, (units[0], entry))[1] is not entry:
                message = f"there are two units in {units[0].province}"
            else:
                continue
            self._questions.append(Question(message, MEND, entry.line))
        return found

    def move(self, entries: Sequence[Entry], season: Season) -> None:
        """Underlining is lost in pasting, so the orders are played again."""
        placed = self.placed(entries, may_leave=True)
        self.before = {province: unit for province, (unit, _) in placed.items()}
        written = [(u.power, self._order(u, e), "", e.line) for u, e in placed.values()]
        result = play_phase(Position(Phase(season, 1), self.before, {}), written, self._rules)
        self.units = dict(result.position.units)
        self.dislodged = {each.unit: each.retreats for each in result.dislodgements}
        moved = {each.unit for each in result.orders if each.succeeded}
        has_marks = any(
            e.verb == "-" and e.is_marked_failed and not e.marks & {"R", "D"} for e in entries
        )
        for unit, entry in placed.values():
            has_left = entry.verb == "-" and unit in moved
            is_unmarked = has_marks and not entry.marks - {"v"}
            if has_left and (entry.is_marked_failed or "X" in entry.marks):
                self.ask(
                    unit.power,
                    f"the move of {unit} is marked as failing, but by the orders it succeeds",
                    entry.line,
                )
            elif entry.verb == "-" and not has_left and is_unmarked:
                self.ask(
                    unit.power,
                    f"the move of {unit} is not marked as failing, but by the orders it fails",
                    entry.line,
                )
            if not has_left and self.meanings(entry)[1:]:
                self.ask(
                    unit.power,
                    f"the coast of the fleet in {unit.province} is not given",
                    entry.line,
                )

    def _order(self, unit: Unit, entry: Entry) -> Order:
        named = Named(unit.kind, unit.place)
        if entry.verb == "-" and entry.to:
            return Move(named, self._bound(unit, entry.to, entry.line), "v" in entry.marks)
        others = [self.before[e] for e in (entry.other or Place(())).provinces if e in self.before]
        if entry.to:
            aim = set(entry.to.provinces)
            others = [each for each in others if aim & set(self._board.reach[each.label])] or others
        elif entry.verb == "S":
            others = [e for e in others if e.province in self._board.reach[unit.label]] or others
        if not others:
            return Hold(named)
        if others[1:]:
            message = f"this may mean {listed(map(str, others), 'or')}"
            self._questions.append(Question(message, MEND, entry.line))
        other = others[0]
        stays = entry.to == entry.other
        to = self._bound(other, entry.to, entry.line) if entry.to and not stays else ""
        return (Support if entry.verb == "S" else Convoy)(named, Named(other.kind, other.place), to)

    def _bound(self, unit: Unit, to: Place, line: int) -> str:
        near = [each for each in to.provinces if each in self._board.reach[unit.label]]
        dry = [each for each in to.provinces if unit.kind == ARMY and each not in self._board.seas]
        meant = near or dry or to.provinces[:1]
        if meant[1:]:
            self._questions.append(Question(f"this may mean {listed(meant, 'or')}", MEND, line))
        return meant[0] + ("" if unit.kind == ARMY else to.coast)

    def retreat(self, entries: Sequence[Entry]) -> None:
        """A unit whose retreat is not told stays dislodged, unless it has nowhere to go."""
        landings: dict[Unit, str] = {}
        beaten = dict(self.dislodged)
        for entry in entries:
            unit = next((each for each in beaten if each.province in entry.at.provinces), None)
            places = entry.retreats
            if entry.section in ("retreats", "due") and entry.to:
                places = [entry.to, *places]
            if not unit or (entry.section == "orders" and entry.power not in ("", unit.power)):
                message = f"{entry.kind} {entry.at.provinces[0]} is not dislodged by these orders"
                self.ask(entry.power, f"{message}, though the report says so", entry.line)
            elif "O" in entry.marks or entry.section == "due" or places[1:]:
                continue
            elif places and not {"D", "F"} <= entry.marks:
                open_ = [e for e in beaten[unit] if province_of(e) in places[0].provinces]
                open_ = [e for e in open_ if unit.kind == ARMY or e.endswith(places[0].coast)]
                if len(open_) == 1:
                    landings[unit] = open_[0]
                else:
                    choices = listed(beaten[unit], "or") or "nowhere"
                    self.ask(unit.power, f"{unit} can retreat only to {choices}", entry.line)
                self.dislodged.pop(unit, None)
            elif "D" in entry.marks:
                self.dislodged.pop(unit, None)
        taken = [province_of(place) for place in landings.values()]
        for unit, place in landings.items():
            if taken.count(province_of(place)) == 1:
                self.units[province_of(place)] = unit.at(place)
        left = {
            u: tuple(e for e in its if province_of(e) not in taken)
            for u, its in self.dislodged.items()
        }
        self.dislodged = {unit: places for unit, places in left.items() if places}

    def adjust(self, builds: Sequence[Entry], removals: Sequence[Entry]) -> None:
        for entry in removals:
            own = (self.units.get(each) for each in entry.at.provinces)
            if unit := next((u for u in own if u and entry.power in ("", u.power)), None):
                del self.units[unit.province]
            elif self.before:
                message = f"there is no {entry.kind} {entry.at.provinces[0]} to remove"
                self.ask(entry.power, message, entry.line)
        for entry in builds:
            homes = [e for e in entry.at.provinces if self._board.provinces[e].home]
            entry.at = Place(tuple(homes) or entry.at.provinces, entry.at.coast)
            entry.power = entry.power or self._board.provinces[entry.at.provinces[0]].home or ""
        for province, (unit, entry) in self.placed(builds).items():
            is_listed = not self.before and self.units.get(province) == unit
            if province not in self._board.building_sites(unit.power) or (
                province in self.units and not is_listed
            ):
                self.ask(unit.power, f"{unit.power} cannot have built {unit}", entry.line)
            else:
                self.units[province] = unit

    def overrule(self, power: str, entries: Sequence[Entry]) -> None:
        self.units = {at: unit for at, unit in self.units.items() if unit.power != power}
        for province, (unit, _) in self.placed(entries).items():
            other = self.units.get(province)
            if unit in self.dislodged and other:
                continue  # it has still to retreat
            if other:
                self.ask(other.power, f"{other.power}'s {other} is where you have put {unit}")
            self.units[province] = unit
        named = {each for entry in entries for each in entry.at.provinces}
        self.dislodged = {
            u: to for u, to in self.dislodged.items() if u.power != power or u.province in named
        }
