title: Scouting
part: First course
teaches: [scout.rows, conquer.discount]
tasks:
  - say: >-
      Gaps in the rows are filled only when someone scouts. You have played Sea Horse, your sixth starting character:
      it may `scout`, and then conquers with 1 power. `pass` would skip the Scout, or any effect that you cannot carry
      out.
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
      top row:
        - decayed civilizations, power 7, coins 4, points 7, depths(empty, 2 coins), no manta
      bottom row:
        - empty
        - shark bay, power 3, coins 2, points 3, depths(1 coin, empty), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: top 1, bottom 2, north
    goal: Bring out new locations.
    until:
      - it is legal under aquatica.scout.rows
    solution: [scout]
    hints:
      - Sea Horse's first effect does it.
      - The move is one word.
    mistakes:
      conquer bottom 2: Scout first, and see what happens to this one.
    after: The Shark Bay has moved up.
  - say: >-
      You have Sea Horse's 1 power and a manta's 1. The Shark Bay shows 3 power, but the top row is easier to conquer.
    draw: top 1, bottom 1, bottom 2, bottom 3, bottom 4, bottom 5, bottom 6, north
    goal: Conquer the Shark Bay.
    until:
      - it is legal under aquatica.conquer.discount
    solution: [flip 1 power, conquer top 1]
    hints:
      - In the top row it takes only 2 power.
      - Flip your power manta, then `conquer top 1`.
    mistakes:
      conquer top 1: ""
      conquer bottom 1: ""
    after: 2 power was enough.
