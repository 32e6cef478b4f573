"""Turns a made-up page into PDF drawing, which the paper and its booklet then share."""

from dataclasses import dataclass
from typing import Any

from zine.render.galleys.galley import POINTS_PER_PIXEL, PdfStream
from zine.render.makeup.page import MEASURE, Page
from zine.render.pdf.objects import packed

OPAQUE = {"a1": {"ca": 1}, "a1.0": {"ca": 1}, "A1": {"CA": 1}, "A1.0": {"CA": 1}}


@dataclass(frozen=True, slots=True)
class Sheet:
    drawing: PdfStream
    resources: dict[str, Any]


def draw(page: Page, size: tuple[float, float]) -> Sheet:
    width, height = size
    operators = [f"q 1 0 0 -1 {(width - MEASURE) / 2:.2f} {height} cm".encode()]
    forms: dict[str, PdfStream] = {}
    for placed in page.placed:
        slug = placed.line.slug
        ink = slug.ink
        if slug.resources:
            top = slug.top / POINTS_PER_PIXEL
            box = [
                -50,
                top - 50,
                width / POINTS_PER_PIXEL,
                top + slug.height / POINTS_PER_PIXEL + 50,
            ]
            name = f"slug{len(forms)}"
            forms[name] = packed(
                ink, Type="/XObject", Subtype="/Form", BBox=box, Resources=slug.resources
            )
            ink = f"/{name} Do".encode()
        scale, y = POINTS_PER_PIXEL * placed.scale, placed.y - slug.top * placed.scale
        operators += [
            f"q {scale:.4f} 0 0 {scale:.4f} {placed.x:.2f} {y:.2f} cm".encode(),
            ink,
            b"Q",
        ]
    for rule in page.rules:
        operators.append(f".5 w {rule.x} {rule.top:.2f} m {rule.x} {rule.bottom:.2f} l S".encode())
    operators.append(b"Q")
    resources = {"Font": None, "ExtGState": OPAQUE, "XObject": forms}
    return Sheet(packed(b"\n".join(operators)), resources)
