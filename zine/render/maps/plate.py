"""What every part of a map is drawn with: the canvas, the inks and the sizes."""

import cmath
import math
import re
from dataclasses import dataclass
from typing import Literal

from zine.render.fonts import FontFile, TypeCase
from zine.render.maps.art import Art
from zine.render.svg import XY, Canvas, Pen

_TILE = 12
_IMPASSABLE = "".join(f"M{x} -2l16 16" for x in range(-14, 12, 6))


@dataclass(frozen=True, slots=True)
class Inks:
    ink: str
    paper: str
    neutral: str
    sea: str
    ripple: str
    sea_ink: str
    failure: str


COLOUR = Inks("#2a231d", "#fcf8ec", "#faf2dc", "#e5f1ee", "#7fa6ae", "#345d6b", "#a81f18")
BLACK = Inks("#000000", "#ffffff", "#ffffff", "#ffffff", "#000000", "#000000", "#000000")


@dataclass(frozen=True, slots=True)
class Scale:
    """A map printed smaller has larger marks and fewer words."""

    width: int  # in points
    marks: float
    furniture: float
    names: Literal["full", "short", "none"]
    lettering: float = 1
    hatching: float = 1  # so that it prints as fine at one size as at another


SCALES = {
    1: Scale(170, marks=1.7, furniture=2.6, names="none", hatching=3),
    2: Scale(355, marks=1.2, furniture=1.35, names="short", hatching=1.5),
    3: Scale(540, marks=1, furniture=1, names="full"),
}


def blend(colour: str, other: str, share: float) -> str:
    """A colour, written #rrggbb, with a share of the other in it."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def direction(degrees: float) -> XY:
    return cmath.rect(1, math.radians(degrees))


@dataclass(frozen=True, slots=True)
class Plate:
    canvas: Canvas
    art: Art
    fonts: TypeCase
    scale: Scale
    mono: bool

    @property
    def inks(self) -> Inks:
        return BLACK if self.mono else COLOUR

    def centred(
        self, words: str, at: XY, size: float, colour: str, font: FontFile, turn: float = 0
    ) -> None:
        to_start = XY(-self.fonts.width(words, font) / 2, 0.33) * size
        self.canvas.text(words, at + to_start * direction(turn), size, colour, font, turn)

    def tint(self, power: str) -> str:
        """The fill of a power's land, or with no power, of neutral land."""
        if not power:
            return self.inks.neutral
        livery = self.art.powers[power]
        if not self.mono:
            return livery.tint
        return self._hatching(livery.hatching, livery.hatching_width)

    def impassable(self) -> str:
        if not self.mono:  # Fine lines would beat against the printer's screen.
            return blend(self.inks.paper, self.inks.ink, 0.11)
        return self._hatching(_IMPASSABLE, 0.45)

    def _hatching(self, d: str, width: float) -> str:
        k = self.scale.hatching
        d = re.sub(r"\d*\.?\d+", lambda number: f"{float(number[0]) * k:.2f} ", d)
        pen = Pen(self.inks.ink, width * k, round_ends=True)
        return self.canvas.hatching(d, pen, self.inks.paper, round(_TILE * k, 2))
