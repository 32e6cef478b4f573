"""Weighs a turn's news, heads it and tells it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from zine.core.blocks import Report, Story, Weight, prose
from zine.core.telling import Pen
from zine.core.words import counted, listed, sentence, spelled
from zine.games.diplomacy.chart import History
from zine.games.diplomacy.correspondent import musters
from zine.games.diplomacy.correspondent.conduct import Conduct
from zine.games.diplomacy.correspondent.fighting import Fighting
from zine.games.diplomacy.correspondent.holdings import Holdings, prospect, standing
from zine.games.diplomacy.correspondent.news import GREAT, Namer, News
from zine.games.diplomacy.correspondent.recollection import Recollection
from zine.games.diplomacy.correspondent.relations import Relations
from zine.games.diplomacy.correspondent.theatres import by_theatre
from zine.games.diplomacy.position import Position
from zine.games.diplomacy.result import Result
from zine.movement.board.gazetteer import Gazetteer

BYLINE = "From Our Own Correspondent"
BANNER_LETTERS = range(18, 29)  # these fill the page's width in one line
FEWEST_TOLD, MOST_TOLD, MOST_BESIDE_CAPTURES = 6, 9, 4
WORTH_TELLING, WORTH_A_BANNER = 20, 36  # weights
_MOST_OF_A_KIND = {"march": 6, "friendship": 2, "repulse": 2, "rise": 1, "decline": 2, "storm": 4}
_MUSTERS = ("levy", "reduction")
_INROADS = ("stab", "rupture", "new war", "offensive")  # each names all the places entered
_OF_THE_WHOLE_WAR = ("victory", "brink", "prospect", "elimination", "line", *_MUSTERS)
_GREAT_BATTLES = 4  # units dislodged in one turn


@dataclass(frozen=True, slots=True)
class _Season:
    """A phase, with any retreats from it that the same issue played."""

    name: str
    news: list[News]


@dataclass(frozen=True, slots=True)
class Correspondent:
    pen: Pen
    gazetteer: Gazetteer
    history: History
    wins_by_units: bool = False

    @property
    def _goal(self) -> int:
        return 0 if self.wins_by_units else self.gazetteer.board.centers_to_win

    def turn(self, results: Sequence[Result], report: Report) -> Report:
        """`results` are the phases that one issue played, in order."""
        seasons = sorted(self._seasons(results), key=lambda season: -season.news[0].weight)
        news = sorted((e for season in seasons for e in season.news), key=lambda e: -e.weight)
        lead, last = news[0], results[-1]
        headline = self.pen.headline(f"{lead.kind} head", lead.facts, BANNER_LETTERS)
        paragraphs: list[str] = []
        for season in seasons:
            first, *rest = self._paragraphs(season.news)
            date = self.pen.sentence("date", {"turn": season.name}) if seasons[1:] else ""
            paragraphs += [f"{date} {first}".strip(), *rest]
        is_counted = any(each.ends_year for each in results) or len(news) < 3
        table = standing(last.position, Namer(self.gazetteer), self._goal)
        is_told = any(each.kind in ("victory", "brink", "prospect", "new leader") for each in news)
        if lead.kind in _MUSTERS:
            table, is_counted = musters.balance(last.position, Namer(self.gazetteer)), True
        if table and is_counted and not is_told:
            paragraphs.append(self.pen.sentence(table.kind, table.facts))
            news += [table] if table.kind == "standing" else []
        story = Story(headline, prose(*paragraphs), self._decks(news), BYLINE, self._dateline())
        return replace(report, news=story, weight=_weight(results, lead), scene_of_news=lead.ground)

    def opening(self, position: Position, players: Mapping[str, str]) -> Story:
        board, pen = self.gazetteer.board, self.pen
        neutral = len(board.centers) - len(position.owners)
        facts = {
            "turn": str(position.phase),
            "count": spelled(len(board.active_powers)),
            "total": counted(sum(len(position.units_of(p)) for p in board.active_powers), "unit"),
            "centres": counted(neutral, "centre") if neutral > 1 else "",
            "needed": spelled(self._goal) if self._goal else "",
            "seats": listed(f"{player} for {power}" for power, player in players.items() if player),
        }
        paragraphs = filter(None, (pen.sentence(e, facts) for e in ("eve", "seats", "stakes")))
        headline, deck = pen.headline("eve head", facts), pen.headline("eve deck", facts)
        return Story(headline, prose(*paragraphs), (deck,), BYLINE, self._dateline())

    def pause(self, position: Position) -> Story:
        facts = {"turn": str(position.phase)}
        words = [self.pen.sentence("pause", facts)]
        if table := standing(position, Namer(self.gazetteer), self._goal):
            words.append(self.pen.sentence(table.kind, table.facts))
        headline = self.pen.headline("pause head", facts)
        return Story(headline, prose(" ".join(words)), (), BYLINE, self._dateline())

    def _seasons(self, results: Sequence[Result]) -> Iterator[_Season]:
        names = Namer(self.gazetteer)
        past = Recollection.restored(self.pen.notes, self.gazetteer.board, results[0].before.phase)
        found: list[_Season] = []
        for result in results:
            phase = result.before.phase
            if not found or not phase.is_retreat:
                found.append(_Season(str(phase), []))
            news = found[-1].news
            if phase.is_movement:
                conduct = Conduct(result)
                news += Relations(conduct, past, names).news()
                news += Fighting(conduct, past, names).news()
                past.learn_campaign(conduct)
            else:
                news += (musters.retreats if phase.is_retreat else musters.adjustments)(
                    result, names
                )
            if result.ends_year or result.captures or result.winner:
                news += Holdings(result, past, names, self.history, self._goal).news()
                past.learn_year(result)
        if any(each.before.phase.is_movement for each in results):
            found[-1].news.extend(prospect(results[-1].position, names, self._goal))
        self.pen.notes = past.notes()
        for season in [each for each in found if each.news] or found[-1:]:
            quiet = News("quiet", 0, {"turn": season.name})
            yield _Season(season.name, _chosen(season.news) or [quiet])

    def _paragraphs(self, news: Sequence[News]) -> list[str]:
        """The lead, then the theatres, and then what the year has come to."""
        lead = news[0]
        if lead.kind in _MUSTERS:
            kinds = dict.fromkeys(each.kind for each in news)
            return [self._muster([e for e in news if e.kind == kind]) for kind in kinds]
        local = [e for e in news if e.province and e.kind not in _OF_THE_WHOLE_WAR]
        general = [each for each in news[1:] if each not in local]
        paragraphs = [] if lead in local else [[self._tell(lead)]]
        scattered: list[News] = []
        for first, *rest in by_theatre(local, self.gazetteer):
            if paragraphs and not rest:
                scattered.append(first)
                continue
            theatre = {"theatre": self.gazetteer.theatres.get(first.province)}
            where = self.pen.words("theatre", theatre) if paragraphs else ""
            paragraphs.append([self._tell(first, where), *map(self._tell, rest)])
        if scattered:
            named = {place for e in (lead, *local) if e not in scattered for place in e.ground}
            is_apart = paragraphs[1:] and named.isdisjoint(scattered[0].ground)
            where = self.pen.words("elsewhere", {}) if is_apart else ""
            paragraphs.append([self._tell(scattered[0], where), *map(self._tell, scattered[1:])])
        paragraphs.append([*map(self._tell, general)])
        return [" ".join(each) for each in paragraphs if each]

    def _muster(self, news: Sequence[News]) -> str:
        """The chief is told in full, and the lesser two to a sentence."""
        lesser = [e for e in news[1:] if e.kind in _MUSTERS and not e.facts["last"]]
        lesser = lesser[len(lesser) % 2 :]
        told = [self._tell(each) for each in news if each not in lesser]
        for one, other in zip(lesser[::2], lesser[1::2], strict=True):
            second = {"other": other.facts["power"], "other_forces": other.facts["forces"]}
            facts = {**one.facts, **second, "again": one is not lesser[0]}
            told.append(self.pen.sentence(f"{one.kind} pair", facts))
        return " ".join(told)

    def _tell(self, news: News, where: str = "") -> str:
        words = self.pen.words(news.kind, {**news.facts, "placed": bool(where)})
        return sentence(f"{where} {words}".lstrip())

    def _decks(self, news: Sequence[News]) -> tuple[str, ...]:
        """Each is of another place and other powers than those above, and unlike the one before."""
        above = [news[0]]
        for _ in range(3):
            fresh = [e for e in news[1:] if not any(_overlaps(e, other) for other in above)]
            above += [e for e in fresh if e.kind != above[-1].kind][:1]
        return tuple(self.pen.headline(f"{each.kind} head", each.facts) for each in above[1:])

    def _dateline(self) -> str:
        towns = self.gazetteer.neutral_ground[1:]
        return self.pen.pick(towns) if towns else ""


def _overlaps(news: News, other: News) -> bool:
    sides = [{each.facts.get(key) for key in ("power", "foe", "powers")} for each in (news, other)]
    is_same_place = bool(news.province) and news.province == other.province
    return is_same_place or sides[0] - {None, ""} == sides[1] - {None, ""}


def _chosen(found: Sequence[News]) -> list[News]:
    """All that must be told, and as much more as is worth it, the weightiest first."""
    entered = {each.province for each in found if each.kind == "trespass"}
    entered |= {place for each in found if each.kind in _INROADS for place in each.ground}
    found = [e for e in found if e.kind != "invasion" or e.helpers or e.province not in entered]
    # Orders may be written in any sequence, so the ground breaks ties.
    ranked = sorted(found, key=lambda each: (-each.weight, each.kind, each.ground))
    musts = sum(each.must_be_told for each in ranked)
    room = max(MOST_TOLD - musts, MOST_BESIDE_CAPTURES)
    chosen: list[News] = []
    kinds: Counter[str] = Counter()
    for each in ranked:
        is_wanted = each.weight >= WORTH_TELLING or len(chosen) < FEWEST_TOLD
        has_room = room > 0 and kinds[each.kind] < _MOST_OF_A_KIND.get(each.kind, MOST_TOLD)
        if each.must_be_told or (is_wanted and has_room):
            chosen.append(each)
            kinds[each.kind] += 1
            room -= not each.must_be_told
    return [*_without_echoes(chosen)]


def _without_echoes(news: Sequence[News]) -> Iterator[News]:
    """Help that a battle tells of is not told again, though it is news that enemies gave it."""
    told = {helper for each in news if each.kind != "friendship" for helper in each.helpers}
    for each in news:
        if each.kind != "friendship" or told.isdisjoint(each.helpers):
            yield each
        elif each.facts["last_fought"]:
            yield replace(each, facts={**each.facts, "told": True})


def _weight(results: Sequence[Result], lead: News) -> Weight:
    if lead.weight >= GREAT or any(len(each.dislodgements) >= _GREAT_BATTLES for each in results):
        return "great"
    if any(each.captures for each in results):
        return "news"
    if not any(each.before.phase.is_movement for each in results):
        return "brief"
    has_fighting = any(each.dislodgements for each in results)
    return "news" if has_fighting or lead.weight >= WORTH_A_BANNER else "quiet"
