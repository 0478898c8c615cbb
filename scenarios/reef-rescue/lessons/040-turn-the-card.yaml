title: Turn the card over
part: First course
teaches: [turn.flip-card, setup.card-pairs, dive.keep]
tasks:
  - say: >-
      Each action card has a second action on its back. You used `fin` last turn, so that card now shows `dive`. It is
      typed like a fin, but by the referee's own default it keeps Little Creatures and nothing else.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, dive
        south: peek, dive
      gaps: none
      ocean:
        A1: little 4
        A2: garbage
        A3: little 2
        A4: giant turtle
        A5: little 3
        A6: garbage
        A7: little 2
        A8: little 4
        B1: little 2
        B2: giant whale
        B3: little 3
        B4: little 4
        B5: giant ray
        B6: little 2
        B7: little 3
        B8: little 2
      seen:
        north: A1, A2, A4, A6, A8, B4, B5
    draw: A1, B1
    goal: Rescue all three tiles of four that you remember.
    until:
      - it is legal under reef-rescue.dive.keep
      - 'the position now says "A1: nothing"'
      - 'the position now says "A8: nothing"'
      - 'the position now says "B4: nothing"'
    solution: [dive A1, flip A8, flip B4, keep A1 A8 B4]
    hints:
      - They are too far apart for a beam.
      - Type `dive A1`, flip the other two, and keep them.
    mistakes:
      fin A1: ""
      dive A2: Garbage ends a dive just as it ends a fin.
      beam A1 A2 A3: A beam reaches only one of them.
    after: Twelve points, and the card turns back to `fin`.
