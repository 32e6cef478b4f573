"""The news of a year's close: centres won and lost, and how the powers stand."""

from collections import Counter
from collections.abc import Iterator

from zine.core.places import province_of
from zine.core.words import counted, listed, ordinal, spelled
from zine.games.diplomacy.chart import History
from zine.games.diplomacy.correspondent.news import Namer, News, sole_leader
from zine.games.diplomacy.correspondent.recollection import Annal, Recollection, campaign_name
from zine.games.diplomacy.position import Position, Season
from zine.games.diplomacy.result import Capture, Result
from zine.games.diplomacy.winter import new_owners

BRINK = 2  # centres short of victory


class Holdings:
    def __init__(
        self, result: Result, past: Recollection, names: Namer, history: History, goal: int
    ) -> None:
        """`goal` is the centres that win, or 0 if the game is won otherwise."""
        self._result, self._past, self._names = result, past, names
        self._history, self._goal, self._year = history, goal, result.before.phase.year
        self._then = Counter(result.before.owners.values())
        self._now = Counter(result.position.owners.values())

    def news(self) -> Iterator[News]:
        """It notes in the recollection what it has told."""
        yield from self._summit()
        yield from self._captures()
        for power in self._result.eliminated:
            yield self._elimination(power)
        yield from self._fortunes()
        if not self._result.captures and not self._result.winner:
            years = self._past.still_years + 1
            is_run = years > 1 and self._past.saw_start_of(2 * years)
            facts = {"year": self._year, "nth": ordinal(years) if is_run else ""}
            yield News("deadlock", 74 if years > 1 else 40, facts)

    def _strength(self, power: str) -> dict[str, object]:
        now, change = self._now[power], self._now[power] - self._then[power]
        return self._names.facts(power) | {
            "year": self._year,
            "centres": counted(now, "centre"),
            "count": spelled(now),
            "had": counted(self._then[power], "centre"),
            "gain": spelled(change) if change > 0 else "",
            "loss": spelled(-change) if change < 0 else "",
            "short": counted(self._goal - now, "centre") if now < self._goal else "",
        }

    def _summit(self) -> Iterator[News]:
        near = self._names.gazetteer.board.centers_to_win - BRINK
        great = [power for power, count in self._now.most_common() if count >= near]
        power = self._result.winner or (great[0] if great and self._result.captures else "")
        if power:
            rivals = listed(sorted(each for each in great if each != power))
            gains = tuple(each.center for each in self._result.captures if each.by == power)
            facts = self._strength(power) | {"rival": rivals}
            kind, weight = ("victory", 300) if self._result.winner else ("brink", 200)
            yield News(kind, weight, facts, gains)

    def _captures(self) -> Iterator[News]:
        gazetteer = self._names.gazetteer
        groups: dict[tuple[object, ...], list[Capture]] = {}
        for each in self._result.captures:
            homes = gazetteer.capitals.get(each.loser or ""), *gazetteer.board.homes[each.by]
            alone = each.center if each.center in homes else ""
            theatre = gazetteer.theatres.get(each.center)
            groups.setdefault((each.by, each.loser, theatre, alone), []).append(each)
        for news in map(self._capture, groups.values()):
            if news.facts["foe"] not in self._result.eliminated:  # whose end tells of them
                yield news

    def _capture(self, captures: list[Capture]) -> News:
        power, foe, past = captures[0].by, captures[0].loser or "", self._past
        provinces = self._names.gazetteer.board.provinces
        ground = tuple(
            sorted((each.center for each in captures), key=lambda c: provinces[c].home != foe)
        )
        is_retreat = self._result.before.phase.is_retreat
        war = past.fights.get(frozenset((power, foe)))
        refuges = {province_of(each.to) for each in self._result.orders if each.succeeded}
        facts = self._names.facts(power, foe, ground[0]) | {
            "prizes": self._names.places(ground),
            "several": len(ground) > 1,
            "by_retreat": is_retreat and refuges.issuperset(ground),
            "retaken": all(past.lost.get(centre) == power for centre in ground),
        }
        if war and war.last == past.last and past.first < war.first < past.last - 3:
            facts["war_since"] = campaign_name(war.first)
        weight = (38 if foe else 22) + 5 * len(ground) + self._now[power] // 2
        weight += 8 * bool(facts["their_home"] or facts["our_home"])
        if facts["capital"]:
            weight += 22
            past.record(Annal(self._year, "capital", power, foe, ground[0]))
        return News("capture", weight, facts, ground)

    def _elimination(self, power: str) -> News:
        lost = tuple(each.center for each in self._result.captures if each.loser == power)
        peak = max((counts.get(power, 0) for counts in self._history.values()), default=0)
        was_great = peak > self._names.gazetteer.board.starting_strength(power) + 1
        takers = {each.center: each.by for each in self._result.captures}
        shares = [
            f"{self._names.places(each for each in lost if takers[each] == taker)} to {taker}"
            for taker in sorted({takers[each] for each in lost})
        ]
        facts = self._strength(power) | {
            "prizes": self._names.places(lost),
            "victor": takers[lost[0]] if self._names.places(lost) == power else "",
            "shares": ", and ".join(shares) if len(shares) == 2 else listed(shares),
            "peak": counted(peak, "centre") if was_great else "",
        }
        return News("elimination", 100, facts, lost)

    def _fortunes(self) -> Iterator[News]:
        leader, former = sole_leader(self._now), sole_leader(self._then)
        for power in sorted(self._now):
            now, change = self._now[power], self._now[power] - self._then[power]
            if now >= self._names.gazetteer.board.centers_to_win - BRINK or not change:
                continue
            run = self._run(power, change)
            facts = self._strength(power) | {"nth": ordinal(run) if run > 2 else ""}
            if power == leader != former and former and change > 0:
                yield News("new leader", 48 + now, facts | {"former": former})
            elif change > 0 and (change > 2 or run > 2):
                yield News("rise", 18 + 7 * change + now, facts)
            elif change < 0 and (change < -1 or run > 2 or now == 1):
                yield News("decline", 26 - 8 * change, facts)

    def _run(self, power: str, change: int) -> int:
        """The years running in which it has gained, or lost. 0 if the record is too short."""
        board, year = self._names.gazetteer.board, self._year - 1
        counts = {int(each): its.get(power, 0) for each, its in self._history.items()}
        if min(counts, default=0) == board.first_year:
            counts[board.first_year - 1] = board.starting_strength(power)
        while year in counts and year - 1 in counts:
            if (counts[year] - counts[year - 1]) * change <= 0:
                return self._year - year
            year -= 1
        return self._year - year if year < board.first_year else 0


