"""A deadline night in Chromium, with real mail servers on loopback and only `zine serve`."""

import imaplib
import re
from datetime import UTC, datetime
from email.message import EmailMessage
from email.utils import formataddr
from html import unescape

import pytest
import yaml

from tests.cases import FOLDER
from tests.desk.desks import look_at, serving
from tests.mail.servers import connect, real_imap_server, smtp_server
from tests.zines import ZineFolder

pytestmark = pytest.mark.slow
POSTBAG = FOLDER.parent / "postbag" / "3-crecy.yaml"
NEWCOMER = {
    "name": "Wren Okafor",
    "email": "wren@example.org",
    "mails": [{"subject": "May I join?", "plain": "Hello,\n\nA friend lent me a copy.\n\nWren\n"}],
}


@pytest.fixture
def bag():
    if not POSTBAG.exists():
        pytest.skip(f"../shared/postbag/{POSTBAG.name} is not here")
    return yaml.safe_load(POSTBAG.read_text(encoding="utf-8"))


def lay_out(zine, bag):
    """The first sender is listed under an old address."""
    for game, files in bag["games"].items():
        settings, state = (yaml.safe_dump(files[name]) for name in ("game", "state"))
        zine.add_game(settings, state, game, bag["issue"])
    first, *rest = bag["senders"]
    rows = [f"{first['name']},old@example.org", *(f"{e['name']},{e['email']}" for e in rest)]
    zine.write("private/subscribers.csv", "\n".join(["name,email", *rows, ""]))


def deliver(port, senders):
    time = ""
    with connect(port) as mailbox:
        mailbox.create("Zine")
        for sender in senders:
            for mail in sender["mails"]:
                message, kind = EmailMessage(), "html" if "html" in mail else "plain"
                message["From"] = formataddr((sender["name"], sender["email"]))
                message["Subject"], time = mail["subject"], mail.get("time", time)
                message.set_content(mail[kind], subtype=kind)
                arrived = datetime.fromisoformat(time).replace(tzinfo=UTC)
                mailbox.append("Zine", None, imaplib.Time2Internaldate(arrived), bytes(message))


def press(page, name, role="button"):
    """By keyboard."""
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.press("Enter")


def fetch(page, port):
    press(page, "The post", "link")
    look_at(page, "post-empty")
    press(page, "Fetch the post")
    typed = {"IMAP server": "127.0.0.1", "User": "demouser", "Folder": "Zine", "Port": str(port)}
    for label, words in (typed | {"Password": "wrong"}).items():
        page.get_by_label(label).fill(words)
    page.get_by_label("Security").select_option("starttls")
    look_at(page, "post-mailbox")
    press(page, "Save, and fetch")
    page.get_by_text("the mail server refused the password, saying").wait_for()
    look_at(page, "post-refused")
    press(page, "Go back", "link")
    page.get_by_label("Password").fill("demopass")
    press(page, "Save, and fetch")
    press(page, "Open the post", "link")


def answer(page, bag):
    look_at(page, "post-questions")
    assert page.locator(".question").count() == 3
    press(page, "File it")
    assert page.evaluate("document.activeElement.matches('.question')")
    press(page, "Add them")
    reading = page.get_by_label("It means these orders")
    typed = reading.input_value()
    reading.fill(typed.replace("60", "70"))
    page.locator(".verdict.bad").wait_for()
    reading.fill(typed.replace("on that one", "for motion 7"))
    page.locator(".verdict.good").wait_for()
    with page.expect_navigation():
        reading.press("Enter")
    assert "no questions" in page.locator(".deck").inner_text()
    look_at(page, "post-answered")
    press(page, bag["senders"][0]["name"], "link")
    page.get_by_role("checkbox").nth(2).press("Space")
    assert page.locator(".maps img").evaluate("map => map.naturalWidth")
    look_at(page, "post-letter")


def publish_and_mail(page, origin, number):
    press(page, "Publish", "link")
    press(page, f"Publish No. {number}")
    page.get_by_text(f"No. {number} is published").wait_for(timeout=120_000)
    page.goto(f"{origin}/publish")
    press(page, "Mail it", "link")
    press(page, re.compile("Send .* messages"))
    page.locator("#job .notice.good").wait_for()


def test_a_night_of_mail_is_fetched_answered_published_and_mailed(bag, tmp_path):
    zine, senders = ZineFolder(tmp_path / "zine"), [*bag["senders"], NEWCOMER]
    lay_out(zine, bag)
    with real_imap_server(tmp_path) as (port, certificate), smtp_server(zine) as (_, sent):
        zine.write("zine.yaml", yaml.safe_dump(zine.yaml("zine.yaml") | bag["zine"]))
        deliver(port, senders)
        apart = {
            "SSL_CERT_FILE": str(certificate),
            "XDG_CONFIG_HOME": str(tmp_path / "settings"),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        }
        with serving(zine.path, **apart) as desk, desk.page() as page:
            fetch(page, port)
            answer(page, bag)
            publish_and_mail(page, desk.origin, bag["issue"])
    assert len(sent) == len(senders)
    zine.run("verify")
    zine.run("check")
    as_played = zine.run("check", str(bag["issue"])).partition("Spain.txt")[2][:600]
    assert "Motion 7: stake 60 for" in as_played
    assert "Motion 8: vote against" in as_played
    html = zine.read(f"issues/{bag['issue']:03}/published/issue.html")
    printed = _letters(unescape(re.sub(r"(?s)<(style|script)\b.*?</\1>|<[^>]*>", "", html)))
    for truth in (each["truth"] for each in bag["senders"]):
        assert all(_letters(words) in printed for words in truth.get("printed", ()))
        assert not any(_letters(words) in printed for words in truth.get("secret", ()))


def _letters(text):
    return re.sub(r"\W", "", text.casefold())


def test_a_file_is_dropped_on_the_page(zine, served):
    zine.add_game("kind: machiavelli\nplayers: {Venice: Ann}\n")
    make = """([name, text]) => {
        const files = new DataTransfer();
        files.items.add(new File([text], name));
        return files;
    }"""
    with served.page() as page:
        for name, shown in (("moves.txt", "does not say whom"), ("Venice.txt", "was filed")):
            press(page, "The post", "link")
            files = page.evaluate_handle(make, [name, "A Verona-Padua\nF Dalmatia-Xyz\n"])
            page.dispatch_event("main", "drop", {"dataTransfer": files})
            page.get_by_text(shown).first.wait_for()
            if name == "moves.txt":
                look_at(page, "post-add-refused")
        press(page, "See the whole letter", "link")
        assert page.locator(".maps img").evaluate("map => map.naturalWidth")
        look_at(page, "post-letter-in-doubt")
