format: 1
volume: I
date: 2027-02-01
deadline: 2027-02-20
