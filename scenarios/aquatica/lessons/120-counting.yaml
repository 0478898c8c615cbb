title: Counting and ties
part: Scoring
teaches: [points.hand, points.goals, points.locations, points.winner, tie.mantas, tie.king]
tasks:
  - say: A goal's line shows what each manta on it earns. Count north's points, and mind what does not count.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      goals:
        three-scored: north
        two-wild: south, north
      north hand: matrona, meg, king 2
      north discards: sealord, healer
      north mantas: 1 power, 1 coin
      north locations:
        - points 9, risen, no manta
      north scored: 7, 2, 4
      south hand: matrona
      south discards: none
      south scored: none
      south mantas: 1 power, 1 coin
      turns left: 0
    draw: all
    score: north
    answer: 29
    hints:
      - Two goals, three scored cards and three cards in hand.
  - say: Both players have 10 points. Look at the mantas that each has left.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north scored: 4, 5
      south hand: matrona
      south discards: none
      south scored: 9
      south mantas: 1 power, 1 coin, wild 2 power tired
      north king: 1
      south king: 2
      turns left: 0
    draw: north, south
    score: winner
    answer: south
    hints:
      - Mantas settle a tie, and a tired one is still a manta.
  - say: >-
      Both have 10 points again, and this time as many mantas. After a draft, north has king 5 and south has king 3.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona, king 5
      north discards: none
      north mantas: 1 power, 1 coin
      north scored: 4, 4
      south hand: matrona, king 3
      south discards: none
      south scored: 8
      south mantas: 1 power, 1 coin
      turns left: 0
    draw: north, south
    score: winner
    answer: south
    hints:
      - A low number is good.
