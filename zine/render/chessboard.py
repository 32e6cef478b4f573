"""A chess diagram in black ink, with men of our own drawing."""

from collections.abc import Sequence

from zine.core.blocks import ChessBoard
from zine.render.fonts import ITALIC
from zine.render.svg import XY, Canvas, Pen, polyline, rectangle

SQUARE, MARGIN = 20, 9
INK, PAPER = "#000", "#fff"

Outline = Sequence[tuple[float, float]]


def _turned(*right_side: tuple[float, float]) -> Outline:
    """A man made on a lathe, from the top down, with x measured from his axis."""
    return [*right_side, *((-x, y) for x, y in reversed(right_side))]


def _ball(y: float, radius: float, x: float = 0) -> Outline:
    turns = (radius * 1j ** (step / 4) for step in range(16))
    return [(x + turn.real, y + turn.imag) for turn in turns]


_FOOT = _turned((4.6, 5.2), (6, 6.2), (6, 7.8))
MEN: dict[str, Sequence[Outline]] = {
    "p": (
        _turned((1.4, -2), (3, -1), (1.5, 0), (2.2, 3), (4.6, 5.6), (4.8, 7.8)),
        _ball(-3.6, 2.4),
    ),
    "r": (
        _turned((3.2, -2.6), (3.8, 5.2)),
        _turned((1, -6.6), (1, -5), (2.7, -5), (2.7, -6.6), (4.8, -6.6), (4.8, -3.6), (3.2, -2.2)),
        _FOOT,
    ),
    "b": (
        _turned((0, -6.6), (2.6, -4.2), (3.9, -1.6), (3.5, 0.8), (2.2, 2.4), (3.2, 5.2)),
        _turned((3.3, 2), (3.3, 3.2)),
        _ball(-7.2, 1.1),
        _FOOT,
    ),
    "n": (
        [
            *((-3.4, 5.2), (-2.8, 2.8), (-0.4, 0.4), (-0.2, -1.2), (-2.4, -0.4), (-4.4, 1.2)),
            *((-6.2, 0.4), (-6.4, -1), (-3.6, -5), (-2.2, -6), (-2.2, -8), (-0.4, -6.4)),
            *((2.2, -5.8), (4.4, -3.4), (5.2, 0), (4.6, 5.2)),
        ],
        _ball(-3.6, 0.45, x=-2.4),
        _FOOT,
    ),
    "q": (
        _turned((0, -6), (1.4, -0.4), (3.5, -5.2), (3.8, 0), (6.8, -3.6), (4.2, 5.2)),
        *(_ball(y, 1, x) for x, y in ((0, -7), (3.6, -6.1), (-3.6, -6.1), (7, -4.4), (-7, -4.4))),
        _FOOT,
    ),
    "k": (
        _turned((0.7, -8.6), (0.7, -7.3), (2.1, -7.3), (2.1, -5.9), (0.7, -5.9), (0.7, -2)),
        _turned((0, -2), (2, -3.6), (4.6, -3.8), (6.6, -2.2), (6.6, 0.6), (4.2, 5.2)),
        _turned((0.01, -2), (0.01, 5.2)),
        _FOOT,
    ),
}


def draw_chessboard(board: ChessBoard) -> str:
    side = 8 * SQUARE
    corner, size = XY(-MARGIN, -3), XY(side + 2 * MARGIN, side + MARGIN + 5)
    canvas = Canvas(corner, size, printed_width=170, identity="".join(board.ranks))
    dark = (XY(x, y) * SQUARE for x in range(8) for y in range(8) if (x + y) % 2)
    canvas.path(rectangle(0j, XY(side, side)), PAPER, Pen(INK, 0.6))
    canvas.line("".join(map(_shading, dark)), Pen(INK, 0.35))
    canvas.line(rectangle(XY(-1.8, -1.8), XY(side + 3.6, side + 3.6)), Pen(INK, 1.3))
    for row, rank in enumerate(board.ranks):
        canvas.text(str(8 - row), XY(-8, (row + 0.62) * SQUARE), 7, INK, ITALIC)
        canvas.text("abcdefgh"[row], XY((row + 0.42) * SQUARE, side + 8.6), 7, INK, ITALIC)
        for file, letter in enumerate(rank):
            if letter != ".":
                _man(canvas, letter, XY(file + 0.5, row + 0.52) * SQUARE)
    return canvas.markup()


def _shading(corner: XY) -> str:
    steps = [SQUARE * step / 8 for step in range(1, 16)]
    ends = ((max(0, at - SQUARE), min(at, SQUARE)) for at in steps)
    return "".join(polyline((corner + XY(a, b), corner + XY(b, a))) for a, b in ends)


def _man(canvas: Canvas, letter: str, centre: XY) -> None:
    parts = [polyline(centre + XY(*point) for point in part) + "Z" for part in MEN[letter.lower()]]
    canvas.line("".join(parts), Pen(PAPER, 2.6))
    if letter.islower():
        canvas.line("".join(parts), Pen(INK, 1.2))
    for part in parts:
        is_white = letter.isupper()
        canvas.path(
            part, PAPER if is_white else INK, Pen(INK, 0.75) if is_white else Pen(PAPER, 0.3)
        )
