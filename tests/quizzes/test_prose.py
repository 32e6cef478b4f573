"""An answer with no heading is read or asked about, and talk asks nothing."""

import pytest

from tests.quizzes.test_letters import read

CATEGORIES = "[A river, A fruit, A composer, A board game, A capital city]"
pytestmark = pytest.mark.parametrize("writer", ["Ann", "Ed"])  # only Ann has joined


@pytest.fixture(autouse=True)
def games(zine):
    pop = f"kind: by-popular-demand\nplayers: [Ann]\ncategories: {{1: {CATEGORIES}}}"
    zine.add_game("kind: diplomacy\nplayers: {France: Bob}")
    zine.add_game(pop, game="pop")
    zine.add_game("kind: kendo-nagasaki\nplayers: [Ann]\nperson: Pele\nplace: Accra", game="hunt")


def signed(zine, text, writer):
    return read(zine, f"{text}\n\n{writer}", f"orders/{writer}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Nile\nPear\nElgar\nCluedo\nOslo", "an answer"),
        ("Nile, Pear, Elgar, Go, Oslo", "an answer"),
        ("The kids yelled Nile, fig, Bach, Ludo and Rome. So that's my entry.", "hold answers"),
        ("First, the Po. Secondly, a fig of mine. Thirdly, Bach. Fourthly, I like Go.", "answers"),
        ("> 1. A river Nile\n> 2. A fruit - fig\n> 3. A composer: Bach", "marked as quoted"),
        ("> Where?\nLagos.\n> Who?\nFreddie Mercury.", "a guess"),
        ("I dreamt of Charles Dickens in Venice. That is my Kendo guess.", "a guess"),
        ("Kendo: I think our man is lurking in Naples, disguised as Sophia Loren.", "a person"),
        ("My river is the Po and my fruit a fig, with Bach as composer and Go as game.", "answers"),
        ("Everyone will say Amazon. Then fig. Chopin next. Chess, and last Madrid.", "answers"),
        ("nile fig bach go oslo\n\njoker bach", "Joker"),
        (
            "Kendo is old, and famous, and rich, so I switch to Mark Twain, and to Boston.",
            "a guess",
        ),
        ("david bowie, berlin", "a guess"),
        ("Cleopatra in Lima", "a guess"),
        ("I think you've hidden Paul McCartney somewhere near Lima.", "a guess"),
        ("Let's try Oslo. Usain Bolt, perhaps?", "a guess"),
    ],
)
def test_it_is_asked_about_by_the_right_game(zine, text, words, writer):
    orders, asked = signed(zine, text, writer)
    assert (orders, [words in each for each in asked]) == ({}, [True])


def test_a_guess_that_says_so_is_read(zine, writer):
    orders = {"hunt": ["Nelson Mandela in Helsinki, Finland"]}
    assert signed(zine, "My guess is Nelson Mandela in Helsinki.", writer) == (orders, [])


def test_an_aside_is_no_part_of_an_answer(zine, writer):
    assert signed(zine, "BPD\n4. Monopoly, sadly", writer)[0] == {"pop": ["4. Monopoly"]}


@pytest.mark.parametrize(
    "text",
    [
        "Sorry for the silence: work, kids, builders, flu and Christmas all got in the way.",
        "We spent a week in Paris and played a lot of chess by the river.",
        "I'll try to get to Leeds for Easter. Nice to hear from Bob.",
        "I will say this. Great zine. Good maps. Nice cover. Keep going.",
        "Thanks, Doug, great issue, as ever, cheers",
        "My guess is that Bob will be in London by Christmas.",
        "I'm going with Sue, Bob, Tim and the dog to Wales, if it's dry.",
        "Snowing in Leeds",
        "Freezing here in Oslo",
        "Lovely issue.\n\nBest wishes from Leeds",
        "Lovely issue.\n\nYours,\nThe Old Forge\nMill Lane\nLittle Snoring\nNorwich\nEngland",
        "Lovely issue.\n\nKind regards, Leeds",
    ],
)
def test_talk_asks_nothing(zine, text, writer):
    assert signed(zine, text, writer) == ({}, [])


FIVE = ["1. Nile", "2. Fig", "3. Bach", "4. Go", "5. Oslo"]


