"""The issue's rounds, as the financial press would tell them. Each sentence is one deed."""

from collections import Counter
from collections.abc import Sequence

from zine.core.blocks import Story, prose
from zine.core.words import headline_case, listed, sentence
from zine.games.rail_baron.empire import Empire
from zine.games.rail_baron.logbook import Deed, dollars
from zine.games.rail_baron.network import network

MOST_TOLD, MOST_OF_A_KIND = 8, 3
# A headline and then its sentences, the weightiest news first.
_PHRASES = {
    "wins": ("{baron} Wins the Rails", "{baron} is home in {what} with {amount}, and has won"),
    "outlasts": ("{baron} Wins the Rails", "{baron} alone is solvent, and has won"),
    "catches": (
        "{other} Overtaken",
        "{baron} caught the train of {other} near {what}, and took {amount}",
    ),
    "declares": (
        "{baron} Runs for Home",
        "{baron} declared in {other}, and set out for home in {what}",
    ),
    "fails": (
        "{baron} Goes to the Wall",
        "{baron} could not meet the fees near {what}, and is bankrupt",
    ),
    "doubles": (
        "The Last Line Is Sold",
        "with the {line} every road has an owner, and fees are doubled",
    ),
    "sells": (
        "{baron} Forced to Sell",
        "{baron} was obliged to let the {line} go to {other} for {amount}",
    ),
    "buys": (
        "{baron} Buys the {line}",
        "{baron} has bought the {line} for {amount}",
        "the {line} has passed to {baron}, at {amount}",
        "{amount} has made {baron} the owner of the {line}",
    ),
    "arrives": (
        "{baron} Reaches {what}",
        "{baron} ran from {other} to {what}, and cleared {amount}",
        "a load from {other} earned {baron} {amount} at {what}",
        "{baron} drew into {what} from {other}, the richer by {amount}",
    ),
    "upgrades": (
        "New Engine for {baron}",
        "{baron} has put the {what} into service",
        "{baron} has laid out {amount} on the {what}",
    ),
}


def news_of(empire: Empire, deeds: Sequence[Deed]) -> Story:
    ranks, railroads, told = [*_PHRASES], network().railroads, Counter[str]()
    heads, sentences = list[str](), list[str]()
    for deed in sorted(deeds, key=lambda each: (ranks.index(each.verb), -each.amount)):
        told[deed.verb] += 1
        if told[deed.verb] <= MOST_OF_A_KIND and len(sentences) < MOST_TOLD:
            slots = deed._asdict() | {
                "amount": dollars(deed.amount),
                "other": deed.other or "the bank",
            }
            slots["line"] = railroads[deed.what].name if deed.what in railroads else ""
            head, *ways = _PHRASES[deed.verb]
            heads.append(headline_case(head.format_map(slots)))
            sentences.append(
                sentence(ways[(empire.round + told[deed.verb]) % len(ways)].format_map(slots))
            )
    most = max(map(empire.worth, empire.living))
    richest = listed(each.name for each in empire.living if empire.worth(each) == most)
    sentences = sentences or ["No train has reached its destination."]
    paragraphs = [" ".join(sentences[start : start + 3]) for start in range(0, len(sentences), 3)]
    paragraphs.append(f"The Street puts {richest} first, at {dollars(most)} in cash and rails.")
    headline, *others = dict.fromkeys(heads or ["All Trains on the Road"])
    return Story(
        headline,
        prose(*paragraphs),
        tuple(others[:1]),
        "From Our Railroad Correspondent",
        "Chicago",
    )
