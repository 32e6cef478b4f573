"""private/ledger.csv: the editor adds payments, and publishing adds its charges."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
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

    def has(self, issue: int) -> bool:
        return any(entry.issue == issue for _, entry in self.entries)

    def with_added(self, entries: Sequence[Entry], day: str) -> bytes | None:
        """Every line as it was, but for any headings that it lacked, and the new ones below."""
        if not (records := self.records):
            return None
        lacking = [name for name in _COLUMNS if name not in records.fields]
        lines = records.text.rstrip("\n").split("\n")
        lines[records.heading_line - 1] += "".join(records.separator + name for name in lacking)
        cells = [_cells(entry, day, "," if records.separator == ";" else ".") for entry in entries]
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
    path, faults = child(child(zine.folder, "private"), "ledger.csv"), list[Problem]()
    if not path.exists():
        return LedgerFile(path, (), Records(",".join(_COLUMNS), ",", 1, [*_COLUMNS], ()))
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
    return LedgerFile(path, entries, records)


def _entry(row: Mapping[str, str]) -> Entry:
    def whole(column: str) -> int | None:
        if row.get(column) and not re.fullmatch(r"[+-]?\d{1,6}([.,]0+)?", row[column]):
            raise ValueError(
                f'"{row[column][:40]}" is not a whole number\nmend it under "{column}"'
            )
        return int(re.split("[.,]", row[column])[0]) if row.get(column) else None

    if not row.get("name"):
        raise ValueError("there is no name\nsay whose account it is for")
    amount, deposit = (read_money(row[k]) if row.get(k) else 0 for k in ("amount", "deposit"))
    what, game = row.get("entry", ""), row.get("game", "")
    return Entry(
        row["name"], what, amount, whole("free issues") or 0, deposit, game, whole("published")
    )
