"""From order text to the next position, beside the `diplomacy` package."""

import json
import os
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


def _ours(case: dict[str, Any]) -> Job:
    from zine.games.diplomacy import Position, adjudicate

    orders = {power: "\n".join(lines) for power, lines in case["orders"].items()}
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
        [partial(_in_a_new_process, each) for each in ("ours", "theirs")], rounds
    )
    detail = f"{1 / ours.seconds:,.0f} phases a second against {1 / theirs.seconds:,.0f}"
    yield Figure(
        "adjudication, times `diplomacy` 1.1.2", theirs.seconds / ours.seconds, detail, least=15
    )


if __name__ == "__main__":
    prepare = _ours if sys.argv[1] == "ours" else _theirs
    jobs = [prepare(json.loads(line)) for line in CASES.read_text(encoding="utf-8").splitlines()]
    jobs[0]()  # loads the board
    start = time.perf_counter()
    for job in jobs:
        job()
    print((time.perf_counter() - start) / len(jobs))
