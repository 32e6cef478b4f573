"""A sentence claims no more than happened, and says it once."""

import re

import pytest

from tests.diplomacy.test_correspondent_truth import ATTACK, BOUNCE, CENTRES, UNITS, last_of
from tests.diplomacy.wars import tell
from zine.games.diplomacy import Position, adjudicate

HELP = {"France": "A Pic S A Bur"}
STRIKE = f"{ATTACK['Germany']}\nA Ruh-Bel"


def tellings(*campaigns, **board):
    """The words vary with the year."""
    return [last_of(*campaigns, **board, year=year) for year in range(1901, 1916)]


@pytest.mark.parametrize(
    ("french", "answer"),
    [
        ("A Par-Gas", "itself moving against it in Gascony"),
        ("A Pic S A Bel-Ruh", "a move against it in the Ruhr"),
        ("A Pic-Bre", ""),
    ],
)
def test_the_one_attacked_is_said_to_attack_only_if_it_did(french, answer):
    units = {"Germany": [*UNITS["Germany"], "F MAO"], "France": UNITS["France"], "Italy": ["A Bel"]}
    units["France"] = ["A Par", "A Hol" if "Ruh" in french else "A Pic"]
    orders = {"Germany": f"{ATTACK['Germany']}\nF MAO-Bre", "Italy": "A Bel-Ruh"}
    orders["France"] = french.replace("A Pic S", "A Hol S")
    for turn in tellings({"France": "A Par S A Bur"}, orders, units=units):
        lead = next(each for each in turn.sentences if "help had last" in each)
        assert answer in lead and ("while" in lead) == bool(answer)


def test_a_stand_off_is_never_told_as_a_quarrel():
    for turn in (*tellings(HELP, BOUNCE, ATTACK), *tellings(BOUNCE)):
        assert not re.search("conflict|crossed|rival|opposition|one another|as lately", turn.text)


@pytest.mark.parametrize(
    ("help_", "words"),
    [
        (HELP, r"France had [\w ]+ of Germany"),
        ({"Germany": "A Bur S A Pic"}, r"Germany had [\w ]+ of France"),
        (HELP | {"Germany": "A Bur S A Pic"}, r"each had [\w ]+ of the other"),
    ],
)
def test_help_is_credited_to_whoever_gave_it(help_, words):
    for turn in tellings(help_, ATTACK):
        assert re.search(words, turn.text)


def test_to_support_one_of_two_that_stand_each_other_off_is_no_help():
    units = {"Germany": ["A Ruh", "A Hol"], "France": ["A Bur"]}
    orders = {"Germany": "A Ruh-Bel\nA Hol-Bel", "France": "A Bur S A Ruh-Bel"}
    assert "France and Germany" not in last_of(orders, units=units).memory["notes"]


@pytest.mark.parametrize(
    ("campaigns", "last", "is_line"), [(2, "", False), (3, "", True), (3, "A Ruh-Hol", False)]
)
def test_a_line_is_three_places_held_three_times_against_a_leader_who_gains_nothing(
    campaigns, last, is_line
):
    units = {"Germany": ["A Bur", "A Gas", "A Pie", "A Ruh"], "France": ["A Par", "A Bre", "A Mar"]}
    centres = {
        "Germany": [*CENTRES["Germany"], "Den", "Bel"],
        "France": [*CENTRES["France"], "Hol"],
    }
    probes = "A Bur-Par\nA Gas-Bre\nA Pie-Mar\n"
    turns = [{"Germany": probes}] * (campaigns - 1) + [{"Germany": probes + last}]
    turn = last_of(*turns, units=units, centers=centres)
    assert ("Line" in turn.report.news.headline) == is_line
    assert ("Brest, Marseilles and Paris" in turn.text) == is_line


@pytest.mark.parametrize(("third", "is_open"), [("F MAO", True), ("F Bre", False)])
def test_retreats_are_awaited_only_if_one_can_change_the_count(third, is_open):
    held = "Mun Kie Ber Bre Spa Por Bel Hol Lon Edi Lvp Nwy Swe Den War Mos"
    units = {"Germany": ["A Bur", "A Gas", third], "France": ["A Par"]}
    centres = {"Germany": held.split(), "France": ["Par", "Mar"]}
    lead = last_of({}, ATTACK, units=units, centers=centres).sentences[0]
    assert "seventeen" in lead
    assert ("would" in lead, "will" in lead) == (is_open, not is_open)


