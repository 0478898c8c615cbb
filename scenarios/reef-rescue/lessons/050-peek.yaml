title: Peek and rearrange
part: First course
teaches: [peek.look, peek.put-back, peek.garbage]
tasks:
  - say: >-
      On the back of `beam` is `peek`, which rescues nothing but prepares your next turn. `peek A1 A2 A3` picks up
      tiles, always three, and `put A3 A2 A1` says where each goes, in the same order. That example would swap A1 and
      A3.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: peek, dive
        south: beam, dive
      gaps: none
      ocean:
        A1: giant whale
        A2: garbage
        A3: little 3
        A4: little 2
        A5: little 4
        A6: little 3
        A7: little 2
        A8: giant whale
      seen:
        north: A1, A2, A6, A8
    draw: A2, A8
    goal: Move the whale's half from A8 to A2, ready for a beam.
    until:
      - it is legal under reef-rescue.peek.put-back
      - 'the position now says "A1: giant whale"'
      - 'the position now says "A2: giant whale"'
    solution: [peek A2 A6 A8, put A8 A6 A2]
    hints:
      - Pick up the half on A8, the garbage that is in its way, and any third tile.
      - After `peek A2 A6 A8`, send the first tile to A8 and the last to A2.
    mistakes:
      peek A2 A8: ""
      peek A1 A6 A8: The garbage still fills A2. Pick it up too.
      beam A1 A2: ""
    after: Next turn your beam is face up again, and the whale lies ready.
