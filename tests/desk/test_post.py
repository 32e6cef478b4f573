"""The post, worked through its own forms."""

import io
import re
from email.message import EmailMessage
from html import unescape
from html.parser import HTMLParser

import pytest
from PIL import Image

from tests.desk.desks import desk_client, finished, words
from tests.mail.servers import imap_server
from zine.core.scenes import Arrow
from zine.desk.post.letters import letters_of, sketches
from zine.issue.building import play_issue
from zine.load.folders import Zine
from zine.mail import credentials

GAME = "issues/001/games/main"
FRANCE, RULINGS, READERS = (
    f"{GAME}/orders/France.txt",
    f"{GAME}/rulings.txt",
    "private/subscribers.csv",
)
DOUBTFUL = "Dear Helen,\n\nA Par-Xyz\nA Mar-Spa\nF Bre-MAO\n\nYours, Ann\n"


class Forms(HTMLParser):
    """Each form's address, hidden fields and words."""

    def __init__(self, page):
        super().__init__()
        self.found, self._open = [], None
        self.feed(page.text)

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag == "form":
            self.found.append(form := (given["action"], {}, []))
            self._open = form
        elif self._open and given.get("type") == "hidden":
            self._open[1].setdefault(given["name"], []).append(given["value"])

    def handle_endtag(self, tag):
        self._open = None if tag == "form" else self._open

    def handle_data(self, data):
        if self._open:
            self._open[2].append(data)


def form_of(client, label, page="/post/"):
    shown = client.get(page)
    forms = [each[:2] for each in Forms(shown).found if label in each[2]]
    assert forms, words(shown)
    return forms[0]


def click(client, label, page="/post/", **typed):
    address, fields = form_of(client, label, page)
    return words(client.post(address, data=fields | typed, follow_redirects=True))


def waits(zine):
    return [each["message"] for each in zine.adjudicate()["problems"] if each["waits"]]


def mail(sender, text, more=""):
    return (
        f"From: {sender}\nSubject: Orders\nDate: 2 Jan 2027 12:00 +0000\n{more}\n{text}\n".encode()
    )


def drop(client, name, data, **fields):
    data = {"files": (io.BytesIO(data), name), **fields}
    return words(client.post("/post/add", data=data, follow_redirects=True))


@pytest.fixture(autouse=True)
def game(zine, monkeypatch):
    monkeypatch.setattr(credentials, "_for_this_run", {})
    monkeypatch.delenv(credentials.IMAP_PASSWORD, raising=False)
    monkeypatch.delenv(credentials.MAIL_PASSWORD, raising=False)
    zine.add_game("kind: diplomacy\nplayers: {France: Ann Lee, Italy: Bo Ek}\n")
    zine.write(
        READERS, "name;e-mail;notes\r\nAnn Lee;ann@example.org (home);pays late\r\n# old\r\n"
    )


def test_a_reading_is_checked_without_writing_then_ruled_and_undone(zine, client):
    zine.send_orders(France=DOUBTFUL)
    zine.write(RULINGS, "# mine\n")
    before, fields = zine.files(), form_of(client, "Read it so")[1]

    def tried(reading):
        return client.post("/post/try", data=fields | {"reading": reading}).json

    assert tried("paris to burgundy") == {"is_sound": True, "words": "Read as: A Par-Bur"}
    assert tried("A Par-Mos")["words"].startswith("Read as: A Par-Mos (")
    assert not any(tried(each)["is_sound"] for each in ("A Par-Qqq", "hello", "void", " ", "#"))
    assert "No ruling was made" in click(client, "Read it so", reading="A Par-Qqq")
    assert zine.files() == before

    assert "no questions" in click(client, "Read it so", reading="A Par-Bur\n")
    assert zine.read(RULINGS) == "# mine\nFrance line 3: A Par-Bur\n"
    assert waits(zine) == []
    assert "one question for you" in click(client, "Undo")
    assert zine.files() == before


