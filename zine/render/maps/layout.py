"""Where a scene's units, names and arrows go."""

from dataclasses import dataclass, replace

from zine.core.places import province_of
from zine.core.scenes import MapScene
from zine.render.fonts import TypeCase
from zine.render.maps.art import Art
from zine.render.maps.cities import Town, towns_of
from zine.render.maps.ground import CENTRE_RADIUS, centres_of
from zine.render.maps.names import Label, Namer
from zine.render.maps.plate import Scale
from zine.render.maps.room import CENTRE, NAME, UNIT, Room
from zine.render.maps.routing import CLEARANCE, Route, Router
from zine.render.maps.signs import Placard, city_signs, province_signs
from zine.render.maps.units import Token, place_units
from zine.render.maps.window import Window
from zine.render.svg import XY

_ONLOOKER = 0.72


@dataclass(frozen=True, slots=True)
class Layout:
    tokens: list[Token]
    labels: list[Label]
    routes: list[Route]
    centres: list[XY]
    towns: list[Town]
    placards: list[Placard]


def lay_out(
    scene: MapScene, art: Art, fonts: TypeCase, scale: Scale, window: Window | None = None
) -> Layout:
    """Of the whole sheet, or of a window on it."""
    pieces = sorted(scene.pieces, key=lambda piece: (piece.place, piece.mark))
    tokens = place_units(art, pieces, scale.marks)
    centres, centre_radius = centres_of(art), CENTRE_RADIUS * scale.marks
    towns, placards = towns_of(scene, art), city_signs(art, scene.signs)
    if window:
        towns = [town for town in towns if window.holds(town.city.at)]
        tokens = _seen(tokens, window, scene.focus)
        centres = [*filter(window.grown(-centre_radius).holds, centres)]
    marks = [(token.at, token.radius) for token in tokens]
    marks += [(centre, centre_radius) for centre in centres]
    fixtures = [disc for town in towns for disc in town.discs(scale.marks)]
    marks += fixtures + [placard.disc(scale.marks) for placard in placards]
    visited = {piece.place for piece in pieces} | {arrow.end for arrow in scene.arrows}
    namer = Namer(art, fonts, scale, window or Window(0, art.size), scene.focus)
    labels = namer.place(marks, visited)
    if loose := [*province_signs(art, scene.signs, marks, labels, scale.marks)]:
        placards += loose
        marks += [placard.disc(scale.marks) for placard in loose]
        labels = namer.place(marks, visited)
    if window:
        placards = [each for each in placards if window.holds(each.at)]
    if not scene.arrows:
        return Layout(tokens, labels, [], centres, towns, placards)

    room = Room(window or Window(0, art.size))
    room.take(centres, centre_radius + CLEARANCE, CENTRE)
    for at, radius in fixtures + [placard.disc(scale.marks) for placard in placards]:
        room.take([at], radius + CLEARANCE, NAME)
    for label in labels:
        room.take(label.spine(label.radius * 1.2), label.radius + CLEARANCE, NAME)
    for token in tokens:
        room.take([token.at], token.radius + CLEARANCE, UNIT)
    routes = Router(art, tokens, room, scale.marks).route(scene.arrows)
    # Where an arrow found no way round a name, the name gives way.
    tracks = [(at, CLEARANCE) for route in routes for leg in route.legs for at in leg.points(3)]
    marks += [disc for disc in tracks if scene.focus or room.cost(disc[:1]) >= NAME]
    labels = namer.place(marks, visited, tracks)
    return Layout(tokens, labels, routes, centres, towns, placards)


def _seen(tokens: list[Token], window: Window, focus: tuple[str, ...]) -> list[Token]:
    """Those who took part, and the onlookers that the frame would not cut."""
    seen = []
    for token in tokens:
        if not focus or province_of(token.piece.place) in focus:
            seen.append(token)
        elif window.grown(-token.radius).holds(token.at):
            seen.append(replace(token, size=token.size * _ONLOOKER, faint=True))
    return seen
