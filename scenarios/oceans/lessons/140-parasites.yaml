title: Parasites
part: Surface traits
teaches: [trait.parasitic, leech.not-attack]
tasks:
  - say: >-
      Parasitic takes two fish from the neighbour that it points at, just before you feed. Add `left` (up) or `right`
      (down) when you play it. By the referee's own default, no shell stops it.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: parasitic 6
        south: 6 cards
      species:
        north:
          - 3 fish, speed
          - 0 fish, inking
        south:
          - 6 fish, inking
    goal: Play the card and go on to feed, so that it leeches from south1.
    until: [south1 now has 4 fish]
    solution: [evolve north2 parasitic right, forage north1]
    hints:
      - Your north2 has south1 on its right.
    mistakes:
      evolve north2 parasitic left: That points at your own north1.
