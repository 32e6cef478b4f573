"""How the drawings tell the parties apart: by colour, or in black by pattern. Never by emblem."""

from collections.abc import Sequence
from typing import NamedTuple

from zine.core.diagrams import Hatch

BLACK, WHITE = "#000000", "#ffffff"


class Ink(NamedTuple):
    colour: str
    tint: str  # light enough to print a name on
    hatch: Hatch
    corners: int  # of its seats in black; 0 for a disc
    is_solid: bool


# From the left of the House to its right.
_INKS = {
    "Communist": Ink("#7d1f3f", "#cf9bb4", "squares", 0, True),
    "Social Democrat": Ink("#d9482f", "#f3ab98", "rising", 0, False),
    "Coalition": Ink("#dba521", "#f3dc92", "dots", 3, True),
    "Centre": Ink("#2f7560", "#a9d0bd", "level", 4, False),
    "Nationalist": Ink("#2d5896", "#a9c1e4", "upright", 4, True),
    "Nazi": Ink("#73512f", "#c4a882", "diamonds", 3, False),
}


def inks(seats: Sequence[str]) -> dict[str, Ink]:
    """From left to right. A party of the editor's own takes an ink that is not in use."""
    known = {seat: ink for seat, ink in _INKS.items() if seat in seats}
    spare = [ink for seat, ink in _INKS.items() if seat not in seats] or [*_INKS.values()]
    others = (seat for seat in seats if seat not in known)
    return known | {seat: spare[n % len(spare)] for n, seat in enumerate(others)}


def outline(points: Sequence[complex]) -> str:
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points) + "Z"