@pytest.mark.parametrize(("second", "has_failed"), [("A Pie", False), ("A Bel", True)])
def test_help_for_a_move_that_failed_says_so(second, has_failed):
    units = {"Germany": ["A Ruh"], "France": ["A Bur"], "Italy": [second, "A Pic"]}
    orders = {"Germany": "A Ruh-Bel", "France": "A Bur S A Ruh-Bel", "Italy": "A Pic S A Bel"}
    turn = last_of(orders, units=units)
    assert (
        bool(re.search("unsuccessful|fail|thrown back|repulsed|could not", turn.text)) == has_failed
    )


def test_one_attack_is_not_told_as_a_mutual_war():
    for turn in tellings(*[{"Germany": "A Bur-Par"}] * 2, {"Germany": "A Bur S A Pic"}):
        assert re.search("they had been fighting in Fall", turn.text)


@pytest.mark.parametrize(("start", "is_breach"), [("A Mar", False), ("A Pie", True)])
def test_a_centre_that_its_owner_left_is_no_betrayal(start, is_breach):
    units = UNITS | {"France": ["A Pic", start]}
    orders = {"Germany": "A Gas-Mar", "France": "" if is_breach else "A Mar-Pie"}
    turn = last_of({}, HELP, orders, units=units)
    assert "Marseilles" in turn.text
    assert ("as lately as" in turn.text) == is_breach


def test_a_unit_that_retreats_has_not_lost_a_centre():
    for turn in tellings(ATTACK):
        retreat = tell([adjudicate(turn.result.position, {"France": "A Par-Bre"})])
        assert not re.search("(lost|yielded|abandoned) Paris", retreat.text)


def test_a_neutral_does_not_change_hands():
    for turn in tellings({}, {"Germany": ATTACK["Germany"] + "\nA Ruh-Bel"}):
        assert "change hands" not in next(each for each in turn.sentences if "Belgium" in each)


def test_a_foreign_support_is_told_once():
    units = {"Germany": ["A Bur", "A Bre"], "France": ["A Par"], "Italy": ["A Gas"]}
    orders = {"Germany": "A Bur-Par\nA Bre S A Bur-Par", "Italy": "A Gas S A Par"}
    for turn in tellings(orders, units=units):
        assert len(re.findall("Ital|Gascony", turn.text)) == 1
    units = {"Germany": ["A Ruh", "A Hol"], "France": ["A Pic"], "Italy": ["A Bur"]}
    orders = BOUNCE | {"Germany": "A Ruh-Bel\nA Hol S A Ruh-Bel", "Italy": "A Bur S A Pic-Bel"}
    assert len(re.findall("Ital", last_of(orders, units=units).text)) == 1


def test_a_last_stand_is_told_without_a_tail():
    centres = CENTRES | {"France": ["Par", "Bre"]}
    for turn in tellings({}, {"Germany": "A Bur-Par"}, {"Germany": "A Bur-Par"}, centers=centres):
        assert "two centres" in turn.sentences[0] and ", and " not in turn.sentences[0]


def test_nobody_meets_in_a_place_that_nobody_entered():
    for turn in tellings(BOUNCE):
        assert not re.search("(met|collided|face) in|no entry", turn.text)


@pytest.mark.parametrize(("turkish", "is_apart"), [("A Arm-Sev", False), ("A Lvn-Mos", True)])
def test_a_place_just_named_is_not_elsewhere(turkish, is_apart):
    units = UNITS | {"Russia": ["F Sev"], "Turkey": ["A Arm", "A Lvn", "A Ser"]}
    centres = CENTRES | {"Russia": ["Sev", "Mos"], "Turkey": ["Rum", "Ser"]}
    orders = ATTACK | {"Russia": "F Sev-Rum", "Turkey": f"{turkish}\nA Ser-Alb"}
    text = last_of(orders, units=units, centers=centres).text
    assert bool(re.search("Elsewhere|For the rest|In other quarters", text)) == is_apart


def test_one_move_against_a_unit_is_not_remembered_as_a_fight():
    assert "fighting" not in last_of({"Germany": "A Bur-Par"}, {"Germany": "A Bur S A Pic"}).text


