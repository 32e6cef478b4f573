"""Markdown poured through WeasyPrint as one unstyled three-column flow."""

import sys
from pathlib import Path

import markdown
from weasyprint import HTML

STYLE = """@page { size: letter; margin: 0.5in }
body { columns: 3; font-size: 9.5pt; text-align: justify; hyphens: auto }"""

if __name__ == "__main__":
    source = Path(sys.argv[1])
    body = markdown.markdown(source.read_text(encoding="utf-8"))
    page = f'<html lang="en"><style>{STYLE}</style><body>{body}'
    HTML(string=page).write_pdf(source.with_suffix(".pdf"))
