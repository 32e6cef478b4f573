# The game as issue 1 left it.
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
