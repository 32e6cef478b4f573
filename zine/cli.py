"""The commands. Each imports what it needs, so that the others start quickly."""

import json
from pathlib import Path
from typing import Any

import click

from zine.console import say, show
from zine.core.problems import has_errors
from zine.load.folders import Zine
from zine.load.stopped import Stopped

_NUMBER = click.IntRange(0, 99_999)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Stopped as stop:
            show(stop.problems)
            if stop.summary:
                say(stop.summary, err=True)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as failure:
            where = f"{failure.filename}: " if failure.filename else ""
            say(f"zine: {where}{failure.strerror or failure}", err=True)
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="Work on the zine in this folder.",
)
@click.version_option(package_name="zine")
@click.pass_context
def main(ctx: click.Context, folder: Path) -> None:
    """Adjudicate play-by-mail games and typeset them as a newspaper."""
    ctx.obj = folder


@main.command()
@click.argument("target", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--number", type=_NUMBER, default=1, help="The number of the first issue.")
@click.pass_obj
def init(folder: Path, target: Path, number: int) -> None:
    """Start a new zine in DIR."""
    from zine.init import start_zine

    issue = start_zine(folder / target, number)
    say(f"Started a zine in {target}, with issue {issue.label} open.")
    say("Give it its title in zine.yaml, then run `make issue` there.")
    say("Keep that folder private: it will hold pending orders, true authors and the dice secret.")


@main.command()
@click.argument("number", metavar="[N]", type=_NUMBER, required=False)
@click.pass_obj
def issue(folder: Path, number: int | None) -> None:
    """Build the open issue, or issue N, under build/."""
    from zine.pipeline import build_issue, write_build
    from zine.publishing.archive import refresh_archive

    zine = Zine.at(folder)
    built = build_issue(zine, zine.issue(number))
    show(built.problems)
    for path in write_build(zine, built):
        say(f"Wrote {zine.name(path)}")
    show(refresh_archive(zine, built.paper.masthead))


@main.command()
@click.argument("number", metavar="[N]", type=_NUMBER, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print the next states, for a program.")
@click.pass_context
def adjudicate(ctx: click.Context, number: int | None, as_json: bool) -> None:
    """Show the results of the open issue, or issue N. Writes nothing."""
    from zine.console import as_data, report_lines
    from zine.pipeline import play_issue

    try:
        zine = Zine.at(ctx.obj)
        played = play_issue(zine, zine.issue(number))
        games, problems = played.games, played.problems
    except Stopped as stop:
        games, problems = [], stop.problems
    if as_json:
        states = {game.id: {"state": game.outcome.state} for game in games}
        click.echo(json.dumps({"games": states, "problems": [*map(as_data, problems)]}, indent=2))
    else:
        for game in games:
            say("\n".join(report_lines(game.id, game.outcome.report)) + "\n")
        show(problems)
        if not games and not problems:
            say("This issue has no games.")
    ctx.exit(int(has_errors(problems)))


@main.command()
@click.option("--accept", is_flag=True, help="Publish even though something sent in is unused.")
@click.pass_obj
def publish(folder: Path, accept: bool) -> None:
    """Build and freeze the open issue, and open the next."""
    from zine.publishing.publish import publish_issue

    done = publish_issue(folder, accept=accept)
    show(done.problems)
    say(f"Published issue {done.issue.label} in issues/{done.issue.folder.name}/published/.")
    say(f"Issue {done.opened.label} is open.")


@main.command()
@click.pass_obj
def verify(folder: Path) -> None:
    """Check that every published issue is as it was, and replay its games."""
    from zine.core.words import counted
    from zine.publishing.verify import verify_issue

    zine = Zine.at(folder)
    published = [issue for issue in zine.issues.values() if issue.is_published]
    problems = [problem for issue in published for problem in verify_issue(zine, issue)]
    checked = f"Checked {counted(len(published), 'published issue')}"
    if has_errors(problems):
        raise Stopped(*problems, summary=f"{checked}: not all is as it was published.")
    show(problems)
    say(f"{checked}: all is as it was published.")


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8014, show_default=True)
@click.pass_obj
def serve(folder: Path, port: int) -> None:
    """Show the paper and its proof in a browser, and rebuild when a file is saved."""
    from zine.serve import serve_zine

    serve_zine(Zine.at(folder).folder, port)
