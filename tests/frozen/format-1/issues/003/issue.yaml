format: 1
volume: I
date: 2027-03-01
deadline: 2027-03-20
