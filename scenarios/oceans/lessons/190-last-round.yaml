title: The last round
part: Scoring
teaches: [end.unlimited, migrate.shortfall]
tasks:
  - say: >-
      The Ocean has three fish left, and your Filter Feeder wants five. A migration moves only what is there, even
      the one that empties the Ocean and brings in the reserve. You have one card left to play.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 0
      zones: 0, 0, 3
      scenarios: none
      score: {north: 40, south: 38}
      hands:
        north: inking 5
        south: 6 cards
      cards played: 1
      species:
        north:
          - 1 fish, filter feeder
        south:
          - 4 fish, tentacled
    goal: Feed north1 up to four fish.
    until: [north1 now has 4 fish]
    solution: [migrate 5 zone3 reef, forage north1]
    hints:
      - Your 5 moves the three that Zone 3 has.
    mistakes:
      evolve north1 inking: The Reef is still empty.
  - say: >-
      It is the last round, and even the reserve is down to one fish. Fish on your boards count at the end, so gains
      still matter. A Whale Cleaner gains 3 from a big forage.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 0, 0, 1
      scenarios: none
      score: {north: 40, south: 38}
      hands:
        north: 5 cards
        south: 6 cards
      last round: yes
      species:
        north:
          - 2 fish, filter feeder
          - 2 fish, whale cleaner
        south:
          - 4 fish, tentacled
    goal: Get eight fish from one feeding.
    until: [north1 now has 7 fish, north2 now has 5 fish]
    solution: [forage north1]
    hints:
      - A gain is paid in full, even now.
    mistakes:
      forage north2: That gets one fish.
