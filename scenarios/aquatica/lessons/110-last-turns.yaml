title: The last turns
part: Scoring
teaches: [end.location-deck, end.character-deck, recruit.refill]
tasks:
  - say: >-
      You are ahead, so an early end suits you. Six cards are left in the location deck and ten in the character deck.
      You hold Sea Horse (scout, 1 power, conquer), Sealord and Matrona.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
      character deck: 10
      bottom row:
        - decayed civilizations, power 7, coins 4, points 7, depths(empty, 2 coins), no manta
      north hand: sea horse, sealord, matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, north
    goal: Trigger the end of the game.
    until:
      - it sets off aquatica.end.one-more-turn
    solution: [play sea horse, scout]
    hints:
      - Which effect deals six locations?
      - Play Sea Horse, and scout.
    mistakes:
      play sealord: Buying deals no new location.
      play matrona: That leaves both decks with cards.
  - say: >-
      Now the character deck is down to one card. You have played Diplomatic Crab, who brings 1 coin and either
      recruits or buys.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: none
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: healer
      location deck: 20
      bottom row:
        - sunken ships, power 2, coins 1, points 1, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, characters, north
    goal: Trigger the end of the game.
    until:
      - it sets off aquatica.end.one-more-turn
    solution: [recruit meg]
    moves: 3
    hints:
      - Only one of the two rows is refilled at once.
      - Recruit anyone.
    mistakes:
      buy bottom 1: A gap among the locations draws no card.
  - say: >-
      This is your very last turn. You hold Wave-Teller (raise 2, or score 2) and Matrona, and five characters lie in
      your discards. Two small locations wait to be scored.
    position: |
      players: north, east, south
      turn: north
      step: before
      modules: none
      turns left: 0
      north hand: wave teller, matrona
      north discards: legionnaire, sealord, sea horse, meg, healer
      north mantas: 1 power, 1 coin
      north locations:
        - points 1, risen, no manta
        - points 2, risen, no manta
      north scored: none
    draw: north
    goal: Play the card that leaves you the most points.
    until:
      - it sets off aquatica.matrona.recall
    solution: [play matrona]
    hints:
      - Each card in your hand at the end is a point.
      - Scoring both leaves 3 points and one card. How many cards would Matrona leave?
    mistakes:
      play wave teller: "That ends on 4: 3 points of locations, and one card in hand."
    after: Seven cards in hand are 7 points. Wave-Teller would have left you 4.
