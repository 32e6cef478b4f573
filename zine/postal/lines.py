"""A sentence of a letter, as a game is shown it."""

from typing import Literal, NamedTuple

# What gives a line to the game that is shown it: its letter's folder or subject, or its own
# heading. A ruling counts as a heading. Only a game that `reads_last` is told.
# Such a game is also shown what the letter quotes, since answers are written between its questions.
Aim = Literal["", "letter", "heading", "quoted"]


class Line(NamedTuple):
    number: int  # its place in the passage
    text: str  # with one space between words. The indent stays, since it can close a condition
    continues: bool = False  # it was typed on the same line as the one before
    through: int = 0  # the last of the lines that were joined on to it
    aim: Aim = ""

    @property
    def numbers(self) -> tuple[int, ...]:
        if self.through <= self.number:
            return (self.number,)
        return tuple(range(self.number, self.through + 1))

    def joined(self, following: "Line") -> "Line":
        text = f"{self.text} {following.text.strip()}"
        return self._replace(text=text, through=following.numbers[-1])
