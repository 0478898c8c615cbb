title: Drafting the kings
part: Set-up
teaches: [setup.king-draft]
tasks:
  - say: >-
      Players who know the kings may choose them instead. You are south, last in turn order, and the kings drawn are
      2, 3, 5 and 8. A low number helps in a tie.
    position: |
      players: north, east, south
      turn: south
      step: draft
      modules: none
      kings: king 2, king 3, king 5, king 8
    draw: none
    setup: [setup.king-draft]
    modules: king draft
    goal: Pick the king that is best in a tie.
    until:
      - 'the position now says "south king: 2"'
    solution: [pick king 2]
    hints:
      - Only the four that were drawn are on offer.
      - Type `pick king` and the lowest number.
    mistakes:
      pick king 8: In a tie, 8 loses to every other king here.
      pick king 1: ""
  - say: >-
      The players sit clockwise as north, east, south. South has picked, and north reaches for the three kings that
      are left.
    draw: none
    judge: "north: pick king 3"
    answer: illegal
    hints:
      - The kings travel against the turn order.
