"""Which phases one issue plays, and playing them in order from one set of orders."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from zine.core.facts import Event, Facts
from zine.core.places import province_of
from zine.core.problems import Problem
from zine.games.diplomacy.adjudicator import play_phase
from zine.games.diplomacy.facts import facts_of
from zine.games.diplomacy.position import Phase, Position, Season
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.rulebook import Rulebook
from zine.movement.board.units import Unit
from zine.movement.orders import Disband, Move, Named, Remove, Retreat, Written
from zine.movement.parser.choosing import orders_for
from zine.movement.parser.programme import Programme, Staged
from zine.movement.parser.settling import Stage
from zine.postal.orders import Given

Calendar = Literal["each-phase", "two-season", "three-season", "american"]
Sets = Mapping[str, Sequence[Given[Staged]]]  # by power
_SPRING, _SUMMER, _FALL, _AUTUMN, _WINTER = Season
# The seasons that share an issue.
_TOGETHER: dict[Calendar, tuple[tuple[Season, ...], ...]] = {
    "each-phase": (),
    "two-season": ((_SPRING, _SUMMER), (_FALL, _AUTUMN, _WINTER)),
    "three-season": ((_SPRING, _SUMMER), (_FALL, _AUTUMN)),
    "american": ((_SUMMER, _FALL), (_AUTUMN, _WINTER, _SPRING)),
}


def stage_of(phase: Phase) -> Stage:
    return "moves" if phase.is_movement else "retreats" if phase.is_retreat else "adjustments"


def stages_from(phase: Phase, calendar: Calendar, rules: Rulebook) -> tuple[Stage, ...]:
    """The most that an issue plays, if it starts with this phase."""
    if rules.retreats_with_moves and calendar == "each-phase":
        calendar = "three-season"
    group = next((each for each in _TOGETHER[calendar] if phase.season in each), (phase.season,))
    seasons = group[group.index(phase.season) :]
    return tuple(stage_of(Phase(season, phase.year)) for season in seasons)


def programme_of(position: Position, stages: tuple[Stage, ...], rules: Rulebook) -> Programme:
    return Programme(
        rules.board,
        stages,
        position.units_to_order,
        position.retreats,
        lambda: rules.gazetteer.names,
        (*position.units.values(), *position.retreats) if rules.numbers_units else (),
    )


class Sitting:
    """The phases of one issue. `results` grows as they are played."""

    def __init__(
        self,
        position: Position,
        stages: tuple[Stage, ...],
        rules: Rulebook,
        missed: Sequence[str] = (),
    ) -> None:
        self.start = self.position = position
        self._rules, self.missed = rules, missed
        self.results: list[Result] = []
        self.problems: list[Problem] = []
        self.programme = programme_of(position, stages, rules)
        self._facts: Facts | None = None

    def play(self, sets: Sets, stops_before: Stage | None = None) -> None:
        for stage in self.programme.stages:
            if stage == stops_before or (self.results and self.results[-1].winner):
                return
            if stage == stage_of(self.position.phase):  # a phase with nothing to do is skipped
                routed = self.results[-1].dislodgements if self.results else ()
                result = play_phase(self.position, self.orders(sets), self._rules, (), routed)
                self.results.append(result)
                self.position, self._facts = result.position, None

    def orders(self, sets: Sets) -> list[Written]:
        """For the phase that is next."""
        stage, units = stage_of(self.position.phase), self.position.units
        written = []
        for power, given in sets.items():
            written += orders_for(
                stage, given, power, self.programme, units, self._facts_so_far, self.problems
            )
        if not self.programme.follows_moves(stage):
            return written
        return [*(self._needed(written) if stage == "retreats" else self._followed(written))]

    def _facts_so_far(self) -> Facts:
        if self._facts is None:
            facts = facts_of(self.results, self.position, self._rules.gazetteer, self.missed)
            beaten = (Event("dislodged", u.power, u.kind, u.province) for u in self.start.retreats)
            self._facts = replace(facts, events=(*facts.events, *beaten))
        return self._facts

    def _needed(self, written: Sequence[Written]) -> Iterator[Written]:
        """One list for each unit that was dislodged, its lines joined in the order written."""
        for unit in self.position.retreats:
            choices: list[str] = []
            for power, order, file, line in written:
                named = getattr(order, "unit", None)
                if named and (power, named.province) == (unit.power, unit.province):
                    where = file, line
                    to = order.to if isinstance(order, Move) else ""
                    choices += order.choices if isinstance(order, Retreat) else [to]
            if choices:
                yield unit.power, Retreat(Named(unit.kind, unit.place), tuple(choices)), *where

    def _followed(self, written: Sequence[Written]) -> Iterator[Written]:
        """Ruling: a removal sent with the moves names its unit by where it began the season."""
        for power, order, file, line in written:
            if isinstance(order, Remove | Disband):
                began = self.start.units.get(order.unit.province)
                if began and began.power == power:
                    if not (unit := self._traced(began)):
                        continue
                    order = Remove(Named(unit.kind, unit.place))
            yield power, order, file, line

    def _traced(self, unit: Unit) -> Unit | None:
        for result in self.results:
            if unit in result.removed:
                return None
            moved = (o.to for o in result.orders if o.unit == unit and o.to and o.succeeded)
            if to := next(moved, ""):
                unit = result.position.units[province_of(to)]
        return unit
