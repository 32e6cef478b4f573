"""Reading a board's art.json and style.json, which an editor may have changed and broken."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from zine.core.assets import BadAsset

_NUMBER = r"-?(?:\d{1,5}(?:\.\d+)?|\.\d+)"
_POINT = rf"{_NUMBER}[ ,]+{_NUMBER}\s*"
_OUTLINE = re.compile(rf"(?:M\s*{_POINT}(?:L\s*{_POINT})+(?:Z\s*)?)*")
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}

Trail = tuple[str, ...]  # the keys that lead to a value


class _Fault(Exception):
    def __init__(self, trail: Trail, complaint: str) -> None:
        super().__init__(f"{' > '.join(trail) or 'the file'} {complaint}")
        self.trail = trail


@dataclass(frozen=True, slots=True)
class _Value:
    wanted: str
    test: Callable[[Any], object]

    def check(self, value: Any, trail: Trail) -> None:
        if not self.test(value):
            raise _Fault(trail, f"should be {self.wanted}")


@dataclass(frozen=True, slots=True)
class _Table:
    needs: dict[str, "_Shape"] = field(default_factory=dict)
    may_have: dict[str, "_Shape"] = field(default_factory=dict)
    others: "_Shape | None" = None

    def check(self, value: Any, trail: Trail) -> None:
        if not isinstance(value, dict):
            raise _Fault(trail, "should be a table in { }")
        for key in self.needs:
            if key not in value:
                raise _Fault(trail, f'has no "{key}"')
        for key, entry in value.items():
            if shape := self.needs.get(key) or self.may_have.get(key) or self.others:
                shape.check(entry, (*trail, key))


_Shape = _Value | _Table


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) <= 10_000


def _list_of(test: Callable[[Any], object], count: int | None = None) -> Callable[[Any], bool]:
    return lambda v: isinstance(v, list) and count in (None, len(v)) and all(map(test, v))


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
    return _list_of(_is_number, 4)(box) and box[:2] == [0, 0] and min(box[2:]) >= 100


_WORDS = _Value("words in quotes", lambda v: isinstance(v, str))
_SIZE = _Value("a number from 0.1 to 100", lambda v: _is_number(v) and 0.1 <= v <= 100)
_XY = _Value("a point such as [120, 45]", _list_of(_is_number, 2))
_TWO_POINTS = _Value("two points, such as [[120, 45], [130, 60]]", _list_of(_XY.test, 2))
_COLOUR = _Value(
    'a colour such as "#b0342a"', lambda v: _WORDS.test(v) and re.fullmatch("#[0-9a-fA-F]{6}", v)
)
_PATH = _Value("a path of absolute M, L and Z", lambda v: _WORDS.test(v) and _OUTLINE.fullmatch(v))
_LABEL: dict[str, _Shape] = {
    "label": _XY,
    "label_lines": _Value("a list of one or more lines", lambda v: v and _list_of(_WORDS.test)(v)),
}
_TURN: dict[str, _Shape] = {"label_turn": _Value("a number of degrees", _is_number)}
_LIVERY = _Table(
    {
        "letter": _WORDS,
        **dict.fromkeys(("unit", "tint", "band"), _COLOUR),
        "hatching": _Value("an SVG path of lines and curves", _is_hatching),
        "hatching_width": _SIZE,
    }
)
_PROVINCE = _Table(
    {"path": _PATH, "unit": _XY, "dislodged": _XY, **_LABEL},
    {"center": _XY, "coasts": _Table(others=_XY), **_TURN},
)


def read_art(file: str, data: bytes, provinces: Iterable[str], powers: Iterable[str]) -> Any:
    drawn = dict.fromkeys(provinces, _PROVINCE)
    names = _Value(
        "a list of the board's provinces", _list_of(lambda v: _WORDS.test(v) and v in drawn)
    )
    stranger = _Value("left out, since the board has no such name", lambda _: False)
    shape = _Table(
        {
            "viewBox": _Value("[0, 0, width, height], 100 or more each way", _is_sheet),
            "sizes": _Table({"land_type": _SIZE, "sea_type": _SIZE}),
            "provinces": _Table({**drawn}, others=stranger),
        },
        {
            "countries": _Table({}, dict.fromkeys(powers, names), stranger),
            "impassable": _Table(others=_Table({"path": _PATH}, _LABEL | _TURN)),
            "coastline": _PATH,
            "sea_borders": _PATH,
            "canals": _Table(others=_PATH),
            "crossings": _Table(others=_TWO_POINTS),
            "graticule": _Value('a list such as [{"lon": 10, "at": [5, 0]}]', _list_of(_is_tick)),
        },
    )
    return _read(file, data, shape)


def read_style(file: str, data: bytes, places: Iterable[str], powers: Iterable[str]) -> Any:
    known = set(places)

    def are_pairs(table: Any) -> bool:
        pairs = (key.split() for key in table)
        return all(len(two) == 2 and {p.partition("/")[0] for p in two} <= known for two in pairs)

    shape = _Table(
        {
            "title": _WORDS,
            "title_corner": _XY,
            "powers": _Table(dict.fromkeys(powers, _LIVERY), others=_LIVERY),
        },
        {"passages": _Table(others=_TWO_POINTS)},
    )
    pairs = _Value('listed by two places, such as "MAO Spa/sc"', are_pairs)
    return _read(file, data, shape, _Table(may_have={"passages": pairs}))


def _read(file: str, data: bytes, *shapes: _Shape) -> Any:
    text = data.decode("utf-8-sig", errors="replace")
    try:
        if "\ufffd" in text:
            raise BadAsset(file, "this is not saved as UTF-8", _line(text, text.index("\ufffd")))
        content = json.loads(text)
        for shape in shapes:
            shape.check(content, ())
    except json.JSONDecodeError as fault:
        raise BadAsset(file, f"this is not JSON: {fault.msg.lower()}", fault.lineno) from None
    except (RecursionError, ValueError):  # brackets or digits without end
        raise BadAsset(file, "this is not JSON that can be read") from None
    except _Fault as fault:
        at = 0
        for key in fault.trail:
            if found := re.compile(rf'"{re.escape(key)}"\s*:').search(text, at):
                at = found.start()
        raise BadAsset(file, str(fault), _line(text, at)) from None
    return content


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1
