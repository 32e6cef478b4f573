"""How a letter's pieces stand to one another: in which line, and in which paragraph."""

from zine.postal.sorting import phrases
from zine.postal.sorting.claims import reads_as_orders
from zine.postal.sorting.courtesies import is_sign_off
from zine.postal.sorting.model import Piece, Sorted


class Layout:
    """Each question is about the piece at `index`, as the letter is cut at that moment."""

    def __init__(self, letter: Sorted) -> None:
        self._letter, self._pieces = letter, letter.pieces

    def reads_as_orders(self, index: int, strictly: bool = False, alone: bool = False) -> bool:
        if index >= len(self._pieces):
            return False
        pieces = self._pieces[index : index + 1] if alone else self.paragraph(index)
        return reads_as_orders(pieces, self._letter, strictly)

    def paragraph(self, index: int) -> list[Piece]:
        """From this piece to the end of its paragraph, or to the writer's sign-off."""
        found, names = [self._pieces[index]], self._letter.letter.names
        for at in range(index + 1, min(index + 200, len(self._pieces))):
            piece = self._pieces[at]
            if piece.paragraph != found[0].paragraph or piece.fate or piece.verdict:
                break
            if piece.starts_line and is_sign_off(self._pieces, at, names):
                break
            found.append(piece)
        return found

    def next_text(self, index: int) -> str:
        return next(
            (each.text for each in self._pieces[index + 1 : index + 2] if not each.fate), ""
        )

    def starts_paragraph(self, index: int) -> bool:
        before = self._pieces[index - 1] if index else None
        return (
            not before
            or before.paragraph != self._pieces[index].paragraph
            or before.note == "greeting"
        )

    def ends_paragraph(self, index: int) -> bool:
        return index + 1 == len(self._pieces) or self.starts_paragraph(index + 1)

    def ends_line(self, index: int) -> bool:
        return index + 1 == len(self._pieces) or self._pieces[index + 1].starts_line

    def is_last(self, index: int) -> bool:
        following = next((e for e in self._pieces[index + 1 : index + 2] if e.fate is None), None)
        return not following or bool(
            phrases.DEVICE.fullmatch(following.text) or phrases.is_postscript(following.text)
        )
