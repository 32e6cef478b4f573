"""The provinces' names: where each goes, and setting it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from zine.render.fonts import BOLD, ITALIC, FontFile, TypeCase
from zine.render.maps.art import Art, Name
from zine.render.maps.plate import Plate, Scale, direction
from zine.render.maps.window import Window
from zine.render.svg import XY, Pen, polyline

Disc = tuple[XY, float]

_SHORT_TYPE = 15
_SMALL_TYPE = 10
_CROWDED = 1.3  # a close-up with marks larger than this names only its focus
_LEADING = 1.1
_NUDGES = [0j, *(far * direction(turn) for far in (2, 4, 6, 9, 13) for turn in range(0, 360, 45))]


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
    art: Art,
    fonts: TypeCase,
    scale: Scale,
    marks: Sequence[Disc],
    occupied: Collection[str],
    window: Window | None = None,
    focus: Collection[str] = (),
) -> list[Label]:
    """Each name, moved a little if a mark is in its way.

    A close-up always names its focus, and other provinces only where they have clear room.
    """
    labels: list[Label] = []
    marks, needed = [*marks], [art.provinces[province].name for province in focus]
    names = sorted(_names(art, scale, occupied), key=lambda each: each[0] not in needed)
    for name, true_size, font, ground in names:
        optional = name not in needed
        if window and optional and (scale.marks > _CROWDED or not window.holds(name.at)):
            continue
        size = true_size * scale.lettering
        down = direction(name.turn) * 1j * size * _LEADING
        top = name.at - down * (len(name.lines) - 1) / 2
        widths = [fonts.width(words, font) * size for words in name.lines]
        lines = [
            Label(words, top + down * row, size, font, widths[row], name.turn, ground)
            for row, words in enumerate(name.lines)
        ]
        reach = max(widths) / 2 + 24 * scale.lettering
        near = [mark for mark in marks if abs(mark[0] - name.at) < reach]
        nudge = _nudge(lines, near, scale.lettering)
        lines = [replace(line, at=line.at + nudge) for line in lines] if nudge else lines
        if window:
            discs = [(at, line.radius + 1) for line in lines for at in line.spine(size / 2)]
            fits = all(window.grown(-size * 0.7).holds(at) for at, _ in discs)
            if optional and not (fits and _overlap(lines, near) < 1):
                continue
            marks += discs
        labels += lines
    return labels


def _overlap(lines: Sequence[Label], marks: Sequence[Disc], nudge: XY = 0) -> float:
    return sum(max(0, size - line.gap(at - nudge)) for line in lines for at, size in marks)


def _nudge(lines: Sequence[Label], marks: Sequence[Disc], size: float) -> XY:
    best, least = 0j, float("inf")
    for nudge in (step * size for step in _NUDGES):
        if abs(nudge) >= least:
            break
        if (cost := abs(nudge) + 8 * _overlap(lines, marks, nudge)) < least:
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
