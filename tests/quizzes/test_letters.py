"""Both quizzes beside a war and its Bourse. Ann plays in all; Ed only reads the zine."""

import pytest

from tests.desk.desks import desk_client
from zine.desk.files import digest
from zine.issue.playing import read_issue
from zine.load.folders import Zine

ANSWERS = ["1. Nile", "2. Pear", "3. Paris"]
JOKER = [*ANSWERS, "Joker on 2"]
ELVIS = ["Elvis Presley in Memphis, Tennessee, USA"]
BPD = "kind: by-popular-demand\nplayers: [Ann]\ncategories: {1: [Rivers, A fruit, A capital city]}"


@pytest.fixture(autouse=True)
def games(zine):
    zine.add_game("kind: diplomacy\nplayers: {France: Ann}")
    zine.add_game("kind: bourse", game="bourse")
    zine.add_game(BPD, game="pop")
    zine.add_game("kind: kendo-nagasaki\nplayers: [Ann]\nperson: Pele\nplace: Oslo", game="hunt")


def read(zine, text, file="orders/Ann"):
    zine.write(f"issues/001/{file}.txt", text)
    folder, problems = Zine.at(zine.path), []
    bags = read_issue(folder, folder.issue(), [], problems).bags
    orders = {e.game.id: [o.words for its in e.own.values() for o in its.orders] for e in bags}
    return {game: sorted(its) for game, its in orders.items() if its}, [
        e.message for e in problems if e.waits
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1. Nile\n2. Pear (Joker)\n3. Paris",
        "BPD round 1:\n1) Nile\n2) Pear [J]\n3) Paris",
        "BPD: 1. Nile 2. Pear* 3. Paris",
        "BPD answers: Nile, Pear (joker), Paris",
        "By Popular Demand\n\nNile\nPear - JOKER\nParis\n\nCheers,\nAnn",
        "Rivers: Nile\nFruit - Pear <-- joker\nCapital: Paris",
        "RIVERS: Nile\nFRUIT (JOKER): Pear\nCAPITAL CITY: Paris",
        "River: Nile; fruit: Pear; city: Paris. Joker on fruit.",
        "1. Rivers: Nile (what else?)\n2. A fruit: Pear\n3. Paris\n"
        "I'll play my joker on number two.",
        "Hi Jo,\n\nLovely issue.\n\n1 - Nile\n2 - Pear\n3 - Paris\nJoker: pear\n\nAnn",
        "BPD\na) Nile - everyone will say that\nb) Pear J\nc) Paris",
        "BPD\nRivers:\nNile\nFruit:\nPear*\n3.\nParis",
        "BPD\n1. **Nile**\n2. JOKER **Pear**\n3. **Paris**",
        "BPD\nNile\nPear*\nParis\nAnn\n3 High Street",
        "BPD\n1 Nile 2 Pear (J) 3 Paris",
        "For BPD, 1 Nile, 2 Pear, 3 Paris, joker on the second",
        "Subject: BPD\n\n- Nile\n- Pear x2\n- Paris",
    ],
)
@pytest.mark.parametrize("writer", ["Ann", "Ed"])
def test_answers(zine, text, writer):
    assert read(zine, text.replace("Ann", writer), f"orders/{writer}") == ({"pop": JOKER}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Elvis Presley in Memphis",
        "Kendo: Elvis Presley, Memphis",
        "For Kendo, I'll try Elvis Presley in Memphis, Tennessee.",
        "Kendo:\nElvis Presley\nMemphis, TN",
        "Kendo: Elvis Presley in Memphis, I think",
        "Kendo Nagasaki\nWho: Elvis Presley\nWhere: Memphis",
        "I was in Leeds last week.\n\nKendo guess: Is it Elvis Presley in Memphis?\n\nAnn, Leeds",
    ],
)
def test_guesses(zine, text):
    assert read(zine, text) == ({"hunt": ELVIS}, [])


@pytest.mark.parametrize("file", ["orders/Ann", "games/pop/orders/Ann", "games/hunt/orders/Ann"])
@pytest.mark.parametrize(
    "text",
    [
        "1. A Par-Bur\n2. A Mar-Spa\n3. F Bre-MAO\n\nSell 300 marks\n\n"
        "1. Nile\n2. Pear (J)\n3. Paris\n\nElvis Presley in Memphis",
        "BPD\nNile\nPear*\nParis\n\nA Par-Bur\nA Mar-Spa\nF Bre-MAO\n\n"
        "Kendo: Elvis Presley in Memphis\n\nSell 300 marks",
        "Rivers: Nile\nFruit: Pear*\nCity: Paris\n\nWho: Elvis Presley\nWhere: Memphis\n\n"
        "A Par-Bur, A Mar-Spa, F Bre-MAO\nSell 300 marks",
        "Kendo: Elvis Presley in Memphis\n\nRivers: Nile\nFruit: Pear*\nCity: Paris\n\n"
        "Army in Paris to Burgundy\nMarseilles to Spain\nBrest to Mid-Atlantic\n\nSell 300 marks",
    ],
)
def test_each_game_takes_only_its_own_lines(zine, text, file):
    orders, asked = read(zine, text, file)
    assert (len(orders.pop("main")), asked) == (3, [])
    assert orders == {"bourse": ["Sell 300 marks"], "pop": JOKER, "hunt": ELVIS}


