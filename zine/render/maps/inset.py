"""A close-up, or a map cropped to the action: the ground it takes in, and the size of its marks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from zine.core.places import province_of
from zine.core.scenes import MapScene
from zine.render.fonts import BOLD, TypeCase
from zine.render.legibility import SMALLEST
from zine.render.maps.art import Art
from zine.render.maps.frame import INSET_MARGIN
from zine.render.maps.geometry import Curve
from zine.render.maps.plate import LARGEST_MARKS, Scale, direction
from zine.render.maps.ways import rough_way
from zine.render.maps.window import Window
from zine.render.svg import XY

_NARROWEST = 215
_MARK_SIZE = 0.58  # points to each unit of a counter; on a wider window the counters are enlarged
_LETTERING = 1.1
# Depths as shares of the width. All of one width are alike, so that a row of them is level.
_DEPTH, _WIDE_DEPTH, _WIDE = 0.88, 0.64, 250
_ROUND_A_UNIT, _ROUND_A_NAME = 24, 10


def close_up(
    scene: MapScene, art: Art, fonts: TypeCase, width: float, smallest: float, depth: float = 0
) -> tuple[Window, Scale]:
    shape = depth / width or (_DEPTH if width < _WIDE else _WIDE_DEPTH)
    narrowest = max(_NARROWEST, 0.9 * width)
    window = _window(_landmarks(scene, art, fonts, 1), art, 1, shape, narrowest)
    wanted = _MARK_SIZE * smallest / SMALLEST * window.size.real / width
    size = min(LARGEST_MARKS, max(1, wanted))
    lettering = size * _LETTERING
    window = _window(_landmarks(scene, art, fonts, lettering), art, lettering, shape, narrowest)
    return window, replace(_scale(window, width, smallest), marks=size, lettering=lettering)


def action(
    scene: MapScene, art: Art, fonts: TypeCase, width: float, smallest: float, depth: float = 0
) -> tuple[Window, Scale]:
    """Every unit and every order, without the idle edges of the board."""
    busy = tuple(province_of(piece.place) for piece in scene.pieces) or tuple(art.provinces)
    landmarks = _landmarks(replace(scene, focus=busy), art, fonts, 1.3)
    shape = depth / width or art.size.imag / art.size.real
    window = _window(landmarks, art, 1.3, shape, art.size.real / 2)
    return window, _scale(window, width, smallest)


def _scale(window: Window, width: float, smallest: float) -> Scale:
    return Scale.of(width, window.size.real * width / (width - 2 * INSET_MARGIN), smallest)


def _window(
    landmarks: Iterable[tuple[XY, float]], art: Art, size: float, shape: float, narrowest: float
) -> Window:
    box = Window.about(
        point + side * XY(room, room) * size for point, room in landmarks for side in (-1, 1)
    )
    width = min(art.size.real, max(narrowest, box.size.real, box.size.imag / shape))
    depth = min(art.size.imag, max(box.size.imag, width * shape))
    corner = box.corner + (box.size - XY(width, depth)) / 2
    left = min(max(corner.real, 0), art.size.real - width)
    top = min(max(corner.imag, 0), art.size.imag - depth)
    return Window(XY(left, top), XY(width, depth))


def _detour(art: Art, start: str, end: str) -> list[XY]:
    """Where an arrow will go, if it cannot go straight."""
    a, b, within = art.anchor(start), art.anchor(end), (province_of(start), province_of(end))
    if art.is_schematic or art.terrain.strays(Curve.straight(a, b).points(4), within) < 8:
        return []
    return [*rough_way(art.terrain, within, a, b)[::2]]


def _landmarks(
    scene: MapScene, art: Art, fonts: TypeCase, size: float
) -> Iterator[tuple[XY, float]]:
    """Each point that must be seen, and the room that it needs."""
    places = {piece.place for piece in scene.pieces if province_of(piece.place) in scene.focus}
    places |= set(scene.focus) - set(map(province_of, places))
    for arrow in scene.arrows:
        stops = [arrow.start, *arrow.via, arrow.end]
        places.update(stops)
        for start, end in pairwise(stops):
            yield from ((point, _ROUND_A_NAME) for point in _detour(art, start, end))
    yield from ((art.anchor(place), _ROUND_A_UNIT) for place in places)
    for province in scene.focus:
        name = art.provinces[province].name
        half = max(fonts.width(line, BOLD) for line in name.lines) * art.land_type * size / 2
        for side in (-1, 1):
            yield name.at + side * half * direction(name.turn), _ROUND_A_NAME + 3 * len(name.lines)
