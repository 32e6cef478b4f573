centers:
  Austria: [Bud, Tri, Vie]
  England: [Edi, Lon, Lvp, Nwy]
  France: [Bre, Mar, Par, Por, Spa]
  Germany: [Ber, Den, Hol, Kie, Mun]
  Italy: [Nap, Rom, Ven]
  Russia: [Mos, Rum, Sev, StP, War]
  Turkey: [Ank, Bul, Con, Smy]
correspondent:
  notes: {England is kept from: Bel 2, England met France: Fall 1901, England met Germany: Spring 1902,
    France is kept from: Bur 1, France met Germany: Spring 1902, Germany is kept from: 'Bel 1, Bur 1,
      Swe 2', Germany met Russia: Spring 1902, Russia and Turkey: war from Spring 1902 to Spring 1902,
    Russia fought Turkey: from Spring 1902 to Spring 1902, Russia is kept from: 'Bul 1, Swe 2', Turkey is kept from: 'Bla
      1 by Russia, Bul 1', covers: from Spring 1901 to Spring 1902}
  said: WRwooDvbypNwEQORXgKsppQQufNzQK ZQupDfjIjOtPvbyAeCJJKvbyDjVuPFCNZnLTjaMxkwuKQRQirDQZoEjygoHH QXhSqMGGvvbyeCDrCKqAQbRNxhXrjXBMZWzG
history:
  '1901': {Austria: 3, England: 4, France: 5, Germany: 5, Italy: 3, Russia: 5, Turkey: 4}
phase: Fall 1902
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
  - {came: Spring 1901, left: Spring 1902, player: Ed}
  - {came: Spring 1902, player: Zed, standby: true}
units:
  Austria: [A Bud, A Vie, F Tri]
  England: [A Yor, F Eng, F Nth, F Nwy]
  France: [A Gas, A Par, A Pic, F MAO]
  Germany: [A Ber, A Hol, A Mun, F Den, F Kie]
  Italy: [A Rom, A Ven, F Nap]
  Russia: [A Gal, A Rum, A Ukr, F Bla, F Bot]
  Turkey: [A Con, A Gre, F Ank]
