"""The paper as one HTML file that needs nothing else."""

from base64 import b64encode

from markupsafe import Markup

from zine.core.blocks import Figure
from zine.core.paper import Paper
from zine.render import tables
from zine.render.drawings import Studio
from zine.render.markup import Shop

# The stylesheet adds these, or makes them from small letters.
ALWAYS_NEEDED = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-‐•."


def web_page(paper: Paper, shop: Shop, studio: Studio) -> bytes:
    def art(figure: Figure) -> Markup:
        return Markup(studio.draw(figure).data.decode())

    body = shop.macros("web.html").body(paper, art, lambda table: tables.measure(table, shop.case))
    letters = set(body) | set(ALWAYS_NEEDED)
    letters |= set("".join(letters).upper())
    urls = {
        font: "data:font/ttf;base64," + b64encode(shop.case.for_the_web(font, letters)).decode()
        for font in shop.case.data
    }
    stylesheet = Markup(shop.stylesheet("web.css", urls))
    return str(shop.macros("web.html").page(paper, stylesheet, body)).encode()
