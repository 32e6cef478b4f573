"""Each font once, with the glyphs of every galley and the letters that they stand for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from zine.render.fonts import with_glyphs_only
from zine.render.galleys.galley import Face, Galley, PdfStream
from zine.render.pdf.objects import packed, text

IDENTITY = "/Registry (Adobe) /Ordering (UCS) /Supplement 0"


def embedded_fonts(galleys: Iterable[Galley], files: Mapping[str, bytes]) -> dict[str, Any]:
    faces: dict[str, Face] = {}
    for galley in galleys:
        for name, face in galley.faces.items():
            if name not in faces:
                faces[name] = replace(face, widths={}, letters={})
            faces[name].widths.update(face.widths)
            faces[name].letters.update(face.letters)
    return {name: _font(face, files[face.file]) for name, face in sorted(faces.items())}


def _font(face: Face, file: bytes) -> dict[str, Any]:
    data = with_glyphs_only(file, face.index, face.widths)
    if is_cff := data.startswith(b"OTTO"):
        program = {"FontFile3": packed(data, Subtype="/OpenType")}
    else:
        program = {"FontFile2": packed(data, Length1=len(data))}
    ascent, descent = round(face.ascent, -2), round(face.descent, -2)  # as measured at any size
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": face.name,
        "Flags": face.flags,
        "FontBBox": [0, descent, max(face.widths.values()), ascent],
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": ascent,
        "StemV": 80,
        **program,
    }
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0" if is_cff else "/CIDFontType2",
        "BaseFont": face.name,
        "CIDSystemInfo": {"Registry": text("Adobe"), "Ordering": text("Identity"), "Supplement": 0},
        "CIDToGIDMap": "/Identity",
        "W": [item for glyph, width in sorted(face.widths.items()) for item in (glyph, [width])],
        "FontDescriptor": descriptor,
    }
    return {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": face.name,
        "Encoding": "/Identity-H",
        "DescendantFonts": [glyphs],
        "ToUnicode": _letters(face.letters),
    }


def _letters(letters: Mapping[int, str]) -> PdfStream:
    """What makes the text selectable."""
    pairs = [
        f"<{glyph:04x}> <{letter.encode('utf-16-be').hex()}>"
        for glyph, letter in sorted(letters.items())
    ]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        f"/CIDSystemInfo << {IDENTITY} >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
    ]
    for first in range(0, len(pairs), 100):
        some = pairs[first : first + 100]
        lines += [f"{len(some)} beginbfchar", *some, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return packed("\n".join(lines).encode())
