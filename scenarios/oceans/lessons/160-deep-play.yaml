title: Playing Deep cards
part: The Deep
teaches: [deep.cost, deep.migration, deep.effect]
tasks:
  - say: >-
      A Deep trait costs points: its number, out of your score pile. After `evolve`, say where those fish go, as in `pay
      reef`; the trait is then placed. Tusks has forage 2, attack 2 and shell 5.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: tusks 3, hydra 6
        south: 6 cards
      species:
        north:
          - 4 fish, tentacled
        south:
          - 2 fish, apex predator
    goal: Give north1 a Deep trait, and pay into the Reef.
    until: ["north1 now has 4 fish, tusks", reef now has only 15, 'the position now says "score north: 2"']
    solution: [evolve north1 tusks, pay reef]
    hints:
      - Your score pile has 5.
    mistakes:
      evolve north1 hydra: ""
  - say: A Deep card that you cannot afford still has a use. It migrates by its number, like any other card.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 0
      zones: 0, 25, 25
      scenarios: none
      score: {north: 0, south: 4}
      hands:
        north: tusks 4
        south: 6 cards
      species:
        north:
          - 1 fish, filter feeder
        south:
          - 4 fish, tentacled
    goal: Move four fish into the Reef.
    until: [reef now has only 4]
    solution: [migrate 4 zone2 reef]
    hints:
      - Migrating costs no points.
    mistakes:
      evolve north1 tusks: ""
      migrate 4 zone2 zone3: That leaves the Reef empty.
  - say: "A Deep trait adds to the others: Tusks has attack 2, and Apex Predator 3. South's Inking is shell 4."
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 0, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 2 fish, tusks, apex predator
        south:
          - 6 fish, inking
    hints:
      - Does any fish get through?
    judge: attack north1 south1
    answer: legal
