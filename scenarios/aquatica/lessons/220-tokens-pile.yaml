title: "Tokens: kinds of card scored"
part: Goal tokens
teaches: [goal.four-types, goal.same-coins, goal.same-power, goal.five-no-manta]
tasks:
  - say: >-
      `four-types` asks for four types in your scoring pile. You have scored two Shark Bays, a Sunken Ships and an
      Ocean Volcanoes.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        four-types: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - decayed civilizations, points 4, risen, no manta
      north scored:
        - shark bay
        - shark bay
        - sunken ships
        - ocean volcanoes
    draw: north
    judge: claim four-types
    answer: illegal
    hints:
      - Slot 1 is not in the pile.
  - say: >-
      `same-coins` asks for four scored locations with one price in coins. As power/coins, yours are 3/2, 4/2, 4/2,
      4/3 and 5/2.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        same-coins: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored:
        - power 3, coins 2
        - power 4, coins 2
        - power 4, coins 2
        - power 4, coins 3
        - power 5, coins 2
    draw: none
    judge: claim same-coins
    answer: legal
    hints:
      - Read the second number of each.
  - say: "`same-power` asks the same of the price in power. Your pile is still 3/2, 4/2, 4/2, 4/3 and 5/2."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        same-power: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored:
        - power 3, coins 2
        - power 4, coins 2
        - power 4, coins 2
        - power 4, coins 3
        - power 5, coins 2
    draw: none
    judge: claim same-power
    answer: illegal
    hints:
      - Now read the first number of each.
  - say: >-
      `five-no-manta` asks for five scored locations with no manta printed on them. You have scored seven, and two of
      those show a manta.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        five-no-manta: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored:
        - no manta
        - no manta
        - no manta
        - no manta
        - no manta
        - manta(1 coin)
        - manta(2 power)
    draw: none
    judge: claim five-no-manta
    answer: legal
    hints:
      - How many does that leave?
