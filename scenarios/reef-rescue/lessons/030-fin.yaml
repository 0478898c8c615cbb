title: Fast Fin and garbage
part: First course
teaches: [push.five, push.stop, push.garbage, fin.keep]
tasks:
  - say: >-
      Halves seldom lie side by side. Your other action, `fin`, turns up tiles anywhere, one at a time: `fin A1`, then
      `flip A2` and so on. End with `keep`, or with `stop` if you found nothing.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: giant turtle
        A2: little 2
        A3: little 3
        A4: garbage
        A5: little 2
        A6: giant whale
        A7: little 4
        A8: little 3
        B1: little 3
        B2: giant ray
        B3: little 2
        B4: little 4
        B5: little 3
        B6: little 2
        B7: giant turtle
        B8: little 2
      seen:
        north: A1, A4, A6, B2, B7
    draw: A1, B1
    goal: Rescue the turtle.
    until: ['the position now says "rescued north: 2 giant turtle"']
    solution: [fin A1, flip B7, keep A1 B7]
    moves: 6
    hints:
      - No beam reaches both halves.
      - Start with `fin A1`, then flip the other half.
    mistakes:
      beam A1 B7: ""
      fin A4: That is a Garbage Patch, and it ends a fin at once.
  - say: >-
      A fin may turn up five tiles. This one has shown two that are no use to you, and you would rather not show south
      any more.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: giant ray
        A2: little 2
        A3: little 3
        A4: garbage
        A5: little 4
        A6: giant turtle
        A7: little 4
        A8: little 3
    draw: A1, A2
    hints:
      - Is five a limit or a duty?
    judge: fin A1 flip A2 stop
    answer: legal
  - say: >-
      A fin is a gamble. You have both halves of the whale face up, but you try one more tile, and it is garbage. You
      reach for the whale anyway.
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
        A2: little 2
        A3: little 3
        A4: garbage
        A5: little 2
        A6: giant whale
        A7: little 4
        A8: little 3
      seen:
        north: A1, A6
    draw: A4
    hints:
      - Garbage is harmless only in some actions.
    judge: fin A1 flip A6 flip A4 keep A1 A6
    answer: illegal
