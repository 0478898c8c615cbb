game: reef-rescue
title: A whole game for three
about: Played by the computer with the referee's own practice mix of tiles.
players: north, east, south
turn: north
actions:
  north: beam, fin
  east: beam, dive
  south: beam, dive
gaps: none
mix: practice
ocean:
  A1: little 3
  A2: garbage
  A3: little 3
  A4: little 2
  A5: little 3
  A6: giant turtle
  A7: giant whale
  A8: reef
  B1: little 4
  B2: little 3
  B3: giant ray
  B4: little 3
  B5: garbage
  B6: little 2
  B7: little 2
  B8: little 2
  C1: little 3
  C2: giant ray
  C3: garbage
  C4: little 3
  C5: garbage
  C6: reef
  C7: little 2
  C8: giant shark
  D1: little 2
  D2: little 2
  D3: giant whale
  D4: garbage
  D5: little 4
  D6: little 4
  D7: little 4
  D8: giant turtle
  E1: giant shark
  E2: little 2
  E3: little 3
  E4: little 2
  E5: reef
  E6: little 4
  E7: little 2
  E8: little 4
log:
  - beam A7 B7 C7
  - keep B7 C7
  - beam D5 D6 D7
  - keep D5 D6 D7
  - beam A4 B4 C4
  - keep A4 B4 C4
  - fin C5
  - dive C6
  - flip E4
  - flip B3
  - keep E4
  - dive A5
  - flip B6
  - flip D8
  - keep A5 B6
  - dive A2
  - fin A8
  - flip A3
  - flip D1
  - flip D4
  - fin C2
  - flip B3
  - keep B3 C2
  - peek B8 C3 E3
  - put E3 C3 B8
  - dive D1
  - flip A3
  - flip D2
  - keep A3 D1 D2
  - dive D3
  - flip B8
  - flip E8
  - keep B8 E8
  - fin D3
  - flip A7
  - keep A7 D3
  - fin E3
  - flip B5
  - peek C8 E2 E5
  - put E5 C8 E2
  - beam E1 E2 E3
  - keep E3
  - dive A6
  - flip C8
  - flip B1
  - keep B1 C8
  - fin A6
  - flip D8
  - keep A6 D8
  - dive E6
  - flip E5
  - flip B2
  - keep B2 E6
  - fin C6
  - flip E2
  - flip A8
  - keep A8 C6 E2
  - beam A1
  - keep A1
