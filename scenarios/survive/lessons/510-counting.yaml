title: Counting treasure
part: Scoring
teaches: [score.values, score.tie]
tasks:
  - say: >-
      The volcano has erupted. Red saved explorers worth 4, 2 and 1. Red's 6 was still in a boat on a landing hex.
    position: |
      players: red, blue
      turn: red
      step: over
      safe: red worth 4, red worth 2, red worth 1, blue worth 5
      lost: red worth 6
      complete: yes
      board:
    draw: none
    score: red
    answer: 7
    hints:
      - A landing hex is still sea.
  - say: >-
      Red saved a 5 and a 3. Blue saved a 6 and a 1. Green saved 1, 1, 2, 2 and 3.
    position: |
      players: red, blue, green
      turn: red
      step: over
      safe: red worth 5, red worth 3, blue worth 6, blue worth 1, 2 green worth 1, 2 green worth 2, green worth 3
      complete: yes
      board:
    draw: none
    score: winner
    answer: green
    hints:
      - Add up each colour's values.
  - say: >-
      Red saved a 4, and blue saved two explorers worth 2 each. No source gives a tie-break, so the referee's own
      default uses none.
    position: |
      players: red, blue
      turn: red
      step: over
      safe: red worth 4, 2 blue worth 2
      complete: yes
      board:
    draw: none
    score: winner
    answer: red and blue
    hints:
      - Compare the sums, and nothing else.
