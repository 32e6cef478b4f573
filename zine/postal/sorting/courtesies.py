"""Greetings, sign-offs and signatures, known by the writer's name and by where they stand."""

import re
from collections.abc import Sequence

from zine.core.memo import memo
from zine.core.words import name_key
from zine.postal.orders import Signs
from zine.postal.sorting import phrases
from zine.postal.sorting.memory import kept_for_the_issue
from zine.postal.sorting.model import Fate, Piece, Sorted, Surroundings

_WORD = re.compile(r"[^\W\d_]+")
_DASHES = re.compile(r"\s*(?:--|—|_{3,}|-{3,})\s*")
_CONTACT = re.compile(
    r"\w@\w|https?:|www\.|\d[\d ().-]{6,}\d|\b\d{4,6}\b|\b[A-Z]{1,2}\d\w? \d[A-Z]{2}\b| \| "
)
_BEFORE_NAME = re.compile(r",|\s[-–—]\s")
_SHORT, _TERSE = 8, 4  # words


@memo(512)
def name_parts(names: tuple[str, ...]) -> frozenset[str]:
    """Each word of a writer's names, with its familiar forms, and their initials."""
    parts = set()
    for name in names:
        words = [name_key(word) for word in _WORD.findall(name)]
        parts |= {*words, "".join(word[0] for word in words), name_key(name)}
        parts |= {familiar for word in words for familiar in phrases.NICKNAMES.get(word, ())}
    return frozenset(parts - {""})


def is_writers_name(text: str, names: Sequence[str]) -> bool:
    """Such as "Robert P.", "/Nils", "Rob x" or "Walt Kessler, 418 Sycamore St."."""
    if not names:
        return False
    own = name_parts(tuple(names))
    opening = re.split(r"(?<=\w)\.? ?(?:[,|(<]| [-–—] )", text[:100], maxsplit=1)[0]
    words = [name_key(word) for word in _WORD.findall(opening)]
    words = [
        word for word in words if word.strip("xo") and word not in ("dr", "mr", "mrs", "ms", "prof")
    ]

    def is_part(word: str) -> bool:
        return word in own or any(part.startswith(word) or _is_pet_name(word, part) for part in own)

    is_whole_line = len(words) > 1 or len(opening) >= len(text.rstrip(" .,")) or "(" in text
    return 0 < len(words) <= 4 and is_whole_line and all(map(is_part, words))


def _is_pet_name(word: str, name: str) -> bool:
    return len(word) > 3 and word[:3] == name[:3] and word.endswith(("y", "ie", "z", "o"))


@memo(4096)
def looks_like_a_name(text: str) -> bool:
    words = _WORD.findall(text[:60])
    is_plain = len(text) < 30 and not re.search(r"[\d:!?]|\w\w\w\.$", text)
    return is_plain and 0 < len(words) <= 3 and all(w[0].isupper() or w == "x" for w in words)


def is_sign_off(pieces: Sequence[Piece], index: int, names: Sequence[str]) -> bool:
    """Whether the writer surely takes leave here."""
    text = pieces[index].text
    if _ends_any_letter(text) or is_writers_name(text, names):
        return True
    if len(text.split()) > _SHORT:
        return False
    if names:
        *words, signed = _BEFORE_NAME.split(text)
        if words and is_writers_name(signed, names):
            return True
    following = pieces[index + 1] if index + 1 < len(pieces) else None
    if following and following.fate is Fate.QUOTED:
        following = None
    is_signed = bool(following and is_writers_name(following.text, names))
    if _takes_leave(text):
        return is_signed or not following or not looks_like_a_name(following.text) or not names
    is_unfinished = text.rstrip()[-1] not in '.!?"”' and pieces[index].starts_line
    return is_signed and is_unfinished and text.rstrip()[-1] != ":" and ": " not in text


@memo(4096)
def _ends_any_letter(text: str) -> bool:
    """The two dashes above a signature, or "Sent from my phone"."""
    return text.strip() == "--" or bool(phrases.DEVICE.fullmatch(text))


@memo(4096)
def _takes_leave(text: str) -> bool:
    return bool(phrases.SIGN_OFF.fullmatch(text))


