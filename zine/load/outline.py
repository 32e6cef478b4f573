"""YAML as an outline of text, lists and keys, each with its line. Forms give the types."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

import yaml

from zine.core.problems import Problem, Source, error
from zine.load.typed_yaml import QUOTE_IT, as_meant

MAX_YAML_BYTES = 250_000
MAX_DEPTH = 20
MAX_VALUES = 50_000

_TOP_KEY = re.compile(r"^(\w[\w -]*):", re.MULTILINE)
_TAB_WIDTHS = (1, 2, 3, 4, 8)
_HINTS = {
    "flow sequence": "a [ needs its ], and commas between the items",
    "flow mapping": "a { needs its }, and commas between the items",
    "quoted scalar": "close the quotation marks; inside double ones, write \\\\ for \\",
    "simple key": "write each line as key: value, with a space after the colon",
    "mapping values": f"check the indentation; if the value has a colon in it, {QUOTE_IT}",
    "block": f"line it up with its neighbours; if the value starts with a sign, {QUOTE_IT}",
}


@dataclass(slots=True)
class Node:
    # None stands for a value whose fault has been reported.
    value: "str | list[Node] | dict[str, Node] | None"
    line: int  # of its key, if it has one


class _Unreadable(Exception):
    def __init__(self, line: int, message: str, hint: str) -> None:
        self.line, self.message, self.hint = line, message, hint


class _TooBig(_Unreadable):
    pass


def read_outline(text: str, file: str, problems: list[Problem]) -> Node | None:
    """The file's keys. Those that are written well are read even when others are not."""
    text = _without_tabs(as_meant(text, file, problems), file, problems)
    with suppress(_Unreadable):  # libyaml is ten times as fast, but explains a fault less well
        outline = (reader := _Reader(file, yaml.CBaseLoader)).read(text, first_line=1)
        problems += reader.problems
        return outline
    reader = _Reader(file)
    try:
        outline = reader.read(text, first_line=1)
    except _Unreadable as fault:
        whole = error(Source(file, fault.line), fault.message, fault.hint)
        if isinstance(fault, _TooBig):
            problems.append(whole)
            return None
        reader = _Reader(file)
        outline, faults = reader.salvage(text)
        problems += faults or [whole]
    problems += reader.problems
    return outline


def _without_tabs(text: str, file: str, problems: list[Problem]) -> str:
    """A tab may indent, unless what the file means depends on how wide a tab is."""
    lines = text.split("\n")
    tabbed = [n for n, line in enumerate(lines, 1) if re.match(r" *\t\s*[^\s#]", line)]
    readings = {}
    for width in _TAB_WIDTHS if tabbed else ():
        spaced = "\n".join(_with_spaces(line, width) for line in lines)
        with suppress(_Unreadable):
            readings[repr(_Reader(file).read(spaced, first_line=1))] = spaced
    if len(readings) == 1:
        return readings.popitem()[1]
    if tabbed and (readings or re.search(r"(?m)^ +[^\s#]", text)):
        message = "this line is indented with a tab, and it is not clear how far"
        problems += [error(Source(file, n), message, "indent with spaces") for n in tabbed]
    return "\n".join(_with_spaces(line, 2) for line in lines)


def _with_spaces(line: str, tab_width: int) -> str:
    margin = len(line) - len(line.lstrip(" \t-"))
    return line[:margin].expandtabs(tab_width) + line[margin:].replace("\t", " ")


