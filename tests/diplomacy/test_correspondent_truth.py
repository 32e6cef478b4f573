"""Words that are true only on a condition."""

import re

import pytest

from tests.diplomacy.wars import GAZETTEER, tell
from zine.core.telling import Pen
from zine.games.diplomacy import Position, adjudicate
from zine.games.diplomacy.correspondent.review import review

CENTRES = {"Germany": ["Mun", "Kie", "Ber"], "France": ["Par", "Bre", "Mar"]}
UNITS = {"Germany": ["A Bur", "A Ruh", "A Gas"], "France": ["A Pic", "A Par"]}
ATTACK = {"Germany": "A Bur-Par\nA Gas S A Bur-Par"}
BOUNCE = {"Germany": "A Ruh-Bel", "France": "A Pic-Bel"}


def last_of(*campaigns, units=UNITS, centers=CENTRES, year=1910):
    """The units go back to their places for each campaign."""
    turn = None
    for index, orders in enumerate(campaigns):
        phase = f"{'Fall' if index % 2 else 'Spring'} {year + index // 2}"
        position = Position.from_dict({"phase": phase, "units": units, "centers": centers})
        turn = tell([adjudicate(position, orders)], turn and turn.memory)
    return turn


@pytest.mark.parametrize(("between", "is_stab"), [({}, True), (BOUNCE, False)])
def test_a_stab_follows_no_clash(between, is_stab):
    turn = last_of({"France": "A Pic S A Bur"}, between, ATTACK)
    assert ("stab" in turn.memory["notes"].get("annals", "")) == is_stab


@pytest.mark.parametrize(("between", "is_peace"), [({}, True), (BOUNCE, False)])
def test_a_stand_off_breaks_years_of_peace(between, is_peace):
    assert ("at least" in last_of(*[{}] * 5, between, ATTACK).text) == is_peace


def test_there_is_no_sole_aggressor_when_both_attack():
    turn = last_of(*[{}] * 6, ATTACK | {"France": "A Par-Gas"})
    assert "while France was itself moving against it in Gascony" in turn.text


def test_a_war_is_dated_from_its_last_pause():
    probe = {"Germany": "A Bur-Par"}
    notes = last_of(probe, {}, probe, probe).memory["notes"]
    assert notes["France fought Germany"] == "from Spring 1911 to Fall 1911"


@pytest.mark.parametrize(
    ("holder", "since", "is_run"),
    [("France", 1908, True), ("Italy", 1908, False), ("France", 1909, False)],
)
def test_a_run_of_defences_has_one_holder_and_a_known_start(holder, since, is_run):
    notes = {
        "covers": f"from Spring {since} to Fall 1909",
        "Germany is kept from": f"Par 2 by {holder}",
    }
    position = Position.from_dict({"phase": "Spring 1910", "units": UNITS, "centers": CENTRES})
    turn = tell([adjudicate(position, ATTACK | {"France": "A Pic S A Par"})], {"notes": notes})
    assert ("third" in turn.text) == is_run


def test_a_stand_off_leaves_a_centre_with_its_owner():
    orders = {"Germany": "A Gas-Bre", "France": "A Pic-Bre"}
    for year in range(1901, 1921):
        for turn in (last_of(orders, year=year), last_of(orders, orders, year=year)):
            assert "Brest" in turn.text
            assert not re.search(r"to nobody|tried for|sought|\ball were", turn.text)


@pytest.mark.parametrize(
    ("italian", "is_league"), [("", True), ("A Pie-Tyr", False), ("A Gas-Par", False)]
)
def test_a_league_needs_help_given_and_no_quarrel(italian, is_league):
    held = ["Par", "Bre", "Mar", "Spa", "Por", "Bel", "Hol", "Lon", "Edi", "Lvp", "Nwy", "Swe"]
    units = {"Germany": ["A Bur", "A Tyr"], "Italy": ["A Gas", "A Pie", "F Lyo"]}
    units["France"] = ["A Par", "A Mar"]
    orders = [italian, "F Lyo-Mar", "" if "Gas" in italian else "A Gas S A Bur-Par"]
    turn = last_of(
        {"Germany": "A Bur-Par", "Italy": "\n".join(orders)},
        units=units,
        centers={"France": held, "Germany": ["Mun"], "Italy": ["Rom"]},
    )
    assert bool(re.search("Germany and Italy have .* against France", turn.text)) == is_league


def test_the_end_of_a_power_is_told_once_and_so_are_its_last_units():
    units, centres = {"Germany": ["A Bur"], "France": ["A Pic"]}, CENTRES | {"France": ["Par"]}
    fall = last_of({}, {"Germany": "A Bur-Par"}, units=units, centers=centres)
    assert fall.text.count("Paris") == 1
    assert "Paris to Germany" in fall.text
    winter = tell([adjudicate(fall.result.position, {"France": "Remove A Pic"})])
    assert re.search("last of its forces|no force left", winter.text)
    assert re.search("Lays Down|Last French", winter.report.news.headline)


