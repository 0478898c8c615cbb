title: Sharing a boat
part: First course
teaches: [boat.shared-control, boat.empty]
tasks:
  - say: >-
      Boats belong to nobody: the crew decides who steers. (B) is a boat with one blue aboard.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat(blue)
        D4: beach, 2 red
        D5: mountain
    draw: C4
    goal: Get both of your explorers to C3 by boat.
    until:
      - C3 now has boat(2 red, blue)
    solution:
      - board D4 C4
      - board D4 C4
      - sail C4 C3
    moves: 3
    hints:
      - Each explorer boards for one move.
      - Board twice, then sail.
    mistakes:
      sail C4 C3: ""
    after: Two against one, so you steer, and blue comes along.
  - say: >-
      This time red and blue have one aboard each, and red wants to sail.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat(red, blue)
        D5: mountain
    draw: C4
    judge: sail C4 C3
    answer: legal
    hints:
      - Has anybody more aboard than red?
  - say: >-
      Blue has filled the boat beside you. Another lies empty, further out.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: boat
        C4: boat(3 blue)
        D4: beach, red
        D5: mountain
    draw: C3, C4
    goal: Get into a boat this turn.
    until:
      - it is legal under board.from-land
    solution:
      - sail C2 C3
      - sail C3 D3
      - board D4 D3
    moves: 3
    hints:
      - An empty boat can come to you.
      - Sail it to D3, which touches your tile.
    mistakes:
      board D4 C4: ""
      swim D4 D3: Now you are in the water, with no boat.
