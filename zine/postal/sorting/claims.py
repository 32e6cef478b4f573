"""Offers a letter's pieces to each of its writer's games, and settles who has which."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from zine.postal.lines import Aim, Line
from zine.postal.orders import Pass, Unread
from zine.postal.sorting.model import ORDER, Claim, Claimant, Fate, Piece, Sorted

_COMMENT = re.compile(r"^\s*#(?!\d)|#(?! ?\d)")  # "Motion #3" holds none
_GAP = re.compile(r"(?<=\S)(?:\s{2,}|[^\S ])")
_CONDITION = re.compile(r"(?i)\b(?:if|unless)\b[^,:;]*")
_SEVERAL = re.compile(r"[,;]| and ")
_line = partial(tuple.__new__, Line)  # twice as quick as calling the class


@dataclass(slots=True)
class _Offer:
    """What one game makes of the pieces that it is shown."""

    claims: list[Claim]
    faults: list[tuple[Piece, Unread]]
    headings: list[Piece]


def _offer(claimant: Claimant, pieces: Iterable[Piece], file: str = "", aim: Aim = "") -> _Offer:
    """The game sees each piece without its comment, and with one space between words."""
    lines: list[Line] = []
    shown: list[Piece] = []  # beside each line
    for piece in pieces:
        if shown and shown[-1].paragraph != piece.paragraph:
            shown.append(shown[-1])
            lines.append(_line((len(shown), "", False, 0, "")))
        text = piece.text
        if "#" in text:
            text = _COMMENT.split(text, maxsplit=1)[0].rstrip()
        if "  " in text or not text.isprintable():
            text = _GAP.sub(" ", text)
        if text:
            shown.append(piece)
            its_aim = _aim(piece, claimant, aim) if claimant.reads_last else ""
            lines.append(_line((len(shown), text, not piece.starts_line, 0, its_aim)))
    read, claims = claimant.read(lines), []
    for given in read.orders:
        if len(given.lines) == 1 and (only := shown[given.lines[0] - 1]).line == only.last:
            its: tuple[Piece, ...] = (only,)
            numbers: tuple[int, ...] = (only.line,)
        else:
            its = tuple(dict.fromkeys(shown[number - 1] for number in given.lines))
            numbers = tuple(dict.fromkeys(n for e in its for n in range(e.line, e.last + 1)))
        claims.append(Claim(given.placed(file, numbers), its))
    offer = _Offer(claims, [], [])
    for fault in read.unread:
        offer.faults.append((shown[fault.line - 1], fault))
    for number in read.headings:
        offer.headings.append(shown[number - 1])
    return offer


def _aim(piece: Piece, claimant: Claimant, of_letter: Aim) -> Aim:
    if piece.fate is Fate.QUOTED:
        return "quoted"
    if _wanted(piece):
        return "heading" if _wanted(piece) == claimant.game else ""
    return "heading" if piece.verdict and of_letter else of_letter


def _offer_last(
    letter: Sorted, claimant: Claimant, pieces: Sequence[Piece], others: Iterable[_Offer], aim: Aim
) -> _Offer:
    """Without what another game has read, or is worded as its order, unless the editor rules."""
    taken = {piece for offer in others for claim in offer.claims for piece in claim.pieces}
    rivals = [each for each in letter.letter.claimants if each is not claimant]

    def is_free(piece: Piece) -> bool:
        if (piece.verdict and piece.verdict.game) or claimant.signs(piece.text).is_notation:
            return True
        theirs = (e for e in rivals if not e.reads_last or piece.under != claimant.game)
        return piece not in taken and not any(e.signs(piece.text).is_notation for e in theirs)

    free, file = {*filter(is_free, pieces)}, letter.letter.file
    shown = (each for each in letter.pieces if each in free or _is_marked_as_quoted(each))
    # What is kept on file was sorted when it came.
    return _offer(claimant, shown, file, aim if file else "heading")


def _is_marked_as_quoted(piece: Piece) -> bool:
    return piece.fate is Fate.QUOTED and not piece.verdict and piece.text.lstrip()[0] == ">"


def is_plausible(claim: Claim, claimant: Claimant) -> bool:
    """Whether it is about something that this writer has."""
    given = claim.given
    if given.is_request or isinstance(given.order, Pass):
        return given.is_request
    return claimant.owns(given.about)


def reads_as_orders(pieces: Sequence[Piece], letter: Sorted, strictly: bool) -> bool:
    """Whether a passage is plainly orders. `strictly`: and not just prose that could be."""
    for claimant in _readers(letter):
        claims = [each for each in _offer(claimant, pieces).claims if is_plausible(each, claimant)]
        claimed = {piece for each in claims for piece in each.pieces}
        leading = [each for each in pieces[:2] if each in claimed]
        if any(claimant.signs(each.text).is_notation for each in leading):
            return True
        if leading and not strictly and 2 * len(claimed) >= len(pieces):
            return True
    return False


def _readers(letter: Sorted) -> list[Claimant]:
    return [each for each in letter.letter.claimants if each.seat and not each.takes_anything]


def settle_claims(letter: Sorted, preferred: Sequence[str]) -> None:
    """`preferred` are the games that its folder or its subject points to."""
    readers, free = _readers(letter), [each for each in letter.pieces if each.fate is None]
    offers: dict[Claimant, _Offer] = {}
    for claimant in sorted(readers, key=lambda each: each.reads_last):
        # Of two games that are worded alike, the one pointed to has all that has no heading.
        is_second = claimant.game not in preferred and any(
            each.kind == claimant.kind and each.game in preferred for each in readers
        )
        wanted = (claimant.game,) if is_second else (claimant.game, "")
        shown = [e for e in free if (_wanted(e) if e.verdict else e.under) in wanted]
        if claimant.reads_last:
            others = [offer for rival, offer in offers.items() if not rival.reads_last]
            aim: Aim = "letter" if claimant.game in preferred else ""
            offers[claimant] = _offer_last(letter, claimant, shown, others, aim)
        else:
            offers[claimant] = _offer(claimant, shown, letter.letter.file)
    if len(readers) > 1:
        _offer_leftovers(letter, offers, free)
        _settle_rivals(letter, offers, preferred)
    for claimant, offer in offers.items():
        _award(letter, claimant, offer)
    for claimant, offer in offers.items():
        for piece, fault in offer.faults:
            is_anothers = piece.games and claimant.game not in piece.games
            may_be_shared = _SEVERAL.search(piece.text) or piece.under == claimant.game
            if not is_anothers or (may_be_shared and _has_own_notation(piece, claimant)):
                piece.faults += ((claimant, fault),)
        for piece in offer.headings:
            if piece.fate is None and offer.claims:
                piece.is_heading, piece.games = True, (claimant.game,)
                piece.settle(ORDER, "heading")


def _has_own_notation(piece: Piece, claimant: Claimant) -> bool:
    """In "If Germany builds F Kie, sell 500 pounds", the fleet belongs to the Bourse's order."""
    return claimant.signs(_CONDITION.sub("", piece.text)).is_notation


