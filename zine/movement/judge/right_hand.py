"""Just's Right-Hand Rule: a routed unit turns right, then left, and so on to its rear."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from zine.core.assets import Assets
from zine.core.places import province_of
from zine.core.variants import folder_of
from zine.movement.board.board import Board, BoardError
from zine.movement.board.units import FLEET, Unit
from zine.movement.judge.convoys import is_needed
from zine.movement.judge.plan import March
from zine.movement.judge.resolver import Resolver


@dataclass(frozen=True, slots=True, eq=False)
class Rings:
    """All that touches each province, clockwise. The board's edge keeps its place in the count."""

    provinces: Mapping[str, Sequence[str]]
    both_coasts: Mapping[str, Sequence[str]]  # where one border meets two coasts, clockwise

    def around(self, unit: Unit, faced: str, is_second_border: bool = False) -> Iterator[str]:
        """First on the right, first on the left, second on the right ..."""
        ring = self.provinces[unit.province]
        borders = [n for n, each in enumerate(ring) if province_of(each) == province_of(faced)]
        exact = [n for n in borders if ring[n] == faced] or borders
        start = exact[-1] if is_second_border else exact[0]
        for step in range(1, len(ring) // 2 + 1):
            for turn in (1, -1):
                place = ring[(start + turn * step) % len(ring)]
                coasts = self.both_coasts.get(unit.province, ())
                if unit.kind != FLEET:
                    yield province_of(place)
                elif coasts and province_of(coasts[0]) == place:
                    yield coasts[turn < 0 and 2 * step < len(ring)]
                else:
                    yield place


def load_rings(board: Board, assets: Assets) -> Rings:
    file = f"maps/{folder_of(board.name)}/rings.json"
    try:
        data = json.loads(assets.read(file))
        rings = Rings(data["provinces"], data.get("both_coasts", {}))
        for province, neighbours in board.neighbours.items():
            if missing := neighbours - {*map(province_of, rings.provinces[province])}:
                raise ValueError(f"the ring of {province} lacks {min(missing)}")
    except FileNotFoundError:
        raise BoardError(f"the Right-Hand Rule needs {file}, which is missing") from None
    except (KeyError, ValueError, TypeError, AttributeError) as fault:
        raise BoardError(f"{file} cannot be used: {fault}") from None
    return rings


class _Facing(Resolver):
    rings: ClassVar[Rings]

    def ring_from(self, unit: Unit, march: March) -> list[str]:
        """Facing the border by which a move, its own or its attacker's, left or came in."""
        is_own = march.unit == unit
        if march.crossing:
            seas = march.crossing.seas
            shore = sorted(seas & self.board.waters[unit.province])
            used = (
                s
                for s in shore
                if is_needed(self.board.waters, s, march.origin, march.target, seas)
            )
            afloat = [sea for sea in used if not self.is_entered(sea, True)]
            return [*self.rings.around(unit, (afloat or shore)[0])]
        faced, here = (march.place, unit.place) if is_own else (march.unit.place, march.place)
        # Spain meets the Mid-Atlantic twice: on its north coast, and then on its south.
        return [*self.rings.around(unit, faced, here.endswith("/sc"))]

    def sortie(self, unit: Unit) -> March | None:
        march = self.marches.get(unit.province)
        return march if march and self.has_path(march, True) else None

    def on_board(self, places: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(p for p in places if province_of(p) in self.board.provinces))


class RightHandRule(_Facing):
    """14B: a unit faces its attacker. One routed by a stand-off faces where it was going."""

    def retreats_by_rule(self, unit: Unit, attack: March) -> tuple[str, ...] | None:
        sortie = None if attack.succeeds else self.sortie(unit)
        return self.on_board(self.ring_from(unit, sortie or attack))


class RightHandMovers(_Facing):
    """14A: a unit that was trying to move has only the two provinces beside its way."""

    def retreats_by_rule(self, unit: Unit, attack: March) -> tuple[str, ...] | None:
        if not (march := self.sortie(unit)):
            return super().retreats_by_rule(unit, attack)
        ring, beside = self.ring_from(unit, march), self.board.neighbours[march.target]
        return self.on_board([p for p in ring if p in beside] if march.crossing else ring[:2])

    def retreat_options(self, unit: Unit, attack: March) -> tuple[str, ...]:
        options = super().retreat_options(unit, attack)
        if not self.sortie(unit):
            return options
        allowed = {province_of(place) for place in self.retreats_by_rule(unit, attack) or ()}
        return tuple(place for place in options if province_of(place) in allowed)
