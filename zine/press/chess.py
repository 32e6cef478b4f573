"""A chess problem from its FEN."""

import re

from zine.core.blocks import ChessBoard, Figure
from zine.core.words import listed

PIECES = {"k": "king", "q": "queen", "r": "rook", "b": "bishop", "n": "knight", "p": "pawn"}


def diagram(fen: str) -> Figure:
    """Raises ValueError, with the cause."""
    placement, *rest = fen.split()
    ranks = tuple(re.sub("[1-8]", lambda run: "." * int(run[0]), r) for r in placement.split("/"))
    if len(ranks) != 8:
        raise ValueError(f"the FEN has {len(ranks)} ranks, not 8")
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if stray := set(rank.lower()) - {*PIECES, "."}:
            raise ValueError(f'"{min(stray)}" in rank {number} of the FEN is not a piece')
        if len(rank) != 8:
            raise ValueError(f"rank {number} of the FEN has {len(rank)} squares, not 8")
    men = [
        (letter, f"{PIECES[letter.lower()]} on {file}{number}")
        for number, rank in zip(range(8, 0, -1), ranks, strict=True)
        for file, letter in zip("abcdefgh", rank, strict=True)
        if letter != "."
    ]
    white = [man for letter, man in men if letter.isupper()]
    black = [man for letter, man in men if letter.islower()]
    title = "Black to Play" if rest[:1] == ["b"] else "White to Play"
    caption = f"White, {len(white)} men; Black, {len(black)}."
    alt = f"Chess diagram. White: {listed(white)}. Black: {listed(black)}."
    return Figure(ChessBoard(ranks), title, caption, alt, span=1)
