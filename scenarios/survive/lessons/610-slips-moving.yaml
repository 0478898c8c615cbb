title: Slips when moving
part: Common mistakes
teaches: [board.uses-swim, board.same-hex, boat.control, land.go-ashore, turn.three-moves]
tasks:
  - say: >-
      These are the calls that new tables get wrong. Red swims to a boat, and has moves to spare.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat
        C4: red
        D5: mountain
    draw: C3
    judge: swim C4 C3, board C3
    answer: illegal
    hints:
      - What does climbing aboard use up?
  - say: >-
      Blue controls this boat, which lies on a landing hex. Red wants to get off.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C1: boat(red, 2 blue)
        D5: mountain
    draw: C2
    judge: land C1 from boat
    answer: legal
    hints:
      - Control is about sailing.
  - say: >-
      Red's swimmer has not moved yet, and a boat is in the next hex.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat
        C4: red
        D5: mountain
    draw: C3
    judge: board C4 C3
    answer: illegal
    hints:
      - A swimmer is not like an explorer on a tile.
  - say: >-
      Three colours have one explorer each aboard.
    position: |
      players: red, blue, green
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat(red, blue, green)
        D5: mountain
    draw: C3
    judge: sail C3 C2
    answer: legal
    hints:
      - Does anybody outnumber red?
  - say: >-
      Red sails two hexes, and wants both passengers ashore.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat(2 red)
        D5: mountain
    draw: C2
    judge: sail C3 C2 C1, land C1 from boat, land C1 from boat
    answer: illegal
    hints:
      - Count the moves.
