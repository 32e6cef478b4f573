centers:
  Austria: [Bud, Tri, Vie]
  England: [Edi, Lon, Lvp]
  France: [Bre, Mar, Par]
  Germany: [Ber, Kie, Mun]
  Italy: [Nap, Rom, Ven]
  Russia: [Mos, Sev, StP, War]
  Turkey: [Ank, Con, Smy]
correspondent:
  notes: {France met Germany: Spring 1901, Russia is kept from: Bla 1, Russia met Turkey: Spring 1901,
    Turkey is kept from: Bla 1, covers: from Spring 1901 to Spring 1901}
  said: WRwooDvbypNwEQORXgKsppQQufNzQK
phase: Fall 1901
retreats: {}
roster:
  England:
  - {came: Spring 1901, player: Cy}
  France:
  - {came: Spring 1901, player: Ann}
  Germany:
  - {came: Spring 1901, player: Bob}
  Russia:
  - {came: Spring 1901, player: Di}
  Turkey:
  - {came: Spring 1901, player: Ed}
units:
  Austria: [A Bud, A Vie, F Tri]
  England: [A Yor, F Nth, F Nwg]
  France: [A Bur, A Mar, F MAO]
  Germany: [A Kie, A Mun, F Den]
  Italy: [A Rom, A Ven, F Nap]
  Russia: [A Gal, A Ukr, F Bot, F Sev]
  Turkey: [A Bul, A Con, F Ank]
