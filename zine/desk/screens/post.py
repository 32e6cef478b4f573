"""The post: its questions and letters, and the editor's answers."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from zine.core.assets import Assets
from zine.core.disk import move
from zine.desk.current import desk, played, zine
from zine.desk.guard import INERT
from zine.desk.post import rulings, unplaced
from zine.desk.post.letters import Letter, letters_of, sketches
from zine.desk.post.mailbox import mailbox_of
from zine.desk.post.night import Night, read_night
from zine.desk.post.questions import Question
from zine.desk.post.steps import SET_ASIDE
from zine.desk.screens.post_intake import chosen_writer, intake
from zine.desk.shell import TYPES
from zine.load.folders import child
from zine.load.inbox import HELD
from zine.load.stopped import Stopped
from zine.publishing.archive.freezing import with_fonts

screen = Blueprint("post", __name__, url_prefix="/post")
screen.register_blueprint(intake)
MAP_WIDTH, MAP_DEPTH = 300, 280  # points
GONE = "That has changed since the page was shown, so nothing was done. This is how it now stands."


@screen.get("/")
def index() -> str:
    steps = desk().steps.of_issue(zine().issue().number)
    return render_template("post/index.html", night=_night(), steps=steps, imap=mailbox_of(zine()))


@screen.get("/letter")
def letter() -> str:
    night, shown = _night(), _letter()
    place = [each.file for each in night.letters].index(shown.file)
    return render_template(
        "post/letter.html",
        letter=shown,
        questions=[e for e in night.questions if e.letter and e.letter.file == shown.file],
        rulings=[each for each in night.rulings if each.is_on(shown)],
        maps=sketches(shown, played().read),
        before=night.letters[place - 1] if place else None,
        after=next(iter(night.letters[place + 1 :]), None),
        fates=rulings.FATES,
    )


@screen.get("/map.svg")
def drawing() -> Response:
    from zine.render.maps import draw_map

    scene = sketches(_letter(), played().read).get(request.args["game"]) or abort(404)
    assets = Assets(zine().folder)
    svg = draw_map(scene, assets, width=MAP_WIDTH, depth=MAP_DEPTH)
    return Response(with_fonts(svg, assets), mimetype="image/svg+xml")


@screen.get("/picture")
def picture() -> Response:
    """One that came with unplaced mail."""
    mail = (e for e in unplaced.unplaced_mail(zine()) if e.folder.name == request.args["mail"])
    pictures = (path for each in mail for path in each.pictures)
    path = next((each for each in pictures if each.name == request.args["name"]), None) or abort(
        404
    )
    request.environ[INERT] = True
    return Response(path.read_bytes(), mimetype=TYPES.guess_type(path.name)[0] or "text/plain")


@screen.post("/answer")
def answer() -> Response:
    question = _question()
    offered = question.answers if question else ()
    if not (chosen := next((e for e in offered if e.ruling == request.form["ruling"]), None)):
        return _back(GONE)
    rulings.make(zine().folder / chosen.file, [chosen.ruling])
    return _back()


@screen.post("/try")
def try_reading() -> dict[str, object]:
    """It changes nothing, but a letter's words do not belong in an address."""
    tried = _tried(_letter())
    return {"is_sound": tried.is_sound, "words": tried.words}


@screen.post("/rule")
def rule() -> Response:
    shown, fate = _letter(), request.form.get("fate")
    if request.form["digest"] != shown.digest:
        return _back(GONE)
    if not (runs := _runs(shown)):
        return _back("Tick the lines first.")
    if fate is None and not (tried := _tried(shown)).is_sound:
        return _back(f"No ruling was made. {tried.words}")
    if fate is not None and fate not in rulings.FATES:
        abort(400, "Choose what the lines are to be taken as.")
    made = [rulings.on_lines(shown, run, fate or request.form["reading"]) for run in runs]
    rulings.make(zine().folder / shown.rulings_file, made)
    return _back()


@screen.post("/take-out")
def take_out() -> Response:
    wanted = request.form["rulings"], request.form["ruling"]
    if wanted not in [(e.file, e.text) for e in rulings.rulings_of(zine(), zine().issue())]:
        return _back(GONE)
    rulings.take_out(zine().folder / wanted[0], wanted[1])
    flash(f"Taken out: {wanted[1][:200]}")
    return _back()


@screen.post("/set-aside")
def set_aside() -> Response:
    if not (question := _question()) or not question.is_removable:
        return _back(GONE)
    path = zine().folder / (file := question.problem.source.file)
    target = child(zine().folder, "private") / SET_ASIDE / file
    if path.parent.name.casefold() == "press":
        target = child(path.parent, HELD) / path.name
    while target.exists():
        target = target.with_stem(f"{target.stem}_")
    with desk().steps.taking(zine().folder) as (_, step):
        move(path, target)
        step.words = f"{path.name} was moved to {zine().name(target.parent)}/."
    return _back()


@screen.post("/unplaced/<any(reader, place, pictures, subzine, aside):choice>")
def settle(choice: str) -> Response:
    form, waiting = request.form, unplaced.unplaced_mail(zine())
    item = next((each for each in waiting if each.folder.name == form["mail"]), None)
    if item is None or choice not in item.choices:
        return _back(GONE)
    try:
        with desk().steps.taking(zine().folder) as (now, step):
            if choice == "reader":
                step.words = unplaced.make_reader(now, item, form["name"])
            elif choice == "place":
                step.words = unplaced.place(now, item, chosen_writer())
            elif choice == "pictures":
                step.words = unplaced.print_pictures(now, item)
            elif choice == "subzine":
                step.words = unplaced.add_to_subzine(now, item, form["subzine"])
            else:
                step.words = unplaced.set_aside(now, item)
    except Stopped as stop:
        if stop.problems:
            raise
        return _back(stop.summary)
    return _back()


@screen.post("/undo/<int:number>")
def undo(number: int) -> Response:
    try:
        flash(f"Undone: {desk().steps.undo(zine().folder, number).words}")
    except Stopped as stop:
        return _back(stop.summary)
    return _back()


def _night() -> Night:
    return read_night(zine(), played())


def _letter() -> Letter:
    letters = letters_of(zine(), zine().issue(), played().read)
    found = next((each for each in letters if each.file == request.values["file"]), None)
    return found or abort(404, "There is no such letter in the open issue.")


def _question() -> Question | None:
    return next((e for e in _night().questions if e.id == request.form["question"]), None)


def _runs(shown: Letter) -> list[range]:
    return [*rulings.runs(shown, request.form.getlist("line", type=int))]


def _tried(shown: Letter) -> rulings.Tried:
    if len(runs := _runs(shown)) != 1:
        return rulings.Tried(False, "Tick one line, or several that stand together.")
    return rulings.try_reading(zine(), shown, runs[0], request.form["reading"])


def _back(refusal: str = "") -> Response:
    """To the letter that the form stood on, or else to the next question."""
    if refusal:
        flash(refusal, "bad")
    if file := request.form.get("back"):
        return redirect(url_for("post.letter", file=file), 303)
    return redirect(url_for("post.index"), 303)
