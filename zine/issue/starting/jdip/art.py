"""A pack's map, as an art.json."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from zine.core.places import province_of
from zine.issue.starting.jdip.drawing import areas
from zine.issue.starting.jdip.placing import Placer, point
from zine.issue.starting.jdip.regions import Ground
from zine.issue.starting.jdip.sheet import Sheet, whole

_TYPE = 10  # less than is ever printed, so the map tests each name against its province
_TOUCHING, _WIDEST_STRAIT, _LANDFALL = 1.5, 90, 4
_COMPASS = {"nc": (0.5, 0), "sc": (0.5, 1), "ec": (1, 0.5), "wc": (0, 0.5)}


class Redrawing:
    def __init__(self, sheet: Sheet, board: dict[str, Any]) -> None:
        self._sheet, self._board, self._facts = sheet, board, board["provinces"]
        self._whole = {key: whole(sheet.regions, key) for key in self._facts}
        self._own = {
            key: sheet.regions.get(Ground(key, False), shape) for key, shape in self._whole.items()
        }
        self._crossings = dict(self._straits())

    def art(self, countries: dict[str, list[str]]) -> dict[str, Any]:
        regions, frame = self._sheet.regions, self._sheet.frame
        waters = [shape for ground, shape in regions.items() if ground.is_water]
        water, drawn = shapely.union_all(waters), shapely.union_all([*regions.values()])
        beyond = {
            "out of play": regions.get(Ground("", False)),
            "margin": areas(frame - shapely.box(*drawn.bounds)),
        }
        places = self._places(water)
        return {
            "viewBox": [round(each) for each in frame.bounds],
            "sizes": {"land_type": _TYPE, "sea_type": _TYPE},
            "countries": countries,
            "provinces": {key: places[key] | {"path": _outline(self._own[key])} for key in places},
            "impassable": {name: {"path": _outline(it)} for name, it in beyond.items() if it},
            "coastline": _outline(areas(drawn - water)),
            "sea_borders": "".join(_shared(*two) for two in combinations(waters, 2)),
            "canals": dict(self._rivers()),
            "crossings": {" ".join(two): ends for two, ends in self._crossings.items()},
        }

    def _places(self, water: BaseGeometry) -> dict[str, dict[str, Any]]:
        sheet = self._sheet
        placer = Placer(sheet.scale, sheet.frame.buffer(-2) - sheet.title.buffer(3), water)
        coasts = {
            key: {c: placer.coast(self._own[key], self._coast(key, c)) for c in each["coasts"]}
            for key, each in self._facts.items()
            if "coasts" in each
        }
        places = {}
        for key in sorted(self._facts, key=lambda key: self._whole[key].area):
            places[key] = placer.province(key, self._facts[key], self._whole[key], self._own[key])
            if key in coasts:
                places[key]["coasts"] = coasts[key]
        return {key: places[key] for key in self._facts}

    def _coast(self, key: str, coast: str) -> BaseGeometry:
        """The shore of the seas that only this coast has; failing that, the pack's own place."""
        fleets, land = self._board["fleet_adjacency"], self._own[key]
        others = [fleets[f"{key}/{c}"] for c in self._facts[key]["coasts"] if c != coast]
        seas = [
            self._whole[each]
            for each in fleets[f"{key}/{coast}"]
            if self._facts[province_of(each)]["kind"] == "sea"
            and not any(each in near for near in others)
        ]
        left, top, right, foot = land.bounds
        x, y = _COMPASS[coast]
        side = shapely.Point(left + x * (right - left), top + y * (foot - top))
        wished = self._sheet.anchors.get(f"{key}/{coast}", side)
        shore = land.boundary & shapely.union_all(seas).buffer(_TOUCHING)
        return shapely.get_point(shapely.shortest_line(shore, wished), 0) if shore else wished

    def _pairs(self, table: str) -> list[tuple[str, str]]:
        borders = self._board[table]
        pairs = {(province_of(a), province_of(b)) for a in borders for b in borders[a]}
        return sorted((a, b) for a, b in pairs if a < b)

    def _straits(self) -> Iterator[tuple[tuple[str, str], list[list[float]]]]:
        """A tie between two lands that do not touch, though armies may cross."""
        for a, b in self._pairs("army_adjacency"):
            if (gap := self._own[a].distance(self._own[b])) <= _TOUCHING:
                continue
            inland = (self._own[key].buffer(-_LANDFALL) or self._own[key] for key in (a, b))
            tie = shapely.shortest_line(*inland)
            others = (shape for key, shape in self._whole.items() if key not in (a, b))
            if gap < _WIDEST_STRAIT or not any(map(tie.intersects, others)):
                yield (a, b), [*map(point, tie.coords)]

    def _rivers(self) -> Iterator[tuple[str, str]]:
        """A difficult border on land is drawn as a river."""
        pairs = {
            (min(start, each["to"]), max(start, each["to"]))
            for each in self._board.get("borders", ())
            for start in each.get("from", ())
            if each.get("difficult")
        }
        for a, b in sorted(pairs & {*self._pairs("army_adjacency")}):
            if line := _shared(self._own[a], self._own[b]):
                yield f"{a} {b}", line

    def unseen_borders(self) -> list[str]:
        """Those that the map cannot show, such as a way round the world."""
        pairs = {*self._pairs("army_adjacency"), *self._pairs("fleet_adjacency")}
        return [
            f"{a}–{b}"
            for a, b in sorted(pairs - self._crossings.keys())
            if self._whole[a].distance(self._whole[b]) > 8 * _TOUCHING
        ]


def _steps(line: BaseGeometry) -> str:
    corners = [f"{x + 0:g} {y + 0:g}" for x, y in map(point, line.coords)]
    kept = [each for n, each in enumerate(corners) if not n or each != corners[n - 1]]
    if len(set(kept)) < (3 if line.geom_type == "LinearRing" else 2):
        return ""
    return f"M{'L'.join(kept[:-1])}Z" if line.geom_type == "LinearRing" else f"M{'L'.join(kept)}"


def _outline(shape: BaseGeometry) -> str:
    """A hole runs the other way round, so that it is left unfilled."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    return "".join(map(_steps, rings))


def _shared(a: BaseGeometry, b: BaseGeometry) -> str:
    if not a.intersects(b):
        return ""
    lines = [part for part in shapely.get_parts(a.boundary & b.boundary) if part.length]
    return "".join(map(_steps, shapely.get_parts(shapely.line_merge(shapely.union_all(lines)))))
