"""A spreadsheet whose columns are known by their headings, in any order."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zine.core.problems import Problem, Source, error
from zine.core.words import name_key
from zine.load.folders import Zine
from zine.load.text import read_text

MAX_RECORDS_BYTES, MOST_ROWS_ABOVE = 50_000_000, 20
# A spreadsheet would run a cell that starts so, unless an apostrophe comes first.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")
Columns = Mapping[str, str]  # each with its other headings, as "mail|e-mail address"


@dataclass(frozen=True, slots=True)
class Records:
    text: str
    separator: str
    heading_line: int
    fields: Sequence[str]  # the column under each heading, or "" if it is not one that we know
    rows: Sequence[tuple[Source, Mapping[str, str]]]


def load_records(
    zine: Zine, path: Path, columns: Columns, problems: list[Problem]
) -> Records | None:
    """The heading row is the first that has a `name`, and another known column."""
    text = read_text(zine, path, problems, MAX_RECORDS_BYTES)
    if text is None:
        return None
    known = {name_key(each): name for name in columns for each in (name, *columns[name].split("|"))}
    file = zine.name(path)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            for _, cells in zip(range(MOST_ROWS_ABOVE), reader, strict=False):
                fields = [known.get(name_key(cell), "") if cell.strip() else "" for cell in cells]
                if "name" in fields and {*fields} - {"name", ""}:
                    rows, heading, line = [], reader.line_num, reader.line_num + 1
                    for row in reader:
                        if any(map(str.strip, row)) and row != cells:
                            values = reversed([*zip(fields, map(_as_typed, row), strict=False)])
                            rows.append((Source(file, line), dict(values)))
                        line = reader.line_num + 1
                    return Records(text, separator, heading, fields, rows)
        except csv.Error:
            message, hint = "a cell here never ends", "look for a stray quotation mark above"
            problems.append(error(Source(file, reader.line_num), message, hint))
            return None
    hint = f"make its first row: {','.join([*columns][:4])}"
    problems.append(error(Source(file), "this file has no row of headings", hint))
    return None


def _as_typed(cell: str) -> str:
    return re.sub(r"^'(?=[=+@-])", "", cell.strip())


def as_text(cell: str) -> str:
    cell = " ".join(cell.split())
    return f"'{cell}" if cell.startswith(_FORMULA) else cell


def written_rows(rows: Iterable[Iterable[str]], separator: str) -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=separator, lineterminator="\n").writerows(rows)
    return output.getvalue()
