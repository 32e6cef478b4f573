"""What the commands print. It is plain text, so nothing that people write is taken for markup."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from zine.core.problems import Problem, Severity
from zine.core.progress import Progress
from zine.load.stopped import Stopped

if TYPE_CHECKING:
    from zine.core.blocks import Cell, Report, Table

BAR_WIDTH = 30
_WIDEST_CELL = 30  # a longer one pushes its own row out
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a terminal would obey these


def say(text: str, *, err: bool = False, colour: str | None = None) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    text = _CONTROLS.sub("?", text).encode(encoding, "replace").decode(encoding)
    click.secho(text, err=err, fg=colour)


def show(problems: Iterable[Problem]) -> None:
    """File by file, with the errors last, where the eye falls."""
    for problem in sorted(
        dict.fromkeys(problems),
        key=lambda p: (p.severity is Severity.ERROR, p.source.file, p.source.line),
    ):
        say(str(problem), err=True, colour="red" if problem.severity is Severity.ERROR else None)


@contextmanager
def failures_shown() -> Iterator[None]:
    """Says what stopped the work, in place of a traceback, and carries on after the block."""
    try:
        yield
    except Stopped as stop:
        show(stop.problems)
        if stop.summary:
            say(stop.summary, err=True)
    except BrokenPipeError:
        raise  # click ends quietly
    except OSError as failure:
        where = f"{failure.filename}: " if failure.filename else ""
        say(f"zine: {where}{failure.strerror or failure}", err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """One line that counts up, on a terminal only. It starts no thread, since typesetting forks."""

    def update(done: int, total: int) -> None:
        if sys.stderr.isatty():
            filled = BAR_WIDTH * done // total
            click.echo(
                f"\r{label} [{'#' * filled:.<{BAR_WIDTH}}] {done}/{total}  ", nl=False, err=True
            )

    try:
        yield update
    finally:
        if sys.stderr.isatty():
            click.echo("\r" + " " * (len(label) + BAR_WIDTH + 16) + "\r", nl=False, err=True)


def as_data(problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity.value,
        "file": problem.source.file,
        "line": problem.source.line,
        "message": problem.message,
        "hint": problem.hint,
        "waits": problem.waits,
        "answers": [asdict(each) for each in problem.answers],
    }


def report_lines(game: str, report: "Report", asides: Sequence[str] = ()) -> Iterator[str]:
    from zine.core.blocks import Notice, OrderList, Table  # not at the top, which `--help` pays for

    yield f"{game}: {report.title}"
    for block in report.blocks:
        if isinstance(block, OrderList):
            by = block.by if block.by.startswith("(") else f"({block.by})"
            yield f"\n{block.title} {by}" if block.by else f"\n{block.title}"
            for line in block.lines:
                note = ": ".join(filter(None, ["fails" if line.failed else "", line.note]))
                yield f"  {line.text}  ({note})" if note else f"  {line.text}"
        elif isinstance(block, Notice):
            yield f"\n{block.title}"
            yield from (f"  {line}" for line in block.lines)
        elif isinstance(block, Table):
            yield f"\n{block.title}"
            yield from _table_lines(block)
    if asides:
        yield "\nNot for readers"
        yield from (f"  {line}" for line in asides)
    yield f"\nDue next: {report.due}" if report.due else "\nThe game is over."


def _table_lines(table: "Table") -> Iterator[str]:
    columns = []
    for place, column in enumerate(table.columns):
        if any(cells := [_cell(row[place]) for row in table.rows]):
            texts, pad = [column.heading, *cells], str.rjust if column.numeric else str.ljust
            width = min(max(map(len, texts)), _WIDEST_CELL)
            columns.append([pad(text, width) for text in texts])
    yield from (f"  {'  '.join(row)}".rstrip() for row in zip(*columns, strict=True))


def _cell(cell: "Cell") -> str:
    from zine.core.blocks import Change

    if isinstance(cell, tuple):
        return "".join(f"-{run.text}" if run.style == "struck" else run.text for run in cell)
    if isinstance(cell, Change):
        return f"{cell.amount:+,}" if cell.amount else ""
    return cell if isinstance(cell, str) else ""  # a tally only draws the numbers beside it
