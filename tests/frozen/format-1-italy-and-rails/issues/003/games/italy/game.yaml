format: 1
kind: machiavelli
players: {Milan: Ann, Venice: Bob}
loans: yes
famine: yes
plague: yes
