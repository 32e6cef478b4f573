"""Looser ways of giving an order, tried only after a line has been read as it stands."""

import re
from collections.abc import Mapping, Sequence

from zine.core.memo import memo
from zine.core.places import province_of
from zine.movement.board.board import Board
from zine.movement.orders import Besiege, Convert, Convoy, Hold, Lift, Move, Support
from zine.movement.parser.programme import Programme, Staged
from zine.movement.parser.tokens import tokenize
from zine.movement.parser.vocabulary import Word
from zine.postal.branching import has_branches
from zine.postal.orders import Given, Read

_LONGEST = 300  # letters
_END = r"(?=\s*(?:[,.;!]|$|and\b|while\b|please\b|this (?:time|turn|season)\b|for now\b|again\b))"
_START = r"(?:^|(?<=[,;:] )|(?<=\band )|(?<=\bplease ))"
_NAME = r"(?:(?!with\b|and\b|to\b|is\b)[\w/()'’-]+ ){0,5}?(?!with\b|and\b|is\b)[\w/()-]+"
_WORD = r"(?!(?:with|and|to|is|from|support\w*|help|backed)\b)[\w/()'’-]+"
_PLACE = rf"(?:{_WORD} ){{0,5}}?{_WORD}"
_NAMES = rf"{_NAME}(?: and {_NAME})?"
_IT = r"(?: (?:it|that|him|her|the (?:move|attack)))?"
_WAY = r"(?:off|over|up|down|across|along|out|back|on|round|north|south|east|west)"
_TRAVELS = (
    "proceed|travel|walk|run|roll|ride|drive|nip|pop|hop|dash|rush|swing|shift|slide|steam|head"
    "|push|cross|return|relocate|redeploy|transfer|wander|stroll|drift|cruise|come|press|step"
)
_SEIZES = "grab|hit|storm|seize|occupy|occupie|assault|capture|take|enter|invade|nab|nick|strike"
# Before "into", any other verb in the present tense is a way of going.
_GOES_NOWHERE = (
    r"(?:\w*(?:look|peer|star|gaz|glar|see|turn|convert|chang|fall|get|support|convoy|help|back|aid"
    r"|assist|retreat|withdraw|let|allow|fire|shout|call|write|talk|open|lead|border|extend|belong"
    r"|face|point|give|hand|own|make|stand|hold|stay|fit|feed|play|cut|bounce|bump|buy)e?s"
    r"|is|was|has|does|his|its|as|this|perhaps|always|sometimes)\b"
)
_IDIOMS = tuple(
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        # Requests and corrections
        (r"^(?:(?:oh|wait|actually|sorry|oops|hang on|on second thoughts?)\b[\s,]*)+", ""),
        (r"^(?:can|could|would) you (?:please )?(.*?)\??$", r"\1"),
        (r"^(?:can|could) (?!i\b|we\b)(?=[^?]*\b(?:instead|please)\b[^?]*$)", ""),
        (
            rf"{_START}(?:have|let|make) "
            rf"(?={_NAME} (?:move|go|take|attack|hold|stay|support|convoy)\b)",
            "",
        ),
        (  # With nothing to correct, "should" may be only an opinion.
            r"\b(?:should|ought to) (?=(?:go|move|hold|stay|support|convoy|attack)\b)"
            r"(?=.*(?:, not|instead|rather than|after all)\b)",
            "",
        ),
        (r",? (?:and )?not (?=[\w -]+\W*$)(?<=, not )", " instead of "),
        (r"\b(?:are|shall|will) (?:both|all|each) (?:to )?|\bboth to ", "both "),
        # A table's row: the unit, and then what it does
        (
            rf"^({_NAME}) ?(?:\||\.{{3,}}) ?(?=(?:to|holds?|stands?|moves?|supports?|convoys?"
            r"|besieges?|converts?|lifts?|[shcb])\b|-)([^|]*)(?:\|([^|]*))?$",
            r"\1 \2\3",
        ),
        # Supports and convoys
        (
            r"\b(?:lend|giv(?=e|ing))(?:e?s|ing)? a (?:helping )?hand" + _END,
            "supporting",
        ),
        (
            rf"\b(?:back(?:s|ing){_IT} up|in support|help(?:s|ing){_IT}(?: out)?){_END}",
            "supporting",
        ),
        (rf",? with ({_NAMES}) (?:supporting|behind it){_IT}{_END}", r" supported by \1"),
        (rf",? with ({_NAMES}) (?:convoying|ferrying|carrying){_IT}{_END}", r" convoyed by \1"),
        (rf"\bwith ({_NAME})['’]s? (?:support|help|backing)\b", r"supported by \1"),
        (rf"\b(?:is )?supporting{_END}", "supports it"),
        (r"\b(?:helped|aided|assisted) by\b|\bwith (?:backing|assistance) from\b", "supported by"),
        (
            r"\b(?:(?:give|make|provide|offer|lend|do)e?s? (?:a |the |its )?(?:support|help)"
            r" (?:to|for|of)|(?:props?|shores?) up|helps|assists|aids|backs(?! (?:up|off|into|out))"
            r"|bolsters)\b",
            "supports",
        ),
        (r"\b(?:ships|lifts|makes? (?:a |the )?convoy (?:of|for))\b(?= .* to )", "convoys"),
        # Holds
        (
            r"\b(?:is )?(?:(?:sit|stay|stand|stop|remain|keep|hold|rest)(?:s|t?ing)? (?:put|tight"
            r"|still|(?:at )?home|there|guard|pat|the (?:fort|line)|on (?:its|his|her) hands"
            r"|where (?:it|he|she) is|(?:(?:on|in|at) )?(?:its |his |her |the )?(?:place|position))"
            r"|do(?:es|ing)? nothing|go(?:es|ing)? nowhere|(?:hunker|bed)(?:s|ing)? down|rests"
            r"|dig(?:ging)? in|twiddles (?:its|his|her) thumbs|puts (?:its|his|her) feet up"
            rf"|takes a (?:breather|rest)|has a rest|marks time|sits|waits){_END}",
            "holds",
        ),
        (
            rf"{_START}(?:leave|keep) ({_NAMES}) (?:where (?:it is|they are)|in place|put){_END}",
            r"\1 holds",
        ),
        # Moves
        (r"\bfollow(?:s|ing)(?: (?:it|him|her|them|on|up|along|behind))* (?:in)?to\b", "moves to"),
        (rf"(\b(?:in)?to {_PLACE}) (?:behind (?:it|him|her)|in its wake){_END}", r"\1"),
        (r"\b(?:(?:fall|pull|drop)(?:s|ing)? back|withdraw(?:s|ing)?) (?:in|on)?to\b", "moves to"),
        (
            r"\b(?:(?:has|have|takes?) (?:a|another) (?:crack|go|shot|stab|bash|pop|swing|run|tilt"
            r"|punt) at|makes? (?:an? |the )?(?:dash|run|play|bid|grab|beeline|attack"
            r"|move(?:ment)?) (?:for|on|to)"
            r"|(?:tries|try|heads?|go(?:es)?|makes|sets? (?:sail|off|out)|sails?) for"
            r"|(?:march|advanc|mov)(?:es?)? (?:on|against|upon)|is (?:off to|bound for|heading for)"
            rf"|(?:is |shall |will )?(?:{_TRAVELS}|go)(?:e?s|ing)? (?:{_WAY} )?(?:in)?to"
            r"(?! (?:hold|support|be)\b)"
            rf"|(?:{_SEIZES})s?(?! (?:off|away|an?)\b))\b(?<!^take)",
            "moves to",
        ),
        (
            rf"(?<=\w )(?!{_GOES_NOWHERE})(?-i:[a-z]{{3,}}s) (?:(?:{_WAY} )?into|{_WAY} to)\b"
            r"(?<!supports into)",
            "moves to",
        ),
        (
            rf"{_START}(?:(?:i['’]m|i am|we are) (?:sending|moving)|shift|put|push|bring|swing"
            rf"|run|throw|slide|pull|take|walk|steer) ({_NAME}) (?:{_WAY} |home )?(?:in)?to ",
            r"move \1 to ",
        ),
        (
            rf"{_START}(?:attack|take) ({_PLACE}) (?:with|from) ({_PLACE})"
            rf"(?:{_END}|(?= (?:supported|backed|with (?:the )?(?:support|help))\b))",
            r"\2 to \1",
        ),
    )
)
# With one of these, a sentence may be a story, a plan, a hope or a joke.
_NOT_NOW = re.compile(
    r"(?i)\b(?:next|last|later|then|soon|eventually|tomorrow|year|hope\w*|dreams?|imagine|suppose"
    r"|bet|reckon|when\w*|once|until|after|before|was|were|had|did|would|might|may|legal|allowed"
    r"|dislodged|attacked|beaten|pushed|forced|necessary|needed|need be)\b|[\"“”]"
)
_ADJECTIVES = dict(
    pair.split(":")
    for pair in (
        "spanish:Spain swedish:Sweden danish:Denmark dutch:Holland belgian:Belgium greek:Greece "
        "portuguese:Portugal serbian:Serbia bulgarian:Bulgaria rumanian:Rumania romanian:Rumania "
        "albanian:Albania tunisian:Tunis finnish:Finland welsh:Wales syrian:Syria armenian:Armenia "
        "ukrainian:Ukraine prussian:Prussia silesian:Silesia bohemian:Bohemia galician:Galicia "
        "tyrolean:Tyrolia venetian:Venice roman:Rome neapolitan:Naples tuscan:Tuscany "
        "viennese:Vienna parisian:Paris livonian:Livonia apulian:Apulia burgundian:Burgundy"
    ).split()
)
_BY_ADJECTIVE = re.compile(rf"(?i)\b({'|'.join(_ADJECTIVES)}) (army|fleet)\b")


