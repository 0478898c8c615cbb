game: reef-rescue
players: north, south
turn: south
step: beam
tiles: C2
actions:
  north: peek, fin
  south: beam, fin
gaps: A1, A4, A6, A7, B1, B2, B3, C6, D1, D3, D6, E1, E2, E3, E4
mix: practice
ocean:
  A2: little 2
  A3: little 3
  A5: garbage
  A8: garbage
  B4: giant ray
  B5: giant whale
  B6: giant shark
  B7: reef
  B8: little 3
  C1: little 4
  C2: little 3
  C3: reef
  C4: giant turtle
  C5: garbage
  C7: garbage
  C8: reef
  D2: giant turtle
  D4: garbage
  D5: giant ray
  D7: little 3
  D8: little 4
  E5: giant shark
  E6: giant whale
  E7: little 2
  E8: little 3
seen:
  north: A2, A3, A5, A8, B4, B5, B6, C1, C2, C3, C4, C5, C7, C8, D2, D4, D5, D7, D8, E5, E7, E8
  south: A2, A3, B4, B6, B7, B8, C2, C4, C5, C8, D2, D4, D5, D7, D8, E6
rescued:
  north: 5 little 2, little 3, 2 little 4
  south: 3 little 2, 2 little 3, 2 little 4
