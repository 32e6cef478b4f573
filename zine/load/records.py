"""A spreadsheet whose columns are known by their headings, in any order."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from zine.core.problems import Problem, Source, error
from zine.core.words import name_key
from zine.load.folders import Zine
from zine.load.spreadsheet import Row, rows_from_header
from zine.load.text import LINE_END, read_text

MAX_RECORDS_BYTES = 25_000_000
# A spreadsheet would run a cell that starts so, unless an apostrophe comes first.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_COMMENT = "# "
Columns = Mapping[str, str]  # each with its other headings, as "mail|e-mail address"


@dataclass(frozen=True, slots=True)
class Records:
    separator: str
    header: Row
    fields: Sequence[str]  # the column under each heading, or "" if it is not one that we know
    rows: Sequence[tuple[Source, Mapping[str, str]]]
    cells: Sequence[Sequence[str]]  # of each row, as they stand


def load_records(
    zine: Zine, path: Path, columns: Columns, problems: list[Problem]
) -> Records | None:
    """The heading row is the first that has a `name`, and another known column."""
    text = read_text(zine, path, problems, MAX_RECORDS_BYTES)
    if text is None:
        return None
    known = {name_key(each): name for name in columns for each in (name, *columns[name].split("|"))}

    def fields_of(cells: Sequence[str]) -> list[str]:
        return [known.get(name_key(cell), "") if name_key(cell) else "" for cell in cells]

    file = zine.name(path)
    found = rows_from_header(
        text, file, problems, lambda cells: {*fields_of(cells), ""} > {"name", ""}
    )
    if found is None:
        return None
    if not found[1]:
        hint = f"make its first row: {','.join([*columns][:4])}"
        problems.append(error(Source(file), "this file has no row of headings", hint))
        return None
    separator, (header, *body) = found
    body = [row for row in body if row.cells != header.cells and row.cells[0][:2] != _COMMENT]
    fields = fields_of(header.cells)
    # Of two columns with one meaning, the first that is filled in counts.
    places = [(place, field) for place, field in enumerate(fields) if field][::-1]
    rows = [
        (
            Source(file, line),
            {
                field: _as_typed(cell) if cell[0] == "'" else cell
                for place, field in places
                if place < len(cells) and (cell := cells[place])
            },
        )
        for line, cells in body
    ]
    return Records(separator, header, fields, rows, [row.cells for row in body])


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith(_FORMULA, 1) else cell


def as_text(cell: str) -> str:
    cell = " ".join(cell.split())
    return f"'{cell}" if cell.startswith(_FORMULA) else cell


def written_rows(rows: Iterable[Iterable[str]], separator: str, line_end: str) -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=separator, lineterminator=line_end).writerows(rows)
    return output.getvalue()


def with_rows(
    text: str, records: Records, columns: Columns, cells: Sequence[Mapping[str, str]]
) -> str:
    """The text that `records` came from, with any headings that are needed and new rows below."""
    wanted = (column for column in columns if any(row.get(column) for row in cells))
    text, fields = _with_headings(text, records, wanted)
    line_end = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
    text += "" if text.endswith(("\r", "\n")) else line_end
    rows = ([row.get(name, "") for name in fields] for row in cells)
    return text + written_rows(rows, records.separator, line_end)


def with_more_in_cell(text: str, records: Records, line: int, column: str, more: str) -> str:
    """The text that `records` came from, with words added to a cell of the row on this line."""
    old = records.cells[[source.line for source, _ in records.rows].index(line)]
    place = records.fields.index(column)
    cells = [*old, *[""] * (place + 1 - len(old))]
    cells[place] = as_text(f"{cells[place]} {more}")
    return _with_row(text, records, Row(line, tuple(old)), cells)


def with_cells(text: str, records: Records, changes: Mapping[int, Mapping[str, str]]) -> str:
    """The text that `records` came from, with cells changed in the rows on these lines."""
    wanted = (column for cells in changes.values() for column in cells if cells[column])
    text, fields = _with_headings(text, records, wanted)
    for (source, _), old in reversed([*zip(records.rows, records.cells, strict=True)]):
        if new := changes.get(source.line):
            cells = [*old, *[""] * (len(fields) - len(old))]
            for place, name in enumerate(fields):
                if name in new:  # a second column of one meaning is emptied
                    cells[place] = new[name] if place == fields.index(name) else ""
            text = _with_row(text, records, Row(source.line, tuple(old)), cells)
    return text


def _with_headings(text: str, records: Records, wanted: Iterable[str]) -> tuple[str, list[str]]:
    """The text with a heading for each wanted column, and what all its columns then hold."""
    fields = [*records.fields]
    if lacking := [column for column in dict.fromkeys(wanted) if column not in fields]:
        # New columns go to the right of any notes that have no heading.
        used = (n for row in records.cells for n, cell in enumerate(row, 1) if cell)
        fields += [""] * (max(used, default=0) - len(fields)) + lacking
        added = "".join(records.separator + name for name in fields[len(records.fields) :])
        at = _end_of(records.header, text)
        text = text[:at] + added + text[at:]
    return text, fields


def _with_row(text: str, records: Records, old: Row, cells: Sequence[str]) -> str:
    start, end = _end_of(Row(old.line - 1, ()), text) + 1, _end_of(old, text)
    return text[:start] + written_rows([cells], records.separator, "\n")[:-1] + text[end:]


def _end_of(row: Row, text: str) -> int:
    above = row.line - 1 + sum(cell.count("\n") for cell in row.cells)
    end = next(islice(re.finditer(f"\n|{LINE_END.pattern}", text), above, None), None)
    return end.start() if end else len(text)
