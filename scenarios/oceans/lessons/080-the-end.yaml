title: How it ends
part: First course
teaches: [setup.population, setup.bonus, end.trigger, end.last-turn, score.total]
tasks:
  - say: The game nears its end when all three Ocean zones are empty. You are ahead, so hurry it along.
    position: |
      players: north, south
      turn: north
      step: cards
      cambrian: yes
      reef: 12
      zones: 0, 0, 5
      scenarios: none
      score: {north: 40, south: 31}
      hands:
        north: inking 5
        south: 6 cards
      species:
        north:
          - 4 fish, speed
        south:
          - 4 fish, tentacled
    setup: [setup.population]
    goal: Start the last round.
    until: [it sets off oceans.end.trigger]
    solution: [migrate 5 zone3 reef]
    hints:
      - Only Zone 3 has fish left.
    mistakes:
      migrate 5 zone3 zone1: Those fish are still in the Ocean.
  - say: It is the last round, and south, who plays last, is finishing a turn. You would like one more.
    position: |
      players: north, south
      turn: south
      step: draw
      cambrian: yes
      reef: 12
      zones: 0, 0, 55
      scenarios: none
      score: {north: 42, south: 35}
      hands:
        north: 6 cards
        south: 5 cards
      last round: yes
      species:
        north:
          - 4 fish, speed
        south:
          - 4 fish, tentacled
    draw: none
    hints:
      - You started, so you have both had as many turns.
    judge: "draw; north: evolve north1 inking"
    answer: illegal
  - say: >-
      Add your score pile, the fish on your boards and your token. Your pile has 42, and your two species have 4 fish
      and 3.
    position: |
      players: north, south
      score: {north: 42, south: 35}
      species:
        north:
          - 4 fish, speed
          - 3 fish, inking
        south:
          - 4 fish, tentacled
    draw: none
    setup: [setup.bonus]
    hints:
      - Your token is the 4.
    score: north
    answer: 53
