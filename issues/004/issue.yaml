date: 28 November 2026
volume: I
deadline: 18 December 2026
