"""The news of retreats, builds and removals."""

from collections import Counter
from collections.abc import Iterator, Sequence

from zine.core.places import province_of
from zine.core.words import counted, listed, spelled, with_article
from zine.games.diplomacy.correspondent.news import Namer, News
from zine.games.diplomacy.position import Position
from zine.games.diplomacy.result import Result
from zine.movement.board.units import ARMY, FLEET, Unit


def retreats(result: Result, names: Namer) -> Iterator[News]:
    refuges = {each.unit: each.to for each in result.orders if each.succeeded and each.to}
    for unit in sorted(result.before.retreats, key=lambda unit: unit.province):
        victor = result.before.units.get(unit.province)
        facts = names.facts(unit.power, victor.power if victor else "", unit.province)
        facts["force"] = names.force(unit)
        if refuge := province_of(refuges.get(unit, "")):
            owner = result.position.owners.get(refuge, unit.power)
            facts |= {"refuge": names.place(refuge), "host": owner if owner != unit.power else ""}
            yield News("retreat", 30 if facts["host"] else 20, facts, (unit.province, refuge))
        else:
            tried = (each.to for each in result.orders if each.unit == unit and each.legal)
            facts["refuge"] = names.places(filter(None, tried))
            yield News("disbanding", 26, facts, (unit.province,))


def adjustments(result: Result, names: Namer) -> Iterator[News]:
    for kind, units in (("levy", result.built), ("reduction", result.removed)):
        for power in sorted({unit.power for unit in units}):
            its = sorted((unit for unit in units if unit.power == power), key=str)
            total = len(result.position.units_of(power))
            spare = len(result.position.centers_of(power)) - total
            facts = names.facts(power) | {
                "spare": counted(spare, "unit") if spare > 0 else "",
                "last": not total,
                "forces": _forces(its, names),
                "several": len(its) > 1,
                "count": spelled(len(its)),
                "total": counted(total, "unit") if total else "",
                "fleets": all(unit.kind == FLEET for unit in its),
                "armies": all(unit.kind == ARMY for unit in its),
            }
            weight = 20 + 4 * len(its) + total // 3 + 20 * (not total)
            yield News(kind, weight, facts, tuple(unit.province for unit in its))


def balance(position: Position, names: Namer) -> News | None:
    """Of the two strongest in the field, if no other is level with the second."""
    ranked = Counter(sorted(unit.power for unit in position.units.values())).most_common(3)
    if len(ranked) < 2 or (ranked[2:] and ranked[2][1] == ranked[1][1]):
        return None
    (power, most), (second, count) = ranked[:2]
    facts = {"total": counted(most, "unit"), "count": spelled(count), "level": most == count}
    return News("balance", 0, names.facts(power, second) | facts)


def _forces(units: Sequence[Unit], names: Namer) -> str:
    parts = []
    for kind, one, many in ((ARMY, "army", "armies"), (FLEET, "fleet", "fleets")):
        if places := [unit.place for unit in units if unit.kind == kind]:
            where = names.places(places)
            where = "at home" if where == units[0].power else f"in {where}"
            parts.append(f"{many if places[1:] else with_article(one)} {where}")
    return ", and ".join(parts) if len(units) > 2 else listed(parts)
