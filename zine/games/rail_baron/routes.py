"""The route finder."""

from collections.abc import Iterator, Mapping, Sequence, Set
from heapq import heappop, heappush

from zine.games.rail_baron.network import Section, Step, section

NEW_RIVAL = 7  # how much more the first link of a run on a rival's lines weighs
Route = tuple[Step, ...]
Tariff = Mapping[
    str, tuple[int, str]
]  # each railroad's fee in thousands, and the rival who owns it
_Ranked = tuple[int, int, Route]


class Finder:
    def __init__(self, steps: Mapping[str, Sequence[Step]], tariff: Tariff) -> None:
        self._steps, self._tariff = steps, tariff

    def route(
        self, start: str, stops: Sequence[tuple[str, bool]], ridden: Set[Section]
    ) -> list[Route] | None:
        """A leg to each stop in turn. Each comes with whether its leg is to be the shortest."""
        legs, used = [], set(ridden)
        for stop, is_shortest in stops:
            closed = {
                (one, (other, line)) for a, b, line in used for one, other in ((a, b), (b, a))
            }
            if (best := self._best(start, stop, is_shortest, closed)) is None:
                return None
            legs.append(best[2])
            used.update(sections(start, best[2]))
            start = stop
        return legs

    def _best(
        self, start: str, end: str, is_shortest: bool, closed: Set[tuple[str, Step]]
    ) -> _Ranked | None:
        """Doubling back along a cheap line of a rival's can pay, but no section is ridden twice."""
        found = self._search(start, end, is_shortest, closed)
        ridden = list(sections(start, found[2])) if found else []
        twice = next((each for n, each in enumerate(ridden) if each in ridden[:n]), None)
        if twice is None:
            return found
        one, other, line = twice
        ways = ({*closed, (one, (other, line))}, {*closed, (other, (one, line))})
        return min(
            filter(None, (self._best(start, end, is_shortest, way) for way in ways)), default=None
        )

    def _search(
        self, start: str, end: str, is_shortest: bool, closed: Set[tuple[str, Step]]
    ) -> _Ranked | None:
        """Dijkstra's, over each dot with the rival on whose line it was reached."""
        queue: list[tuple[int, int, Route, str, str]] = [(0, 0, (), start, "")]
        settled = set()
        while queue:
            first, second, route, dot, last_rival = heappop(queue)
            if dot == end:
                return first, second, route
            if (dot, last_rival) in settled:
                continue
            settled.add((dot, last_rival))
            for step in self._steps[dot]:
                fee, rival = self._tariff[step[1]]
                if (step[0], rival) not in settled and (dot, step) not in closed:
                    weight = fee * NEW_RIVAL if rival not in ("", last_rival) else fee
                    more = (
                        (first + 1, second + weight)
                        if is_shortest
                        else (first + weight, second + 1)
                    )
                    heappush(queue, (*more, (*route, step), step[0], rival))
        return None


def sections(start: str, route: Sequence[Step]) -> Iterator[Section]:
    return map(section, (start, *(dot for dot, _ in route)), route)
