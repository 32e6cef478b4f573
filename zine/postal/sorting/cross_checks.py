"""What nobody has claimed is a remark, unless it shows a sign of play."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from zine.postal.orders import Signs, Unread
from zine.postal.sorting import phrases, quoting
from zine.postal.sorting.claims import reads_as_orders
from zine.postal.sorting.courtesies import is_terse_order, is_writers_name
from zine.postal.sorting.doubts import has_condition
from zine.postal.sorting.headings import UNITS
from zine.postal.sorting.misreadings import check_numbering, check_retreats
from zine.postal.sorting.model import ORDER, Claimant, Fate, Piece, Sorted

_REMARK = ("remark",)
_SHORTEST_WITH_TALK = 20  # letters
_ALSO_IN_TALK = {"not", "sorry", "better", "rather", "actually", "after all", "changed", "mean"}
_THIRD_PERSON = re.compile(r"(?i)\W*s?he\b")
_PROSE = 5  # words; anything shorter that a game cannot read is likelier a slip than talk


@dataclass(slots=True)
class SeatNow:
    """How a writer's orders in one game stand, from all of their letters."""

    lacks: Mapping[str, str] = field(default_factory=dict)  # from `Game.lacks`
    has_orders: bool = False
    is_owed: bool = True
    ordered_later: Collection[str] = ()  # what their later letters order
    is_replaced: bool = False  # wholly, by a later letter
    on_file: Sequence[str] = ()  # the orders of their earlier letters that still stand


def cross_check(letter: Sorted, seats: Mapping[Claimant, SeatNow]) -> None:
    """Afterwards every piece has its fate."""
    with_earlier = [now for now in seats.values() if now.on_file]
    for index, piece in enumerate(letter.pieces):
        if piece.faults and piece.fate is not Fate.QUESTION:
            _ask_about_faults(letter, index, seats)
        if piece.fate is None:
            _settle(letter, index, seats)
        elif piece.verdict:
            continue
        elif piece.fate is ORDER:
            if len(piece.text) >= _SHORTEST_WITH_TALK and not piece.is_heading:
                _check_leftovers(letter, piece, seats)
            if with_earlier and piece.fate is ORDER:
                _check_asides(letter, piece, seats)
        elif piece.fate is Fate.QUOTED and piece.note != "struck out":
            _check_quoted(letter, piece, seats)
    for claimant, now in seats.items():
        if not letter.claims.get(claimant):
            _check_addressed(letter, claimant, now)
        elif not now.is_replaced:
            check_retreats(letter, claimant, now.lacks)
            check_numbering(letter, claimant)


def _ask_about_faults(letter: Sorted, index: int, seats: Mapping[Claimant, SeatNow]) -> None:
    piece = letter.pieces[index]
    # The game that it is addressed to, or whose words it has, knows best what is wrong.
    faults = sorted(
        piece.faults,
        key=lambda e: (
            e[0].game != piece.under,
            not e[0].signs(piece.text).is_notation,
            e[1].is_vague,
        ),
    )
    for claimant, fault in faults:
        if not _is_harmless(letter, index, claimant, fault, seats.get(claimant, SeatNow())):
            if fault.needs_leave:
                its, game = letter.pieces[index : index + fault.needs_leave], claimant.game
                why, answers = f"{{}}: {fault.message}", (f"for {game}", "remark")
                return letter.ask(its, why, answers, "it is not played", game=game)
            meanwhile = "only the rest of the line is played" if piece.games else "it is not played"
            why, hint = f"cannot read {{}}: {fault.message}", fault.hint or claimant.examples
            its = [piece, *(e for e in letter.pieces[index + 1 : index + 2] if _trails(e, piece))]
            letter.ask(its, why, ("ORDER", "remark"), meanwhile, hint, claimant.game)
            piece.note = fault.message
            return None
    return None


def _trails(piece: Piece, order: Piece) -> bool:
    """A condition on the line under its order is part of the same question."""
    is_free = piece.fate is None and not piece.verdict and not piece.faults
    is_condition = piece.text.lstrip().startswith(("if ", "unless "))
    return is_free and is_condition and piece.paragraph == order.paragraph


