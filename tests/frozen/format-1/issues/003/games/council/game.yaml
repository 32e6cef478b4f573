format: 1
kind: council
follows: europe
players:
  Belgium: Piet Claes
  Denmark: Hanne Voss
  England: Tom Ashby
  Italy: Bea Conti
  Portugal: Rosa Almeida
  Russia: Łucja Wróbel
