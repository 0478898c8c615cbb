title: Slips with tiles
part: Common mistakes
teaches: [sink.required, secret.no-peeking, defend.timing, defend.whale]
tasks:
  - say: >-
      The only beach is under red's own explorer, so red goes straight to the die.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach, red
        D5: mountain, blue
    draw: D4
    judge: roll shark
    answer: illegal
    hints:
      - Is sinking a choice?
  - say: >-
      Red has forgotten what this explorer is worth. It is red's own.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: beach, red worth 6
        D5: mountain
    draw: D4
    judge: peek D4
    answer: illegal
    hints:
      - Memory is part of the game.
  - say: >-
      Red has made no move this turn, and sinks a tile at once.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: beach, 2 blue
        D5: mountain, red
    draw: D4
    judge: sink D4
    answer: legal
    hints:
      - Three moves is the most, not the least.
  - say: >-
      Blue holds the tile that repels a shark, and this shark comes from under a tile.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach, blue
        D5: mountain
      hands:
        red: none
        blue: repel shark
    draw: D4
    judge: "sink D4, reveal shark, blue: repel"
    answer: illegal
    hints:
      - A defence answers a creature that another player moves.
  - say: >-
      Blue sends the whale at this boat. Red is aboard, and holds the tile that repels a whale.
    position: |
      players: red, blue, green
      turn: blue
      step: creature
      rolled: whale
      complete: yes
      board:
        C3: whale
        C4: boat(red, 2 green)
        D5: mountain
      hands:
        red: repel whale
        blue: none
        green: repel whale
    draw: C4
    judge: "whale C3 C4, red: repel"
    answer: illegal
    hints:
      - Who controls the boat?
