import subprocess

import pytest

from tests.cases import cases

GAME = "droidippy-3112"  # the longest, won in 1921


def position(state):
    return {key: state.get(key, {}) for key in ("phase", "units", "centers", "retreats")}


def play(zine, phases):
    zine.add_game()
    for number, case in enumerate(phases, 1):
        orders = {power: "\n".join(lines) for power, lines in case["orders"].items() if lines}
        zine.send_orders(number, **orders)
        zine.run("publish")
        left = zine.yaml(f"issues/{number:03}/published/states/main.yaml")
        assert position(left) == position(case["expect"]), case["id"]
    assert "warning" not in zine.run("verify")


def phases():
    return [case for case in cases("games") if case["id"].startswith(f"{GAME}/")]


def test_the_first_years_of_a_real_game(zine, no_typesetting):
    play(zine, phases()[:8])


@pytest.mark.slow
def test_a_whole_real_game_typeset(zine):
    play(zine, phases())
    last = len(phases())
    assert "result" in zine.yaml(f"issues/{last + 1:03}/games/main/state.yaml")
    for number, case in enumerate(phases(), 1):
        pdf = zine / f"build/archive/{number:03}/issue.pdf"
        text = subprocess.check_output(["pdftotext", pdf, "-"], text=True)
        assert case["position"]["phase"] in text


def test_a_won_game_has_one_more_report(zine, no_typesetting):
    centres = "Ber Kie Mun Hol Bel Den Swe Nwy Lon Edi Lvp Par Bre Mar Spa Por War".split()
    state = f"phase: Fall 1920\nunits: {{Germany: [A Boh]}}\ncenters: {{Germany: {centres}}}"
    zine.add_game(state=state)
    zine.send_orders(Germany="A Boh-Vie")
    zine.run("publish")
    assert "a victory for Germany" in zine.run("adjudicate")
    zine.run("publish")
    assert zine.adjudicate() == {"games": {}, "problems": []}
