title: Counting up
part: Scoring
teaches: [score.little, score.gigantic, score.reef, score.pairs-bonus, score.bonus-tie, score.winner]
tasks:
  - say: You have the reef, a whole turtle and a `little 4`. South has a `little 2` and a `little 3`.
    position: |
      players: north, south
      rescued:
        north: 3 reef, 2 giant turtle, little 4
        south: little 2, little 3
    draw: none
    hints:
      - Sets score once, and not for each tile.
    score: north
    answer: 29
  - say: >-
      The smallest tiles can decide a game. You have three `little 2`. South has a whole whale, a `little 2` and a
      `little 3`.
    position: |
      players: north, south
      rescued:
        north: 3 little 2
        south: 2 giant whale, little 2, little 3
    draw: none
    hints:
      - Who gets the bonus?
    score: winner
    answer: north
  - say: >-
      You and south each have two `little 2`, and you also have a `little 3`. No source settles a tie for the bonus, so
      the referee's own default gives it to both in full.
    position: |
      players: north, south
      rescued:
        north: 2 little 2, little 3
        south: 2 little 2
    draw: none
    hints:
      - Seven creatures, and the bonus.
    score: north
    answer: 17