@pytest.mark.parametrize(
    ("before", "has_fought"),
    [
        ({"Germany": "A Bur-Par"}, True),
        ({"Germany": "A Gas-Mar"}, False),
        (ATTACK | {"France": "A Pic S A Ruh-Bel", "Germany": "A Bur-Par\nA Ruh-Bel"}, False),
    ],
)
def test_a_fight_is_between_units_with_no_help_passing(before, has_fought):
    turn = last_of(before, before, {"Germany": "A Bur S A Pic"})
    assert ("had been fighting" in turn.text) == has_fought


def test_entering_empty_centres_is_no_run_of_fighting():
    for year in range(1901, 1911):
        turn = last_of({}, *[{"Germany": "A Gas-Mar"}] * 5, year=year)
        assert "Marseilles" in turn.text and "every campaign" not in turn.text


def test_a_relief_is_no_incursion():
    turn = last_of({"Germany": "A Mar-Pie\nA Gas-Mar"}, units={"Germany": ["A Mar", "A Gas"]})
    assert "Gascony" not in turn.text and "Marseilles" not in turn.report.news.headline


@pytest.mark.parametrize(("third", "is_fresh"), [("A Spa", False), ("A Ruh", True)])
def test_a_breach_is_not_fresh_after_a_centre_was_taken(third, is_fresh):
    units = UNITS | {"Germany": ["A Bur", "A Gas", third]}
    centres = CENTRES | {"France": ["Par", "Bre", "Mar", "Spa"]}
    campaigns = {}, {"France": "A Pic S A Bur"}, {"Germany": "A Gas-Mar"}
    assert ("as lately as" in last_of(*campaigns, units=units, centers=centres).text) == is_fresh


@pytest.mark.parametrize("italian", ["A Gas S A Bur-Par", "A Gas S A Par"])
def test_a_foreign_support_that_decides_a_battle_is_told(italian):
    units = {"Germany": ["A Bur", "A Bre"], "France": ["A Par"], "Italy": ["A Gas"]}
    german = "A Bur-Par" if "Bur" in italian else "A Bur-Par\nA Bre S A Bur-Par"
    for year in range(1901, 1921):
        turn = last_of({"Germany": german, "Italy": italian}, units=units, year=year)
        battle = next(each for each in turn.sentences if "Paris" in each)
        assert "Italy" in battle


def test_help_is_placed_where_the_fight_is():
    units = {"France": ["F Ion"], "Italy": ["F Aeg"]}
    turn = last_of({"France": "F Ion S F Aeg-Gre", "Italy": "F Aeg-Gre"}, units=units)
    assert turn.report.scene_of_news[0] == "Gre"
    assert "move on Greece" in turn.text


def test_a_broken_convoy_is_told_after_its_battle():
    units = {"England": ["A Lon", "F Nth"], "Germany": ["F Hel", "F Den"]}
    orders = {"England": "A Lon-Nwy\nF Nth C A Lon-Nwy", "Germany": "F Hel-Nth\nF Den S F Hel-Nth"}
    battle, convoy, *_ = last_of(orders, units=units).sentences
    assert "North Sea" in battle and "Norway" not in battle and "Norway" in convoy


def test_the_first_deck_is_of_another_kind_than_the_headline():
    units = {"Germany": ["A Ruh"], "France": ["A Pic"], "Italy": ["A Ven"], "Austria": ["A Vie"]}
    orders = BOUNCE | {"Italy": "A Ven-Tyr", "Austria": "A Vie-Tyr"}
    news = last_of(orders, units=units).report.news
    assert "Belgium" in news.headline and "Tyrol" not in "".join(news.decks[:1])


@pytest.mark.parametrize(
    ("campaigns", "is_run"), [([{}], False), ([{"Germany": "A Ruh-Bel"}], True)]
)
def test_years_of_deadlock_are_counted_only_from_a_known_start(campaigns, is_run):
    turn = last_of({}, *campaigns, *[{}] * 4)
    assert bool(re.search("year (running|in succession)", turn.text)) == is_run


@pytest.mark.parametrize(("first", "is_known"), [(1901, True), (1905, False)])
def test_a_height_is_told_only_from_a_whole_record(first, is_known):
    history = {str(first): {"France": 8, "Italy": 9}, str(first + 1): {"France": 2, "Italy": 9}}
    assert ("eight" in " ".join(review(Pen("diplomacy"), GAZETTEER, history))) == is_known
