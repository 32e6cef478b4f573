"""The variants on the standard board."""

import re

import pytest

from tests.diplomacy.wars import tell
from zine.core.assets import Assets
from zine.core.blocks import plain_text
from zine.core.variants import board_file, board_name, variants
from zine.games.diplomacy import Position, adjudicate
from zine.movement.board.board import load_board
from zine.movement.board.folder import variant_problems
from zine.movement.board.gazetteer import load_gazetteer
from zine.render.maps.art import load_art


@pytest.mark.parametrize("variant", variants())
def test_each_variant_is_a_sound_board_with_its_own_liveries(variant):
    assert variant_problems(board_file(board_name(variant), "board", Assets())) == []
    liveries = load_art(board_name(variant), Assets()).powers.values()
    assert len({e.letter for e in liveries}) == len({e.tint for e in liveries}) == len(liveries)


@pytest.mark.parametrize(
    ("variant", "power", "order", "units", "centres", "powers", "phase"),
    [
        ("FLEET ROME", "Italy", "F Rom-TyS", "A Ven, F Nap, F TyS", "Nap Rom Ven", 7, "Fall 1901"),
        ("1898", "Russia", "A StP-Mos", "A Mos", "StP", 7, "Fall 1898"),
        ("chaos", "St. Petersburg", "Build F StP/nc", "F StP/nc", "StP", 34, "Spring 1901"),
        ("Crowded", "Lowland", "A Ruh-Bur", "A Bur, A Hol, F Bel", "Bel Hol Ruh", 11, "Fall 1901"),
        ("shift-left", "Italy", "F Lon H", "A Lvp, F Edi, F Lon", "Edi Lon Lvp", 7, "Fall 1901"),
        ("Shift Right", "England", "A Rom H", "A Rom, A Ven, F Nap", "Nap Rom Ven", 7, "Fall 1901"),
        ("six players", "France", "A Par H", "A Mar, A Par, F Bre", "Bre Mar Par", 7, "Fall 1901"),
        ("Five Players", "France", "A Par H", "A Mar, A Par, F Bre", "Bre Mar Par", 7, "Fall 1901"),
        (
            "France vs Austria",
            "France",
            "A Par H",
            "A Mar, A Par, F Bre",
            "Bre Mar Par",
            2,
            "Fall 1901",
        ),
        (
            "Germany v Italy",
            "Italy",
            "A Rom H",
            "A Rom, A Ven, F Nap",
            "Nap Rom Ven",
            2,
            "Fall 1901",
        ),
    ],
)
def test_each_variant_starts_and_plays(zine, variant, power, order, units, centres, powers, phase):
    zine.run("new", "main", "--variant", variant, "--player", f"Ann: {power}")
    zine.send_orders(Ann=order if "Build" in order else f"{order}\nAll others hold")
    state = zine.adjudicate()["games"]["main"]["state"]
    assert (state["phase"], len(state["centers"])) == (phase, powers)
    assert ", ".join(state["units"][power]) == units
    assert " ".join(state["centers"][power]) == centres


def test_a_variant_is_announced_with_its_rules_and_numbers(zine):
    zine.add_game("kind: diplomacy\nvariant: Five Players\nboardman: 1967BD\nmiller: 1967Acv\n")
    report = zine.report()
    assert report.subtitle == "1967BD, 1967Acv: being the forces of the five Powers"
    assert "five Powers have sixteen units" in plain_text(report.news)
    assert "Nobody plays Germany or Italy" in str(report.blocks)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("variant: Fleet Roam", 'did you mean "Fleet Rome"'),
        ("variant: Chaos\nboard: tarn", "played on the standard board"),
        ("variant: Six Players\nplayers: {Italy: Ann}", "nobody plays Italy"),
    ],
)
def test_a_variant_that_cannot_be_played_is_refused(zine, settings, words):
    zine.add_game(f"kind: diplomacy\n{settings}\n")
    assert words in zine.run("check", status=1)


def test_chaos_is_published_and_replayed(zine, no_typesetting):
    zine.run("new", "main", "--variant", "Chaos")
    zine.send_orders(Paris="Build A Paris", Venice="Venice: Build F Venice")
    zine.run("publish", "--accept")
    zine.send_orders(2, Paris="A Par - Bur", Venice="F Venice - Trieste")
    units = zine.adjudicate()["games"]["main"]["state"]["units"]
    assert units == {"Paris": ["A Bur"], "Venice": ["F Tri"]}
    zine.run("verify")


def test_a_power_named_after_its_home_is_not_said_to_lose_itself():
    board = load_board("standard+Chaos")
    units = {"Denmark": ["A Den"], "Munich": ["A Mun"], "Kiel": ["A Kie"]}
    centres = {"Denmark": ["Den"], "Munich": ["Mun"], "Kiel": ["Kie"], "Sweden": ["Swe"]}
    orders = {"Denmark": "A Den-Swe", "Munich": "A Mun-Kie"}
    for year in range(1901, 1911):
        for season in ("Spring", "Fall"):
            start = {"phase": f"{season} {year}", "units": units, "centers": centres}
            result = adjudicate(Position.from_dict(start), orders, board=board)
            turn = tell([result], gazetteer=load_gazetteer(board, Assets()))
            for sentence in turn.sentences:
                assert all(len(re.findall(rf"{e}\b", sentence)) <= 1 for e in centres), sentence
