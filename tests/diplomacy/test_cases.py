"""The DATC, real games and situations from bug reports."""

import pytest

from tests.cases import cases
from zine.games.diplomacy import Position, adjudicate


def faults(case):
    orders = {power: "\n".join(lines) for power, lines in case["orders"].items()}
    result = adjudicate(Position.from_dict(case["position"]), orders)
    after = result.position.to_dict()
    found = [key for key, expected in case["expect"].items() if after[key] != expected]
    found += [problem.message for problem in result.problems]
    for order in result.orders:
        if order.succeeded == bool(str(order.outcome)):
            found.append(f"{order} has the reason {order.outcome!r}")
        if order.to and order.succeeded:
            assert f"{order.unit.kind} {order.to}" in after["units"][order.power]
    return found


@pytest.mark.parametrize("name", ["datc", "games", "reported"])
def test_every_case_gives_its_known_result(name):
    assert cases(name)
    assert {case["id"]: found for case in cases(name) if (found := faults(case))} == {}


def test_no_typed_order_is_misread_without_a_warning():
    for case in cases("spellings"):
        result = adjudicate(Position.from_dict(case["position"]), {case["power"]: case["text"]})
        read = sorted(map(str, result.orders))
        assert result.problems or (read == sorted(case["means"]) and not case["problem"]), case[
            "id"
        ]
