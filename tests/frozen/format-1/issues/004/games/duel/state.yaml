# The game as issue 3 left it.
format: 1
turns: 1
due: orders for April 1626
roster:
  Captain Brissac:
  - {player: Kemal Işık, came: March 1626}
  Madame de Vaux:
  - {player: Łucja Wróbel, came: March 1626}
  Abbé Lenoir:
  - {player: Piet Claes, came: March 1626}
  Chevalier Sorel:
  - {player: Rosa Almeida, came: March 1626}
dice:
  first_issue: 3
  commitment: a9548a41-1efab485-7c6db1ea-28f570e1-e26b7cd9-5d613ba3-e9f7391b-0faf63bc
  hidden: ['issue 3: 1d6 = 3: Madame''s footman listens at the door']
