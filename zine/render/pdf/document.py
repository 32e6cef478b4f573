"""The paper as one PDF, with its links, bookmarks and description."""

import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from zine.core.paper import Masthead
from zine.render.makeup.page import MEASURE, PAPER_SIZES, Page
from zine.render.pdf.objects import Objects, text
from zine.render.pdf.sheets import Sheet


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    anchor: str
    children: Sequence["Bookmark"] = ()


def begin(masthead: Masthead, fonts: Mapping[str, Any]) -> Objects:
    objects = Objects()
    objects.fonts = objects.add(fonts)
    pdf = objects.pdf
    pdf.info["Title"] = text(f"{masthead.title}, No. {masthead.number}")
    pdf.info["Creator"] = text("zine")
    if masthead.editor:
        pdf.info["Author"] = text(masthead.editor)
    if masthead.motto:
        pdf.info["Subject"] = text(masthead.motto)
    if masthead.date:
        pdf.info["CreationDate"] = text(f"D:{masthead.date:%Y%m%d}")
    pdf.catalog["Lang"] = text("en")
    return objects


def add_page(objects: Objects, sheet: Sheet, size: tuple[float, float]) -> Any:
    page = objects.direct(
        {
            "Type": "/Page",
            "Parent": objects.pdf.pages.reference,
            "MediaBox": [0, 0, *size],
            "Contents": sheet.drawing,
            "Resources": sheet.resources,
        }
    )
    objects.pdf.add_page(page)
    return page


def finished(objects: Objects) -> bytes:
    output = io.BytesIO()
    objects.pdf.write(output, identifier=True, compress=True)
    return output.getvalue()


def write_paper(
    masthead: Masthead,
    pages: Sequence[Page],
    sheets: Sequence[Sheet],
    fonts: Mapping[str, Any],
    bookmarks: Sequence[Bookmark],
) -> bytes:
    objects, size = begin(masthead, fonts), PAPER_SIZES[masthead.size]
    added = [add_page(objects, sheet, size) for sheet in sheets]
    places = {
        placed.line.anchor: [pdf_page.reference, "/XYZ", 0, size[1] - placed.y + 6, 0]
        for page, pdf_page in zip(pages, added, strict=True)
        for placed in page.placed
        if placed.line.anchor
    }
    for page, pdf_page in zip(pages, added, strict=True):
        if links := list(_links(page, size, places)):
            pdf_page["Annots"] = objects.direct(links)
    outline = objects.direct({"Type": "/Outlines"})
    objects.pdf.add_object(outline)
    _add_bookmarks(objects, outline, bookmarks, places)
    objects.pdf.catalog["Outlines"] = outline.reference
    return finished(objects)


def _links(
    page: Page, size: tuple[float, float], places: Mapping[str, Any]
) -> Iterator[dict[str, Any]]:
    for placed in page.placed:
        x, y = (size[0] - MEASURE) / 2 + placed.x, size[1] - placed.y
        for link in placed.line.slug.links:
            left, top, right, bottom = (edge * placed.scale for edge in link.box)
            box = [x + left, y - bottom, x + right, y - top]
            base = {"Type": "/Annot", "Subtype": "/Link", "Rect": box, "Border": [0, 0, 0]}
            if not link.target.startswith("#"):
                address = quote(link.target, safe="%/:?#[]@!$&'()*+,;=")
                yield {**base, "A": {"S": "/URI", "URI": text(address)}}
            elif link.target[1:] in places:
                yield {**base, "Dest": places[link.target[1:]]}


def _add_bookmarks(
    objects: Objects, parent: Any, bookmarks: Sequence[Bookmark], places: Mapping[str, Any]
) -> None:
    previous = None
    for bookmark in (mark for mark in bookmarks if mark.anchor in places):
        item = objects.direct(
            {
                "Title": text(bookmark.title),
                "Parent": parent.reference,
                "Dest": places[bookmark.anchor],
            }
        )
        objects.pdf.add_object(item)
        if previous is None:
            parent["First"] = item.reference
        else:
            previous["Next"], item["Prev"] = item.reference, previous.reference
        parent["Last"], previous = item.reference, item
        # A negative count shows a section closed.
        parent["Count"] = parent.get("Count", 0) + (-1 if "Title" in parent else 1)
        _add_bookmarks(objects, item, bookmark.children, places)
