"""How the post comes in: from the mailbox, as files, or pasted."""

from functools import partial

from flask import Blueprint, flash, redirect, render_template, request, url_for
from werkzeug import Response

from zine.desk.current import desk, played, start_job, zine
from zine.desk.files import digest
from zine.desk.post import mailbox as settings
from zine.desk.post.intake import Upload, fetch, file_text, file_upload, named_writer, receive_saved
from zine.load.folders import child
from zine.load.stopped import Stopped
from zine.mail.credentials import Account, keep_password
from zine.mail.inbound.by_hand import Writer, writers

intake = Blueprint("intake", __name__)


@intake.post("/fetch")
def fetch_mail() -> Response:
    if not settings.is_ready(settings.mailbox_of(zine())):
        return redirect(url_for(".mailbox"), 303)
    return _fetching()


@intake.route("/mailbox", methods=["GET", "POST"])
def mailbox() -> Response | tuple[str, int]:
    imap, faults = settings.mailbox_of(zine()), dict[str, str]()
    typed = settings.as_typed(imap)
    if request.method == "POST":
        typed = {key: request.form.get(key, "").strip() for key in typed}
        faults, password = settings.faults_in(typed), request.form.get("password", "")
        account = Account(typed["host"], typed["user"])
        if not password and not settings.has_password(account):
            faults["password"] = "Give the password."
        if not faults:
            settings.save_mailbox(zine(), typed, request.form["digest"])
            if password and not keep_password(account, password):
                flash(settings.NO_KEYRING, "waits")
            return _fetching()
    page = render_template(
        "post/mailbox.html",
        typed=typed,
        faults=faults,
        security=settings.SECURITY,
        has_password=settings.is_ready(imap),
        digest=request.form.get("digest") or digest(child(zine().folder, "zine.yaml")),
    )
    return page, 422 if faults else 200


@intake.route("/add", methods=["GET", "POST"])
def add() -> Response | tuple[str, int]:
    """Files, or else a pasted letter. What was typed outlives a refusal."""
    refusal = None
    if request.method == "POST":
        files = request.files.getlist("files")
        uploads = [Upload(each.filename, each.read()) for each in files if each.filename]
        try:
            _take_in(uploads, request.form.get("text", ""), "late" in request.form)
            return redirect(url_for("post.index"), 303)
        except Stopped as stop:
            refusal = stop
    page = render_template("post/add.html", writers=_writers(), refusal=refusal, form=request.form)
    return page, 422 if refusal else 200


def chosen_writer() -> Writer:
    if found := next((e for e in _writers() if e.key == request.form.get("writer")), None):
        return found
    raise Stopped(summary="Say whom it is from.")


def _writers() -> list[Writer]:
    return writers(zine(), [bag.game for bag in played().read.bags])


def _fetching() -> Response:
    work = partial(fetch, zine().folder)
    return start_job(
        "Fetching the post",
        work,
        back=url_for(".mailbox"),
        onward="Open the post",
        next_page=url_for("post.index"),
    )


def _take_in(uploads: list[Upload], text: str, is_late: bool) -> None:
    letters = [(each, _writer_of(each)) for each in uploads if not each.is_mail]
    if letters or text.strip() or not uploads:
        with desk().steps.taking(zine().folder) as (now, step):
            done = [file_upload(now, writer, each, is_late) for each, writer in letters]
            if text.strip() or not uploads:
                subject = request.form.get("subject", "")
                done.append(file_text(now, chosen_writer(), subject, text, is_late))
            step.words = " ".join(done)
        flash(step.words[:1000])
    if saved := [each for each in uploads if each.is_mail]:
        result = receive_saved(zine(), saved)
        if not result.succeeded:
            raise Stopped(*result.problems, summary=result.summary)
        flash(result.summary[:1000])


def _writer_of(upload: Upload) -> Writer:
    if request.form.get("writer"):
        return chosen_writer()
    if found := named_writer(upload, _writers()):
        return found
    raise Stopped(
        summary=f"Nothing was filed, since {upload.name} does not say whom it is from. "
        "Choose its writer, and then the file again."
    )
