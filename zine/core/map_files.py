"""The shapes of a board's art.json and style.json."""

import re
from typing import Any

from zine.core.shapes import WORDS, JsonFile, Shape, Table, Value, list_of

_NUMBER = r"-?(?:\d{1,5}(?:\.\d+)?|\.\d+)"
_POINT = rf"{_NUMBER}[ ,]+{_NUMBER}\s*"
_OUTLINE = re.compile(rf"(?:M\s*{_POINT}(?:L\s*{_POINT})+(?:Z\s*)?)*")
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= 10_000


def _is_hatching(d: Any) -> bool:
    if not isinstance(d, str) or not re.fullmatch(r"[Mm].*", d, re.DOTALL):
        return False
    for letter, rest in re.findall("([A-Za-z])([^A-Za-z]*)", d):
        count, each = len(re.findall(_NUMBER, rest)), _ARGUMENTS.get(letter.lower())
        if each is None or re.sub(_NUMBER, "", rest).strip(" ,\n"):
            return False
        if (not count or count % each) if each else count:
            return False
    return True


def _is_tick(tick: Any) -> bool:
    if not isinstance(tick, dict) or not _XY.test(tick.get("at")):
        return False
    return all(_is_number(tick.get(key, 0)) for key in ("lon", "lat"))


def _is_sheet(box: Any) -> bool:
    return list_of(_is_number, 4)(box) and box[:2] == [0, 0] and min(box[2:]) >= 100


_SIZE = Value("a number from 0.1 to 100", lambda v: _is_number(v) and 0.1 <= v <= 100)
_XY = Value("a point such as [120, 45]", list_of(_is_number, 2))
_TWO_POINTS = Value("two points, such as [[120, 45], [130, 60]]", list_of(_XY.test, 2))
_COLOUR = Value(
    'a colour such as "#b0342a"', lambda v: WORDS.test(v) and re.fullmatch("#[0-9a-fA-F]{6}", v)
)
_PATH = Value("a path of absolute M, L and Z", lambda v: WORDS.test(v) and _OUTLINE.fullmatch(v))
_LABEL: dict[str, Shape] = {
    "label": _XY,
    "label_lines": Value("a list of one or more lines", lambda v: v and list_of(WORDS.test)(v)),
}
_TURN: dict[str, Shape] = {"label_turn": Value("a number of degrees", _is_number)}
_LIVERY = Table(
    {
        "letter": WORDS,
        **dict.fromkeys(("unit", "tint", "band"), _COLOUR),
        "hatching": Value("an SVG path of lines and curves", _is_hatching),
        "hatching_width": _SIZE,
    }
)


def _province(entry: Any) -> Table:
    """`entry` is the province in board.json."""
    needs: dict[str, Shape] = {"path": _PATH, "unit": _XY, "dislodged": _XY, **_LABEL}
    if entry.get("center"):
        needs["center"] = _XY
    if entry.get("city") in ("plain", "fortified") or entry.get("fortress"):
        needs["city"] = _XY
    if coasts := entry.get("coasts"):
        needs["coasts"] = Table(dict.fromkeys(coasts, _XY), is_closed=True)
    no_centre = Value("left out, since this is no centre in board.json", lambda _: False)
    no_city = Value("left out, since board.json has no city or fortress here", lambda _: False)
    absent: dict[str, Shape] = {"center": no_centre, "city": no_city}
    return Table(needs, {**absent, "coasts": Table(others=_XY), **_TURN})


def check_art(file: JsonFile, board: Any) -> None:
    drawn = {key: _province(entry) for key, entry in board["provinces"].items()}
    powers = board["powers"]
    names = Value(
        "a list of the board's provinces", list_of(lambda v: WORDS.test(v) and v in drawn)
    )
    stranger = Value("left out, since the board has no such name", lambda _: False)
    shape = Table(
        {
            "viewBox": Value("[0, 0, width, height], 100 or more each way", _is_sheet),
            "sizes": Table({"land_type": _SIZE, "sea_type": _SIZE}),
            "provinces": Table({**drawn}, others=stranger),
        },
        {
            "countries": Table({}, dict.fromkeys(powers, names), stranger),
            "impassable": Table(others=Table({"path": _PATH}, _LABEL | _TURN)),
            "coastline": _PATH,
            "sea_borders": _PATH,
            "canals": Table(others=_PATH),
            "crossings": Table(others=_TWO_POINTS),
            "graticule": Value('a list such as [{"lon": 10, "at": [5, 0]}]', list_of(_is_tick)),
        },
    )
    file.fits(shape)


def check_style(file: JsonFile, board: Any) -> None:
    known, powers = set(board["provinces"]), board["powers"]

    def are_pairs(table: Any) -> bool:
        pairs = (key.split() for key in table)
        return all(len(two) == 2 and {p.partition("/")[0] for p in two} <= known for two in pairs)

    shape = Table(
        {
            "title": WORDS,
            "powers": Table(dict.fromkeys(powers, _LIVERY), others=_LIVERY),
        },
        {"title_corner": _XY, "passages": Table(others=_TWO_POINTS)},
    )
    pairs = Value('listed by two places, such as "MAO Spa/sc"', are_pairs)
    if file.fits(shape):
        file.fits(Table(may_have={"passages": pairs}))
