"""The news of who is with whom: stabs, new friends, and a league against the leader."""

from collections import Counter
from collections.abc import Iterator

from zine.core.words import counted, listed, spelled
from zine.games.diplomacy.correspondent.conduct import Blow, Conduct
from zine.games.diplomacy.correspondent.news import Namer, News
from zine.games.diplomacy.correspondent.recollection import Annal, Bond, Recollection, campaign_name
from zine.games.diplomacy.position import Season

LONG_PEACE = 6  # campaigns


class Relations:
    def __init__(self, conduct: Conduct, past: Recollection, names: Namer) -> None:
        self._conduct, self._past, self._names = conduct, past, names
        self._before = conduct.result.before
        self._clashes = conduct.clashes()

    def news(self) -> Iterator[News]:
        """It notes in the recollection what it has told."""
        yield from self._breaches()
        yield from self._friendships()
        yield from self._league()

    def _breaches(self) -> Iterator[News]:
        landed: dict[tuple[str, str], list[Blow]] = {}
        for blow in self._conduct.blows:
            # A centre that its owner has just left may have been a gift.
            if blow.has_landed and not self._conduct.was_vacated(blow):
                landed.setdefault((blow.unit.power, blow.victim), []).append(blow)
        for (power, foe), blows in landed.items():
            # Friends may hand a centre over, and then there is no telling.
            still_helps = any(
                (aid.helper.power, aid.helped.power) == (power, foe) for aid in self._conduct.aid
            )
            if still_helps:
                continue
            is_at_war, is_mutual = self._past.present("war", power, foe), (foe, power) in landed
            breach = [] if is_at_war else [*self._breach(power, foe, blows, is_mutual)]
            yield from breach or self._offensive(power, foe, blows, is_mutual)

    def _offensive(
        self, power: str, foe: str, blows: list[Blow], is_mutual: bool
    ) -> Iterator[News]:
        """Several of one enemy's centres at once, unless the year's count is there to tell it."""
        ground = tuple(e.province for e in blows if self._before.owners.get(e.province) == foe)
        if len(ground) > 1 and not self._conduct.result.captures:
            facts = self._names.facts(power, foe) | {
                "targets": self._names.places(ground),
                "count": spelled(len(ground)),
                "mutual": is_mutual,
                "at_stake": self._before.phase.season is Season.SPRING,
            }
            yield News("offensive", 40 + 7 * len(ground), facts, ground)

    def _breach(self, power: str, foe: str, blows: list[Blow], is_mutual: bool) -> Iterator[News]:
        past, ground = self._past, tuple(blow.province for blow in blows)
        if is_mutual and power > foe:
            return
        facts = self._names.facts(power, foe, ground[0]) | self._answer(foe, power)
        facts |= {"targets": self._names.places(ground), "mutual": is_mutual}
        pair = frozenset((power, foe))
        friendship, met = self._unbroken_friendship(power, foe), past.clashes.get(pair, 0)
        is_grave = len(blows) > 1 or blows[0].has_dislodged
        if not (ties := self._ties(power, foe, friendship)):
            calm = past.last - max(met, past.bonds[pair].last if pair in past.bonds else 0)
            calm = min(calm, past.last - past.first + 1)
            if calm >= LONG_PEACE and is_grave:
                facts["years"] = counted(calm // 2, "year")
                yield News("new war", 46 + 6 * len(blows), facts, ground)
            return
        is_clouded = (foe, power) in self._clashes and not is_mutual
        facts |= ties | {"clouded": is_clouded}
        weight = 56 + 3 * len(blows)
        if is_clouded:
            kind, weight = ("rupture", weight + 2) if is_grave else ("trespass", weight - 12)
        else:
            kind, weight = ("stab", weight + 12) if is_grave else ("trespass", weight)
            weight += 2 * min(friendship.last - friendship.first, 8) if friendship else 0
        if kind == "stab" and not is_mutual:
            past.record(Annal(self._before.phase.year, "stab", power, foe, ground[0]))
        yield News(kind, weight, facts, ground)

    def _unbroken_friendship(self, power: str, foe: str) -> Bond | None:
        """None where there is no telling: a stand-off since may have been agreed, or not."""
        past, pair = self._past, frozenset((power, foe))
        if not (friendship := past.present("aid", power, foe)):
            return None
        war, met = past.fights.get(pair), past.clashes.get(pair, 0)
        is_a_truce = war and war.last + 1 >= friendship.first == friendship.last
        has_cost = not pair.isdisjoint(past.lost.values())  # a centre may have passed with the help
        has_clashed = met > friendship.last or (met == friendship.last and has_cost)
        return None if is_a_truce or has_clashed else friendship

    def _ties(self, power: str, foe: str, friendship: Bond | None) -> dict[str, object]:
        """The help that has been ordered between them, and by which. Empty if there is none."""
        ties: dict[str, object] = {}
        for aid in self._conduct.aid:
            if (aid.helper.power, aid.helped.power) == (foe, power):
                ties.setdefault("helper", self._names.posted([aid.helper]))
        if friendship:
            is_old = friendship.last - friendship.first > 2
            ties |= {
                "last_aid": campaign_name(friendship.last),
                "friends_since": friendship.first // 2 if is_old else 0,
                "we_helped": self._past.helps.get((power, foe)) == friendship.last,
                "they_helped": self._past.helps.get((foe, power)) == friendship.last,
            }
        return ties

    def _answer(self, foe: str, power: str) -> dict[str, object]:
        """Where the one attacked was itself attacking, or helping an attack."""
        own = [blow for blow in self._conduct.blows if blow.unit.power == foe]

        def places(blows: list[Blow]) -> str:
            return self._names.places(sorted({e.province for e in blows if e.victim == power}))

        return {"counter": places(own), "abetment": places(self._conduct.blows_helped_by(foe))}

    def _friendships(self) -> Iterator[News]:
        told = self._conduct.hostile_pairs() | {*map(frozenset, self._clashes)}
        for aid in self._conduct.aid:
            power, friend = aid.helper.power, aid.helped.power
            pair = frozenset((power, friend))
            if aid.goal and self._conduct.is_relief(aid.helped):
                continue  # to back a move on a comrade's place would read as an attack on it
            if aid.is_given and pair not in told and not self._past.present("aid", power, friend):
                told.add(pair)
                war = self._past.fights.get(pair)
                war = war if war and war.first < war.last else None  # one move may be a slip
                facts = self._names.facts(power) | {
                    "friend": friend,
                    "helper": self._names.posted([aid.helper]),
                    "helped": self._names.posted([aid.helped]),
                    "force": self._names.force(aid.helped),
                    "goal": self._names.place(aid.goal) if aid.goal else "",
                    "failed": bool(aid.goal) and not self._conduct.has_arrived(aid.helped),
                    "by_sea": aid.is_convoy,
                    "last_fought": campaign_name(war.last) if war else "",
                }
                ground = aid.goal or aid.helped.province, aid.helper.province
                yield News("friendship", 38 if war else 25, facts, ground, (aid.helper,))

    def _league(self) -> Iterator[News]:
        ranked = Counter(self._before.owners.values()).most_common(2)
        if len(ranked) < 2 or ranked[0][1] == ranked[1][1]:
            return
        leader, count = ranked[0]
        if 3 * count < 2 * self._names.gazetteer.board.centers_to_win:
            return
        attackers = {blow.unit for blow in self._conduct.blows if blow.victim == leader}
        joint = [aid for aid in self._conduct.aid if aid.is_given and aid.helped in attackers]
        members = {unit.power for aid in joint for unit in (aid.helper, aid.helped)}
        if any({*pair} <= members for pair in self._clashes):
            return
        if members and self._past.league != leader:
            self._past.league = leader
            facts = self._names.facts("", leader) | {
                "powers": listed(sorted(members)),
                "centres": counted(count, "centre"),
                "targets": self._names.places(sorted({aid.goal for aid in joint})),
            }
            yield News("league", 72, facts)
