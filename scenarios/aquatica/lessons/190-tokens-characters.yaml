title: "Tokens: characters and mantas"
part: Goal tokens
teaches: [goal.three-wild, goal.ten-discarded, goal.all-but-one, goal.five-conquerors, goal.recruit-five]
tasks:
  - say: >-
      Four random tokens may replace the printed goals, and are claimed in the same way. `three-wild` asks for three
      wild mantas.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        three-wild: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, wild 1 coin, wild 2 power tired, wild 2 coins tired
    draw: north
    judge: claim three-wild
    answer: legal
    hints:
      - Tired mantas are still yours.
  - say: >-
      `ten-discarded` rewards a long run with no rest. You own ten characters: Matrona in your hand, and nine in your
      discards.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        ten-discarded: none
      north hand: matrona
      north discards: legionnaire, sealord, sea horse, wave teller, 2 meg, 2 healer, researcher
      north mantas: 1 coin
    draw: none
    judge: claim ten-discarded
    answer: illegal
    hints:
      - Only the discard pile counts.
  - say: >-
      `all-but-one` asks you to have discarded all your characters but one. You hold Sealord (1 coin, buy) and
      Matrona, and there is nothing to buy.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        all-but-one: none
      north hand: sealord, matrona
      north discards: legionnaire, sea horse, wave teller, meg
      north mantas: 1 power, 1 coin
    draw: none
    goal: Claim `all-but-one` on this turn.
    until:
      - it is legal under aquatica.goal.all-but-one
    solution: [play sealord, claim all-but-one]
    hints:
      - A card may be played even when it can do nothing.
      - Play Sealord, then claim.
    mistakes:
      claim all-but-one: ""
      play matrona: Now your whole hand is back.
  - say: >-
      `five-conquerors` asks for five characters that conquer. You hold Matrona and two Megs, and your discards are
      Legionnaire, Sea Horse, Sealord and The Grabber. Meg and The Grabber both conquer.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      goals:
        five-conquerors: none
      north hand: matrona, 2 meg
      north discards: legionnaire, sea horse, sealord, the grabber
      north mantas: 1 coin
    draw: none
    judge: claim five-conquerors
    answer: legal
    hints:
      - Hand and discards both count.
  - say: >-
      `recruit-five` asks you to recruit a character for 5 coins; the referee's own default is that you claim it on
      that same turn. You have played Diplomatic Crab (1 coin, recruit or buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: none
      goals:
        recruit-five: none
      characters: researcher, healer, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      north hand: matrona
      north discards: none
      north mantas: 1 power, 2 coins
      north locations:
        - points 3, depths(2 coins, empty), no manta
    draw: characters, north
    goal: Claim `recruit-five`.
    until:
      - it is legal under aquatica.goal.recruit-five
    solution: [flip 2 coins, exploit 1, recruit meg, claim recruit-five]
    hints:
      - Gather 4 more coins.
      - Use the manta and slot 1, recruit Meg, and claim.
    mistakes:
      recruit researcher: That one cost nothing.
      claim recruit-five: ""
