title: In the water
part: First course
teaches: [swim.one-space, board.same-hex, board.uses-swim]
tasks:
  - say: >-
      An R on a sea hex, outside a boat, is a swimmer. Your tile has sunk, so make for the corner with `swim FROM
      TO`.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: red
        D5: mountain
    draw: C2, C3
    goal: Swim to a hex beside the landing hex C1.
    until:
      - C2 now has red
    solution:
      - swim C3 C2
    hints:
      - C2 lies between you and C1.
    mistakes:
      swim C3 C1: ""
      swim C3 C4: That is away from the corner.
  - say: >-
      Swimming is slow, so find a boat. A swimmer climbs into one in the same hex, with `board HEX`.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat
        C5: red
        D5: mountain
    draw: C4
    goal: Get your swimmer aboard this turn.
    until:
      - it is legal under board.same-hex
    solution:
      - sail C3 C4
      - sail C4 C5
      - board C5
    moves: 3
    hints:
      - Let the boat do the travelling.
      - Sail it to C5, then `board C5`.
    mistakes:
      swim C5 C4: That was this explorer's one swim, and climbing aboard needs it.
      board C5 C3: ""
