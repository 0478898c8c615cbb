title: Dolphin and wind
part: Held tiles
teaches: [turn.one-tile, secret.tile-backs, tile.dolphin, tile.wind, tile.hazards]
tasks:
  - say: >-
      Backs with a red border go to your hand, and blue is not told which you got.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        C4: red
        D4: beach(dolphin)
        D5: mountain
      hands:
        red: none
        blue: none
    draw: D4
    goal: Sink the beach.
    until:
      - red now holds dolphin
    solution:
      - sink D4
    replies:
      sink: reveal held
    after: You look at it in secret. It is a dolphin.
    hints:
      - Beaches go before mountains.
    mistakes:
      sink D5: ""
  - say: >-
      Red has just gained that dolphin, and has a swimmer on C4.
    draw: C3, C4
    judge: play dolphin C4 C2
    answer: illegal
    hints:
      - When in a turn is a held tile played?
  - say: >-
      It is your next turn, and you hold the dolphin, which carries a swimmer of yours up to three hexes. A held
      tile comes before your moves: `play dolphin FROM TO`.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C4: red
        D5: mountain
      hands:
        red: dolphin
        blue: none
    draw: C2, C3
    goal: Save your swimmer this turn.
    until:
      - it sets off land.safe
    solution:
      - play dolphin C4 C1
      - land C1 from water
    hints:
      - A landing hex is within the ride's reach.
      - Ride to the landing hex C1, then land.
    mistakes:
      swim C4 C3: Once you have moved, it is too late for a tile.
    after: By the referee's own default, the ride did not use up your swim.
  - say: >-
      You hold a wind tile, which moves a boat that you control up to three hexes: `play wind FROM TO`. It costs
      none of your three moves.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C4: boat(3 red)
        D5: mountain
      hands:
        red: wind
        blue: none
    draw: C2, C3
    goal: Save all three this turn.
    until:
      - 'the position now says "safe: 3 red"'
    solution:
      - play wind C4 C1
      - land C1 from boat
      - land C1 from boat
      - land C1 from boat
    moves: 4
    hints:
      - You need all three moves for landing.
      - Let the wind take you all the way to C1.
    mistakes:
      sail C4 C3: Once you have moved, it is too late for a tile.
      play wind C4 C2: One move goes on sailing, which leaves only two for landing.
  - say: >-
      Red holds a dolphin, and a shark lies on its path. No source covers this, so the referee's own default treats
      the ride like any other movement.
    position: |
      players: red, blue
      turn: red
      step: tile
      moves left: 3
      complete: yes
      board:
        C3: shark
        C4: red
        D5: mountain
      hands:
        red: dolphin
        blue: none
    draw: C3
    judge: play dolphin C4 C3 C2
    answer: illegal
    hints:
      - Could a swimmer get past C3?
