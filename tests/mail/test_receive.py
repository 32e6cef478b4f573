"""`zine receive` on saved mail."""

import io
import mailbox
import zipfile
from email.message import EmailMessage

import pytest
from PIL import Image

from zine.core.disk import lock

ORDERS, PRESS = "issues/002/games/main/orders", "issues/002/press"
READERS = "name,email\nAnn Lee,ann@example.org\nBob,bob@example.org\nZed,zed@example.org\n"


@pytest.fixture
def office(zine):
    zine.write("zine.yaml", "title: T\ntime_zone: America/Chicago\nmail: {from: ed@example.org}\n")
    zine.write("issues/001/issue.yaml", "date: 1 January 2027\ndeadline: 15 January 2027\n")
    zine.write("issues/001/published/issue.html", "")
    zine.add_game("kind: diplomacy\nplayers: {France: Ann Lee, Italy: Bob}\n", issue=2)
    zine.write("private/subscribers.csv", READERS)
    return zine


def letter(text="A Par-Bur\n", subject="Orders", by="ann", at="10 Jan 2027 12:00 +0000", **content):
    mail = EmailMessage()
    mail["Received"] = f"from a by b; {at}"
    mail["From"], mail["Subject"] = f"Someone <{by}@example.org>", subject
    mail["Date"], mail["Message-ID"] = "2 Jan 2027 12:00 +0000", f"<{at.replace(' ', '')[:11]}@x>"
    mail.set_content(text, **content)
    return mail


def receive(zine, *mails):
    for number, mail in enumerate(mails):
        zine.write(f"saved/{number}.eml", bytes(mail))
    return zine.run("receive", "saved")


def filed(zine, folder=ORDERS):
    files = zine.files().items()
    return {name[len(folder) + 1 :]: data for name, data in files if name.startswith(f"{folder}/")}


@pytest.mark.parametrize(
    "mail",
    [
        letter(cte="base64", charset="iso-2022-jp"),
        letter(cte="quoted-printable"),
        letter("A Par-\n".replace("-", "-Bu \nr"), params={"format": "flowed", "delsp": "yes"}),
        letter(
            "<style>p{}</style><p>A&nbsp;Par-Bur<blockquote>A Par-Pic</blockquote>", subtype="html"
        ),
        letter("A Par-Bur\n\nOn Monday, Ed <ed@example.org>\nwrote:\n> A Par-Pic\n", "Re: hello"),
        letter("A Par-Bur\n\n-----Original Message-----\nFrom: Ann\n\nA Par-Pic\n"),
        letter(
            "---- Forwarded message ----\nFrom: Ann <ann@example.org>\nSubject: x\n\nA Par-Bur\n",
            by="ed",
        ),
    ],
)
def test_every_shape_gives_the_same_orders(office, mail):
    receive(office, mail)
    assert [*filed(office)] == ["France.txt"]
    office.write(f"{ORDERS}/Italy.txt", "A Rom H")
    results = office.run("adjudicate")
    assert "Bur" in results and "Pic" not in results


def test_revisions_follow_arrival_and_the_deadline_is_in_the_zines_zone(office):
    receive(
        office,
        letter("A Par-Gas", at="16 Jan 2027 06:00 +0000"),
        letter("A Par-Pic", at="16 Jan 2027 05:59 +0000"),
        letter(),
    )
    assert filed(office) == {
        "France.txt": b"Subject: Orders\n\nA Par-Bur\n",
        "France-2.txt": b"Subject: Orders\n\nA Par-Pic\n",
        "late/France-3.txt": b"Subject: Orders\n\nA Par-Gas\n",
    }


@pytest.mark.parametrize(
    ("mail", "why"),
    [
        (letter("A Par-Pic", "Automatic reply: Orders"), "automatic"),
        (letter("A Par-Pic", at="20 Dec 2026 12:00 +0000"), "before the last issue's date"),
        (letter("A Par-Pic", at="3 Jan 2027 12:00 +0000"), "newer orders"),
        (letter("A Par-Pic\n" * 30_000), "too long"),
        (
            letter("-- Forwarded message --\nFrom: ann@example.org\n\nA Par-Pic", by="bob"),
            "forwards another",
        ),
    ],
)
def test_what_is_in_doubt_is_kept_and_changes_nothing(office, mail, why):
    receive(office, letter(at="5 Jan 2027 12:00 +0000"))
    before = filed(office, "issues")
    assert why in receive(office, mail)
    assert filed(office, "issues") == before
    assert bytes(mail) in filed(office, "private/mail-in/unplaced").values()


def test_a_letter_is_filed_whole_and_revisions_are_numbered_across_games(office):
    office.add_game("kind: bourse\nfollows: main\nplayers: [Ann Lee]\n", game="money", issue=2)
    text = "Hi Ed,\nA Par-Bur\nBourse: sell 300 marks\nGrey press\nLISBON: Calm.\n\nAnn Lee\n> Hm\n"
    receive(office, letter(text, ""), letter("Sell 200 marks", at="11 Jan 2027 12:00 +0000"))
    assert filed(office) == {"France.txt": f"Subject: (none)\n\n{text}".encode()}
    assert [*filed(office, "issues/002/games/money/orders")] == ["Ann Lee-2.txt"]
    assert not filed(office, PRESS)


def test_chat_is_filed_and_shown_and_stops_nothing(office):
    said = receive(office, letter("Thanks for the last issue, it was a treat.", "Hello", by="zed"))
    assert "remark: Thanks for the last issue" in said and "look at" not in said
    assert [*filed(office, "issues/002/orders")] == ["Zed.txt"]


