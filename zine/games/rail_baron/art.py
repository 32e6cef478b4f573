"""What never changes on the map, as maps/rail-baron/source/draw.py worked it out."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from zine.core.assets import Assets


class Lettering(NamedTuple):
    text: str
    x: float  # the middle of its baseline
    y: float
    size: float
    width: float
    turn: float  # degrees clockwise

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)


class Art:
    def __init__(self) -> None:
        data = json.loads(Assets().read("maps/rail-baron/art.json"))
        self.paths: Mapping[str, str] = data["paths"]
        self.spots: Mapping[str, complex] = {dot: complex(*at) for dot, at in data["dots"].items()}
        self.cities, self.railroads, self.waters, self.countries = (
            [Lettering(*each) for each in data[kind]]
            for kind in ("cities", "railroads", "waters", "countries")
        )
        # Places round each dot where a token may stand, the clearest first.
        self.berths: Sequence[complex] = [complex(*each) for each in data["berths"]]
        self.berth_order: Mapping[str, str] = data["berth_order"]

    def berths_at(self, dot: str) -> list[complex]:
        """The order is kept as one letter for each berth, counting from "0"."""
        return [self.spots[dot] + self.berths[ord(n) - ord("0")] for n in self.berth_order[dot]]


art = cache(Art)
