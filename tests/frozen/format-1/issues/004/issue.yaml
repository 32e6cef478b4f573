format: 1
volume: I
date: 2027-04-01
deadline: 2027-04-20
