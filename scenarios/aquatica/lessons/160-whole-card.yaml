title: Doing all that a card says
part: Finer points
teaches: [card.all-effects, card.effect-order, scout.optional, scout.trim]
tasks:
  - say: >-
      You have played Legionnaire (3 power, conquer), and do not want this poor location. Your manta could make up the
      price, but you have not flipped it.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - shark bay, power 4, coins 1, points 1, depths(empty, empty), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, north
    judge: end
    answer: legal
    hints:
      - Nobody has to flip a manta.
  - say: >-
      You have played Sneaky Eel (scout, 2 coins, buy), and like the rows as they are. A Scout would discard the top
      row.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sneaky eel
      modules: none
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      top row:
        - ocean volcanoes, power 6, coins 2, points 6, depths(2 power, empty), no manta
      bottom row:
        - sunken ships, power 5, coins 3, points 4, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power
    draw: top 1, bottom 1, north
    goal: Buy the Ocean Volcanoes.
    until:
      - it is legal under aquatica.buy.pay
      - >-
        the position now says "north locations: ocean volcanoes, power 6, coins 2, points 6, depths(2 power, empty),
        no manta"
    solution: [buy top 1]
    moves: 2
    hints:
      - One effect in the game may be left out.
      - Go straight to the purchase.
    mistakes:
      scout: The Ocean Volcanoes went to the discards.
  - say: >-
      The top row has room for four. You have played Sea Horse; after `scout`, drop any extra with `discard bottom
      NUMBER`.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sea horse
      modules: none
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      bottom row:
        - shark bay, power 4, coins 2, points 4, depths(2 coins), no manta
        - sunken ships, power 5, coins 3, points 5, depths(2 power), no manta
        - decayed civilizations, power 3, coins 1, points 1, depths(empty), no manta
        - ocean volcanoes, power 6, coins 3, points 6, depths(1 coin), no manta
        - shark bay, power 7, coins 4, points 7, depths(1 power), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power tired
    draw: bottom 1, bottom 2, bottom 3, bottom 4, bottom 5, north
    goal: Scout, and let the location with the fewest points go.
    until:
      - >-
        the position now says "location discards: decayed civilizations, power 3, coins 1, points 1, depths(empty), no
        manta"
    solution: [scout, discard bottom 3]
    moves: 2
    hints:
      - Five locations want to move up.
      - Scout, then discard the one worth 1 point.
    mistakes:
      discard bottom 3: Scout first.
      pass: That skips the Scout.
