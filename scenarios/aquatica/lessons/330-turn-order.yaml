title: Turn-order mantas
part: Coral Reefs
teaches: [setup.turn-order-mantas, end.finish-round, tie.turn-order]
tasks:
  - say: >-
      Coral Reefs offers numbered mantas in place of kings, and they change how the game ends. You are first in turn
      order, and six cards are left in the location deck. You hold Sea Horse (scout, 1 power, conquer) and Sealord.
    position: |
      players: north, south
      turn: north
      step: before
      modules: turn order mantas
      location deck:
        - ocean volcanoes, power 4, coins 2, points 4, depths(empty, 2 power), no manta
        - decayed civilizations, power 6, coins 3, points 5, depths(2 coins, empty), no manta
        - sunken ships, power 7, coins 4, points 7, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, raise 1), no manta
        - ocean volcanoes, power 8, coins 4, points 8, depths(empty, 3 coins), no manta
        - decayed civilizations, power 6, coins 4, points 6, depths(1 power, empty), no manta
      bottom row:
        - decayed civilizations, power 7, coins 4, points 7, depths(empty, 2 coins), no manta
      north hand: sea horse, sealord, matrona
      north discards: none
      north mantas: 1 power, 1 coin, turn order 1 coin
    draw: bottom 1, north
    setup: [setup.turn-order-mantas]
    modules: turn order mantas
    goal: Trigger the end, and see how many turns are left.
    until:
      - it sets off aquatica.end.finish-round
    solution: [play sea horse, scout]
    hints:
      - Empty the location deck.
      - Play Sea Horse, and scout.
    mistakes:
      play sealord: Buying deals no new location.
    after: South finishes this round, and then you both play once more.
  - say: Both players have 10 points and as many mantas, and there are no kings. North was the first player.
    position: |
      players: north, south
      turn: north
      step: after
      modules: turn order mantas
      north hand: matrona
      north discards: none
      north mantas: 1 power, turn order 1 coin
      north scored: 4, 5
      south hand: matrona
      south discards: none
      south scored: 9
      south mantas: 1 coin, turn order 1 power
      turns left: 0
    draw: north, south
    score: winner
    answer: south
    hints:
      - The last tie-break makes up for starting late.