def _is_harmless(
    letter: Sorted, index: int, claimant: Claimant, fault: Unread, now: SeatNow
) -> bool:
    """Whether words that a game took for a bad order are only talk, or no longer matter."""
    piece = letter.pieces[index]
    signs = claimant.signs(piece.text)
    if piece.verdict:
        return piece.fate is ORDER and fault.is_vague
    if claimant.reads_last and fault.is_vague:
        return now.has_orders
    if now.is_replaced or (signs.about and signs.about <= set(now.ordered_later)):
        return True
    if piece.is_signature or _is_small_print(piece, signs):
        return not _is_worded_as_order(piece, signs, letter)
    if (
        piece.fate is not ORDER
        and _is_unreal(piece, claimant)
        and not _could_fill(piece, signs, now)
    ):
        return True
    if not fault.is_vague or _could_fill(piece, signs, now):
        return False
    if piece.fate is ORDER:
        return claimant.game not in piece.games and not signs.is_notation
    if _neighbours(letter.pieces, index, claimant):
        return not _sign_by_place(letter, index, claimant, signs, now) and not signs.is_notation
    if not signs.about and not signs.is_notation:
        return len(piece.text.split()) >= _PROSE or not signs.things
    if (
        phrases.UNREAL.search(piece.text)
        and claimant.signs(piece.text.partition(" but ")[2]).things
    ):
        return False  # "I was going to hold, but Picardy it is"
    return _is_narrative(piece)


def _is_small_print(piece: Piece, signs: Signs) -> bool:
    return bool(piece.faults and not signs.things and phrases.NOT_FOR_YOU.search(piece.text))


def _is_unreal(piece: Piece, claimant: Claimant) -> bool:
    """Whether it says that it orders nothing, or tells only of what is not being done."""
    text = piece.text
    if phrases.ONLY_ASKS.search(text):
        return True
    _, but, sequel = text.partition(" but ")
    is_past = phrases.UNREAL.search(text) and (not but or phrases.NARRATES.search(sequel))
    if claimant.signs(sequel).things:
        return False
    return bool(is_past) and not (
        phrases.PRESENT_WISH.search(text) or phrases.CORRECTS.search(text)
    )


def _is_narrative(piece: Piece) -> bool:
    text = piece.text
    return bool(phrases.NARRATES.search(text)) and not phrases.CORRECTS.search(text)


def _is_talk(piece: Piece, claimant: Claimant) -> bool:
    return _is_narrative(piece) and not _may_be_own_deed(piece, claimant)


def _may_be_own_deed(piece: Piece, claimant: Claimant) -> bool:
    """Players write of themselves as "he" or "she". In a game of units that is usually a rival."""
    subject = _THIRD_PERSON.match(piece.text)
    if not subject or claimant.kind == UNITS:
        return False
    return not phrases.NARRATES.search(piece.text[subject.end() :])


def _settle(letter: Sorted, index: int, seats: Mapping[Claimant, SeatNow]) -> None:
    piece = letter.pieces[index]
    if piece.verdict:
        if piece.verdict.is_reworded or piece.text.strip() == "":
            why = "{}: no order can be read in it, as you have ruled it"
            return letter.ask([piece], why, ("ORDER", "remark"), game=piece.verdict.game)
        return piece.settle(Fate.REMARK, "as ruled")
    if (
        "#" in piece.text
        and piece.text.lstrip()[0] == "#"
        and not piece.text.lstrip()[1:2].isdecimal()
    ):
        return piece.settle(Fate.REMARK)
    for claimant in letter.letter.claimants:
        now = seats.get(claimant) or SeatNow()
        if not now.is_replaced and (why := _sign_of_play(letter, index, claimant, now)):
            return letter.ask(
                [piece],
                f"{{}}: {why}",
                ("remark", "ORDER"),
                "it is taken for a remark",
                claimant.examples if claimant.seat else "",
                claimant.game,
            )
    if piece.is_signature or not any(map(str.isalnum, piece.text)):
        return piece.settle(Fate.COURTESY, "signature")
    return piece.settle(Fate.REMARK)


def _sign_of_play(letter: Sorted, index: int, claimant: Claimant, now: SeatNow) -> str:
    piece = letter.pieces[index]
    signs, text = claimant.signs(piece.text), piece.text
    if not claimant.seat:
        is_meant = _is_meant_for(letter, piece, claimant, signs)
        return f"its writer has no seat in the game {claimant.game}" if is_meant else ""
    if piece.is_signature or _is_small_print(piece, signs):
        return "it may be an order" if _is_worded_as_order(piece, signs, letter) else ""
    if lacking := _could_fill(piece, signs, now):
        return f"it may be an order, and {lacking}"
    if piece.faults and _is_unreal(piece, claimant):
        return ""
    if why := _sign_by_place(letter, index, claimant, signs, now):
        return why
    if signs.things and is_terse_order(text, signs) and not _is_narrative(piece):
        return "it may be an order"
    if not now.has_orders:
        return ""
    is_afterthought = not _is_followed_by_orders(letter, index)
    if is_afterthought and phrases.find_retracts(text):
        return "it may take back an order"
    if not letter.claims and phrases.find_replaces_all(text):
        return "it may take back the earlier orders, but gives no others"
    if phrases.find_refers_back(text) and has_condition(piece, letter):
        return "it may qualify an order"
    if (
        is_afterthought
        and _touches_orders(letter, signs, claimant)
        and phrases.CORRECTS.search(text)
    ):
        return "it may correct an order"
    if is_afterthought and _may_revise(piece, signs, claimant, now):
        return "it may change an order that has been given"
    is_directive = signs.acts and (signs.about or signs.is_notation)
    return "it may be an order" if is_directive and not _is_talk(piece, claimant) else ""


