"""JSON files that an editor writes by hand: the shape that each should have, and its faults."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from zine.core.problems import Problem, Source, error, suggest

MAX_BYTES, MOST_FAULTS = 2_000_000, 100
Trail = tuple[str, ...]  # the keys that lead to a value
Fault = tuple[Trail, str, str]  # where, what is wrong, and what to do


def fault_in(trail: Trail, complaint: str, hint: str) -> Fault:
    return trail, f"{' > '.join(key[:60] for key in trail) or 'the file'} {complaint}", hint


@dataclass(frozen=True, slots=True)
class Value:
    wanted: str
    test: Callable[[Any], object]

    def faults(self, value: Any, trail: Trail) -> Iterator[Fault]:
        if not self.test(value):
            yield fault_in(trail, f"should be {self.wanted}", "correct it")


@dataclass(frozen=True, slots=True)
class Table:
    needs: dict[str, "Shape"] = field(default_factory=dict)
    may_have: dict[str, "Shape"] = field(default_factory=dict)
    others: "Shape | None" = None
    is_closed: bool = False  # no other key is allowed

    def faults(self, value: Any, trail: Trail) -> Iterator[Fault]:
        if not isinstance(value, dict):
            yield fault_in(trail, "should be a table in { }", "correct it")
            return
        for key in (key for key in self.needs if key not in value):
            yield fault_in(trail, f'has no "{key}"', "add it; docs/boards.md lists the keys")
        for key, entry in value.items():
            if shape := self.needs.get(key) or self.may_have.get(key) or self.others:
                yield from shape.faults(entry, (*trail, key))
            elif self.is_closed:
                hint = suggest(key[:60], [*self.needs, *self.may_have])
                yield fault_in((*trail, key), "should be left out: there is no such name", hint)


Shape = Value | Table
WORDS = Value("words in quotes", lambda v: isinstance(v, str))


def list_of(test: Callable[[Any], object], count: int | None = None) -> Callable[[Any], bool]:
    return lambda v: isinstance(v, list) and count in (None, len(v)) and all(map(test, v))


class JsonFile:
    """`content` is None if the file is not JSON at all."""

    def __init__(self, name: str, data: bytes) -> None:
        self.name, self._text = name, ""
        self.problems: list[Problem] = []
        self.content: Any = None
        if len(data) > MAX_BYTES:
            self._refuse(1, f"this file is over the limit of {MAX_BYTES:,} bytes", "simplify it")
            return
        self._text = text = data.decode(json.detect_encoding(data), errors="replace")
        if "\ufffd" in text:
            line = text.count("\n", 0, text.index("\ufffd")) + 1
            self._refuse(line, "this is not saved as UTF-8", "save it again as UTF-8")
            return
        try:
            self.content = json.loads(text, object_pairs_hook=self._table)
        except json.JSONDecodeError as fault:
            hint = "look here and just above for a stray or missing comma, quote or bracket"
            self._refuse(fault.lineno, f"this is not JSON: {fault.msg.lower()}", hint)
        except (RecursionError, ValueError):  # brackets or digits without end
            self._refuse(1, "this is not JSON that can be read", "start from a sound copy")
        else:
            self.note(Table().faults(None, ()) if self.content is None else ())

    def _table(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in pairs:
            if key in table and len(self.problems) < MOST_FAULTS:
                opening = r"\s*:\s*" + {"list": r"\[", "dict": r"\{"}.get(type(value).__name__, "")
                found = re.search(re.escape(f'"{key}"') + opening, self._text)
                line = self._text.count("\n", 0, found.start() if found else 0) + 1
                hint = "search for it from this line on, and join the two entries into one"
                self._refuse(line, f'"{key[:60]}" is given twice in one table', hint)
            table[key] = value
        return table

    def _refuse(self, line: int, message: str, hint: str) -> None:
        self.problems.append(error(Source(self.name, line), message, hint))

    def fits(self, shape: Shape) -> bool:
        return self.content is not None and not self.note(shape.faults(self.content, ()))

    def note(self, faults: Iterable[Fault]) -> int:
        """How many were noted."""
        found = [*islice(faults, MOST_FAULTS)]
        for trail, message, hint in found:
            self._refuse(self._line(trail), message, hint)
        return len(found)

    def _line(self, trail: Trail) -> int:
        at = 0
        for key in trail:
            quoted = re.escape(f'"{key}"')
            as_key, as_item = re.compile(rf"{quoted}\s*:"), re.compile(quoted)
            is_item = re.compile(r'"[^"]*"\s*:\s*\[').match(self._text, at) and at
            if found := (as_item if is_item else as_key).search(self._text, at):
                at = found.start()
        return self._text.count("\n", 0, at) + 1
