title: The last turns
part: Scoring
teaches: [end.volcano, turn.no-explorers]
tasks:
  - say: >-
      By your reckoning you trail by 5 to 7, the last mountain is about to sink, and one move is left. You remember
      that your passenger on C1 is worth 1 and your swimmer there is worth 4.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 1
      safe: red worth 5, blue worth 4, blue worth 3
      complete: yes
      board:
        C1: boat(red worth 1), red worth 4
        D4: mountain(volcano)
    draw: C2, C3, C4
    goal: Win the game.
    until:
      - the win goes to red
      - it sets off end.volcano
    solution:
      - land C1 from water
      - sink D4
    moves: 2
    replies:
      sink: reveal volcano
    hints:
      - You need more than two points.
      - Type `land C1 from water` or `land C1 from boat`. Then sink D4.
    mistakes:
      land C1 from boat: That makes 6, and blue has 7.
      sink D4: You had a move left, and blue wins.
  - say: >-
      All ten of red's explorers are saved or lost. Red would like to sail the empty boat away from blue.
    position: |
      players: red, blue
      turn: red
      step: move
      safe: 4 red
      lost: 6 red
      moves left: 3
      complete: yes
      board:
        C4: boat
        D4: beach, blue
        D5: mountain
    draw: C4
    judge: sail C4 C3
    answer: illegal
    hints:
      - Does a player with nobody left still get moves?
  - say: >-
      Red tries something else.
    position: |
      players: red, blue
      turn: red
      step: move
      safe: 4 red
      lost: 6 red
      moves left: 3
      complete: yes
      board:
        C4: boat
        D4: beach, blue
        D5: mountain
    draw: C4
    judge: sink D4
    answer: legal
    hints:
      - Only one step of the turn is skipped.
