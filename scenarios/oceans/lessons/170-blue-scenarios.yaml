title: Blue Scenarios
part: Scenarios
teaches: [scenario.blue, scenario.effect, cards.precedence]
tasks:
  - say: >-
      A blue Scenario holds only while its zone is empty, so a migration can switch it off. Protective Shells gives
      every species shell 2. You have one card left to play.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: protective shells, none
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      cards played: 1
      species:
        north:
          - 2 fish, apex predator
        south:
          - 6 fish, filter feeder
    goal: Take three fish from south1.
    until: [south1 now has 3 fish]
    solution: [migrate 5 zone2 zone1, attack north1 south1]
    hints:
      - The Scenario lies under Zone 1.
      - Migrate fish into Zone 1.
    mistakes:
      migrate 5 zone2 reef: Zone 1 is still empty, so the shell stays.
  - say: Genetic Diversity gives every species room for one more trait, and its zone is empty. Your species has three.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: genetic diversity, none
      score: {north: 5, south: 4}
      hands:
        north: transparent 8
        south: 6 cards
      species:
        north:
          - 2 fish, inking, tentacled, schooling
        south:
          - 4 fish, tentacled
    hints:
      - Which wins, a Scenario or a core rule?
    judge: evolve north1 transparent
    answer: legal
