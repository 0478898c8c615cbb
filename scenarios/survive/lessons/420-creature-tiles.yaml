title: Sending a creature away
part: Held tiles
teaches: [tile.relocate]
tasks:
  - say: >-
      A serpent guards your landing hex, and you hold the tile that moves one: `play serpent FROM TO`. Distance does
      not matter.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C1: serpent
        C2: boat(2 red)
        C4: boat(2 blue)
        D5: mountain
      hands:
        red: move serpent
        blue: none
    draw: C2, C3
    goal: Send the serpent to any other hex.
    until:
      - it is legal under tile.relocate
    solution:
      - play serpent C1 C3
    hints:
      - It must go to a hex with nothing in it.
      - C3 is empty, and lies in blue's way.
    mistakes:
      play serpent C1 C4: ""
      play serpent C1 D5: ""
  - say: >-
      Red holds the shark's tile, and a blue swimmer is in plain sight.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C2: shark
        C4: blue
        D5: mountain
      hands:
        red: move shark
        blue: none
    draw: C3
    judge: play shark C2 C4
    answer: illegal
    hints:
      - These tiles move a creature. Do they attack with it?
  - say: >-
      Red tries the hex next to the swimmer instead, hoping to roll the shark later.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C2: shark
        C4: blue
        D5: mountain
      hands:
        red: move shark
        blue: none
    draw: C3
    judge: play shark C2 C3
    answer: legal
    hints:
      - Is C3 empty?
