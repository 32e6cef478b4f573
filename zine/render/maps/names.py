"""The provinces' names: where each goes, and setting it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from zine.render.fonts import BOLD, ITALIC, FontFile, TypeCase
from zine.render.maps.art import Art, Name
from zine.render.maps.plate import Plate, Scale, direction
from zine.render.svg import XY, Pen, polyline

Disc = tuple[XY, float]

_SHORT_TYPE = 15
_SMALL_TYPE = 10
_LEADING = 1.1
_NUDGES = [0j, *(far * direction(turn) for far in (2, 4, 6, 9) for turn in range(0, 360, 45))]


@dataclass(frozen=True, slots=True)
class Label:
    """One line of a name."""

    words: str
    at: XY
    size: float
    font: FontFile
    width: float
    turn: float
    ground: str  # "land", "sea" or "impassable"

    @property
    def radius(self) -> float:
        """The words fill a sausage of this radius about their spine."""
        return 0.42 * self.size

    def spine(self, step: float) -> list[XY]:
        half = max(0.1, self.width / 2 - 0.6 * self.radius)
        count, along = max(1, round(2 * half / step)), direction(self.turn) * half
        return [self.at + along * (2 * i / count - 1) for i in range(count + 1)]

    def gap(self, point: XY) -> float:
        off = (point - self.at) / direction(self.turn)
        beyond = max(0, abs(off.real) - self.width / 2 + 0.6 * self.radius)
        return abs(XY(beyond, off.imag)) - self.radius


def place_names(
    art: Art, fonts: TypeCase, scale: Scale, marks: Sequence[Disc], occupied: Collection[str]
) -> list[Label]:
    """Each name, moved a little if a mark is in its way."""
    labels = []
    for name, size, font, ground in _names(art, scale, occupied):
        down = direction(name.turn) * 1j * size * _LEADING
        top = name.at - down * (len(name.lines) - 1) / 2
        widths = [fonts.width(words, font) * size for words in name.lines]
        lines = [
            Label(words, top + down * row, size, font, widths[row], name.turn, ground)
            for row, words in enumerate(name.lines)
        ]
        reach = max(widths) / 2 + 24
        near = [mark for mark in marks if abs(mark[0] - name.at) < reach]
        nudge = _nudge(lines, near)
        labels += [replace(line, at=line.at + nudge) for line in lines] if nudge else lines
    return labels


def _nudge(lines: Sequence[Label], marks: Sequence[Disc]) -> XY:
    def overlap(nudge: XY) -> float:
        return sum(max(0, size - line.gap(at - nudge)) for line in lines for at, size in marks)

    best, least = 0j, float("inf")
    for nudge in _NUDGES:
        if abs(nudge) >= least:
            break
        if (cost := abs(nudge) + 8 * overlap(nudge)) < least:
            best, least = nudge, cost
    return best


def _names(
    art: Art, scale: Scale, occupied: Collection[str]
) -> Iterator[tuple[Name, float, FontFile, str]]:
    if scale.names == "none":
        return
    for short, province in art.provinces.items():
        name, size = province.name, art.sea_type if province.at_sea else art.land_type
        if scale.names == "short":
            name, size = replace(name, lines=(short,)), _SHORT_TYPE
        yield (name, size, ITALIC, "sea") if province.at_sea else (name, size, BOLD, "land")
        for coast, at in province.coasts.items():
            if f"{short}/{coast}" not in occupied:
                yield Name((".".join(coast) + ".",), at, 0), size - 1, ITALIC, "land"
    if scale.names == "full":
        yield from ((name, _SMALL_TYPE, ITALIC, "impassable") for name in art.impassable_names)


def clear_behind(plate: Plate, labels: Sequence[Label], ground: str) -> None:
    """Paint out the ripples or the hatching under the names on one kind of ground."""
    if labels := [label for label in labels if label.ground == ground]:
        spines = "".join(polyline(label.spine(label.width + 1)) for label in labels)
        colour = plate.inks.sea if ground == "sea" else plate.inks.paper
        plate.canvas.line(spines, Pen(colour, 1.05 * labels[0].size, round_ends=True))


def draw_names(plate: Plate, labels: Sequence[Label]) -> None:
    for label in labels:
        colour = plate.inks.sea_ink if label.ground == "sea" else plate.inks.ink
        plate.centred(label.words, label.at, label.size, colour, label.font, label.turn)
