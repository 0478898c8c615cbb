game: oceans
players: north, south
turn: north
step: cards
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: none
score: {north: 10, south: 10}
species:
  north:
    - 4 fish, no traits
  south:
    - 4 fish, no traits
log:
  - migrate 7 zone1 reef 3
