# The game as issue 1 left it.
format: 1
phase: Fall 1914
units:
  Austria: [A Ser, A Vie, F Alb]
  England: [A Yor, F Nth, F Nwg]
  France: [A Bur, A Spa, F MAO]
  Germany: [A Kie, A Ruh, F Hol]
  Italy: [A Apu, A Ven, F Ion]
  Russia: [A Ukr, A War, F Bot, F Sev]
  Turkey: [A Bul, A Con, F Ank]
centers:
  Austria: [Bud, Tri, Vie]
  England: [Edi, Lon, Lvp]
  France: [Bre, Mar, Par]
  Germany: [Ber, Kie, Mun]
  Italy: [Nap, Rom, Ven]
  Russia: [Mos, Sev, StP, War]
  Turkey: [Ank, Con, Smy]
retreats: {}
roster:
  Austria:
  - {player: Ilse Novák, came: Spring 1914}
  England:
  - {player: Tom Ashby, came: Spring 1914}
  France:
  - {player: Ann Delorme, came: Spring 1914}
  Germany:
  - {player: Otto Weiß, came: Spring 1914}
  Italy:
  - {player: Bea Conti, came: Spring 1914}
  Russia:
  - {player: Łucja Wróbel, came: Spring 1914}
  Turkey:
  - {player: Kemal Işık, came: Spring 1914}
