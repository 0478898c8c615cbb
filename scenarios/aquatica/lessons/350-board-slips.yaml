title: Slips on the board
part: Common mistakes
teaches: [location.slot, raise.manta, buy.pay]
tasks:
  - say: The Shark Bay is in the top row. You have played Sealord (1 coin, buy), and count on the discount.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: none
      top row:
        - shark bay, power 4, coins 2, points 4, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power
    draw: top 1, north
    judge: buy top 1
    answer: illegal
    hints:
      - Which of the two prices does the top row lower?
  - say: >-
      A manta that you win in the middle of a payment is easy to overlook. You have played Legionnaire (3 power,
      conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - ocean volcanoes, power 6, coins 4, points 7, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power tired
      north locations:
        - points 3, depths(1 power), manta(2 power)
    draw: bottom 1, north
    goal: Conquer the Ocean Volcanoes.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [exploit 1, flip 2 power, conquer bottom 1]
    hints:
      - What happens when slot 1 loses its last depth?
      - Exploit it, and flip the new manta.
    mistakes:
      conquer bottom 1: ""
      flip 1 power: ""
  - say: >-
      You have played Legionnaire (3 power, conquer). One of your five locations is fully risen, so you mean to push
      it out.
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
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 5, depths(1 power), no manta
    draw: bottom 1, north
    judge: conquer bottom 1
    answer: illegal
    hints:
      - A risen location keeps its slot until it is scored.
  - say: >-
      Your board is full, and `five-on-board` is still free. You have played Wave-Teller (raise 2, or score 2), and a
      claim may come at any moment of your turn.
    position: |
      players: north, south
      turn: north
      step: main
      playing: wave teller
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 2, depths(1 coin), no manta
        - points 4, depths(empty), no manta
        - points 7, depths(2 power, empty), no manta
        - points 3, risen, no manta
        - points 5, depths(1 power), no manta
      north scored: none
    draw: north
    goal: Both score slot 4 and claim `five-on-board`.
    until:
      - it is legal under aquatica.goal.five-on-board
      - it is legal under aquatica.score.location
    solution: [claim five-on-board, score 4]
    hints:
      - The goal must be met at the moment that you claim it.
      - Claim first.
    mistakes:
      score 4: With four locations left, the goal is no longer met.
