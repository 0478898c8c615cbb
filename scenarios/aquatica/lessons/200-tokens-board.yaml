title: "Tokens: your board"
part: Goal tokens
teaches: [goal.five-risen, goal.five-values, goal.four-values, goal.five-depths, goal.eleven-locations,
  goal.four-alike]
tasks:
  - say: >-
      `five-risen` asks for a board full of fully risen locations. You have played Wave-Teller (raise 2, or score 2).
    position: |
      players: north, south
      turn: north
      step: main
      playing: wave teller
      modules: none
      goals:
        five-risen: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, risen, no manta
        - points 4, depths(empty), no manta
        - points 6, risen, no manta
        - points 2, risen, no manta
        - points 5, depths(1 coin), no manta
    draw: north
    goal: Claim `five-risen`.
    until:
      - it is legal under aquatica.goal.five-risen
    solution: [raise 2 by 1, raise 5 by 1, claim five-risen]
    hints:
      - Two locations have a depth left.
      - Split the raise between slots 2 and 5.
    mistakes:
      score 3: A scored location has left your board.
      claim five-risen: ""
  - say: "`five-values` asks for five different point values on your board."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        five-values: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 4, depths(1 power), no manta
    draw: north
    judge: claim five-values
    answer: illegal
    hints:
      - Look for a pair.
  - say: "`four-values` asks for four different point values on your board. This is the same board."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        four-values: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 4, depths(1 power), no manta
    draw: north
    judge: claim four-values
    answer: legal
    hints:
      - You may leave one location out.
  - say: "`five-depths` asks for five locations that each show a different number of depths."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        five-depths: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 3, depths(1 coin, empty), no manta
        - points 3, risen, no manta
        - points 8, depths(empty, 1 coin, empty, 2 power), no manta
        - points 2, depths(empty), no manta
        - points 5, depths(1 power, empty, 1 coin), no manta
    draw: north
    judge: claim five-depths
    answer: legal
    hints:
      - A fully risen location shows 0.
  - say: "`eleven-locations` counts your board and your scoring pile together. You have scored six."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        eleven-locations: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
      north scored: 1, 2, 3, 4, 5, 6
    draw: north
    judge: claim eleven-locations
    answer: illegal
    hints:
      - Add the slots to the six.
  - say: >-
      `four-alike` asks for four locations of one type. Your scoring pile holds two Shark Bays and one Sunken Ships.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        four-alike: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - shark bay, points 3, depths(empty), no manta
        - ocean volcanoes, points 4, depths(1 coin), no manta
        - shark bay, points 5, depths(2 power), no manta
      north scored:
        - shark bay, points 2
        - shark bay, points 4
        - sunken ships, points 3
    draw: north
    judge: claim four-alike
    answer: legal
    hints:
      - The board and the pile count together.
