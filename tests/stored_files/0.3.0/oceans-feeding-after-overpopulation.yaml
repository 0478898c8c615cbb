game: oceans
players: north, south
turn: north
step: feed
cambrian: no
reef: 12
zones: 20, 25, 25
scenarios: none
score: {north: 10, south: 10}
species:
  north:
    - 9 fish, tentacled
  south:
    - 4 fish, no traits
log:
  - forage north1
  - overflow reef
  - forage north1
