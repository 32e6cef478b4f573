"""Ways across the sea."""

from collections.abc import Iterator, Set

from zine.movement.board import Board


def shortest_route(board: Board, start: str, end: str, seas: Set[str]) -> tuple[str, ...]:
    """The fewest of these seas that join two coasts, in order; none if they do not."""
    seen = set(board.waters[start] & seas)
    queue: list[tuple[str, ...]] = [(sea,) for sea in sorted(seen)]
    for route in queue:
        beyond = board.waters[route[-1]]
        if end in beyond:
            return route
        for sea in sorted((beyond & seas) - seen):
            seen.add(sea)
            queue.append((*route, sea))
    return ()


def is_needed(board: Board, sea: str, start: str, end: str, seas: Set[str]) -> bool:
    """Whether some route through these seas cannot do without this one (DATC 6.G.19)."""
    return any(sea in route for route in _lean_routes(board, start, end, seas, ()))


def _lean_routes(
    board: Board, here: str, end: str, seas: Set[str], route: tuple[str, ...]
) -> Iterator[tuple[str, ...]]:
    """The routes with no sea to spare: a sea that is passed by is never taken later."""
    steps = board.waters[here] & seas
    for sea in steps:
        if end in board.waters[sea]:
            yield (*route, sea)
        else:
            yield from _lean_routes(board, sea, end, seas - steps, (*route, sea))
