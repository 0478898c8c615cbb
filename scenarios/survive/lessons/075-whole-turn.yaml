title: A whole turn
part: First course
teaches: [sink.falls]
tasks:
  - say: >-
      Put it together: move, sink, then the die, which is rolled for you. You share the last beach with blue, and a
      shark is near.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat
        C6: shark
        D4: beach, red, blue
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C4, C5
    goal: Get into the boat, and leave blue to the shark.
    until:
      - it is legal under board.from-land
      - 'the position now says "lost: blue"'
    solution:
      - board D4 C4
      - sink D4
      - shark C6 D4
    moves: 5
    replies:
      sink: reveal held, roll shark
    hints:
      - Leave the beach before you sink it.
      - You need not use all three moves. Board, sink D4, then move the shark.
    mistakes:
      sink D4: You sank it before moving, and you are in the water too.
    after: That is a whole turn, and blue is next.
