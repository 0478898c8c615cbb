title: Winning on the last turn
part: Scoring
teaches: [end.equal-turns]
tasks:
  - say: >-
      You are south, and this is the game's last turn, with `beam` and `fin` face up. North has a whole whale and one
      `little 2`, which has the bonus: 22 in all. You have one `little 4` and a `little 2`, so for now you share the
      bonus and have 16.
    position: |
      players: north, south
      turn: south
      step: action
      actions:
        north: peek, dive
        south: beam, fin
      gaps: B1 to E8, A2, A6
      ocean:
        A1: little 4
        A3: little 2
        A4: garbage
        A5: little 3
        A7: garbage
        A8: garbage
      seen:
        south: A1, A3, A4, A5, A7, A8
      rescued:
        north: 2 giant whale, little 2
        south: little 2, little 4
    draw: A1
    goal: Win the game.
    until: [it sets off reef-rescue.end.equal-turns, the win goes to south]
    solution: [beam A3, keep A3]
    hints:
      - The biggest tile gets you only to 20.
      - A second `little 2` takes the bonus away from north.
    mistakes:
      beam A1: Four more makes 20, and north still has 22.
      beam A5: Three more makes 19, and north still has 22.
    after: You win by 18 to 12.
