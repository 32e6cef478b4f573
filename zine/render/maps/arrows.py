"""Drawing orders. Each kind differs in its line and its end, so that colour is never needed."""

from collections import defaultdict
from collections.abc import Sequence

from zine.render.maps.geometry import stamp
from zine.render.maps.plate import Plate
from zine.render.maps.routing import RING_RADIUS, Route
from zine.render.svg import Pen, dots

# Turned paths, since WeasyPrint does not turn a <marker> to follow a curve.
_HEAD = "M7.5 0L-3 -4.4L-.8 0L-3 4.4Z"
_BAR = "M-1 -5.2L1.6 -5.2L1.6 5.2L-1 5.2Z"
_CROSS = "M-3.2 -3.2L3.2 3.2M-3.2 3.2L3.2 -3.2"
_LINES: dict[str, tuple[float, tuple[float, ...]]] = {  # width and dashes
    "move": (2.1, ()),
    "convoy": (1.6, ()),
    "support": (1.4, (4.4, 2.4)),
    "retreat": (2.4, (0.01, 4)),
}


def draw_arrows(plate: Plate, routes: Sequence[Route], size: float) -> None:
    canvas, inks = plate.canvas, plate.inks
    lines: dict[Pen, str] = defaultdict(str)
    heads: dict[str, str] = defaultdict(str)
    crosses, rings = "", []
    for route in sorted(routes, key=lambda route: route.arrow.kind != "support"):
        arrow, last = route.arrow, route.legs[-1]
        colour = inks.failure if arrow.failed else inks.ink
        width, dashes = _LINES["convoy" if arrow.via else arrow.kind]
        dashes = tuple(dash * size for dash in dashes)
        pen = Pen(colour, width * size, dashes, round_ends=arrow.kind == "retreat")
        for leg in route.legs:
            lines[pen] += leg.wavy_path(5 * size) if arrow.via else leg.path()
        if arrow.kind != "support":
            heads[colour] += stamp(_BAR if arrow.failed else _HEAD, last.end, last.arrival * size)
        elif arrow.failed:
            crosses += stamp(_CROSS, last.end, last.arrival * size)
        else:
            rings.append(last.end)

    everything = "".join([*lines.values(), *heads.values(), crosses])
    halo = Pen(inks.paper, 5.6 * size) if plate.mono else Pen(inks.paper, 4.2 * size, opacity=0.6)
    canvas.line(everything, halo)
    for pen, d in lines.items():
        canvas.line(d, pen)
    for colour, d in heads.items():
        canvas.path(d, colour)
    canvas.line(crosses, Pen(inks.failure, 1.8 * size))
    canvas.line(dots(rings), Pen(inks.ink, (2 * RING_RADIUS + 0.9) * size, round_ends=True))
    canvas.line(dots(rings), Pen(inks.paper, (2 * RING_RADIUS - 1.7) * size, round_ends=True))
