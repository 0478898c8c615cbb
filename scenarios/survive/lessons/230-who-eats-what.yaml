title: Who harms whom
part: At sea
teaches: [shark.ignores-boats, whale.ignores, whale.capsized-eaten, serpent.empty-boat, creature.coexist]
tasks:
  - say: >-
      A shark lies between your boat and the landing hex, and you have three moves.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: shark
        B2: boat(blue)
        C3: boat(red)
        D5: mountain
    draw: C2, C3
    goal: Save your explorer this turn.
    until:
      - it sets off land.safe
    solution:
      - sail C3 C2
      - sail C2 C1
      - land C1 from boat
    moves: 3
    hints:
      - Need a passenger fear a shark?
      - Sail straight through C2.
    mistakes:
      sail C3 D2: The way round is a move too long.
      sail C3 B2: ""
  - say: >-
      You rolled the whale, and blue has two boats in reach. One shares its hex with a shark, drawn `sh`.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: whale
      complete: yes
      board:
        C2: boat(2 blue), shark
        C4: whale
        C5: boat(3 blue)
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3, C4
    goal: Make blue lose explorers.
    until:
      - it sets off whale.capsized-eaten
    solution:
      - whale C4 C2
    hints:
      - A whale only puts people in the water.
      - What waits in the water on C2?
    mistakes:
      whale C4 C5: Three are swimming, and none is lost.
  - say: >-
      Red rolled the whale, and sends it to a hex where red's own explorer swims.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: whale
      complete: yes
      board:
        C3: red
        C4: whale
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3
    judge: whale C4 C3
    answer: legal
    hints:
      - Nothing forbids the move. See what it does.
  - say: >-
      Red rolled the serpent. The boat on C3 is empty.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: serpent
      complete: yes
      board:
        C3: boat
        C4: serpent
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3
    judge: serpent C4 C3
    answer: legal
    hints:
      - Nothing forbids the move. See whether the boat survives.
