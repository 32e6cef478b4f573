# The game as issue 3 left it.
format: 1
round: 4
owners: {}
fees_doubled: false
players:
  Tom Ashby:
    cash: 17000
    train: Freight
    home: Tampa
    dot: d187
    origin: Tampa
    destination: Oakland
    ridden: [Birmingham/d343/SLSF, Birmingham/d360/L&N, Little Rock/d270/CRI&P, Little
        Rock/d296/MP, Memphis/d296/MP, Memphis/d333/SLSF, Oklahoma City/d199/CRI&P,
      Oklahoma City/d233/CRI&P, Tampa/d409/ACL, d187/d199/CRI&P, d233/d252/CRI&P,
      d252/d270/CRI&P, d333/d343/SLSF, d360/d370/ACL, d370/d379/ACL, d379/d390/ACL,
      d390/d401/ACL, d401/d409/ACL]
    orders: ['Buy PA, NYC, B&O, any', Keep 6000]
  Hanne Voss:
    cash: 17000
    train: Freight
    home: Memphis
    dot: d040
    origin: Memphis
    destination: Oakland
    ridden: [Little Rock/d270/CRI&P, Little Rock/d296/MP, Memphis/d296/MP, Oklahoma
        City/d199/CRI&P, Oklahoma City/d233/CRI&P, Tucumcari/d124/SP, Tucumcari/d158/CRI&P,
      d040/d048/AT&SF, d048/d055/AT&SF, d055/d062/AT&SF, d062/d074/AT&SF, d074/d084/AT&SF,
      d084/d091/AT&SF, d091/d095/AT&SF, d095/d102/AT&SF, d102/d108/AT&SF, d108/d124/AT&SF,
      d158/d172/CRI&P, d172/d187/CRI&P, d187/d199/CRI&P, d233/d252/CRI&P, d252/d270/CRI&P]
    orders: [Route shortest, 'Buy AT&SF, CRI&P, any', Keep 5000]
  Piet Claes:
    cash: 17000
    train: Freight
    home: Pueblo
    dot: Cleveland
    origin: Pueblo
    destination: Buffalo
    ridden: [Chicago/d326/CB&Q, Chicago/d361/NYC, Cleveland/d392/NYC, Kansas City/d237/AT&SF,
      Kansas City/d277/AT&SF, Pueblo/d136/AT&SF, d136/d149/AT&SF, d149/d164/AT&SF,
      d164/d178/AT&SF, d178/d207/AT&SF, d207/d217/AT&SF, d217/d237/AT&SF, d277/d293/AT&SF,
      d293/d311/AT&SF, d311/d326/CB&Q, d361/d375/NYC, d375/d392/NYC]
  Rosa Almeida:
    cash: 21500
    train: Freight
    home: Chicago
    dot: d170
    origin: Nashville
    destination: Seattle
    ridden: [Kansas City/d235/CRI&P, Kansas City/d269/MP, Nashville/d341/L&N, St.
        Louis/d297/MP, St. Louis/d317/GM&O, d170/d195/CB&Q, d195/d227/CB&Q, d221/d227/CB&Q,
      d221/d229/UP, d229/d235/UP, d269/d283/MP, d283/d297/MP, d317/d323/GM&O, d323/d330/GM&O,
      d330/d341/L&N]
  Bea Conti:
    cash: 27000
    train: Express
    home: Pocatello
    dot: El Paso
    origin: Phoenix
    destination: Jacksonville
    ridden: [El Paso/d100/SP, Phoenix/d080/SP, d080/d085/SP, d085/d094/SP, d094/d100/SP]
history:
  '0': {Tom Ashby: 20000, Hanne Voss: 20000, Piet Claes: 20000, Rosa Almeida: 20000,
    Bea Conti: 20000}
  '3': {Tom Ashby: 17000, Hanne Voss: 17000, Piet Claes: 17000, Rosa Almeida: 21500,
    Bea Conti: 27000}
dice: {first_issue: 3, commitment: 60bcbcba-ddb7b83e-4486bdc2-a22e6e2b-45a1ea52-d2225a52-decf3855-7383c9a2}
