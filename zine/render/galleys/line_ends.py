"""Mends a fault in WeasyPrint's line breaking.

When the words before an italic or a link just fill a line, and only the space after them does not
fit, WeasyPrint takes them for one overlong word and sets them a word to a line.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line

NARROWEST_LETTER = 0.2  # in ems


def mend() -> None:
    inline.split_first_line = _first_line


def _first_line(
    text: str, style: Any, context: Any, width: float | None, *rest: Any, **options: Any
) -> Any:
    line = split_first_line(text, style, context, width, *rest, **options)
    _, _, resumes_at, *_ = line
    could_fit = width and len(text) * NARROWEST_LETTER * style["font_size"] < width
    if resumes_at and could_fit and text.endswith(" ") and text.strip(" "):
        words = split_first_line(text.rstrip(" "), style, context, width, *rest, **options)
        layout, length, resumes_at, used, *heights = words
        if resumes_at is None and used <= width:
            return layout, length, len(text.encode()), used, *heights
    return line
