# The game as issue 1 left it.
format: 1
points: {Belgium: 550, Denmark: 550, England: 550, Italy: 550, Portugal: 550, Russia: 550}
motions:
- {number: 1, mover: Belgium, text: 'That Belgium be recognised as neutral, and not
    as a road.', stage: debate}
