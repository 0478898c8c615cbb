title: Counting up
part: Scoring
teaches: [score.total, score.tie]
tasks:
  - say: >-
      Three played, with tokens of 6, 4 and 0 in turn order. East went second, has a pile of 30, and has species with 5
      fish and 2.
    position: |
      players: north, east, south
      score: {north: 28, east: 30, south: 33}
      species:
        north:
          - 3 fish, 2 traits
        east:
          - 5 fish, 3 traits
          - 2 fish, 1 trait
        south:
          - 6 fish, 2 traits
    draw: none
    hints:
      - Add the pile, both boards and the second token.
    score: east
    answer: 41
  - say: >-
      North has the 4 token, a pile of 30, and 2 fish on boards. South has the 0 token, a pile of 28, and 9 fish on
      boards.
    position: |
      players: north, south
      score: {north: 30, south: 28}
      species:
        north:
          - 2 fish, 3 traits
        south:
          - 9 fish, 2 traits
    draw: none
    hints:
      - Fish on boards count as much as fish in the pile.
    score: winner
    answer: south
  - say: Both total 41. North has two species, with three traits and two. South has three species, with one trait each.
    position: |
      players: north, south
      score: {north: 31, south: 33}
      species:
        north:
          - 2 fish, 3 traits
          - 4 fish, 2 traits
        south:
          - 4 fish, 1 trait
          - 2 fish, 1 trait
          - 2 fish, 1 trait
    draw: none
    hints:
      - A tie is not broken by the number of species.
    score: winner
    answer: north
