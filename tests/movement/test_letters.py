import random
from pathlib import Path

import pytest

from tests.cases import cases
from zine.games.diplomacy import Position, adjudicate
from zine.movement.board import load_board
from zine.movement.printed import as_printed
from zine.movement.reader import OrderReader
from zine.movement.sentences import lone_clause

BOARD = load_board()
UNITS = {
    "France": ["A Par", "A Gas", "A Mar", "A Pic", "F Eng", "F MAO", "F Spa/sc"],
    "England": ["F Lon"],
    "Germany": ["A Mun"],
    "Italy": ["A Pie"],
}
POSITION = Position.from_dict({"phase": "Spring 1914", "units": UNITS})


def letters():
    stage = ""
    for line in Path(__file__).with_name("letters.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("["):
            stage = line.strip("[]")
        else:
            text, _, means = line.partition(" ==> ")
            yield stage, text.replace("\\n", "\n").replace("\\t", "\t"), means


def read(stage, text):
    reader = OrderReader(BOARD, POSITION.units, stage)
    reader.read("France", text, "France.txt")
    orders = "; ".join(str(order) for _, order, _, _ in reader.orders)
    return f"{orders} {'!' * bool(reader.problems)}".strip()


@pytest.mark.parametrize(("stage", "text", "means"), list(letters()))
def test_a_letter_is_read_as_meant(stage, text, means):
    assert read(stage, text) == means


def test_any_jumble_of_words_gives_an_order_or_a_problem():
    words = [word for _, text, _ in letters() for word in text.split(" ")]
    dice = random.Random(5)
    for stage in ("moves", "retreats", "adjustments") * 500:
        text = "Hello\n" + " ".join(dice.choices(words, k=dice.randint(1, 7)))
        assert read(stage, text), text


def test_the_short_cut_agrees_with_the_grammar():
    for label in BOARD.reach:
        for text in (
            f"{label} H",
            f"F Eng-{label[2:]}",
            f"{label} S A Par",
            f"{label}-Bel via convoy",
            f"{label} disband",
            f"Build {label}",
            f"Remove {label}",
            f"F Eng C {label}-Bel",
        ):
            if order := as_printed(text, BOARD):
                assert lone_clause(text.lower(), BOARD).readings == (order,)
    assert str(as_printed("A Gas S A Par-Bur", BOARD)) == "A Gas S A Par-Bur"


def test_the_shared_spellings():
    for case in cases("spellings"):
        result = adjudicate(Position.from_dict(case["position"]), {case["power"]: case["text"]})
        read_as = sorted(map(str, result.orders)), bool(result.problems)
        assert read_as == (sorted(case["means"]), case["problem"]), case["id"]
