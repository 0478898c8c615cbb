title: Moving into danger
part: At sea
teaches: [boat.into-danger, swim.into-danger, board.into-danger]
tasks:
  - say: >-
      Creatures attack when you come to them, too. You share control of this boat, and a whale lies ahead.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: whale
        C3: boat(red, blue)
        D5: mountain
    draw: C2, C3
    goal: Bring the boat to the landing hex B1 in one piece.
    until:
      - B1 now has boat(red, blue)
    solution:
      - sail C3 B2
      - sail B2 B1
    moves: 3
    hints:
      - Go round the whale.
      - B2 touches both C3 and B1.
    mistakes:
      sail C3 C2: The whale has wrecked your boat.
  - say: >-
      Red sails straight at the whale instead.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: whale
        C3: boat(red, blue)
        D5: mountain
    draw: C3
    judge: sail C3 C2
    answer: legal
    hints:
      - Is the hex forbidden, or only dangerous?
  - say: >-
      Red's swimmer heads for a shark.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: shark
        C3: red
        D5: mountain
    draw: C3
    judge: swim C3 C2
    answer: legal
    hints:
      - A bad move need not be an illegal one.
  - say: >-
      Red tries to slip past the shark instead.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: shark
        C3: red
        D5: mountain
    draw: C2
    judge: swim C3 C2 C1
    answer: illegal
    hints:
      - How far does a swimmer go?
  - say: >-
      An empty boat has a serpent, `se`, under it. No source says what happens on boarding it, so what follows is
      the referee's own default.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C4: boat, serpent
        D4: beach, red
        D5: mountain
    draw: D4
    judge: board D4 C4
    answer: legal
    hints:
      - A serpent ignores a boat only while it is empty. But is the move forbidden?
