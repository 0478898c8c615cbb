title: Reef tokens
part: Coral Reefs
teaches: [recruit.reef, recruit.cover-reef, reef.use, matrona.reef-stays]
tasks:
  - say: >-
      Each character comes with the reef token of the same number, and `reef SLOT` puts it over a slot. `on turn score
      1` lets you score that slot's location before or after your card. You have played Diplomatic Crab (1 coin,
      recruit or buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: reefs
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      reef row: on enter raise fully, on turn score 1, on exploit 1 more, on exploit 1 coral, on seed raise up to 3, on turn score 1
      character deck: 10
      reef deck: 10
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(empty, 1 coin), no manta
        - points 6, risen, no manta
    draw: characters, north
    goal: Get a scoring reef over your risen location.
    until:
      - 'the position now says "north locations 2: points 6, risen, no manta, reef(on turn score 1)"'
    solution: [recruit meg, reef 2]
    moves: 3
    hints:
      - Which character that you can afford has that token?
      - Recruit Meg, and put her token over slot 2.
    mistakes:
      recruit researcher: That token raises; it does not score.
  - say: Your card is finished, so the new reef can work at once. `use reef SLOT` starts its ability.
    draw: north
    goal: Score the location in slot 2.
    until:
      - it is legal under aquatica.score.location
    solution: [use reef 2, score 2]
    hints:
      - The reef gives you a Score effect.
      - Use the reef of slot 2, then score that slot.
    mistakes:
      score 2: Use the reef first.
      end: The location would wait another turn.
  - say: >-
      `on enter raise fully` offers a raise to a location that you buy into its slot, but not to a conquered one. Add
      `into SLOT` to choose where one goes. You have played Sealord (1 coin, buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: reefs
      bottom row:
        - decayed civilizations, power 3, coins 1, points 5, depths(empty, empty, empty), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - empty
        - empty, reef(on enter raise fully)
    draw: bottom 1, north
    goal: Buy the location, and make it fully risen.
    until:
      - >-
        the position now says "north locations 2: decayed civilizations, power 3, coins 1, points 5, risen, no manta,
        reef(on enter raise fully)"
    solution: [buy bottom 1 into 2, raise 2 by 3]
    hints:
      - The ability belongs to slot 2.
      - Buy into slot 2, then raise it by 3.
    mistakes:
      buy bottom 1: Slot 1 has no reef.
  - say: >-
      Slot 1 had the reef `on turn score 1`. You have just recruited Researcher, and put the new token over the same
      slot.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: reefs
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      reef row: on enter raise fully, on turn score 1, on exploit 1 more, on exploit 1 coral, on seed raise up to 3, on turn score 1
      character deck: 10
      reef deck: 10
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 6, risen, no manta, reef(on turn score 1)
    draw: north
    judge: recruit researcher; reef 1; use reef 1
    answer: illegal
    hints:
      - Which of the two tokens is on top?
  - say: >-
      You want Meg, the second character, together with the first token, `on enter raise fully`. Two are playing, and
      you hold Diplomatic Crab (1 coin, recruit or buy) and Matrona.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      reef row: on enter raise fully, on turn score 1, on exploit 1 more, on exploit 1 coral, on seed raise up to 3, on turn score 1
      character deck: healer, 8 cards
      reef deck: 10
      north hand: diplomatic crab, matrona
      north discards: sealord
      north mantas: 1 power, 1 coin
    draw: characters, north
    goal: Bring Meg above the first token, for a later turn.
    until:
      - it sets off aquatica.matrona.reef-stays
    solution: [play matrona]
    hints:
      - A recruit slides both rows. What slides only the characters?
      - With two players, a rest discards the leftmost character.
    mistakes:
      play diplomatic crab: A recruit takes a token too, so Meg would keep the one that she has.
