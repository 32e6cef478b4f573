format: 1
kind: diplomacy
name: Europe
first_year: 1914
players:
  Austria: Ilse Novák
  England: Tom Ashby
  France: Ann Delorme
  Germany: Otto Weiß
  Italy: Bea Conti
  Russia: Łucja Wróbel
  Turkey: Kemal Işık
