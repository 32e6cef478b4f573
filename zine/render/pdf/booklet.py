"""The pages imposed two to a side, so that the sheets fold into a booklet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zine.core.paper import Masthead
from zine.render.galleys.galley import PdfStream
from zine.render.makeup.page import PAPER_SIZES
from zine.render.pdf.document import add_page, begin, finished
from zine.render.pdf.objects import packed
from zine.render.pdf.sheets import Sheet


def sides(page_count: int) -> Iterator[tuple[int, int]]:
    """The left and right page of each side, from 0. Those past the last are blank."""
    padded = -(-page_count // 4) * 4
    for side in range(padded // 2):
        outer = padded - 1 - side
        yield (side, outer) if side % 2 else (outer, side)


def write_booklet(masthead: Masthead, sheets: Sequence[Sheet], fonts: Mapping[str, Any]) -> bytes:
    """The sheet is twice the page, Tabloid or A3. A printer scales it to the paper that it has."""
    objects = begin(masthead, fonts)
    width, height = PAPER_SIZES[masthead.size]
    for pair in sides(len(sheets)):
        forms, operators = {}, []
        for half, number in enumerate(pair):
            if number < len(sheets):
                forms[f"page{half}"] = _form(sheets[number], width, height)
                operators.append(f"q 1 0 0 1 {half * width} 0 cm /page{half} Do Q")
        side = Sheet(packed("\n".join(operators).encode()), {"XObject": forms})
        add_page(objects, side, (2 * width, height))
    objects.pdf.catalog["ViewerPreferences"] = objects.direct({"Duplex": "/DuplexFlipShortEdge"})
    return finished(objects)


def _form(sheet: Sheet, width: float, height: float) -> PdfStream:
    entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": [0, 0, width, height]}
    return PdfStream(
        {**sheet.drawing.entries, **entries, "Resources": sheet.resources}, sheet.drawing.data
    )
