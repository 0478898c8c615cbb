title: Shark, whale and serpent
part: First course
teaches: [creature.roll, shark.range, shark.attack, whale.range, whale.attack, serpent.range, serpent.attack]
tasks:
  - say: >-
      Your turn ends with the creature die, which shows a shark, a whale or a serpent. You rolled the shark. Move it
      with `shark FROM TO`, or `pass`.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: shark
      complete: yes
      board:
        B3: boat(2 blue)
        C3: shark
        C2: red
        C5: blue
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3, C4
    goal: Catch a blue explorer.
    until:
      - 'the position now says "lost: blue"'
    solution:
      - shark C3 C5
    hints:
      - Sharks hunt swimmers.
      - The blue swimmer is two hexes away, on C5.
    mistakes:
      shark C3 B3: A shark does nothing to those in a boat.
      shark C3 C2: That swimmer was yours.
  - say: >-
      Whales come from under tiles too, and they hunt boats. You rolled the whale.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: whale
      complete: yes
      board:
        C2: boat(2 blue)
        B4: blue
        C5: whale
        C6: boat(red)
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3, C4, C5
    goal: Wreck blue's boat.
    until:
      - C2 now has only 2 blue, whale
    solution:
      - whale C5 C2
    hints:
      - A whale goes further than a shark.
      - Type `whale`, its hex, and the boat's hex.
    mistakes:
      whale C5 B4: A whale does nothing to a swimmer.
      whale C5 C6: That boat was yours.
  - say: >-
      Serpents are on the board from the start. They are slow, and they eat swimmers and crews alike. You rolled the
      one drawn `serp.` here.
    position: |
      players: red, blue
      turn: red
      step: creature
      rolled: serpent
      complete: yes
      board:
        B3: blue
        C3: serpent
        C2: boat(2 blue)
        C5: boat(3 blue)
        D5: mountain
      hands:
        red: none
        blue: none
    draw: C3, C4
    goal: Take as many blue explorers as you can.
    until:
      - 'the position now says "lost: 2 blue"'
    solution:
      - serpent C3 C2
    hints:
      - The full boat is out of reach.
      - Look at the hexes next to C3.
    mistakes:
      serpent C3 C5: ""
      serpent C3 B3: That is one, and you can take two.
