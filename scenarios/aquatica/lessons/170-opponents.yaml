title: Cards that reach others
part: Finer points
teaches: [matrona.two-players, card.effect-order, secret.piles]
tasks:
  - say: >-
      In a game for two, resting also moves the character row. South has no coins, and is waiting to recruit the free
      Meg. You hold Sealord and Matrona.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      characters: meg, researcher, sneaky eel, healer, diplomatic crab, healer
      character deck: researcher, 8 cards
      north hand: sealord, matrona
      north discards: legionnaire
      north mantas: 1 power, 1 coin
    draw: characters, north
    goal: Get Meg out of the row.
    until:
      - it sets off aquatica.matrona.two-players
    solution: [play matrona]
    hints:
      - You have no card that recruits.
      - Rest.
    mistakes:
      play sealord: Sealord buys locations, and leaves the characters alone.
  - say: >-
      North plays Researcher: raise 3, and then the others raise 1. South would rather keep the 2 power that is on top
      of a location.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      north hand: researcher, matrona
      north discards: none
      north mantas: 1 power, 1 coin
      south locations:
        - points 4, depths(2 power, empty), no manta
      south mantas: 1 coin
    draw: south
    judge: "play researcher; south: pass"
    answer: illegal
    hints:
      - Is an effect on the opponents an offer or an order?
  - say: >-
      The end is near, and north wants to know the score. `peek south` asks to look through south's hand and scoring
      pile.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: none
    judge: "north: peek south"
    answer: illegal
    hints:
      - Scored locations lie face down.
