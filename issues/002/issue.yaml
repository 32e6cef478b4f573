date: 24 October 2026
volume: I
deadline: 6 November 2026
