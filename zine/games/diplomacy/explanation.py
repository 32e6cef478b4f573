"""Why things fell out as they did in one province, in words that can go to a player."""

from collections.abc import Callable, Iterator, Sequence

from zine.core.places import province_of
from zine.core.problems import Unreadable, suggest
from zine.core.words import counted, listed, name_key, sentence
from zine.games.diplomacy.board_words import BUILDS
from zine.games.diplomacy.position import Phase
from zine.games.diplomacy.result import Result
from zine.games.diplomacy.winter import surpluses
from zine.movement.board.gazetteer import Gazetteer
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import JudgedOrder, Reason
from zine.movement.judge.plan import March
from zine.movement.judge.resolver import Resolver
from zine.movement.orders import Build, Convoy, Move, Retreat, Support, UnitOrder, Waive

_STRONGER = "A move must be stronger than the unit in its way and than every rival move."
_RULES = {
    Reason.BOUNCED: "Moves of equal strength stand each other off, and none of them arrives.",
    Reason.OUTMATCHED: _STRONGER,
    Reason.HELD_OFF: "To dislodge a unit takes greater strength: a tie goes to the defender.",
    Reason.BLOCKED: "A unit that does not get away keeps its province against an equal attack.",
    Reason.OWN_UNIT: "A power cannot dislodge its own unit, however strong the attack.",
    Reason.OWN_SUPPORT: "A power's support does not count towards dislodging its own unit.",
    Reason.NO_CONVOY: "A convoy needs a chain of fleets, each ordered to carry that very move.",
    Reason.CONVOY_BROKEN: "A convoy fails if every route has a fleet dislodged.",
    Reason.PARADOX: "A convoy that is part of a paradox fails (Szykman's rule).",
    Reason.CUT: "Support is cut by another power's attack, even one that fails. An attack from "
    "the province at which the support is aimed cuts it only by dislodging the supporter.",
    Reason.NO_SUCH_ORDER: "A support or convoy counts only for the very move that was ordered.",
    Reason.MOVED: "A unit that is ordered to move cannot be supported in holding.",
    Reason.OVERLAND: "An army goes next door by land, unless it or its own fleet asks to sail.",
    Reason.DIFFICULT_MOVE: "A move across a difficult border has only its supports’ strength.",
    Reason.RETREAT_CLASH: "Units that retreat to the same province are all disbanded.",
    Reason.RETREAT_CLOSED: "A retreat must be to an empty neighbour, where there was no stand-off, "
    "and from which the attacker did not come overland.",
}
_ILLEGAL = "An impossible order is ignored, and its unit holds."
_BUILDS = "A power with more centres than units may build, in empty home centres that it owns."
_DISORDER = (
    "A removal that is not ordered takes the unit farthest from its power's centres; of equals, "
    "a fleet before an army, and then the first in the alphabet."
)


def explain(
    record: Sequence[Result],
    typed: str,
    gazetteer: Gazetteer,
    rules: Callable[[Phase], type[Resolver]],
) -> list[str]:
    """Raises Unreadable if `typed` is not one province."""
    province, lines = _province(typed, gazetteer), []
    for result in record:
        account = _Account(result, province, gazetteer)
        phase = result.before.phase
        if phase.is_movement:
            told = [*account.moves(rules(phase))]
        else:
            told = [*(account.retreats() if phase.is_retreat else account.adjustments())]
        told += account.captures()
        if house_rule := result.decided_by.get(province):
            told.append(f"A house rule decided the fate of the unit that began here: {house_rule}.")
        told += [f"Rule: {rule}" for rule in dict.fromkeys(account.rules)]
        lines += ["", f"{gazetteer.board.provinces[province].name}, {phase}"]
        lines += [f"  {line}" for line in told or ["No order touched it."]]
    return lines


def _province(typed: str, gazetteer: Gazetteer) -> str:
    provinces = gazetteer.board.provinces
    words = typed.partition("/")[0].partition("(")[0].split()
    has_prefix = len(words) > 1 and name_key(words[0]) in ("the", "a", "f", "army", "fleet")
    key = name_key("".join(words[1:] if has_prefix else words))
    found = sorted(name for sort, name in gazetteer.names.get(key, ()) if sort == "place")
    if key and not found:
        found = [each.id for each in provinces.values() if name_key(each.name).startswith(key)]
    if len(found) == 1:
        return found[0]
    if found:
        names = listed((provinces[each].name for each in found), "or")
        raise Unreadable(f'"{typed[:60]}" may be {names}', "write the name in full")
    hint = suggest(typed, (each.name for each in provinces.values()))
    hint = hint if hint.endswith("?") else "give its name or its abbreviation"
    raise Unreadable(f'there is no province called "{typed[:60]}"', hint)


