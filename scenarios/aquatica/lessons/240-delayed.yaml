title: Delayed effects
part: Cold Waters
teaches: [card.delayed]
tasks:
  - say: >-
      Some characters pay out a turn late. You last played Big Bad Walrus, whose delayed effect is 2 coins, so he is
      on top of your discards. You hold Legionnaire (3 power, conquer) and Sealord (1 coin, buy).
    position: |
      players: north, south
      turn: north
      step: before
      modules: cold waters
      bottom row:
        - frosty depths, power 6, coins 3, points 6, depths(2 power, empty), no manta
      north hand: legionnaire, sealord, matrona
      north discards: meg, big bad walrus
      north mantas: 1 power tired, 1 coin tired
    draw: bottom 1, north
    goal: Take the Frosty Depths.
    until:
      - 'the position now says "bottom row: nothing"'
    solution: [play sealord, buy bottom 1]
    hints:
      - Which of your cards can use 2 more coins?
      - Play Sealord, and the Walrus makes it 3.
    mistakes:
      play legionnaire: The Walrus's coins are no use to a conqueror.
  - say: This time you played Meg after the Walrus, so she lies on top of him.
    position: |
      players: north, south
      turn: north
      step: before
      modules: cold waters
      bottom row:
        - frosty depths, power 6, coins 3, points 6, depths(2 power, empty), no manta
      north hand: sealord, matrona
      north discards: big bad walrus, meg
      north mantas: 1 power tired, 1 coin tired
    draw: bottom 1, north
    judge: play sealord; buy bottom 1
    answer: illegal
    hints:
      - Only the top discard has a delayed effect to give.
