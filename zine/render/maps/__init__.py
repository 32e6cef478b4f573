"""A game's map, as SVG."""

from zine.core.assets import Assets
from zine.core.scenes import MapScene
from zine.render.fonts import TypeCase
from zine.render.maps.arrows import draw_arrows
from zine.render.maps.art import load_art
from zine.render.maps.frame import MARGIN, draw_frame, draw_title
from zine.render.maps.ground import centres_of, draw_centres, draw_land, draw_sea
from zine.render.maps.key import Key
from zine.render.maps.layout import lay_out
from zine.render.maps.names import clear_behind, draw_names
from zine.render.maps.plate import SCALES, Plate
from zine.render.maps.units import draw_units
from zine.render.svg import XY, Canvas

__all__ = ["draw_map"]


def draw_map(scene: MapScene, assets: Assets, *, span: int = 3, mono: bool = False) -> str:
    """The map for a width of so many columns; with `mono`, in black only."""
    art, fonts, scale = load_art(scene.board, assets), TypeCase(assets), SCALES[span]
    layout, key = lay_out(scene, art, fonts, scale), Key(scene, art, fonts, scale)
    canvas = Canvas(
        XY(-MARGIN, -MARGIN),
        XY(art.size.real + 2 * MARGIN, key.bottom + MARGIN),
        printed_width=scale.width,
        identity=repr((scene.board, scene.subtitle, sorted(scene.owners.items()), span, mono))
        + repr((layout.tokens, [route.arrow for route in layout.routes])),
    )
    plate = Plate(canvas, art, fonts, scale, mono)
    draw_sea(plate)
    clear_behind(plate, layout.labels, "sea")
    draw_land(plate, scene.owners)
    clear_behind(plate, layout.labels, "impassable")
    if mono:
        clear_behind(plate, layout.labels, "land")
    draw_centres(plate, centres_of(art), scale.marks)
    draw_arrows(plate, layout.routes, scale.marks)
    draw_names(plate, layout.labels)
    draw_units(plate, layout.tokens)
    draw_frame(plate)
    if scale.names != "none":
        draw_title(plate, scene.subtitle)
    key.draw(plate)
    return canvas.markup()
