title: Using the die
part: At sea
teaches: [creature.optional, creature.none-in-play, creature.stops]
tasks:
  - say: >-
      You rolled the serpent, and the only one left is in a bay with your swimmer at its mouth.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: serpent
      complete: yes
      board:
        C5: red
        D4: forest
        D5: serpent
        D6: forest
        C6: boat(red)
        E5: mountain
        E6: mountain
      hands:
        red: none
        blue: none
    draw: D5
    goal: End your turn without losing anybody.
    until:
      - it is legal under creature.optional
    solution:
      - pass
    hints:
      - Must the creature move at all?
      - The word is `pass`.
    mistakes:
      serpent D5 C5: That swimmer was yours.
      serpent D5 C6: That boat was yours.
  - say: >-
      No whale has appeared yet. Red rolls the whale, and reaches for the shark instead.
    position: |
      players: red, blue
      turn: red
      step: roll
      complete: yes
      board:
        C3: shark
        C4: blue
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C4
    judge: "roll whale, red: shark C3 C4"
    answer: illegal
    hints:
      - The die picks the kind of creature.
  - say: >-
      Red rolled the shark, and would like both swimmers.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: shark
      complete: yes
      board:
        C3: shark
        C4: blue
        C5: blue
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C4
    judge: shark C3 C4 C5
    answer: illegal
    hints:
      - What happens on C4?
