"""private/ledger.csv: the editor adds payments, and publishing adds its charges."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path

from zine.circulation.ledger import Entry
from zine.circulation.money import in_money, read_money
from zine.core.problems import Problem, Source, error, unused
from zine.load.folders import Zine, child
from zine.load.records import Records, as_text, load_records, written_rows
from zine.load.text import as_unused

_COLUMNS = {
    "date": "day",
    "name": "reader|subscriber",
    "entry": "what|note|description|for|memo",
    "amount": "paid|payment|money|credit|sum",
    "free issues": "issues",
    "deposit": "",
    "game": "",
    "published": "",  # the issue whose publishing wrote the line
}


@dataclass(frozen=True, slots=True)
class LedgerFile:
    path: Path
    entries: Sequence[tuple[Source, Entry]]
    records: Records | None  # None if it cannot be read

    def with_added(self, entries: Iterable[tuple[str, Entry]]) -> bytes | None:
        """Every line as it was, but for any headings that it lacked, and the new ones below.
        Each entry comes after its date."""
        if not (records := self.records):
            return None
        lacking = [name for name in _COLUMNS if name not in records.fields]
        lines = records.text.rstrip("\n").split("\n")
        lines[records.heading_line - 1] += "".join(records.separator + name for name in lacking)
        cells = [
            _cells(entry, day, "," if records.separator == ";" else ".") for day, entry in entries
        ]
        rows = ([row.get(name, "") for name in (*records.fields, *lacking)] for row in cells)
        # With a byte-order mark, without which Excel mangles accents.
        return "\n".join([*lines, written_rows(rows, records.separator)]).encode("utf-8-sig")


def _cells(entry: Entry, day: str, point: str) -> dict[str, str]:
    return {
        "date": day,
        "name": as_text(entry.name),
        "entry": entry.what,
        "amount": in_money(entry.amount).replace(".", point),
        "free issues": str(entry.free_issues or ""),
        "deposit": in_money(entry.deposit).replace(".", point) if entry.deposit else "",
        "game": as_text(entry.game),
        "published": str(entry.issue),
    }


def load_ledger(zine: Zine, problems: list[Problem]) -> LedgerFile:
    path = child(child(zine.folder, "private"), "ledger.csv")
    if not path.exists():
        return LedgerFile(path, (), Records(",".join(_COLUMNS), ",", 1, [*_COLUMNS], ()))
    with path.open("rb") as stream:
        file, found = _parsed(zine.folder, path, file_digest(stream, "sha256").digest())
    problems += found
    return file


@lru_cache(maxsize=1)
def _parsed(folder: Path, path: Path, _digest: bytes) -> tuple[LedgerFile, list[Problem]]:
    """Publishing asks twice, and twenty years make a long file."""
    zine, faults, problems = Zine(folder, {}), list[Problem](), list[Problem]()
    records = load_records(zine, path, _COLUMNS, faults)
    if records and not {"amount", "free issues"} & {*records.fields}:
        faults.append(error(zine.source(path), "this file has no amounts", 'head them "amount"'))
    problems += as_unused(faults, "no balance is known")
    entries = []
    for source, row in records.rows if records else ():
        try:
            entries.append((source, _entry(row)))
        except ValueError as fault:
            message, _, hint = str(fault).partition("\n")
            problems.append(unused(source, f"{message}, so this line does not count", hint))
    return LedgerFile(path, entries, records), problems


def _entry(row: Mapping[str, str]) -> Entry:
    if "name" not in row:
        raise ValueError("there is no name\nsay whose account it is for")
    return Entry(
        row["name"],
        row.get("entry", ""),
        _money(row.get("amount", "0")),
        _whole(row.get("free issues", "0"), "free issues"),
        _money(row.get("deposit", "0")),
        row.get("game", ""),
        _whole(row["published"], "published") if "published" in row else None,
    )


_money = lru_cache(maxsize=1024)(read_money)


@lru_cache(maxsize=1024)
def _whole(typed: str, column: str) -> int:
    if not re.fullmatch(r"[+-]?\d{1,6}([.,]0+)?", typed):
        raise ValueError(f'"{typed[:40]}" is not a whole number\nmend it under "{column}"')
    return int(re.split("[.,]", typed)[0])
