"""The desk speaks of its own screens and of games by name, and not of files and commands."""

import re
from email.message import EmailMessage

import pytest
from keyring.errors import NoKeyringError

from tests.desk.desks import finished, words
from tests.desk.test_post import click, drop, waits
from tests.guests import guest_pdf
from tests.mail.servers import smtp_server
from zine.desk.files import digest
from zine.mail import credentials

WAR = "kind: diplomacy\nname: The Great War\nplayers: {France: Ann, Italy: Bob}\n"
QUIZ = "kind: by-popular-demand\nname: Pot Luck\ncategories: {1: [A river, A fruit, A city]}\n"
KENDO = "kind: kendo-nagasaki\nname: Hide and Seek\n"
TERMINAL = re.compile(r"\.yaml|\.txt|\.csv|`zine|--accept|line 1\b|Place:|Merge \d|issues/0")


@pytest.fixture(autouse=True)
def readers(zine, monkeypatch):
    monkeypatch.setattr(credentials, "_for_this_run", {})
    monkeypatch.delenv(credentials.MAIL_PASSWORD, raising=False)
    zine.write("private/subscribers.csv", "name,email\nAnn,ann@example.org\nBob,bob@example.org\n")


def paste(client, writer, text):
    form = {"writer": writer, "text": text}
    return words(client.post("/post/add", data=form, follow_redirects=True))


def link(page, label):
    return re.search(rf'href="([^"]+)">{label}', page.text)[1]


def test_what_a_quiz_waits_for_leads_to_its_page(zine, client):
    zine.add_game(KENDO, game="hide")
    assert link(client.get("/"), "Choose who hides") == "/games/play/hide"
    zine.add_game(KENDO + "person: Ada Lovelace\nplace: Lisbon, Portugal\n", game="hide")
    zine.add_game(QUIZ, game="luck")
    zine.add_game(WAR)
    paste(client, "Ann", "A Par-Bur\n\nKendo: Elvis in Ambridge\n\nBPD: Nile, Pear, New York")
    paste(client, "Bob", "Kendo: Marie Curie in Madrid\n\nBPD: Nile, Pear, New York City")
    for screen in ("/", "/post/", "/publish/"):
        page = client.get(screen)
        assert not TERMINAL.findall(words(page)), screen
        assert link(page, "Set the categories") == "/games/play/luck"
        assert link(page, "Give the clue") == link(page, "Say where it is") == "/games/play/hide"
    assert link(page, "Merge them") == "/games/play/luck"
    assert "Pot Luck Round 1 Ann Three orders" in words(client.get("/"))


def test_buttons_name_the_game_and_only_one_that_the_writer_has_joined(zine, client):
    zine.add_game(WAR)
    zine.add_game(QUIZ, game="luck")
    page = paste(client, "Ann", "I resign.")
    assert re.findall(r"They resign from (\w+ \w+)", page) == ["The Great"]
    assert "France: resigns in The Great War" in click(client, "They resign from The Great War")
    paste(client, "Bob", "Nile\nPear\nParis\n")
    assert "no questions" in click(client, "It is for Pot Luck")
    assert "Ann (France in The Great War)" in words(client.get("/post/add"))


def test_neither_editor_nor_player_is_shown_a_subject_that_was_never_written(zine, client):
    zine.add_game(WAR)
    zine.write("zine.yaml", "title: T\nmail: {host: localhost, from: gm@example.org}")
    pages = [paste(client, "Ann", "A Par-Qqq"), words(client.get("/publish/mail/receipts"))]
    assert all("A Par-Qqq" in page and "(none)" not in page for page in pages)
    assert "Waits From Ann Cannot read" in words(client.get("/"))


