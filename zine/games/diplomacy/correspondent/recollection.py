"""What the correspondent remembers of a war, kept as notes that an editor can read."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations, permutations
from typing import NamedTuple

from zine.games.diplomacy.correspondent.conduct import Conduct
from zine.games.diplomacy.position import Phase, Season, read_phase
from zine.games.diplomacy.result import Result
from zine.movement.board.board import Board

LAPSE = 4  # campaigns after which a friendship or a war is no longer a present one
_MOST_ANNALS = 10
_BOND = re.compile(r"(aid|war) from (\w+ \d+) to (\w+ \d+)")
_ANNAL = re.compile(r"(\d{1,4}) (stab|capital) (.+?)>(.+?)@(.+)")


def campaign_of(phase: Phase) -> int:
    """Campaigns are counted two to the year. Retreats and Winter go with the one before them."""
    return 2 * phase.year + (phase.season not in (Season.SPRING, Season.SUMMER))


def campaign_name(campaign: int) -> str:
    return f"{'Fall' if campaign % 2 else 'Spring'} {campaign // 2}"


class Bond(NamedTuple):
    kind: str  # "aid" or "war"
    first: int
    last: int


class Annal(NamedTuple):
    year: int
    kind: str  # "stab" or "capital"
    power: str
    foe: str
    province: str


@dataclass
class Recollection:
    first: int  # the campaigns that it covers, with no gap
    last: int
    bonds: dict[frozenset[str], Bond] = field(default_factory=dict)
    # Who ordered help for whom in the last campaign of each present friendship.
    helps: dict[tuple[str, str], int] = field(default_factory=dict)
    # The last campaign in which a pair opposed each other at all, or a centre passed between them.
    clashes: dict[frozenset[str], int] = field(default_factory=dict)
    # The latest unbroken run of campaigns in which a pair's units fought, until it lapses.
    fights: dict[frozenset[str], Bond] = field(default_factory=dict)
    # How many campaigns running a power has been kept from a province by one holder, or by none.
    sieges: dict[tuple[str, str, str], int] = field(default_factory=dict)
    lost: dict[str, str] = field(default_factory=dict)  # who lost each centre, at the last count
    still_years: int = 0  # running, in which no centre changed hands
    league: str = ""  # the leader against whom one has been reported
    annals: list[Annal] = field(default_factory=list)

    @classmethod
    def restored(cls, notes: Mapping[str, str], board: Board, now: Phase) -> "Recollection":
        """Notes that do not lead up to `now` are of some other position, and are dropped."""
        last = campaign_of(now) - now.is_movement
        covered = _span(f"war {notes.get('covers', '')}")
        if not covered or covered.last != last:
            return cls(last + 1, last)
        past = cls(covered.first, last, league=notes.get("league against", ""))
        for pair in combinations(sorted(board.powers), 2):
            if (bond := _span(notes.get(" and ".join(pair), ""))) and bond.last <= last:
                past.bonds[frozenset(pair)] = bond
            if (run := _span(f"war {notes.get(' fought '.join(pair), '')}")) and run.last <= last:
                past.fights[frozenset(pair)] = run
            with suppress(ValueError):
                met = campaign_of(read_phase(notes.get(" met ".join(pair), "")))
                past.clashes[frozenset(pair)] = min(met, last)
        for helper, helped in permutations(board.powers, 2):
            if when := notes.get(f"{helper} helped {helped}"):
                with suppress(ValueError):
                    past.helps[helper, helped] = campaign_of(read_phase(when))
        for power in board.powers:
            for siege in notes.get(f"{power} is kept from", "").split(", "):
                kept, _, holder = siege.partition(" by ")
                province, _, count = kept.rpartition(" ")
                if province in board.provinces and _count(count):
                    past.sieges[power, province, holder] = _count(count)
            past.lost |= dict.fromkeys(_places(notes.get(f"{power} lost", ""), board), power)
        past.still_years = _count(notes.get("still years", ""))
        past.annals = annals_in(notes, board)
        return past

    def notes(self) -> dict[str, str]:
        notes = {
            "covers": _dates(self.first, self.last) if self.first <= self.last else "",
            "still years": str(self.still_years or ""),
            "league against": self.league,
            "annals": "; ".join("{} {} {}>{}@{}".format(*each) for each in self.annals),
        }
        for pair, bond in self.bonds.items():
            notes[" and ".join(sorted(pair))] = f"{bond.kind} {_dates(bond.first, bond.last)}"
        for pair, run in self.fights.items():
            notes[" fought ".join(sorted(pair))] = _dates(run.first, run.last)
        for (helper, helped), campaign in self.helps.items():
            notes[f"{helper} helped {helped}"] = campaign_name(campaign)
        for pair, campaign in self.clashes.items():
            notes[" met ".join(sorted(pair))] = campaign_name(campaign)
        items = [
            (f"{power} is kept from", f"{to} {count} by {holder}".removesuffix(" by "))
            for (power, to, holder), count in sorted(self.sieges.items())
        ]
        items += [(f"{power} lost", centre) for centre, power in sorted(self.lost.items())]
        for key, item in items:
            notes[key] = f"{notes[key]}, {item}" if key in notes else item
        return notes

    def present(self, kind: str, power: str, other: str) -> Bond | None:
        bond = self.bonds.get(frozenset((power, other)))
        return bond if bond and bond.kind == kind and self.last - bond.last < LAPSE else None

    def saw_start_of(self, campaigns: int) -> bool:
        """Whether a run up to the last campaign is known to be no longer than that."""
        return campaigns <= self.last - self.first

    def record(self, annal: Annal) -> None:
        """The first of its kind against each power, or between each pair."""
        alike = (e for e in self.annals if (e.kind, e.foe) == (annal.kind, annal.foe))
        is_new = not any(annal.kind == "capital" or e.power == annal.power for e in alike)
        if is_new and sum(each.kind == annal.kind for each in self.annals) < _MOST_ANNALS:
            self.annals.append(annal)

    def learn_campaign(self, conduct: Conduct) -> None:
        now = campaign_of(conduct.result.before.phase)
        helps = {(each.helper.power, each.helped.power) for each in conduct.aid}
        # A muddled order may be a ruse, so it starts no friendship. It does keep one up.
        helps |= {pair for pair in conduct.void_help() if self.present("aid", *pair)}
        hurt = conduct.hostile_pairs(landed_only=True)
        hostile = conduct.hostile_pairs() - (conduct.friendly_pairs() - hurt)
        friendly = set(map(frozenset, helps))
        for pair in (pair for pair in friendly | hostile if len(pair) == 2):
            kind = "war" if pair in hostile else "aid"
            bond = self.present(kind, *pair)
            self.bonds[pair] = Bond(kind, bond.first if bond else now, now)
        self.helps |= dict.fromkeys(helps, now)
        self.clashes |= dict.fromkeys(map(frozenset, sorted(conduct.clashes())), now)
        self.clashes = {pair: met for pair, met in self.clashes.items() if pair not in hostile}
        self.sieges = {each: self.sieges.get(each, 0) + 1 for each in conduct.failed_attacks()}
        for pair in conduct.fighting_pairs():
            run = self.fights.get(pair)
            self.fights[pair] = Bond("war", run.first if run and run.last == now - 1 else now, now)
        self.fights = {pair: run for pair, run in self.fights.items() if now - run.last < LAPSE}
        self.last = now
        self.helps = {
            pair: when
            for pair, when in self.helps.items()
            if (bond := self.present("aid", *pair)) and bond.last == when
        }

    def learn_year(self, result: Result) -> None:
        self.lost = {each.center: each.loser for each in result.captures if each.loser}
        self.clashes |= {frozenset((e.by, e.loser)): self.last for e in result.captures if e.loser}
        self.still_years = 0 if result.captures else self.still_years + 1
        living = set(result.position.owners.values())
        self.bonds = {pair: bond for pair, bond in self.bonds.items() if pair <= living}
        self.clashes = {pair: met for pair, met in self.clashes.items() if pair <= living}


def annals_in(notes: Mapping[str, str], board: Board) -> list[Annal]:
    found = filter(None, map(_ANNAL.fullmatch, notes.get("annals", "")[:4000].split("; ")))
    annals = (Annal(int(each[1]), each[2], each[3], each[4], each[5]) for each in found)
    powers = set(board.powers)
    return [e for e in annals if {e.power, e.foe} <= powers and e.province in board.provinces]


def _dates(first: int, last: int) -> str:
    return f"from {campaign_name(first)} to {campaign_name(last)}"


def _span(note: str) -> Bond | None:
    if found := _BOND.fullmatch(note):
        with suppress(ValueError):
            first, last = campaign_of(read_phase(found[2])), campaign_of(read_phase(found[3]))
            return Bond(found[1], first, last) if first <= last else None
    return None


def _places(note: str, board: Board) -> Iterator[str]:
    return (each for each in note.split(", ") if each in board.provinces)


def _count(note: str) -> int:
    return int(note) if note.isdecimal() and len(note) < 4 else 0
