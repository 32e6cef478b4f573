date: 2 October 2026
volume: I
deadline: 23 October 2026
