"""Finds a clear place for every name, and for the tokens round every dot."""

from cmath import phase, rect
from math import degrees, tau
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from geography import FRAME
from shapely import LineString, Polygon

from zine.core.assets import Assets
from zine.render.fonts import BOLD, ITALIC, TypeCase

CITY_SIZE, RAILROAD_SIZE = 6.2, 5.2
BERTHS = [
    rect(far, tau * n / ways)
    for far, ways in ((9, 12), (13.5, 12), (19, 12), (25, 14))
    for n in range(ways)
]
FONTS = TypeCase(Assets())


class Choice(NamedTuple):
    rows: list  # text, x, y, size, width, turn
    outline: Polygon
    cost: float


def xy(point):
    return point.real, point.imag


def _choice(lines, middle, size, font, along=1, cost=0.0):
    rows, boxes = [], []
    for n, text in enumerate(lines):
        width = FONTS.width(text, font) * size
        at = middle + along * 1j * size * (0.3 + 0.95 * (n - (len(lines) - 1) / 2))
        half, top = width / 2 + 0.5, -0.75j * size
        foot = 1j * size * (0.22 if set(text) & set("gjpqyQ") else 0.08)
        corners = (top - half, top + half, foot + half, foot - half)
        boxes.append(Polygon([xy(at + along * corner) for corner in corners]))
        numbers = (*xy(at), size, width, degrees(phase(along)))
        rows.append([text, *(round(float(each), 1) for each in numbers)])
    return Choice(rows, shapely.union_all(boxes), cost)


