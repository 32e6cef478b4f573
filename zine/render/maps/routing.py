"""Finding each order's arrow the gentlest curve that keeps to its own provinces.

Within them it keeps off units, names and other arrows.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from zine.core.places import province_of
from zine.core.scenes import Arrow
from zine.render.maps.art import Art
from zine.render.maps.geometry import Curve, Line, Track, heading
from zine.render.maps.names import Disc
from zine.render.maps.room import ARROW, HEAD, UNIT, Room
from zine.render.maps.units import Token
from zine.render.maps.ways import way_round
from zine.render.svg import XY

Hop = tuple[str, str]  # the places that one leg of an arrow joins

HEAD_LENGTH = 7.5  # how far a move's head reaches past the end of its line
RING_RADIUS = 3.2  # of the ring that ends a support
CLEARANCE = 1.5  # kept between the middle of a line and any mark

_STEP = 4
_SHORTEST = 8
_ASTRAY = 60  # for each step in a third province: dearer than a name, which can give way
_STAND_OFF = 10  # a failed move stops this short of an empty province's middle
_SWINGS = (0, 0.12, -0.12, 0.26, -0.26, 0.42, -0.42, 0.62, -0.62, 0.9, -0.9)
# How far each of a curve's two handles swings aside, cheapest first. A plain bow looks best.
_BENDS = sorted(
    (7 * abs(a + b - 0.24) + 18 * abs(a - b) + 30 * (a * a + b * b), a, b)
    for a, b in product(_SWINGS, repeat=2)
    if abs(a - b) < 0.7
)


@dataclass(frozen=True, slots=True)
class Route:
    arrow: Arrow
    legs: tuple[Track, ...]  # a convoy has one to each fleet, and one to the shore


class Router:
    def __init__(self, art: Art, tokens: Sequence[Token], room: Room, size: float) -> None:
        self._art, self._room, self._size = art, room, size
        afield = (token for token in tokens if token.piece.kind != "G")
        by_rank = sorted(afield, key=lambda token: bool(token.piece.mark))
        self._beaten = {province_of(token.piece.place): token for token in by_rank}
        self._standing = {province_of(token.piece.place): token for token in by_rank[::-1]}
        self._moves: dict[tuple[str, str], Route] = {}

    def route(self, arrows: Sequence[Arrow]) -> list[Route]:
        """Moves that succeed go first, the shortest having least choice. Supports go last."""

        def turn(arrow: Arrow) -> tuple[bool, bool, float, str]:
            length = abs(self._art.anchor(arrow.end) - self._art.anchor(arrow.start))
            return arrow.kind == "support", arrow.failed, length, repr(arrow)

        return [
            self._support(arrow) if arrow.kind == "support" else self._move(arrow)
            for arrow in sorted(arrows, key=turn)
        ]

    def _spot(self, place: str, *, retreating: bool = False) -> Disc:
        """The unit in a province, or else the bare point where one would stand."""
        token = (self._beaten if retreating else self._standing).get(province_of(place))
        return (token.at, token.radius) if token else (self._art.anchor(place), 0)

    def _move(self, arrow: Arrow) -> Route:
        goal, radius = self._spot(arrow.end)
        if "/" in arrow.end and goal != self._art.anchor(arrow.end) and not arrow.failed:
            goal, radius = self._art.anchor(arrow.end), 0  # not the coast where a unit stands
        if not radius and arrow.failed:
            contested = self._room.cost([goal]) >= HEAD  # The winner's arrow ends here.
            radius = _STAND_OFF * self._size * (1.5 if contested else 1)
        start = self._spot(arrow.start, retreating=arrow.kind == "retreat")
        stops = [start, *map(self._spot, arrow.via), (goal, radius)]
        heads = [0] * len(arrow.via) + [(2 if arrow.failed else HEAD_LENGTH) * self._size]
        hops = pairwise([arrow.start, *arrow.via, arrow.end])
        legs = (
            self._claim(self._best(*ends, head, hop)[1], head)
            for ends, head, hop in zip(pairwise(stops), heads, hops, strict=True)
        )
        route = Route(arrow, tuple(legs))
        self._moves[province_of(arrow.start), province_of(arrow.end)] = route
        return route

    def _support(self, arrow: Arrow) -> Route:
        """It ends on the move that it would strengthen, or else at the province it is aimed at."""
        start, ring = self._spot(arrow.start), RING_RADIUS * self._size
        hop, tries = (arrow.start, arrow.end), []
        if move := self._moves.get((province_of(arrow.mover), province_of(arrow.end))):
            short_by = 2 * ring if arrow.failed else 0
            for goal in self._berths(move.legs[-1], start, province_of(arrow.end)):
                tries.append(self._best(start, (goal, short_by), 0, hop, joining=True))
                if tries[-1][0] < _ASTRAY or tries[-1][1].curves[1:]:
                    break  # good enough, or a way round, which is slow to find again
        leg = min(tries, key=lambda each: each[0])[1] if tries else None
        if not leg or self._strays(leg.points(_STEP), [*map(province_of, hop)]) > 1:
            tries.append(self._best(start, self._spot(arrow.end), ring, hop))
            leg = min(tries, key=lambda each: each[0])[1]
        return Route(arrow, (self._claim(leg, ring),))

    def _berths(self, move: Track, supporter: Disc, province: str) -> list[XY]:
        """Where on a move a support may end: best in its province, clear, and near its head."""
        at, radius = supporter

        def cost(point: XY) -> float:
            reach = abs(point - at) - radius
            cramped = max(0, 14 * self._size - reach) + max(
                0, 7 * self._size - abs(point - move.end)
            )
            far = abs(point - move.end) / 5 + reach / 8
            astray = _ASTRAY * self._strays([point], [province])
            return 2 * self._room.cost([point]) + 4 * cramped + far + astray

        best, *others = sorted(move.points(4), key=cost)
        return [best, *[point for point in others if abs(point - best) > 10][:1]]

    def _strays(self, points: Line, provinces: Collection[str]) -> int:
        return 0 if self._art.is_schematic else self._art.terrain.strays(points, provinces)

    def _best(
        self, start: Disc, goal: Disc, head: float, hop: Hop, joining: bool = False
    ) -> tuple[float, Track]:
        """The cheapest line from rim to rim, less its head, and what it costs."""
        (a, near), (b, far) = start, goal
        rims = near + 0.5, far + head + 0.5

        within = province_of(hop[0]), province_of(hop[1])

        def toll(line: Curve | Track) -> float:
            points = line.points(_STEP)
            cost = 12 * max(0, _SHORTEST * self._size - line.length)
            cost += _ASTRAY * self._strays(points, within)
            points = points[1 : -1 if joining else None]
            if head:
                wing = line.arrival * 4j * self._size
                points += [line.end + line.arrival * head / 2, line.end + wing, line.end - wing]
            return cost + self._room.cost(points)

        def is_hopeless(curve: Curve, budget: float) -> bool:
            """A glance at three points, which spares most bends the full toll."""
            for share in (0.5, 0.3, 0.7):
                at = curve.at(share)
                if abs(at - a) > rims[0] + _STEP and abs(at - b) > rims[1] + _STEP:
                    if not self._art.is_schematic and self._art.terrain.at(at) not in within:
                        return True
                    budget -= 2 * self._room.cost([at])  # a mark is two steps wide at least
            return budget <= 0

        def marks(at: XY) -> float:
            is_own = abs(at - a) < rims[0] + 3 or abs(at - b) < rims[1] + 3
            return 0 if is_own else self._room.cost([at]) / 4

        handles = None if joining else self._art.passages.get(hop)
        least, curve = _cheapest(_bends(a, b, handles), rims, toll, is_hopeless)
        if any(self._room.cost([at]) == UNIT for at in curve.points(_STEP)[1:-1]):
            # Better to clip a third province than to run through a unit.
            least, curve = _cheapest(_bends(a, b, handles), rims, toll, lambda *_: False)
        if self._strays(curve.points(_STEP / 2), within) > 1:
            way = way_round(self._art.terrain, within, a, b, marks)
            if way and (cost := toll(way := way.outside(*rims))) < least + _ASTRAY / 2:
                return cost, way
        return least, Track((curve,))

    def _claim(self, track: Track, head: float) -> Track:
        self._room.take(track.points(4.5), 3.6 * self._size, ARROW)
        if head:
            self._room.take([track.end + track.arrival * head / 4], 6.5 * self._size, HEAD)
        return track


def _bends(a: XY, b: XY, handles: Line | None) -> Iterator[tuple[float, Curve]]:
    """Curves from one point to another, with what their looks cost, the cheapest first."""
    first, second = handles or Curve.straight(a, b)[1:3]
    # Units that stand close need room for a wide loop; a long arrow needs only a slight one.
    aside = heading(a, b) * 1j * min(max(abs(b - a), 50), 130)
    for cost, one, other in _BENDS:
        yield cost, Curve(a, first + aside * one, second + aside * other, b)


def _cheapest(
    bends: Iterator[tuple[float, Curve]],
    rims: tuple[float, float],
    toll: Callable[[Curve], float],
    is_hopeless: Callable[[Curve, float], bool],
) -> tuple[float, Curve]:
    least, best = next(bends)
    best = best.outside(*rims)
    least += toll(best)
    for cost, whole in bends:
        if cost >= least:
            break
        if not is_hopeless(whole, least - cost):
            curve = whole.outside(*rims)
            if (cost := cost + toll(curve)) < least:
                best, least = curve, cost
    return least, best
