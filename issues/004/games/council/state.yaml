# The game as issue 3 left it.
format: 1
points: {Belgium: 710, Denmark: 600, England: 600, Italy: 500, Portugal: 600, Russia: 600}
motions:
- {number: 2, mover: Denmark, text: That the Baltic be closed to warships on Sundays.,
  stage: vote}
- {number: 3, mover: Portugal, text: That any Power found in Trieste by accident be
    invited to leave it on purpose., stage: debate}
salaries: {Portugal: 3}
secretary: Portugal
election: 1914
gifts:
- {giver: Italy, to: Portugal, points: 25}
decided: {'1': passed}
divisions:
  '1': {Belgium: for, Denmark: for, England: for, Italy: against, Portugal: for, Russia: against}
