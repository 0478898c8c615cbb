title: Recruiting a tribe
part: Tribes
teaches: [setup.tribes, tribe.recruit, tribe.cost, tribe.manta, tribe.once, tribe.pay-locations]
tasks:
  - say: >-
      In this module you earn points and bonuses from tribes instead of goals. Sand Sifters, a tribe of our own, costs
      3 coins. You have played Diplomatic Crab (1 coin, recruit or buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins
    draw: characters, north
    setup: [setup.tribes]
    modules: tribes
    goal: Recruit the Sand Sifters.
    until:
      - it is legal under aquatica.tribe.recruit
    solution: [flip 2 coins, recruit sand sifters]
    hints:
      - A tribe is recruited like a character.
      - Flip your coin manta, then `recruit sand sifters`.
    mistakes:
      recruit sand sifters: ""
  - say: >-
      The same again, but south already has a manta on the Sand Sifters, whose printed price is 3. The Crab gave you 1
      coin.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin, south
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins
    draw: characters, north
    judge: flip 2 coins; recruit sand sifters
    answer: illegal
    hints:
      - Coming second costs more.
  - say: >-
      With south there, the Sand Sifters cost 4, and you have only the Crab's 1 coin. Your scoring pile holds a 7 and
      then a 3. `spend scored 1` gives up the first of them for coins.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin, south
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins tired
      north scored: 7, 3
    draw: characters, north
    goal: Recruit the Sand Sifters, and keep the 7.
    until:
      - it is legal under aquatica.tribe.recruit
      - 'the position now says "north scored: points 7"'
    solution: [spend scored 2, recruit sand sifters]
    hints:
      - A scored location pays its points as coins.
      - Spend the second card, then recruit.
    mistakes:
      spend scored 1: That gives up 7 points where 3 would do.
      recruit sand sifters: ""
  - say: You recruited the Sand Sifters earlier, and would like their points twice. You have played the Crab again.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin, north
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins, wild 2 coins
    draw: characters, north
    judge: flip 2 coins; flip 2 coins; recruit sand sifters
    answer: illegal
    hints:
      - Your manta is already there.
