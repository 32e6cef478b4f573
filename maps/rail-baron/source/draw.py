"""Makes ../art.json from ../board.json and public-domain geography. See README.md."""

import json
import sys
from pathlib import Path

import numpy as np
import shapely
from geography import outlines, path, projection, spread
from lettering import BERTHS, Sheet, xy

FOLDER = Path(__file__).resolve().parent.parent
CREDIT = "Made with Natural Earth. State lines: US Census Bureau. Both are in the public domain."
LINKS_TO_A_LABEL = 13
WATERS = [
    ["Atlantic Ocean", 493, 240, 8.5, 0, 0],
    ["Gulf of Mexico", 330, 331, 8.5, 0, 0],
    ["Pacific Ocean", 42, 282, 8.5, 0, 0],
]
COUNTRIES = [["C A N A D A", 205, 19, 8, 0, 0], ["M E X I C O", 172, 322, 8, 0, 0]]


def stretches(links, spots):
    """A railroad's links in a few groups along its length, each to be labelled once."""
    middles = np.array([spots[one] + spots[other] for one, other, _ in links])
    along = middles.real if np.ptp(middles.real) > np.ptp(middles.imag) else middles.imag
    groups = np.array_split(along.argsort(), max(1, round(len(links) / LINKS_TO_A_LABEL)))
    trim = len(groups) > 1
    return [[links[n] for n in (group[1:-1] if trim else group)] for group in groups]


def uncovered(spots, labels):
    """The dots, with any that lies under a label moved just clear of it."""
    print_area = shapely.union_all([label.outline for label in labels]).buffer(1.2)
    moved = {
        dot: complex(*shapely.shortest_line(point, print_area.boundary).coords[1])
        for dot, at in spots.items()
        if print_area.contains(point := shapely.Point(xy(at)))
    }
    return spots | moved


def rounded(point):
    return [round(float(each), 1) for each in xy(point)]


def main(packages):
    board = json.loads((FOLDER / "board.json").read_text())
    dots, links, cities = list(board["dots"]), board["links"], {}
    for name, city in board["cities"].items():
        cities.setdefault(city["dot"], []).append(name)
    degrees = np.array([[dot["lon"], dot["lat"]] for dot in board["dots"].values()])
    project = projection(degrees)
    shapes = outlines(packages, project)
    ends = [(dots.index(one), dots.index(other)) for one, other, _ in links]
    is_city = np.array([dot in cities for dot in dots])
    places = spread(project(degrees) @ [1, 1j], is_city, ends, shapes["land"])
    spots = dict(zip(dots, places, strict=True))

    sheet = Sheet(spots, cities, links, shapes["land"].boundary)
    wanted = [sheet.for_city(dot, sorted(its, key=dot.__ne__)) for dot, its in cities.items()]
    for railroad in board["railroads"]:
        own = [link for link in links if railroad in link[2]]
        wanted += [sheet.for_railroad(railroad, group) for group in stretches(own, spots)]
    chosen = sheet.settled(wanted)
    names, initials = chosen[: len(cities)], chosen[len(cities) :]
    spots = uncovered(spots, chosen)
    sheet = Sheet(spots, cities, links, sheet.shore)
    tracks = shapely.multilinestrings(sheet.lines)
    crossed = [name.outline for name in chosen if name.outline.intersects(tracks)]
    shapes["veils"] = shapely.union_all(crossed)
    art = {
        "credit": CREDIT,
        "paths": {name: path(shape) for name, shape in shapes.items()},
        "dots": {dot: rounded(at) for dot, at in spots.items()},
        "cities": [row for name in names for row in name.rows],
        "railroads": [row for name in initials for row in name.rows],
        "waters": WATERS,
        "countries": COUNTRIES,
        "berths": [*map(rounded, BERTHS)],
        "berth_order": sheet.berth_order(*([c.outline for c in cs] for cs in (names, initials))),
    }
    lines = (f'"{key}":{json.dumps(part, separators=(",", ":"))}' for key, part in art.items())
    (FOLDER / "art.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
