title: Spoiling a rival's turn
part: Tactics
teaches: [peek.put-back]
tasks:
  - say: >-
      Everyone has seen the turtle on A3 and A4, and south has a beam face up. You have only `peek` and `dive`, and
      neither keeps a giant. So lay a trap.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: peek, dive
        south: beam, dive
      gaps: none
      ocean:
        A1: little 2
        A2: little 3
        A3: giant turtle
        A4: giant turtle
        A5: little 2
        A6: little 4
        A7: little 3
        A8: garbage
      seen:
        north: A1, A3, A4, A8
    draw: A4, A8
    goal: Put the garbage on A4, in place of that half.
    until: [it is legal under reef-rescue.peek.put-back, 'the position now says "A4: garbage"']
    solution: [peek A1 A4 A8, put A1 A8 A4]
    replies:
      dive A8: beam A3 A4 keep A3 A4
    hints:
      - Pick up the half, the garbage and any third tile.
      - After `peek A1 A4 A8`, swap the last two.
    mistakes:
      dive A8: Your turn is over, and south takes the turtle.
      peek A1 A3 A8: You must pick up A4 to put something else there.
    after: South saw which tiles you picked up, but by the referee's own default not which went where.
  - say: >-
      A gap splits two sections of the reef, and you would like to fill it with the third. No source settles this. The
      referee's own default lets a peeked tile go to any free place.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: peek, dive
        south: peek, dive
      gaps: A2
      ocean:
        A1: reef
        A3: reef
        A4: little 2
        A5: little 3
        A6: garbage
        A7: little 4
        A8: reef
      seen:
        north: A1, A3, A4, A5, A6, A8
    draw: A2
    hints:
      - Is A2 free?
    judge: peek A4 A5 A8 put A4 A5 A2
    answer: legal
