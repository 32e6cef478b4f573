"""Setting type. Each piece of copy is set once, as one long strip that can be cut at any line.

WeasyPrint's own columns set every line several times over, lose text at their edges and cannot
continue a story on another page. So it only sets the strips, and zine.render.makeup pastes them up.
"""
