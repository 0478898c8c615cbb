title: Alone with the tribes
part: Tribes
teaches: [solo.tribes, solo.levels]
tasks:
  - say: >-
      Alone with tribes you have no rival, and win by recruiting all eight before a deck runs out. You have only four
      trained mantas, so at levels 1 and 2 you may add `flipped` to a recruit: the tribe takes no manta, and gives no
      bonus. You have played Diplomatic Crab (1 coin, recruit or buy), and our Sand Sifters cost 1.
    position: |
      players: north
      turn: north
      step: main
      playing: diplomatic crab
      modules: cold waters, tribes
      characters: researcher, meg, sneaky eel, healer, anglerfish, sea diva
      character deck: 5
      tribes:
        sand sifters: cost 1, points 3, ongoing, 1 coin
      north hand: matrona
      north discards: none
      north mantas: 2 power
    draw: north
    goal: Recruit Sand Sifters, and keep your manta.
    until:
      - 'the position now says "tribes sand sifters: flipped"'
    solution: [recruit sand sifters flipped]
    hints:
      - A plain recruit puts your manta on the tribe.
      - Add `flipped` after the tribe's name.
    mistakes:
      recruit sand sifters: That leaves your last manta on the tribe.
  - say: >-
      Your game is at level 1, and you have flipped Sand Sifters, whose bonus is 1 coin. You have played Sealord (1
      coin, buy), and want the second coin.
    position: |
      players: north
      turn: north
      step: main
      playing: sealord
      modules: cold waters, tribes
      tribes:
        sand sifters: cost 1, points 3, ongoing, 1 coin, flipped
      bottom row:
        - shark bay, power 4, coins 2, points 4, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 2 power
    draw: bottom 1, north
    judge: use sand sifters
    answer: illegal
    hints:
      - What did keeping the manta cost you?
  - say: >-
      With goals, each Matrona would now put one of the rival's mantas on a track. This game has tribes, and you have
      just played her.
    position: |
      players: north
      turn: north
      step: after
      modules: cold waters, tribes
      north hand: matrona, sealord
      north discards: none
      north mantas: 2 power
    draw: north
    judge: rival two-wild
    answer: illegal
    hints:
      - Who are you playing against?
