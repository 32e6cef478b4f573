"""The envoy's stock of words. The first of each is a headline; the weightiest news stands first."""

STYLES = {
    "Austria": "the Emperor",
    "Florence": "the Signoria of Florence",
    "France": "the King of France",
    "Milan": "the Duke of Milan",
    "Naples": "the King of Naples",
    "Papacy": "the Holy Father",
    "Turks": "the Grand Turk",
    "Venice": "the Doge",
}
OPENINGS = (
    "Magnificent Lords, I write in haste of the affairs of {season}.",
    "Most Excellent Lords, these are the tidings of {season}, as I have them from men of credit.",
    "My Lords, the courier waits, and I set down briefly what befell in {season}.",
)
CLOSINGS = (
    "I commend myself to Your Lordships, and beg that my expenses be remembered.",
    "What will follow, God knows, and the astrologers affect to.",
    "Every court speaks of peace, from which Your Lordships will draw the usual conclusion.",
    "I will write again when I know more, or sooner if I am paid.",
)
_TABLE = {
    "wins": "Italy Has a Master | {prince} has won the game of states, and the rest must bow",
    "falls": "The {ours} State Is No More | the state of {prince} is undone, having no city left "
    "at home | {prince} has no city left at home, and is a prince no longer",
    "conquers": "The {theirs} Lands Are Conquered | {prince} now holds all the country of "
    "{rival} | the whole country of {rival} has passed under {prince}",
    "regains": "A Country Restored | {prince} has won back the whole of the {ours} country",
    "assassinates": "Murder at the {theirs} Court | {rival} is dead by the hand of an assassin, "
    "and it is no secret that {prince} paid him | {ours} gold has found its way to the chamber of "
    "{rival}, whose captains now stand idle",
    "defaults": "The Bank Takes Its Due | {prince} could not pay the bankers, who have taken the "
    "treasury and the prince’s life together",
    "gains": "{first} Changes Masters | {prince} has had {place} from {rival} | the keys of "
    "{place}, which {rival} held, are now with {prince} | {rival} has lost {place} to {prince}",
    "surrenders": "The Fall of {first} | the {ours} garrison has given up {place} to the siege of "
    "{rival} | the siege of {place} is ended, and {rival} has made an end of the {ours} garrison",
    "bribes to buy": "Treason in {first} | the {theirs} {unit} in {place} has discovered that it "
    "always loved {prince}, and has been paid for the discovery | for a sum of ducats, the "
    "{theirs} {unit} in {place} has gone over to {prince}",
    "bribes to disband": "Gold Does the Work in {first} | the {theirs} {unit} in {place} has "
    "taken the money of {prince}, and gone home",
    "bribes to free": "{first} Shuts Its Gates | the garrison of {place}, being well paid by "
    "{prince}, will obey {rival} no longer",
    "plots": "A Plot Miscarries | {prince} sent an assassin to {rival}, and the blow went wide",
    "plague": "Pestilence in {first} | the pestilence has appeared in {place} | they are burying "
    "the dead of the plague in {place}",
    "dislodged": "Battle for {first} | the {ours} {unit} has been driven from {place} by the arms "
    "of {rival} | there was a feat of arms in {place}, and the {ours} {unit} gave way to {rival}",
    "incites": "{first} in Revolt | {ours} ducats have raised {place} against {rival}",
    "rises": "{first} Rises | on the death of {prince}, the people have risen in {place}",
    "famine": "The Harvest Fails | the harvest has failed in {place}, and soldiers who stay there "
    "after Spring will starve | there will be no bread next Spring in {place}",
    "starves": "Hunger in {first} | the {ours} {unit} in {place} has perished of hunger",
    "sickens": "Death in {first} | the plague has carried off the {ours} {unit} in {place}",
    "besieges": "{first} Besieged | {prince} has sat down before {place} | the guns of {prince} "
    "are planted before {place} | siege is laid to {place} in the name of {prince}",
    "annexes": "{ours} Arms Take {first} | {prince} has gained {place}, which had no lord | "
    "{place} must now answer to {prince}",
    "quells": "Order in {first} | the soldiers of {prince} have put down rebels in {place}",
    "pacifies": "Peace Bought in {first} | {prince} has paid the rebels of {place} to go home",
    "relieves": "Bread for {first} | {prince} has sent grain to {place}",
    "standoff": "Deadlock in {first} | more than one captain made for {place}, and none got in",
    "enters": "{ours} Arms on the March | the {ours} banners have been seen entering {place} | "
    "{prince} has sent forces into {place} | {ours} captains have moved into {place}",
    "quiet": "A Season of Quiet | no captain has a march or a victory to boast of",
}
PHRASES = {verb: tuple(words.split(" | ")) for verb, words in _TABLE.items()}
