# The game as issue 2 left it.
format: 1
round: 9
owners: {C&NW: Cy, MP: Ann, PA: Ann, SP: Bob}
fees_doubled: false
players:
  Ann:
    cash: 3500
    train: Freight
    home: Indianapolis
    dot: Memphis
    origin: Tampa
    destination: Pueblo
    ridden: [Birmingham/d343/SLSF, Birmingham/d360/L&N, Memphis/d333/SLSF, Tampa/d409/ACL,
      d333/d343/SLSF, d360/d370/ACL, d370/d379/ACL, d379/d390/ACL, d390/d401/ACL,
      d401/d409/ACL]
    orders: ['Buy PA, any', Keep 4000]
  Bob:
    cash: 5500
    train: Express
    home: San Antonio
    dot: Pittsburgh
    origin: Pittsburgh
    orders: [Route shortest, Bid 15000 for PA, Keep 0]
  Cy: {cash: 21500, train: Express, home: New York, dot: Phoenix, origin: Phoenix}
history:
  '0': {Ann: 20000, Bob: 20000, Cy: 20000}
  '4': {Ann: 33000, Bob: 16000, Cy: 20500}
  '8': {Ann: 54500, Bob: 47500, Cy: 35500}
dice: {first_issue: 1, commitment: 4045c98d-7898b186-62cdc710-6711d96c-fef653ee-521b970c-88bcf8dc-ad64d46f}
