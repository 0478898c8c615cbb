title: Choosing the better haul
part: Tactics
teaches: [beam.keep-little, fin.keep]
tasks:
  - say: >-
      A beam keeps a set or Little Creatures, never both, and a set is not always worth more. You have `beam` and `dive`
      face up.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, dive
        south: peek, dive
      gaps: none
      ocean:
        A1: giant ray
        A2: giant ray
        A3: little 2
        A4: garbage
        A5: little 4
        A6: little 4
        A7: little 4
        A8: garbage
      seen:
        north: A1, A2, A3, A4, A5, A6, A7, A8
    draw: A1
    goal: Rescue exactly 12 points of creatures.
    until: ['the position now says "rescued north: 3 little 4"']
    solution: [beam A5 A6 A7, keep A5 A6 A7]
    moves: 6
    hints:
      - The ray is worth 10, and the tile beside it cannot come too.
      - Look at A5, A6 and A7.
    mistakes:
      beam A1 A2 A3: You could keep the ray for 10 or the little tile for 2, but not both.
      dive A4: That is garbage.
  - say: >-
      You remember two sections of the reef. South let slip that the third is in row A, where only one tile is new to
      you. You have `peek` and `fin` face up.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: peek, fin
        south: beam, dive
      gaps: none
      ocean:
        A1: reef
        A2: garbage
        A3: little 3
        A4: little 2
        A5: reef
        A6: little 4
        A7: garbage
        A8: giant whale
        B1: little 2
        B2: little 3
        B3: giant turtle
        B4: little 2
        B5: little 4
        B6: little 3
        B7: reef
        B8: little 2
      seen:
        north: A1, A2, A3, A4, A6, A7, A8, B3, B7
    draw: A1, B1
    goal: Rescue the reef.
    until: ['the position now says "rescued north: 3 reef"']
    solution: [fin A5, flip A1, flip B7, keep A5 A1 B7]
    hints:
      - Only a fin can keep tiles that lie so far apart.
      - The third section must be on A5.
    mistakes:
      fin A2: Garbage ends the turn.
      peek A1 A5 B7: A peek keeps nothing.
      dive A5: ""
