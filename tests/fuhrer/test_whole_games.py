import random

import pytest
import yaml

from tests.fuhrer.table import PLAYERS, PROVINCES, SD, each, play, position
from zine.core.dice import Dice

PLATFORMS = ("Liberal", "Socialism", "Pro-Labor")


def random_orders(lot, state, seat, seats):
    if not state:
        return f"Platform {lot.choice(PLATFORMS)}"
    party, other = state["parties"][seat], lot.choice([s for s in seats if s != seat])
    lines = [lot.choice((f"Smear {other}", "Speak on V", "Speak on J", "Speak LR", "Speak SW"))]
    lines += [f"Buy {lot.randint(0, 5)} mobs"] * (not state["voted"])
    lines += [f"Propaganda {lot.randint(0, min(3, party['fund']))}"]
    lines += [f"Mob {other} {lot.randint(0, min(3, party['free_mobs'] + party['bought_mobs']))}"]
    if seat == state["chancellor"]:
        lines += lot.sample(
            ["Army", f"Ban {other} +1", "Action", f"Next {lot.choice(PROVINCES)}"], 2
        )
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_ends_by_the_rules(seed):
    lot, state = random.Random(seed), None
    players = dict([*PLAYERS.items()][: 5 + seed % 2])
    for issue in range(1, 47):
        orders = {seat: random_orders(lot, state, seat, players) for seat in players}
        outcome = play(state, orders, Dice(lambda: bytes([seed]), issue), players=players)
        before, state = state, outcome.state
        assert not any(problem.needs_ruling for problem in outcome.problems)
        for seat, party in state["parties"].items():
            assert party["delegates"] == sum(r[seat] for r in state.get("returns", {}).values())
            assert sum(party["spoken"].values()) == len(state["voted"])
            if state["voted"]:
                was = before["parties"][seat]
                assert party["fund"] + party["bought_mobs"] <= was["fund"] + was["bought_mobs"]
                assert party["free_mobs"] <= was["free_mobs"]
        if outcome.finished:
            break
    assert outcome.finished
    assert (issue, sorted(state["voted"])) == (1 + 15 * state["campaign"], sorted(PROVINCES))
    for spoken in each(outcome, "spoken").values():
        assert sum(n >= 2 for name, n in spoken.items() if name != "Smear") == 4
    last = state["earlier"][-1]["delegates"]
    first = max(last, key=last.get)
    totals = {seat: sum(its["delegates"][seat] for its in state["earlier"]) for seat in last}
    has_won = (
        10 * last[first] >= 3 * sum(last.values())
        or state["earlier"][-2]["winner"] == first
        or totals[first] == max(totals.values())
    )
    assert state["winner"] == (first if has_won else None)
    assert has_won == (seed != 3)  # in that game, everybody loses


def start(zine, state, players=PLAYERS, more=""):
    settings = yaml.safe_dump({"kind": "fuhrer", "players": players}) + more
    zine.add_game(settings, state and yaml.safe_dump(state))


def test_no_order_or_rebuilding_changes_another_roll(zine, no_typesetting):
    def rolls():
        zine.run("issue")
        return {line for line in zine.read("build/001/dice.txt").split("\n") if "1d6" in line}

    start(zine, position())
    first = rolls()
    assert (rolls(), len(first)) == (first, 6)
    zine.send_orders(Cy="Army, Smear Nazi, Propaganda 4")
    assert first < rolls()


def test_secrets_reach_only_their_owner(zine, no_typesetting):
    state = position({"Centre": {"fund": 900_000, "free_mobs": 710_001}, "Nazi": {"fund": 5}})
    start(zine, state)
    zine.send_orders(Ed="Buy 123457 mobs\nMob Nazi 2\nNext Hanover", Ann="Propaganda 987651")
    zine.run("issue")
    secrets = {"Ed": ("Buy ", "123457", "776543", "709999", "833456"), "Ann": ("987651",)}
    files = [*(zine / "build/001").glob("issue.*"), *(zine / "build/001/private").glob("*.pdf")]
    assert len(files) == 2 + 6
    for file in [*files, zine / "build/001/dice.txt"]:
        text = file.read_text(encoding="utf-8")
        for owner, marks in secrets.items():
            assert [mark in text for mark in marks] == [file.stem == owner] * len(marks), file


def test_typed_files_in_other_spellings(zine):
    players = {"nazis": "Ann", "KPD": "Bob", "SPD": "Cy", "Nationalist": "Di", "Center": "Ed"}
    state = position({SD: {"platform": "law and order"}}, province="württemberg")
    del state["parties"]["Coalition"]
    state |= {"earlier": [{"winner": None, "delegates": {"KPD": 3}}]}
    start(zine, state, players, "tables: {provinces: {Wurttemberg: {prizes: [500]}}}")
    found = zine.adjudicate()["games"]["main"]["state"]
    assert (found["voted"], found["earlier"][0]["winner"]) == (["Wurtemberg"], None)
    assert sum(party["delegates"] for party in found["parties"].values()) > 495


@pytest.mark.parametrize(
    ("state", "players", "more", "words"),
    [
        (None, {"Nazi": "Ann"}, "", "five or six players"),
        (position(province="Atlantis"), PLAYERS, "", "Atlantis"),
        (position({SD: {"platform": "Whig"}}), PLAYERS, "", "Whig"),
        (None, PLAYERS, "tables: {fund: {Librel: [1, 2, 3, 4, 5, 6]}}", "Librel"),
        (None, PLAYERS, "tables: {provinces: {Badden: {issues: [Jobs]}}}", "Badden"),
    ],
)
def test_faults_in_the_files_are_named(zine, state, players, more, words):
    start(zine, state, players, more)
    assert words in zine.adjudicate(status=1)["problems"][0]["message"]


def test_a_new_game_is_seated_and_opens(zine):
    entrants = [f"--player={name}: {seat}" for seat, name in PLAYERS.items()]
    zine.run("new", "main", "--kind", "fuhrer", *entrants)
    assert zine.yaml("issues/001/games/main/game.yaml")["players"] == PLAYERS
    assert zine.adjudicate()["games"]["main"]["state"]["province"] == "East Prussia"
