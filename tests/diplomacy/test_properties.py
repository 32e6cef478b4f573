"""What must hold whatever is ordered."""

import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zine.core.places import province_of
from zine.games.diplomacy import Position, adjudicate
from zine.movement.board.board import load_board

BOARD = load_board()
POWERS = ("England", "France", "Germany")
# A small theatre, so that units meet and convoys cross.
THEATRE = "Lon Wal Yor Edi Nth Eng Iri MAO Bre Pic Bel Hol Gas Spa Por Bur Par Nwg Nwy".split()
randoms = st.randoms(use_true_random=True)
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def crowded(random):
    units = {}
    for province in random.sample(THEATRE, 15):
        labels = [label for label in BOARD.reach if province_of(label[2:]) == province]
        units.setdefault(random.choice(POWERS), []).append(random.choice(labels))
    centers = {power: list(BOARD.homes[power]) for power in POWERS}
    return Position.from_dict({"phase": "Fall 1914", "units": units, "centers": centers})


def campaign(position, random):
    units = list(position.units.values())
    moves = {}
    for unit in random.sample(units, len(units) // 2):
        near = [place for places in BOARD.reach[unit.label].values() for place in places]
        inside = [place for place in near if province_of(place) in THEATRE] or near
        moves[unit] = random.choice(
            THEATRE if unit.kind == "A" and random.random() < 0.4 else inside
        )
    for unit in units:
        reach = BOARD.reach[unit.label]
        choices = [f"S {other}-{to}" for other, to in moves.items() if province_of(to) in reach]
        if unit.province in BOARD.seas:
            choices += [f"C {other}-{to}" for other, to in moves.items() if other.kind == "A"]
        choices.append(f"S {random.choice(units)}")
        yield (
            unit.power,
            f"{unit}-{moves[unit]}" if unit in moves else f"{unit} {random.choice(choices)}",
        )


def orders_for(position, random):
    if position.phase.is_movement:
        return list(campaign(position, random))
    if position.phase.is_retreat:
        return [
            (unit.power, f"{unit}-{random.choice(to)}") for unit, to in position.retreats.items()
        ]
    builds = [(power, f"Build A {random.choice(BOARD.homes[power])}") for power in POWERS]
    return builds + [(unit.power, f"Remove {unit}") for unit in position.units.values()][::4]


def play(position, orders):
    texts = {}
    for power, line in orders:
        texts[power] = texts.get(power, "") + line + "\n"
    return adjudicate(position, texts)


def three_phases(random):
    position = crowded(random)
    for _ in range(3):
        result = play(position, orders_for(position, random))
        assert not result.problems
        yield result
        position = result.position


@seeded
@given(randoms)
def test_the_order_of_the_orders_does_not_matter(random):
    position = crowded(random)
    orders = orders_for(position, random)
    first, second = play(position, orders), play(position, random.sample(orders, len(orders)))
    assert first.position == second.position
    assert set(first.orders) == set(second.orders)


@seeded
@given(randoms)
def test_no_two_units_share_a_province(random):
    for result in three_phases(random):
        arrivals = [province_of(each.to) for each in result.orders if each.to and each.succeeded]
        after = result.position.to_dict()
        standing = [province_of(unit[2:]) for units in after["units"].values() for unit in units]
        open_to = {province_of(to) for each in result.position.retreats.values() for to in each}
        assert len(arrivals) == len(set(arrivals))
        assert len(standing) == len(set(standing))
        assert open_to.isdisjoint(standing)


@seeded
@given(randoms)
def test_no_unit_appears_or_vanishes_without_cause(random):
    for result in three_phases(random):
        before, after = result.before, result.position
        moved = {each.unit: each.to for each in result.orders if each.to and each.succeeded}
        expected = Counter(
            unit.at(moved.get(unit, unit.place))
            for unit in (*before.units.values(), *before.retreats, *result.built)
            if unit not in result.removed
        )
        assert Counter([*after.units.values(), *after.retreats]) == expected
        for each in result.dislodgements:
            assert each.attack > each.defence
            assert each.by.power != each.unit.power
            assert province_of(moved[each.by]) == each.unit.province


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ({"rules": "hoyle"}, "hoyle"),
        ({"board": "moon"}, "moon"),
        ({"house_rules": {"locks_rule": True}}, "locks_rule"),
    ],
)
def test_an_unknown_option_is_named(option, named):
    with pytest.raises(ValueError, match=named):
        adjudicate(Position.from_dict({"phase": "Spring 1901"}), {}, **option)


def test_importing_the_adjudicator_loads_no_heavy_library():
    code = "import sys, zine.games.diplomacy; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert {"pydantic", "weasyprint", "jinja2", "svgwrite"}.isdisjoint(loaded.stdout.split())
