"""Draws what a figure shows."""

import io
import re
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from zine.core.assets import Assets
from zine.core.blocks import ChessBoard, Figure, Picture
from zine.core.cache import Cache, key_of
from zine.core.charts import LineChart
from zine.core.diagrams import Diagram
from zine.core.paper import GuestPage
from zine.core.scenes import MapScene
from zine.core.variants import folder_of
from zine.render.fingerprints import fingerprint
from zine.render.fonts import TypeCase
from zine.render.legibility import SMALLEST
from zine.render.makeup.page import span_width

_PAINT = re.compile(r' (fill|stroke|color|stop-color)="([^"]*)"')


@dataclass(frozen=True, slots=True)
class Drawing:
    data: bytes
    suffix: str
    least_width: float = 0  # in points: printed narrower, its names would be too small

    @property
    def name(self) -> str:
        return f"{sha256(self.data).hexdigest()[:24]}.{self.suffix}"


@dataclass(frozen=True, slots=True)
class Fit:
    """The room that a figure is drawn for, in points."""

    width: float = 0  # 0 for the figure's own span
    depth: float = 0  # wished for a graph or a close-up, without its key


class Illustrator:
    """Draws each figure once, however many editions and builds show it."""

    def __init__(
        self, assets: Assets, cache: Cache, black_only: bool = False, smallest: float = SMALLEST
    ) -> None:
        self._assets, self._cache, self.black_only = assets, cache, black_only
        self._fingerprints: dict[str, str] = {}
        self._smallest = smallest
        self._drawn: dict[tuple[int, Fit], tuple[Figure, Drawing]] = {}

    @cached_property
    def _fonts(self) -> TypeCase:
        return TypeCase(self._assets)

    def draw(self, figure: Figure, fit: Fit | None = None) -> Drawing:
        fit = fit or Fit()
        fit = replace(fit, width=fit.width or span_width(figure.span))
        if (id(figure), fit) not in self._drawn:
            self._drawn[id(figure), fit] = figure, self._cached(figure, fit)
        return self._drawn[id(figure), fit][1]

    def guest_page(self, page: GuestPage) -> Picture:
        from zine.render.guest_pages import picture_of

        return self._cache.fetch(key_of(self._cache.program, page.digest), lambda: picture_of(page))

    def _cached(self, figure: Figure, fit: Fit) -> Drawing:
        subject = figure.subject
        if isinstance(subject, Picture):
            return self._drawing(figure, fit)
        board = subject.board if isinstance(subject, MapScene | LineChart) else ""
        if board not in self._fingerprints:
            art = [f"maps/{folder_of(board)}"] if board else []
            self._fingerprints[board] = fingerprint(self._assets, "templates/fonts", *art)
        key = key_of(self._fingerprints[board], subject, fit, self.black_only, self._smallest)
        return self._cache.fetch(key, lambda: self._drawing(figure, fit))

    def _drawing(self, figure: Figure, fit: Fit) -> Drawing:
        # Most builds find their drawings in the cache, and need none of these.
        from zine.render.charts import draw_chart
        from zine.render.chessboard import draw_chessboard
        from zine.render.diagrams import draw_diagram
        from zine.render.maps import draw_map
        from zine.render.svg import least_width

        match figure.subject:
            case Picture() as picture:
                data = _in_greys(picture) if self.black_only else picture.data
                return Drawing(data, picture.suffix)
            case ChessBoard() as board:
                svg = draw_chessboard(board)
            case LineChart() as chart:
                if chart.board and not self.black_only:
                    from zine.render.maps.colours import in_powers_colours

                    chart = in_powers_colours(chart, self._assets)
                svg = draw_chart(
                    chart, self._fonts, fit.width, self.black_only, self._smallest, fit.depth
                )
            case Diagram() as diagram:
                svg = draw_diagram(diagram, self._fonts, fit.width, self.black_only, self._smallest)
            case scene:
                svg = draw_map(
                    scene,
                    self._assets,
                    width=fit.width,
                    smallest=self._smallest,
                    depth=fit.depth,
                    mono=self.black_only,
                )
        return Drawing(svg.encode(), "svg", least_width(svg.encode()))


def _in_greys(picture: Picture) -> bytes:
    if picture.suffix == "svg":
        return _PAINT.sub(_grey_paint, picture.data.decode()).encode()
    from PIL import Image  # only a paper with pictures needs it

    output = io.BytesIO()
    with Image.open(io.BytesIO(picture.data)) as image:
        image.convert("L").save(output, image.format)
    return output.getvalue()


def _grey_paint(paint: re.Match[str]) -> str:
    from PIL import ImageColor

    try:
        grey = ImageColor.getcolor(paint[2], "L")
    except ValueError:  # such as none, or a gradient
        return paint[0]
    return f' {paint[1]}="rgb({grey},{grey},{grey})"'