def test_a_new_game_is_announced_before_its_orders_are_asked_for(zine, client, no_typesetting):
    zine.add_game(WAR)
    zine.write("zine.yaml", "title: T\nmail: {host: localhost, from: gm@example.org}")
    page = words(client.get("/"))
    assert "This issue announces The Great War." in page and "Remind" not in page
    assert "There is nothing to send" in words(client.get("/publish/mail/reminders"))
    zine.run("publish")
    page = words(client.get("/"))
    assert "Remind two players" in page and "Waits" not in page
    assert "This will send two messages" in words(client.get("/publish/mail/reminders"))
    page = words(client.get("/publish/"))
    assert "Nothing new has come in" in page and not TERMINAL.findall(page)


def test_a_game_with_no_name_takes_that_of_its_kind(zine, client):
    form = {"id": "by-popular-demand"}
    page = words(client.post("/games/new/by-popular-demand", data=form, follow_redirects=True))
    assert "The game is started." in page and "by-popular-demand" not in page.lower()


def test_mail_that_is_not_set_up_leads_to_the_settings(zine, client):
    zine.write("private/subscribers.csv", "name,email\n")
    page = client.get("/publish/mail/issue")
    assert link(page, "Fill it in") == "/start/" and link(page, "Add your readers") == "/readers/"
    assert not TERMINAL.findall(words(page))


def test_with_no_keyring_the_password_serves_until_the_desk_closes(zine, client, monkeypatch):
    def no_keyring(*_):
        raise NoKeyringError

    monkeypatch.setattr("keyring.set_password", no_keyring)
    zine.add_game(WAR)
    zine.send_orders(France="A Par-Bur")
    zine.write("zine.yaml", "title: T\nmail: {host: localhost, from: gm@example.org}")
    assert "has no password" in words(client.get("/publish/mail/receipts"))
    with smtp_server(zine, lambda line, _: "235 ok" if "AUTH" in line else None) as (heard, kept):
        form = {"title": "T", "password": "s3cret", "digest": digest(zine / "zine.yaml")}
        form |= {"mail.from": "gm@example.org", "imap.host": "localhost"}
        page = client.post("/start/", data=form, follow_redirects=True)
        assert "only until the desk is closed" in words(page)
        finished(client, client.post("/publish/mail/receipts", data={"number": 1}))
    assert len(kept) == 1 and any(line.startswith("AUTH PLAIN") for line in heard)
    assert zine.yaml("zine.yaml")["imap"]["user"] == "gm@example.org"


def mailed(**attachments):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "bob@example.org", "Zeppelin"
    mail["Date"] = "2 Jan 2027 12:00 +0000"
    mail.set_content("Here it is.")
    for name, data in attachments.items():
        mail.add_attachment(data, "application", "octet-stream", filename=name.replace("_", "."))
    return bytes(mail)


def test_a_mailed_pdf_goes_into_a_subzine_with_one_button(zine, client):
    pages, folder = guest_pdf("Hello"), "issues/001/subzines/zep"
    assert "Start a subzine for it" in drop(client, "a.eml", mailed(two_pdf=pages))
    page = words(client.get("/"))
    assert "Answer one question" in page and not TERMINAL.findall(page)
    zine.write(f"{folder}/subzine.yaml", "title: Zeppelin\n")
    before = zine.files()
    assert "Zeppelin now has two.pdf" in click(client, "Print it in Zeppelin")
    assert (zine / folder / "two.pdf").read_bytes() == pages and waits(zine) == []
    click(client, "Undo")
    assert zine.files() == before


def test_what_a_subzine_cannot_take_is_still_asked_about(zine, client):
    zine.write("issues/001/subzines/zep/subzine.yaml", "title: Zeppelin\n")
    drop(client, "a.eml", mailed(two_pdf=guest_pdf("Hello"), sums_xls=b"?"))
    page = click(client, "Print it in Zeppelin")
    assert "sums.xls is not filed" in page and "Print it in Zeppelin" not in page
    drop(client, "b.eml", mailed(torn_pdf=b"Not a PDF"))
    page = click(client, "Print it in Zeppelin")
    assert "damaged" in page and "torn.pdf is not filed" in page
