title: Traits that feed
part: Surface traits
teaches: [trait.filter-feeder, trait.apex-predator, trait.speed, trait.tentacled, feed.cannot, evolve.duplicates, overpopulation.ends-feeding]
tasks:
  - say: >-
      The twelve Surface traits are known from one player's transcription, so check them against your cards. Numbers add
      up: Apex Predator attacks for 3, Speed for 2, and Tentacled feeds twice.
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
        north: speed 7, tentacled 6
        south: 6 cards
      species:
        north:
          - 1 fish, apex predator
        south:
          - 6 fish, inking
    goal: Play a card, then get a fish from south1.
    until: [south1 now has 5 fish]
    solution: [evolve north1 speed, attack north1 south1]
    hints:
      - Each attack must beat a shell of 4.
    mistakes:
      evolve north1 tentacled: Two attacks of 3 both bounce off a shell of 4.
  - say: A Tentacled species feeds a second time, and may change its way of feeding. The Reef has only two fish.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 2
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: 5 cards
        south: 6 cards
      species:
        north:
          - 1 fish, speed, tentacled
        south:
          - 2 fish, filter feeder
    goal: Grow north1 to five fish.
    until: [north1 now has 5 fish]
    solution: [forage north1, attack north1 south1]
    hints:
      - Neither source has four.
      - Forage once and attack once.
    mistakes:
      attack north1 north1: ""
      forage north1 zone1: ""
  - say: >-
      Filter Feeder forages 5 and Apex Predator attacks for 3. You have put both on one species, to get the best of
      each.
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
          - 2 fish, filter feeder, apex predator
        south:
          - 4 fish, tentacled
    hints:
      - Each of the two cards also forbids something.
    judge: forage north1
    answer: illegal
  - say: >-
      A species may have two copies of a trait, and both count. A Filter Feeder is safe on
      its fishbone.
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
        north: filter feeder 9, speed 7
        south: 6 cards
      species:
        north:
          - 0 fish, filter feeder
        south:
          - 4 fish, tentacled
    goal: Fill north1's board this turn.
    until: [north1 now has 10 fish]
    solution: [evolve north1 filter feeder, forage north1]
    hints:
      - It needs forage 10.
    mistakes:
      evolve north1 speed: That forages 7.
  - say: >-
      Your Tentacled species foraged onto its fishbone, and fell back to five. You would like its second feeding.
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
          - 9 fish, tentacled
        south:
          - 4 fish, tentacled
    hints:
      - What did its own feeding do to it?
    judge: forage north1; overflow reef; forage north1
    answer: illegal
