title: The end with reefs
part: Coral Reefs
teaches: [end.reef-deck, end.coral, tribe.pay-coral]
tasks:
  - say: >-
      With reefs, an empty character deck no longer ends the game, but an empty deck of tokens does. One token is left
      in it. You have played Diplomatic Crab (1 coin, recruit or buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: reefs
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      reef row: on enter raise fully, on turn score 1, on exploit 1 more, on exploit 1 coral, on seed raise up to 3, on turn score 1
      character deck: 10
      reef deck: on exploit 1 more
      bottom row:
        - sunken ships, power 2, coins 1, points 1, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, characters, north
    goal: Trigger the end of the game.
    until:
      - it sets off aquatica.end.one-more-turn
    solution: [recruit meg, reef 1]
    hints:
      - The reef row is refilled after a recruit.
      - Recruit anyone, and place the token with `reef 1`.
    mistakes:
      buy bottom 1: That takes no token.
  - say: One coral is left in the common supply. You have played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: reefs
      coral supply: 1
      coral reserve: 10
      top row:
        - sunken ships, power 3, coins 2, points 2, depths(1 coin), no manta
      bottom row:
        - ocean volcanoes, power 3, coins 2, points 4, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: top 1, bottom 1, north
    goal: Trigger the end of the game.
    until:
      - it sets off aquatica.end.one-more-turn
    solution: [conquer top 1]
    moves: 2
    hints:
      - Take the last coral.
      - One of the rows gives it.
    mistakes:
      conquer bottom 1: The bottom row gives no coral.
  - say: >-
      When reefs and tribes are played together, each `spend coral` helps to pay for a tribe. Our Sand Sifters cost 3.
      You have 4 coral, and 1 coin from the Diplomatic Crab that you played.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: reefs, tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      reef deck: 10
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins tired
      north coral: 4
      north scored: none
    draw: characters, north
    goal: Recruit the Sand Sifters, and keep 2 coral.
    until:
      - it is legal under aquatica.tribe.recruit
      - 'the position now says "north coral: 2"'
    solution: [spend coral, spend coral, recruit sand sifters]
    hints:
      - Each coral is one coin.
      - Type `spend coral` twice, then recruit.
    mistakes:
      recruit sand sifters: ""
      recruit researcher: That takes a character, not the tribe.
