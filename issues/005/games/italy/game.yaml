kind: machiavelli
name: The Balance of Power
famine: yes
plague: yes
loans: yes
players:
  Austria: Rosa Almeida
  Florence: Ann Delorme
  France: Piet Claes
  Milan: Otto Weiß
  Naples: Tom Ashby
  Papacy: Łucja Wróbel
  Turks: Ilse Novák
  Venice: Kemal Işık
