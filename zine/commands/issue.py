"""`zine issue` builds the paper."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from zine.commands.arguments import ISSUE_NUMBER
from zine.commands.console import progress_bar, say, show
from zine.core.problems import Problem
from zine.load.folders import Zine

if TYPE_CHECKING:
    from zine.render.workshop import Workshop


@click.command()
@click.argument("number", metavar="[N]", type=ISSUE_NUMBER, required=False)
@click.pass_obj
def issue(folder: Path, number: int | None) -> None:
    """Build the open issue, or issue N, under build/."""
    from zine.render.workshop import Workshop

    zine = Zine.at(folder)
    with Workshop(zine.build / "cache") as workshop:
        if workshop.is_empty:
            workshop.warm_up()
        build(zine, number, workshop)


def build(
    zine: Zine,
    number: int | None,
    workshop: "Workshop",
    pdf_first: bool = False,
    tell: Callable[[Sequence[Problem]], None] = show,
) -> None:
    from zine.issue.building import build_issue, write_build
    from zine.publishing.archive import refresh_archive
    from zine.publishing.waiting import with_reasons_to_wait

    with progress_bar("Setting type") as progress:
        built = build_issue(zine, zine.issue(number), None, progress, workshop, pdf_first)
    built = with_reasons_to_wait(zine, built)
    tell(built.problems)
    if built.subscriptions.proposals:
        say("The proof has something for you to decide.")
    for path in write_build(zine, built, has_pdf=pdf_first):
        say(f"Wrote {zine.name(path)}")
    tell(refresh_archive(zine, built.settings))
