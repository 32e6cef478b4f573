# The sample zine. Its editor, players and news are all invented.
title: The Plenipotentiary
motto: A Journal of Postal Diplomacy, Printed Impartially Among the Ruins
editor: Marguerite Favre
place: Geneva
price: Ten Centimes
paper: letter
agency: PLN
ears:
  - Late Edition: All the orders of all the Powers, and some of the truth.
  - A Specimen: Our players are invented. So is most of what they say.
rates: {currency: "Fr. ", issues: 10, price: 1.00, game fee: 0.50}
prizes: {quiz: 1}
openings:
  - name: A second war
    kind: diplomacy
    waiting: [Hanne Voss, Piet Claes, Rosa Almeida]
    note: Under the house rules of 1968.
