title: Drawing from the Deep
part: The Deep
teaches: [draw.deep, deep.after-cambrian, draw.gene-pool]
tasks:
  - say: >-
      The full game adds Deep cards: strong traits, each one of a kind. You may start your drawing with one, by `take`
      and its name from the face-up Gene Pool. The numbers on Deep cards in these lessons are made up.
    position: |
      players: north, south
      turn: north
      step: draw
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5, speed 7
        south: 6 cards
      gene pool: tusks 3, hydra 2
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    goal: Get Tusks, and end your turn.
    until: [north now holds tusks 3, 'the position now says "turn: south"']
    solution: [take tusks, draw]
    hints:
      - The Deep card comes before any other.
    mistakes:
      draw: That ends the turn with Surface cards only.
      discard inking: After a discard it is too late for a Deep card.
      take hydra: You get only one Deep card a turn.
  - say: >-
      If the Gene Pool has nothing for you, `draw deep` looks at three cards from the Deep deck. Then `keep` and a name
      takes one of them.
    position: |
      players: north, south
      turn: north
      step: draw
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      gene pool: hydra 2
      deep deck: flight 1, tusks 3, grazer 2
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    goal: Find Tusks, and keep it.
    until: [north now holds tusks 3]
    solution: [draw deep, keep tusks]
    hints:
      - Tusks is not face up, so try the deck.
    mistakes:
      take hydra: That was your one Deep card for this turn.
      take tusks: ""
  - say: You have just taken Tusks from the Gene Pool, and would like to try the deck too.
    position: |
      players: north, south
      turn: north
      step: draw
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      gene pool: tusks 3, hydra 2
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    hints:
      - How many Deep cards a turn?
    judge: take tusks; draw deep
    answer: illegal
  - say: It is your next turn, and you can afford Tusks. Zone 1 still has fish.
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
        north: tusks 3, inking 5
        south: 6 cards
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    hints:
      - What has not happened yet?
    judge: evolve north1 tusks
    answer: illegal
  - say: >-
      The Gene Pool is two piles, and the cards that a player puts back go on top. You still want Tusks.
    position: |
      players: north, south
      turn: north
      step: draw
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      hands:
        north: inking 5
        south: 6 cards
      gene pool: flight 1 over tusks 3, grazer 2 over hydra 2
      species:
        north:
          - 2 fish, speed
        south:
          - 4 fish, tentacled
    hints:
      - Is Tusks the top card of its pile?
    judge: take tusks
    answer: illegal
