# The game as issue 2 left it.
format: 1
phase: Winter 1914
units:
  Austria: [A Ser, A Vie, F Gre]
  England: [A Yor, F Nth, F Nwy]
  France: [A Bur, A Spa, F Por]
  Germany: [A Bel, A Kie, F Hol]
  Italy: [A Tri, A Tun, F Ion]
  Russia: [A Ukr, A War, F Rum, F Swe]
  Turkey: [A Bul, A Con, F Bla]
centers:
  Austria: [Bud, Gre, Ser, Vie]
  England: [Edi, Lon, Lvp, Nwy]
  France: [Bre, Mar, Par, Por, Spa]
  Germany: [Bel, Ber, Hol, Kie, Mun]
  Italy: [Nap, Rom, Tri, Tun, Ven]
  Russia: [Mos, Rum, Sev, StP, Swe, War]
  Turkey: [Ank, Bul, Con, Smy]
retreats: {}
history:
  '1914': {Austria: 4, England: 4, France: 5, Germany: 5, Italy: 5, Russia: 6, Turkey: 4}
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
