"""Gives out seats by preference lists."""

import hmac
from collections.abc import Mapping, Sequence
from functools import cache

from zine.core.words import name_key

Cost = tuple[int, int, int]  # the sum of ranks, of their squares, and of the lots drawn


def allot(
    wishes: Mapping[str, Sequence[str]], seats: Sequence[str], key: bytes
) -> tuple[dict[str, str], list[str]]:
    """Each filled seat's player, and those left over. `key` settles every lot."""

    def lot(*names: str) -> int:
        return int.from_bytes(hmac.digest(key, "/".join(map(name_key, names)).encode(), "sha256"))

    # Ruling: who plays at all is drawn by lot, so that no list can cost its writer a place.
    drawn = sorted(wishes, key=lot)
    players = drawn[: len(seats)]

    @cache
    def best(seated: int, free: frozenset[str]) -> tuple[Cost, tuple[str, ...]]:
        if seated == len(players):
            return (0, 0, 0), ()
        player, ways = players[seated], []
        for seat in free:
            (total, squares, lots), rest = best(seated + 1, free - {seat})
            rank = _half_ranks(wishes[player], seat, len(seats))
            ways.append(
                ((total + rank, squares + rank**2, lots + lot(player, seat)), (seat, *rest))
            )
        return min(ways)

    given = dict(zip(best(0, frozenset(seats))[1], players, strict=True))
    return {seat: given[seat] for seat in seats if seat in given}, drawn[len(seats) :]


def _half_ranks(wished: Sequence[str], seat: str, seats: int) -> int:
    """Twice the places below first choice. The seats that a list leaves out share the rest."""
    return 2 * wished.index(seat) if seat in wished else len(wished) + seats - 1
