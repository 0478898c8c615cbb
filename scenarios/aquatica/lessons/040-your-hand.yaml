title: Growing your hand
part: First course
teaches: [setup.character-row, recruit.pay, matrona.recall]
tasks:
  - say: >-
      New characters give you better turns: Meg, for one, conquers with 3 power and makes the others discard. You have
      played Blue Water Agent, who recruits (we give it 1 coin; the real number is not known). Type `recruit` and a
      name.
    position: |
      players: north, south
      turn: north
      step: main
      playing: blue water agent
      modules: none
      cards:
        blue water agent: 1 coin, recruit
      characters: researcher, healer, meg, sneaky eel, diplomatic crab, researcher
      character deck: 10
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: characters, north
    setup: [setup.character-row]
    goal: Recruit Meg.
    until:
      - 'the position now says "north hand: matrona, meg"'
    solution: [flip 1 coin, recruit meg]
    hints:
      - Meg's price is in brackets after her name.
      - She costs 2, so flip a manta first.
    mistakes:
      recruit meg: ""
      recruit researcher: That one is free, but it uses up your Recruit.
    after: Meg is ready for your next turn.
  - say: >-
      Played cards stay in your discards, and used mantas stay tired. Your hand is down to Sealord and Matrona, who
      spends your turn on a rest.
    position: |
      players: north, east, south
      turn: north
      step: before
      modules: none
      north hand: sealord, matrona
      north discards: legionnaire, wave teller, meg
      north mantas: 1 power tired, 1 coin tired
    draw: north
    goal: Get your cards and mantas back.
    until:
      - it sets off aquatica.matrona.recall
    solution: [play matrona]
    hints:
      - One of your two cards does both.
      - Sealord only buys.
    mistakes:
      play sealord: Sealord brings nothing back.
    after: Choosing when to rest is much of the game.
