# The war correspondent's words. docs/correspondent.md says how to change them.
# {power} and {ours} are the side that acts, {foe} and {theirs} the other.
# `placed` holds when the sentence already opens with its theatre, and wants no second opening.

# The frame

date: |
  [the|our] [despatches|telegrams|advices] [for|of] {turn} [run as follows|are these|are now to hand]
  [here is|what follows is|this is] the [news|record|intelligence] of {turn}
theatre: |
  in {theatre},
  if not theatre: [in another quarter|on another front],
elsewhere: |
  [elsewhere|for the rest|in other quarters],
quiet: |
  [there is little to report|no battle was won|nothing of moment is reported] in {turn}
  {turn} has [passed|gone by|closed] [without event|with nothing of moment to record|and left the Powers much as it found them]
quiet head: |
  [a quiet season|a lull in the war|little news from the front|little to report]
pause: |
  the war stands still, and the orders of {turn} have yet to be played
pause head: |
  the Powers await {turn}
eve: |
  the peace is at an end: {count} Powers have {total} under arms, and their first orders are called for {turn}
seats: |
  the governments are formed. There will answer {seats}
stakes: |
  between them lie {centres} that as yet belong to nobody[. The first Power to hold {needed} centres will have won the war]
  if not needed: the war will be won by force of numbers in the field
  if not centres: the first Power to hold {needed} centres will have won the war
eve head: |
  {count} Powers take up arms
eve deck: |
  first orders are called for {turn}

# Battles

storm: |
  <battle><battle note?>
battle note: |
  if invited: ; {foe} had itself ordered [help|support] for the move
  if not invited: ; the centre [belongs to|is a possession of] {third_party}
battle: |
  <assault><storm sequel?>
  if not destroyed: <assault><storm sequel?>
  if not destroyed: <assault>; {foe} had kept {power} out for {failures} [seasons|campaigns] running
  if not placed, not destroyed, not allies: [an attack|a blow] from {cutter} [cut off the help ordered from|cut the support from] {cut}, and {power} [drove|forced|turned] the {beaten} out of {place}
  if not placed, not destroyed: with its [support|help] from {cut} cut by an attack from {cutter}, the {beaten} [could not stay in|was forced from|was driven from] {place}, which the {force} entered from {origin}<abetted?>
  if destroyed: the {beaten}, its support from {cut} cut off, was [overwhelmed|beaten] and destroyed in {place} by the {force} from {origin}<abetted?>
assault: |
  the {force} from {origin}<backed?> [drove|forced|turned|threw] the {beaten} out of {place}
  the {beaten} was [driven|forced|expelled|dislodged] from {place} by the {force} from {origin}<backing?>
  if not from_namesake: {power}[, attacking|, striking|, advancing] from {origin}<backing?>, [beat|overcame|worsted|defeated] the {beaten} in {place}
  if not sea: {place} was [carried|stormed] by the {force} from {origin}<backing?>, the {beaten} being [put out|overpowered|dislodged]
  if not allies: the {beaten}, outnumbered by {odds}, was [put out of|driven from|forced from] {place} by {power}
  if sea: the {beaten} lost [command|the mastery] of {place} to the {force}, which attacked from {origin}<backing?>
  if by_sea: the {force}, brought by sea from {origin}<helped?>, [fought its way into|forced a landing in] {place} and dislodged the {beaten}
  if our_centre, our_home: {power} cleared {place} of the {beaten}, [attacking|striking] from {origin}<backing?>
backed: |
  if not allies: , [supported|seconded|backed] from {backers},
  , [with the help of|aided by|assisted by] {allies},
backing: |
  if not allies: [ with] [support|help|assistance] from {backers}
  [ with] the [help|aid|assistance] of {allies}
abetted: |
  [ with] the [help|aid] of {allies}
helped: |
  [ and] [helped|supported] by {allies}
storm sequel: |
  if destroyed: ; [having no retreat|with no way of escape|every retreat being closed], the [routed|losing] force was destroyed
  if destroyed: ; the [routed|vanquished] force, with nowhere to [go|retire], [is no more|has ceased to exist]
  if not destroyed: [|<prize>]
prize: |
  if at_stake, their_centre: [||; the centre is {theirs} still, and is not counted until the Fall]
  if at_stake, not foe: [||; the centre must be held in the Fall if it is to count]
  if forfeit, their_centre: [|; the centre must change hands when the year closes|; the centre will be {ours} once the retreats are made]
  if forfeit, neutral: [|; the centre will have its first owner when the year closes|; the centre will be {ours} once the retreats are made]
