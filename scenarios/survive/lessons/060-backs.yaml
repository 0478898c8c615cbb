title: Under the tiles
part: First course
teaches: [tile.immediate, tile.shark, tile.boat, tile.whirlpool, tile.held]
tasks:
  - say: >-
      Every tile hides something on its back, and you look only after you sink it. A back with a green border acts
      at once, on that very hex.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach(shark), blue
        D5: mountain
        D6: beach(shark), red
    draw: D5
    goal: Sink a beach, and let blue take the risk.
    until:
      - D4 now has shark
    solution:
      - sink D4
    replies:
      sink: reveal shark
    hints:
      - Whoever stands on the tile meets what is under it.
    mistakes:
      sink D6: You took the risk yourself.
  - say: >-
      You have no boat, so it may be worth a gamble.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach(whale)
        D5: mountain
        D6: beach(boat), red
    draw: D5
    goal: Sink the tile under your own explorer.
    until:
      - D6 now has boat(red)
    solution:
      - sink D6
    replies:
      sink D6: reveal boat
      sink D4: reveal whale
    hints:
      - You stand on D6.
    mistakes:
      sink D4: That brought only a whale.
    after: Lucky.
  - say: >-
      The beaches are gone, and the forests are next. Blue's boat has stayed close to the shore, which is risky.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        C4: boat(2 blue)
        D4: forest(whirlpool)
        D5: mountain, red
        D6: forest(whale)
    draw: D4, D5
    goal: Sink the forest beside blue's boat.
    until:
      - it sets off tile.whirlpool
    solution:
      - sink D4
    replies:
      sink D4: reveal whirlpool
      sink D6: reveal whale
    after: It reaches sea hexes only, so you are safe on your mountain.
    hints:
      - The boat on C4 touches one tile.
    mistakes:
      sink D6: That is too far from the boat.
  - say: >-
      A back with a red border is kept for later. Most are played at the start of a turn, before you move.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach(dolphin)
        D5: mountain, red
      hands:
        red: none
        blue: none
    draw: D4
    goal: Sink the last beach.
    until:
      - red now holds dolphin
    solution:
      - sink D4
    replies:
      sink: reveal dolphin
    after: You have a dolphin, which carries a swimmer. The lessons on held tiles show how.
    hints:
      - Beaches are drawn with dots.
    mistakes:
      sink D5: ""
