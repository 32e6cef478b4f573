"""A marker in every secret reaches no reader's file, and no other player's sheet."""

import shutil

import pytest

from tests.papers import poppler

PARTIES = "{Nazi: Ann, Communist: Bob, Social Democrat: Cy, Nationalist: Di, Centre: Ed}"
ELECTION = """campaign: 1
chancellor: Social Democrat
province: East Prussia
parties:
  Social Democrat: {platform: Conservative, fund: 46}
  Nazi: {platform: Demagoguery, fund: 20, free_mobs: 871}
  Communist: {platform: Socialism, fund: 900, free_mobs: 12}
  Nationalist: {platform: Law & Order, fund: 21}
  Centre: {platform: Liberal, fund: 33}
"""
# Each marker, and the one player who may see it.
MARKERS = {
    "871": "Ann",  # a stock of mobs
    "643": "Bob",  # mobs bought
    "257": "Bob",  # the true fund that is left
    "977": "Ed",  # the amount asked for in a line that was cut
    "zznote": "Di",
    "zzspy": "Cy",
    "zzorders": None,
    "zzhidden": None,
    "zzchat": None,
    "zzuntriggered": None,
    "zzauthor": None,
    "zzanswer": None,
    "zzstreet": None,
    "zzmail": None,
    "zzsecret": None,
}


def planted(zine):
    zine.write("private/dice-secret", "zzsecret" * 4)
    zine.write("private/subscribers.csv", "name,email,address\nAnn,zzmail@x.org,1 zzstreet\n")
    zine.add_game(f"kind: fuhrer\nplayers: {PARTIES}\n", ELECTION, "weimar")
    zine.send_orders(1, "weimar", Ann="# zzchat\nSmear Centre", Bob="Buy 643 mobs")
    zine.send_orders(1, "weimar", Ed="Propaganda 977")
    zine.add_game("kind: refereed\nplayers: [Cy, Di]\n", game="duel")
    zine.send_orders(1, "duel", Cy="zzorders", Di="zzorders")
    duel = "issues/001/games/duel"
    zine.write(f"{duel}/report.md", "They met at dawn.")
    zine.write(f"{duel}/notes/Di.md", "zznote")
    zine.write(f"{duel}/dice.txt", "2d6 The duel\nd6 zzhidden (hidden)\nd6 zzspy (private to Cy)")
    zine.add_game("kind: diplomacy\nplayers: {France: zzauthor}\nanonymous: yes\n")
    zine.send_orders(France="A Par-Bur")
    zine.write("press/a.md", "game: main\nfrom: zzauthor\nkind: grey\n\nNo news.")
    zine.write("press/b.md", "game: main\nkind: grey\nif: Italy takes Par\n\nzzuntriggered")
    zine.write("issues/001/quiz.txt", "1. What?\nAnswer: zzanswer")


def found_in(path):
    data = path.read_bytes()
    text = poppler(data, "-raw") if data.startswith(b"%PDF") else data.decode(errors="replace")
    if path.suffix == ".pdf":
        text = text.replace("-\n", "")
    # Any three figures may stand in a drawing's path or a hash.
    spaced = text.replace(">", "> ").replace("<", " <") if path.suffix != ".svg" else ""
    words = {word.rstrip(".,;:") for word in spaced.split()}
    return {
        marker for marker in MARKERS if (marker in text if marker.isalpha() else marker in words)
    }


@pytest.mark.slow
def test_no_marker_leaks(zine):
    planted(zine)
    zine.run("publish")
    sheets = {path.stem: found_in(path) for path in (zine / "build/001/private").glob("*.pdf")}
    players = ("Ann", "Bob", "Cy", "Di", "Ed")
    assert sheets == {each: {m for m in MARKERS if MARKERS[m] == each} for each in players}
    public = [*(zine / "build/archive").rglob("*.*"), *(zine / "build/001").glob("*.*")]
    leaks = {path.name: found_in(path) for path in public if path.name != "proof.html"}
    assert leaks.keys() >= {"issue.pdf", "issue.html", "booklet.pdf", "dice.txt"}
    assert {name: found for name, found in leaks.items() if found} == {}


@pytest.fixture
def rolling(zine, no_typesetting):
    zine.add_game("kind: refereed\n", game="duel")
    zine.write("issues/001/games/duel/report.md", "They met.")
    zine.write("issues/001/games/duel/dice.txt", "2d6 The duel\nd20 The spy (hidden)")
    return zine


def test_a_player_checks_every_roll_with_the_printed_key(rolling):
    rolling.run("publish")
    rolling.write("issues/002/games/duel/report.md", "---\ngame over: Cy wins\n---\nThe end.")
    key = rolling.report("duel").blocks[-1].lines[0]
    assert key not in rolling.read("build/archive/001/issue.html")
    rolling.run("publish")
    checked = rolling.run("dice", key, "build/archive")
    assert "Checked two rolls" in checked
    assert checked.split()[-1] in rolling.read("build/archive/001/issue.html")

    rolling.write(
        "forged/dice.txt", rolling.read("build/archive/001/dice.txt").replace("= ", "= 1")
    )
    assert "the key does not give" in rolling.run("dice", key, "forged", status=1)
    assert "No roll here" in rolling.run("dice", "0" * 64, "build/archive", status=1)


def test_a_lost_or_changed_secret_is_an_error(rolling):
    rolling.run("publish")
    rolling.write("private/dice-secret", "another secret altogether")
    assert "not the dice secret" in rolling.run("issue", status=1)
    shutil.rmtree(rolling / "private")
    assert "dice secret is missing" in rolling.run("issue", status=1)
    assert "dice secret is missing" in rolling.run("verify", status=1)
    assert not (rolling / "private").exists()