storm head: |
  if not sea, not our_centre: {power} storms {place}
  if our_centre: {power} [clears|re-enters] {place}
  if not namesake: {foe} [driven|forced] from {place}
  {ours} [victory|success] in {place}
  if destroyed: {beaten} destroyed in {place}
repulse: |
  <defence><defenders?>
defenders: |
  ; {their_allies} [helped in|had a hand in|supported] the defence
defence: |
  if not last_stand, not nth: <check>
  if not last_stand, not placed: for the {nth} [season|campaign] [running|in succession], <check again>
  if not last_stand: <check again> for the {nth} [season|campaign] [running|in succession]
  if not last_stand, not their_allies: <check again> for the {nth} [season|campaign] running; the latest attack came from {origin}
  if last_stand, not only_centre: {foe}, [with but two centres to defend|at bay with two centres], [held|kept] {place} against the {force} from {origin}
  if last_stand, not only_centre, not their_allies: {foe}, at bay with two centres, held {place} against {power} for the {nth} season running
  if only_centre, not namesake: {foe} [clings to|still holds|would not yield] {place}, its last centre, [where|and there] the {force} from {origin} [was beaten off|attacked in vain|was thrown back]
  if only_centre, namesake: the {holder} [clings to|still holds] {place}, its Power's last centre, against the {force} from {origin}
check: |
  if not allies: the {holder}[|, supported from {props},] [held|kept|stood its ground in] {place} against the {force} from {origin}
  the {force} from {origin}<backed in vain?> [was thrown back from|failed before|could not force|was repulsed from] {place}[|, where the {holder} stood firm]
  if not allies: [the attack|the attempt|the assault] of {power} upon {place} [miscarried|came to nothing|broke down][|, the {holder} being supported from {props}]
backed in vain: |
  if not allies: , though [supported|seconded|backed] from {backers},
  , though [helped|aided|assisted] by {allies},
check again: |
  {foe} [held|kept|maintained] {place} against {power}
  the {theirs} defence of {place} [defied|withstood|was too much for] {power}
repulse head: |
  if not last_stand, not namesake: {foe} holds {place}
  if not last_stand: {power} [checked|repulsed] in {place}
  if nth: {place} still defies {power}
  if last_stand, not namesake: {foe} at bay in {place}
  if namesake: {place} holds out
stand-off: |
  <collision><seconds?>
seconds: |
  ; {aid}
collision: |
  if not nth, not others: {powers} [made for|sent forces towards|directed forces to] {place}[|, with {engaged} units engaged], and <nobody in>
  if not nth, not others: {rivals} [made for|were ordered to|moved upon] {place}[ in the same season| at once|], and <nobody in>
  if not nth, not owner, not placed: {place}, [the goal of|aimed at by] {powers} [alike|at once], [was left empty|remained unoccupied]
  if not nth, not others: a [stand-off|collision] between {powers} left {place} [empty|unoccupied]
  if not nth: {others} [made for|moved upon|sent forces towards] {place}, but so did [its owner, {owner},|{owner}, whose centre it is,] and <nobody in>
  if not nth: {owner} [moved upon|directed forces to] its own centre of {place} at the same time as {others}, and <nobody in>
  if not nth: {others} did not [get into|enter] {place}, being stood off by {owner}, [its owner|whose centre it is]
  if not placed: for the {nth} [season|campaign] [running|in succession], {powers} stood each other off in {place}
  {powers} stood each other off in {place} for the {nth} [season|campaign] [running|in succession]
  if again: {powers} [again|once more] [made for|sent forces towards] {place}, and <nobody in>
