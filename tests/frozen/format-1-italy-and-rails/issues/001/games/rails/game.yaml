format: 1
kind: rail-baron
players: [Ann, Bob, Cy]