def loose_lines(
    typed: Mapping[int, str], read: Read[Staged], power: str, programme: Programme
) -> dict[int, str]:
    """Other words for each line that may not have been understood in full."""
    loose: dict[int, str] = {}
    has_moves = "moves" in programme.stages
    of_units = [
        (number, text)
        for number, text in typed.items()
        if "army" in text or "fleet" in text or (has_moves and _places_in(text, programme.board))
    ]
    if not of_units:
        return loose
    done = {number for each in read.orders for number in each.lines}.union(read.headings)
    done -= {each.line for each in read.unread}
    for number, text in of_units:
        may_be_more = " and " in text or ", " in text
        # Among moves, to fall back is to move.
        may_move = " back " in text and programme.stages[0] == "moves" and read.orders[1:]
        is_open = number not in done or may_be_more or may_move
        if is_open and (plain := _loosely(text, power, programme)) != text:
            loose[number] = plain
    return loose


def _loosely(text: str, power: str, programme: Programme) -> str:
    """The line in plain words, if it names a unit of the writer's."""
    if len(text) > _LONGEST:
        return text

    def by_its_place(found: re.Match[str]) -> str:
        place = _ADJECTIVES[found[1].casefold()]
        is_a_power = tokenize(found[1], programme.board)[0].word is Word.POWER
        is_own = _names_own_unit(place, power, programme)
        return f"{found[2]} in {place}" if is_own and not is_a_power else found[0]

    if "army" in text or "fleet" in text:
        text = _BY_ADJECTIVE.sub(by_its_place, text)
    if "moves" not in programme.stages or not _names_own_unit(text, power, programme):
        return text
    return _without_idioms(text)


