"""Draws what a figure shows."""

from dataclasses import dataclass
from hashlib import sha256

from zine.core.assets import Assets
from zine.core.blocks import Figure
from zine.render.maps import draw_map


@dataclass(frozen=True, slots=True)
class Drawing:
    data: bytes
    suffix: str

    @property
    def name(self) -> str:
        return f"{sha256(self.data).hexdigest()[:24]}.{self.suffix}"


class Studio:
    """Draws each figure once, however many editions show it."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._drawn: dict[int, tuple[Figure, Drawing]] = {}

    def draw(self, figure: Figure) -> Drawing:
        if id(figure) not in self._drawn:
            svg = draw_map(figure.subject, self._assets, span=figure.span)
            self._drawn[id(figure)] = figure, Drawing(svg.encode(), "svg")
        return self._drawn[id(figure)][1]
