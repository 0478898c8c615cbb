title: Your first rescue
part: First course
teaches: [setup.players, setup.ocean, setup.action-cards, turn.clockwise, turn.choose-action, tile.present, beam.reveal,
  beam.keep-set]
tasks:
  - say: >-
      You are north, rescuing sea creatures for points. Every tile lies face down, but the drawing shows those that you
      remember: here, two halves of a whale, worth 10. Turn tiles up with `beam`, as in `beam A1 A2`, then take them
      with `keep`.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 3
        A2: little 2
        A3: giant whale
        A4: giant whale
        A5: little 4
        A6: giant turtle
        A7: little 2
        A8: little 3
      seen:
        north: A3, A4
    draw: A3, A4
    goal: Rescue the whale.
    until: ['the position now says "rescued north: 2 giant whale"']
    solution: [beam A3 A4, keep A3 A4]
    hints:
      - Each tile's name is in its top left corner.
      - Type `beam A3 A4`, and then `keep A3 A4`.
    mistakes:
      beam A1 A2: That turns up two other tiles. The whale is on A3 and A4.
      beam A3: Half a whale cannot be kept. Turn up both halves at once.
      keep A3 A4: Turn them up first.
    after: The whale is yours. It is a Gigantic Creature, as is every `giant`.
  - say: >-
      The three sections of the reef are worth 15 together. You remember two, and the third is on A6. First, here is how
      this game was laid out.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: A3, A4
      ocean:
        A1: little 3
        A2: little 2
        A5: reef
        A6: reef
        A7: reef
        A8: little 4
      seen:
        north: A5, A7
      rescued:
        north: 2 giant whale
        south: nothing
    draw: A6
    setup: [setup.players, setup.ocean, setup.action-cards]
    goal: Rescue the reef.
    until: ['the position now says "rescued north: 2 giant whale, 3 reef"']
    solution: [beam A5 A6 A7, keep A5 A6 A7]
    hints:
      - One beam can turn up three tiles.
      - Beam A5, A6 and A7, then keep all three.
    mistakes:
      beam A5 A7: ""
      beam A5 A6: Two sections are not a reef.
      beam A4 A5 A6: "A4 is a gap: its tile has been rescued."
    after: That is the biggest prize in the game.
  - say: >-
      You remember both halves of a turtle, with two tiles between them. Would the referee allow this beam? Type `legal`
      or `illegal`.
    position: |
      players: north, south
      turn: north
      step: action
      actions:
        north: beam, fin
        south: peek, dive
      gaps: none
      ocean:
        A1: little 3
        A2: giant turtle
        A3: little 2
        A4: little 4
        A5: giant turtle
        A6: little 2
        A7: giant whale
        A8: little 3
      seen:
        north: A2, A5
    draw: A2, A5
    hints:
      - Count the tiles.
    judge: beam A2 A3 A4 A5
    answer: illegal