@memo(8192)
def _without_idioms(text: str) -> str:
    if has_branches(text) or _NOT_NOW.search(text):
        return text
    for pattern, plain in _IDIOMS:
        text = pattern.sub(plain, text)
    return text


def _names_own_unit(text: str, power: str, programme: Programme) -> bool:
    units = map(programme.units.get, _places_in(text, programme.board))
    return any(unit and unit.power == power for unit in units)


def _places_in(text: str, board: Board) -> list[str]:
    places: list[str] = []
    for token in tokenize(text[:_LONGEST], board):
        if token.word is Word.PROVINCE:
            places += token.meanings
    return places


def is_borne_out(
    line: int, strict: Read[Staged], loose: Read[Staged], power: str, programme: Programme
) -> bool:
    """Whether a loose reading gives possible orders, to the writer's units that have no other."""
    its = [each for each in loose.orders if line in each.lines]
    if not its or any(each.line == line for each in loose.unread):
        return False
    before = [e.order for e in strict.orders if line in e.lines and e.order.stage == "moves"]
    is_whole = all(each.line != line for each in strict.unread)
    if is_whole and not {*map(str, before)} <= {str(each.order) for each in its}:
        return False
    others = {each.about for each in loose.orders if line not in each.lines}
    moves = [each for each in its if each.order.stage == "moves"]
    abouts = [each.about for each in moves if not each.when]
    if len(set(abouts)) < len(abouts) or not others.isdisjoint(abouts):
        return False
    return all(_is_possible(each.order, loose.orders, power, programme) for each in moves)


def _is_possible(
    staged: Staged, orders: Sequence[Given[Staged]], power: str, programme: Programme
) -> bool:
    order = staged.order
    if not isinstance(order, Move | Hold | Support | Convoy | Besiege | Convert | Lift):
        return False
    unit = programme.units.get(order.unit.province)
    if unit is None or unit.power != power:
        return False
    near = programme.board.neighbours.get(unit.province, ())
    if isinstance(order, Support):
        return province_of(order.to or order.other.province) in near
    if isinstance(order, Move):
        convoys = (each.order.order for each in orders)
        is_carried = any(isinstance(e, Convoy) and e.to == order.to for e in convoys)
        return is_carried or province_of(order.to) in near
    return True
