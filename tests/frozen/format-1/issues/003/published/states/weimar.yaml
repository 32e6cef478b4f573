# The game as issue 3 left it.
format: 1
campaign: 1
chancellor: Social Democrat
province: Saxony
voted: [East Prussia]
earlier: []
parties:
  Social Democrat:
    platform: Liberal
    fund: 26
    free_mobs: 0
    bought_mobs: 4
    delegates: 3
    spoken: {Jobs: 1}
  Nazi:
    platform: Demagoguery
    fund: 7
    free_mobs: 17
    bought_mobs: 0
    delegates: 1
    spoken: {The Big Lie: 1}
  Communist:
    platform: Socialism
    fund: 27
    free_mobs: 14
    bought_mobs: 0
    delegates: 10
    spoken: {Social Welfare: 1}
  Nationalist:
    platform: Law & Order
    fund: 18
    free_mobs: 0
    bought_mobs: 3
    delegates: 6
    spoken: {Justice: 1}
  Centre:
    platform: Conservative
    fund: 18
    free_mobs: 0
    bought_mobs: 0
    delegates: 2
    spoken: {Smear: 1}
  Coalition:
    platform: Pro-Labor
    fund: 20
    free_mobs: 0
    bought_mobs: 0
    delegates: 3
    spoken: {Versailles: 1}
returns:
  East Prussia: {Social Democrat: 3, Nazi: 1, Communist: 10, Nationalist: 6, Centre: 2,
    Coalition: 3}
roster:
  Nazi:
  - {player: Tom Ashby, came: 'campaign 1, the opening'}
  Communist:
  - {player: Ilse Novák, came: 'campaign 1, the opening'}
  Social Democrat:
  - {player: Ann Delorme, came: 'campaign 1, the opening'}
  Nationalist:
  - {player: Bea Conti, came: 'campaign 1, the opening'}
  Centre:
  - {player: Otto Weiß, came: 'campaign 1, the opening'}
  Coalition:
  - {player: Hanne Voss, came: 'campaign 1, the opening'}
dice: {first_issue: 2, commitment: 19736e5d-8631579b-d763b945-a8bfe701-5879db39-0a87a4f9-db0ea327-59d5ca48}
