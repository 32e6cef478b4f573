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
from zine.load.records import Records, as_text, load_records, with_rows
from zine.load.spreadsheet import Row
from zine.load.text import as_unused, encoding_of

_COLUMNS = {
    "date": "day",
    "name": "reader|subscriber",
    "entry": "what|note|description|for|memo",
    "amount": "paid|payment|money|credit|sum|amount paid|paid in|money in",
    "free issues": "issues",
    "deposit": "",
    "game": "",
    "published": "",  # the issue whose publishing wrote the line
}
_DEBITS = {"debit": "debits|charge|charged|paid out|money out"}  # read, but never written
_BEFORE_A_COMMA = re.compile(r"[^\d.,]*\d+")
_AFTER_A_COMMA = re.compile(r"(\d\d?|\d{3}(?:\.\d\d)?) ?(?:[$£€)]|[A-Z]{3})?")


@dataclass(frozen=True, slots=True)
class LedgerFile:
    path: Path
    entries: Sequence[tuple[Source, Entry]]
    records: Records | None  # None if it cannot be read

    def with_added(self, entries: Iterable[tuple[str, Entry]]) -> bytes | None:
        """Every byte as it was, with any headings that are needed and the new lines below.
        Each entry comes after its date. None if the file cannot take them."""
        if not (records := self.records):
            return None
        text, encoding = self._as_saved()
        point = _decimal_point(records)
        cells = [_cells(entry, day, point) for day, entry in entries]
        try:
            return with_rows(text, records, _COLUMNS, cells).encode(encoding)
        except UnicodeEncodeError:
            return None

    def cannot_spell(self, names: Iterable[str]) -> list[str]:
        """Those names that have letters which the file's encoding lacks."""
        unusual = [name for name in names if not name.isascii()]
        code = self._as_saved()[1] if unusual and self.records else "utf_8"
        return [name for name in unusual if name.encode(code, "replace").decode(code) != name]

    def _as_saved(self) -> tuple[str, str]:
        """Its text and its encoding."""
        if not self.path.exists():
            # With a byte-order mark, without which Excel mangles accents.
            return "\ufeff" + ",".join(_COLUMNS), "utf_8"
        encoding = encoding_of(data := self.path.read_bytes())
        return data.decode(encoding), encoding


def _decimal_point(records: Records) -> str:
    """The one that the editor uses."""
    for _, row in records.rows:
        if found := re.search(r"([.,])\d\d?(?![\d.,])", row.get("amount", "")):
            return found[1]
    return "," if records.separator == ";" else "."


def _cells(entry: Entry, day: str, point: str) -> dict[str, str]:
    return {
        "date": day,
        "name": as_text(entry.name),
        "entry": entry.what,
        "amount": in_money(entry.amount).replace(".", point),
        "free issues": str(entry.free_issues or ""),
        "deposit": in_money(entry.deposit).replace(".", point) if entry.deposit else "",
        "game": as_text(entry.game),
        "published": "" if entry.issue is None else str(entry.issue),
    }


def load_ledger(zine: Zine, problems: list[Problem]) -> LedgerFile:
    path = child(child(zine.folder, "private"), "ledger.csv")
    if not path.exists():
        return LedgerFile(path, (), Records(",", Row(1, (*_COLUMNS,)), [*_COLUMNS], (), ()))
    with path.open("rb") as stream:
        file, found = _parsed(zine.folder, path, file_digest(stream, "sha256").digest())
    problems += found
    return file


@lru_cache(maxsize=1)
def _parsed(folder: Path, path: Path, _digest: bytes) -> tuple[LedgerFile, list[Problem]]:
    """Publishing asks twice, and twenty years make a long file."""
    zine, faults, problems = Zine(folder, {}), list[Problem](), list[Problem]()
    records = load_records(zine, path, _COLUMNS | _DEBITS, faults)
    if records and not {"amount", "free issues"} & {*records.fields}:
        faults.append(error(zine.source(path), "this file has no amounts", 'head them "amount"'))
    problems += as_unused(faults, "no balance is known")
    problems += zine.remarks
    if not records:
        return LedgerFile(path, (), None), problems
    entries = []
    for (source, row), cells in zip(records.rows, records.cells, strict=True):
        try:
            if "." not in row.get("amount", ""):
                _check_uncut(records, cells)
            entries.append((source, _entry(row)))
        except ValueError as fault:
            message, _, hint = str(fault).partition("\n")
            problems.append(unused(source, f"{message}, so this line does not count", hint))
    return LedgerFile(path, entries, records), problems


def _check_uncut(records: Records, cells: Sequence[str]) -> None:
    """Typed without quotation marks, 3,50 falls into two cells."""
    if records.separator != "," or "amount" not in records.fields:
        return
    at = records.fields.index("amount")
    whole, rest = (*cells[at : at + 2], "", "")[:2]
    if not (_BEFORE_A_COMMA.fullmatch(whole) and (part := _AFTER_A_COMMA.fullmatch(rest))):
        return
    headings, field = records.header.cells, (*records.fields, "")[at + 1]
    is_astray = not any(headings[at + 1 : at + 2]) or any(cells[len(headings) :])
    is_like_cents = len(part[1]) > 1 and not "10" <= part[1] < "25"  # a dozen issues may be free
    if is_astray or field in ("entry", "date") or (field == "free issues" and is_like_cents):
        hint = "write the sum with a point and two decimals, such as 3.50"
        raise ValueError(f'"{whole},{rest}" may be one sum or two cells\n{hint}')


def _entry(row: Mapping[str, str]) -> Entry:
    if "name" not in row:
        raise ValueError("there is no name\nsay whose account it is for")
    return Entry(
        row["name"],
        row.get("entry", ""),
        _money(row.get("amount", "0")) - (abs(_money(row["debit"])) if "debit" in row else 0),
        _whole(row["free issues"], "free issues") if "free issues" in row else 0,
        _money(row["deposit"]) if "deposit" in row else 0,
        row.get("game", ""),
        _whole(row["published"], "published") if "published" in row else None,
    )


_money = lru_cache(maxsize=1024)(read_money)


@lru_cache(maxsize=1024)
def _whole(typed: str, column: str) -> int:
    if not re.fullmatch(r"[+-]?\d{1,6}([.,]0+)?", typed):
        raise ValueError(f'"{typed[:40]}" is not a whole number\nmend it under "{column}"')
    return int(re.split("[.,]", typed)[0])
