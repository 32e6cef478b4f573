"""A game's map, as SVG."""

from collections.abc import Mapping

from zine.core.assets import Assets
from zine.core.scenes import MapScene
from zine.render.fonts import TypeCase
from zine.render.maps.arrows import draw_arrows
from zine.render.maps.art import Art, load_art
from zine.render.maps.cities import draw_towns
from zine.render.maps.frame import INSET_MARGIN, MARGIN, draw_frame, draw_inset_frame, draw_title
from zine.render.maps.ground import draw_centres, draw_land, draw_sea, holders
from zine.render.maps.inset import close_up
from zine.render.maps.key import Key
from zine.render.maps.layout import Layout, lay_out
from zine.render.maps.names import clear_behind, draw_names
from zine.render.maps.plate import SCALES, Plate
from zine.render.maps.signs import draw_signs
from zine.render.maps.units import draw_units
from zine.render.maps.window import Window, cropped
from zine.render.svg import XY, Canvas

__all__ = ["draw_map"]


def draw_map(scene: MapScene, assets: Assets, *, span: int = 3, mono: bool = False) -> str:
    """The map for a width of so many columns; with `mono`, in black only."""
    draw = _draw_inset if scene.focus else _draw_whole
    return draw(scene, load_art(scene.board, assets), TypeCase(assets), span, mono).markup()


def _draw_whole(scene: MapScene, art: Art, fonts: TypeCase, span: int, mono: bool) -> Canvas:
    scale = SCALES[span]
    layout, key = lay_out(scene, art, fonts, scale), Key(scene, art, fonts, scale)
    canvas = Canvas(
        XY(-MARGIN, -MARGIN),
        XY(art.size.real + 2 * MARGIN, key.bottom + MARGIN),
        printed_width=scale.width,
        identity=_identity(scene, layout, span, mono),
    )
    plate = Plate(canvas, art, fonts, scale, mono)
    _draw_field(plate, Window(0, art.size), layout, holders(art, scene.owners))
    draw_frame(plate)
    if scale.names != "none":
        draw_title(plate, scene.subtitle)
    key.draw(plate)
    return canvas


def _draw_inset(scene: MapScene, art: Art, fonts: TypeCase, span: int, mono: bool) -> Canvas:
    window, scale = close_up(scene, art, fonts, span)
    layout = lay_out(scene, art, fonts, scale, window)
    sheet = window.grown(INSET_MARGIN * window.size.real / scale.width)
    identity = _identity(scene, layout, span, mono)
    canvas = Canvas(sheet.corner, sheet.size, printed_width=scale.width, identity=identity)
    plate = Plate(canvas, cropped(art, window), fonts, scale, mono)
    _draw_field(plate, window, layout, holders(art, scene.owners))
    draw_inset_frame(plate, window)
    return canvas


def _draw_field(plate: Plate, window: Window, layout: Layout, held: Mapping[str, str]) -> None:
    draw_sea(plate, window)
    clear_behind(plate, layout.labels, "sea")
    draw_land(plate, held)
    if plate.mono:
        clear_behind(plate, layout.labels, "impassable")
        clear_behind(plate, layout.labels, "land")
    draw_centres(plate, layout.centres, plate.scale.marks)
    draw_towns(plate, layout.towns, plate.scale.marks)
    draw_arrows(plate, layout.routes, plate.scale.marks)
    draw_names(plate, layout.labels)
    draw_units(plate, layout.tokens)
    draw_signs(plate, layout.placards, plate.scale.marks)


def _identity(scene: MapScene, layout: Layout, span: int, mono: bool) -> str:
    ground = scene.board, scene.subtitle, sorted(scene.owners.items()), sorted(scene.focus)
    marks = [*layout.tokens, *layout.towns, *layout.placards]
    return repr((ground, span, mono, marks, [route.arrow for route in layout.routes]))
