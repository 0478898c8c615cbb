game: aquatica
players: north, south
turn: north
cards: aquatica-cards.yaml
north hand: old diver, matrona
bottom row:
  - power 2
log:
  - play old diver
  - conquer bottom 1
