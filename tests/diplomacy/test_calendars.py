"""Phases played together, and the conditional orders that come with them."""

from itertools import groupby

import pytest

from tests.cases import cases
from tests.diplomacy.test_game import block, play
from zine.core.blocks import OrderList
from zine.games.diplomacy import Position, adjudicate

BRITISH, AMERICAN = "calendar: two-season", "calendar: american"
FALL = """phase: Fall 1914
units: {France: [A Bur, A Pic, F MAO], Germany: [A Mun, A Ruh, F Hol]}
centers: {France: [Bre, Mar, Par], Germany: [Ber, Kie, Mun]}"""
ATTACK = "A Mun-Bur\nA Ruh S A Mun-Bur"


def french(outcome):
    assert [str(each) for each in outcome.problems] == []
    return outcome.state["units"]["France"]


def test_the_first_legal_build_is_made_and_the_other_is_never_printed():
    state = "phase: Fall 1914\nunits: {France: [A Par, A Spa]}\ncenters: {France: [Bre, Par]}"
    outcome = play(state, BRITISH, France="A Par H\nA Spa H\nBuilds: A Par, F Bre")
    assert (french(outcome), outcome.state["phase"]) == (["A Par", "A Spa", "F Bre"], "Spring 1915")
    assert "Build A Par" not in repr(outcome.report)


@pytest.mark.parametrize(
    ("letter", "place"),
    [
        ("If A Bur is dislodged, retreat to Gas, Par, OTB", "Gas"),
        ("If A Bur is dislodged, retreat to Pic, Mun, Par", "Par"),
        ("A Bur retreats to Mun or OTB or Gas", None),
        ("A Bur H (if dislodged, retreat to Mar)", "Mar"),
        ("A Bur, if dislodged, retreats to Mar", "Mar"),
        ("Retreats:\nA Bur-Gas", "Gas"),
        ("If A Bur is dislodged: A Bur-Gas", "Gas"),
        ("A Bur retreats Gas if attacked from Ruh, otherwise Mar, Par", "Mar"),
        ("A Bur retreats Gas if attacked from Mun, otherwise Mar, Par", "Gas"),
        ("A Pic retreats Bre", None),
    ],
)
def test_retreats_sent_with_the_moves(letter, place):
    outcome = play(FALL, "calendar: three-season", France=f"A Pic H\n{letter}", Germany=ATTACK)
    assert set(french(outcome)) - {"A Pic", "F MAO"} == ({f"A {place}"} if place else set())
    printed = repr(block(outcome, OrderList, "France"))
    assert [each for each in ("Gas", "Par", "Mar", "Bre") if each in printed] == [place] * bool(
        place
    )


@pytest.mark.parametrize(
    "builds",
    [
        "If I take Bel, build F Bre, else build A Par",
        "If I take Bel build F Bre, otherwise A Par",
        "Build F Bre if I take Bel. Otherwise build A Par.",
        "If I take Bel:\n  Build F Bre\nOtherwise:\n  Build A Par",
        "If I take Bel: build F Bre\nIf I take Mun: build A Mar\nOtherwise: build A Par",
    ],
)
@pytest.mark.parametrize(("move", "built"), [("A Pic-Bel", "F Bre"), ("A Pic H", "A Par")])
def test_conditional_builds(builds, move, built):
    outcome = play(FALL, BRITISH, France=f"{move}\nF MAO-Por\n{builds}")
    assert set(french(outcome)) & {"F Bre", "A Par", "A Mar"} == {built}
    assert repr(outcome.report).count("Build ") == 1


def test_a_removal_names_the_unit_by_where_it_began():
    state = "phase: Fall 1914\nunits: {France: [A Par, A Bur]}\ncenters: {France: [Par]}"
    assert french(play(state, BRITISH, France="A Par-Gas\nA Bur-Ruh\nRemove A Par")) == ["A Ruh"]


WINTER = """phase: Winter 1915
units: {England: [F Lon], Germany: [A Mun]}
centers: {England: [Lon], Germany: [Kie, Mun]}"""
ENGLAND = "If Germany builds F Kie: F Lon-Nth. Otherwise: F Lon-Eng"


@pytest.mark.parametrize(("build", "fleet"), [("F Kie", "F Nth"), ("A Kie", "F Eng")])
def test_spring_orders_may_depend_on_the_winter(build, fleet):
    outcome = play(WINTER, AMERICAN, England=ENGLAND, Germany=f"Build {build}\nA Mun-Ruh")
    assert (outcome.state["phase"], outcome.state["units"]["England"]) == ("Fall 1916", [fleet])
    assert len(block(outcome, OrderList, "England").lines) == 1