class Sheet:
    def __init__(self, spots, cities, links, shore):
        self.shore = shore
        self.spots, self.cities, self.links = spots, cities, links
        self.lines = np.array([LineString([xy(spots[a]), xy(spots[b])]) for a, b, _ in links])
        self.discs = np.array(
            [shapely.Point(xy(at)).buffer(3.2 if d in cities else 1.7) for d, at in spots.items()]
        )
        self.line_tree, self.disc_tree = shapely.STRtree(self.lines), shapely.STRtree(self.discs)
        self.disc_costs = np.array([200 if dot in cities else 45 for dot in spots])

    def clutter(self, outline):
        lines = self.lines[self.line_tree.query(outline, "intersects")]
        hidden = shapely.length(shapely.intersection(lines, outline)).sum()
        dots = self.disc_costs[self.disc_tree.query(outline, "intersects")].sum()
        wet = shapely.clip_by_rect(self.shore, *outline.bounds).intersection(outline).length
        return hidden * 0.7 + wet * 0.25 + dots + 1000 * (not FRAME.buffer(-3.5).contains(outline))

    def for_city(self, dot, names):
        forms = [[f"{names[0]} &", names[1]]] if len(names) > 1 else [names]
        forms += [forms[0][0].rsplit(" ", 1)] if len(names) == 1 and " " in dot[4:] else []
        others = shapely.multipoints([xy(self.spots[c]) for c in self.cities if c != dot])
        for lines in forms:
            wide = max(FONTS.width(line, BOLD) for line in lines) * CITY_SIZE / 2
            deep = len(lines) * CITY_SIZE * 0.48
            edge = shapely.box(-wide, -deep, wide, deep)
            for gap in (3.9, 5.4, 7.5):
                ring = edge.buffer(gap).exterior
                for n in range(36):
                    step = complex(*ring.interpolate(n / 36, normalized=True).coords[0])
                    choice = _choice(lines, self.spots[dot] + step, CITY_SIZE, BOLD)
                    adrift = choice.outline.distance(shapely.Point(xy(self.spots[dot])))
                    doubt = max(0, adrift + 4 - choice.outline.distance(others)) * 14
                    yield choice._replace(cost=adrift * 3.5 + doubt + 2 * len(lines))

    def for_railroad(self, railroad, links):
        foreign = shapely.multilinestrings(
            self.lines[[railroad not in its for _, _, its in self.links]]
        )
        for one, other, railroads in links:
            start, end = sorted((self.spots[one], self.spots[other]), key=lambda at: at.real)
            along = (end - start) / abs(end - start)
            for share in (0.3, 0.5, 0.7):
                for side in (-1j, 1j):
                    gap = 2.7 + 1.15 * len(railroads)
                    middle = start + (end - start) * share + along * side * gap
                    choice = _choice([railroad], middle, RAILROAD_SIZE, ITALIC, along)
                    doubt = max(0, 6.5 - foreign.distance(shapely.Point(xy(middle)))) * 3
                    cost = doubt + 25 * (len(railroads) > 1) + 3 * abs(along.imag)
                    yield choice._replace(cost=cost + 4 * abs(share - 0.5))

    def settled(self, wanted):
        """One choice from each list, by annealing, with none on top of another."""
        costed = [[c._replace(cost=c.cost + self.clutter(c.outline)) for c in cs] for cs in wanted]
        lists = [sorted(choices, key=lambda choice: choice.cost)[:70] for choices in costed]
        every = [choice for choices in lists for choice in choices]
        whose = np.repeat(range(len(lists)), [len(choices) for choices in lists])
        outlines = [choice.outline for choice in every]
        clashes = np.zeros((len(every), len(every)), bool)
        clashes[tuple(shapely.STRtree(outlines).query(outlines, "dwithin", 0.9))] = True
        words = np.array([choice.rows[0][0] for choice in every])
        places = np.array([complex(*choice.rows[0][1:3]) for choice in every])
        clashes |= (words[:, None] == words) & (abs(places[:, None] - places) < 48)
        # Two cities' names on one level must not read as one.
        widened = [
            shapely.box(*np.add(c.outline.bounds, (-3, 1, 3, -1)))
            if c.rows[0][3] == CITY_SIZE
            else None
            for c in every
        ]
        clashes[tuple(shapely.STRtree(widened).query(widened, "intersects"))] = True
        clashes &= whose[:, None] != whose[None, :]
        costs, dice = np.array([choice.cost for choice in every]), Random(1)
        owns = [np.flatnonzero(whose == n) for n in range(len(lists))]
        picks = [own[0] for own in owns]
        for heat in np.geomspace(40, 0.05, 300):
            for n, own in enumerate(owns):
                total = costs[own] + 300 * clashes[np.ix_(own, picks)].sum(1)
                picks[n] = dice.choices(own, np.exp((total.min() - total) / heat))[0]
        return [every[pick] for pick in picks]

    def berth_order(self, names, initials):
        """For each dot, the berths that hide least first."""
        trees = (shapely.STRtree(names), 90), (shapely.STRtree(initials), 30)
        spots = np.array(list(self.spots.values()))
        places = (spots[:, None] + np.array(BERTHS)).ravel()
        points = shapely.points(places.real, places.imag)
        costs = np.tile(np.abs(BERTHS) * 1.6, len(spots))
        for tree, cost in (*trees, (self.line_tree, 3)):
            np.add.at(costs, tree.query(points, "dwithin", 5)[0], cost)
        pins = shapely.shortest_line(
            shapely.points(spots.real, spots.imag).repeat(len(BERTHS)), points
        )
        for tree, cost in trees:
            np.add.at(costs, tree.query(pins, "intersects")[0], cost / 2)
        pin, disc = self.disc_tree.query(pins, "dwithin", 0.8)
        np.add.at(costs, pin, self.disc_costs[disc] / 2)
        berth, disc = self.disc_tree.query(points, "dwithin", 5)
        np.add.at(costs, berth, self.disc_costs[disc])
        costs += 1000 * ~shapely.contains(FRAME.buffer(-9), points)
        orders = costs.reshape(len(spots), -1).argsort(1, kind="stable")
        return {
            dot: "".join(chr(ord("0") + n) for n in order[: 50 if dot in self.cities else 32])
            for dot, order in zip(self.spots, orders, strict=True)
        }