def _is_worded_as_order(piece: Piece, signs: Signs, letter: Sorted) -> bool:
    if signs.is_notation:
        return True
    return is_terse_order(piece.text, signs) and not is_writers_name(
        piece.text, letter.letter.names
    )


def _is_meant_for(letter: Sorted, piece: Piece, claimant: Claimant, signs: Signs) -> bool:
    """Whether these words are sent to a game in which their writer has no seat."""
    is_after_press = bool(letter.copy) and not (signs.things or signs.acts)
    if piece.under == claimant.game and not (piece.is_signature or is_after_press):
        return True
    if any(each.seat and each.kind == claimant.kind for each in letter.letter.claimants):
        return False
    if piece.is_signature and is_writers_name(piece.text, letter.letter.names):
        return False
    if phrases.is_bare_vote(piece.text):
        return not any(each.seat for each in letter.letter.claimants)
    return _is_worded_as_order(piece, signs, letter) and not _is_narrative(piece)


def _sign_by_place(
    letter: Sorted, index: int, claimant: Claimant, signs: Signs, now: SeatNow
) -> str:
    """Words in the same paragraph as orders are suspect for standing there, whatever they are."""
    piece, beside = letter.pieces[index], _neighbours(letter.pieces, index, claimant)
    text = piece.text
    if not beside or _introduces(piece, signs) or not any(map(str.isalnum, text)):
        return ""
    missing = next(filter(None, now.lacks.values()), "")
    if signs.is_notation or (signs.things and (missing or not _is_talk(piece, claimant))):
        return "it stands next to an order, and may change it"
    if phrases.TURNS_TO_EDITOR.match(text) or phrases.EDITORS_BUSINESS.search(text):
        return ""
    if phrases.SIGN_OFF.fullmatch(text) or phrases.PLEASANTRY.search(text):
        return ""
    is_among = piece.under == claimant.game or (index > 0 and beside[0] is letter.pieces[index - 1])
    if is_among and missing and not _is_narrative(piece):
        return f"it stands among orders, and {missing}"
    if (
        claimant.kind != UNITS
        and phrases.AMOUNT.search(text)
        and is_among
        and not phrases.PAST.search(text)
    ):
        return "it stands among orders, and has an amount in it"
    is_item = piece.starts_line and len(text.split()) < _PROSE and text.rstrip()[-1] not in ".!"
    is_in_list = bool(beside[1:]) or (is_among and claimant.game in letter.addressed_to)
    return "it stands among orders, and may be one" if is_item and is_in_list else ""


def _could_fill(piece: Piece, signs: Signs, now: SeatNow) -> str:
    """What is missing, if these words could be it."""
    if not now.lacks:
        return ""
    missing = {about: words for about, words in now.lacks.items() if words}
    for about in sorted(signs.about.intersection(now.lacks)):
        if about in missing or not _is_narrative(piece):
            return now.lacks[about] or "no such order has been given"
    if missing and (signs.is_general or phrases.find_stands_for_orders(piece.text)):
        return next(iter(missing.values()))
    return ""


def _introduces(piece: Piece, signs: Signs) -> bool:
    """Such as "For the attack on Belgium:", which `doubts` has already weighed."""
    return piece.text.rstrip("*_ ").endswith(":") and not signs.is_notation


def _touches_orders(letter: Sorted, signs: Signs, claimant: Claimant) -> bool:
    if signs.about:
        return True
    ordered = (piece for each in letter.claims.get(claimant, ()) for piece in each.pieces)
    return bool(signs.things) and any(signs.things & claimant.signs(e.text).things for e in ordered)


def _may_revise(piece: Piece, signs: Signs, claimant: Claimant, now: SeatNow) -> bool:
    """Whether it names a thing of an earlier letter's orders, or any thing with a correction."""
    if not signs.things:
        return False
    corrections = {each.lower() for each in phrases.CORRECTS.findall(piece.text)}
    if corrections - _ALSO_IN_TALK:
        return True
    if phrases.NARRATES.search(piece.text):
        return False
    is_corrected = bool(corrections and now.on_file)
    return is_corrected or bool(signs.things & _things(now.on_file, claimant))


def _things(orders: Iterable[str], claimant: Claimant) -> set[str]:
    return {thing for words in orders for thing in claimant.signs(words).things}


