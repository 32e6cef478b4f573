# The game as issue 4 left it.
format: 1
points: {Belgium: 810, Denmark: 580, England: 750, Italy: 475, Portugal: 735, Russia: 710}
motions:
- {number: 3, mover: Portugal, text: That any Power found in Trieste by accident be
    invited to leave it on purpose., stage: vote}
- {number: 4, mover: Belgium, text: That armies in transit be asked to wipe their
    feet., stage: debate}
salaries: {Portugal: 2}
secretary: Portugal
election: 1914
decided: {'1': passed, '2': failed}
divisions:
  '1': {Belgium: for, Denmark: for, England: for, Italy: against, Portugal: for, Russia: against}
  '2': {Belgium: against, Denmark: for, England: against, Italy: against, Portugal: abstain,
    Russia: against}
