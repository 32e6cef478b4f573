centers:
  Austria: [Bud, Gre, Ser, Vie]
  England: [Edi, Lon, Lvp, Nwy]
  France: [Bre, Mar, Par, Por, Spa]
  Germany: [Bel, Ber, Hol, Kie, Mun]
  Italy: [Nap, Rom, Tri, Tun, Ven]
  Russia: [Mos, Rum, Sev, StP, Swe, War]
  Turkey: [Ank, Bul, Con, Smy]
correspondent:
  notes: {Austria and Italy: war from Fall 1915 to Fall 1915, Austria and Turkey: war from Fall 1915 to
      Fall 1915, Austria fought Italy: from Fall 1915 to Fall 1915, Austria fought Turkey: from Fall 1915
      to Fall 1915, Austria is kept from: Gal 1, Austria met Russia: Fall 1915, England and France: aid
      from Fall 1915 to Fall 1915, England and Germany: war from Fall 1915 to Fall 1915, England and Russia: war
      from Fall 1915 to Fall 1915, England fought Germany: from Fall 1915 to Fall 1915, England fought Russia: from
      Fall 1915 to Fall 1915, France and Germany: war from Fall 1915 to Fall 1915, France fought Germany: from
      Fall 1915 to Fall 1915, France helped England: Fall 1915, France is kept from: Ruh 1 by Germany,
    Germany and Russia: war from Fall 1915 to Fall 1915, Germany fought Russia: from Fall 1915 to Fall
      1915, Germany is kept from: Swe 1 by Russia, Italy is kept from: Gre 1 by Austria, Italy met Turkey: Fall
      1915, Russia and Turkey: war from Fall 1915 to Fall 1915, Russia fought Turkey: from Fall 1915 to
      Fall 1915, Russia is kept from: 'Gal 1, Nwy 1 by England', Turkey is kept from: 'Gre 1 by Austria,
      Sev 1 by Russia', covers: from Fall 1915 to Fall 1915}
  said: WsygSypCyKtkRxDJxgQXheWTrjX
history:
  '1914': {Austria: 4, England: 4, France: 5, Germany: 5, Italy: 5, Russia: 6, Turkey: 4}
phase: Autumn 1915
retreats:
  Austria:
    A Vie: [Boh]
roster:
  Austria:
  - {came: Spring 1914, player: Ilse Novák}
  England:
  - {came: Spring 1914, player: Tom Ashby}
  France:
  - {came: Spring 1914, player: Ann Delorme}
  Germany:
  - {came: Spring 1914, player: Otto Weiß}
  Italy:
  - {came: Spring 1914, player: Bea Conti}
  Russia:
  - {came: Spring 1914, player: Łucja Wróbel}
  Turkey:
  - {came: Spring 1914, player: Kemal Işık}
units:
  Austria: [A Bud, A Ser, F Gre]
  England: [A Bel, F Eng, F Nth, F Nwy]
  France: [A Bur, A Mar, A Pic, F Iri, F MAO]
  Germany: [A Den, A Ruh, F Bal, F Hol]
  Italy: [A Alb, A Tri, A Vie, F Ion, F Tun]
  Russia: [A Fin, A Sev, A Ukr, A War, F Rum, F Swe]
  Turkey: [A Bul, A Con, F Aeg, F Bla]
