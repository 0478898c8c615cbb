title: Little Creatures
part: First course
teaches: [beam.keep-little, beam.line, beam.garbage, tile.turn-back]
tasks:
  - say: >-
      Most turns bring smaller prizes. A `little 3` tile shows three Little Creatures, and each is a point. A beam can
      keep these too.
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
        A3: giant turtle
        A4: little 4
        A5: little 3
        A6: little 4
        A7: giant whale
        A8: little 2
      seen:
        north: A1, A2, A3, A4, A5, A6
    draw: A1
    goal: Rescue 11 Little Creatures with one beam.
    until: ['the position now says "rescued north: little 3, 2 little 4"']
    solution: [beam A4 A5 A6, keep A4 A5 A6]
    hints:
      - Look for three tiles side by side that add up to 11.
      - Start at A4. `keep all` saves typing.
    mistakes:
      beam A1 A2 A3: Those hold only five, and half a turtle.
      beam A2 A4 A6: ""
    after: "Eleven points: more than a whale."
  - say: >-
      By the referee's own default a beam may also run down a column, and a `garbage` tile does it no harm. What you
      don't keep goes face down again, so everyone gets a chance to remember it.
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
        A3: little 4
        A4: little 3
        A5: little 2
        A6: giant turtle
        A7: little 3
        A8: little 2
        B1: little 3
        B2: little 2
        B3: garbage
        B4: little 2
        B5: giant ray
        B6: little 3
        B7: little 4
        B8: garbage
        C1: reef
        C2: little 3
        C3: little 4
        C4: little 2
        C5: little 3
        C6: little 2
        C7: giant whale
        C8: little 3
      seen:
        north: A3, B3, B4, C3
    draw: A3, B3, C3
    goal: Rescue both tiles of four.
    until: ['the position now says "rescued north: 2 little 4"']
    solution: [beam A3 B3 C3, keep A3 C3]
    hints:
      - The two tiles are in one column.
      - Beam through the garbage on B3, and keep the other two.
    mistakes:
      beam A3 C3: ""
      beam A3 B4 C3: ""
      beam A3 B3: That reaches only one of them.
