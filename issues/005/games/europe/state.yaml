# The game as issue 4 left it.
format: 1
phase: Fall 1915
units:
  Austria: [A Bud, A Ser, A Vie, F Gre]
  England: [A Yor, F Eng, F Nth, F Nwy]
  France: [A Bur, A Gas, A Pic, F Bre, F MAO]
  Germany: [A Bel, A Kie, A Ruh, F Bal, F Hol]
  Italy: [A Alb, A Tri, A Tyr, F Ion, F TyS]
  Russia: [A Fin, A Sev, A Ukr, A War, F Rum, F Swe]
  Turkey: [A Bul, A Con, F Aeg, F Bla]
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
