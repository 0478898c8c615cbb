title: Taking the plunge
part: At sea
teaches: [swim.jump, swim.from-land, swim.entering-counts, land.uses-swim]
tasks:
  - say: >-
      No boat is near, and you need not wait for your tile to sink. `swim FROM TO` also takes you from a tile into
      the sea.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        D4: beach, red
        D5: mountain
    draw: D4
    goal: Get into the water on D3.
    until:
      - D3 now has red
    solution:
      - swim D4 D3
    hints:
      - It is swimming, not walking.
    mistakes:
      walk D4 D3: ""
      swim D4 C5: That is C5. D3 is to your left.
  - say: >-
      Blue steers this boat, and is taking you the wrong way. A passenger leaves with `jump` and the boat's hex.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: boat(red, 2 blue)
        D5: mountain
    draw: C2
    goal: Leave the boat.
    until:
      - C2 now has boat(2 blue), red
    solution:
      - jump C2
    hints:
      - You come down in the boat's own hex.
    mistakes:
      sail C2 C1: ""
      jump C2 C1: ""
  - say: >-
      Red has two moves left after the jump, and the landing hex is next door.
    draw: C2
    judge: swim C2 C1
    answer: illegal
    hints:
      - Has this explorer been in the water by choice this turn?
  - say: >-
      This swimmer began the turn on the landing hex C1.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C1: red
        D5: mountain
    draw: C2
    judge: land C1 from water
    answer: legal
    hints:
      - No boat is needed to go ashore.
  - say: >-
      This one began a hex away. No source settles the case, so the referee has a default of its own: going ashore
      from the water counts as swimming.
    position: |
      players: red, blue
      turn: red
      step: move
      moves left: 3
      complete: yes
      board:
        C2: red
        D5: mountain
    draw: C2
    judge: swim C2 C1, land C1 from water
    answer: illegal
    hints:
      - How often may one explorer swim in a turn?
