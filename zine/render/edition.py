"""Makes the files that readers get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from zine.core.assets import Assets
from zine.core.paper import Paper
from zine.core.problems import Problem
from zine.render.compositor import Compositor
from zine.render.drawings import Studio
from zine.render.galleys.foundry import Foundry
from zine.render.makeup.page import PAPER_SIZES
from zine.render.markup import Shop
from zine.render.pages import lay_out
from zine.render.pdf.document import write_paper
from zine.render.pdf.embedding import embedded_fonts
from zine.render.pdf.sheets import draw
from zine.render.web import web_page


@dataclass(frozen=True, slots=True)
class Edition:
    files: Mapping[str, bytes]
    problems: Sequence[Problem] = ()


def typeset(paper: Paper, assets: Assets, cache: Path | None = None) -> Edition:
    shop, studio = Shop.open(assets), Studio(assets)
    font_urls = {font: f"fonts/{quote(font.file)}" for font in shop.case.data}
    stylesheet = shop.stylesheet("print.css", font_urls)
    with Foundry(stylesheet, assets, cache / "galleys" if cache else None) as foundry:
        layout = lay_out(paper, Compositor(shop, studio, foundry), foundry)
    fonts = embedded_fonts(foundry.galleys.values(), foundry.font_files)
    sheets = [draw(page, PAPER_SIZES[paper.masthead.size]) for page in layout.pages]
    return Edition(
        {
            "issue.pdf": write_paper(paper.masthead, layout.pages, sheets, fonts, layout.bookmarks),
            "issue.html": web_page(paper, shop, studio),
        }
    )
