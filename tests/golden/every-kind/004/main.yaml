called: {Turkey: Zed}
centers:
  Austria: [Bud, Tri, Vie]
  England: [Edi, Lon, Lvp, Nwy]
  France: [Bre, Mar, Par, Por, Spa]
  Germany: [Ber, Den, Hol, Kie, Mun]
  Italy: [Nap, Rom, Ven]
  Russia: [Mos, Rum, Sev, StP, War]
  Turkey: [Ank, Bul, Con, Smy]
correspondent:
  notes: {England is kept from: Bel 1, England met France: Fall 1901, France is kept from: Bel 1, France met Germany: Spring
      1901, Germany is kept from: Swe 1, Germany met Russia: Fall 1901, Russia is kept from: Swe 1, Russia met Turkey: Spring
      1901, covers: from Spring 1901 to Fall 1901}
  said: WRwooDvbypNwEQORXgKsppQQufNzQK ZQupDfjIjOtPvbyAeCJJKvbyDjVuPFCNZnLTjaMxkwuKQRQirDQZoEjygoHH
history:
  '1901': {Austria: 3, England: 4, France: 5, Germany: 5, Italy: 3, Russia: 5, Turkey: 4}
missed: {Turkey: 1}
on_file:
  France: ['A Bur-Pic

      A Spa-Gas

      F Por-MAO

      A Par-Bur

      I vote yes']
  Germany: ['A Hol-Bel

      A Mun-Ruh

      F Den H

      F Kie-Hel

      A Ber-Kie']
phase: Spring 1902
proposals:
- powers: [England, France]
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
standbys_on_file:
  Turkey: ['A Bul-Gre

      A Con-Bul

      F Ank-Bla']
units:
  Austria: [A Bud, A Vie, F Tri]
  England: [A Yor, F Lon, F Nth, F Nwy]
  France: [A Bur, A Par, A Spa, F Por]
  Germany: [A Ber, A Hol, A Mun, F Den, F Kie]
  Italy: [A Rom, A Ven, F Nap]
  Russia: [A Rum, A Ukr, A War, F Bla, F Bot]
  Turkey: [A Bul, A Con, F Ank]
