"""What the archive knows of an issue. These are plain JSON, to be read back cheaply."""

from typing import TypedDict

FOLDER = "archive"  # in published/
RECORD, COVER = "record.json", "cover.webp"


class Plate(TypedDict):
    """A figure, as a file that stands alone."""

    file: str
    width: int
    height: int
    title: str
    caption: str
    alt: str


class Turn(TypedDict):
    game: str  # its folder, which joins one issue's turn to the next and is never shown
    name: str
    turn: str
    title: str
    headline: str
    anchor: str  # of its report in issue.html
    plates: list[Plate]
    is_last: bool


class Deadline(TypedDict):
    start: str  # as iCalendar spells a day or a moment
    words: str
    due: list[str]


class Record(TypedDict):
    turns: list[Turn]
    deadline: Deadline | None


class Listing(Record):
    """Kept between runs, so that old issues are not opened again."""

    stamp: str  # changes when the manifest does
    id: str  # a UUID, the same for as long as the issue is
    folder: str
    number: int
    date: str  # 2027-01-15, or empty
    season: str
    headlines: list[str]
    files: list[str]
