format: 1
volume: I
date: 2027-01-01
deadline: 2027-01-20