@pytest.mark.parametrize(
    ("file", "text", "label", "ruling"),
    [
        ("France", DOUBTFUL, "It is only a remark", "France line 3: remark"),
        ("late/France", "A Par-Bur\n", "Accept them", "France: accept late"),
        ("France", "I resign.\n", "They resign from Main", "France: resigns"),
        ("France", "A Par-Bur\nA Par-Pic\n", "Strike out A Par-Pic", "France line 2: void"),
        ("France", "Grey press\nROME: Ann Lee is wise.\n", "Print it", "France line 2: print"),
        ("France", "Black press\nROME: All is well.\n", "Do not print it", "France line 2: remark"),
    ],
)
def test_one_click_answers_a_question(zine, client, file, text, label, ruling):
    zine.send_orders(**{file: text})
    assert waits(zine)
    assert "no questions" in click(client, label)
    assert (zine.read(RULINGS), waits(zine)) == (f"{ruling}\n", [])


def test_an_answer_spares_the_orders_that_share_a_line_with_the_doubt(zine, client):
    zine.send_orders(France="A Mar-Spa. Paris goes to Xanadu.\nF Bre H\n")
    assert 'value="A Mar-Spa. Paris goes to Xanadu."' in client.get("/post/").text
    fields = form_of(client, "Read it so")[1] | {"reading": "A Par-Pic"}
    assert client.post("/post/try", data=fields).json["words"].endswith("In place of: A Mar-Spa")
    shown = click(client, "It is only a remark")
    assert zine.read(RULINGS) == 'France "Paris goes to Xanadu.": remark\n'
    assert "no questions" in shown
    assert "two orders" in shown


def test_any_lines_take_another_fate_and_a_second_ruling_replaces_the_first(zine, client):
    zine.send_orders(France="A Par-Bur\n\nWhat weather.\n\nSuch rain.\nA Mar-Spa\n")
    page = f"/post/letter?file={FRANCE}"
    assert "Tick the lines first" in click(client, "A remark", page, fate="remark")
    click(client, "A remark", page, fate="article", line=[3, 5])
    assert "What weather. for print" in click(client, "A remark", page, fate="letter", line=[3, 5])
    click(client, "A remark", page, fate="remark", line=[1, 6])
    assert zine.read(RULINGS) == (
        "France lines 3-5: letter\nFrance line 1: remark\nFrance line 6: remark\n"
    )


@pytest.mark.parametrize("label", ["Read it so", "It is only a remark"])
def test_a_stale_page_rules_on_nothing(zine, client, label):
    zine.send_orders(France=DOUBTFUL)
    address, fields = form_of(client, label)
    zine.send_orders(France="A Mar-Spa\nF Bre-MAO\nA Par-Pic\n")
    page = client.post(address, data=fields | {"reading": "A Par-Bur"}, follow_redirects=True)
    assert "changed since the page was shown" in words(page)
    assert not (zine / RULINGS).exists()


def test_a_faulty_ruling_and_a_stray_file_can_be_got_out_of_the_way(zine, client):
    zine.send_orders(France="A Par-Bur\n", Narnia="A Par-Pic\n")
    zine.write(RULINGS, "France line 9: void\n")
    click(client, "Take this ruling out")
    before = zine.files()
    assert "no questions" in click(client, "Set this file aside")
    assert zine.read(f"private/set-aside/{GAME}/orders/Narnia.txt") == "A Par-Pic\n"
    click(client, "Undo")
    assert zine.files() == before


