date: 19 December 2026
volume: I
deadline: 8 January 2027