def test_a_covering_note_is_not_press(office):
    mail = letter("I hope that this one is not too rude.", "Grey press")
    mail.add_attachment("LISBON: Calm.", filename="Document1.txt")
    receive(office, mail)
    assert [*filed(office, PRESS).values()] == [b"Subject: Grey press\n\nLISBON: Calm.\n"]


def test_a_player_with_two_seats_must_name_one(office):
    office.add_game("kind: diplomacy\nplayers: {France: Ann Lee, Italy: Ann Lee}\n", issue=2)
    named = letter("A Rom-Tus", "Italy", at="11 Jan 2027 12:00 +0000")
    assert "which seat" in receive(office, letter(), named)
    assert [*filed(office)] == ["Italy.txt"]


def test_a_standby_does_not_displace_the_player(office):
    settings = "kind: diplomacy\nplayers: {France: Ann Lee}\nstandbys: {France: Zed}\n"
    state = "phase: Spring 1901\nunits: {France: [A Par]}\ncenters: {France: [Par]}\n"
    office.add_game(settings, state + "called: {France: Zed}\n", issue=2)
    receive(office, letter(), letter("A Par-Pic", by="zed"))
    assert filed(office) == {
        "France.txt": b"Subject: Orders\n\nA Par-Bur\n",
        "Zed.txt": b"Subject: Orders\n\nA Par-Pic\n",
    }


def test_a_displaced_player_is_not_filed_under_the_seat_that_bears_their_name(office):
    state = (
        "roster: {Zed: [{player: Zed, came: a, left: b}, {player: Bob, came: b, standby: true}]}"
    )
    office.add_game("kind: rail-baron\nplayers: [Zed, Ann Lee, Cy]\n", state, game="rails", issue=2)
    before = filed(office, "issues")
    assert "no longer plays in rails" in receive(office, letter("Buy the B&O", by="zed"))
    assert filed(office, "issues") == before


def test_attachments(office):
    word, picture = io.BytesIO(), io.BytesIO()
    with zipfile.ZipFile(word, "w") as archive:
        archive.writestr(
            "word/document.xml",
            '<document xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
            "<body><p><r><t>A Par-Bur</t></r></p></body></document>",
        )
    Image.new("L", (9, 9)).save(picture, "PNG")
    orders, press = letter(""), letter("ROME: Look.", "Press for issue 2", by="bob")
    orders.add_attachment(word.getvalue(), "application", "octet-stream", filename="a.docx")
    orders.add_attachment(b"x", "application", "octet-stream", filename="../../../../zine.yaml")
    press.add_attachment(picture.getvalue(), "image", "png", filename="..\\..\\map.PNG")
    assert "zine.yaml is not filed" in receive(office, orders, press)
    assert filed(office) == {"France.txt": b"Subject: a\n\nA Par-Bur\n"}
    assert [*sorted(filed(office, PRESS))] == ["Bob.png", "Bob.txt"]
    assert office.yaml("zine.yaml")["title"] == "T"


def test_a_stranger_is_placed_once_known(office):
    assert "not in the subscriber list" in receive(office, letter(by="lee"))
    office.write("private/subscribers.csv", READERS.replace("ann@", "lee@"))
    assert "look at" not in office.run("receive")
    assert filed(office) == {"France.txt": b"Subject: Orders\n\nA Par-Bur\n"}


def test_nothing_is_filed_twice_by_another_route_or_in_the_next_issue(office):
    mail = letter("A Par-Bur\nFrom here on, war.\n")
    receive(office, mail)
    office.write("issues/002/published/issue.html", "")
    office.add_game("kind: diplomacy\nplayers: {France: Ann Lee}\n", issue=3)
    box, forward = mailbox.mbox(office / "box"), letter("", "Fwd", by="ed")
    forward.add_attachment(mail)
    box.add(mail), box.add(forward), box.close()
    before = office.files()
    assert "2 had been received before" in office.run("receive", "box")
    assert office.files() == before


@pytest.mark.parametrize("step", range(4))
def test_a_run_cut_short_loses_and_repeats_nothing(office, monkeypatch, step):
    from pathlib import Path

    real, steps = Path.replace, iter(range(99))

    def replace(path, target):
        if next(steps) == step:
            raise OSError("power cut")
        return real(path, target)

    office.write("saved/0.eml", bytes(letter("A Par-Bur\nPress\nPARIS: Calm.")))
    monkeypatch.setattr(Path, "replace", replace)
    office.run("receive", "saved", status=1)
    office.run("receive", "saved")
    assert [*filed(office), *filed(office, PRESS)] == ["France.txt"]


def test_it_does_not_run_beside_publishing(office):
    with lock(office / "build", "publish"):
        assert "Another command" in office.run("receive", status=1)


def test_replies_to_an_issue_that_went_out_before_its_date_are_filed(office):
    sent = '{"what": "issue 1", "name": "Bob", "email": "b@x.org", "at": "2026-12-28T12:00:00Z"}'
    office.write("private/mailed.jsonl", f"{sent}\n")
    before = letter("A Ven H\n", by="bob", at="27 Dec 2026 12:00 +0000")
    printed = receive(office, before, letter(at="29 Dec 2026 12:00 +0000"))
    assert [*filed(office)] == ["France.txt"]
    assert "before the last issue's date or deadline" in printed
