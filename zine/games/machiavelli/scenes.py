"""The maps of a campaign."""

from collections.abc import Iterable, Iterator

from zine.core.blocks import Figure
from zine.core.places import province_of
from zine.core.scenes import Arrow, MapScene, Mark, Piece, Sign
from zine.core.words import counted, listed
from zine.games.machiavelli.chronicle import Public
from zine.games.machiavelli.italy import BOARD
from zine.games.machiavelli.realm import Realm, city_of, held_by, land_of
from zine.movement.board.units import Unit
from zine.movement.judge.arrows import arrows_of


def position_figure(realm: Realm) -> Figure:
    caption = f"Italy as it stands for the orders of {realm.phase}."
    pieces = map(_piece, realm.units.values())
    return _figure(realm, f"Before {realm.phase}", caption, pieces, planning=True)


def campaign_figure(before: Realm, after: Realm, public: Public) -> Figure:
    """Units stand where the moves found them. All else is as the campaign left it."""
    marks: dict[tuple[str, str], Mark] = {}
    for verbs, mark in _MARKS:
        marks |= {(each.kind, each.place): mark for each in public.of(*verbs)}
    pieces = [_piece(u, marks.get((u.kind, land_of(u)), "")) for u in public.fielded.values()]
    arrows = [*arrows_of(public.moves), *arrows_of(public.retreats, retreating=True)]
    signs = [Sign("plague", each.place) for each in public.of("plague")]
    signs += [Sign("conversion", each.place) for each in public.of("converts")]
    signs += [
        Sign("famine", each)
        for each in sorted(before.famine)
        if each not in {e.place for e in public.of("relieves")} | after.famine
    ]
    caption = "Units are shown where they stood when the orders were read; lands as they are now."
    drawn = [
        each
        for each in map(_in_the_open, arrows)
        if province_of(each.start) != province_of(each.end)
    ]
    return _figure(after, f"The Orders of {before.phase}", caption, pieces, drawn, signs)


_MARKS: tuple[tuple[tuple[str, ...], Mark], ...] = (
    (("builds",), "built"),
    (("dislodged",), "dislodged"),
    (("destroyed", "surrenders"), "removed"),
)


def _in_the_open(arrow: Arrow) -> Arrow:
    """A support for a conversion points at the province alone."""
    is_conversion = arrow.mover == arrow.end
    return Arrow(arrow.kind, arrow.start, arrow.end, arrow.failed) if is_conversion else arrow


def _piece(unit: Unit, mark: Mark = "") -> Piece:
    return Piece(unit.power, unit.kind, unit.place, mark, corps=unit.corps)


def _signs(realm: Realm) -> Iterator[Sign]:
    yield from (Sign("siege", each) for each in sorted(realm.sieges))
    yield from (Sign("famine", each) for each in sorted(realm.famine))
    for province in realm.land.board.provinces:
        if province in realm.rebellions:
            yield Sign("rebellion", province)
        if city_of(province) in realm.rebellions:
            yield Sign("rebel city", province)


def _figure(
    realm: Realm,
    title: str,
    caption: str,
    pieces: Iterable[Piece],
    arrows: Iterable[Arrow] = (),
    signs: Iterable[Sign] = (),
    planning: bool = False,
) -> Figure:
    scene = MapScene(
        BOARD,
        title,
        dict(sorted(realm.provinces.items())),
        tuple(sorted(pieces, key=lambda piece: (piece.place, piece.kind))),
        tuple(arrows),
        cities=dict(sorted(realm.cities.items())),
        signs=(*_signs(realm), *signs),
        fortresses=realm.rules.fortresses,
        planning=planning,
    )
    held = (
        f"{p} has {counted(len(held_by(realm.cities, p)), 'city', 'cities')}" for p in realm.living
    )
    return Figure(scene, title, caption, f"Map of Italy. {title}. {listed(held)}.")
