"""Puts the screens together, behind the guard."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from flask import Flask, redirect, render_template, request, url_for
from jinja2 import StrictUndefined
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from zine.core.problems import Problem, Severity
from zine.core.words import counted, listed
from zine.desk import current
from zine.desk.advice import advice_on
from zine.desk.guard import Guard, cookie_name
from zine.desk.jobs import FAULT, Result, failure_of
from zine.desk.screens import games, paper, post, publish, readers, start, subzines, takeover, today
from zine.desk.shell import TYPES, shell
from zine.desk.state import Desk
from zine.load.settings import load_zine_settings
from zine.load.stopped import Stopped

SCREENS = (today, post, paper, subzines, games, takeover, readers, publish, start)
NAVIGATION = {
    "/": "Today",
    "/post": "The post",
    "/paper": "The paper",
    "/games": "Games",
    "/readers": "Readers",
    "/publish": "Publish",
}
LARGEST_REQUEST = 100_000_000  # bytes


@dataclass(frozen=True, slots=True)
class Nameplate:
    title: str = "The Editor’s Desk"
    number: int | None = None


def make_app(desk: Desk, port: int) -> Flask:
    app = Flask("zine.desk")
    app.extensions["desk"] = desk
    app.url_map.strict_slashes = False
    app.config.update(
        SECRET_KEY=secrets.token_bytes(32),
        SESSION_COOKIE_NAME=f"{cookie_name(port)}-notices",
        SESSION_COOKIE_SAMESITE="Strict",
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST,
    )
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        desk=desk, navigation=NAVIGATION, nameplate=_nameplate, counted=counted, listed=listed
    )
    app.add_template_filter(advice_on, "advice")
    app.add_template_filter(_gravest_first, "gravest_first")
    for blueprint in (shell, *(module.screen for module in SCREENS)):
        app.register_blueprint(blueprint)
    app.before_request(_first_visit)
    app.after_request(_with_true_type)
    app.register_error_handler(Exception, _failure_page)
    app.wsgi_app = Guard(app.wsgi_app, desk.token, port)  # type: ignore[method-assign]
    return app


def _nameplate() -> Nameplate:
    with suppress(Stopped, OSError):
        zine = current.zine()
        settings = load_zine_settings(zine, [])
        title = settings.value.title if settings else Nameplate().title
        return Nameplate(title, zine.open_issue.number if zine.open_issue else None)
    return Nameplate()


def _gravest_first(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(
        dict.fromkeys(problems),
        key=lambda p: (p.severity is not Severity.ERROR, not p.waits, p.source.file, p.source.line),
    )


def _first_visit() -> Response | None:
    if current.desk().has_zine or request.blueprint in (None, "shell", "start"):
        return None
    return redirect(url_for("start.index"), 303)


def _with_true_type(response: Response) -> Response:
    """Windows may call a script plain text, which the browser would then refuse."""
    if request.endpoint == "static" and response.status_code == 200:
        response.mimetype = TYPES.guess_type(request.path)[0] or "application/octet-stream"
    return response


def _failure_page(cause: Exception) -> tuple[str, int]:
    if isinstance(cause, HTTPException):
        title, status = cause.name, cause.code or 500
        result = Result(cause.description or "", succeeded=False)
    else:
        title, result = "This cannot go on", failure_of(cause)
        status = 500 if result.summary == FAULT else 409
    return render_template("failure.html", title=title, result=result), status
