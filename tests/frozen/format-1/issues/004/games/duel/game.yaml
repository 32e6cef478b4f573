format: 1
kind: refereed
name: An Affair of Honour
players:
  Captain Brissac: Kemal Işık
  Madame de Vaux: Łucja Wróbel
  Abbé Lenoir: Piet Claes
  Chevalier Sorel: Rosa Almeida
