"""Positions for the map to draw."""

from random import Random

from zine.games.rail_baron.network import network
from zine.games.rail_baron.view import Train, View

BARONS = ("Red", "Blue", "Green", "Amber", "Violet", "W" * 40)
HOMES = ("New York", "Chicago", "Oakland", "Atlanta", "Baltimore", "St. Paul")


def wander(start, length, dice):
    journey, seen = [], [start]
    for _ in range(length):
        steps = network().steps[seen[-1]]
        journey.append(dice.choice([step for step in steps if step[0] not in seen] or steps))
        seen.append(journey[-1][0])
    return journey


def position(barons=6, owned=28, moves=14, seed=1):
    dice, board = Random(seed), network()
    trains = []
    for seat in range(barons):
        start = dice.choice([*board.dots]) if moves else board.dot_of[HOMES[seat]]
        journey, goal = wander(start, moves, dice), dice.choice([*board.dot_of])
        trains.append(Train(BARONS[seat], seat, start, journey, HOMES[seat], goal, seat == 4))
    sold = dice.sample([*board.railroads], owned)
    return View("After Round 12", trains, {each: BARONS[n % barons] for n, each in enumerate(sold)})
