title: Setting up Cold Waters
part: Cold Waters
teaches: [setup.characters-cold-waters, setup.locations-cold-waters]
tasks:
  - say: >-
      Cold Waters adds characters, a fifth type of location and room for a fifth player. Smaller tables thin the
      decks, as here for two. You hold Legionnaire (3 power, conquer) and Sealord (1 coin, buy).
    position: |
      players: north, south
      turn: north
      step: before
      modules: cold waters
      bottom row:
        - frosty depths, power 4, coins 2, points 4, depths(2 coins, empty), no manta
      north hand: legionnaire, sealord, matrona
      north discards: none
      north mantas: 1 power, 1 coin tired
    draw: bottom 1, north
    setup: [setup.characters-cold-waters, setup.locations-cold-waters]
    modules: cold waters
    goal: Take the Frosty Depths, the new type.
    until:
      - 'the position now says "bottom row: nothing"'
    solution: [play legionnaire, flip 1 power, conquer bottom 1]
    hints:
      - It is taken like any other location.
      - Your coin manta is tired, so conquer.
    mistakes:
      play sealord: With your coin manta tired, you are 1 coin short.
  - say: >-
      With five players nothing is thinned. They sit clockwise as north, east, south, west and centre, and north has
      just rested and ended the turn.
    position: |
      players: north, east, south, west, centre
      turn: east
      step: before
      modules: cold waters
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      east hand: sealord, matrona
    draw: none
    setup: [setup.characters-cold-waters, setup.locations-cold-waters]
    modules: cold waters
    judge: "east: play sealord"
    answer: legal
    hints:
      - Turns pass as in the base game.
