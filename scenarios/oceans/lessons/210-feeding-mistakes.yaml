title: Mistakes in feeding
part: Common mistakes
teaches: [feed.full-amount, feed.required]
tasks:
  - say: >-
      Here are some calls that tables get wrong. Your predator is close to its fishbone, so you ask to take just one
      fish.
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
          - 8 fish, apex predator
        south:
          - 4 fish, tentacled
    hints:
      - Can a species hold back?
    judge: attack north1 south1 1
    answer: illegal
  - say: Then you would rather not feed at all, and go straight to aging. Go by the referee's own default.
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
          - 8 fish, apex predator
        south:
          - 4 fish, tentacled
    hints:
      - Is there a feeding that you could take?
    judge: age
    answer: illegal
  - say: This species forages 2, and has only its fishbone free.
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
          - 4 fish, tentacled
    hints:
      - The fishbone is a space too.
    judge: forage north1
    answer: legal
  - say: South ate every fish of north1 on the last turn, and says that it is extinct. You want to evolve it.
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
        north: speed 7
        south: 6 cards
      species:
        north:
          - 0 fish, tentacled
        south:
          - 4 fish, tentacled
    hints:
      - When does a species die out?
    judge: evolve north1 speed
    answer: legal
