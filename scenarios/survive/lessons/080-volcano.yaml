title: The volcano
part: First course
teaches: [tile.volcano, end.volcano, secret.values, secret.no-peeking, score.values]
tasks:
  - say: >-
      One of the mountains hides the volcano, which ends the game. Only D4 is left, and you must sink it this turn.
      Make your moves count first.
    position: |
      players: red, blue
      turn: red
      step: move
      safe: red worth 2, blue worth 3, blue worth 1
      moves left: 3
      complete: yes
      board:
        B2: boat(blue)
        C2: boat(red worth 5)
        D4: mountain(volcano)
    draw: C2, C3, C4
    goal: Save your explorer, then sink D4.
    until:
      - it sets off land.safe
      - it sets off end.volcano
    solution:
      - sail C2 C1
      - land C1 from boat
      - sink D4
    moves: 4
    replies:
      sink: reveal volcano
    hints:
      - Only those who are ashore count.
      - Sail to C1, land, then sink.
    mistakes:
      sink D4: You were still at sea.
  - say: >-
      Each explorer has its treasure marked under its base. Red would like to see what blue's is worth.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: beach, blue worth 6
        D5: mountain, red
    draw: D4
    judge: peek D4
    answer: illegal
    hints:
      - Would you want blue to know where your best explorer is?
  - say: >-
      Another game is over, and the saved explorers are turned up. Red saved one explorer, worth 6. Blue saved
      three, worth 1, 2 and 2.
    position: |
      players: red, blue
      turn: red
      step: over
      safe: red worth 6, blue worth 1, 2 blue worth 2
      complete: yes
      board:
    draw: none
    score: winner
    answer: red
    hints:
      - Add up treasure, not heads.
