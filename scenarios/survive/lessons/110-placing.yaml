title: Placing explorers
part: Set-up
teaches: [setup.serpents, setup.supply, setup.place-explorer, secret.no-peeking]
tasks:
  - say: >-
      Lay the island with its backs hidden, and put out the other pieces. Then everyone places explorers: `place
      HEX`.
    position: |
      players: red, blue
      turn: red
      step: setup
      to place: red, blue
      complete: yes
      board:
        D4: beach, blue
        D5: forest
        E5: mountain
    draw: D5
    setup: [setup.serpents, setup.supply]
    goal: Put your explorer on a free tile.
    until:
      - it is legal under setup.place-explorer
    solution:
      - place D5
    hints:
      - Blue has taken D4.
      - D5 and E5 are both free.
    mistakes:
      place D4: ""
      place C5: ""
  - say: >-
      You see an explorer's value only until you place it, so remember where the best ones go. You still hold your 6
      and a 1. To pick one, type `place red worth 6 HEX`.
    position: |
      players: red, blue
      turn: red
      step: setup
      to place: red worth 1, blue, red worth 6, blue
      complete: yes
      board:
        D4: beach
        D5: forest
        D6: mountain
        E5: mountain, blue
        E6: beach
    draw: D5
    goal: Put your 6 on a free tile of the kind that sinks last.
    until:
      - D6 now has red worth 6
    solution:
      - place red worth 6 D6
    hints:
      - Beaches sink first, then forests.
      - The free mountain is D6. Name the 6 in your move.
    mistakes:
      place red worth 6 D4: A beach is among the first tiles to sink.
      place red worth 1 D6: That was your 1.
      place red worth 6 E5: ""
    after: It has time there, though the boats may leave without it.