@pytest.mark.parametrize(
    ("label", "typed", "filed", "row"),
    [
        (
            "File it",
            {"writer": "Ann Lee"},
            FRANCE,
            "Ann Lee;ann@example.org (home) x@example.org;pays",
        ),
        ("File it", {"writer": "Bo Ek"}, f"{GAME}/orders/Italy.txt", "Bo Ek;x@example.org;"),
        ("Add them", {"name": "Cy Roe"}, "issues/001/orders/Cy Roe.txt", "Cy Roe;x@example.org;"),
    ],
)
def test_a_stranger_is_placed_and_that_can_be_undone(zine, client, label, typed, filed, row):
    text = {"Ann Lee": "A Par-Bur", "Bo Ek": "A Rom-Tus"}.get(typed.get("writer"), "Hello.")
    assert "not in the subscriber list" in drop(client, "a.eml", mail("x@example.org", text))
    before = zine.files()
    assert "no questions" in click(client, label, **typed)
    assert text in zine.read(filed)
    assert row in zine.read(READERS)
    assert b"pays late\r\n# old\r\n" in zine.files()[READERS]
    assert waits(zine) == []
    assert "one question for you" in click(client, "Undo")
    assert zine.files() == before


def test_doubted_mail_is_filed_on_the_editors_word_and_no_address_is_learnt(zine, client):
    failed = "Authentication-Results: mx.example.org; dmarc=fail\n"
    assert "may be forged" in drop(client, "a.eml", mail("x@example.org", "A Par-Bur", failed))
    assert "no questions" in click(client, "File it", writer="Ann Lee")
    assert "A Par-Bur" in zine.read(FRANCE)
    assert "x@example.org" not in zine.read(READERS)
    zine.write(FRANCE, "A Par-Pic\n")
    assert "has changed since, so nothing was undone" in click(client, "Undo")


def test_mail_that_is_set_aside_is_kept_and_never_comes_back(zine, client):
    drop(client, "a.eml", raw := mail("x@example.org", "Buy pills"))
    click(client, "Set it aside")
    assert raw in zine.files().values()
    assert "1 had been received before" in drop(client, "a.eml", raw)
    assert waits(zine) == []


def test_letters_are_pasted_or_dropped(zine, client):
    refused = client.post("/post/add", data={"text": "A Par-Bur"})
    assert "Say whom it is from" in words(refused)
    assert "A Par-Bur</textarea>" in refused.text
    client.post("/post/add", data={"text": "A Par-Bur\r\nA Mar H", "writer": "Ann Lee"})
    assert zine.read(FRANCE) == "Subject: (none)\n\nA Par-Bur\nA Mar H\n"
    drop(client, "france.txt", "A Par-Pic\n\nVoilà".encode("cp1252"), late="yes")
    assert zine.read(f"{GAME}/orders/late/France-2.txt").endswith("A Par-Pic\n\nVoilà\n")
    before = zine.files()
    assert "does not say whom it is from" in drop(client, "notes.txt", b"A Rom-Tus")
    assert "is not filed" in drop(client, "a.pdf", b"%PDF-", writer="Bo Ek", text="A Rom-Tus")
    assert "not plain text" in drop(client, "Italy.txt", b"%PDF-1.4")
    assert zine.files() == before


def test_a_player_with_two_seats_is_offered_as_each(zine, client):
    zine.add_game("kind: diplomacy\nplayers: {France: Ann Lee, Italy: Ann Lee}\n")
    assert "not clear which seat" in drop(client, "a.eml", mail("ann@example.org", "A Rom-Tus"))
    assert "no questions" in click(client, "File it", writer="Ann Lee, as Italy")
    assert "A Rom-Tus" in zine.read(f"{GAME}/orders/Italy.txt")


def test_the_mailbox_is_asked_for_and_its_refusal_is_shown(zine, client, monkeypatch):
    monkeypatch.setattr("keyring.set_password", lambda *_: 1 / 0)
    label, page = "Save, and fetch the post", "/post/mailbox"
    with imap_server(zine, refusal="Use an app password"):
        typed = {**zine.yaml("zine.yaml")["imap"], "folder": "INBOX"}
        zine.write("zine.yaml", "title: T  # mine\n")
        assert "Your mailbox" in click(client, "Fetch the post")
        assert "Give the password" in click(client, label, page, **typed)
        address, fields = form_of(client, label, page)
        shown = finished(client, client.post(address, data=fields | typed | {"password": "s3cret"}))
    assert 'refused the password, saying "Use an app password"' in words(shown)
    assert "only until the desk is closed" in words(shown)
    assert zine.read("zine.yaml").startswith("title: T  # mine\nimap:\n  host: 127.0.0.1\n")
    assert not any(b"s3cret" in data for data in zine.files().values())


