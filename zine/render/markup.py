"""Blocks to HTML, through the templates that the printed paper and the web page share."""

import re
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from zine.core.assets import Assets
from zine.core.blocks import Story
from zine.render.fonts import TypeCase

# A drop capital needs three lines beside it.
_ROOM_FOR_INITIAL = re.compile(r"<p>([A-Z])([a-z]*)(?=[^<]{120})")


def environment(assets: Assets) -> Environment:
    templates = Environment(
        loader=FileSystemLoader([root / "templates" for root in assets.roots]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"kind": lambda block: type(block).__name__, "opened": opened}
    return templates


def opened(html: str, story: Story) -> Markup:
    """A story's first passage, begun with its dateline or, in a signed piece, a drop capital."""
    if story.dateline:
        dateline = Markup('<span class="dateline">{}.</span>—').format(story.dateline.rstrip("."))
        if html.startswith("<p>"):
            return Markup(f"<p>{dateline}{html.removeprefix('<p>')}")
        return Markup(f"<p>{dateline}</p>{html}")
    if story.byline and (first := _ROOM_FOR_INITIAL.match(html)):
        initial = f'<span class="initial">{first[1]}</span><span class="lead-in">{first[2]}</span>'
        return Markup(f"<p>{initial}{html[first.end() :]}")
    return Markup(html)


@dataclass(frozen=True, slots=True)
class Shop:
    """What every edition of one issue is made with."""

    assets: Assets
    templates: Environment
    case: TypeCase

    @classmethod
    def open(cls, assets: Assets) -> "Shop":
        return cls(assets, environment(assets), TypeCase(assets))

    def macros(self, template: str) -> Any:
        return self.templates.get_template(template).module

    def stylesheet(self, name: str, font_urls: Any) -> str:
        """A stylesheet, under the rules that both editions share."""
        spares = "".join(f"{font.family}, " for font in self.case.spares)
        return self.templates.get_template(name).render(
            fonts=font_urls, behind=f"Text, Caps, {spares}serif"
        )