def _is_shown(piece: Piece, claimant: Claimant) -> bool:
    return _wanted(piece) in ("", claimant.game)


def _wanted(piece: Piece) -> str:
    return piece.verdict.game if piece.verdict and piece.verdict.game else piece.under


def _award(letter: Sorted, claimant: Claimant, offer: _Offer) -> None:
    if offer.claims:
        letter.claims[claimant] = offer.claims
    for claim in offer.claims:
        for piece in claim.pieces:
            if claimant.game not in piece.games:
                piece.fate = ORDER
                piece.games += (claimant.game,)


def _offer_leftovers(letter: Sorted, offers: dict[Claimant, _Offer], free: Sequence[Piece]) -> None:
    """A heading never outweighs what a passage plainly is."""
    claimed = {piece for offer in offers.values() for e in offer.claims for piece in e.pieces}
    left = [each for each in free if each.under and not each.verdict and each not in claimed]
    for claimant, offer in offers.items():
        alike = {each.game for each in letter.letter.claimants if each.kind == claimant.kind}
        if pieces := [each for each in left if each.under not in alike]:
            if claimant.reads_last:
                pieces = [each for each in pieces if not _is_taken(each, offers)]
            more = _offer(claimant, pieces, letter.letter.file)
            offer.claims += [each for each in more.claims if is_plausible(each, claimant)]
            offer.claims.sort(key=lambda each: each.given.lines[0])
            offer.faults += [
                each
                for each in more.faults
                if claimant.reads_last or claimant.signs(each[0].text).is_notation
            ]


