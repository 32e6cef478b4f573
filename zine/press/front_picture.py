"""Chooses the front page's picture."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from zine.core.blocks import Figure, Picture, Report, Story
from zine.core.charts import LineChart
from zine.core.places import province_of
from zine.core.scenes import MapScene
from zine.press.coverage import CoveredGame
from zine.press.reading import Item
from zine.press.running_order import names_of_file

MOST_PROVINCES = 6  # in a close-up


def usual_picture(
    lead: Story | None, reports: Sequence[Report], stories: Sequence[Story]
) -> Figure | None:
    """The lead's own, or else a game's, or else anyone's. The lead's game comes first."""
    own = _pictures_in(lead) if lead else ()
    others = sorted(stories, key=lambda story: story.number)
    return next(chain(own, *map(_of_a_game, reports), *map(_pictures_in, others)), None)


def pictures_by_name(items: Sequence[Item], games: Sequence[CoveredGame]) -> dict[str, Figure]:
    """Those that the editor may choose: by a game, by an article, or by the picture's own file."""
    found: dict[str, Figure] = {}
    for game in games:
        for figure in islice(_of_a_game(game.report), 1):
            found |= dict.fromkeys((game.id, game.name), figure)
    for item in items:
        for figure in reversed([*_pictures_in(item.story)] if item.story else []):
            sent = item.contribution
            files = [name for name, picture in sent.pictures.items() if picture is figure.subject]
            names = (name for file in (sent.file, *files) for name in names_of_file(file))
            found |= dict.fromkeys(names, figure)
    return found


def _pictures_in(story: Story) -> Iterator[Figure]:
    figures = (passage for passage in story.body if isinstance(passage, Figure))
    return (figure for figure in figures if isinstance(figure.subject, Picture))


def _of_a_game(report: Report) -> Iterator[Figure]:
    figures = [block for block in report.blocks if isinstance(block, Figure)]
    charts = [figure for figure in figures if isinstance(figure.subject, LineChart)]
    if report.weight in ("brief", "quiet"):
        yield from charts
    battles = [figure for figure in figures if figure.role == "battle"]
    place = next(iter(report.scene_of_news), "")
    yield from (each for each in battles if not place or _is_fought_for(each, place))
    for figure in figures:
        if isinstance(scene := figure.subject, MapScene) and figure.role in ("", "turn"):
            yield _close_up(figure, scene, place)
    yield from charts
    yield from (figure for figure in figures if figure.role != "turn")


def _is_fought_for(battle: Figure, place: str) -> bool:
    arrows = battle.subject.arrows if isinstance(battle.subject, MapScene) else ()
    aims = Counter(province_of(arrow.end) for arrow in arrows)
    return aims[place] == max(aims.values(), default=1)


def _close_up(figure: Figure, scene: MapScene, place: str) -> Figure:
    """Of the place of the news, or else of the part of a map where most is happening."""
    ends = [{province_of(arrow.start), province_of(arrow.end)} for arrow in scene.arrows]
    busy = Counter(province_of(arrow.end) for arrow in scene.arrows)
    busy.update(province_of(piece.place) for piece in scene.pieces if piece.mark)
    focus = {place} if place else {province for province, _ in busy.most_common(1)}
    for pair in ends * 2:
        if pair & focus and len(pair | focus) <= MOST_PROVINCES:
            focus |= pair
    if not focus:  # nothing has happened yet
        powers = Counter(piece.power for piece in scene.pieces)
        strongest = [power for power, _ in powers.most_common(1)]
        focus = {province_of(piece.place) for piece in scene.pieces if piece.power in strongest}
    arrows = tuple(arrow for arrow, pair in zip(scene.arrows, ends, strict=True) if pair <= focus)
    detail = replace(
        scene, arrows=arrows, focus=tuple(sorted(focus or scene.owners)), planning=False
    )
    caption = "A detail of the map, which is printed whole inside."
    alt = f"Close-up of part of the map: {figure.title}."
    return replace(figure, subject=detail, caption=caption, alt=alt, span=2, role="")