def test_a_blow_at_a_helper_is_a_stab_even_after_a_stand_off():
    turn = last_of(HELP, BOUNCE, {"France": "A Pic S A Ruh-Bel", "Germany": STRIKE})
    assert "stab" in turn.memory["notes"]["annals"]


def test_centres_entered_together_are_told_together():
    orders = {"Germany": "A Bur-Mar\nA Gas-Bre"}
    for turn in tellings(orders):
        assert (
            "Brest and Marseilles" in turn.sentences[0]
            or "Marseilles and Brest" in turn.sentences[0]
        )
        assert turn.text.count("Brest") == 1


@pytest.mark.parametrize(("held", "is_lead"), [(14, True), (13, False)])
def test_a_spring_that_brings_victory_in_sight_leads(held, is_lead):
    centres = "Mun Kie Ber Spa Por Bel Hol Lon Edi Lvp Nwy Swe Den War".split()[:held]
    turn = last_of({"Germany": "A Bur-Mar\nA Gas-Bre"}, centers=CENTRES | {"Germany": centres})
    assert ("from fourteen to sixteen centres" in turn.sentences[0]) == is_lead


def test_help_into_a_comrades_place_is_no_attack_on_it():
    units = {"Germany": ["A Ruh", "A Bel"], "France": ["A Bur"]}
    turn = last_of({"Germany": "A Ruh-Bel", "France": "A Bur S A Ruh-Bel"}, units=units)
    assert "move on Belgium" not in turn.text


def test_a_break_is_not_fresh_after_support_for_an_attack_that_nobody_made():
    units = UNITS | {"Italy": ["A Bre"]}
    turn = last_of(HELP, {"Germany": "A Gas S A Bre-Par"}, ATTACK, units=units)
    assert "1910" not in turn.text


def test_a_retreat_that_failed_is_not_told_as_a_choice():
    beaten = {"France": {"A Par": ["Bre"]}, "Italy": {"A Gas": ["Bre"]}}
    start = {"phase": "Summer 1910", "centers": CENTRES, "retreats": beaten}
    position = Position.from_dict(start | {"units": {"Germany": ["A Par", "A Gas"]}})
    turn = tell([adjudicate(position, {"France": "A Par-Bre", "Italy": "A Gas-Bre"})])
    assert turn.text.count("retreat upon Brest") == 2


def test_help_is_dated_from_the_last_order_even_if_it_was_void():
    turn = last_of(HELP, {"France": "A Pic S A Bur-Bel"}, ATTACK)
    assert "as lately as Fall 1910" in turn.text


def test_one_seasons_help_in_a_war_is_no_friendship_to_break():
    assert "1910" not in last_of({"Germany": "A Bur-Par"}, HELP, ATTACK).text


def test_to_help_a_blow_that_lands_outweighs_the_victims_help():
    units = UNITS | {"Italy": ["A Pie"]}
    orders = HELP | {"Italy": "A Pie-Mar", "Germany": "A Gas S A Pie-Mar"}
    assert last_of(orders, units=units).memory["notes"]["France and Germany"].startswith("war")


@pytest.mark.parametrize(("french", "is_war"), [("A Pic-Bel", False), ("A Pic H", True)])
def test_to_follow_a_unit_that_meant_to_leave_is_no_attack(french, is_war):
    turn = last_of({"Germany": "A Bur-Pic\nA Ruh-Bel", "France": french})
    assert ("France and Germany" in turn.memory["notes"]) == is_war


def test_a_dislodgement_that_its_victim_supported_says_so():
    units = UNITS | {"France": ["A Par", "A Bre"]}
    for turn in tellings(ATTACK | {"France": "A Bre S A Bur-Par"}, units=units):
        assert re.search("France had itself ordered (help|support) for the move", turn.text)


def test_a_convoy_names_the_other_powers_ships():
    units = {"England": ["A Lon"], "France": ["F Eng"]}
    orders = {"England": "A Lon-Bre", "France": "F Eng C A Lon-Bre"}
    for turn in tellings(orders, units=units):
        assert re.search("; France (had a part|lent ships)", turn.text)


def test_a_centre_that_is_a_third_powers_is_not_taken_for_the_losers():
    centres = {"Germany": ["Mun"], "France": ["Bre"], "Italy": ["Par"]}
    for turn in tellings(ATTACK, centers=centres):
        assert "French still" not in turn.text and "Italy" in turn.sentences[0]