def _check_asides(letter: Sorted, piece: Piece, seats: Mapping[Claimant, SeatNow]) -> None:
    """Such as the "keep the lire" of a letter that leaves an earlier sale of lire standing."""
    for claimant, now in seats.items():
        if not now.on_file or claimant.kind == UNITS or claimant.game not in piece.games:
            continue
        ordered = _things((e.given.words for e in letter.claims.get(claimant, ())), claimant)
        if (claimant.signs(piece.text).things - ordered) & _things(now.on_file, claimant):
            why, meanwhile = "{}: it may change an order of an earlier letter", "that order stands"
            letter.ask([piece], why, ("play", "ORDER"), meanwhile, game=claimant.game)
            return


def _neighbours(pieces: Sequence[Piece], index: int, claimant: Claimant) -> list[Piece]:
    piece, found = pieces[index], []
    for each in pieces[index - 1 if index else 0 : index + 2]:
        is_beside = each.paragraph == piece.paragraph and each is not piece
        if is_beside and claimant.game in each.games and not each.is_heading:
            found.append(each)
    return found


def _is_followed_by_orders(letter: Sorted, index: int) -> bool:
    """And by none before it: so it only leads up to them."""
    line, has_claims = letter.pieces[index].line, False
    for claims in letter.claims.values():
        for claim in claims:
            if claim.pieces[0].line < line:
                return False
            has_claims = True
    return has_claims


def _check_leftovers(letter: Sorted, piece: Piece, seats: Mapping[Claimant, SeatNow]) -> None:
    """Words in an order's own sentence that could be an order which is missing."""
    for claimant, now in seats.items():
        missing = {about: words for about, words in now.lacks.items() if words}
        if not missing or claimant.game not in piece.games:
            continue
        if claimant.kind != UNITS:
            continue  # such a game reads a sentence whole, or not at all
        read = " ; ".join(e.given.words for e in letter.claims[claimant] if piece in e.pieces)
        extra = claimant.signs(piece.text).about - claimant.signs(read).about
        stands_for = phrases.find_stands_for_orders(piece.text) and len(read) < len(piece.text) / 2
        if lacking := next((w for about, w in missing.items() if about in extra or stands_for), ""):
            why = f"{{}}: part of it may be another order, and {lacking}"
            meanwhile = "only the order that can be read is played"
            letter.ask([piece], why, ("play", "ORDER"), meanwhile, game=claimant.game)
            return


def _check_quoted(letter: Sorted, piece: Piece, seats: Mapping[Claimant, SeatNow]) -> None:
    """Quoted mail is not orders, but a stray > or a wrapped line may only look quoted."""
    for claimant, now in seats.items():
        is_suspect = piece.note != quoting.UNDER_ITS_SENDER or not now.has_orders
        if not is_suspect or not any(now.lacks.values()) or letter.questions:
            continue
        bare = Piece(re.sub(r"^[\s>]+", "", piece.text), piece.line, piece.last, 0)
        due = replace(now, lacks={about: words for about, words in now.lacks.items() if words})
        signs = claimant.signs(bare.text)
        # Only an order that can be read is asked about, so the places in it say whose it is.
        signs = signs._replace(is_general=signs.is_general and not signs.things)
        could_fill = _could_fill(bare, signs, due)
        if could_fill and reads_as_orders([bare], letter, strictly=True):
            why = f"{{}}: it looks quoted, but {could_fill}"
            return letter.ask(
                [piece], why, ("quoted", "play"), "it is not played", game=claimant.game
            )
    return None


def _check_addressed(letter: Sorted, claimant: Claimant, now: SeatNow) -> None:
    """Words that were sent to a game, in which it has found nothing."""
    if letter.questions or now.is_replaced or claimant.game in letter.letter.has_resigned:
        return
    remarks = [
        e
        for e in letter.pieces
        if e.fate is Fate.REMARK and not e.verdict and e.text.lstrip()[0] != "#"
    ]
    headed = [each for each in remarks if each.under == claimant.game]
    is_all = claimant.game in letter.addressed_to and not (
        any(letter.claims.values()) or letter.copy
    )
    if claimant.is_over and (headed or (is_all and remarks)):
        why = "{}: the game is over, so this is not used"
        letter.ask(headed or remarks, why, ("statement", "remark"), game=claimant.game)
    elif headed and now.is_owed and not phrases.NOTHING.search(headed[0].text):
        why = f"{{}}: it is under the heading of the game {claimant.game}, but is no order there"
        letter.ask(headed[:1], why, ("remark", "ORDER"), hint=claimant.examples, game=claimant.game)
    elif is_all and now.is_owed and not now.has_orders:
        written = remarks or [e for e in letter.pieces if e.fate is Fate.COURTESY and not e.verdict]
        if written and not any(each.verdict for each in letter.pieces):
            why = "{}: there are no orders in it"
            letter.ask(
                written[:1], why, ("remark", "ORDER"), hint=claimant.examples, game=claimant.game
            )