nobody in: |
  [the result was a stand-off|a stand-off followed]
  if two: [neither got in|each barred the other's way|both were turned back]
  if not two: [nobody got in|all were turned back]
stand-off head: |
  if not again: [stand-off in|a collision in|no way into] {place}
  if again: [stand-off again in|fresh stand-off in] {place}
line: |
  {power} has moved against {line} in each of the last {count} campaigns, and has [been kept out every time|entered none of them]
  the line of {line}, held by {holders}, has [withstood|defied] {power} for the last {count} campaigns
line head: |
  [the line holds against {power}|{power} halted at the line]
invasion: |
  the {force} from {origin} [entered|pushed into|made its way into|descended upon] {place}, <whose><abettors?><prize?>
  if not from_namesake: {power} [threw|sent|pushed] a force from {origin} into {place}, <whose><abettors?><prize?>
  if not placed: {place}, <whose>, was [entered|occupied] from {origin} by the {force}<abetted?><prize?>
abettors: |
  ,<abetted>
whose: |
  if namesake: [itself a Power|a Power in its own right]
  if capital, not namesake: the [capital of {foe}|{theirs} capital]
  if their_home, not capital, not namesake: [a home centre of {foe}|one of the {theirs} home centres]
  if not their_home, not our_home, not namesake: [a possession of|a centre belonging to|a holding of] {foe}
  if our_home: [{ours} at the outbreak of war but now a possession of|once {ours} and now a holding of] {foe}
invasion head: |
  {power} enters {place}
  {force} in {place}
convoy: |
  <voyage><carriage?>
carriage: |
  ; {carriers} [had a part in the convoy|lent ships for the passage]
voyage: |
  the {force} [from|of] {origin} was [carried|convoyed|shipped] [across|by way of|over] {seas} to {place}[, <whose>]<prize?>
  if not foe: the {force} from {origin} was [carried|convoyed|shipped] [across|by way of|over] {seas} to {place}<prize?>
  if not foe: [transports|troopships] [bore|brought] the {force} from {origin} across {seas}, and [landed it|put it ashore] in {place}
  the {force} [embarked|took ship] in {origin}, crossed {seas} and [landed|came ashore] in {place}
convoy head: |
  if not our_centre: {ours} [landing|troops land] in {place}
  if our_centre: {ours} troops [reach|shipped to] {place}
broken convoy: |
  the {force} in {origin} [never reached|could not sail for] {place}, [its convoy being broken by|owing to] the defeat of {escort}
broken convoy head: |
  {ours} convoy is broken
march: |
  the {force} [moved|advanced|passed|proceeded|went forward] from {origin} [to|into] {place}<prize?>
  if not from_namesake: {power} [sent|brought|moved] a force from {origin} into {place}<prize?>
  {place} was [entered|reached|occupied] by the {force} from {origin}<prize?>
  if sea: the {force} [in|from] {origin} [steamed|stood|sailed] into {place}
  the {force} [left|quitted] {origin} and [took up its station in|established itself in|appeared in] {place}<prize?>
march head: |
  if not at_home: {power} [enters|moves into] {place}
  {force} in {place}

# Friends and enemies

stab: |
  if not mutual: {power} has [turned upon|fallen upon|turned its arms against] {foe}, [striking at|breaking into|pushing into] {targets}<old ties>
  if not mutual: {foe} has been [assailed|struck|attacked] in {targets} by {power}<old ties>
  if mutual: {power} and {foe} have [turned upon each other|each moved against the other], the one in {targets} and the other in {counter}<old ties>
old ties: |
  if not clouded: [, in the very season in which|, at the very time when|, even while] {helper} [had orders to assist|was ordered to the aid of] {power}
  if not clouded: ; [yet |]<last help> as lately as {last_aid}<older ties?>
  if clouded: ; {helper} [had orders to assist|was ordered to the aid of] {power} in the same season
  if clouded, not helper: ; help had last been ordered between [them|the two] in {last_aid}
last help: |
  if they_helped, not we_helped: {foe} had [ordered a force to the aid of|given orders in aid of] {power}
  if we_helped, not they_helped: {power} had [ordered a force to the aid of|given orders in aid of] {foe}
  if we_helped, they_helped: each had [ordered a force to the aid of|given orders in aid of] the other
  if not we_helped, not they_helped: help had been ordered between them
older ties: |
  , and help between them goes back [at least to {friends_since}|to {friends_since} at least]
answer: |
  , while {foe} was itself moving against it in {counter}
  if not counter: , while {foe} was itself [helping|abetting] a move against it in {abetment}
stab head: |
  if not mutual: {power} [turns upon|falls upon|breaks with] {foe}
  if not mutual: {foe} stabbed by {power}
  if mutual: {power} and {foe} at war
rupture: |
  {power} has [attacked|struck at] {foe} in {targets}<answer?><old ties>
rupture head: |
  if not counter: {power} [attacks|strikes at] {foe}
  if counter: {power} and {foe} clash
trespass: |
  {power} has [set foot in|entered|sent a force into] {place}, <whose><answer?><old ties>
trespass head: |
  {power} enters {place}
new war: |
  after at least {years} without a clash between them, {power} has [attacked|struck at|taken the field against] {foe} in {targets}<answer?>
new war head: |
  if not counter: {power} [attacks|strikes at] {foe}
  if counter: {power} and {foe} clash
offensive: |
  {power} has [broken into|pushed into|made its way into] {count} of the {theirs} centres [at once|in one campaign], {targets}<offensive tail?>
  {targets}, [centres belonging to|possessions of] {foe}, have [been entered by|been occupied by] the forces of {power}<offensive tail?>
offensive tail: |
  if at_stake: [|; they are not counted until the Fall|; they must be held in the Fall if they are to count]
offensive head: |
  if not mutual: [{ours} advance against {foe}|{power} presses {foe} hard|{power} in {count} {theirs} centres]
  if mutual: {power} and {foe} trade blows
friendship: |
  if not last_fought: {power} [lent a hand to|lent its aid to|gave its help to|lent its strength to] {friend}, <good offices>
  if not told: {power} [lent a hand to|gave its help to] {friend}, <good offices>, though they had been fighting in {last_fought}
  if told: {power} [lent a hand to|gave its help to] {friend}, though they had been fighting in {last_fought}
good offices: |
  if not goal: {helper} [supporting|backing] {helped}
  if not by_sea, not failed: {helper} [supporting|backing|seconding] the {force} in its move on {goal}
  if not by_sea, failed: {helper} [supporting|backing|seconding] the {force} in [a failed|an unsuccessful] move on {goal}
  if by_sea, not failed: {helper} [convoying|escorting] the {force} bound for {goal}
  if by_sea, failed: {helper} [convoying|escorting] the {force} in [a failed|an unsuccessful] attempt on {goal}
friendship head: |
  {power} [aids|lends a hand to] {friend}
league: |
  {powers} have [joined forces|combined] against {foe}, which began the season with {centres}, [one helping another's move|one lending its aid to another's attack] upon {targets}
league head: |
  [a league|Powers combine] against {foe}

# The year's close

capture: |
  if not foe: {power} [has annexed|has taken possession of|acquires|has secured] {prizes}[|, until now neutral|, hitherto neutral]<means?>
  if not foe: {prizes}[|, neutral until now,] <has> [passed to|gone to|come under the rule of|been annexed by] {power}<means?>
  if not foe: the {ours} flag [has been hoisted|now flies|is raised] over {prizes}<means?>
  if foe, not capital, not our_home: <transfer><means?>
  if foe, not capital, not our_home: <transfer><means?>
  if retaken, not our_home, not capital: {prizes}, lost by {power} only [last year|a year ago], <has> been [won back|recovered|retaken] from {foe}
  if not capital, not our_home: <transfer>; there has been fighting between {power} and {foe} in every campaign since {war_since}, if not longer
  if capital: the {theirs} capital, {place}, has [passed into the hands of|fallen to|become a possession of] {power}<means?>
  if capital: {foe} has lost its capital, [for|and] {place} [is now {ours}|now belongs to {power}]<means?>
  if our_home, foe: {power} has [recovered|won back|redeemed] {place}[|, one of its own home centres,] from {foe}<means?>
  if our_home, foe: {place} is {ours} [again|once more], [and no longer {theirs}|being taken from {foe}|at the expense of {foe}]<means?>
transfer: |
  if not namesake: {power} [has taken|has gained|takes|has won] {prizes} from {foe}
  if not namesake: {prizes} <has> [passed|been transferred] from {foe} to {power}
  if not namesake: {foe} [has lost|loses|has forfeited] {prizes} to {power}
  {theirs} rule in {prizes} [gives way to|is succeeded by|has yielded to] that of {power}
  {prizes}, [lately|until now|hitherto] {theirs}, [must now be coloured {ours}|will henceforth count for {power}|<has> become {ours}]
has: |
  if several: have
  if not several: has
means: |
  if by_retreat: [, and that by the retreat of a beaten force|, a beaten force having retired there]
capture head: |
  {power} [takes|gains] {place}
  if foe: {place} falls to {power}
  if not foe: {power} annexes {place}
  if not our_home, not namesake: {power} takes {place} from {foe}
  if capital: {ours} flag over {place}
  if our_home, foe: {power} [wins back|recovers] {place}
victory: |
  the war is over: {power} closes the year {year} with {centres}, and has won
  {power}, with {centres} at the close of {year}, is the victor, and the war is at an end
victory head: |
  if not rival: [{power} wins the Great War|the war is won by {power}|victory for {power}]
  {power} wins the war from {rival}
brink: |
  {power} [closes|ends] {year} with {centres}<change?>, and [wants|lacks|needs] [but|only] {short} [for victory|to win the war]<rival?>
  {power} is within {short} of victory, for it [now holds|ends the year with] {count}<change?><rival?>
  if not short: {power} [closes|ends] {year} with {centres}<change?><rival?>
prospect: |
  if certain: {power} [will close|will end] the year with {centres}, [whatever retreats are made|a count that no retreat can alter][|; {needed} win the war]
  if spring: were the forces to stand as they are until the year is out, {power} would [rise|pass] from {had} to {centres}, and {needed} win the war; [but the Fall is still to be fought|there is one campaign yet to come]
  if not certain, not spring: as the forces now stand, {power} [would close|would end] the year with {centres}[, and {needed} win the war]; [but the retreats are still to be made|only the retreats remain]
prospect head: |
  if not decisive: {power} [in sight of victory|nears the goal]
  if decisive: {power} [assured|certain] of victory
rival: |
  ; {rival} [also stands near the goal|is likewise within reach]
change: |
  , {gain} more than [a year ago|last year]
  , {loss} fewer than [a year ago|last year]
brink head: |
  if short, not rival, not loss: {power} [on the brink of victory|within sight of victory|{short} short]
  if gain, short, not rival: {power} nears victory
  if not rival, not loss: {power} holds {centres}
  if loss, not rival: {power} set back to {count}
  {power} and {rival} near the goal
elimination: |
  {power} [has ceased to be a Power|is out of the war], [for its last centre, its own seat, has passed to|having lost its own seat to] {victor}
  if not victor: {power}[|, which once held {peak},] [has ceased to be a Power|is out of the war|is struck from the roll of the Powers], [having lost|with the loss of] {shares}
  if not victor: the year {year} has seen the end of {power}[|, once the master of {peak}]; it has lost {shares}, and has not a centre left
elimination head: |
  [the end of {power}|{power} is no more|{power} is out of the war|{power} loses its last centre]
new leader: |
  {power}, with {centres}, [has passed|has overtaken|has outstripped] {former} and [stands first among the Powers|takes the lead|now leads the field]
  the first place [passes|has passed] from {former} to {power}, which [ends the year with|now counts] {centres}
new leader head: |
  {power} [takes the lead|overtakes {former}]
rise: |
  {power} [rises|grows|advances] to {centres}<change>[|, and has now gained for the {nth} year running]
  for the {nth} year [running|in succession] {power} has [grown|added to its strength|enlarged its dominions], and [it now holds|it stands at] {centres}
rise head: |
  {power} [rises|grows] to {centres}
decline: |
  {power} [is reduced|sinks|falls|declines] from {had} to {count}
  for the {nth} year [running|in succession] {power} has [lost ground|dwindled], and [it is down to|it retains only] {centres}
decline head: |
  {power} [reduced|falls] to {centres}
deadlock: |
  if not nth: [not one centre|no centre] [has changed hands|has found a new master] in {year}
  if not nth: the year {year} [closes|ends] with every centre [where it was|in the same hands]
  for the {nth} year [running|in succession] [no centre has changed hands|every centre is where it was], [and the war is at a standstill|and the deadlock continues|for all the Powers have done]
deadlock head: |
  if not nth: no centre changes hands
  {nth} year of deadlock
  if nth: the war at a standstill
standing: |
  if not powers: {power} [leads|stands first|heads the list|is the foremost Power] with {centres}<runner-up?>
  if not powers: [the first place|the lead] [is held by|rests with|belongs to] {power}, [with|at] {centres}<runner-up?>
  if not powers: {power}, [with|holding] {centres}, [is|stands] {short} short of victory
  {powers} [share the lead|stand level at the head|divide the first place], with {centres} [each|apiece]
runner-up: |
  if not seconds: [; {second} follows with|; next comes {second}, with|; {second} is second with] {count}
  if seconds: [; {second} follow with|; next come {second}, with] {count} [each|apiece]
standing head: |
  if not powers: {power} leads with {centres}
  {powers} share the lead

# Retreats and Winter

retreat: |
  the {force} [driven from|dislodged from|beaten in|put out of] {place}[| by {foe}] [has fallen back on|has retired to|has withdrawn to|has made good its retreat to] {refuge}<host?>
  if not placed: [after its defeat in|dislodged from] {place}, the {force} [has retired|has withdrawn|has retreated|has made its way] to {refuge}<host?>
  {power} has [withdrawn|drawn back] its [beaten|defeated|dislodged] force from {place} to {refuge}<host?>
  the {force} has [given way|given ground] before {foe} in {place} and [fallen back on|retired to|found refuge in] {refuge}<host?>
host: |
  , [a centre belonging to|which is a centre of|a possession of] {host}
retreat head: |
  {force} [retires to|falls back on] {refuge}
  {ours} retreat from {place}
disbanding: |
  the {force} [driven from|dislodged from] {place} has been [disbanded|broken up], its retreat upon {refuge} [having failed|being stood off]
  if not refuge: the {force} [driven from|beaten in|dislodged from] {place}[| by {foe}] [has been disbanded|has been broken up|is struck off the strength|will fight no more]
  if not refuge: {power} [has lost|is the weaker by|must write off] the force [driven from|beaten in|dislodged from] {place}, [which is disbanded|now disbanded]
disbanding head: |
  {force} [disbanded|is broken up]
levy: |
  {power} [has raised|has commissioned|has called up|puts into service|has mustered] {forces}<strength?>
  the {ours} [Government|ministry|authorities] [announced the raising of|gazetted|ordered the raising of] {forces}<strength?>
  [the winter|the season of musters] [adds|has added] {forces} to the {ours} [ranks|establishment]<strength?>
  if fleets: the {ours} [yards|dockyards|shipwrights] have [turned out|made ready|fitted out] {forces}<strength?>
  if armies: the {ours} [depots|recruiting offices] have [turned out|furnished|supplied] {forces}<strength?>
strength: |
  if not spare: [|, making {total} in all|, for a strength of {total}|, so that the total stands at {total}|, which brings the total to {total}]
  ; the {ours} centres [would support|could maintain] {spare} more
levy pair: |
  {power} [has added|has called up|has gained] {forces}[, while|; at the same time] {other} [has raised|has commissioned|has mustered] {other_forces}
  if not again: [nor have others been idle|there has been arming elsewhere too]: {power} has [raised|mustered] {forces}, and {other} {other_forces}
levy head: |
  if several: {power} raises {count} new units
  if fleets: {power} adds to its navy
  if armies: {power} calls up fresh troops
  {power} [arms for the Spring|adds to its forces]
reduction: |
  if not last: {power} [has disbanded|has stood down|parts with|has paid off] {forces}<remainder?>
  if not last: [the winter|the year's reckoning|retrenchment] [deprives|has deprived] {power} of {forces}<remainder?>
  if not last: the {ours} [establishment|muster|order of battle] [is the smaller by|loses|is reduced by] {forces}<remainder?>
  if last: {power} has [disbanded|lost] the last of its forces, {forces}
  if last: {power} has [disbanded|lost] {forces}, and has no force left
reduction pair: |
  {power} [has disbanded|must do without] {forces}, while {other} [has stood down|has parted with|has paid off] {other_forces}
  if not again: [others too must retrench|the reckoning falls on others too]: {power} [loses|parts with] {forces}, and {other} {other_forces}
balance: |
  if not level: {power} [will open the Spring|enters the new year|goes into the next campaign] with {total}, [the most of any Power|more than any other Power]; {foe} [has|follows with|comes next with] {count}
  if not level: the [largest|most numerous] forces [in the field|under arms] are those of {power}, which has {total} [to|against] the {count} of {foe}
  if level: {power} and {foe} [will open the Spring|enter the new year] as the strongest Powers, with {total} [each|apiece]
remainder: |
  [|, leaving {total}|, which leaves {total} under arms|, with {total} remaining]
reduction head: |
  if not last: {power} [reduces its forces|must retrench]
  if several, not last: {power} disbands {count} units
  if last: [{power} lays down its arms|last {ours} forces disbanded]

# The history of a finished war

review head: |
  the war in review
when: |
  if not same_year: in {year}
  if same_year: [in the same year|that year, too,|in that year]
past stab: |
  <when> {power} [turned upon|broke with|fell upon] {foe}, [and struck at|and attacked] {place}, though help had [lately |]been ordered between them
past capital: |
  <when> {place}, the {theirs} capital, [fell to|passed to] {power}
  <when> {foe} lost its capital, {place}, to {power}
past fall: |
  <when> {power} [lost its last centre|was put out of the war|ceased to be a Power]
past leader: |
  if not former: at the close of {year} {power} stood first, with {centres}
  if former: <when> the lead [passed|went] to {power}, with {centres}
  if former: <when> {power} [took|moved into] the first place, with {centres}
past peak: |
  <when> {power} [reached its height|was at its greatest], with {peak}