def test_two_requests_separate_the_seasons_and_spring_stays_on_file():
    ask = "\nI request a separation of seasons."
    assert play(WINTER, AMERICAN, England=ENGLAND + ask).state["phase"] == "Fall 1916"
    winter = play(WINTER, AMERICAN, England=ENGLAND + ask, Germany="Build F Kie\nA Mun-Ruh" + ask)
    assert (winter.state["phase"], winter.problems) == ("Spring 1916", [])
    assert "Ruh" not in repr(block(winter, OrderList, "Germany"))
    spring = play(repr(winter.state), AMERICAN, Germany="A Mun-Bur")
    assert spring.state["units"] == {"England": ["F Nth"], "Germany": ["A Bur", "F Kie"]}


def test_the_first_winter_is_always_separate():
    outcome = play(WINTER, f"{AMERICAN}\nfirst_year: 1915", England=ENGLAND)
    assert outcome.state["phase"] == "Spring 1916"


@pytest.mark.parametrize(
    ("calendar", "letter"),
    [
        (BRITISH, "If Germany attacks Bur: A Pic S A Bur"),
        (BRITISH, "If Germany builds F Kie, build F Bre"),
        (BRITISH, "If the moon is full, build F Bre, else build A Par"),
        (BRITISH, "A Pic-Bel\nif Germany attacks Bur"),
        (BRITISH, "If Germany takes Bel"),
        ("", "If A Bur is dislodged, retreat to Gas"),
    ],
)
def test_a_condition_that_cannot_be_tested_is_never_taken_for_false(calendar, letter):
    outcome = play(FALL, calendar, France=f"F MAO-Por\n{letter}")
    assert {(each.source.line, each.needs_ruling) for each in outcome.problems} == {(2, True)}
    assert outcome.state["units"]["France"] == ["A Bur", "A Pic", "F Por"]
    assert "Gas" not in repr(block(outcome, OrderList, "France"))


def test_a_british_autumn_is_the_fall():
    outcome = play(FALL.replace("Fall", "Autumn"), BRITISH, France="A Pic-Bel")
    assert "Bel" in outcome.state["centers"]["France"]


def test_a_name_with_two_meanings_does_not_turn_a_move_into_a_retreat():
    state = "phase: Summer 1915\nunits: {Italy: [A Tyr]}\ncenters: {Italy: [Rom, Ven]}\n"
    state += "retreats: {Italy: {F TyS: [Rom]}}"
    outcome = play(state, AMERICAN, Italy="F TyS-Rom\nA Tyr-Tri")
    assert outcome.state["units"]["Italy"] == ["A Tri", "F Rom"]


def one_letter(phases, power):
    """A power's orders for several phases, as it would have had to send them together."""
    lines, origins = [], {}
    for case in phases:
        season, before = case["position"]["phase"].split()[0], case["position"]
        for order in case["orders"].get(power, ()):
            if season in ("Summer", "Autumn"):
                order = order.replace("-", " retreats ").replace("disband", "retreats OTB")
            elif order.startswith("Remove"):
                order = f"Remove {origins.get(order.split()[2][:3], order.split()[2])}"
            lines.append(order)
        if season == "Fall" or (season == "Autumn" and origins):
            origins = traced(origins, before, case, power)
    return "\n".join(lines)


def traced(origins, before, case, power):
    orders = {each: "\n".join(lines) for each, lines in case["orders"].items()}
    result = adjudicate(Position.from_dict(before), orders)
    moved = [o for o in result.orders if o.power == power and o.to and o.succeeded]
    return {"": "", **origins} | {o.to[:3]: o.unit.province for o in moved}


ISSUE_OF = {
    "two-season": lambda season, year: (year, season in ("Spring", "Summer")),
    "three-season": lambda season, year: (
        year,
        {"Summer": "Spring", "Autumn": "Fall"}.get(season, season),
    ),
    "american": lambda season, year: (
        year + (season in ("Autumn", "Winter")),
        season in ("Summer", "Fall"),
    ),
}


@pytest.mark.parametrize("calendar", ISSUE_OF)
@pytest.mark.parametrize("games", [2, pytest.param(59, marks=pytest.mark.slow)])
def test_real_games_give_the_same_positions_under_every_calendar(calendar, games):
    def issue(case):
        season, year = case["position"]["phase"].split()
        return case["id"].partition("/")[0], ISSUE_OF[calendar](season, int(year))

    names = list(dict.fromkeys(case["id"].partition("/")[0] for case in cases("games")))[:games]
    settings = f"calendar: {calendar}\nfirst_winter_separate: no"
    for (name, _), group in groupby(cases("games"), issue):
        phases = list(group)
        # A record that stops in mid-issue has no orders for the rest of it.
        season, year = phases[-1]["expect"]["phase"].split()
        if name in names and (name, ISSUE_OF[calendar](season, int(year))) != issue(phases[0]):
            powers = {power for case in phases for power in case["orders"]}
            letters = {power: one_letter(phases, power) for power in powers}
            state = play(repr(phases[0]["position"]), settings, **letters).state
            assert {key: state[key] for key in phases[-1]["expect"]} == phases[-1]["expect"], (
                phases[0]["id"]
            )