def _is_taken(piece: Piece, offers: dict[Claimant, _Offer]) -> bool:
    return any(piece in claim.pieces for offer in offers.values() for claim in offer.claims)


def _settle_rivals(
    letter: Sorted, offers: dict[Claimant, _Offer], preferred: Sequence[str]
) -> None:
    rivals: dict[Piece, list[Claimant]] = {}
    for claimant, offer in offers.items():
        for piece in dict.fromkeys(piece for each in offer.claims for piece in each.pieces):
            rivals.setdefault(piece, []).append(claimant)
    for piece, wanting in ((p, w) for p, w in rivals.items() if len(w) > 1):
        winners = _winners(piece, wanting, offers, preferred)
        for loser in (each for each in wanting if each not in winners):
            offers[loser].claims = [e for e in offers[loser].claims if piece not in e.pieces]
        if not winners:
            games = [each.game for each in wanting]
            why = f"{{}}: it may be for the game {' or '.join(games)}"
            letter.ask([piece], why, tuple(f"for {game}" for game in games))


def _winners(
    piece: Piece,
    wanting: Sequence[Claimant],
    offers: dict[Claimant, _Offer],
    preferred: Sequence[str],
) -> Sequence[Claimant]:
    def its(claimant: Claimant) -> list[Claim]:
        return [each for each in offers[claimant].claims if piece in each.pieces]

    def support(claimant: Claimant) -> int:
        """How much of the whole paragraph fits this game."""
        near = (e for e in offers[claimant].claims if e.pieces[0].paragraph == piece.paragraph)
        return sum(is_plausible(each, claimant) for each in near)

    playing = [c for c in wanting if not all(isinstance(e.given.order, Pass) for e in its(c))]
    if not playing:
        return [each for each in wanting if each.game in preferred] or wanting
    playing = [c for c in playing if any(is_plausible(e, c) for e in its(c))] or playing
    are_unlike = len({each.kind for each in playing}) == len(playing)
    plain = [each for each in playing if each.signs(piece.text).is_notation]
    if are_unlike and plain and _SEVERAL.search(piece.text):
        return plain  # "A Par-Bur, and sell 300 marks"
    best = max(map(support, playing))
    for some in (
        playing,
        [each for each in playing if each.game in preferred] if not are_unlike else [],
        [each for each in playing if support(each) == best],
        [each for each in playing if each.game in preferred],
    ):
        if len(some) == 1:
            return some
    return []


def claim_the_rest(letter: Sorted, preferred: Sequence[str]) -> bool:
    """A game that is judged by hand takes what is addressed to it, and is nobody else's.

    Says whether the writer plays in one."""
    by_hand = [each for each in letter.letter.claimants if each.takes_anything and each.seat]
    for claimant in by_hand:
        is_meant = [claimant.game] == [*preferred]
        pieces = [
            each
            for each in letter.pieces
            if each.fate is None and not each.is_signature and _is_shown(each, claimant)
            if is_meant or each.under or (each.verdict and each.verdict.game)
        ]
        _award(letter, claimant, _offer(claimant, pieces, letter.letter.file))
    return bool(by_hand)
