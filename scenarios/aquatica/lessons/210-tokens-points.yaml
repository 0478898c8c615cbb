title: "Tokens: points scored"
part: Goal tokens
teaches: [goal.fifteen-points, goal.seven-scored, goal.four-cheap, goal.four-rich, goal.five-scored-values]
tasks:
  - say: >-
      `fifteen-points` asks for 15 points in your scoring pile, where you have a 4 and a 5. Slot 1 can give you one
      Score.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      goals:
        fifteen-points: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 2, depths(score 1, empty), no manta
        - points 5, risen, no manta
        - points 6, risen, no manta
      north scored: 4, 5
    draw: north
    goal: Claim `fifteen-points`.
    until:
      - it is legal under aquatica.goal.fifteen-points
    solution: [exploit 1, score 3, claim fifteen-points]
    moves: 3
    hints:
      - You are 6 points short.
      - Exploit slot 1, and score slot 3.
    mistakes:
      claim fifteen-points: ""
  - say: "`seven-scored` asks for seven scored locations. Your pile has six, and slot 1 is ready to join them."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        seven-scored: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 4, risen, no manta
      north scored: 1, 2, 3, 4, 5, 6
    draw: north
    judge: claim seven-scored
    answer: illegal
    hints:
      - Risen is not yet scored.
  - say: "`four-cheap` asks for four scored locations of 3 points or less. Yours are worth 1, 3, 8, 3 and 2."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        four-cheap: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored: 1, 3, 8, 3, 2
    draw: none
    judge: claim four-cheap
    answer: legal
    hints:
      - A dear card in the pile does no harm.
  - say: "`four-rich` asks for four scored locations of 5 points or more. Yours are worth 9, 5, 4, 8 and 3."
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        four-rich: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored: 9, 5, 4, 8, 3
    draw: none
    judge: claim four-rich
    answer: illegal
    hints:
      - Take each card by itself.
  - say: >-
      `five-scored-values` asks for five different point values in your pile. Yours are worth 2, 6, 3, 2, 7 and 4.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        five-scored-values: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north scored: 2, 6, 3, 2, 7, 4
    draw: none
    judge: claim five-scored-values
    answer: legal
    hints:
      - Count each value once.
