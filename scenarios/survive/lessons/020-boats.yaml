title: By boat to safety
part: First course
teaches: [board.from-land, board.capacity, boat.sail, boat.control, move.sea-only, land.go-ashore, land.safe]
tasks:
  - say: >-
      Safety lies at the four corners of the board, and a boat is the quick way there. Get in with `board FROM TO`,
      then `sail FROM TO`.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat
        D4: beach, red
        D5: mountain
    draw: C2, C3, C4
    goal: Board the boat and sail it to C2.
    until:
      - C2 now has boat(red)
    solution:
      - board D4 C4
      - sail C4 C3
      - sail C3 C2
    moves: 3
    hints:
      - Boarding is one move, which leaves two for sailing.
      - Start with `board D4 C4`.
    mistakes:
      sail C4 C3: The boat has left without you.
      walk D4 C4: ""
  - say: >-
      It is your next turn. Hexes marked ~ are landing hexes, the last sea before a safe corner. Get to one, then go
      ashore with `land HEX`.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: boat(red)
        D5: mountain
    draw: C2
    goal: Save your explorer.
    until:
      - it sets off land.safe
    solution:
      - sail C2 C1
      - land C1 from boat
    moves: 3
    hints:
      - Reaching a landing hex is not enough. Going ashore is a move too.
      - Sail to C1 or B1 first.
    mistakes:
      land C2: ""
    after: Saved. This is how you score.
  - say: >-
      Red would like a short cut over the beach.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C5: boat(red)
        D4: beach
        D5: mountain
    draw: D4
    judge: sail C5 D4 D3
    answer: illegal
    hints:
      - What is on D4?
