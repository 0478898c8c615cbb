title: Laying out the game
part: Set-up
teaches: [setup.players, setup.ocean, setup.action-cards, turn.clockwise, tile.reveal]
tasks:
  - say: >-
      This is all the set-up there is. North starts this game of three, with east and then south to follow. South is
      keen to go first.
    position: |
      players: north, east, south
      turn: north
      step: action
      actions:
        north: beam, fin
        east: peek, dive
        south: beam, dive
      gaps: none
    draw: none
    setup: [setup.players, setup.ocean, setup.action-cards, turn.clockwise]
    hints:
      - Whose turn is it?
    judge: "south: beam A1 A2 A3"
    answer: illegal
  - say: >-
      Chance decides which sides of your cards start face up, so players may begin with different actions. Yours show
      `peek` and `dive`.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: peek, dive
        south: beam, fin
      gaps: none
    draw: none
    hints:
      - A peek may take its three tiles from anywhere.
    judge: peek A1 C4 E8
    answer: legal
  - say: >-
      At a real table the referee cannot see the tiles, so you tell it what turns up, with `reveal`. Your opening beam
      shows three Little Creatures on A1.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
    draw: A1
    hints:
      - The tile is face up, and nobody has named it yet.
    judge: beam A1 reveal little 3
    answer: legal
