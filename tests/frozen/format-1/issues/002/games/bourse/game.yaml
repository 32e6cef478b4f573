format: 1
kind: bourse
name: The Bank of Europe
follows: europe
# The seven Diplomacy players are members too.
players: [Hanne Voss, Piet Claes, Rosa Almeida]
