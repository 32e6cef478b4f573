kind: rail-baron
name: The Iron Road
players: [Tom Ashby, Hanne Voss, Piet Claes, Rosa Almeida, Bea Conti]
