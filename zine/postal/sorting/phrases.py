"""The English that the sorting knows.

No list of phrases can be finished, so the closed default and the cross-checks do not rest on
these. Most of them turn a question into an answer; the rest raise one more.
"""

import re
from collections.abc import Callable
from functools import cache

from zine.core.memo import memo

_WORD_START = r"(?<!\w)"


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"{_WORD_START}(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


def remembered(words: re.Pattern[str]) -> Callable[[str], bool]:
    """A search that keeps its answers, for a list that every line is tried against."""
    return memo(16384)(quick_search(words))


def quick_search(words: re.Pattern[str]) -> Callable[[str], bool]:
    def are_in(text: str) -> bool:
        spaced = text if "^" in words.pattern else f" {text}"
        return bool(_in_lower_case(words.pattern).search(spaced.lower()) and words.search(text))

    return are_in


@cache
def _in_lower_case(pattern: str) -> re.Pattern[str]:
    """This is several times quicker than to ignore case, and to look behind at every letter.
    Unless it has a ^, the text needs a space before it."""
    if pattern.startswith(_WORD_START) and "^" not in pattern:
        pattern = rf"\W{pattern.removeprefix(_WORD_START)}"
    return re.compile(re.sub(r"(?<!\\)[A-Z]", lambda letter: letter[0].lower(), pattern))


def any_of(*lists: re.Pattern[str]) -> re.Pattern[str]:
    """Several lists of phrases as one, which is quicker to search for than each in turn."""
    return _any(*(_choices(each.pattern) for each in lists))


def _choices(pattern: str) -> str:
    """What `_any` was given."""
    found = re.fullmatch(r"\(\?<!\\w\)\(\?:(.*)\)\(\?!\\w\)", pattern)
    return found[1] if found else pattern


def _whole(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{'|'.join(patterns)})\W*", re.IGNORECASE)


# Courtesies

GREETING = _whole(
    r"(?:dear(?:est)?|my dear|hi(?:ya)?|hello|hullo|hey|hej|hei|hoi|hallo|ciao|ol[aá]|oi|salut"
    r"|bonjour|liebe[rs]?|ch[eè]re?|car[oa]|beste|g.?day|howdy|yo|greetings|sir|madam|ahoy"
    r"|(?:good )?(?:morning|afternoon|evening))(?:[ ,]+[\w.'’-]+){0,3}"
)
SIGN_OFF = _whole(
    r"(?:with )?(?:(?:all )?(?:the |my )?(?:very )?best(?: wishes| regards)?"
    r"|(?:kind(?:est)? |warm(?:est)? |fond )?(?:regards|wishes)|rgds|cheers|cheerio|sign ?off"
    r"|(?:many )?thanks(?: again| as ever| and regards| a lot)?|thank you|thx|ta|ttfn"
    r"|yours(?: \w+)?|yrs|(?:very )?(?:sincerely|truly|faithfully|respectfully)(?: yours)?"
    r"|as ever|(?:much |lots of )?love|warmly|take care|bye(?: for now)?|cordial(?:ly|ement)"
    r"|(?:viele |beste |mit freundlichen )?gr[uü](?:ß|ss)en?|groet(?:en|jes)?|saluti|mvh|abraços?)"
    r"(?:[,.!]+ ?[\w.'’ -]{1,30}| (?-i:[A-Z])[\w.'’-]*)?"
)
DEVICE = _whole(
    r"(?:sent|envoyé|enviado|inviato|verzonden|verstuurd|skickat|sendt) "
    r"(?:from|via|with|using|de|depuis|do|desde|da|dal|vanaf|från|fra) .{0,60}",
    r"von meinem .{0,40}",
    r"get outlook for .{0,80}",
)
_BARE_VOTE = _whole(r"(?:\w+,? )?vote:? (?:yes|no|aye|nay|for|against)")
_POSTSCRIPT = re.compile(r"\W*(?:p\.? ?){1,3}s\b|\W*n\.?b\b", re.IGNORECASE)
SMALL_PRINT = _any(
    r"confidential|intended (?:solely|only|recipient)|addressee|disclaimer|privileged|virus(?:es)?",
    r"registered (?:in|office)|before printing|in error",
)
NICKNAMES = {
    formal: familiar.split()
    for formal, familiar in (
        each.split(":")
        for each in (
            "robert:bob bobby,william:bill billy liam,richard:dick,edward:ted ned teddy,"
            "margaret:peggy meg maggie,elizabeth:liz lizzie beth betty,anthony:tony,james:jim,"
            "john:jack,henry:hank harry hal,charles:chuck,andrew:drew andy,alexander:sandy,"
            "michael:mike mick,thomas:tom,katherine:kate,catherine:kate,david:dave,joseph:joe,"
            "stephen:steve,nicholas:nick,rebecca:becky,patricia:trish,lawrence:larry"
        ).split(",")
    )
}

