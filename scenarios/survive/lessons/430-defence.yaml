title: Defending yourself
part: Held tiles
teaches: [defend.timing, defend.shark, defend.whale, defend.no-serpent, defend.order]
tasks:
  - say: >-
      It is blue's turn, and blue has just moved a shark onto your swimmer. You hold the tile that repels a shark.
      Answer with `repel` or `pass`.
    position: |
      players: red, blue
      turn: blue
      step: defend
      attack: shark on C4
      threatened: red
      complete: yes
      board:
        C4: red, shark
        D5: mountain
      hands:
        red: repel shark
        blue: none
    draw: C4
    goal: Keep your swimmer alive.
    until:
      - C4 now has only red
    solution:
      - repel
    hints:
      - This tile is played outside your own turn.
    mistakes:
      pass: You kept the tile and lost the explorer.
  - say: >-
      Now blue's whale has reached a boat that you control. You hold the tile that repels a whale.
    position: |
      players: red, blue
      turn: blue
      step: defend
      attack: whale on C4
      threatened: red
      complete: yes
      board:
        C4: boat(2 red), whale
        D5: mountain
      hands:
        red: repel whale
        blue: none
    draw: C4
    goal: Keep your boat.
    until:
      - C4 now has only boat(2 red)
    solution:
      - repel
    hints:
      - It is the same word as for a shark.
    mistakes:
      pass: Your crew is in the water.
  - say: >-
      Red holds both kinds of defence, and blue rolled the serpent.
    position: |
      players: red, blue
      turn: blue
      step: creature
      rolled: serpent
      complete: yes
      board:
        C3: serpent
        C4: red
        D5: mountain
      hands:
        red: repel shark, repel whale
        blue: none
    draw: C4
    judge: "serpent C3 C4, red: repel"
    answer: illegal
    hints:
      - Which creatures have a defence tile?
  - say: >-
      Red attacks two swimmers, and both owners hold a defence. By the referee's own default they decide clockwise:
      blue, then green.
    position: |
      players: red, blue, green
      turn: red
      step: creature
      rolled: shark
      complete: yes
      board:
        C3: shark
        C4: blue, green
        D5: mountain
      hands:
        red: none
        blue: repel shark
        green: repel shark
    draw: C4
    judge: "shark C3 C4, blue: pass, green: repel"
    answer: legal
    hints:
      - Blue has had the chance.