def is_terse_order(text: str, signs: Signs) -> bool:
    """Such as "Build Bre" or "Par Bur", which have the shape of a name."""
    if not signs.things and not signs.about:
        return False
    length = len(text.split())
    if signs.acts:
        return length <= _TERSE
    return len(signs.things) > 1 and length == 2 and "," not in text


def _may_be_play(text: str, letter: Sorted) -> bool:
    for claimant in letter.letter.claimants:
        signs = claimant.signs(text)
        if signs.is_notation or is_terse_order(text, signs):
            return True
    return phrases.is_bare_vote(text)


def mark_greeting(letter: Sorted, around: Surroundings) -> None:
    for piece in letter.pieces:
        if piece.fate is None:
            if not piece.verdict and is_greeting(piece.text, around):
                greeted = _greeted(piece.text, around)
                if greeted and _may_be_play(greeted, letter):
                    piece.text = greeted
                else:
                    piece.settle(Fate.COURTESY, "greeting")
            return


@kept_for_the_issue
def _greeted(text: str, around: Surroundings) -> str:
    """The words after "Hi", less the editor's name."""
    words = text.split()[1:]
    return " ".join(each for each in words if each.strip(",.!").casefold() not in around.editor)


@kept_for_the_issue
def is_greeting(text: str, around: Surroundings) -> bool:
    if len(text) > 50:
        return False
    if phrases.GREETING.fullmatch(text):
        return not re.search(r",\s*\w+ \w", text)  # "Hi, all hold" is more than a greeting
    words = text.strip(" ,!-–—").casefold().split()
    return 0 < len(words) < 3 and all(word in around.editor for word in words)


def mark_foot(letter: Sorted) -> None:
    """The sign-off, and each block under it that has the shape of a signature."""
    pieces, names = letter.pieces, letter.letter.names
    blocks: dict[int, list[Piece]] = {}
    for index, piece in enumerate(pieces):
        if piece.fate is None and (blocks or _opens_foot(letter, index)):
            blocks.setdefault(piece.paragraph, []).append(piece)
    has_dashes = False
    for place, block in enumerate(blocks.values()):
        if not place or has_dashes or _is_signature(block, names):
            for piece in block:
                if phrases.is_postscript(piece.text):
                    break
                piece.is_signature = not phrases.is_bare_vote(piece.text)
        has_dashes |= block[0].text.strip() == "--"


def _opens_foot(letter: Sorted, index: int) -> bool:
    pieces, names = letter.pieces, letter.letter.names
    piece = pieces[index]
    if len(piece.text) > 100:
        return False
    # "Marie Curie in Lyon" has the shape of a farewell, when a name follows it.
    is_a_guess = piece.faults and any(game.reads_last for game, _ in piece.faults)
    if is_a_guess and not _takes_leave(piece.text):
        return False
    # Whoever opens with their name, or with "Thanks!", has not finished.
    for each in pieces[index + 1 : index + 4]:
        if each.is_order:
            return False
    if is_sign_off(pieces, index, names) or _takes_leave(piece.text):
        following = pieces[index + 1 : index + 2]
        return not following or following[0].starts_line or len(following[0].text) < 30
    rest = [each for each in pieces[index + 1 : index + 3] if each.fate is not Fate.QUOTED]
    if piece.text.endswith(",") and len(piece.text.split()) <= _SHORT:
        return bool(rest) and rest[0].fate is None and looks_like_a_name(rest[0].text)
    is_set_apart = not index or pieces[index - 1].paragraph != piece.paragraph
    is_last_word = is_set_apart or not rest
    if not index or piece.faults or not is_last_word:
        return False
    return looks_like_a_name(piece.text.split("|")[0]) and not _may_be_play(piece.text, letter)


def _is_signature(block: Sequence[Piece], names: Sequence[str]) -> bool:
    first, text = block[0].text.strip(), "\n".join(each.text for each in block)[:3000]
    if is_writers_name(first, names) or phrases.DEVICE.fullmatch(first) or _DASHES.fullmatch(first):
        return True
    if first[0] in '"“' or phrases.SMALL_PRINT.search(text):
        return True
    is_prose = bool(phrases.FIRST_PERSON.search(text)) or sum(map(str.islower, first.split())) > 3
    return not is_prose and bool(_CONTACT.search(text))
