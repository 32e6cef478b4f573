# The game as issue 4 left it.
format: 1
phase: Spring 1454
units:
  Austria: [A Aus, A Hun, A Tyr]
  Autonomous: [G Fer, G Gen, G Luc, G Man, G Mod, G Mon, G Pio, G Rag, G Sav, G Sie,
    G Slz, G Trt]
  Florence: [A Are, A Flo, F Psa]
  France: [A Avi, A Swi, F Mar]
  Milan: [A Cre, A Mil, A Pav]
  Naples: [A Bar, A Mes, F Nap, F Pal]
  Papacy: [A Bol, A Per, A Rme, F Anc]
  Turks: [A Alb, F Dur, F Tun]
  Venice: [A Pad, A Ver, F Dal, G Ven]
provinces:
  Austria: [Aus, Cri, Hun, Tyr]
  Florence: [Are, Flo, Psa, Pst]
  France: [Avi, Mar, Pro, Swi]
  Milan: [Com, Cre, For, Mil, Par, Pav, Pia]
  Naples: [Aqu, Bar, Cap, Mes, Nap, Otr, Pal, Slr]
  Papacy: [Anc, Bol, Pat, Per, Rma, Rme, Spo, Urb]
  Turks: [Alb, Bos, Dur, Her, Tun]
  Venice: [Ber, Bre, Dal, Fri, Ist, Pad, Trv, Ven, Ver, Vic]
cities:
  Austria: [Aus, Hun, Tyr]
  Florence: [Are, Flo, Psa]
  France: [Avi, Mar, Swi]
  Milan: [Cre, Mil, Pav]
  Naples: [Bar, Mes, Nap, Pal]
  Papacy: [Anc, Bol, Per, Rme]
  Turks: [Alb, Dur, Tun]
  Venice: [Dal, Pad, Trv, Ven]
treasury: {Austria: 9, Florence: 15, France: 9, Milan: 17, Naples: 15, Papacy: 19,
  Turks: 13, Venice: 22}
countries:
  Austria: [Austria]
  Florence: [Florence]
  France: [France]
  Milan: [Milan]
  Naples: [Naples]
  Papacy: [Papacy]
  Turks: [Turks]
  Venice: [Venice]
chits:
  Austria: [Florence, France, Milan, Naples, Papacy, Turks, Venice]
  Florence: [Austria, France, Milan, Naples, Papacy, Turks, Venice]
  France: [Austria, Florence, Milan, Naples, Papacy, Turks, Venice]
  Milan: [Austria, Florence, France, Naples, Papacy, Turks, Venice]
  Naples: [Austria, Florence, France, Milan, Papacy, Turks, Venice]
  Papacy: [Austria, Florence, France, Milan, Naples, Turks, Venice]
  Turks: [Austria, Florence, France, Milan, Naples, Papacy, Venice]
  Venice: [Austria, Florence, France, Milan, Naples, Papacy, Turks]
roster:
  Austria:
  - {player: Rosa Almeida, came: Spring 1454}
  Florence:
  - {player: Ann Delorme, came: Spring 1454}
  France:
  - {player: Piet Claes, came: Spring 1454}
  Milan:
  - {player: Otto Weiß, came: Spring 1454}
  Naples:
  - {player: Tom Ashby, came: Spring 1454}
  Papacy:
  - {player: Łucja Wróbel, came: Spring 1454}
  Turks:
  - {player: Ilse Novák, came: Spring 1454}
  Venice:
  - {player: Kemal Işık, came: Spring 1454}
dice: {first_issue: 4, commitment: 7dd27766-048b11be-fb545a37-85002254-5c40a06a-91984d22-75fb2447-aba1d66b}