@pytest.mark.parametrize(
    "text",
    [
        "In BPD I'll have Nile, Fig, Bach, Go and Oslo. I'll risk the Joker on the fig.",
        "My answers are Nile, Fig (with the joker), Bach, Go and Oslo.\nJoker on 2",
        "Nile. Fig. Bach. Go. Oslo.\n\nJoker: fig.",
        "Now for business.\n• Nile\n• Fig (joker!)\n• Bach\n• Go\n• Oslo",
        "Nile\nFig*\nBach\nGo\nOslo\n\n* joker",
        "bpd 1 Nile 2 Fig 3 Bach 4 Go 5 Oslo joker 2",
        "P.S. I may as well try the quiz: 1. Nile, 2. Fig (J), 3. Bach, 4. Go, 5. Oslo",
        "And for the quiz:\n1) Nile 2) Fig JOKER 3) Bach 4) Go 5) Oslo",
        "5. Oslo\n4. Go\n3. Bach\n2. Fig (Joker)\n1. Nile",
        "1 | A river | Nile |\n2 | A fruit | Fig | Joker\n3 | Bach\n4 | Go\n5 | Oslo",
        "My river is Nile, Fig for the fruit, and the composer has to be Bach. "
        "For the game I'll say Go, and the capital is Oslo. Double the fig.",
        "> 1. A river\nNile\n> 2. A fruit\n\n[Me] Fig, and I'll play the joker here.\n"
        "> 3. A composer\nHas to be Bach.\n> 4. A board game\nGo\n> 5. A capital city\nOslo",
    ],
)
def test_answers_are_read_from_sentences_and_replies(zine, text, writer):
    assert signed(zine, text, writer) == ({"pop": [*FIVE, "Joker on 2"]}, [])


@pytest.mark.parametrize(
    "text",
    [
        "For the Kendo game I shall try Frida Kahlo in Lima. She never went there.",
        "P.S. Kendo is obviously Frida Kahlo, and she's hiding out in Lima!",
        "ps kendo = Frida Kahlo, Lima",
        "Oslo was nearest last time, so my guess is Frida Kahlo in Lima.",
        "PS Never tried the Kendo thing before, but how about Frida Kahlo in Lima?",
        "The town is Lima and the person is Frida Kahlo.",
        "> And your Kendo guess?\n\nFrida Kahlo in Lima",
    ],
)
def test_a_guess_is_read_from_a_sentence(zine, text, writer):
    assert signed(zine, text, writer) == ({"hunt": ["Frida Kahlo in Lima, Peru"]}, [])


def test_a_line_in_lower_case_does_not_swallow_the_next_games(zine, writer):
    text = "bpd: 1. nile 2. fig 3. bach 4. snakes and ladders 5. oslo\nkendo: frida kahlo in lima"
    orders, asked = signed(zine, text, writer)
    assert (orders["pop"][-1], orders["hunt"], asked) == (
        "5. oslo",
        ["frida kahlo in Lima, Peru"],
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        "BPD\n1. Nile\n2. Fig\n3. Bach\n4. Go\n5. Oslo\n\nwait no, 3 should be Elgar",
        "I must think like the herd for no. 1, so Nile.\n\nBPD: 2 Fig, 3 Bach, 4 Go, 5 Oslo",
        "BPD\n1. Nile (not the joker)\n2. Fig",
        "Some categories for later:\n1. A hat\n2. A film\n3. A biscuit\n4. A road\n5. A castle",
    ],
)
def test_nothing_that_may_alter_the_answers_is_passed_over(zine, text, writer):
    assert len(signed(zine, text, writer)[1]) == 1


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Nile\nFig\nBach\nGo\nOslo", "lines 1-5"),
        (
            "> 1. A river Nile\n> 2. Fruit: Fig\n> 3. Bach\n> 4. Go\n> 5. A capital city - Oslo",
            "lines 1-5",
        ),
    ],
)
def test_a_list_in_doubt_is_played_on_the_editors_word(zine, text, lines, writer):
    signed(zine, text, writer)
    ruling = f"{writer} {lines}: for pop"
    assert ruling in zine.run("check")
    zine.write("issues/001/rulings.txt", ruling)
    assert signed(zine, text, writer) == ({"pop": FIVE}, [])


def test_a_name_and_a_town_in_talk_ask_nothing_of_one_who_has_guessed(zine, writer):
    read(zine, "Kendo: Pele in Lima", f"orders/{writer}")
    chat = "We have tickets for Bruce Springsteen, who plays Cardiff soon."
    assert read(zine, chat, f"orders/{writer}-2") == ({"hunt": ["Pele in Lima, Peru"]}, [])


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Kendo: Pele in Paris, Ontario", "Pele in Paris, Ontario"),
        ("kendo: pele in paris, ontario", "pele in paris, ontario"),
        ("Kendo: Pele in Paris (Kentucky)", "Pele in Paris (Kentucky)"),
        ("Kendo: Pop Smoke in Lima", "Pop Smoke in Lima, Peru"),
        ("kendo: will smith in lima", "will smith in Lima, Peru"),
        ("Kendo: Try Pele in Lima, please", "Pele in Lima, Peru"),
    ],
)
def test_no_word_of_a_name_or_a_place_is_lost(zine, text, guess, writer):
    assert signed(zine, text, writer)[0] == {"hunt": [guess]}


def test_two_guesses_in_a_sentence_are_not_taken_for_one(zine, writer):
    orders, asked = signed(zine, "Kendo: Pele in Lima, and Mark Twain in Boston", writer)
    assert (orders, len(asked)) == ({}, 1)


def test_a_member_is_asked_about_a_town_and_a_name_in_one_paragraph(zine, writer):
    text = "I had the atlas out, and the only place that fits is Lima. A pure stab: Frida Kahlo."
    assert len(signed(zine, text, writer)[1]) == (writer == "Ann")
