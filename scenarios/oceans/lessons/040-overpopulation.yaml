title: Too many fish
part: First course
teaches: [species.capacity, feed.needs-space, feed.full-amount, overpopulation.drop]
tasks:
  - say: >-
      The x on each board is the fishbone, its tenth space. A species that reaches it overpopulates and falls back to
      five, and you cannot choose to eat less.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 7 fish, apex predator
        south:
          - 6 fish, tentacled
          - 2 fish, tentacled
    goal: Grow north1 to nine fish.
    until: [north1 now has 9 fish]
    solution: [attack north1 south2]
    replies:
      attack north1 south1: overflow reef
    hints:
      - Find a target that has only two to give.
    mistakes:
      attack north1 south1: Three more reach the fishbone, and you end with five.
      attack north1 south1 2: ""
  - say: >-
      This time it cannot be helped. The surplus goes to one pile, which you pick:
      `overflow reef`, `overflow zone1` and so on.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 9 fish, speed
        south:
          - 4 fish, inking
    goal: Feed, and send the surplus to the Reef.
    until: [reef now has only 16]
    solution: [forage north1, overflow reef]
    hints:
      - Forage first.
    mistakes:
      overflow reef: ""
      adjust 2 from reef to north1: ""
  - say: A Filter Feeder never overpopulates, so this one sits on a full board.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 10 fish, filter feeder
        south:
          - 4 fish, tentacled
    hints:
      - Where would the fish go?
    judge: forage north1
    answer: illegal