def prospect(position: Position, names: Namer, goal: int) -> Iterator[News]:
    """Of a power that will be near victory at the year's close, if the units stay put."""
    owners = new_owners(position.units, position.owners, names.gazetteer.board)
    for power, count in Counter(owners.values()).most_common(1) if goal else ():
        held = position.centers_of(power)
        if count >= goal - BRINK and count > len(held):
            is_spring = position.phase.season is not Season.AUTUMN
            is_certain = not is_spring and not _retreats_matter(position, power, owners, names)
            facts = names.facts(power) | {
                "centres": counted(count, "centre"),
                "had": spelled(len(held)),
                "needed": spelled(goal),
                "spring": is_spring,
                "certain": is_certain,
                "decisive": is_certain and count >= goal,
            }
            gains = sorted(c for c in owners if owners[c] == power and c not in held)
            yield News("prospect", 150, facts, tuple(gains))


def _retreats_matter(position: Position, power: str, owners: dict[str, str], names: Namer) -> bool:
    return any(
        (owners.get(refuge) == power) != (unit.power == power)
        for unit, places in position.retreats.items()
        for refuge in map(province_of, places)
        if names.gazetteer.board.provinces[refuge].center
    )


def standing(position: Position, names: Namer, goal: int) -> News | None:
    counts = Counter(position.owners.values())
    levels = sorted(set(counts.values()), reverse=True)
    if len(levels) < 2:
        return None
    first, second = ([p for p in sorted(counts) if counts[p] == level] for level in levels[:2])
    facts = names.facts(first[0]) | {
        "powers": listed(first) if first[1:] else "",
        "centres": counted(levels[0], "centre"),
        "second": listed(second) if len(second) < 3 else "",
        "seconds": len(second) > 1,
        "count": spelled(levels[1]),
        "short": counted(goal - levels[0], "centre") if goal / 2 < levels[0] < goal else "",
    }
    return News("standing", 0, facts)
