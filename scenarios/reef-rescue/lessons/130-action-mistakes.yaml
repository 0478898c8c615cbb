title: Mistakes with actions
part: Common mistakes
teaches: [turn.choose-action, turn.flip-card, push.five, push.stop, fin.keep]
tasks:
  - say: You began with `beam` and `fin` face up. Your beam went well, and after south's turn you would like another.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 3
        A2: little 4
        A3: little 2
        A4: little 3
        A5: giant whale
        A6: giant whale
        A7: giant turtle
        A8: little 2
    draw: A5
    hints:
      - What happened to the card that you used?
    judge: beam A1 keep A1; dive A3 keep A3; beam A5 A6
    answer: illegal
  - say: Your fin found no set, but it did turn up four Little Creatures.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: giant whale
        A2: little 4
        A3: little 2
        A4: little 3
        A5: giant turtle
        A6: garbage
        A7: little 3
        A8: little 2
    hints:
      - What does a fin keep?
    judge: fin A1 flip A2 keep A2
    answer: illegal
  - say: Your dive has two good tiles up, and you fear garbage. Go by the referee's own default.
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
        A2: little 3
        A3: garbage
        A4: little 3
        A5: giant turtle
        A6: little 2
        A7: little 3
        A8: little 2
    hints:
      - Must you turn all five?
    judge: dive A1 flip A2 keep A1 A2
    answer: legal
  - say: Five tiles are up with no garbage, and you know where the whale's other half is.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: giant whale
        A2: little 4
        A3: little 2
        A4: little 3
        A5: giant turtle
        A6: giant whale
        A7: little 3
        A8: little 2
      seen:
        north: A6
    hints:
      - Count the tiles.
    judge: fin A1 A2 A3 A4 A5 flip A6
    answer: illegal
