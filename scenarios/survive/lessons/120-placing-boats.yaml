title: Placing boats
part: Set-up
teaches: [setup.place-boat]
tasks:
  - say: >-
      All the explorers are down, and the boats come next: `place boat HEX`. Anyone may use a boat, so put yours
      where it helps you and not blue.
    position: |
      players: red, blue
      turn: red
      step: setup
      to place: none
      complete: yes
      board:
        C4: boat
        D4: beach, blue
        D5: forest, red
        D6: mountain
        E5: forest
        E6: forest
    draw: D4, D5
    goal: Put a boat beside your explorer, and not beside blue's.
    until:
      - C6 now has boat
    solution:
      - place boat C6
    hints:
      - Two sea hexes touch D5.
      - C5 touches blue's tile too.
    mistakes:
      place boat C5: Blue can board there too.
      place boat B5: ""
      place boat C4: ""
  - say: >-
      The hex in the middle of the island, G6, is a lagoon. Red would like a boat there.
    position: |
      players: red, blue
      turn: red
      step: setup
      to place: none
      complete: yes
      board:
        G5: beach, red
        G6: serpent
        G7: mountain
        F6: forest
        F7: forest
        H6: beach
        H7: forest, blue
    draw: G6
    judge: place boat G6
    answer: illegal
    hints:
      - Is the hex empty?
  - say: >-
      Red puts a boat beside a tile where only blue stands.
    position: |
      players: red, blue
      turn: red
      step: setup
      to place: none
      complete: yes
      board:
        D4: beach, blue
        D5: forest
        D6: mountain, red
    draw: D4, D5
    judge: place boat C4
    answer: legal
    hints:
      - The question is whether it is allowed, not whether it is wise.