# Headings

IDLE_IN_HEADING = frozenset(
    "my our the for in on of and now here are is also as to a some this s orders order moves move "
    "votes vote trades game issue no turn season spring summer fall autumn winter business "
    "round answers answer guess guesses".split()
)
ORDERS_HEADING = _any(r"orders?|moves|builds?|retreats?|removals?|adjustments|votes|trades")
GAME_NICKNAMES = {
    "diplomacy": ("dip", "dippy"),
    "council": ("council of nations",),
    "bourse": ("bank of europe", "stock exchange", "shares"),
    "by-popular-demand": (
        "bpd",
        "bapd",
        "popular demand",
        "pop demand",
        "by almost popular demand",
    ),
    "kendo-nagasaki": (
        "kendo",
        "witwikn",
        "where in the world is kendo nagasaki",
        "where is kendo",
        "where in the world",
    ),
}
_PAPER = r"(?:zine|(?:news)?paper|magazine|issue|next issue)"
MATTERS = {
    "votes": _any(r"best press|press vote"),
    "quiz": _any(r"quiz(?: answers?)?"),
    "letter": _any(
        r"letters? (?:to the editor|for (?:publication|print\w*)|columns?|pages?|of comment)",
        rf"letter ?col|(?-i:LOC|LoC)|letter for the {_PAPER}|for the letters|postbag|mailbag",
        r"(?:print|publish|printing) (?:this|the following) (?:as a )?letter",
    ),
    "article": _any(
        r"articles?|essay|review|poem|limerick",
        rf"(?:piece|something|column|story|report|filler|recipe) for (?:the|your) {_PAPER}",
    ),
    "statement": _any(r"(?:end[- ]?game |end of game |closing |final )?statement|eog"),
    "release": _any(
        r"press(?: releases?)?|releases?|communiqu[eé]s?|speech(?:es)?|election address",
        r"dispatch(?:es)?|propaganda piece|news ?(?:item|flash|story)(?= for)",
    ),
}
FOR_PRINT = _any(
    rf"for (?:publication|print(?:ing)?|the {_PAPER})|publish|(?<!small )(?<!in )(?<!large )print"
    rf"|be (?:printed|published)",
    r"run (?:it|this|these|that|the following)",
)
ENCLOSES = _any(
    r"here(?:['’]s| is| are| it is| goes| comes)|herewith|below|enclos\w+|follow(?:s|ing)"
)
OFFERS = _any(
    r"here(?:['’]s| is| are| comes)?|herewith|below|follow(?:s|ing)|enclosed?|this|these|some",
    r"a (?:bit|little|small|short|few)|for the|if you",
)
SPEECH = _any(r"speech(?:es)?|election address")
KINDS = {
    "black": _any(r"black"),
    "grey": _any(
        r"gr[ae]y|anon(?:ym\w+)?|unsigned|unattributed|no (?:names?|by-?line)|without (?:my )?name",
        r"(?:know|say|tell|reveal|guess)\w*(?: \w+){0,2} (?:it['’]s|it is|it was|is"
        r"|from) (?:from )?me",
        r"not (?:from me|signed|under my name)|my name off|(?:not|n['’]t) (?:sign|attribute)",
    ),
    "white": _any(r"white|official|signed"),
}
NO_PRESS = _any(
    r"no(?: \w+){0,3} (?:press|letter|article|speech|statement)"
    r"|(?:press|speech)\W+(?:none|nil|no)\W*$"
)
PRIVATE = _any(
    r"not for (?:the )?(?:print\w*|publication|press|paper|zine|letter\w*)",
    r"(?:do not|don['’]t|never) (?:print|publish)|off the record"
    r"|between (?:us|ourselves|you and me)",
    r"(?:no need to|need(?:n['’]t| not)) (?:print|publish)",
    r"privately|^\W*private|(?:keep|is|strictly)(?: \w+)? private|in confidence"
    r"|(?:just |only )for you|for your eyes|(?-i:DNQ|NFP)",
)
ASKS_NOT_TO_PRINT = _any(
    r"not for (?:the )?(?:print\w*|publication|press|paper|zine)"
    r"|(?:do not|don['’]t) (?:print|publish|run)",
    r"off the record|(?-i:DNQ|NFP)|(?:no need to|need(?:n['’]t| not)) (?:print|publish)",
)
WISHES_PRINT = _any(
    r"for (?:publication|print(?:ing)?|the (?:letter\w*|press))"
    r"|(?:print|publish|run) (?:it|this|these|the following)",
    r"here(?:['’]s| is| are)(?: \w+){0,4} (?:press|letter|article|piece)",
)
POINTS_BACK = _any(
    r"(?:print|publish|run|use|make|keep|put) (?:it|that|this|them|th[eo]se"
    r"|the (?:press|release|letter|piece))|the above|that(?:['’]s| is| one)"
)
OTHERWISE = re.compile(
    r"\W*(?:(?:and|but|or) )?(?:otherwise|else|failing that|if not"
    r"|if (?:i|we|it|that|he|she|they) (?:do(?:es)?(?:n['’]t| not)|fails?)(?=\W*$|[,:]))",
    re.IGNORECASE,
)
NOT_DATELINES = _any(
    r"p\.?p?\.?s|n\.?b|note|btw|fyi|re|urgent|important|edit|update|correction|question|warning",
    r"tel|fax|sub|orders?|builds?|retreats?|moves?|removals?|votes?|motion|stake|sell|buy|draw",
    r"if|notice|disclaimer|caution|secretary",
)

