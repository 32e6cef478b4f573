"""The correspondent's stock of words. A phrase may say nothing that its slots do not prove."""

from typing import NamedTuple


class Phrases(NamedTuple):
    headlines: tuple[str, ...]
    sentences: tuple[str, ...]


def _of(headlines: str, *sentences: str) -> Phrases:
    return Phrases(tuple(headlines.split(" | ")), sentences)


PHRASES = {
    "victory": _of(
        "{power} Wins the Great War | {power} Master of the Map | The War Is Won by {power}",
        "the war is over. {power} closes the year {year} with {centres}, and has won",
        "{power}, with {centres} at the close of {year}, is the victor, and the war is at an end",
    ),
    "elimination": _of(
        "{power} Is Wiped Off the Map | The End of {power} | {power} Is No More",
        "{power} has ceased to be a Power, having lost {last}, and with that its last centre",
        "the year {year} has seen the end of {power}, which loses {last} and has no centre left",
        "{power} is out of the war. Having yielded {last}, it has not one centre to its name",
    ),
    "capital falls": _of(
        "{place} Falls to {power} | {power} Takes {place} | {ours} Flag Over {place}",
        "{place}, the capital of {foe}, has passed into the hands of {power}",
        "{foe} has lost its capital: {place} is now a possession of {power}",
        "the {ours} flag flies over {place}, and {foe} is a country without its capital",
    ),
    "home regained": _of(
        "{power} Wins Back {place} | {place} Is Delivered | {place} {ours} Once More",
        "{place} is {ours} again, having been won back from {foe}",
        "{power} has recovered {place}, which {foe} had taken for its own",
    ),
    "conquest": _of(
        "{power} Takes {place} | {foe} Loses {place} | {power} Wrests {place} from {foe}",
        "{power} has wrested {prizes} from {foe}",
        "{foe} closes the year the poorer by {prizes}, and it is {power} that profits",
        "the map must be redrawn in favour of {power}, which takes {prizes} from {foe}",
        "{theirs} rule in {prizes} is at an end, and {ours} rule has begun",
    ),
    "annexation": _of(
        "{power} Annexes {place} | {place} Goes to {power} | {ours} Rule in {place}",
        "{power} has annexed {prizes}, until now neutral",
        "neutrality has been no protection to {prizes}, now in the keeping of {power}",
        "{power} adds {prizes} to its dominions",
        "{prizes} must from now on be coloured {ours} on the map",
    ),
    "stab": _of(
        "{power} Turns upon {foe} | {foe} Stabbed by {power} | {power} Betrays {foe}",
        "{power} has turned upon {foe}, and entered {place} in the very season in which "
        "{helper} had orders to assist it",
        "{foe} has been ill repaid. While {helper} was ordered to the aid of {power}, "
        "that Power was helping itself to {place}",
    ),
    "storm": _of(
        "{power} Storms {place} | {foe} Driven from {place} | {ours} Victory in {place}",
        "the {victor} from {origin}, supported by {backers}, has driven the {beaten} from {place}",
        "{place} has been carried by the {victor} from {origin}. With {backers} behind the "
        "blow, the {beaten} could not keep its ground",
        "the {beaten} has been turned out of {place} by the {victor}, which came on from "
        "{origin} with the help of {backers}",
        "there has been a battle for {place}, and {power} has had the better of it. The {beaten} "
        "gave way before an attack from {origin}, sustained by {backers}",
    ),
    "annihilation": _of(
        "{beaten} Destroyed | {theirs} Disaster in {place} | {power} Storms {place}",
        "the {beaten} in {place} is no more. Beaten by the {victor} from {origin}, with "
        "{backers} in support, it found every retreat closed",
        "{foe} has met with disaster in {place}, where the {beaten}, overborne by the {victor} "
        "and left with nowhere to go, was destroyed",
    ),
    "great stand-off": _of(
        "Great Battle for {place} | Deadlock in {place} | No Victor in {place}",
        "no fewer than {engaged} units were engaged in the struggle for {place}, and at the end "
        "of it {powers} had gained nothing, for it lies empty",
        "{powers} have thrown {engaged} units into the contest for {place}, and not one of them "
        "has got in",
    ),
    "stand-off": _of(
        "Deadlock in {place} | Clash of Arms in {place} | Rivals Meet in {place}",
        "{rivals} made for {place} at the same moment, and it remains empty",
        "{powers} each had designs upon {place}, and each has spoiled the other’s",
        "the road to {place} was disputed between {powers}, without result",
        "{place} is left without a garrison, {powers} having stood each other off",
    ),
    "repulse": _of(
        "{foe} Holds {place} | {ours} Attack Is Repulsed | {place} Stands Firm",
        "the {holder} in {place} has thrown back the {attacker} from {origin}",
        "an attempt upon {place} by the {attacker} from {origin} came to nothing, and the "
        "{holder} is there still",
        "{power} tried the defences of {place} from {origin}, and found {foe} not to be moved",
    ),
    "convoy": _of(
        "{ours} Landing in {place} | {power} Lands in {place} | An Army Crosses the Sea",
        "the {ours} army of {origin} has been carried across {seas}, and is ashore in {place}",
        "{power} has made a landing in {place}, with troops shipped from {origin} by way of {seas}",
    ),
    "convoy broken": _of(
        "{ours} Convoy Is Broken | No Landing in {place}",
        "the {ours} army bound from {origin} for {place} never sailed, its convoy being broken",
        "a descent upon {place} was ordered by {power}, but the convoy was beaten at sea, and "
        "the troops got no farther than {origin}",
    ),
    "invasion": _of(
        "{power} Enters {place} | {ours} Forces in {place} | {power} Invades {place}",
        "the {force} from {origin} has entered {place}, a centre belonging to {foe}",
        "{foe} has an uninvited guest in {place}: the {force}, lately of {origin}",
        "{place}, though still reckoned to {foe}, is occupied by the {force} from {origin}",
    ),
    "march": _of(
        "{power} Enters {place} | {ours} Advance on {place} | {power} Moves on {place}",
        "the {force} has advanced from {origin} into {place}",
        "{power} has pushed forward from {origin}, and is now in {place}",
        "{place} has been entered by the {force} from {origin}",
        "the {force} that lay in {origin} is now reported in {place}",
        "from {origin} the {force} has made good its way to {place}",
    ),
    "retreat": _of(
        "{power} Quits {place} | {ours} Retreat to {refuge} | {power} Falls Back",
        "the {force} beaten in {place} has fallen back upon {refuge}",
        "{refuge} has received the {force} that was driven from {place}",
        "of the {force} turned out of {place}, the news is that it has reached {refuge}",
    ),
    "disbanding": _of(
        "{force} Disbanded | {power} Loses a Unit | The End of an Expedition",
        "the {force} driven from {place} has been disbanded",
        "{power} has struck from its lists the {force} beaten in {place}",
    ),
    "levy": _of(
        "{power} Raises {count} | {power} Arms for the Spring | New Levies in {power}",
        "{power} has raised {forces}",
        "the {ours} establishment is increased by {forces}",
        "{power} will take the field the stronger by {forces}",
        "to the forces of {power} must now be added {forces}",
    ),
    "reduction": _of(
        "{power} Gives Up {count} | {power} Cuts Its Forces",
        "{power} has been obliged to give up {forces}",
        "the {ours} establishment is reduced by {forces}",
        "{power}, unable to maintain all its forces, has paid off {forces}",
    ),
    "quiet": _of(
        "All Quiet on Every Front | The Powers Mark Time",
        "{turn} has passed without a battle won or a centre lost",
        "there is little to tell of {turn}: no unit was beaten, and no centre changed hands",
    ),
    "leader": _of(
        "{power} Leads with {centres}",
        "{power} stands first, with {centres} of the {needed} that win the war",
        "the lead is with {power}, which holds {centres}, where {needed} are needed for victory",
        "no Power is so strong as {power}, with {centres}",
    ),
    "leaders": _of(
        "{power} Share the Lead",
        "{power} share the lead, with {centres} apiece",
        "there is nothing to choose between {power}, each of which has {centres}",
    ),
    "rivals": _of(
        "The Powers Level",
        "the Powers stand level, with {centres} apiece",
    ),
    "weakest": _of(
        "{power} Is Last",
        "{power} is last, with {centres}",
        "at the foot of the table is {power}, with {centres}",
    ),
    "outlook": _of(
        "The Next Campaign",
        "the chancelleries now turn to {turn}",
        "what {turn} will bring, your correspondent does not presume to say",
        "{turn} will show what the Powers make of it",
    ),
}
OPENINGS = (
    "The dispatches for {turn} are now to hand.",
    "The telegrams of {turn} have reached this city.",
    "Your correspondent is able to give the news of {turn}.",
    "The result of {turn} is known here.",
)
# Each opens a paragraph, and leads into a sentence.
BRIDGES = ("It is also learned that", "Further telegrams state that", "Word comes, too, that")
