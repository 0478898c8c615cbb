title: The last round
part: First course
teaches: [end.trigger, end.equal-turns, score.little, score.gigantic, score.reef, score.pairs-bonus, score.winner]
tasks:
  - say: >-
      The game ends as the Ocean runs low. Twelve tiles are left, all drawn here, and you are in the lead. You have
      `beam` and `fin` face up.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: C1 to E8, A4, A7, B2, B5
      ocean:
        A1: little 3
        A2: little 2
        A3: garbage
        A5: little 4
        A6: garbage
        A8: garbage
        B1: garbage
        B3: little 2
        B4: giant turtle
        B6: garbage
        B7: little 3
        B8: giant turtle
      seen:
        north: A1, A2, A3, A5, A6
    draw: A1, B1
    goal: Bring the Ocean down to ten tiles or fewer.
    until: [it sets off reef-rescue.end.trigger]
    solution: [beam A1 A2, keep A1 A2]
    moves: 6
    hints:
      - You must rescue at least two tiles.
      - Two tiles of Little Creatures lie side by side.
    mistakes:
      beam A5 A6: That can rescue one tile, which leaves eleven.
      fin A3: "Garbage: you rescue nothing."
    after: You started the game, so south gets one last turn.
  - say: >-
      Count up: a point a Little Creature, 10 a giant, 15 the reef, and 10 more for having the most `little 2` tiles.
      You have a whole whale, two `little 2` and a `little 3`. South has the reef and one `little 2`.
    position: |
      players: north, south
      rescued:
        north: 2 giant whale, 2 little 2, little 3
        south: 3 reef, little 2
    draw: none
    hints:
      - Add the whale, seven Little Creatures and the bonus.
    score: north
    answer: 27
