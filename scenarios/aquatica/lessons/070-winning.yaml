title: Goals and winning
part: First course
teaches: [setup.goals, goal.claim, goal.three-scored, goal.five-on-board, end.four-goals, end.one-more-turn,
  points.hand, points.goals, points.locations, points.winner]
tasks:
  - say: >-
      Everyone races for four goals: `eight-in-hand` (characters), `five-on-board` and `three-scored` (locations), and
      `two-wild` (mantas). Each pays 8 points to the first to `claim` it, 5 to the second, then 3. You hold two cards,
      and have scored three locations.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals: printed
      north hand: sealord, matrona
      north discards: none
      north mantas: 1 power, 1 coin tired, wild 2 power
      north locations:
        - points 4, depths(1 coin), no manta
      north scored: 3, 4, 2
    draw: north
    setup: [setup.goals]
    goal: Claim the goal that you meet.
    until:
      - it is legal under aquatica.goal.claim
    solution: [claim three-scored]
    moves: 3
    hints:
      - Check each goal against what you have.
      - Count your scoring pile.
    mistakes:
      claim two-wild: ""
      claim five-on-board: ""
    after: 8 points, but that manta never comes back.
  - say: >-
      The end comes when the location or character deck runs out, or when one player has all four goals. You lack only
      `five-on-board`, and have just played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      goals:
        eight-in-hand: north
        five-on-board: none
        three-scored: north
        two-wild: north
      bottom row:
        - sunken ships, power 3, coins 2, points 2, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 coin, wild 2 power tired, wild 1 coin tired
      north locations:
        - points 4, depths(1 coin), no manta
        - points 2, risen, no manta
        - points 5, depths(empty), no manta
        - points 3, depths(empty), no manta
    draw: bottom 1, north
    goal: Trigger the end of the game.
    until:
      - it sets off aquatica.end.four-goals
    solution: [conquer bottom 1, claim five-on-board]
    hints:
      - You have four locations.
      - Conquer a fifth, then claim.
    mistakes:
      claim five-on-board: ""
    after: One last turn each.
  - say: >-
      The last turn has been played, and you are north. Add your goals, your scoring pile, and 1 point for each card
      in your hand.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      goals:
        three-scored: south, north
      north hand: matrona, meg
      north discards: sealord
      north mantas: 1 power, 1 coin, 1 power
      north locations:
        - points 5, risen, no manta
      north scored: 3, 4, 6
      south hand: matrona
      south discards: meg
      south scored: 2, 3, 4
      south mantas: 1 power, 1 coin, 1 power
      turns left: 0
    draw: all
    score: north
    answer: 20
    hints:
      - Your goal is worth 5. Slot 1 and your discards are worth nothing.
