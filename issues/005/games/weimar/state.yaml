# The game as issue 4 left it.
format: 1
campaign: 1
chancellor: Social Democrat
province: East Prussia
voted: []
earlier: []
parties:
  Social Democrat:
    platform: Liberal
    fund: 42
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Nazi:
    platform: Demagoguery
    fund: 15
    free_mobs: 20
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Communist:
    platform: Socialism
    fund: 29
    free_mobs: 10
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Nationalist:
    platform: Law & Order
    fund: 38
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Centre:
    platform: Conservative
    fund: 42
    free_mobs: 0
    bought_mobs: 0
    delegates: 0
    spoken: {}
  Coalition:
    platform: Pro-Labor
    fund: 15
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
dice: {first_issue: 4, commitment: 607c7676-18d0e7af-254d9a62-1aee7193-f6fa2bb8-e9997836-590b14ad-5b148713}
