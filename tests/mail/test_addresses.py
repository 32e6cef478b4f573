"""Players' addresses go to the others in their game, and nowhere else."""

import email
import email.policy

import pytest
from pypdf import PdfReader

from tests.desk.desks import desk_client, words
from zine.desk.files import digest

LIST = "private/subscribers.csv"
READERS = """\
name,email,address,paper,address to players,share address,notes
Ann,ann@quince.example,"7 Quince Row
York",no,yes,,owes a pint
Bob,bob@medlar.example,2 Medlar Lane,yes,,yes,
Cy,cy@damson.example,,no,yes,,
Di,di@sloe.example,,no,yes,,
Ed,ed@rowan.example,,no,yes,,
"""
GAME = "kind: diplomacy\nplayers: {France: Ann, Italy: Bob, Turkey: Cy}\nstandbys: [Di]\n"
FRUIT = {"quince", "medlar", "damson", "sloe", "rowan"}
OWN = {"Ann": "quince", "Bob": "medlar", "Cy": "damson", "Di": "sloe", "Ed": "rowan"}


def published(zine, settings=GAME, bourse=False):
    """Turkey misses the Fall, so Di is called."""
    zine.write(LIST, READERS)
    zine.write("zine.yaml", "title: Otter\nsite: https://example.org/\n")
    zine.add_game(settings, "phase: Fall 1901\n")
    if bourse:
        zine.add_game("kind: bourse\nplayers: [Ann, Ed]\n", game="bourse")
    zine.send_orders(France="A Par H\nA Mar H\nF Bre H", Italy="A Rom H\nA Ven H\nF Nap H")
    zine.run("publish", "--accept")


def told(zine):
    """Whose addresses each reader's mail holds."""
    zine.run("mail", "--dry-run")
    found = {}
    for path in (zine / "build/001/private/mail").glob("*.eml"):
        message = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
        text = message.get_body().get_content()
        found[text.split()[1].strip(",")] = {name for name in OWN if OWN[name] in text.lower()}
    assert found.keys() == OWN.keys()
    return {name: others for name, others in found.items() if others}


def test_only_fellow_players_are_told_and_only_of_those_who_agree(zine, no_typesetting):
    published(zine)
    assert zine.yaml("issues/002/games/main/state.yaml")["called"] == {"Turkey": "Di"}
    assert told(zine) == {"Ann": {"Cy"}, "Bob": {"Ann", "Cy"}, "Cy": {"Ann"}}
    zine.write("issues/002/games/main/game.yaml", GAME.replace("Cy", "Ed"))
    assert told(zine) == {"Ann": {"Ed"}, "Bob": {"Ann", "Ed"}, "Ed": {"Ann"}}


def test_nobody_is_told_in_an_anonymous_game_or_one_beside_it(zine, no_typesetting):
    published(zine, GAME + "anonymous: yes\n", bourse=True)
    assert told(zine) == {}


def test_consent_is_withdrawn_and_given_at_the_desk(zine, no_typesetting):
    published(zine)
    client = desk_client(zine.path)

    def save(name, form):
        form = {"kind": "paid", "digest": digest(zine / LIST), **form}
        answer = client.post(f"/readers/one?name={name}", data=form)
        assert answer.status_code == 303, words(answer)

    assert "7 Quince Row" in words(client.get("/readers/one?name=Ann"))
    save("Ann", {"email": "ann@quince.example", "address": "7 Quince Row\r\nYork"})
    assert zine.read(LIST) == READERS.replace("no,yes,,owes", "no,no,,owes")
    assert told(zine) == {"Ann": {"Cy"}, "Bob": {"Cy"}}
    save("Bob", {"email": "bob@medlar.example", "address to players": "yes"})
    assert told(zine) == {"Ann": {"Bob", "Cy"}, "Bob": {"Cy"}, "Cy": {"Bob"}}
    assert client.post("/readers/one?name=Cy", data={"digest": "stale"}).status_code == 422


def test_a_new_column_changes_nobody_else(zine):
    zine.write(LIST, "Name;Email;Street\r\nAnn;a@example.org;1 Row\r\nBob;b@example.org;2 Lane\r\n")
    form = {
        "email": "a@example.org",
        "address": "1 Row",
        "kind": "paid",
        "address to players": "yes",
    }
    desk_client(zine.path).post(
        "/readers/one?name=Ann", data=form | {"digest": digest(zine / LIST)}
    )
    assert (zine / LIST).read_bytes().decode().split("\r\n") == [
        "Name;Email;Street;paper;address to players",
        "Ann;a@example.org;1 Row;no;yes",
        "Bob;b@example.org;2 Lane;yes;",
        "",
    ]


def readable(path):
    if path.suffix != ".pdf":
        return path.read_bytes().decode(errors="replace").lower()
    text = "".join(page.extract_text() for page in PdfReader(path).pages)
    return "".join(text.split()).lower() + path.read_bytes().decode("latin-1").lower()


@pytest.mark.slow
def test_no_public_byte_holds_an_address(zine):
    published(zine)
    told(zine)
    printed = [
        zine.run(*command.split())
        for command in ("labels", "issue", "adjudicate --json", "export main")
    ]
    private = (zine / "private", zine / "build/001/private")
    files = [p for p in zine.path.rglob("*") if p.is_file() and not {*private} & {*p.parents}]
    assert {"issue.pdf", "issue.html", "manifest.json", "index.html"} <= {p.name for p in files}
    for name, text in [*((p, readable(p)) for p in files), ("the terminal", str(printed).lower())]:
        assert not [word for word in FRUIT if f"{word}.example" in text], name
        assert "quincerow" not in text.replace(" ", ""), name
    wrapper, sheet = PdfReader(zine / "build/001/private/panels.pdf").pages
    assert "Quince" not in wrapper.extract_text()
    assert "ann@quince.example;7QuinceRow,York" in "".join(sheet.extract_text().split())


def test_a_quiz_that_any_reader_may_join_gives_out_no_address(zine, no_typesetting):
    quiz = "kind: by-popular-demand\nplayers: [Ann, Ed]\ncategories: {1: [A river]}\n"
    zine.add_game(quiz, game="quiz")
    published(zine)
    assert told(zine) == {"Ann": {"Cy"}, "Bob": {"Ann", "Cy"}, "Cy": {"Ann"}}


def test_one_enrolled_in_the_bourse_unasked_is_not_given_away_to_its_members(zine, no_typesetting):
    zine.add_game("kind: bourse\nplayers: [Ed]\n", game="bourse")
    published(zine)
    assert told(zine) == {"Ann": {"Cy"}, "Bob": {"Ann", "Cy"}, "Cy": {"Ann"}}