class _Reader:
    """Builds from the parser's events, so that limits are met before the work is done."""

    def __init__(self, file: str, loader: type = yaml.BaseLoader) -> None:
        self.file, self._loader = file, loader
        self.problems: list[Problem] = []
        self.anchors: dict[str, Node] = {}
        self.values = 0
        self.first_line = 1

    def read(self, text: str, first_line: int) -> Node:
        self.first_line = first_line
        keys: dict[str, Node] = {}
        try:
            events = yaml.parse(text, Loader=self._loader)
            for event in events:
                if isinstance(event, yaml.NodeEvent):
                    document = self._node(event, events, depth=0)
                    if isinstance(document.value, dict):
                        for key, node in document.value.items():
                            self._add(keys, key, node)
                    elif document.value:
                        raise _Unreadable(document.line, "this is not a key", _HINTS["simple key"])
        except yaml.MarkedYAMLError as fault:
            raise self._reworded(fault) from None
        except yaml.reader.ReaderError as fault:
            line = first_line + text.count("\n", 0, fault.position)
            raise _Unreadable(line, "this line has an invisible character", "retype it") from None
        return Node(keys, 1)

    def salvage(self, text: str) -> tuple[Node, list[Problem]]:
        """Reads each top-level key apart from the rest."""
        keys: dict[str, Node] = {}
        faults, line = [], 1
        starts = [match.start() for match in _TOP_KEY.finditer(text)]
        for start, end in pairwise([0, *starts, len(text)]):
            part = text[start:end]
            try:
                found = self.read(part, line).value
            except _Unreadable as fault:
                last_line = line + part.rstrip().count("\n")
                source = Source(self.file, min(fault.line, last_line))
                faults.append(error(source, fault.message, fault.hint))
                if isinstance(fault, _TooBig):
                    break
                named = _TOP_KEY.match(part)
                found = {named[1].strip(): Node(None, line)} if named else {}
            for key, node in found.items() if isinstance(found, dict) else ():
                self._add(keys, key, node)
            line += part.count("\n")
        return Node(keys, 1), faults

    def _reworded(self, fault: yaml.MarkedYAMLError) -> _Unreadable:
        said = f"{fault.context} {fault.problem}"
        # An unclosed bracket or quotation is found late, but mended where it opens.
        mark = fault.problem_mark if "block" in said else fault.context_mark or fault.problem_mark
        hint = next((hint for sign, hint in _HINTS.items() if sign in said), QUOTE_IT)
        line = self.first_line + (mark.line if mark else 0)
        return _Unreadable(line, "this line is not valid YAML", hint)

    def _node(self, event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
        line = self.first_line + (event.start_mark.line if event.start_mark else 0)
        self._count(line, depth)
        node = Node("", line)
        if isinstance(event, yaml.AliasEvent) and event.anchor in self.anchors:
            return self._copy(self.anchors[event.anchor], line, depth)
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise _Unreadable(line, "a value cannot start with * or !", QUOTE_IT)
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("~", "null")
            node.value = "" if is_null else event.value.strip()
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = list(self._items(events, depth))
        else:
            keys: dict[str, Node] = {}
            node.value = keys
            items = self._items(events, depth)
            for key, item in zip(items, items, strict=True):
                if not isinstance(key.value, str):
                    raise _Unreadable(key.line, "a key must be a word", QUOTE_IT)
                self._add(keys, key.value, Node(item.value, key.line))
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node
        return node

    def _items(self, events: Iterator[yaml.Event], depth: int) -> Iterator[Node]:
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            yield self._node(event, events, depth + 1)

    def _copy(self, node: Node, line: int, depth: int) -> Node:
        self._count(line, depth)
        if isinstance(node.value, list):
            return Node([self._copy(item, line, depth + 1) for item in node.value], line)
        if isinstance(node.value, dict):
            return Node({k: self._copy(v, line, depth + 1) for k, v in node.value.items()}, line)
        return Node(node.value, line)

    def _count(self, line: int, depth: int) -> None:
        self.values += 1
        if depth > MAX_DEPTH:
            raise _TooBig(line, f"this is nested over {MAX_DEPTH} deep", "check the brackets")
        if self.values > MAX_VALUES:
            message = f"this file holds over {MAX_VALUES:,} values"
            raise _TooBig(line, message, "shorten it, or repeat less with *")

    def _add(self, keys: dict[str, Node], key: str, node: Node) -> None:
        if (first := keys.setdefault(key, node)) is not node:
            self.problems.append(given_twice(key, first, Source(self.file, node.line)))


def given_twice(key: str, first: Node, again: Source) -> Problem:
    return error(again, f'"{key}" is given twice, here and on line {first.line}', "keep only one")
