game: oceans
players: north, south
turn: north
step: draw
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
gene pool: tusks, hydra
deep deck: tiny, ambush, grazer, blubber, barbels, flight
log:
  - draw deep
  - keep tiny leave ambush grazer
  - draw
  - south: evolve south1 inking
  - forage south1
  - age
  - take tusks