@pytest.mark.parametrize(
    "text",
    [
        "BPD\n1. Nile or Amazon\n2. Pear\n3. Paris",
        "BPD\n1. Nile*\n2. Pear*\n3. Paris",
        "BPD\nNile\nPear",
        "BPD\n1. Nile\n2. Pear\n3. Paris\n4. Bowler",
        "BPD\n1. Nile\n2. Pear\n3. Paris\nJoker on hats",
        "BPD\n1. Nile\n2. Pear\n3. Paris\n\nOh, and the pear had better have my joker.",
        "BPD\n1. Fruit: Pear\n2. Nile\n3. Paris",
        "1. Nile\n2. Pear",
        "Kendo: Elvis",
        "BPD: Nile",
        "BPD\nNile\nPear\nAnn",
        "Nile, Pear, Lima",
        "BPD: Nile, Pear, Paris\n\nPS change my river to Amazon",
        "Kendo: Elvis in Memphis\nNo, make that Reno.",
        "Christmas in Vienna.",
        "Dan Archer in Ambridge",
        "Kendo: Elvis in Memphis or Reno",
        "Kendo:\nElvis in Memphis\nPele in Santos",
    ],
)
def test_what_is_in_doubt_is_asked(zine, text):
    assert read(zine, text)[1]


@pytest.mark.parametrize("writer", ["Ann", "Ed"])
def test_talk_is_left_alone(zine, writer):
    text = (
        "Subject: Hello\n\nWe saw Bob in Leeds.\n\n"
        "1. The last issue was the best that you have done.\n"
        "2. I liked the long piece about the railways very much.\n\n"
        "Greetings from all of us in York"
    )
    assert read(zine, text, f"orders/{writer}") == ({}, [])


def test_a_later_letter_changes_one_answer(zine):
    read(zine, "BPD: Nile, Fig, Paris")
    orders, asked = read(zine, "BPD\n2. Pear", "orders/Ann-2")
    assert (sorted(orders["pop"]), asked) == (ANSWERS, [])


def test_the_editor_runs_both_at_the_desk(zine):
    zine.send_orders(game="pop", Ann="Nile, Pear, NYC", Ed="Nile, Fig, New York")
    zine.send_orders(game="hunt", Ed="Kendo: Dan Archer in Ambridge")
    client = desk_client(zine.path)

    def post(game, status=303, **form):
        form["digest"] = digest(zine / f"issues/001/games/{game}/game.yaml")
        assert client.post(f"/games/play/{game}/quiz", data=form).status_code == status
        return client.get(f"/games/play/{game}").text

    assert 'value="Merge 3: NYC = New York"' in client.get("/games/play/pop").text
    assert "Ann and Ed" in post("pop", ruling="Merge 3: NYC = New York").partition("capital")[2]
    post("pop", round="2", categories="Hats\r\nA song, or a hymn", letter="B")
    assert "2. A song, or a hymn" in repr(zine.report("pop"))
    assert zine.adjudicate()["games"]["pop"]["state"]["totals"] == {"Ann": 7, "Ed": 7}
    assert 'value="Merge 3: NYC = New York">New' in post("pop", remove="Merge 3: NYC = New York")
    post("hunt", person="Ada Lovelace", place="Lisbon", coordinates="38.73, -9.15")
    post("hunt", 422, ruling="Place: Ambridge =", words="152, 2")
    assert "<td>503</td>" in post("hunt", ruling="Place: Ambridge =", words="40.42 N, 3.70 W")
    post("hunt", ruling="Clue:", words="I never farmed.")
    assert "I never farmed." in repr(zine.report("hunt"))


def test_a_readers_mail_is_filed_and_answered(zine, tmp_path):
    mail = tmp_path / "ed.eml"
    mail.write_text(
        "From: ed@example.org\nSubject: Hello\nDate: 1 Jan 2027 10:00 +0000\n\n"
        "BPD: Nile, Pear*, Paris\n\nKendo: Elvis Presley in Memphis\n"
    )
    zine.run("receive", str(mail))
    zine.run("check")
    receipt = zine.read("build/001/private/receipts/Ed.txt")
    assert all(words in receipt for words in (*JOKER, *ELVIS))


@pytest.mark.parametrize("categories", ["{}", "{1: [A first]}"])
def test_talk_is_no_answer_however_few_the_categories(zine, categories):
    zine.add_game(f"kind: by-popular-demand\nplayers: [Ann]\ncategories: {categories}", game="pop")
    assert read(zine, "Thanks for the first issue.") == ({}, [])
