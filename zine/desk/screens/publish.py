"""Publishing, mailing and withdrawing. Each page says what will happen, and its button does it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug import Response

from zine.core.problems import has_errors
from zine.core.progress import Progress
from zine.desk.current import desk, played, start_job, zine
from zine.desk.jobs import Result
from zine.desk.outlook import outlook
from zine.load.folders import Zine
from zine.load.stopped import Stopped
from zine.load.withdrawn import edition_number, mailed_to
from zine.mail.accounts import sending_account
from zine.mail.credentials import MAIL_PASSWORD, has_login
from zine.mail.outbound.send import Mailing, Request, plan_mail, send_mail
from zine.publishing.publish import Approval, problem_key, publish_issue
from zine.publishing.withdraw import plan_withdrawal, withdraw_issue
from zine.render.workshop import Workshop

screen = Blueprint("publish", __name__, url_prefix="/publish")
MAILINGS = {
    "issue": ("Mail the paper", Request()),
    "reminders": ("Remind the players", Request(remind=True)),
    "receipts": ("Send receipts", Request(receipts=True)),
}
_MAILING = f"/mail/<any({', '.join(MAILINGS)}):kind>"


@screen.get("/")
def index() -> str:
    # Some faults show only in publishing, and cannot be passed over until they have been seen.
    job = desk().jobs.latest if "tried" in request.args else None
    refused = job.result.problems if job and job.result and not job.result.succeeded else ()
    published = [each for each in zine().issues.values() if each.is_published]
    last = published[-1] if published else None
    return render_template(
        "publish/index.html",
        issue=zine().issue(),
        played=played(),
        outlook=outlook(each for each in refused if each.needs_ruling),
        key=problem_key,
        last=last,
        mailed=len(mailed_to(zine(), last, edition_number(zine(), last))) if last else 0,
    )


@screen.post("/")
def publish() -> Response:
    passed_over = request.form.getlist("seen") if "accept" in request.form else []
    approval, state = Approval(_number(), passed_over), desk()

    def work(progress: Progress) -> Result:
        result = state.typeset(partial(_publish, approval), progress)
        state.rebuild()
        return result

    back = url_for(".index", tried="yes")
    return start_job(f"Publishing No. {approval.number}", work, back=back, next_page="/")


def _publish(approval: Approval, folder: Path, workshop: Workshop, progress: Progress) -> Result:
    done = publish_issue(folder, accept=approval, progress=progress, workshop=workshop)
    summary = f"No. {done.issue.number} is published, and No. {done.opened.number} is open."
    if any(each.needs_ruling for each in done.problems):
        summary += " As you asked, it did not wait for what is listed here."
    return Result(summary, [replace(each, needs_ruling=False) for each in done.problems])


@screen.get(_MAILING)
def mailing(kind: str) -> str:
    title, asked = MAILINGS[kind]
    again = asked.remind and "again" in request.args
    try:
        plan, obstacle = plan_mail(zine(), replace(asked, again=again)), None
    except Stopped as stop:
        plan, obstacle = None, stop
    return render_template(
        "publish/mailing.html",
        title=title,
        kind=kind,
        again=again,
        plan=plan,
        obstacle=obstacle,
        lacks_password=plan is not None and _lacks_password(plan),
    )


def _lacks_password(plan: Mailing) -> bool:
    is_a_relay = plan.server.security == "none"
    has_one = has_login(sending_account(plan.server), MAIL_PASSWORD)
    return bool(plan.due) and not is_a_relay and not has_one


@screen.post(_MAILING)
def send(kind: str) -> Response:
    folder = desk().folder
    asked = replace(MAILINGS[kind][1], number=_number(), again="again" in request.form)

    def work(progress: Progress) -> Result:
        summary, problems = send_mail(Zine.at(folder), asked, progress)
        return Result(summary, problems, succeeded=not has_errors(problems))

    return start_job(
        f"Sending the {kind}", work, back=url_for(".mailing", kind=kind), next_page="/"
    )


@screen.get("/withdraw")
def withdrawal() -> str:
    published = (each.number for each in zine().issues.values() if each.is_published)
    plan = plan_withdrawal(zine(), max(published, default=None))
    return render_template("publish/withdrawal.html", plan=plan)


@screen.post("/withdraw")
def withdraw() -> Response:
    state, number, mailed = desk(), _number(), "mailed" in request.form

    def work(_: Progress) -> Result:
        done = withdraw_issue(state.folder, number, mailed=mailed)
        state.rebuild()
        return Result(f"No. {done.issue.number} is withdrawn, and open again.", done.problems)

    return start_job(f"Withdrawing No. {number}", work, back=url_for(".index"), next_page="/")


def _number() -> int:
    """Of the issue that the page spoke of, so that an old page cannot act on another."""
    number = request.form.get("number", type=int)
    return abort(400, "The form names no issue.") if number is None else number