def test_what_people_write_is_inert(zine, client):
    markup = "<script>alert(1)</script><img src=x>"
    zine.send_orders(France=f"Subject: {markup}\n\n{markup}\nA Par-{markup}\n")
    drop(client, "a.eml", mail(f'"{markup}" <x@example.org>', markup))
    for page in ("/post/", f"/post/letter?file={FRANCE}"):
        shown = client.get(page)
        assert markup in words(shown)
        assert "<script>" not in shown.text
        assert "<img src=x" not in shown.text
    drawing = client.get(f"/post/map.svg?file={FRANCE}&game=nope")
    assert drawing.status_code == client.get(f"/post/letter?file={READERS}").status_code == 404


def test_without_the_token_nothing_is_shown_or_ruled(zine, client):
    zine.send_orders(France=DOUBTFUL)
    address, fields = form_of(client, "It is only a remark")
    stranger, before = desk_client(zine.path, token=False), zine.files()
    assert stranger.post(address, data=fields).status_code == 403
    assert stranger.get(f"/post/letter?file={FRANCE}").status_code == 403
    assert zine.files() == before


def test_a_letters_orders_are_drawn_as_written(zine, client):
    zine.send_orders(France="A Par-Bur\nA Mar S A Par-Bur\nF Bre H\n", Italy="A Ven-Pie\n")
    read = play_issue(at := Zine.at(zine.path), at.issue()).read
    arrows = sketches(letters_of(at, at.issue(), read)[0], read)["main"].arrows
    assert arrows == (Arrow("move", "Par", "Bur"), Arrow("support", "Mar", "Bur", mover="Par"))
    drawing = client.get(f"/post/map.svg?file={FRANCE}&game=main")
    assert drawing.mimetype == "image/svg+xml"
    assert "sandbox" in drawing.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("state", "orders", "arrows", "marks"),
    [
        ("Spring 1901", "A Par-Mos\nF Bre-Spa\nA Mar S A Mun\nA Ber-Kie", 3, set()),
        ("Winter 1901", "Build A Bre\nBuild F Mos", 0, {"built"}),
    ],
)
def test_orders_that_cannot_work_are_drawn_too(zine, client, state, orders, arrows, marks):
    units = "A Par, A Mar" + ("" if marks else ", F Bre")
    board = f"phase: {state}\nunits: {{France: [{units}]}}\ncenters: {{France: [Par, Mar, Bre]}}\n"
    zine.write(f"{GAME}/state.yaml", board)
    zine.send_orders(France=orders)
    read = play_issue(at := Zine.at(zine.path), at.issue()).read
    scene = sketches(letters_of(at, at.issue(), read)[0], read)["main"]
    assert (len(scene.arrows), {each.mark for each in scene.pieces} - {""}) == (arrows, marks)
    assert client.get(f"/post/map.svg?file={FRANCE}&game=main").status_code == 200


def test_a_picture_that_nothing_offered_can_be_printed(zine, client):
    message = EmailMessage()
    message["From"], message["Subject"] = "ann@example.org", "Hello"
    message.set_content("Lovely weather.")
    Image.new("L", (300, 200)).save(picture := io.BytesIO(), "png")
    message.add_attachment(picture.getvalue(), "image", "png", filename="cat.png")
    assert "Nothing says that cat.png may be printed" in drop(client, "a.eml", bytes(message))
    address = re.search(r'<img src="([^"]*)', client.get("/post/").text)[1]
    assert client.get(unescape(address)).data == picture.getvalue()
    assert "no questions" in click(client, "Print one picture")
    assert [each.read_bytes() for each in (zine / "issues/001/press").glob("*.png")] == [
        picture.getvalue()
    ]
