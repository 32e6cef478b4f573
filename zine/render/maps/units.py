"""Armies, fleets and garrisons: where each stands, and its counter."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from zine.core.places import province_of
from zine.core.scenes import AUTONOMOUS, Piece
from zine.render.maps.art import Art
from zine.render.maps.geometry import heading, stamp
from zine.render.maps.plate import Plate, blend, direction
from zine.render.svg import XY, Pen, dots, polyline

UNIT_RADIUS = 11.5
GARRISON_RADIUS = 10
CORPS = {"militia": "C", "mercenaries": "M", "professionals": "P"}  # C for citizens


@dataclass(frozen=True, slots=True)
class Shape:
    outline: str
    letter_at: XY
    letter_size: float


SHAPES = {
    "A": Shape("M-8 -9Q-4 -7.6 0 -10Q4 -7.6 8 -9L8 0Q8 7 0 10.5Q-8 7 -8 0Z", -0.2j, 14),
    "F": Shape(
        "M-11.5 2.6Q0 7.2 12 2Q10 7.6 6.5 9.8L-7.5 9.8Q-10.5 7.4 -11.5 2.6Z"
        "M-6 -9.4L5.4 -9.4Q8.6 -3 6.8 2.6Q0 1.8 -6.8 2.6Q-4.8 -3 -6 -9.4Z"
        "M-.4 -9.4L-.4 -12.4L4.6 -11.6L.2 -10.8L.2 -9.4ZM-.4 2.3L.4 2.3L.4 4.8L-.4 4.8Z",
        0.6 - 3.6j,
        11.5,
    ),
    "G": Shape(
        "M-7.4 8L-6.6 -3.4L-7.6 -4.4L-7.6 -8.6L-4.2 -8.6L-4.2 -6L-1.7 -6L-1.7 -8.6L1.7 -8.6L1.7 -6"
        "L4.2 -6L4.2 -8.6L7.6 -8.6L7.6 -4.4L6.6 -3.4L7.4 8Z",
        1.2j,
        12.5,
    ),
}
_GATE = "M-2.6 7.6L-2.6 2Q0 -2.6 2.6 2L2.6 7.6Z"  # an autonomous garrison has it for a letter
_NOBODYS = "#857c70"
_TWO_LETTERS = 0.78
_BURST = polyline(direction(15 * i) * (11.4 if i % 2 else 15) for i in range(24)) + "Z"
_STRIKE = "M-9.2 9.2L9.2 -9.2"
_RING_RADIUS = 13
_IN_A_RING = 0.84
_ASIDE = 0.85
_TAG_AT, _TAG_RADIUS, _TAG_TYPE = 10 + 6.5j, 6, 11.5


@dataclass(frozen=True, slots=True)
class Token:
    piece: Piece
    at: XY
    size: float
    faint: bool = False

    @property
    def tag(self) -> str:
        return CORPS.get(self.piece.corps) or str(self.piece.number or "")

    @property
    def tag_at(self) -> XY:
        """A garrison has its city's badges on the right."""
        return self.at + self.size * (-_TAG_AT.conjugate() if self.piece.kind == "G" else _TAG_AT)

    @property
    def radius(self) -> float:
        if self.tag:  # or the head of an arrow could hide under its disc
            return self.size * (abs(_TAG_AT) + _TAG_RADIUS - 1)
        if self.piece.kind == "G" and not self.piece.mark:
            return self.size * GARRISON_RADIUS
        return self.size * (_RING_RADIUS + 1 if self.piece.mark else UNIT_RADIUS)


def place_units(art: Art, pieces: Sequence[Piece], size: float) -> list[Token]:
    """A beaten unit stands aside, and smaller, if another has its province."""
    crowd = Counter(map(_space, pieces))
    tokens = []
    for piece in pieces:
        province = art.provinces[province_of(piece.place)]
        at = province.seat if piece.kind == "G" else art.anchor(piece.place)
        if not piece.mark or crowd[_space(piece)] == 1:
            tokens.append(Token(piece, at, size))
            continue
        if piece.kind == "G":
            at = province.aside if piece.mark == "removed" else at
            tokens.append(Token(piece, at, size * _ASIDE))
            continue
        victor = next((other for other in pieces if _evicts(other, piece)), piece)
        taken = art.anchor(victor.place)
        if at == taken:
            apart = (UNIT_RADIUS + _RING_RADIUS * _ASIDE) * size
            at += heading(province.unit, province.aside) * apart
        tokens.append(Token(piece, at, size * _ASIDE))
    return tokens


