# The game as issue 1 left it.
format: 1
phase: Summer 1454
units:
  Austria: [A Aus, A Hun, A Tyr]
  Autonomous: [G Fer, G Gen, G Luc, G Man, G Mon, G Pio, G Rag, G Sav, G Slz, G Trt]
  Florence: [A Are, A Flo, F Psa]
  France: [A Avi, A Swi, F Mar]
  Milan: [A Man, A Mil, A Pav]
  Naples: [A Bar, A Mes, F Nap, F Pal]
  Papacy: [A Bol, A Per, A Rme, F Anc]
  Turks: [F Dur, F Tun]
  Venice: [A Fer, A Ver, F Dal, G Ven]
provinces:
  Austria: [Aus, Cri, Hun, Tyr]
  Florence: [Are, Flo, Psa, Pst]
  France: [Avi, Mar, Pro, Swi]
  Milan: [Com, Cre, For, Man, Mil, Par, Pav, Pia]
  Naples: [Aqu, Bar, Cap, Mes, Nap, Otr, Pal, Slr]
  Papacy: [Anc, Bol, Pat, Per, Rma, Rme, Spo, Urb]
  Turks: [Alb, Bos, Dur, Her, Tun]
  Venice: [Ber, Bre, Dal, Fer, Fri, Ist, Pad, Trv, Ven, Ver, Vic]
cities:
  Austria: [Aus, Hun, Tyr]
  Florence: [Are, Flo, Psa]
  France: [Avi, Mar, Swi]
  Milan: [Cre, Mil, Pav]
  Naples: [Bar, Mes, Nap, Pal]
  Papacy: [Anc, Bol, Per, Rme]
  Turks: [Alb, Dur, Tun]
  Venice: [Dal, Pad, Trv, Ven]
treasury: {Austria: 1, Florence: 8, France: 3, Milan: 13, Naples: 3, Papacy: 4, Turks: 3,
  Venice: 11}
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
loans:
  Milan:
  - {principal: 6, interest: 3, due: Spring 1456}
history:
  Spring 1454: {Austria: 3, Florence: 3, France: 3, Milan: 3, Naples: 4, Papacy: 4,
    Turks: 3, Venice: 4}
roster:
  Milan:
  - {player: Ann, came: Spring 1454}
  Venice:
  - {player: Bob, came: Spring 1454}
dice: {first_issue: 1, commitment: 08d9d07d-f0309f3a-80d0402a-ae03dc7a-e4a9233b-baf5b55e-876b9f55-cfde67e0}
