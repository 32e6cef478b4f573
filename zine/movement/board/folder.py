"""Checks every file in the folder of an editor's own board."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from zine.core.assets import Assets
from zine.core.map_files import check_art, check_style
from zine.core.places import province_of
from zine.core.problems import Problem, Source, error
from zine.core.shapes import MAX_BYTES, Fault, JsonFile, Shape, Table, Value
from zine.movement.board.checking import FLAG, NAME, NAMES, check_board


def folder_problems(board: str, assets: Assets) -> tuple[Problem, ...]:
    files = []
    for part in ("board", *_CHECKS):
        if path := assets.find(name := f"maps/{board}/{part}.json"):
            try:
                with path.open("rb") as stream:
                    files.append((part, stream.read(MAX_BYTES + 1)))
            except OSError as fault:
                return (error(Source(name), f"this file cannot be read: {fault.strerror}"),)
    return _problems(f"maps/{board}", tuple(files))


def variant_problems(text: bytes) -> list[Problem]:
    """In a board.json that a variant has changed."""
    check_board(file := JsonFile("board.json", text))
    return file.problems


@lru_cache(maxsize=8)
def _problems(folder: str, files: tuple[tuple[str, bytes], ...]) -> tuple[Problem, ...]:
    others = {part: JsonFile(f"{folder}/{part}.json", data) for part, data in files}
    board = others.pop("board")
    if check_board(board):
        for part, file in others.items():
            _CHECKS[part](file, board.content)
    problems = [problem for file in (board, *others.values()) for problem in file.problems]
    if "art" not in others:
        message = "this board has no art.json, so its map is drawn as a diagram"
        problems.append(Problem(Source(board.name), message, "to draw a map, see docs/boards.md"))
    return tuple(problems)


def _check_gazetteer(file: JsonFile, board: Any) -> None:
    provinces = board["provinces"]
    capital = Value("one of the board's provinces", lambda v: NAME.test(v) and v in provinces)
    power = Table({}, {"adjective": NAME, "capital": capital, "aliases": NAMES}, is_closed=True)
    province = Table({}, {"country": NAME, "towns": NAMES, "article": FLAG}, is_closed=True)
    theatre = Value("a list of provinces", lambda v: NAMES.test(v) and set(v) <= set(provinces))
    parts: dict[str, Shape] = {
        "powers": Table({}, dict.fromkeys(board["powers"], power), is_closed=True),
        "provinces": Table({}, dict.fromkeys(provinces, province), is_closed=True),
        "theatres": Table(others=theatre),
        "gamesmaster": Table({"country": NAME, "towns": NAMES}),
    }
    file.fits(Table({}, parts))


def _check_rings(file: JsonFile, board: Any) -> None:
    rings = Table(dict.fromkeys(board["provinces"], NAMES), is_closed=True)
    coasts = Value("two coasts in a list", lambda v: NAMES.test(v) and len(v) == 2)
    if file.fits(Table({"provinces": rings}, {"both_coasts": Table(others=coasts)})):
        file.note(dict.fromkeys(_gaps(file.content["provinces"], board)))


def _gaps(rings: dict[str, list[str]], board: Any) -> Iterator[Fault]:
    for table in ("army_adjacency", "fleet_adjacency"):
        for place, beyond in board[table].items():
            if (province := province_of(place)) in rings and NAMES.test(beyond):
                known = {*map(province_of, beyond)} & rings.keys()
                for other in sorted(known - {*map(province_of, rings[province])}):
                    message = f"the ring of {province} lacks {other}"
                    yield ("provinces", province), message, "add it in its place, going clockwise"


_CHECKS: dict[str, Callable[[JsonFile, Any], None]] = {
    "art": check_art,
    "style": check_style,
    "gazetteer": _check_gazetteer,
    "rings": _check_rings,
}
