title: The island sinks
part: First course
teaches: [setup.island, sink.required, sink.order, sink.coast, sink.falls]
tasks:
  - say: >-
      After moving you must sink a tile, even one with people on it: `sink HEX`. Dots are beach, stars are forest,
      and ^ is mountain.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach, red
        D5: forest, 2 blue
        D6: beach, blue
        E5: mountain, blue
    draw: D5
    goal: Drop a blue explorer into the sea.
    until:
      - D6 now has sea, blue
    solution:
      - sink D6
    hints:
      - The lowest ground goes first.
      - Blue stands on one beach.
    mistakes:
      sink D5: ""
      sink E5: ""
      sink D4: That was your own explorer.
  - say: >-
      The line below is from the set-up list that `referee new` prints with a game's file. Here only two beaches are
      left, E5 and E7, and red would rather sink blue's.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: forest
        D5: forest
        E4: forest
        E5: beach, blue
        E6: forest
        E7: beach, red
        F5: forest
        F6: mountain
    draw: E5, E6
    setup: [setup.island]
    judge: sink E5
    answer: illegal
    hints:
      - Look at the six hexes around E5.
