"""`zine serve` opens the editor's desk in a browser."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from zine.commands.console import say, show
from zine.commands.issue import build
from zine.core.problems import Problem
from zine.core.progress import Progress
from zine.load.folders import Zine
from zine.load.stopped import Stopped

if TYPE_CHECKING:
    from zine.desk.jobs import Result
    from zine.render.workshop import Workshop


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8014, show_default=True)
@click.pass_obj
def serve(folder: Path, port: int) -> None:
    """Open the editor's desk in a browser, and rebuild the paper when a file is saved."""
    import webbrowser
    from threading import Thread

    from zine.desk.server import serve_desk

    def announce(address: str) -> None:
        say(f"The desk is at {address} (Ctrl+C stops)")
        # Some browsers do not return until they are closed.
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve_desk(folder.resolve(), port, announce, rebuild, NewProblems().show)


def rebuild(folder: Path, workshop: "Workshop", _: Progress) -> "Result":
    from zine.desk.jobs import Result, failure_of

    problems: list[Problem] = []
    try:
        build(Zine.at(folder), None, workshop, pdf_first=True, tell=problems.extend)
    except (Stopped, OSError) as cause:
        return failure_of(cause)
    return Result("", problems)


class NewProblems:
    """Prints what the build before did not have. The desk always shows them all."""

    def __init__(self) -> None:
        self._known: set[Problem] = set()

    def show(self, result: "Result") -> None:
        show(each for each in result.problems if each not in self._known)
        if result.summary:
            say(result.summary, err=True)
        # A build that fails may stop short of the warnings, which still stand.
        standing = () if result.succeeded else self._known
        self._known = {*result.problems, *standing}
