# The game as issue 4 left it.
format: 1
round: 7
owners: {ACL: Piet Claes, CRI&P: Hanne Voss, SAL: Piet Claes}
fees_doubled: false
players:
  Tom Ashby:
    cash: 14000
    train: Freight
    home: Tampa
    dot: d012
    origin: Tampa
    destination: Oakland
    ridden: [Birmingham/d343/SLSF, Birmingham/d360/L&N, Little Rock/d270/CRI&P, Little
        Rock/d296/MP, Memphis/d296/MP, Memphis/d333/SLSF, Oklahoma City/d199/CRI&P,
      Oklahoma City/d233/CRI&P, Tampa/d409/ACL, Tucumcari/d124/SP, Tucumcari/d158/CRI&P,
      d012/d024/AT&SF, d024/d030/AT&SF, d030/d035/AT&SF, d035/d040/AT&SF, d040/d048/AT&SF,
      d048/d055/AT&SF, d055/d062/AT&SF, d062/d074/AT&SF, d074/d084/AT&SF, d084/d091/AT&SF,
      d091/d095/AT&SF, d095/d102/AT&SF, d102/d108/AT&SF, d108/d124/AT&SF, d158/d172/CRI&P,
      d172/d187/CRI&P, d187/d199/CRI&P, d233/d252/CRI&P, d252/d270/CRI&P, d333/d343/SLSF,
      d360/d370/ACL, d370/d379/ACL, d379/d390/ACL, d390/d401/ACL, d401/d409/ACL]
    orders: ['Buy PA, NYC, B&O, any', Keep 6000]
  Hanne Voss:
    cash: 8000
    train: Freight
    home: Memphis
    dot: Tucumcari
    origin: Oakland
    destination: Tampa
    ridden: [San Francisco/d012/AT&SF, Tucumcari/d124/SP, d012/d024/AT&SF, d024/d030/AT&SF,
      d030/d035/AT&SF, d035/d040/AT&SF, d040/d048/AT&SF, d048/d055/AT&SF, d055/d062/AT&SF,
      d062/d074/AT&SF, d074/d084/AT&SF, d084/d091/AT&SF, d091/d095/AT&SF, d095/d102/AT&SF,
      d102/d108/AT&SF, d108/d124/AT&SF]
    orders: [Route shortest, 'Buy AT&SF, CRI&P, any', Keep 5000]
  Piet Claes:
    cash: 13000
    train: Freight
    home: Pueblo
    dot: d309
    origin: Cincinnati
    destination: Billings
    ridden: [Chicago/d342/C&NW, Chicago/d358/C&O, Cincinnati/d372/C&O, Milwaukee/d321/CMStP&P,
      Milwaukee/d342/C&NW, d309/d321/CMStP&P, d358/d372/C&O]
    orders: ['Buy SAL, SOU, any', Keep 8000, 'Regions Southeast, Plains']
  Rosa Almeida: {cash: 40000, train: Express, home: Chicago, dot: Seattle, origin: Seattle}
  Bea Conti:
    cash: 19000
    train: Express
    home: Pocatello
    dot: d401
    origin: Phoenix
    destination: Jacksonville
    ridden: [Dallas/Fort Worth/SLSF, Dallas/d238/T&P, El Paso/d100/SP, El Paso/d120/SP,
      Fort Worth/d198/T&P, Mobile/d327/L&N, Mobile/d349/L&N, New Orleans/d298/T&P,
      New Orleans/d327/L&N, Phoenix/d080/SP, Shreveport/d251/T&P, Shreveport/d278/T&P,
      d080/d085/SP, d085/d094/SP, d094/d100/SP, d120/d132/T&P, d132/d157/T&P, d157/d174/T&P,
      d174/d189/T&P, d189/d198/T&P, d238/d251/T&P, d278/d282/T&P, d282/d298/T&P, d349/d356/L&N,
      d356/d364/L&N, d364/d373/L&N, d373/d390/SAL, d390/d401/ACL]
history:
  '0': {Tom Ashby: 20000, Hanne Voss: 20000, Piet Claes: 20000, Rosa Almeida: 20000,
    Bea Conti: 20000}
  '3': {Tom Ashby: 17000, Hanne Voss: 17000, Piet Claes: 17000, Rosa Almeida: 21500,
    Bea Conti: 27000}
  '6': {Tom Ashby: 14000, Hanne Voss: 37000, Piet Claes: 39000, Rosa Almeida: 40000,
    Bea Conti: 19000}
dice: {first_issue: 3, commitment: 60bcbcba-ddb7b83e-4486bdc2-a22e6e2b-45a1ea52-d2225a52-decf3855-7383c9a2}
