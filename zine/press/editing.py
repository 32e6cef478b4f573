"""Turns the reports and the contributions into the paper."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from zine.core.blocks import Figure, Story, Weight
from zine.core.paper import Filler, Masthead, Paper, Subzine
from zine.core.problems import Problem, suggest
from zine.core.words import name_key
from zine.press.contributions import Contribution
from zine.press.coverage import CoveredGame, with_kickers
from zine.press.decks import without_repeats
from zine.press.front_picture import pictures_by_name, usual_picture
from zine.press.preferences import Preferences
from zine.press.reading import Item, read_items
from zine.press.running_order import Entry, front_page, names_of_file, sections, subzine_sections

MOST_FILLERS = 16  # offered to one issue


@dataclass(frozen=True, slots=True)
class Edited:
    paper: Paper
    items: Sequence[Item]  # for the editor alone
    problems: Sequence[Problem]
    entries: Sequence[Entry]  # every story that is printed, in the running order


def edit(
    masthead: Masthead,
    games: Sequence[CoveredGame],
    contributions: Sequence[Contribution],
    preferences: Preferences,
    subzines: Mapping[str, Subzine] | None = None,
) -> Edited:
    subzines = subzines or {}
    order = [name for name, _ in preferences.order]

    def preferred_place(thing: CoveredGame | Entry) -> int:
        return next((n for n, name in enumerate(order) if thing.is_called(name)), len(order))

    # Unless the editor wishes otherwise, a war and the games beside it come first.
    games = sorted(games, key=lambda g: (preferred_place(g), not (g.facts.sites or g.follows)))
    games = with_kickers(games)
    items = read_items(contributions, games, preferences.agency)
    folders = {name_key(name): name for name in subzines}
    home = {game.id: folders.get(name_key(game.settings.subzine), "") for game in games}
    entries = [
        replace(entry, subzine=entry.subzine or home.get(entry.game, ""))
        for entry in sorted(_entries(items, games, preferences.agency), key=preferred_place)
    ]
    lead = next(
        (entry for entry in entries if preferences.lead and entry.is_called(preferences.lead[0])),
        None,
    )

    magazine = masthead.layout == "magazine"
    front = front_page([entry for entry in entries if not entry.subzine], lead, magazine)
    on_the_front = set(map(id, front))
    inside = [entry for entry in entries if id(entry) not in on_the_front]
    problems = [problem for item in items for problem in item.problems]
    own_games = [game for game in games if not home[game.id]]
    parts = [*sections([entry for entry in inside if not entry.subzine], own_games, magazine)]
    for name, subzine in subzines.items():
        its_games = [game for game in games if home[game.id] == name]
        parts += subzine_sections(subzine, [e for e in inside if e.subzine == name], its_games)
    paper = Paper(
        masthead,
        season=next((game.report.turn for game in own_games if game.report.turn), ""),
        front=tuple(entry.story for entry in front),
        sections=tuple(parts),
        due=tuple(_due(games)),
        fillers=_this_issues(preferences.fillers, masthead.number),
        picture=_picture(preferences, front, items, games, home, problems),
        weight=_weight(front, own_games),
    )
    return Edited(paper, items, [*problems, *_unknown_names(preferences, items, games)], entries)


def _picture(
    preferences: Preferences,
    front: Sequence[Entry],
    items: Sequence[Item],
    games: Sequence[CoveredGame],
    home: Mapping[str, str],
    problems: list[Problem],
) -> Figure | None:
    """`home` has each game's subzine. A guest's picture stays there, unless it is asked for."""
    chosen = None
    if preferences.front_picture:
        name, source = preferences.front_picture
        offers = pictures_by_name(items, games)
        chosen = next((offers[each] for each in offers if name_key(each) == name_key(name)), None)
        if not chosen:
            message = f'this issue prints no picture, illustrated article or game called "{name}"'
            problems.append(Problem(source, message, suggest(name, [*offers])))
    lead = front[0] if front else None
    games = [game for game in games if not home[game.id]]
    items = [item for item in items if not (item.contribution.subzine or home.get(item.game))]
    reports = [g.report for g in sorted(games, key=lambda g: not (lead and lead.game == g.id))]
    stories = [item.story for item in items if item.story]
    return chosen or usual_picture(lead.story if lead else None, reports, stories)


def _weight(front: Sequence[Entry], games: Sequence[CoveredGame]) -> Weight:
    """That of the lead. The games that run beside a war do not make its brief turn a long one."""
    weights = {
        game.id: game.report.weight
        for game in games
        if not game.follows and game.report.news and not game.report.is_idle
    }
    weight = weights.get(front[0].game, "news") if front and front[0].is_news else "news"
    return "quiet" if weight == "brief" and {*weights.values()} != {"brief"} else weight


def _entries(items: Sequence[Item], games: Sequence[CoveredGame], agency: str) -> Iterator[Entry]:
    """In the usual order: the gamesmaster's news, the players' news, the press, the articles."""
    printed = sorted((item for item in items if item.story), key=_usual_place)
    replaced = {item.game for item in printed if item.contribution.folder == "story"}
    followers = {game.id for game in games if game.follows}
    kickers = {game.id: game.kicker for game in games}
    for game in sorted(games, key=lambda each: each.report.weight != "great" or bool(each.follows)):
        if (news := game.report.news) and game.id not in replaced and not game.report.is_idle:
            marked = f"{news.dateline} ({agency})" if agency and news.dateline else news.dateline
            story = replace(without_repeats(news), dateline=marked)
            names = game.id, game.name
            yield Entry(story, names, game.id, is_news=True, is_aside=game.id in followers)
    for number, item in enumerate(printed, 1):
        if item.story:
            item.story = replace(item.story, number=number, kicker=kickers.get(item.game, ""))
            yield replace(Entry.of(item, item.story), stays_inside=item.game in followers)


def _usual_place(item: Item) -> tuple[int, str, str, str]:
    """Releases go by what is printed, since the order of their files could betray an author."""
    if item.kind == "article":
        return 3, "", "", ""
    story = item.story or Story("", ())
    rank = 0 if item.contribution.folder == "story" else 1 if item.kind == "news" else 2
    return rank, story.dateline.casefold(), story.headline, repr(story)


def _due(games: Sequence[CoveredGame]) -> Iterator[str]:
    for game in games:
        if game.report.due:
            yield f"{game.kicker}: {game.report.due}" if game.kicker else game.report.due


def _this_issues(fillers: Sequence[Filler], issue: int) -> tuple[Filler, ...]:
    """Each issue starts at a different place in the file."""
    start = issue * MOST_FILLERS // 2 % len(fillers) if fillers else 0
    return (*fillers[start:], *fillers[:start])[:MOST_FILLERS]


def _unknown_names(
    preferences: Preferences, items: Sequence[Item], games: Sequence[CoveredGame]
) -> Iterator[Problem]:
    files = [names_of_file(item.contribution.file) for item in items]
    known = {name_key(name) for names in files for name in names}
    choices = [*(names[-1] for names in files), *(game.id for game in games)]
    for name, source in (*filter(None, [preferences.lead]), *preferences.order):
        if name_key(name) not in known and not any(game.is_called(name) for game in games):
            message = f'this issue has no file or game called "{name}"'
            yield Problem(source, message, suggest(name, choices))
