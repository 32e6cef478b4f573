# The game as issue 2 left it.
format: 1
campaign: 1
chancellor: Social Democrat
province: East Prussia
voted: []
earlier: []
parties:
  Social Democrat:
    platform: Liberal
    fund: 36
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Nazi:
    platform: Demagoguery
    fund: 10
    free_mobs: 22
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Communist:
    platform: Socialism
    fund: 29
    free_mobs: 18
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Nationalist:
    platform: Law & Order
    fund: 26
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Centre:
    platform: Conservative
    fund: 20
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Coalition:
    platform: Pro-Labor
    fund: 21
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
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
