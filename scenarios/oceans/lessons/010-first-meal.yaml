title: Your first meal
part: First course
teaches: [setup.players, turn.clockwise, turn.order, feed.one-species, feed.forage, age.amount, draw.discard,
  draw.refill]
tasks:
  - say: >-
      You are north, and your sea creatures turn fish into points. Each species has a board of fish (o) and trait cards,
      such as Speed, which set its numbers. To feed one from the Reef, a shared pile, type `forage` and its name.
    position: |
      players: north, south
      turn: north
      step: feed
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 0, south: 0}
      hands:
        north: speed 7, inking 5
        south: 6 cards
      species:
        north:
          - 1 fish, speed
          - 1 fish, filter feeder
        south:
          - 4 fish, tentacled
    goal: Take five fish in one feeding.
    until: [north2 now has 6 fish]
    solution: [forage north2]
    hints:
      - Compare the `forage` numbers of north1 and north2.
    mistakes:
      forage north1: Speed forages only 2.
      forage south1: ""
    after: Five fish, which the rules call population.
  - say: Your other species is hungry too. Would the referee allow this? Type `legal` or `illegal`.
    hints:
      - You have fed once on this turn.
    judge: forage north1
    answer: illegal
  - say: >-
      After feeding, your species age: fish leave their boards for your score pile. Each is a point, and the most points
      win.
    goal: "Score by aging: type `age`."
    until: ['the position now says "score north: 2"']
    solution: [age]
    hints:
      - The move is one word.
    mistakes:
      draw: ""
    after: One point from each species.
  - say: >-
      Last, you renew your hand. Throw away any card with `discard` and its name, then type `draw`. Play then passes to
      the next seat.
    setup: [setup.players]
    goal: Discard Inking, keep Speed, and end your turn.
    until: ["north now holds only 5 cards, speed 7", 'the position now says "turn: south"']
    solution: [discard inking, draw]
    hints:
      - "Discard first: `draw` ends the turn."
    mistakes:
      draw: That ends the turn with Inking still in your hand.
      discard speed: That is the card to keep.
