# The game as issue 4 left it.
format: 1
prices: {pounds: 94, francs: 106, marks: 106, lire: 114, crowns: 74, roubles: 108,
  piastres: 89}
holdings:
  Ann Delorme: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Bea Conti: {pounds: 1000, francs: 700, marks: 1000, lire: 2100, crowns: 0, roubles: 1000,
    piastres: 1000, cash: 105}
  Hanne Voss: {pounds: 1000, francs: 1400, marks: 1700, lire: 1000, crowns: 0, roubles: 1400,
    piastres: 400, cash: 52}
  Ilse Novák: {pounds: 1000, francs: 1000, marks: 1000, lire: 0, crowns: 2100, roubles: 1000,
    piastres: 1000, cash: 199}
  Kemal Işık: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Otto Weiß: {pounds: 500, francs: 700, marks: 1700, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 83}
  Piet Claes: {pounds: 1300, francs: 1800, marks: 200, lire: 1300, crowns: 215, roubles: 1000,
    piastres: 1000, cash: 0}
  Rosa Almeida: {pounds: 600, francs: 1000, marks: 1000, lire: 2000, crowns: 215,
    roubles: 1400, piastres: 500, cash: 73}
  Tom Ashby: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 0}
  Łucja Wróbel: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
history:
  Opening: {pounds: 100, francs: 100, marks: 100, lire: 100, crowns: 100, roubles: 100,
    piastres: 100}
  Spring 1914: {pounds: 96, francs: 102, marks: 106, lire: 109, crowns: 90, roubles: 100,
    piastres: 97}
  Fall 1914: {pounds: 99, francs: 102, marks: 103, lire: 112, crowns: 80, roubles: 104,
    piastres: 97}
  Winter 1914: {pounds: 94, francs: 105, marks: 110, lire: 112, crowns: 76, roubles: 108,
    piastres: 89}
  Spring 1915: {pounds: 94, francs: 106, marks: 106, lire: 114, crowns: 74, roubles: 108,
    piastres: 89}
