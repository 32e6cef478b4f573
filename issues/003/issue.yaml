date: 7 November 2026
volume: I
deadline: 27 November 2026
