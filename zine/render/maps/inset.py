"""A close-up of one battle: how much ground it takes in, and how large its marks are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from zine.core.scenes import MapScene
from zine.render.fonts import BOLD, TypeCase
from zine.render.maps.art import Art
from zine.render.maps.geometry import Curve
from zine.render.maps.plate import SCALES, Scale, direction
from zine.render.maps.units import province_of
from zine.render.maps.window import Window
from zine.render.svg import XY

_NARROWEST = 215
_TRUE_SIZE = 290  # a wider window has its marks and names enlarged, to stay readable
_LARGEST = 1.7
_LETTERING = 1.1
_DEPTH = 0.88  # as a share of the width; the same for all, so that a row of them is level
_ROUND_A_UNIT, _ROUND_A_NAME = 24, 10


def close_up(scene: MapScene, art: Art, fonts: TypeCase, span: int) -> tuple[Window, Scale]:
    window = _window(scene, art, fonts, 1)
    size = min(_LARGEST, max(1, window.size.real / _TRUE_SIZE))
    window, scale = _window(scene, art, fonts, size * _LETTERING), SCALES[span]
    reduction = (window.size.real / scale.width) / (art.size.real / SCALES[3].width)
    return window, replace(
        scale, marks=size, names="full", lettering=size * _LETTERING, hatching=round(reduction, 1)
    )


def _window(scene: MapScene, art: Art, fonts: TypeCase, size: float) -> Window:
    box = Window.about(
        point + side * XY(room, room) * size
        for point, room in _landmarks(scene, art, fonts, size)
        for side in (-1, 1)
    )
    width = min(art.size.real, max(_NARROWEST, box.size.real, box.size.imag / _DEPTH))
    depth = min(art.size.imag, max(box.size.imag, width * _DEPTH))
    corner = box.corner + (box.size - XY(width, depth)) / 2
    left = min(max(corner.real, 0), art.size.real - width)
    top = min(max(corner.imag, 0), art.size.imag - depth)
    return Window(XY(left, top), XY(width, depth))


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
            if way := art.passages.get((start, end)):
                curve = Curve(art.anchor(start), way[0], way[1], art.anchor(end))
                yield from ((point, _ROUND_A_NAME) for point in curve.points(20))
    yield from ((art.anchor(place), _ROUND_A_UNIT) for place in places)
    for province in scene.focus:
        name = art.provinces[province].name
        half = max(fonts.width(line, BOLD) for line in name.lines) * art.land_type * size / 2
        for side in (-1, 1):
            yield name.at + side * half * direction(name.turn), _ROUND_A_NAME + 3 * len(name.lines)
