title: More tile backs
part: The island
teaches: [tile.whale, tile.boat-choice, tile.supply-out]
tasks:
  - say: >-
      There is no whale on the board until a tile brings one. If it comes up near blue's boat, you may get to roll
      it at once.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        C3: boat(2 blue)
        D4: beach(whale)
        D5: mountain
        D6: beach(whale)
        C7: boat(red)
    draw: C4, C5, C6
    goal: Sink the beach that is nearer to blue's boat.
    until:
      - D4 now has whale
    solution:
      - sink D4
    replies:
      sink: reveal whale
    hints:
      - Blue's boat is on C3, and yours is on C7.
    mistakes:
      sink D6: Now the whale is beside your own boat.
  - say: >-
      You sank D4 with four explorers on it, two of them yours, and a boat came up. Name who boards with `rescue`
      and three colours.
    position: |
      players: red, blue
      turn: red
      step: rescue
      sunk: D4, beach
      complete: yes
      board:
        D4: sea, boat, 2 red, 2 blue
        D5: mountain
    draw: D4
    goal: Fill the boat so that you control it.
    until:
      - D4 now has boat(2 red, blue)
    solution:
      - rescue red red blue
    hints:
      - No seat may stay empty.
      - Take both of yours and one of blue's.
    mistakes:
      rescue red red: ""
      rescue red blue blue: Blue steers, and one of yours still swims.
  - say: >-
      All six sharks are on the board, out of this picture. No source says what a shark back does then, so what
      follows is the referee's own default.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: beach(shark), blue
        D5: mountain, red
        M1: 3 sharks
        M7: 3 sharks
    draw: D4
    goal: Sink the beach, and see.
    until:
      - it sets off tile.supply-out
    solution:
      - sink D4
    replies:
      sink: reveal shark
    hints:
      - The beach is D4.
    mistakes:
      sink D5: ""
