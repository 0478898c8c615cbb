game: reef-rescue
players: north, south
turn: north
step: action
actions:
  north: beam, dive
  south: beam, dive
gaps: none
mix: practice
ocean:
  A1: giant shark
  A2: little 2
  A3: little 2
  A4: little 2
  A5: little 2
  A6: giant whale
  A7: little 4
  A8: little 2
  B1: little 3
  B2: little 3
  B3: little 3
  B4: little 3
  B5: little 2
  B6: giant whale
  B7: garbage
  B8: reef
  C1: giant turtle
  C2: little 2
  C3: little 2
  C4: little 4
  C5: little 4
  C6: little 4
  C7: little 4
  C8: reef
  D1: garbage
  D2: garbage
  D3: little 3
  D4: giant ray
  D5: garbage
  D6: garbage
  D7: little 3
  D8: little 3
  E1: giant ray
  E2: giant shark
  E3: little 3
  E4: reef
  E5: little 2
  E6: giant turtle
  E7: little 2
  E8: little 4
log:
  - beam C6 C7 C8
  - keep C6 C7
  - beam D5 D6
  - stop
  - peek A7 B5 D5
  - put C6 C7 B5
  - peek A2 C5 C6
  - put A2 C5 C6
  - beam D4
  - stop
  - beam C4
  - stop
  - peek A2 B5 D4
  - put A7 D4 D5
  - peek A4 C6 C8
  - put B5 C6 A2
  - dive A3
  - flip A1
  - flip B5
  - flip B3
  - flip E2
  - keep A3 B3 B5
  - beam E3
  - keep E3
  - beam E2
  - stop
  - peek A8 B7 D4
  - put C8 B7 A3
  - peek A1 C4 D5
  - put B5 A4 E3
  - beam E4
  - stop
  - fin A3
  - peek B6 C2 C5
  - put C5 B6 A1
  - beam B4
  - stop
  - beam C6 D6 E6
  - keep C6
  - peek C5 D2 E5
  - put C5 C4 C2
  - peek C2 E3 E8
  - put E3 D4 A8
  - beam A2
  - stop
  - beam B1 B2
  - stop
  - peek A3 C5 D4
  - put D4 D5 C5
  - peek A5 D3 E4
  - put B3 E5 C6
  - beam B7
  - stop
  - beam A6 B6
  - keep B6
  - peek A4 C1 C6
  - put C6 D2 A3
  - peek A3 B8 D1
  - put D3 A5 A3
  - beam C3 C4 C5
  - keep C3
  - dive E7
  - flip B3
  - flip A3
  - peek B4 C8 E1
  - put C3 C8 B4
  - beam A6
  - stop
  - beam E5 E6
  - stop
  - peek A2 D7 E5
  - put C2 B6 E5
  - peek C3 C5 D8
  - put C5 E1 D7
  - beam A8
  - stop
  - beam E1 E2
  - stop
  - peek A5 B3 C8
  - put E4 A2 C1
  - peek C6 D6 E3
  - put D8 D6 B3
  - beam E6 E7
  - stop
  - beam E1
  - stop
  - peek B3 C4 E6
  - put D1 A5 C4
  - peek A6 A7 C1
  - put A7 B8 C6
  - beam A1 A2 A3
  - stop
  - dive D3
  - flip C2
  - flip B6
  - flip D7
  - flip D1
  - stop
  - peek C7 D1 E7
  - put C1 E8 B3
  - beam A5
  - stop
  - beam B3 B4
  - stop
  - peek B5 B6 D6
  - put C7 D1 C3
  - peek A5 C2 D3
  - put E3 E6 C8
  - beam C5 D5
  - stop
  - beam C6
  - keep C6
  - peek C3 D7 E6
  - put A5 E7 C3
  - peek A3 B2 E7
  - put B2 D7 A6
  - fin A2
  - flip C1
  - flip D7
  - flip E5
  - flip B4
  - stop
  - beam A1
  - keep A1
  - dive C1
  - flip E1
  - flip B8
  - flip A7
  - keep C1
  - peek A6 D1 E2
  - put E7 A3 D1
  - beam E5
  - stop
  - fin E7
  - flip C7
  - flip C4
  - flip D8
  - flip D1
  - stop
  - peek A8 D1 E1
  - put E6 A4 D3
  - dive B8
  - flip E5
  - stop
  - beam E4
  - stop
  - beam B8 C8 D8
  - keep B8
  - peek A7 E3 E6
  - put E6 E2 C1
  - peek C7 D5 E2
  - put B6 C2 C7
  - beam B2 B3
  - keep B3
  - fin A3
  - flip D2
  - flip C2
  - flip D4
  - peek B7 C2 C5
  - put A8 B5 C2
  - dive B6
  - flip E5
  - keep E5
  - beam D3
  - stop
  - beam A4 B4
  - stop
  - peek A4 E7 E8
  - put A7 E8 E7
  - peek B1 C7 E6
  - put B8 C5 D6
  - beam D7 D8
  - stop
  - beam D6 D7 D8
  - stop
  - peek A5 A7 B2
  - put A5 E5 C7
  - peek D3 D6 E4
  - put D5 E6 B7
  - beam C5 D5
  - stop
  - beam C2
  - keep C2
  - peek B6 C1 C8
  - put D1 D6 C8
  - peek B7 B8 C7
  - put C1 A4 B2
  - fin E5
  - flip B4
  - flip C8
  - flip C1
  - flip C3
  - keep C1 C3 C8
  - beam B2
  - stop
  - dive E6
  - flip A8
  - peek A2 D6 E7
  - put D3 E7 C8
  - fin A4
  - flip D7
  - flip E5
  - flip C4
  - flip A8
  - beam A8
  - stop
  - beam A4 B4
  - stop
  - peek B5 C4 D7
  - put C2 E4 B8
  - peek B2 C5 E6
  - put B3 B1 E2
  - beam D4 D5
  - stop
  - beam A8 B8
  - keep B8
  - peek A4 D1 D4
  - put B7 B5 B6
  - peek C2 D3 E7
  - put C7 C4 A2
  - beam B3 B4
  - stop
  - beam D5 E5
  - stop
  - peek A2 B4 E8
  - put B2 A4 B8
  - peek B2 C7 D8
  - put D3 D4 B4
  - beam A8
  - stop
  - beam D4
  - stop
  - peek C8 D2 D5
  - put A7 B2 E1
  - peek B6 E4 E5
  - put D8 D2 C3
  - fin B3
  - beam B3 B4
  - stop
  - dive B7
  - flip B4
  - flip C3
  - flip D8
  - peek B7 D8 E1
  - put D1 A6 B7
  - fin B4
  - flip C4
  - flip D3
  - flip A7
  - flip D2
  - stop
  - beam C3 C4
  - keep C4
  - dive A4
  - flip B4
  - flip B2
  - flip B1
  - peek A4 B2 D4
  - put D4 C1 E7
  - fin C1
  - flip D2
  - flip A7
  - flip D3
  - flip B3
  - beam A5
  - stop
  - beam C1
  - stop
  - peek A7 B4 B5
  - put E4 C5 B2
  - peek B8 D1 E4
  - put C4 E5 C6
  - beam C4 C5 C6
  - keep C5 C6
  - beam E2
  - stop
  - peek B1 E5 E7
  - put A2 E5 E1
  - peek A3 A6 B7
  - put D7 C6 D8
  - beam E1 E2
  - keep E1 E2
  - dive C6
  - peek A2 C3 C4
  - put C4 B5 A4
  - beam D3
  - stop
  - dive D7
  - flip D8
  - flip A4
  - flip A5
  - peek A8 B3 D4
  - put E8 A1 B4
  - fin D8
  - flip C4
  - beam C6
  - stop
  - beam D3
  - stop
  - peek A5 B5 D7
  - put C2 C7 D4
  - peek C1 C2 C6
  - put B3 D5 E3
  - beam A4
  - keep A4
  - dive E3
  - peek C4 D5 E8
  - put A8 E7 E6
  - beam C7
  - stop
  - beam D4
  - stop
  - peek A1 B3 D2
  - put C2 E1 D7
  - peek A8 B4 D3
  - put C3 B1 A1
  - beam D4
  - keep D4
  - beam B2 C2
  - stop
  - peek B1 C3 E5
  - put B8 B3 D4
  - peek B3 C7 E7
  - put A4 B4 E8
  - beam E3
  - stop
  - fin C2
  - peek A1 C2 E3
  - put A6 A1 B5
  - beam A4 B4
  - stop
  - fin E6
  - peek A6 B4 D7
  - put D2 B4 E7
  - dive B2
  - flip E6
  - beam A4 B4
  - stop
  - beam E1
  - stop
  - peek B5 E1 E6
  - put B7 D7 B1
  - peek B4 B7 B8
  - put E6 C4 C6
  - beam B1 B2
  - stop
  - beam A4
  - stop
  - peek A1 B2 D4
  - put E5 C3 C7
  - peek B1 E5 E8
  - put B5 A2 D6
  - beam D7 E7
  - keep D7 E7
  - beam B5
  - stop
  - peek B5 C4 E6
  - put A1 C5 A5
  - peek C5 C6 C7
  - put C1 C2 B3
  - dive A4
  - beam B3
  - keep B3
  - fin A4
