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
