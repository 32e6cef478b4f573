"""The news of a campaign, province by province."""

from collections import Counter
from collections.abc import Iterator

from zine.core.places import province_of
from zine.core.words import listed, ordinal, spelled
from zine.games.diplomacy.correspondent.conduct import Conduct
from zine.games.diplomacy.correspondent.news import Namer, News, sole_leader
from zine.games.diplomacy.correspondent.recollection import Recollection
from zine.games.diplomacy.position import Season
from zine.movement.board.units import Unit
from zine.movement.judge.outcomes import Dislodgement, JudgedOrder, Reason

LAST_STAND = 2  # centres
LINE_LENGTH, LINE_AGE = 3, 3  # provinces, and campaigns


class Fighting:
    def __init__(self, conduct: Conduct, past: Recollection, names: Namer) -> None:
        self._conduct, self._result, self._past, self._names = conduct, conduct.result, past, names
        self._board, self._before = names.gazetteer.board, conduct.result.before

    def news(self) -> Iterator[News]:
        yield from (self._storm(each) for each in self._result.dislodgements if each.entered)
        yield from self._stand_offs()
        yield from self._repulses()
        yield from self._line()
        fought = {each.unit.province for each in self._result.dislodgements}
        for unit, each in self._conduct.moves.items():
            if each.succeeded and province_of(each.to) not in fought:
                yield from self._advance(unit, each)
        for each in self._result.orders:
            if each.unit and each.to and each.outcome.reason is Reason.CONVOY_BROKEN:
                to = province_of(each.to)
                facts = self._facts(each.unit, "", to)
                facts["escort"] = self._names.posted(each.outcome.units)
                seas = (escort.province for escort in each.outcome.units)
                yield News("broken convoy", 36, facts, (*seas, to, each.unit.province))

    def _facts(self, unit: Unit, foe: str, province: str) -> dict[str, object]:
        backers, owner = self._conduct.backers(unit), self._before.owners.get(province)
        is_held = self._result.position.owners.get(province) == owner
        is_prize = self._board.provinces[province].center and owner != unit.power and is_held
        return self._names.facts(unit.power, foe, province) | {
            "force": self._names.force(unit),
            "origin": self._names.place(unit.place),
            "from_namesake": self._names.place(unit.place) == unit.power,
            "backers": self._names.places(each.place for each in backers),
            "allies": listed(self._conduct.allies(unit)),
            "their_centre": owner == foe,
            "our_centre": owner == unit.power,
            "neutral": is_prize and not owner,
            "third_party": owner if is_prize and owner != foe else "",
            "at_stake": is_prize and self._before.phase.season is Season.SPRING,
            "forfeit": is_prize and self._before.phase.season is Season.FALL,
        }

    def _ground(self, province: str, *units: Unit) -> tuple[str, ...]:
        helpers = (backer for unit in units for backer in self._conduct.backers(unit))
        return tuple(dict.fromkeys((province, *(each.province for each in (*units, *helpers)))))

    def _worth(self, province: str, foe: str) -> int:
        is_capital = self._names.gazetteer.capitals.get(foe) == province
        is_theirs = self._before.owners.get(province) == foe
        return 8 * self._board.provinces[province].center + 14 * (is_capital and is_theirs)

    def _is_counted(self, failures: int) -> bool:
        return failures > 0 and self._past.saw_start_of(failures)

    def _storm(self, battle: Dislodgement) -> News:
        province, foe = battle.unit.province, battle.unit.power
        cut = self._conduct.cut_off(battle.unit)
        failures = self._past.sieges.get((battle.by.power, province, foe), 0)
        facts = self._facts(battle.by, foe, province) | {
            "beaten": self._names.force(battle.unit),
            "odds": f"{spelled(battle.attack)} to {spelled(battle.defence)}",
            "destroyed": not battle.retreats,
            "invited": foe in self._conduct.helpers(battle.by),
            "by_sea": battle.by in self._conduct.moves and self._conduct.moves[battle.by].route,
            "failures": spelled(failures) if failures > 1 and self._is_counted(failures) else "",
        }
        if (
            len(cut) == 1
            and cut[0][1].power == battle.by.power
            and battle.attack == battle.defence + 1
        ):
            helper, cutter = cut[0]
            facts |= {"cut": self._names.place(helper.place)}
            facts |= {"cutter": self._names.place(cutter.place)}
        weight = 24 + 2 * (battle.attack + battle.defence) + self._worth(province, foe)
        weight += 10 * (not battle.retreats) + 3 * min(failures, 4)
        ground = self._ground(province, battle.by, battle.unit)
        return News("storm", weight, facts, ground, self._conduct.foreign_backers(battle.by))

    def _stand_offs(self) -> Iterator[News]:
        for each in self._result.standoffs:
            powers = sorted({unit.power for unit in each.units})
            if powers[1:]:
                engaged = sum(1 + len(self._conduct.backers(unit)) for unit in each.units)
                runs = {self._past.sieges.get((power, each.province, ""), 0) for power in powers}
                is_counted = len(runs) == 1 and self._is_counted(min(runs))
                aid = {(ally, u.power) for u in each.units for ally in self._conduct.allies(u)}
                owner = self._before.owners.get(each.province, "")
                facts = self._names.facts("", "", each.province) | {
                    "aid": listed(f"{ally} supported {power}" for ally, power in sorted(aid)),
                    "powers": listed(powers),
                    "rivals": self._names.posted(each.units),
                    "engaged": spelled(engaged) if engaged > 3 else "",
                    "two": len(powers) == len(each.units) == 2,
                    "owner": owner,
                    "others": listed(e for e in powers if e != owner) if owner in powers else "",
                    "again": min(runs) > 0,
                    "nth": ordinal(min(runs) + 1) if is_counted else "",
                }
                weight = 8 + 4 * engaged + self._worth(each.province, "")
                ground = self._ground(each.province, *each.units)
                helpers = self._conduct.foreign_backers(*each.units)
                yield News("stand-off", weight, facts, ground, helpers)

    def _repulses(self) -> Iterator[News]:
        strongest: dict[str, News] = {}
        for unit, each in self._conduct.moves.items():
            if each.outcome.reason is not Reason.HELD_OFF:
                continue
            holder = each.outcome.units[0]
            province, foe = holder.province, holder.power
            if foe == unit.power or self._result.position.units.get(province) != holder:
                continue
            failures = self._past.sieges.get((unit.power, province, foe), 0)
            centres = self._before.centers_of(foe)
            is_unchanged = centres == self._result.position.centers_of(foe)
            is_last_stand = is_unchanged and province in centres and len(centres) <= LAST_STAND
            if each.outcome.strength < 2 and not is_last_stand and failures < 2:
                continue  # a lone attack is most often made to cut a support
            props = (each for each in self._conduct.backers(holder) if each.power == foe)
            facts = self._facts(unit, foe, province) | {
                "holder": self._names.force(holder),
                "props": self._names.places(each.place for each in props),
                "nth": ordinal(failures + 1) if self._is_counted(failures) else "",
                "their_allies": listed(self._conduct.allies(holder)),
                "last_stand": is_last_stand,
                "only_centre": is_last_stand and centres == [province],
            }
            weight = 6 + 6 * each.outcome.strength + self._worth(province, foe) // 2
            weight += 16 * is_last_stand + 3 * min(failures, 3)
            if province not in strongest or weight > strongest[province].weight:
                ground = self._ground(province, unit, holder)
                sides = (holder,) if is_last_stand or facts["nth"] else (holder, unit)
                helpers = self._conduct.foreign_backers(*sides)
                strongest[province] = News("repulse", weight, facts, ground, helpers)
        yield from strongest.values()

    def _line(self) -> Iterator[News]:
        """The leader has failed at the same places, time after time, and gained nowhere else."""
        leader = sole_leader(Counter(self._before.owners.values()))
        if any(blow.has_landed for blow in self._conduct.blows if blow.unit.power == leader):
            return
        ages = {
            (province, holder): self._past.sieges.get((power, province, holder), 0) + 1
            for power, province, holder in self._conduct.failed_attacks()
            if power == leader and holder
        }
        line = sorted(
            (each for each in ages if ages[each] >= LINE_AGE), key=lambda e: (-ages[e], e)
        )
        if len(line) >= LINE_LENGTH:
            ground = tuple(province for province, _ in line)
            facts = self._names.facts(leader) | {
                "line": self._names.places(ground),
                "holders": listed(sorted({holder for _, holder in line})),
                "count": spelled(ages[line[-1]]),
            }
            is_new = ages[line[LINE_LENGTH - 1]] == LINE_AGE
            yield News("line", 76 if is_new else 34, facts, ground)

    def _advance(self, unit: Unit, order: JudgedOrder) -> Iterator[News]:
        province = province_of(order.to)
        owner, ground = self._before.owners.get(province, ""), self._ground(province, unit)
        foe = "" if owner == unit.power else owner
        facts = self._facts(unit, foe, province)
        is_taken = self._result.position.owners.get(province, "") != owner
        if order.route:
            facts["seas"] = self._names.places(order.route)
            fleets = (self._before.units[sea] for sea in order.route)
            helpers = tuple(each for each in fleets if each.power != unit.power)
            facts["carriers"] = listed(sorted({each.power for each in helpers}))
            weight = 16 + 6 * len(order.route) + (12 + self._worth(province, foe)) * bool(foe)
            yield News("convoy", weight, facts, (*ground, *order.route), helpers)
        elif is_taken or self._conduct.is_relief(unit):
            return
        elif any(blow.unit == unit for blow in self._conduct.blows):
            helpers = self._conduct.foreign_backers(unit)
            yield News("invasion", 26 + self._worth(province, foe), facts, ground, helpers)
        elif self._board.provinces[province].center and owner != unit.power:
            yield News("march", 21 if facts["forfeit"] else 14, facts, ground)
        elif not self._board.provinces[province].center:
            country = self._names.gazetteer.countries.get(province, "")
            is_abroad = country != unit.power and bool(self._before.centers_of(country))
            facts["at_home"] = country == unit.power
            yield News("march", 15 if is_abroad else 6, facts, ground)