class _Account:
    """One phase in one province. It gathers the rules that bore on it as it goes."""

    def __init__(self, result: Result, province: str, gazetteer: Gazetteer) -> None:
        self._result, self._here, self._gazetteer = result, province, gazetteer
        self._name = gazetteer.in_prose(province)
        self._untold = list(result.orders)
        self.rules: list[str] = []

    def moves(self, rules: type[Resolver]) -> Iterator[str]:
        units, here = self._result.before.units, self._here
        given = {e.unit.province: e for e in self._result.orders if e.unit}
        season = rules(self._gazetteer.board, units, _orders_of(given), self._result.ordered_twice)
        if unit := units.get(here):
            if march := season.marches.get(here):
                yield from self._march(season, march, given)
                if not march.succeeds and here in season.attacks:
                    holding = season.hold_strength(here, True)
                    yield f"Having failed to leave, it defended with strength {holding}."
            else:
                yield from self._stand(season, unit, given)
        for attack in sorted(season.attacks.get(here, ()), key=lambda each: each.origin):
            yield from self._march(season, attack, given)
        yield from self._others()
        yield self._ending(season)

    def _stand(self, season: Resolver, unit: Unit, given: dict[str, JudgedOrder]) -> Iterator[str]:
        strength = season.hold_strength(self._here, True)
        yield f"The {self._unit(unit)} stood there, with strength {strength}."
        if own := next((each for each in self._untold if each.unit == unit), None):
            yield f"  Its order: {self._fate(own)}"
        elif unit in self._result.ordered_twice:
            yield "  It was given two different orders, so neither counted."
        else:
            yield "  It had no order, so it held."
        for supporter in season.defenders.get(self._here, ()):
            yield f"  {self._line(given[supporter.province])}"

    def _march(
        self, season: Resolver, march: March, given: dict[str, JudgedOrder]
    ) -> Iterator[str]:
        judged, target = given[march.origin], self._gazetteer.in_prose(march.target)
        way = " by convoy" if march.crossing else ""
        mover, strength = self._unit(march.unit), season.march_strength(march, True)
        yield f"The {mover} was ordered to {target}{way}, with strength {strength}."
        seas = season.convoys.get((march.origin, march.target), ())
        for helper in (*(each.province for each in march.supporters), *sorted(seas)):
            yield f"  {self._line(given[helper])}"
        if not season.has_path(march, True):
            yield "  It never landed, so it had no effect there."
        elif (opponent := season.opponent(march)) and opponent.succeeds:
            yield f"  It lost head to head with {opponent.unit}, so it kept nobody out."
        elif 0 < (attack := season.attack_strength(march, True)) < strength:
            yield f"  Without the support of the defender's own power, its strength was {attack}."
            self.rules.append(_RULES[Reason.OWN_SUPPORT])
        self._note(judged)
        if judged.succeeded and (season.attacks[march.target] != [march] or self._evicts(march)):
            self.rules.append(_STRONGER)
        yield "  It arrived." if judged.succeeded else f"  It failed: {judged.outcome}."

    def _evicts(self, march: March) -> bool:
        return any(each.by == march.unit for each in self._result.dislodgements)

    def _ending(self, season: Resolver) -> str:
        for each in self._result.dislodgements:
            if each.unit.province == self._here:
                places = listed(each.retreats, "or")
                then = (
                    f"could retreat to {places}" if places else "had no retreat: it was destroyed"
                )
                if not each.entered:
                    return f"Result: a stand-off routed the {self._unit(each.unit)}. It {then}."
                return (
                    f"Result: the {self._unit(each.by)} dislodged the {self._unit(each.unit)}, "
                    f"{each.attack} to {each.defence}. The loser {then}."
                )
        unit = season.survivors.get(self._here)
        if not unit:
            is_standoff = any(each.province == self._here for each in self._result.standoffs)
            why = " by a stand-off, so no unit may retreat there" if is_standoff else ""
            return f"Result: {self._name} was left empty{why}."
        if arrival := next((a for a in season.attacks.get(self._here, ()) if a.succeeds), None):
            return f"Result: the {self._unit(arrival.unit)} entered {self._name}."
        return f"Result: the {self._unit(unit)} kept {self._name}."

    def retreats(self) -> Iterator[str]:
        ordered = {each.unit for each in self._result.orders}
        for unit, places in self._result.before.retreats.items():
            if unit.province == self._here:
                yield f"The dislodged {self._unit(unit)} could go to {listed(places, 'or')}."
                if unit not in ordered:
                    yield "It had no order that counted."
                    self.rules.append("A dislodged unit without a retreat order is disbanded.")
        touching = [each for each in self._untold if self._touches(each)]
        yield from map(self._line, touching)
        for unit in self._result.removed:
            if unit.province == self._here or any(each.unit == unit for each in touching):
                yield f"Result: the dislodged {self._unit(unit)} was disbanded."
        for each in touching:
            if each.unit and each.succeeded and each.to:
                place = self._gazetteer.in_prose(province_of(each.to))
                yield f"Result: the {self._unit(each.unit)} retreated to {place}."

    def adjustments(self) -> Iterator[str]:
        touching = [each for each in self._untold if self._touches(each)]
        built = [unit for unit in self._result.built if unit.province == self._here]
        removed = [unit for unit in self._result.removed if unit.province == self._here]
        counts = [*self._centre_counts(touching, removed)]
        yield from counts
        yield from self._winter_orders(touching)
        for unit in built:
            yield f"Result: the {self._unit(unit)} was built."
        for unit in removed:
            yield self._removal(unit, touching)
        if counts and not built and not removed:
            yield f"Result: nothing was built or removed in {self._name}."

    def _centre_counts(
        self, orders: Sequence[JudgedOrder], removed: Sequence[Unit]
    ) -> Iterator[str]:
        """For each power that adjusted here, or that had a build to make and is at home here."""
        before = self._result.before
        powers = {each.power for each in orders} | {unit.power for unit in removed}
        home = self._gazetteer.board.provinces[self._here].home
        if home and surpluses(before)[home] > 0:
            powers.add(home)
            self.rules.append(BUILDS.get(self._gazetteer.board.builds, _BUILDS))
        for power in sorted(powers):
            centres, units = len(before.centers_of(power)), len(before.units_of(power))
            yield f"{power} had {counted(centres, 'centre')} and {counted(units, 'unit')}."

    def _winter_orders(self, orders: Sequence[JudgedOrder]) -> Iterator[str]:
        yield from map(self._line, orders)
        if any(isinstance(each.order, Build) for each in orders):
            self.rules.append(BUILDS.get(self._gazetteer.board.builds, _BUILDS))

    def _removal(self, unit: Unit, orders: Sequence[JudgedOrder]) -> str:
        self.rules.append("A power with more units than centres must remove the difference.")
        if not any(each.unit == unit and each.succeeded for each in orders):
            self.rules.append(_DISORDER)
        return f"Result: the {self._unit(unit)} was removed."

    def captures(self) -> Iterator[str]:
        for each in self._result.captures:
            if each.center == self._here:
                loser = f" from {each.loser}" if each.loser else ""
                yield sentence(f"at the year's end the centre passed{loser} to {each.by}")
                self.rules.append("A centre goes to the power that occupies it as the year ends.")

    def _others(self) -> Iterator[str]:
        if rest := [each for each in self._untold if self._touches(each)]:
            yield "Other orders that named it:"
            yield from (f"  {self._line(each)}" for each in rest)

    def _touches(self, judged: JudgedOrder) -> bool:
        order = judged.order
        if isinstance(order, Waive):
            return False
        if isinstance(order, Retreat):
            return self._here in (judged.unit and judged.unit.province, province_of(judged.to))
        places = [order.unit.province]
        places += [province_of(order.to)] if isinstance(order, Move | Support | Convoy) else []
        places += [order.other.province] if isinstance(order, Support | Convoy) else []
        return self._here in places

    def _line(self, judged: JudgedOrder) -> str:
        return f"{judged.power}, {self._fate(judged)}"

    def _fate(self, judged: JudgedOrder) -> str:
        self._note(judged)
        if isinstance(judged.order, Retreat):  # the choices that were not used stay secret
            went = f"to {judged.to}" if judged.to else "off the board"
            return f"{judged.unit or 'a unit'} retreats {went}: {str(judged.outcome) or 'done'}."
        if not judged.succeeded:
            return f"{judged}: {'failed' if judged.legal else 'void'}; {judged.outcome}."
        if isinstance(judged.order, Support):
            return f"{judged}: support given."
        return f"{judged}: {'the convoy held' if isinstance(judged.order, Convoy) else 'done'}."

    def _note(self, judged: JudgedOrder) -> None:
        self._untold = [each for each in self._untold if each is not judged]
        if rule := _RULES.get(judged.outcome.reason):
            self.rules.append(rule)
        elif not judged.legal and judged.unit and self._result.before.phase.is_movement:
            self.rules.append(_ILLEGAL)

    def _unit(self, unit: Unit) -> str:
        return f"{self._gazetteer.adjectives[unit.power]} {unit}"


def _orders_of(given: dict[str, JudgedOrder]) -> dict[str, UnitOrder]:
    return {key: each.order for key, each in given.items() if isinstance(each.order, UnitOrder)}
