# The game as issue 2 left it.
format: 1
prices: {pounds: 99, francs: 102, marks: 103, lire: 112, crowns: 80, roubles: 104,
  piastres: 97}
holdings:
  Ann Delorme: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Bea Conti: {pounds: 1000, francs: 1000, marks: 1000, lire: 1900, crowns: 0, roubles: 1000,
    piastres: 1000, cash: 14}
  Hanne Voss: {pounds: 1000, francs: 1000, marks: 1800, lire: 1000, crowns: 0, roubles: 1400,
    piastres: 700, cash: 50}
  Ilse Novák: {pounds: 1000, francs: 1000, marks: 1000, lire: 500, crowns: 1500, roubles: 1000,
    piastres: 1000, cash: 95}
  Kemal Işık: {pounds: 1000, francs: 1000, marks: 1000, lire: 1000, crowns: 1000,
    roubles: 1000, piastres: 1000, cash: 0}
  Otto Weiß: {pounds: 1000, francs: 700, marks: 1300, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 0}
  Piet Claes: {pounds: 1300, francs: 1500, marks: 200, lire: 1000, crowns: 1000, roubles: 1000,
    piastres: 1000, cash: 30}
  Rosa Almeida: {pounds: 600, francs: 1000, marks: 1000, lire: 1800, crowns: 515,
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
  Fall 1914: {pounds: 99, francs: 102, marks: 103, lire: 112, crowns: 80, roubles: 104,
    piastres: 97}
