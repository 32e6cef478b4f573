"""From order text to the next position, beside the `diplomacy` package."""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from bench.measure import Cost, Figure, in_turns

CASES = Path(os.environ.get("GAMES", Path(__file__).parents[2] / "shared/cases/games.jsonl"))
Job = Callable[[], object]

# The people are invented.
GREETINGS = ("Dear {},", "Hi {}", "Hello {},", "{},", "Evening, {}!")
EDITORS = ("Edith", "Marcus", "Joan", "Tobias", "Wendy", "Callum", "Ines")
REMARKS = (
    "Thanks for issue {}, which came on {}.",
    "My cheque for {} pounds went in the post on {}.",
    "I enjoyed the article on page {}, and read it again on {}.",
    "Sorry to be {} hours late, but I was away until {}.",
    "We had {} people to lunch on {}, so this is written in haste.",
)
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SIGN_OFFS = ("Best wishes,", "Cheers,", "Yours,", "Regards,", "All the best,")
FORENAMES = ("Alan", "Beth", "Chidi", "Dora", "Emil", "Freya", "Gus", "Hana", "Ivor", "Jill")
SURNAMES = ("Ashby", "Brandt", "Cole", "Dunmore", "Ekwall", "Finch", "Garrity", "Hobbs", "Imrie")


def letter(orders: list[str], dice: random.Random) -> str:
    """A set of orders as a player would send it."""
    greeting = dice.choice(GREETINGS).format(dice.choice(EDITORS))
    remark = dice.choice(REMARKS).format(dice.randint(2, 99), dice.choice(DAYS))
    name = f"{dice.choice(FORENAMES)} {dice.choice(SURNAMES)}"
    return "\n".join([greeting, "", remark, "", *orders, "", dice.choice(SIGN_OFFS), name])


def _ours(case: dict[str, Any]) -> Job:
    from zine.games.diplomacy import Position, adjudicate

    dice = random.Random(case["id"])
    orders = {power: letter(lines, dice) for power, lines in case["orders"].items()}
    return lambda: adjudicate(Position.from_dict(case["position"]), orders).position.to_dict()


def _theirs(case: dict[str, Any]) -> Job:
    from diplomacy import Game

    position = case["position"]
    season, year = position["phase"].split()
    phase = {"Spring": "S%sM", "Summer": "S%sR", "Fall": "F%sM", "Autumn": "F%sR", "Winter": "W%sA"}
    is_retreat = season in ("Summer", "Autumn")

    def spelt(order: str) -> str:
        verb, _, unit = order.partition(" ")
        order = {"Build": f"{unit} B", "Remove": f"{unit} D"}.get(verb, order)
        order = order.replace("-", " R " if is_retreat else " - ").replace("disband", "D")
        return order.replace("via convoy", "VIA").upper()

    def upper(key: str) -> dict[str, list[str]]:
        return {p.upper(): [each.upper() for each in its] for p, its in position[key].items()}

    units, centers = upper("units"), upper("centers")
    retreats = json.loads(json.dumps(position["retreats"]).upper())
    orders = {power.upper(): [*map(spelt, lines)] for power, lines in case["orders"].items()}

    def play() -> object:
        game = Game()
        game.set_current_phase(phase[season] % year)
        game.clear_units()
        game.clear_centers()
        for power in game.powers:
            game.set_units(power, units.get(power, []))
            game.set_centers(power, centers.get(power, []))
            game.powers[power].retreats = dict(retreats.get(power, {}))
        game.clear_cache()
        for power, lines in orders.items():
            game.set_orders(power, lines)
        game.process()
        return game.get_units()

    return play


def _in_a_new_process(engine: str) -> Cost:
    """So that nothing is remembered from an earlier pass."""
    command = [sys.executable, "-m", __name__, engine]
    return Cost(float(subprocess.run(command, capture_output=True, check=True).stdout), 0)


def figures(_: Path, rounds: int) -> Iterator[Figure]:
    if not CASES.exists():
        print(f"Adjudication is not measured: there is no {CASES}. Name such a file in GAMES.")
        return
    ours, theirs = in_turns(
        [partial(_in_a_new_process, each) for each in ("ours", "theirs")], 3 * rounds
    )
    detail = f"{1 / ours.seconds:,.0f} phases a second against {1 / theirs.seconds:,.0f}"
    yield Figure(
        "adjudication, times `diplomacy` 1.1.2", theirs.seconds / ours.seconds, detail, least=3
    )


if __name__ == "__main__":
    prepare = _ours if sys.argv[1] == "ours" else _theirs
    jobs = [prepare(json.loads(line)) for line in CASES.read_text(encoding="utf-8").splitlines()]
    jobs[0]()  # loads the board
    start = time.process_time()
    for job in jobs:
        job()
    print((time.process_time() - start) / len(jobs))
