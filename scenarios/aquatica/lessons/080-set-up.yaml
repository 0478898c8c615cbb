title: Setting the table
part: Set-up
teaches: [setup.players, setup.character-row, setup.location-row, setup.wild-mantas, setup.kings, setup.goals,
  setup.player]
tasks:
  - say: >-
      First lay out what everyone shares. In this new game north plays Blue Water Agent, to whom we give 1 coin, and
      flips no manta.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      cards:
        blue water agent: 1 coin, recruit
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 12
      north hand: blue water agent, matrona
      north discards: none
      north mantas: 1 power, 1 coin
    draw: characters
    setup: [setup.character-row, setup.location-row, setup.wild-mantas, setup.goals]
    judge: play blue water agent; recruit sneaky eel
    answer: illegal
    hints:
      - Each place in the row costs 1 more than the last.
  - say: >-
      Then give each player their things. A king is one more character for the hand. Nobody has moved yet, and south
      is eager to begin.
    position: |
      players: north, east, south
      turn: north
      step: before
      modules: none
      north hand: legionnaire, matrona, king 1
      north discards: none
      north mantas: 1 power, 1 coin
      south hand: sealord, matrona, king 3
    draw: none
    setup: [setup.players, setup.player, setup.kings]
    judge: "south: play sealord"
    answer: illegal
    hints:
      - Who has king 1?
