# The game as issue 1 left it.
format: 1
prices: {pounds: 96, francs: 102, marks: 106, lire: 109, crowns: 90, roubles: 100,
  piastres: 97}
holdings:
  Ann Delorme: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Bea Conti: {pounds: 1000, francs: 1000, marks: 1000, lire: 1500, crowns: 500, roubles: 1000,
    piastres: 1000, cash: 0}
  Hanne Voss: {pounds: 1000, francs: 1000, marks: 1800, lire: 1000, crowns: 500, roubles: 1000,
    piastres: 700, cash: 0}
  Ilse Novák: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Kemal Işık: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Otto Weiß: {pounds: 1000, francs: 700, marks: 1300, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 0}
  Piet Claes: {pounds: 1000, francs: 1500, marks: 500, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 0}
  Rosa Almeida: {pounds: 600, francs: 1000, marks: 1000, lire: 1400, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Tom Ashby: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 0}
  Łucja Wróbel: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
history:
  Opening: {pounds: 100, francs: 100, marks: 100, lire: 100, crowns: 100, roubles: 100,
    piastres: 100}
  Spring 1914: {pounds: 96, francs: 102, marks: 106, lire: 109, crowns: 90, roubles: 100,
    piastres: 97}
