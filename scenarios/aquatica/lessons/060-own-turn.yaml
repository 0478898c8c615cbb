title: A turn of your own
part: First course
teaches: [card.all-effects, location.no-refill]
tasks:
  - say: >-
      You have played Legionnaire (3 power, conquer), but do not want this poor location, and try to end your turn.
      Answer `legal` or `illegal`.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - shark bay, power 3, coins 1, points 1, depths(empty, empty), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, north
    judge: end
    answer: illegal
    hints:
      - Can the conquest be carried out?
  - say: >-
      Now plan a whole turn. You hold Legionnaire (3 power, conquer), Sealord (1 coin, buy) and Matrona. Type `undo`
      to take a move back.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      top row:
        - ocean volcanoes, power 7, coins 4, points 7, depths(2 power, empty), no manta
      north hand: legionnaire, sealord, matrona
      north discards: none
      north mantas: 1 power, 1 coin, 2 coins tired
      north locations:
        - points 3, depths(2 coins, empty), no manta
        - points 4, depths(1 power, empty), no manta
    draw: top 1, north
    goal: Take the Ocean Volcanoes.
    until:
      - it is legal under aquatica.buy.pay
    solution: [play sealord, flip 1 coin, exploit 1, buy top 1]
    hints:
      - Add up all the power that you can reach, and then all the coins.
      - Sealord, a manta and slot 1 make 4 coins.
    mistakes:
      play legionnaire: You can reach 5 power, and even in the top row it takes 6.
      play matrona: A rest takes your whole turn.
      exploit 1: ""
    after: Every turn is a small sum like this.
