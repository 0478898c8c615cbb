title: Mistakes with the beam
part: Common mistakes
teaches: [beam.reveal, beam.line, beam.keep-set]
tasks:
  - say: >-
      Here are some calls that tables get wrong. The halves of the whale touch at a corner. No source settles this, so
      go by the referee's own default.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 2
        A2: giant whale
        A3: little 3
        A4: little 4
        A5: little 2
        A6: little 3
        A7: garbage
        A8: little 2
        B1: little 3
        B2: little 2
        B3: giant whale
        B4: giant turtle
        B5: little 4
        B6: little 2
        B7: little 3
        B8: giant ray
      seen:
        north: A2, B3
    hints:
      - Which lines did your beams follow so far?
    judge: beam A2 B3
    answer: illegal
  - say: You want only these two tiles, and would rather not show south a third.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 2
        A2: little 3
        A3: little 4
        A4: little 4
        A5: giant turtle
        A6: little 3
        A7: garbage
        A8: little 2
      seen:
        north: A3, A4
    hints:
      - Is three a limit or a duty?
    judge: beam A3 A4
    answer: legal
  - say: Your beam has turned up two halves of giants.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 2
        A2: little 3
        A3: giant whale
        A4: giant turtle
        A5: little 4
        A6: little 3
        A7: garbage
        A8: little 2
    hints:
      - Read the two names.
    judge: beam A3 A4 keep A3 A4
    answer: illegal
  - say: Your beam has turned up a whole ray, and garbage beside it. Go by the referee's own default.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 2
        A2: giant ray
        A3: giant ray
        A4: garbage
        A5: little 4
        A6: little 3
        A7: giant turtle
        A8: little 2
    hints:
      - Which two actions does garbage end?
    judge: beam A2 A3 A4 keep A2 A3
    answer: legal
