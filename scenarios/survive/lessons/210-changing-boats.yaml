title: Changing boats
part: At sea
teaches: [board.boat-to-boat, boat.one-per-hex, walk.no-return]
tasks:
  - say: >-
      Blue outnumbers you on C4, so you cannot steer. An empty boat lies alongside, and `board FROM TO` works
      between boats too.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat
        C4: boat(red, 2 blue)
        D5: mountain
    draw: C2, C3
    goal: Reach the landing hex C1 in a boat of your own.
    until:
      - C1 now has boat(red)
    solution:
      - board C4 C3
      - sail C3 C2
      - sail C2 C1
    moves: 3
    hints:
      - Leave blue's boat first.
      - Step across to C3, and sail two hexes.
    mistakes:
      sail C4 B3: ""
      sail C3 C2: Now the empty boat is out of reach.
  - say: >-
      Red wants to pull up in the same hex as blue.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: boat(blue)
        C4: boat(red)
        D5: mountain
    draw: C3, C4
    judge: sail C4 C3
    answer: illegal
    hints:
      - How many boats fit in a hex?
  - say: >-
      A whale is near, and red would rather wait on the mountain.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C3: whale
        C5: boat(red)
        D5: mountain
    draw: C4, C5
    judge: walk C5 D5
    answer: illegal
    hints:
      - Leaving the island is a decision for good.
