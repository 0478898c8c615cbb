title: The printed goals
part: Finer points
teaches: [goal.once, goal.eight-in-hand, goal.two-wild, location.no-depths]
tasks:
  - say: You hold Sealord and Matrona, and have six characters in your discards. `eight-in-hand` is still free.
    position: |
      players: north, east, south
      turn: north
      step: before
      modules: none
      goals: printed
      north hand: sealord, matrona
      north discards: legionnaire, sea horse, wave teller, meg, healer, researcher
      north mantas: 1 power, 1 coin
    draw: north
    goal: Claim `eight-in-hand` on this turn.
    until:
      - it is legal under aquatica.goal.eight-in-hand
    solution: [play matrona, claim eight-in-hand]
    hints:
      - A claim may come after your card.
      - Matrona returns to your hand with the rest.
    mistakes:
      claim eight-in-hand: ""
      play sealord: That leaves you one card in hand.
  - say: >-
      A few locations have no depths at all. You have one wild manta, and have played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      goals: printed
      bottom row:
        - shark bay, power 3, coins 2, points 4, depths(1 coin), manta(2 power)
        - sunken ships, power 3, coins 2, points 2, risen, manta(1 coin)
      north hand: matrona
      north discards: none
      north mantas: 1 coin, wild 1 power tired
    draw: bottom 1, bottom 2, north
    goal: Claim `two-wild` on this turn.
    until:
      - it is legal under aquatica.goal.two-wild
    solution: [conquer bottom 2, claim two-wild]
    hints:
      - Which location gives its manta at once?
      - Conquer the one that is fully risen already, then claim.
    mistakes:
      conquer bottom 1: Its manta is still a depth away.
      claim two-wild: ""
  - say: You claimed `two-wild` earlier, for 8 points. Now you have four wild mantas, and the place worth 5 is free.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        two-wild: north
      north hand: matrona
      north discards: none
      north mantas: 1 coin, wild 1 power, wild 1 coin, wild 2 power, wild 2 coins
    draw: north
    judge: claim two-wild
    answer: illegal
    hints:
      - You already have a manta on that track.
