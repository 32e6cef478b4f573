"""The games: starting one, and what the editor may decide about it."""

from collections.abc import Callable

from flask import Blueprint, abort, render_template, request, url_for

from zine.core.problems import Problem
from zine.desk.current import played, zine
from zine.desk.files import digest
from zine.desk.forms.fields import Setting, one_line, settings_of
from zine.desk.forms.refusing import NONE, Answer, Refusal, submitted
from zine.desk.jobs import failure_of
from zine.desk.screens.games import changes, quizzes
from zine.games import KINDS, game_of
from zine.issue.starting.new_game import start_game
from zine.load.errata import ERRATA, load_errata
from zine.load.games import load_games
from zine.load.stopped import Stopped
from zine.load.subscribers import load_readers
from zine.postal.open_game import OpenGame

screen = Blueprint("games", __name__, url_prefix="/games")


@screen.get("/")
def index() -> str:
    games = load_games(zine(), zine().issue(), faults := list[Problem]())
    held = {game.id for game in games if changes.held_over(zine(), game)}
    return render_template("games/index.html", games=games, held=held, faults=faults, kinds=KINDS)


@screen.get("/new/<kind>")
def new(kind: str, refusal: Refusal = NONE) -> str:
    settings, games = _settings(kind), load_games(zine(), zine().issue(), [])
    return render_template(
        "games/new.html",
        refusal=refusal,
        kind=kind,
        settings=settings,
        is_quiz=kind in quizzes.KINDS,
        leaders={game.id: game.name for game in games if game.rules.can_be_followed},
        suggestion=kind if games else "main",
        readers=[reader.name for reader in load_readers(zine(), []) if reader.is_served],
    )


@screen.post("/new/<kind>")
def start(kind: str) -> Answer:
    def save() -> tuple[str, str]:
        settings, game = _settings(kind), one_line(request.form, "id")
        typed = {key: one_line(request.form, f"set-{key}") for key in settings}
        given = {key: typed[key] for key in typed if typed[key] not in ("", settings[key].usual)}
        if game == kind:  # or it would be printed as "By-popular-demand"
            given.setdefault("name", kind.replace("-", " ").title())
        players = [*filter(None, map(str.strip, request.form.get("players", "").splitlines()))]
        told, warnings = start_game(zine(), game, kind, given, None, players)
        seating = told[1:-1]  # the first line and the last name files
        said = ["The game is started.", *seating, *(f"Note: {e.message}." for e in warnings)]
        return "\n".join(said), url_for(".game", name=game)

    return submitted("new", save, lambda refusal: new(kind, refusal))


@screen.get("/board")
def board(refusal: Refusal = NONE) -> str:
    return render_template("games/board.html", refusal=refusal)


@screen.post("/board")
def import_board() -> Answer:
    from zine.issue.starting.jdip import importing  # its geometry is slow to load
    from zine.issue.starting.jdip.pack import LARGEST_ZIP, zipped_pack

    upload = request.files.get("pack")
    name, data = (upload.filename or "", upload.read(LARGEST_ZIP + 1)) if upload else ("", b"")
    variant, called = one_line(request.form, "variant"), one_line(request.form, "id")
    try:
        pack = zipped_pack(name or "the pack", data)
        told, warnings = importing.import_board(zine(), pack, variant, called)
    except (Stopped, OSError) as cause:
        return board(Refusal("board", failure_of(cause), request.form)), 422
    # Not a redirect, since the warnings are too many for a cookie.
    page = render_template("games/imported.html", told=told[:-1], warnings=warnings, board=called)
    return page, 201


@screen.get("/play/<name>")
def game(name: str, refusal: Refusal = NONE) -> str:
    found, issue = _game(name, faults := list[Problem]()), zine().issue()
    errata = load_errata(zine(), issue, name, faults)
    folder = f"{zine().name(issue.game_folder(name))}/"
    is_quiz = found.settings.kind in quizzes.KINDS
    earlier = (each for each in zine().issues.values() if each.number < issue.number)
    return render_template(
        "games/game.html",
        refusal=refusal,
        game=found,
        faults=[each for each in faults if each.source.file.startswith(folder)],
        has_named_seats=changes.has_named_seats(found),
        held=changes.held_over(zine(), found),
        errata=errata,
        quiz=quizzes.panel(zine(), found, played()) if is_quiz else None,
        published=[str(each.number) for each in earlier if each.stored_state(name).exists()][::-1],
        digests={
            file: digest(changes.file_of(zine(), found, file)) for file in ("game.yaml", ERRATA)
        },
    )


@screen.post("/play/<name>/player")
def player(name: str) -> Answer:
    def save(game: OpenGame) -> str:
        seat, player = request.form.get("seat", ""), one_line(request.form, "player")
        return changes.replace_player(zine(), game, seat, player, request.form.get("digest", ""))

    return _changed(name, "player", save)


@screen.post("/play/<name>/hold")
def hold(name: str) -> Answer:
    def save(game: OpenGame) -> str:
        if request.form.get("do") == "play":
            changes.play_after_all(zine(), game)
            return f"{game.name} is no longer held over."
        changes.hold_over(zine(), game, one_line(request.form, "reason"))
        return f"{game.name} is held over to the next issue."

    return _changed(name, "hold", save)


@screen.post("/play/<name>/erratum")
def erratum(name: str) -> Answer:
    def save(game: OpenGame) -> str:
        form, seen = request.form, request.form.get("digest", "")
        if line := form.get("remove", type=int):
            changes.remove_erratum(zine(), game, line, seen)
            return "The erratum is taken back."
        heading = f"Issue {one_line(form, 'issue')}: {one_line(form, 'why')}"
        changes.add_erratum(zine(), game, [heading, *form.get("rulings", "").splitlines()], seen)
        return "The erratum will be printed in this issue."

    return _changed(name, "erratum", save)


@screen.post("/play/<name>/quiz")
def quiz(name: str) -> Answer:
    return _changed(name, "quiz", lambda game: quizzes.change(zine(), game, request.form))


def _changed(name: str, form: str, save: Callable[[OpenGame], str]) -> Answer:
    return submitted(
        form,
        lambda: (save(_game(name, [])), url_for(".game", name=name)),
        lambda refusal: game(name, refusal),
    )


def _game(name: str, faults: list[Problem]) -> OpenGame:
    found = (game for game in load_games(zine(), zine().issue(), faults) if game.id == name)
    return next(found, None) or abort(404, "The open issue has no such game.")


def _settings(kind: str) -> dict[str, Setting]:
    if kind not in KINDS:
        abort(404, "There is no such kind of game.")
    return {
        key: it for key, it in settings_of(game_of(kind).settings_form).items() if key != "kind"
    }
