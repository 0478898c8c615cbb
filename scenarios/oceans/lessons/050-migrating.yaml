title: Moving fish
part: First course
teaches: [feed.needs-yield, migrate.amount, migrate.two-zones]
tasks:
  - say: Zones 1 to 3 are the Ocean, and foraging does not reach them. The Reef has been eaten bare.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 0
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 1 fish, filter feeder
        south:
          - 4 fish, tentacled
    hints:
      - How many fish would it get?
    judge: forage north1
    answer: illegal
  - say: >-
      Instead of evolving, your card can move fish between piles. That is what its number is for: `migrate 7 zone2
      zone3` spends a 7 to move all seven from Zone 2 to Zone 3.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 0
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      species:
        north:
          - 1 fish, filter feeder
        south:
          - 4 fish, tentacled
    goal: Play your card, then feed north1 up to six fish.
    until: [north1 now has 6 fish]
    solution: [migrate 5 zone2 reef, forage north1]
    hints:
      - Foraging needs fish in the Reef.
      - Migrate from any zone to `reef`.
    mistakes:
      migrate 5 zone2 zone3: The Reef is still empty.
      migrate 5 zone2 north1: ""
