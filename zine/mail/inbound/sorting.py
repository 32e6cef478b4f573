"""Decides where a known reader's message belongs. It cuts nothing, and writes nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zine.circulation.readers import Reader
from zine.core.words import listed, name_key
from zine.load.pictures import PICTURE_SUFFIXES
from zine.load.post import MAX_ORDERS_BYTES
from zine.mail.inbound.message import Attachment, Mail
from zine.mail.subjects import subject_line
from zine.postal.envelopes import Envelope
from zine.postal.open_game import OpenGame
from zine.postal.post_office import PostOffice
from zine.postal.sorting.model import Fate, Sorted

BY_HAND = "if it is orders or press, copy it from message.txt to its place"
_OFFERS_A_PICTURE = re.compile(
    r"(?i)\b(?:cartoon|drawing|artwork|illustration|picture|cover)\b|^(?:(?!about)\w+ )?press\b"
)
_IS_PRIVATE = re.compile(r"(?i)\b(?:orders?|moves|retreats|builds|private|not|don.t)\b")


class Doubt(NamedTuple):
    """Why the editor must look at a message, and what to do."""

    message: str
    hint: str = BY_HAND


class Seat(NamedTuple):
    game: str
    name: str
    is_standby: bool


class WholeLetter(NamedTuple):
    """The body of a message, or one attached text, under a line that gives its subject."""

    text: str
    seats: Sequence[Seat]  # that it has orders for; the first one's game takes the file
    is_for_print: bool  # some of it is


@dataclass(slots=True)
class Delivery:
    letters: list[WholeLetter] = field(default_factory=list)
    pictures: list[Attachment] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def not_filed(attachment: str) -> str:
    return f"the attachment {attachment} is not filed"


def games_ordered(found: Sorted) -> list[str]:
    """The writer's games that find orders in a letter, and then those that could not read one."""
    claimed = [each for each in found.letter.claimants if found.claims.get(each)]
    unread = [claimant for piece in found.pieces for claimant, _ in piece.faults]
    return [*dict.fromkeys(each.game for each in (*claimed, *unread) if each.seat)]


def seats_held(game: OpenGame, person: str) -> list[Seat]:
    """Not one that merely bears their name: a standby may have taken it over."""
    return [
        Seat(game.id, seat, is_standby)
        for is_standby, holders in ((False, game.seats), (True, game.standbys))
        for seat, holder in holders.items()
        if name_key(holder or seat) == name_key(person)
    ]


class Sorter:
    def __init__(
        self, office: PostOffice, games: Sequence[OpenGame], reader: Reader, as_seat: str = ""
    ) -> None:
        """`as_seat` is the editor's word on which of two seats in one game is meant."""
        self._office, self._reader = office, reader
        self._held = {game.id: seats_held(game, reader.name) for game in games}
        self._as_seat = as_seat

    def sort(self, mail: Mail, read_word: Callable[[bytes], str | None]) -> Delivery:
        found, texts, pictures = Delivery(), [], []
        for each in mail.attachments:
            text = read_word(each.data) if each.name.endswith(".docx") else each.text
            if text is not None:
                texts.append((each.name, text))
            elif each.name.endswith(PICTURE_SUFFIXES) and not each.is_embedded:
                pictures.append(each)
            else:
                hint = "it is in this folder; if it is for the paper, save it in press/"
                found.doubts.append(Doubt(not_filed(each.name), hint))
        for subjects, text in _texts(mail, texts):
            letter = self._letter(subjects, text, mail.subject)
            if isinstance(letter, Doubt):
                found.doubts.append(letter)
            else:
                found.letters.append(letter)
        if _may_print_pictures(mail.subject, found):
            found.pictures = pictures
        elif pictures:
            message = f"nothing says that {listed(p.name for p in pictures)} may be printed"
            found.doubts.append(Doubt(message, "if so, move it from this folder to press/"))
        return found

    def has_business(self, subject: str, text: str) -> bool:
        """Whether any of it would be played, printed or asked about."""
        seats = [seat for held in self._held.values() for seat in held[:1]]
        found = self._open(f"{subject_line(subject)}\n\n{text[:MAX_ORDERS_BYTES]}\n", seats)
        idle = (None, Fate.REMARK, Fate.COURTESY, Fate.QUOTED)
        return bool(games_ordered(found)) or any(each.fate not in idle for each in found.pieces)

    def _letter(self, subjects: Sequence[str], body: str, about: str) -> WholeLetter | Doubt:
        """It goes under whichever of the `subjects` says most, or else the first."""
        texts = [f"{subject_line(subject)}\n\n{body.rstrip()}\n" for subject in subjects]
        if any(len(text.encode()) > MAX_ORDERS_BYTES for text in texts):
            return Doubt("its text is too long to be one season's letter")
        said = self._as_seat or f"{subjects[0]} {about}"
        choices = {game: _named(held, said, body) for game, held in self._held.items()}
        seats = {game: its[0] for game, its in choices.items() if its}
        found = max((self._open(text, [*seats.values()]) for text in texts), key=_how_telling)
        # Only the name of the file can say which of two seats is meant.
        games = sorted(games_ordered(found), key=lambda game: len(self._held[game]) == 1)
        if unclear := [game for game in games if choices[game][1:]]:
            hint = "copy the orders from message.txt to the game's orders/, named after the seat"
            return Doubt(f"it is not clear which seat in {unclear[0]} it is for", hint)
        return WholeLetter(found.letter.text, [seats[game] for game in games], _prints(found))

    def _open(self, text: str, seats: Sequence[Seat]) -> Sorted:
        held = {seat.game: (seat.name, seat.is_standby) for seat in seats}
        street = "".join(self._reader.address[:1])
        return self._office.open(Envelope("mail", text, "", self._reader.name, held, street=street))


def _texts(mail: Mail, attached: Sequence[tuple[str, str]]) -> Iterator[tuple[list[str], str]]:
    """Each text, with the subjects that it might go under."""
    if mail.text.strip() or not (mail.attachments or mail.forwarded):
        # The subject speaks of what is attached: "Press" must not print the note that covers it.
        yield [f"Re: {mail.subject}" if attached and mail.subject else mail.subject], mail.text
    for name, text in attached:
        title = name.partition(".")[0].replace("-", " ")
        yield [mail.subject] if title == "unnamed" else [title, mail.subject], text


def _named(held: Sequence[Seat], subject: str, body: str) -> Sequence[Seat]:
    """Those of a player's seats that the subject names, or else a line of its own, or else all."""
    words = re.findall(r"[^\W_]+", subject)
    runs = {name_key("".join(words[at : at + n])) for n in (1, 2, 3, 4) for at in range(len(words))}
    if len(held) > 1:
        lines = {name_key(line) for line in body.split("\n") if not line.startswith(">")}
        for said in (runs, lines):
            if named := [seat for seat in held if name_key(seat.name) in said]:
                return named
    return held


def _prints(found: Sorted) -> bool:
    return any(each.matter not in ("quiz", "votes") for each in found.copy)


def _how_telling(found: Sorted) -> tuple[bool, ...]:
    has_kind = any(each.kind for each in found.copy)
    return any(found.claims.values()), has_kind, bool(found.copy)


def _may_print_pictures(subject: str, found: Delivery) -> bool:
    """A picture that comes with orders may be a map of the writer's plans."""
    if any(letter.seats for letter in found.letters):
        return False
    is_offered = bool(_OFFERS_A_PICTURE.search(subject)) and not _IS_PRIVATE.search(subject)
    return is_offered or any(letter.is_for_print for letter in found.letters)
