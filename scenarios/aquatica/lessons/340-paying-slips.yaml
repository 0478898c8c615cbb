title: Slips in paying
part: Common mistakes
teaches: [depth.resource-timing, depth.must-use, pay.no-change, depth.effect-timing]
tasks:
  - say: You plan to play Legionnaire, and want to have the power ready first.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - shark bay, power 5, coins 3, points 5, depths(1 coin), no manta
      north hand: legionnaire, matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(2 power, empty), no manta
    draw: bottom 1, north
    judge: exploit 1
    answer: illegal
    hints:
      - Has your main action begun?
  - say: Sealord brought 1 coin, and slot 1 has given 2 more. The location costs only 2, so a coin would be left over.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: none
      bottom row:
        - shark bay, power 5, coins 2, points 5, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power
      north locations:
        - points 3, depths(2 coins, empty), no manta
    draw: bottom 1, north
    judge: exploit 1; buy bottom 1
    answer: legal
    hints:
      - Is any of the depth needed?
  - say: >-
      Legionnaire's 3 power pays for this location, but you exploit slot 1 as well, just to raise it. Counting the
      card's power first is the referee's own default.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - shark bay, power 3, coins 2, points 3, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(2 power, empty), no manta
    draw: bottom 1, north
    judge: exploit 1; conquer bottom 1
    answer: illegal
    hints:
      - Is any of the depth needed?
  - say: >-
      The power that you need lies under an empty depth. Slot 1 can uncover it, but not in the middle of a card. You
      hold Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - ocean volcanoes, power 5, coins 3, points 6, depths(1 coin), no manta
      north hand: legionnaire, matrona
      north discards: none
      north mantas: 1 power tired
      north locations:
        - points 2, depths(raise 1, empty), no manta
        - points 4, depths(empty, 2 power), no manta
    draw: bottom 1, north
    goal: Conquer the Ocean Volcanoes.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [exploit 1, raise 2 by 1, play legionnaire, exploit 2, conquer bottom 1]
    hints:
      - Effects come before the card, and power after it is played.
      - Exploit slot 1 and raise slot 2, and only then play Legionnaire.
    mistakes:
      play legionnaire: "Too soon: the raise cannot be used until the card is finished."
      exploit 2: ""
