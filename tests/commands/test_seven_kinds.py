"""A new zine with every kind of game, run for three issues as the manual says."""

from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest

from tests.papers import pages_of

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
SETTINGS = """\
title: The Gazette
editor: The Editor
paper: a4
black edition: yes
time zone: Europe/London
rates: {issues: 10, price: 3.00, game fee: 1.00}
prizes: {quiz: 2, best press: 1}
conduct: aquarius
mail: {host: smtp.example.org, from: editor@example.org}
"""
# Each game's name, kind and preference lists.
GAMES = {
    "main": ("The Great War", "diplomacy", "France Germany England Russia Turkey"),
    "bourse": ("The Bourse", "bourse", ""),
    "council": ("The Council", "council", "France Germany England Russia Turkey"),
    "weimar": ("The Weimar Elections", "fuhrer", "Nazi KPD SPD Nationalist Centre"),
    "italy": ("The Italian Wars", "machiavelli", "Milan Venice Florence Naples Papacy"),
    "rails": ("The Iron Road", "rail-baron", ""),
    "duel": ("An Affair of Honour", "refereed", ""),
}
# What each player writes under each heading, for issues 2 and 3.
LETTERS = {
    "Diplomacy": (
        ("A Par-Bur\nA Mar S A Par-Bur\nF Bre-MAO", "A Bur-Bel\nA Mar-Spa\nF MAO-Por"),
        ("Army Munich to Burgundy\nA Ber-Kie\nF Kie-Den", "A Kie-Hol, F Den-Swe, A Mun holds"),
        ("F Lon-Nth, F Edi-Nwg, A Lvp-Yor", "A Yor-Bel, F Nth C A Yor-Bel, F Nwg-Nwy"),
        ("A War-Gal, F Sev-Bla, A Mos-Ukr, F StP-Bot", "A Gal-Rum, A Ukr S A Gal-Rum, F Bot-Swe"),
        ("A Con-Bul, F Ank-Bla, A Smy-Con", "A Bul-Gre, A Con-Bul, F Ank-Bla"),
    ),
    "Bourse": [("sell 300 marks, buy 200 francs", "Sell 200 lire\nBuy 100 pounds")] * 5,
    "Council": [
        ("Move: That the Channel be kept free of fleets.", "Elect Russia"),
        *[("Elect France", "Give 10 to France")] * 4,
    ],
    "weimar": [
        ("Platform Liberal", f"Buy 2 mobs\nSpeak on Jobs\nPropaganda {points}")
        for points in range(1, 6)
    ],
    "italy": (
        ("A Pav-Tur\nA Mil-Com\nA Cre-Man", "A Tur B"),
        ("A Pad-Fer\nA Ver-Man\nF Dal-LAS", "F LAS-UAS"),
        ("A Are-Sie\nA Flo-Pst\nF Psa-Pio", "A Pst-Luc"),
        ("F Nap-GoN\nA Bar-Aqu", "F GoN-Nap"),
        ("A Bol-Fer\nA Per-Sie\nF Anc-UAS", "A Per-Spo"),
    ),
    "rails": [(f"Keep {sum}123", "Route shortest") for sum in range(11, 16)],
    "duel": [("I lunge, with the secret thrust of Nevers.", "I apologise.")] * 5,
}
EXTRAS = {
    ("Ann", 2): "Press\nPARIS: The Republic wants nothing but Burgundy.\n\nQuiz\n1. North Sea",
    ("Bob", 2): "Grey press\nLISBON: The sardines are uneasy.\n\nQuiz\n1. Ionian",
    ("Cy", 3): "Best press\nLisbon",
}
SECRETS = ("secret thrust", "11,123", "11123", "ann@example", "Elm Street", "a bribed second")


