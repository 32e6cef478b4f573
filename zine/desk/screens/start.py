"""A new zine's title, editor and mail, and the same settings ever after."""

from email.utils import parseaddr
from pathlib import Path

from flask import Blueprint, flash, render_template, request, url_for

from zine.desk.current import desk, zine
from zine.desk.files import digest
from zine.desk.forms.fields import as_typed, one_line
from zine.desk.forms.refusing import NONE, Answer, Refusal, submitted
from zine.desk.forms.trying import check_settings, save_settings
from zine.desk.post.mailbox import NO_KEYRING
from zine.issue.starting.new_zine import start_zine
from zine.load.folders import Zine, child
from zine.load.forms import load_outline
from zine.load.settings import ZineSettings
from zine.load.stopped import Stopped
from zine.mail import credentials
from zine.mail.accounts import named_accounts

screen = Blueprint("start", __name__, url_prefix="/start")
KEYS = (
    *("title", "editor", "place", "motto", "time zone"),
    *(f"mail.{key}" for key in ("from", "host", "port", "user", "security")),
    *(f"imap.{key}" for key in ("host", "port", "user", "security")),
    *(f"rates.{key}" for key in ("currency", "price", "issues")),
)


@screen.get("/")
def index(refusal: Refusal = NONE) -> str:
    saved = {"digest": digest(_file())}
    if desk().has_zine:
        outline = load_outline(zine(), _file(), [])
        saved |= {key: as_typed(outline, *key.split(".")) for key in KEYS}
    return render_template("start/index.html", refusal=refusal, saved=saved)


@screen.post("/")
def save() -> Answer:
    return submitted("zine", _save, index)


def _save() -> tuple[str, str]:
    values = {key: one_line(request.form, key) for key in KEYS if key in request.form}
    if not values.get("title"):
        raise Stopped(summary="Give the zine a title. You can change it later.")
    if values.get("imap.host") and not values.get("imap.user"):
        values["imap.user"] = parseaddr(values.get("mail.from", ""))[1]
    seen: str | None = request.form.get("digest", "")
    if is_new := not desk().has_zine:
        check_settings(ZineSettings, values)
        start_zine(desk().folder, _first_number())
        seen = None
    save_settings(Zine.at(desk().folder), _file(), ZineSettings, values, seen)
    if password := request.form.get("password"):
        _keep(password)
    desk().rebuild()
    if is_new:
        return f"{values['title']} is founded. Now start its first game.", url_for("games.index")
    return "The settings are saved.", url_for(".index")


def _first_number() -> int:
    typed = one_line(request.form, "number") or "1"
    if not (typed.isdecimal() and len(typed) < 5):
        raise Stopped(summary="Give the first issue's number in figures, such as 1.")
    return int(typed)


def _keep(password: str) -> None:
    """In the system's keyring, and never in a file of the zine."""
    try:
        accounts = named_accounts(Zine.at(desk().folder), None)
        kept = [credentials.keep_password(each, password) for each in accounts]
        if not all(kept):
            flash(NO_KEYRING, "waits")
    except Stopped as refusal:
        why = refusal.summary or "Name the server and your address first."
        flash(f"The password was not kept. {why}", "bad")


def _file() -> Path:
    return child(desk().folder, "zine.yaml")
