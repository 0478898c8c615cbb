title: First steps
part: First course
teaches: [setup.players, setup.explorers, turn.clockwise, turn.order, turn.three-moves, move.own-explorers,
  move.piece-present, move.adjacent, walk.tile-to-tile]
tasks:
  - say: >-
      The island is sinking. Get your explorers, and the treasure they carry, to safety before the volcano erupts.
      You are red: R is your explorer and B is blue's. Patterned hexes are land tiles, and blank ones are sea.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: beach, blue
        D5: forest
        E5: mountain, red
        E4: forest
        E6: forest
        D6: beach
        F5: forest
        F6: mountain
    draw: D5
    goal: "Head for the coast: type `walk E5 D5`."
    until:
      - D5 now has red
    solution:
      - walk E5 D5
    hints:
      - A move is a verb, where from, and where to.
      - You stand on E5, and the forest D5 is next to it.
    mistakes:
      walk D4 D5: ""
      walk D5 E5: ""
      walk E5 E6: That is E6. Go to D5, in the row above.
  - say: >-
      A real game starts as below, with ten explorers each, but these lessons use only a few. A boat, drawn (_),
      waits on C4, and you have three moves.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat
        D4: beach, blue
        D5: forest
        D6: beach, red
        D7: mountain
    draw: D4, D5, D6
    setup: [setup.players, setup.explorers]
    goal: Join blue on D4, beside the boat.
    until:
      - D4 now has red
    solution:
      - walk D6 D5
      - walk D5 D4
    moves: 3
    hints:
      - Blue does not block you.
      - Walk to D5, then on to D4.
    mistakes:
      walk D4 D5: ""
    after: That was two moves. `walk D6 D5 D4` does both in one line.
  - say: >-
      Now you are the referee. The tile on D5 has sunk, and red wants to get to the mountain.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: mountain
        D6: beach, red
    draw: D5
    judge: walk D6 D4
    answer: illegal
    hints:
      - Count the hexes, and look at what lies between.
  - say: >-
      After moving, you sink a tile and then roll a die for the sea creatures. Red moved only once, has sunk a tile,
      and now wants another step.
    position: |
      players: red, blue
      turn: red
      step: roll
      complete: yes
      board:
        D4: beach, red
        D5: mountain
      hands:
        red: none
        blue: none
    draw: D4
    judge: walk D4 D5
    answer: illegal
    hints:
      - Can a turn go back to an earlier step?
  - say: >-
      Red has rolled the die, and passes. Blue is next round the table, and would like to join red on the beach.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: serpent
      complete: yes
      board:
        D4: beach, red
        D5: mountain, blue
        K1: serpent
      hands:
        red: none
        blue: none
    draw: D4
    judge: "pass, blue: walk D5 D4"
    answer: legal
    hints:
      - Whose turn is it now? And may two colours share a tile?
