"""A short account of the turn for the front page. It states only what the result holds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zine.core.blocks import Story, prose
from zine.core.words import counted, listed, spelled
from zine.games.diplomacy.position import Position, Season
from zine.games.diplomacy.result import Result
from zine.movement.board import Board
from zine.movement.units import ARMY, FLEET, Unit, province_of

_MOST_EVENTS = 3
_ONE = {ARMY: "an Army", FLEET: "a Fleet"}


class Event(NamedTuple):
    headline: str
    sentence: str


def opening_news(position: Position, board: Board, players: Mapping[str, str]) -> Story:
    powers = counted(len(board.powers), "power").title()
    sentences = [f"A new game of Diplomacy opens with the orders for {position.phase}."]
    if seats := [f"{player} takes {power}" for power, player in players.items() if player]:
        sentences.append(f"{listed(seats)}.")
    sentences.append(f"The first Power to hold {spelled(board.centers_to_win)} centres wins.")
    deck = f"First Orders Are Called for {position.phase}"
    return Story(f"{powers} Take Up Arms", prose(" ".join(sentences)), (deck,))


def turn_news(result: Result, board: Board) -> Story:
    events = [*_Events(result, board).by_weight()][:_MOST_EVENTS]
    phase = result.before.phase
    events = events or [Event("All Quiet on Every Front", f"Nothing changed in {phase}.")]
    standing = _standing(result.position)
    deck = events[1].headline if events[1:] else standing.headline
    sentences = [event.sentence for event in events]
    if len(sentences) < _MOST_EVENTS and not result.winner:
        sentences.append(standing.sentence)
    return Story(events[0].headline, prose(" ".join(sentences)), (deck,))


def _standing(position: Position) -> Event:
    counts = Counter(position.owners.values())
    if not counts:
        return Event("No Power Holds a Centre", "No Power holds a centre.")
    most = max(counts.values())
    leaders = sorted(power for power in counts if counts[power] == most)
    if leaders[1:]:
        sentence = f"{listed(leaders)} share the lead, with {counted(most, 'centre')} each."
        return Event(f"{spelled(len(leaders)).title()} Powers Share the Lead", sentence)
    centers = counted(most, "centre")
    return Event(
        f"{leaders[0]} Leads with {centers.title()}", f"{leaders[0]} leads with {centers}."
    )


class _Events:
    def __init__(self, result: Result, board: Board) -> None:
        self._result = result
        self._board = board

    def by_weight(self) -> Iterator[Event]:
        result = self._result
        if winner := result.winner:
            centers = counted(len(result.position.centers_of(winner)), "centre")
            sentence = f"{winner} ends {result.before.phase.year} with {centers}, and has won."
            yield Event(f"{winner} Wins the War", sentence)
        for power in result.eliminated:
            yield Event(f"{power} Is No More", f"{power} has lost its last centre.")
        yield from self._captures()
        yield from self._battles()
        if result.before.phase.season is Season.WINTER:
            yield from self._adjustments()
        elif result.before.phase.is_retreat:
            yield from self._retreats()
        else:
            yield from self._marches()

    def _captures(self) -> Iterator[Event]:
        """A home centre is the greatest prize, and a neutral the least."""
        provinces = self._board.provinces
        gains = Counter(each.by for each in self._result.captures)
        captures = sorted(
            self._result.captures,
            key=lambda each: (
                not each.loser,
                provinces[each.center].home != each.loser,
                -gains[each.by],
            ),
        )
        for power in dict.fromkeys(each.by for each in captures):
            its = [each for each in captures if each.by == power]
            prizes = (
                self._name(each.center) + (f" from {each.loser}" if each.loser else "")
                for each in its
            )
            headline = f"{power} Takes {self._name(its[0].center)}"
            yield Event(headline, f"{power} has taken {listed(prizes)}.")

    def _battles(self) -> Iterator[Event]:
        for each in sorted(self._result.dislodgements, key=lambda each: -each.attack):
            where = self._name(each.unit.place)
            fate = "must retreat" if each.retreats else "was destroyed"
            yield Event(
                f"{each.by.power} Storms {where}",
                f"{self._whose(each.unit)} was driven from {where} by {each.by.power}, "
                f"{spelled(each.attack)} against {spelled(each.defence)}, and {fate}.",
            )
        for standoff in self._result.standoffs:
            powers, where = sorted({unit.power for unit in standoff.units}), standoff.province
            if powers[1:]:
                sentence = f"{listed(powers)} stood each other off in {self._name(where)}."
                yield Event(f"Deadlock in {self._name(where)}", sentence)

    def _marches(self) -> Iterator[Event]:
        """The deepest first: into a rival's centre, then a neutral one, then anywhere."""
        owners, centers = self._result.before.owners, self._board.centers
        moves = [(each.unit, each.to) for each in self._result.orders if each.succeeded]
        told = {each.by for each in self._result.dislodgements}
        arrivals = [(unit, province_of(to)) for unit, to in moves if unit and to]

        def weight(arrival: tuple[Unit, str]) -> tuple[bool, bool, str]:
            unit, to = arrival
            owner = owners.get(to)
            return owner in (None, unit.power), to not in centers or owner == unit.power, to

        for unit, to in sorted(arrivals, key=weight):
            if unit not in told and self._result.position.owners.get(to) == owners.get(to):
                sentence = f"{self._whose(unit)} has moved into {self._name(to)}."
                yield Event(f"{unit.power} Enters {self._name(to)}", sentence)

    def _retreats(self) -> Iterator[Event]:
        for unit in self._result.removed:
            sentence = f"{self._whose(unit)}, driven from {self._name(unit.place)}, has disbanded."
            yield Event(f"{unit.power} Loses {_ONE[unit.kind]}", sentence)
        for each in self._result.orders:
            if each.unit and each.to and each.succeeded:
                route = f"from {self._name(each.unit.place)} to {self._name(each.to)}"
                sentence = f"{self._whose(each.unit)} has retreated {route}."
                yield Event(f"{each.power} Quits {self._name(each.unit.place)}", sentence)

    def _adjustments(self) -> Iterator[Event]:
        changes = (
            ("Raises", "built", self._result.built),
            ("Gives Up", "removed", self._result.removed),
        )
        for verb, done, units in changes:
            for power, count in Counter(unit.power for unit in units).most_common():
                its = (
                    f"{_ONE[unit.kind].lower()} in {self._name(unit.place)}"
                    for unit in units
                    if unit.power == power
                )
                headline = f"{power} {verb} {counted(count, 'unit').title()}"
                yield Event(headline, f"{power} has {done} {listed(its)}.")

    def _whose(self, unit: Unit) -> str:
        return f"{_ONE[unit.kind].capitalize()} of {unit.power}"

    def _name(self, place: str) -> str:
        province = self._board.provinces[province_of(place)]
        return f"the {province.name}" if province.kind == "sea" else province.name
