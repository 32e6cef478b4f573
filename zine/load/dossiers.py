"""The files of a game that is judged by hand: report, tables, pictures, dice and private notes."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from zine.core.blocks import Picture, Table
from zine.core.forms import Filled, Form
from zine.core.problems import Problem, Source, error
from zine.core.words import headline_case, name_key
from zine.load.documents import Document, read_document
from zine.load.folders import Zine, child, entries
from zine.load.forms import fill
from zine.load.front_matter import split_front_matter
from zine.load.games import files_read
from zine.load.pictures import PICTURE_SUFFIXES, read_picture
from zine.load.post import TEXT_SUFFIXES
from zine.load.spreadsheet import read_spreadsheet
from zine.load.text import as_unused, read_text
from zine.postal.dossier import Dossier, Typed, Writing
from zine.press.pictures import named_in
from zine.press.tables import table_of
from zine.press.typography import curled

TABLE_SUFFIXES = (".csv", ".tsv")
MAX_TABLE_ROWS, MAX_TABLE_COLUMNS, MAX_DICE_BYTES = 500, 24, 100_000
# A table is also placed by a link to it, or by its bare name, on a line of its own.
_TABLE_LINE = re.compile(
    r"^ *(?:\[(.{0,200})\]\((.{1,200}\.[ct]sv)\)|\[?([\w-][\w -]{0,60}\.[ct]sv)\]?) *$", re.I | re.M
)
_TITLE = re.compile(r"\s*# +(.+)")


def load_dossier(
    zine: Zine, folder: Path, form: type[Form], problems: list[Problem]
) -> tuple[Dossier, Filled[Form] | None]:
    """With the keys at the top of its report, which `form` describes."""
    reader = _DossierReader(zine, problems)
    private, dice_path = child(folder, "notes"), child(folder, "dice.txt")
    beside, secret = _pictures_and_tables(folder), _pictures_and_tables(private)
    reports = [path for path in _texts(folder) if name_key(path.stem) == "report"][:1]
    report, head = reader.report(reports[0], form, beside) if reports else (None, None)

    known = len(reader.unread)
    notes = [reader.note(path, beside | secret) for path in _texts(private)]
    notes += [reader.alone(path) for path in secret.values() if path not in reader.placed]
    loose = [path for path in beside.values() if _is_table(path) and path not in reader.placed]
    if len(reader.unread) > known:
        loose = []  # any of them may belong to the note that could not be read
    tables = [reader.table(path) for path in loose]

    read = [path.name for path in (*reports, *loose, *reader.placed) if path.parent == folder]
    usual = ["dice.txt"]
    if not private.is_file():
        usual.append("notes")
    if not reports:
        usual.append("report.md")
    problems += zine.strays(folder, *files_read(folder), *usual, *read)
    problems += zine.strays(private, *(path.name for path in (*_texts(private), *secret.values())))
    dice = reader.dice(dice_path) if dice_path.exists() else None
    return Dossier(report, [*filter(None, tables)], [*filter(None, notes)], dice), head


def _texts(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if path.suffix.casefold() in TEXT_SUFFIXES]


def _pictures_and_tables(folder: Path) -> dict[str, Path]:
    suffixes = (*PICTURE_SUFFIXES, *TABLE_SUFFIXES)
    return {name_key(p.name): p for p in entries(folder) if p.suffix.casefold() in suffixes}


def _is_table(path: Path) -> bool:
    return path.suffix.casefold() in TABLE_SUFFIXES


class _DossierReader:
    def __init__(self, zine: Zine, problems: list[Problem]) -> None:
        self._zine, self._problems = zine, problems
        self.placed: set[Path] = set()  # the pictures and tables that some text names
        self.unread: list[Path] = []

    def report(
        self, path: Path, form: type[Form], beside: Mapping[str, Path]
    ) -> tuple[Writing | None, Filled[Form] | None]:
        faults: list[Problem] = []
        file, found, head = self._zine.name(path), None, None
        if document := self._document(path, faults):
            exhibits = self._named(path, document, beside)
            keys = [field.alias or name for name, field in form.model_fields.items()]
            outline, body = split_front_matter(document.text, file, faults, keys)
            head = fill(form, outline, file, faults)
            found = _writing(file, body, exhibits)
        self._problems += as_unused(faults, "the report is not printed")
        return (None, None) if faults else (found, head)

    def note(self, path: Path, beside: Mapping[str, Path]) -> Writing | None:
        faults: list[Problem] = []
        document = self._document(path, faults)
        self._problems += as_unused(faults, "some or all of this note is not sent")
        if document is None:
            return None
        text = re.sub(r"\Aheadline: ", "# ", document.text)  # a Word document's title
        return _writing(self._zine.name(path), text, self._named(path, document, beside))

    def alone(self, path: Path) -> Writing | None:
        """A private picture or table that no note names."""
        exhibit = self._exhibit(path)
        return _writing(self._zine.name(path), "![](it)", {"it": exhibit}) if exhibit else None

    def dice(self, path: Path) -> Typed | None:
        faults: list[Problem] = []
        text = read_text(self._zine, path, faults, MAX_DICE_BYTES)
        self._problems += as_unused(faults, "no dice are rolled")
        return None if text is None else Typed(self._zine.name(path), text)

    def table(self, path: Path) -> Table | None:
        faults: list[Problem] = []
        text, file = read_text(self._zine, path, faults), self._zine.name(path)
        sheet = None if text is None else read_spreadsheet(text, file, faults, MAX_TABLE_ROWS)
        if sheet and len(sheet.header.cells) > MAX_TABLE_COLUMNS:
            message = f"a page holds no more than {MAX_TABLE_COLUMNS} columns"
            faults.append(error(Source(file, sheet.header.line), message, "make it two tables"))
        self._problems += as_unused(faults, "the table is not printed")
        if faults or not sheet:
            return None
        title, *key = sheet.titles or [headline_case(re.sub("[-_]", " ", path.stem))]
        table = table_of(sheet.header.cells, [row.cells for row in sheet.rows])
        return replace(table, title=curled(title), key=curled(" ".join(key)))

    def _document(self, path: Path, faults: list[Problem]) -> Document | None:
        if path.suffix.casefold() == ".docx":
            document = read_document(self._zine, path, faults)
        else:
            text = read_text(self._zine, path, faults)
            document = None if text is None else Document(text)
        if document is None:
            self.unread.append(path)
            return None
        marked = _TABLE_LINE.sub(lambda m: f"![{m[1] or ''}]({m[2] or m[3]})", document.text)
        return replace(document, text=marked)

    def _named(
        self, path: Path, document: Document, beside: Mapping[str, Path]
    ) -> dict[str, Picture | Table]:
        found: dict[str, Picture | Table | None] = {**document.pictures}
        for number, line in enumerate(document.text.split("\n"), 1):
            for name in (name for name in named_in(line) if name not in found):
                exhibit = beside.get(name_key(re.split(r"[/\\]", unquote(name))[-1]))
                found[name] = self._exhibit(exhibit) if exhibit else None
                if exhibit:
                    self.placed.add(exhibit)
                else:
                    message = f'there is no picture or table called "{name[:60]}" beside this file'
                    source = Source(self._zine.name(path), number)
                    fault = error(source, message, "put it in this folder")
                    self._problems += as_unused([fault], "it is not printed")
        return {name: exhibit for name, exhibit in found.items() if exhibit}

    def _exhibit(self, path: Path) -> Picture | Table | None:
        if _is_table(path):
            return self.table(path)
        faults: list[Problem] = []
        picture = read_picture(self._zine, path, faults)
        self._problems += as_unused(faults, "the picture is not printed")
        return picture


def _writing(file: str, text: str, exhibits: Mapping[str, Picture | Table]) -> Writing:
    from zine.press.departments import illustrated  # Markdown is slow to import

    title = _TITLE.match(text)
    body = illustrated(text[title.end() :] if title else text, exhibits)
    return Writing(file, body, curled(title[1].strip("#* ")) if title else "")
