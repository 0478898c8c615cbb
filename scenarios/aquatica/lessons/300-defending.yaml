title: Defending a location
part: Coral Reefs
teaches: [defend.place, defend.blocks, defend.receive, defend.manta-back, defend.full-board, defend.goal-waits]
tasks:
  - say: >-
      A Defend reserves a location, whatever its price: type `defend`, the row and the place. You get it when a Scout
      would discard it. You have played Warden, a card of our own that defends.
    position: |
      players: north, south
      turn: north
      step: main
      playing: warden
      modules: reefs
      cards:
        warden: defend
      top row:
        - ocean volcanoes, power 8, coins 4, points 8, depths(2 power, empty), no manta
      bottom row:
        - decayed civilizations, power 9, coins 5, points 9, depths(empty, 2 coins), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power tired, 1 coin
    draw: top 1, bottom 1, north
    goal: Defend the location that the next Scout is sure to discard.
    until:
      - it is legal under aquatica.defend.place
      - >-
        the position now says "bottom row: decayed civilizations, power 9, coins 5, points 9, depths(empty, 2 coins),
        no manta"
    solution: [defend top 1]
    hints:
      - A Scout moves one row up, and discards the other.
      - Defend in the top row.
    mistakes:
      defend bottom 1: The next Scout would only move that one up.
  - say: >-
      You defend this Shark Bay, and are tired of waiting for a Scout. You have played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: reefs
      top row:
        - shark bay, power 3, coins 2, points 4, depths(1 coin), no manta, defended by north(1 power)
      north hand: matrona
      north discards: none
      north mantas: 1 coin
    draw: top 1, north
    judge: conquer top 1
    answer: illegal
    hints:
      - A Defend binds everyone.
  - say: >-
      Your manta is on the Ocean Volcanoes, and you could never pay for them. You hold Sea Horse (scout, 1 power,
      conquer) and Legionnaire.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      top row:
        - ocean volcanoes, power 8, coins 4, points 8, depths(2 power, empty), no manta, defended by north(1 power)
      north hand: sea horse, legionnaire, matrona
      north discards: none
      north mantas: 1 coin
    draw: top 1, north
    goal: Get the Ocean Volcanoes onto your board.
    until:
      - it sets off aquatica.defend.receive
    solution: [play sea horse, scout]
    hints:
      - Anyone's Scout will do, your own too.
      - Play Sea Horse, and scout.
    mistakes:
      play legionnaire: A defended location cannot be conquered.
  - say: >-
      You defend the Ocean Volcanoes again, but your board is full, and south is about to scout. You hold Wave-Teller
      (raise 2, or score 2) and Matrona.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      top row:
        - ocean volcanoes, power 8, coins 4, points 8, depths(2 power, empty), no manta, defended by north(1 power)
      north hand: wave teller, matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 5, depths(1 power), no manta
      north scored: none
    draw: top 1, north
    goal: Make room for the location.
    until:
      - it is legal under aquatica.score.location
    solution: [play wave teller, score 4]
    hints:
      - Scoring frees a slot.
      - Only slot 4 is fully risen.
    mistakes:
      play matrona: Your board is still full.
  - say: >-
      Suppose that you had not made room, and had played Sea Horse yourself. You may wonder whether a Scout is allowed
      with nowhere to put the defended location.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sea horse
      modules: reefs
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      top row:
        - ocean volcanoes, power 8, coins 4, points 8, depths(2 power, empty), no manta, defended by north(1 power)
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 5, depths(1 power), no manta
    draw: top 1, north
    judge: scout
    answer: legal
    hints:
      - The Scout does not depend on the defender's board.
  - say: >-
      The goal `four-values` asks for four different point values on your board. Your own Scout has just brought you
      the fourth, a location that you defended.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sea horse
      modules: reefs
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
        - 20 cards
      goals:
        four-values: none
      top row:
        - ocean volcanoes, power 8, coins 4, points 8, depths(2 power, empty), no manta, defended by north(1 power)
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
    draw: north
    judge: scout; claim four-values
    answer: legal
    hints:
      - Such a goal waits only when the location arrives on another player's turn.