def _space(piece: Piece) -> tuple[str, bool]:
    """A city is a space of its own, inside its province."""
    return province_of(piece.place), piece.kind == "G"


def _evicts(other: Piece, piece: Piece) -> bool:
    return not other.mark and _space(other) == _space(piece)


def draw_units(plate: Plate, tokens: Sequence[Token]) -> None:
    """A piece of no power is a blank counter, for the key."""
    for look in sorted({(token.size, token.faint) for token in tokens}):
        _draw_alike(plate, [token for token in tokens if (token.size, token.faint) == look], *look)


def _draw_alike(plate: Plate, tokens: Sequence[Token], size: float, faint: bool) -> None:
    canvas, inks = plate.canvas, plate.inks
    ink = blend(inks.ink, inks.paper, 0.45) if faint and not plate.mono else inks.ink

    def marked(*marks: str) -> list[XY]:
        return [token.at for token in tokens if token.piece.mark in marks]

    rings = dots(marked("dislodged", "removed"))
    canvas.line(rings, Pen(inks.failure, (2 * _RING_RADIUS + 1.8) * size, round_ends=True))
    canvas.line(rings, Pen(inks.paper, (2 * _RING_RADIUS - 1.8) * size, round_ends=True))
    bursts = "".join(stamp(_BURST, at, size) for at in marked("built"))
    canvas.path(bursts, inks.paper, Pen(inks.ink, 0.8 * size))

    bodies: dict[str, str] = defaultdict(str)
    letters, gates = [], ""
    for token in tokens:
        shape, livery = SHAPES[token.piece.kind], plate.art.powers.get(token.piece.power)
        body = livery.unit if livery and not plate.mono else inks.ink
        scale = size * (_IN_A_RING if token.piece.mark else 1)
        if token.piece.power == AUTONOMOUS:
            body = body if plate.mono else _NOBODYS
            gates += stamp(_GATE, token.at, scale)
        if faint:
            body = inks.paper if plate.mono else blend(body, inks.paper, 0.72)
        bodies[body] += stamp(shape.outline, token.at, scale)
        if livery:
            colour = letter_colour(body, ink)
            at = token.at + shape.letter_at * scale
            letters.append((livery.letter, at, shape.letter_size * scale, colour))
    if plate.mono:  # A black stroke across a black counter would hide its letter.
        behind = "".join(stamp(_STRIKE, at, 1.3 * size) for at in marked("removed"))
        canvas.line(behind, Pen(inks.ink, 2.6 * size))
    if plate.mono or not faint:
        canvas.line("".join(bodies.values()), Pen(inks.paper, 3 * size))
    for body, outlines in bodies.items():
        canvas.path(outlines, body, Pen(ink, 0.7 * size))
    canvas.path(gates, inks.paper)
    strikes = "".join(stamp(_STRIKE, at, size) for at in marked("removed") if not plate.mono)
    for letter in letters:
        set_letter(plate, *letter)
    canvas.line(strikes, Pen(inks.paper, 3 * size))
    canvas.line(strikes, Pen(inks.failure, 1.8 * size))
    _draw_tags(plate, [token for token in tokens if token.tag], size, ink)


def _draw_tags(plate: Plate, tokens: Sequence[Token], size: float, ink: str) -> None:
    """A number or corps, on a paper disc at the counter's foot, reads alike on any ground."""
    places = [token.tag_at for token in tokens]
    for colour, width in ((ink, 2 * _TAG_RADIUS + 1.4), (plate.inks.paper, 2 * _TAG_RADIUS)):
        plate.canvas.line(dots(places), Pen(colour, width * size, round_ends=True))
    for token, at in zip(tokens, places, strict=True):
        is_wide = token.piece.corps or token.tag[1:]
        plate.emblem(token.tag, at, _TAG_TYPE * size * (0.8 if is_wide else 1), ink)


def set_letter(plate: Plate, letter: str, at: XY, size: float, colour: str) -> None:
    plate.emblem(letter, at, size * (_TWO_LETTERS if letter[1:] else 1), colour)


def letter_colour(ground: str, ink: str) -> str:
    red, green, blue = bytes.fromhex(ground[1:])
    return ink if 0.3 * red + 0.6 * green + 0.1 * blue > 150 else "#ffffff"