# What follows a release

# A paragraph that opens so is plainly the writer's own voice again.
TURNS_TO_EDITOR = re.compile(
    r"\W*(?:by the way|btw|incidentally|anyway|on another (?:note|matter)|separately|oh,? and"
    r"|that['’]?s (?:all|it|the lot|me)|that is all|end of (?:press|letter|article|release)"
    r"|ends?\W*$"
    r"|(?:i )?hope (?:you|all|that|this|it|the)|see you|(?:many )?thanks? (?:you )?(?:for|again|as)"
    r"|sorry|apologies|let me know|feel free|(?:my |the |a )?(?:cheque|check|sub|subscription)\b"
    r"|thank you|kindly|(?:regards|love|best) to|how (?:is|are) you|keep up the|looking forward"
    r"|have a (?:good|great|lovely|nice))",
    re.IGNORECASE,
)
CLOSES_A_TEXT = re.compile(
    r"(?i)\s*(?:[-_=]{3,}|that(?:['’]?s| is) (?:all|it|the lot|the end(?: of it)?)"
    r"|\(?ends?(?: of \w+)?\)?)[.!]*$"
)
TAKES_LEAVE = _any(
    r"^\W*(?:right,? |ok,? |well,? )?(?:i(?:['’]ve|['’]d)? )?(?:gotta|got to|must|have to|better)"
    r" (?:go|run|dash|fly|stop)(?=\W*$|[,.!]| now| -)",
    r"(?:talk|speak|write|chat) (?:to you )?(?:soon|later)|(?:off|time) (?:to|for) (?:bed|work)",
    r"(?:until|till) next (?:time|month|issue)|all for now|mind yourself|hooroo|catch you later",
)
HOME_LIFE = _any(
    r"mum|mom|mam|dad|gran(?:ny|d?ma|d?pa|d?dad|dkids|dchildren)?|hubby|the (?:wife|missus|kids)",
    r"my (?:wife|husband|partner|son|daughter|grand\w+|boss|dog|cat|knee|hip)",
    r"exams?|homework|dentist|chemo|school run|night shifts?",
)
TO_THE_POWERS = re.compile(
    r"(?i)(?:(?:ladies and )?gentlemen|(?:fellow|honou?rable|distinguished) (?:delegates|members"
    r"|rulers|monarchs)|delegates|comrades|citizens|my lords|(?:your )?excellencies|messieurs"
    r"|(?:peoples?|powers|nations|rulers) of \w+)[,:!]|let (?:it be known|europe|the world)\b"
    r"|long live\b|vive l"
)
PLEASANTRY = _any(r"(?:my|our) (?:regards|love|best wishes) to|stamps|postage")
EDITORS_BUSINESS = _any(
    r"by the way|btw|cheque|paypal|my sub(?:scription)?|renew\w*"
    r"|my (?:new )?(?:address|orders|phone)",
    r"let me know|feel free|if (?:you have|you['’]ve|there['’]s|there is) (?:the )?(?:room|space)",
    r"(?:cut|trim|edit|shorten) (?:it|this|as)|too long|(?:print|run|use|publish) (?:it|this|that)",
    r"the above|i['’](?:m|ll be) away|i (?:am|will be|shall be) away",
)
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Mm]e|[Ii]['’](?:m|ve|ll|d))\b")
# A paragraph that brings in one of these is no longer in the voice of the text above it.
VOICES = (
    FIRST_PERSON,
    _any(r"we|our|us"),
    _any(r"you|your"),
    _any(r"\w+n['’]t|\w+['’](?:ll|re|ve|d)"),
)
IN_CHARACTER = _any(
    r"majesty|government|minist(?:er|ry)|king|queen|kaiser|ts?z?ar|czar|sultan|emperor|president",
    r"empire|imperial|admiral\w*|ambassador|spokes\w+|sources|officials?|correspondent|citizens",
    r"nation|palace|republic|delegates?|parliament|cabinet|court|crown|porte|hereby|authorities",
)
CARRIES_ON = re.compile(
    r"(?:Meanwhile|Later|Further(?:more)?|Moreover|Asked|Observers|Reports|Rumours?)\b"
)

# What may qualify an order

CONDITION = _any(
    r"if|unless|provided|providing|assuming|in (?:the )?(?:event|case)|depend\w*|on condition",
    r"(?:so|as) long as|only (?:applies|when|counts)|subject to|otherwise|supposing"
    r"|should \w+ (?:fail|be)",
)
POLITE_IF = _any(
    r"if (?:you|there['’]s|there is|possible|poss|that['’]s|that is"
    r"|(?:it['’]s|it is|these are|i['’]m) not too)",
    r"if (?:i(?:['’]ve| have)|i may|i can|anything|any of|space|room|it fits|all goes well"
    r"|this (?:is|works|comes))",
    r"(?:know|sorry|apologies|shout|say|me|wonder\w*|see|sure|ask) if|just in case"
    r"|in any (?:case|event)",
)
POLITE = _any(r"(?:would|should|['’]d) like|(?:could|would|can) you|not too late|why not")
# Above a list of orders, these make it a musing, a denial, or someone else's.
DOUBTFUL = _any(
    r"would|could|might|not|\w+n['’]t|never|gone off|idea of|tempted|toying|thought|thinking",
    r"consider\w*|nearly|almost|(?:last|previous|next) (?:time|turn|season|issue|year|spring|fall"
    r"|autumn)",
    r"ahead to|guess\w*|suggest\w*|wants?(?! to)|wanted|asks|asked|says|said|wrote|told|expects?",
    r"predict\w*|plan [ab12]|option|alternativ\w+|example|why|failed|legal|allowed|valid|his|her"
    r"|their",
    r"was|were|had|old|original|earlier|keep|keeping|maybe|perhaps|possibly|hypothetical\w*",
)
RUNS_ON = re.compile(
    r"(?i)\b(?:order(?:ed|ing)?|play(?:ed|ing)?|of|about|not|with|than|by|was|were|wants?|suggests?)$"
)
AFFIRMS = _any(
    r"orders?|moves|here|as follows|these|following|mine|going with|go with|now|anyway|this time",
    r"builds?|votes?|trades|change|correction|instead|so",
)
RULES_QUESTION = _any(
    r"legal|allowed|permitted|valid|rules?|query|hypothetical\w*|would (?:this|that|these|it)",
    r"what (?:if|happens|would)|(?:can|could|may) (?:i|a|an|my)|(?:does|will) (?:this|that) work",
)
RETRACTS = _any(
    r"(?:delete|cancel|scrap|scratch|strike|ignore|disregard|forget|withdraw|tear|bin|drop|pull|kill"
    r"|(?:do not|don['’]?t) (?:use|play|count))"
    r" (?:out |up )?(?:that|th[eo]se|them|it all|all (?:of )?(?:that|th[eo]se)"
    r"|the (?:above|last|first|lot|second)"
    r"|(?:my|the) (?:\w+ ){0,2}(?:orders?|moves?|builds?|votes?|stake|trades?|sale|purchase|press"
    r"|motion|set))",
    r"start again|second thoughts?|on reflection|(?:only|just) (?:joking|kidding)"
    r"|other way (?:a)?round",
    r"(?:real|proper|final|new) (?:orders|ones) (?:by|tomorrow|later|to follow)"
    r"|swap (?:the|th[eo]se)",
)
CORRECTS = _any(
    r"oops|whoops|sorry|actually|instead|rather|make (?:that|it)|should (?:be|go|read|have been)"
    r"|meant?",
    r"change[ds]?|correct\w*|typo|after all|no wait|not|switch|better",
)
REFERS_BACK = _any(
    r"(?:that|the) (?:last|first|second|third|final) (?:one|order|move|line|two)",
    r"the above|th(?:ese|ose|at|is) (?:orders?|moves?|trades?|votes?|builds?|sale)"
    r"|all (?:of )?th(?:is|at|ese)",
)
# These may stand for orders that are not spelt out.
STANDS_FOR_ORDERS = _any(
    r"same (?:as|again|orders|moves|for)|as (?:last|before|in (?:the )?(?:spring|fall|autumn))",
    r"the usual|repeat|ditto|likewise|the (?:rest|others?|remainder)(?! of the (?!unit))|unchanged",
    r"every(?:thing|one|body) else|sit(?:s|ting)? tight|stays? put|you (?:choose|pick|decide)",
    r"whatever you|toss a coin|standing orders",
)
SECOND_THOUGHTS = _any(r"make (?:that|it)|change|instead|scrap|scratch|second thoughts?|i meant?")
NOTHING = _any(r"no|none|nil|nothing|pass|n/a|skip\w*|sit(?:ting)? (?:tight|out)")
AMOUNT = _any(
    r"\d+|hundreds?|thousands?|half|couple|blocks?|the (?:rest|lot|same|proceeds)|some more|fifty"
    r"|twenty|thirty|forty"
)
PAST = _any(r"was|were|had|did|last (?:time|turn|season|issue|year)|ago")
# What a writer did not do, or did in another turn.
UNREAL = _any(
    r"(?:i|we) (?:very )?(?:nearly|almost) (?!forg|missed)\w+|i (?:did think|thought) (?:of|about)",
    r"i (?:toyed|considered|was (?:going|tempted|about) to)|if i(?:['’]d| had) \w+ed|had i \w+ed",
    r"last (?:time|turn|season|year),? i (?:\w+ed|bought|sold|sent|held|built)",
)
PRESENT_WISH = _any(
    r"now|this (?:time|turn|season)|please|let['’]?s|make|want|will|\w+['’]ll|so|same|again|repeat",
    r"is|are|am|\w+['’][sm]|do|go|should|better|best|decided|went|chose|settled|opted|plumped",
)
ONLY_ASKS = _any(
    r"(?:question|query|curious|curiosity|asking)\W+(?:and |this is |it['’]s )?not (?:an? )?"
    r"(?:change|order|correction)s?"
)
NOT_FOR_YOU = _any(r"intended recipient|addressee|received this (?:\S+ ){1,2}in error")
NARRATES = _any(
    r"was|were|had|did|\w+ed|hope\w*|thought|wonder\w*|think|expect|suspect|suppose|he|she|they|his|her",
    r"their|last|lost|took|went|seems?|looks?|never|always|fingers|doubt|bet|shame|pity",
)

# What a later letter says of the earlier

_EARLIER = (
    r"(?:earlier|previous|last|first|old|original|other|prior|preliminary|provisional|\w+day['’]s)"
)
_LETTER = r"(?:e-?mails?|mails?|letters?|messages?|note)"
_SET = rf"(?:orders?|set|lot|ones|moves|trades|votes|instructions|{_LETTER})"
_DISCARD = (
    r"(?:ignore|disregard|scrap|cancel|forget|scratch|bin|delete|discard"
    r"|tear up|throw away|throw out)"
)
REST_STANDS = re.compile(
    r"(?:,? ?\b(?:and|but) )?\b(?:(?:all )?(?:the )?rest"
    r"|(?:all )?(?:my |the )?other (?:orders|moves|trades|votes)"
    r"|(?:all )?(?:the )?others|everything else|all else|(?:my |the )?"
    + _EARLIER
    + " "
    + _SET
    + r")\b"
    r"(?: of (?:my|the) (?:orders|moves|set))?"
    r"(?: (?:is|are|stays?|remains?|still|can|all|should|exactly|just))*"
    r"(?: (?:stands?|as before|(?:the )?same|unchanged|as (?:previously |already )?sent"
    r"|as (?:it|they) (?:was|were|is|are))\b)+"
    r"(?: as (?:before|sent))?(?:,? including [\w ]+)?[.!]*"
    r"|\bno other changes?\b[.!]*|\bleave (?:the rest|everything else)\b[\w ]*[.!]*",
    re.IGNORECASE,
)
_ORDERS = (
    r"(?:order|move|build|retreat|removal|support|convoy|sale|purchase|buy|sell|trade|vote|stake"
    r"|gift|ballot|motion)s?"
)
_AS_SENT = r"(?:as (?:it|they) (?:is|are|was|were|stands?)|as (?:before|sent)|unchanged|the same)"
# A clause which says that some of the earlier orders stand. Its subject may be a `thing` of a game.
SOME_STAND = re.compile(
    r"(?:^\s*|[,;] ?(?:(?:and|but) )?| (?:and|but) )"
    rf"(?:(?:(?:the|my|both|all|other|two|three|four) )*(?:[a-z]+ )?{_ORDERS}"
    r"(?: (?:of|for|on|to) (?:the )?(?:[a-z]+ )?(?:[a-z]+|\d\d?))?"
    r"|(?P<thing>(?:the |my )?(?:(?:[af]|army|fleet) (?:in )?)?[a-z]+(?: army| fleet| sea)?"
    rf"(?= [a-z ]{{1,30}} {_AS_SENT})))"
    r"(?: (?:still|can|should|all|both))?"
    rf" (?:(?:stays?|remains?|stands?)(?: (?:exactly |just )?{_AS_SENT})?"
    rf"|(?:is|are) (?:(?:right|fine|correct|ok|good) )?{_AS_SENT})"
    r"(?:[.!]*$|(?=[,;] ?but ))",
    re.IGNORECASE,
)
REPLACES_ALL = _any(
    rf"(?:replac|supersed|overrid|cancel)\w* (?:all|everything|the lot|the whole|what i sent"
    rf"|(?:any |my |the )?{_EARLIER} {_SET}|(?:my|the) {_SET}(?! for (?:a|f)\b))",
    rf"{_DISCARD} (?:all )?(?:of )?(?:everything|what i (?:\w+ )?sent"
    rf"|(?:my|the|that|those) {_EARLIER}(?: \w+)? {_SET}|{_EARLIER} {_SET}"
    rf"|(?:my|the) {_SET} (?:of|from|i sent|sent)|my (?:last|previous|earlier)(?=\W*$|[,.]))",
    r"(?:complete|full|whole) (?:new |revised )?(?:set|replacement)",
)
NAMES_A_LETTER = _any(_LETTER, "everything")
CHANGE_LABEL = re.compile(
    r"(?i)\W*(?:(?:sorry|oops|just|one|a|small|slight|last|late|minute)\W+)*"
    r"(?:changes?|corrections?|amendments?|additions?|update|also)(?: of plan)?: +(?=\S)"
)
RESENDS = _any(
    r"use these|revised|revision|new orders|corrected|updated|final orders|resend\w*|take two"
)
AMENDS = _any(
    r"chang(?:e[ds]?|ing)|correction|amend\w*|instead|make that|second thoughts?|oops|typo"
)
ADDS = _any(
    r"also|add(?:ing|ition\w*)?|as well|too\W*$|forgot(?:ten)?|left (?:out|off)|one more|on top"
    r"|plus|extra",
    r"afterthought|p\.?s",
)
MORE_PRESS = _any(
    r"(?:more|extra|another|additional|second|further)(?: \w+){0,2} (?:press|release)"
)


@memo(4096)
def is_postscript(text: str) -> bool:
    return bool(_POSTSCRIPT.match(text))


def is_bare_vote(text: str) -> bool:
    return "vote" in text.lower() and bool(_BARE_VOTE.fullmatch(text))


find_asks_not_to_print = remembered(ASKS_NOT_TO_PRINT)
find_condition = remembered(CONDITION)
find_encloses = remembered(ENCLOSES)
find_private = remembered(PRIVATE)
find_refers_back = remembered(REFERS_BACK)
find_replaces_all = remembered(REPLACES_ALL)
find_retracts = remembered(RETRACTS)
find_stands_for_orders = remembered(STANDS_FOR_ORDERS)
find_wishes_print = remembered(WISHES_PRINT)
