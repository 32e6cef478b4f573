"""Where a scene's units, names and arrows go."""

from dataclasses import dataclass

from zine.core.scenes import MapScene
from zine.render.fonts import TypeCase
from zine.render.maps.art import Art
from zine.render.maps.ground import CENTRE_RADIUS, centres_of
from zine.render.maps.names import Label, place_names
from zine.render.maps.plate import Scale
from zine.render.maps.room import CENTRE, NAME, UNIT, Room
from zine.render.maps.routing import CLEARANCE, Route, Router
from zine.render.maps.units import Token, place_units


@dataclass(frozen=True, slots=True)
class Layout:
    tokens: list[Token]
    labels: list[Label]
    routes: list[Route]


def lay_out(scene: MapScene, art: Art, fonts: TypeCase, scale: Scale) -> Layout:
    pieces = sorted(scene.pieces, key=lambda piece: (piece.place, piece.mark))
    tokens = place_units(art, pieces, scale.marks)
    centres, centre_radius = centres_of(art), CENTRE_RADIUS * scale.marks
    marks = [(token.at, token.radius) for token in tokens]
    marks += [(centre, centre_radius) for centre in centres]
    visited = {piece.place for piece in pieces} | {arrow.end for arrow in scene.arrows}
    labels = place_names(art, fonts, scale, marks, visited)
    if not scene.arrows:
        return Layout(tokens, labels, [])

    room = Room(art.size)
    room.take(centres, centre_radius + CLEARANCE, CENTRE)
    for label in labels:
        room.take(label.spine(label.radius * 1.2), label.radius + CLEARANCE, NAME)
    for token in tokens:
        room.take([token.at], token.radius + CLEARANCE, UNIT)
    routes = Router(art, tokens, room, scale.marks).route(scene.arrows)
    # Where an arrow found no way round a name, the name gives way.
    tracks = (leg.points(3) for route in routes for leg in route.legs)
    grazing = [point for track in tracks for point in track if room.cost([point]) >= NAME]
    marks += [(point, CLEARANCE) for point in grazing]
    return Layout(tokens, place_names(art, fonts, scale, marks, visited), routes)
