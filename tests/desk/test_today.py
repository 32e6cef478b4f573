import os
from datetime import date, timedelta

import pytest

from tests.desk.desks import desk_client, words
from zine.core.problems import Source, error
from zine.desk.inputs import LastPlayed
from zine.desk.jobs import Result
from zine.desk.screens.today import Deadline
from zine.load.folders import Zine

GAME = "kind: diplomacy\nplayers: {France: Ann Lee, Italy: Bob Ray}\n"
FRANCE, ITALY = "A Par-Bur\nA Mar-Spa\nF Bre-MAO", "A Ven H\nA Rom H\nF Nap H"
MARKUP = "<img src=x onerror=alert(1)>"


def today(client):
    response = client.get("/")
    assert response.status_code == 200
    return words(response)


def test_an_empty_folder_leads_to_the_first_visit_and_stays_empty(tmp_path):
    assert desk_client(tmp_path).get("/").location.startswith("/start")
    assert [*tmp_path.iterdir()] == []


def test_the_next_step_follows_the_evening(zine, client):
    assert "Start a game" in today(client)
    zine.add_game(GAME)
    assert "Read the paper, and publish" in today(client)
    zine.send_orders(France=FRANCE.replace("Bur", "Qqq"))
    assert "Answer one question" in today(client)
    zine.send_orders(France=FRANCE)
    page = today(client)
    assert "France Ann Lee Three orders" in page and "Italy Bob Ray Awaited" in page
    assert "England No player" in page and "Remind one player" in page
    zine.send_orders(Italy=ITALY)
    assert "Read the paper, and publish Nothing is waiting." in today(client)


@pytest.mark.parametrize(
    ("days", "step"),
    [(10, "Orders are awaited from one player"), (-10, "passed, with no orders from one player")],
)
def test_the_deadline_is_the_one_that_the_last_issue_printed(
    zine, client, no_typesetting, days, step
):
    day = date.today() + timedelta(days)
    zine.write("issues/001/issue.yaml", f"deadline: {day}")
    zine.run("publish")
    zine.add_game(GAME, issue=2)
    zine.send_orders(issue=2, France=FRANCE)
    page = today(client)
    assert f"Deadline {day:%A}, {day.day} {day:%B %Y}" in page and step in page


@pytest.mark.parametrize(
    ("minutes", "expected"),
    [
        (1, "in one minute"),
        (180, "in three hours"),
        (3 * 1440 + 5, "in three days"),
        (-90, "90 minutes ago"),
    ],
)
def test_how_far_off_the_deadline_is(minutes, expected):
    assert Deadline("", timedelta(minutes=minutes)).distance == expected


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("zine.yaml", "title: T\nmoto: M", 'did you mean "motto"'),
        ("issues/001/issue.yaml", "volume: I\ndate: soon", "write it like 15 january"),
        ("issues/001/games/main/game.yaml", "name: N\nkind: diplomasy", '"diplomacy"'),
    ],
)
@pytest.mark.parametrize("path", ["/", "/publish"])
def test_an_error_is_shown_with_its_file_line_and_hint(zine, client, path, file, text, expected):
    zine.write(file, text)
    page = words(client.get(path)).lower()
    assert f"error {file}, line 2" in page and expected in page


def test_a_fault_that_only_typesetting_finds_is_shown_until_the_next_build(client):
    fault = error(Source("templates/paper.css", 3), "this is broken")
    client.desk.last_build = Result("", [fault], succeeded=False)
    assert "templates/paper.css, line 3" in today(client)
    client.desk.rebuild()
    assert "paper.css" not in today(client)


def test_a_zine_that_cannot_be_opened_says_why(zine, client):
    (zine / "issues/1").mkdir()
    assert "are both issue 1" in words(client.get("/"))


def test_a_fault_of_the_program_shows_no_traceback(client, monkeypatch, caplog):
    monkeypatch.setattr("zine.desk.inputs.play_issue", lambda *_: 1 / 0)
    response = client.get("/")
    assert response.status_code == 500 and "ZeroDivision" not in response.text
    assert "ZeroDivision" in caplog.text


@pytest.mark.parametrize("path", ["/", "/publish", "/publish/mail/receipts"])
def test_what_people_write_is_shown_as_text(zine, client, path):
    zine.write("zine.yaml", f"title: {MARKUP}\nmail: {{host: localhost, from: gm@example.org}}")
    zine.write("private/subscribers.csv", f"name,email\n{MARKUP},a@example.org")
    zine.add_game(f"kind: diplomacy\nname: {MARKUP}\nplayers:\n  France: {MARKUP}")
    zine.send_orders(France=f"A Par-Bur\nA Mar-{MARKUP}")
    page = client.get(path).text
    assert page.count("&lt;img") > 2 and "<img src=x" not in page


def test_the_issue_is_played_again_only_when_a_file_has_changed(zine):
    zine.add_game(GAME)
    zine.send_orders(France="A Par-Bur")
    last, letter = LastPlayed(), zine / "issues/001/games/main/orders/France.txt"
    first, saved = last.of(Zine.at(zine.path)), letter.stat()
    assert last.of(Zine.at(zine.path)) is first
    letter.write_text("A Par-Pic")
    os.utime(letter, ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert "Pic" in last.of(Zine.at(zine.path)).read.bags[0].own["France"].texts[0]
    letter.unlink()
    assert not last.of(Zine.at(zine.path)).read.bags[0].sent


@pytest.mark.parametrize("screen", ["/", "/publish"])
def test_a_question_leads_to_the_post_and_not_to_a_file(zine, client, screen):
    zine.add_game(GAME)
    zine.send_orders(France=FRANCE.replace("Bur", "Qqq"))
    page = words(client.get(screen, follow_redirects=True))
    assert "it is not played. Answer it at The post" in page
    assert "rulings.txt" not in page


def test_a_deadlines_hour_ends_its_sentence_with_one_stop(zine, client):
    zine.write("issues/001/issue.yaml", "deadline: 15 January 2090, 9 pm")
    assert "9 p.m. " in words(client.get("/publish", follow_redirects=True))