def open_the_zine(zine):
    zine.write("zine.yaml", SETTINGS)
    zine.write("private/dice-secret", "a secret of some length")
    readers = (f"{name},{name.lower()}@example.org,1 Elm Street,Leeds\n" for name in NAMES)
    zine.write("private/subscribers.csv", "name,email,address,town\n" + "".join(readers))
    zine.write("private/ledger.csv", "name,amount\n" + "".join(f"{name},20\n" for name in NAMES))
    for game, (title, kind, seats) in GAMES.items():
        wishes = [f": {seat}" for seat in seats.split()] or [""] * 5
        players = [f"--player={name}{wish}" for name, wish in zip(NAMES, wishes, strict=True)]
        follows = ["--follows", "main"] if kind in ("bourse", "council") else []
        zine.run("new", game, "--kind", kind, "--name", title, *follows, *players)
    zine.write("issues/001/games/weimar/rulings.txt", "Hold over: Send your platforms.")
    zine.write("issues/001/quiz.txt", "1. Which sea touches most provinces?\nAnswer: North Sea")
    zine.write("press/welcome.md", "headline: A New Paper\nby: The Editor\n\nWelcome to all.")


def receive_letters(zine, number):
    for seat, name in enumerate(NAMES):
        parts = [f"{heading}\n{LETTERS[heading][seat][number - 2]}" for heading in LETTERS]
        message = EmailMessage()
        message["From"], message["Subject"] = f"{name.lower()}@example.org", "My orders"
        message["Date"] = f"10 {('Jan', 'Feb')[number - 2]} 2027 12:00 +0000"
        message.set_content("\n\n".join([*parts, EXTRAS.get((name, number), "")]))
        zine.write(f"saved/{number}/{name}.eml", message.as_bytes())
    zine.run("receive", f"saved/{number}")
    checked = zine.run("check")
    assert "No orders from" not in checked
    assert "Nothing has been sent in" not in checked


def referee(zine, number):
    folder = f"issues/{number:03}/games/duel"
    zine.write(f"{folder}/dice.txt", "2d6 Ann's duel with Bob\n1d6 a bribed second (hidden)")
    zine.write(f"{folder}/report.md", f"They met at dawn, on day {number}.")
    zine.write(f"{folder}/standing.csv", "Name;Honour\nAnn;7\nBob;5")
    zine.write(f"{folder}/notes/Ann.md", "Your rapier is cracked.")


@pytest.mark.slow
def test_three_issues_with_every_kind_of_game(zine):
    open_the_zine(zine)
    for number, month in enumerate(("January", "February", "March"), 1):
        dates = f"date: 1 {month} 2027\ndeadline: 15 {month} 2027, 9 pm\n"
        zine.write(f"issues/{number:03}/issue.yaml", dates)
        if number > 1:
            receive_letters(zine, number)
            referee(zine, number)
        zine.run("publish")
    assert "warning" not in zine.run("verify")
    assert not [*zine.path.glob("private/mail-in/unplaced/*")]

    pdfs = sorted((zine / "build/archive").glob("*/issue.pdf"))
    first, second, third = papers = [pages_of(pdf.read_bytes()) for pdf in pdfs]
    for pages in papers:
        text = " ".join(pages).casefold()
        assert all(title.casefold() in text for title, _, _ in GAMES.values())
        assert not [word for word in (*SECRETS, "rapier") if word.casefold() in text]
    assert "spring 1901" in first[0].casefold()
    assert "sardines" in " ".join(second)
    assert "fall 1901" in third[0].casefold()
    assert "Por" in zine.yaml("issues/004/games/main/state.yaml")["centers"]["France"]

    zine.run("labels")
    zine.run("mail", "--dry-run")
    told = set()
    for file in (zine / "build/003/private/mail").glob("*.eml"):
        message = message_from_bytes(file.read_bytes(), policy=policy.default)
        for part in message.iter_attachments():
            if part.get_content_subtype() == "pdf" and "rapier" in str(
                pages_of(part.get_content())
            ):
                told.add(message["To"].addresses[0].addr_spec)
    assert told == {"ann@example.org"}
