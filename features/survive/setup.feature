Feature: Setting up

  Background:
    Given a game of survive between red and blue

  @survive.setup.players
  Rule: Two to four play, one colour each

    Example: Nobody plays alone
      Given the position says "players: red"
      Then the position is impossible under survive.setup.players

    Example: Two players cannot share a colour
      Given the position says "players: red, blue, red"
      Then the position is impossible under survive.setup.players

    Example: A colour that is not playing has no explorers
      Given D4 has beach, green
      Then the position is impossible under survive.setup.players

    Example: Two colours each is for two players, not three
      Given the table plays by two-colours=yes
      And the position says "players: red, blue, green"
      Then the position is impossible under survive.setup.players

    Example: Four may play
      Given a new game of survive for 4 players
      Then the set-up says "red, blue, green and yellow clockwise" under survive.setup.players
      And the position now says "step: setup"
      And the position now says "complete: yes"
      And the position now says "hands green: none"

    Example: Two players may have two colours each
      Given the table plays by two-colours=yes
      And a new game of survive for 2 players
      Then the set-up says "red and blue clockwise" under survive.setup.players
      And the set-up says "red, blue, green and yellow" under survive.setup.explorers

  @survive.setup.serpents
  Rule: Five serpents start on the marked hexes

    Example: There is no sixth serpent
      Given A1 has 3 serpents
      And A2 has 3 serpents
      Then the position is impossible under survive.setup.serpents

    Example: No serpent starts on an unmarked hex
      Given the step is setup
      And B2 has serpent
      Then the position is impossible under survive.setup.serpents

    Example: A new game has them on their marks
      Given a new game of survive for 2 players
      Then the set-up says "B1, C11, G6, K1 and L10" under survive.setup.serpents
      And B1 now has only serpent
      And G6 now has only serpent

  @survive.setup.island
  Rule: Tiles fill the island's slots

    Example: No tile lies outside the island
      Given C4 has beach
      Then the position is impossible under survive.setup.island

    Example: There is no ninth mountain
      Given the position says "board: {D4: mountain, D5: mountain, D6: mountain, D7: mountain}"
      And the position says "board: {E4: mountain, E5: mountain, E6: mountain, E7: mountain}"
      And E8 has mountain
      Then the position is impossible under survive.setup.island

    Example: A new game lays all forty
      Given a new game of survive for 2 players
      Then the set-up says "16 beaches, 16 forests and 8 mountains" under survive.setup.island
      When the move is "place J7"
      Then it is legal under survive.setup.place-explorer

    Example: Eight mountains fit
      Given the position says "board: {D4: mountain, D5: mountain, D6: mountain, D7: mountain}"
      And the position says "board: {E4: mountain, E5: mountain, E6: mountain, E7: mountain}"
      And the position says "other beaches: no"
      And the position says "other forests: no"
      When red tries "sink D4"
      Then it is legal under survive.sink.order
      And the set-up says "8 mountains" under survive.setup.island

    Example: A new game's backs are hidden, and are there
      Given a new game of survive for 2 players
      Then the set-up says "backs hidden" under survive.setup.island
      And the position now says "tile played: nothing"
      And the position now says "turn: red"

  @survive.setup.explorers
  Rule: Each colour has ten explorers worth 1 to 6

    Example: There is no eleventh explorer
      Given D4 has beach, 2 red
      And the position says "lost: 9 red"
      Then the position is impossible under survive.setup.explorers

    Example: No explorer is worth seven
      Given D4 has beach, red worth 7
      Then the position is impossible under survive.setup.explorers

    Example: A colour has one six, so a second saved explorer is worth five at most
      Given the position says "safe: red worth 6, red"
      Then red scores 7 to 11
      And the win goes to red under survive.score.values and survive.setup.explorers

    Example: Ten on the board leave no room for one more
      Given D4 has beach, 10 red
      And the position says "safe: red"
      Then the position is impossible under survive.setup.explorers

  @survive.setup.supply
  Rule: The box limits boats, sharks and whales

    Example: There is no seventh shark
      Given A1 has 7 sharks
      Then the position is impossible under survive.setup.supply

    Example: There is no sixth whale
      Given A1 has 6 whales
      Then the position is impossible under survive.setup.supply

    Example: Two players place four boats and no fifth
      Given the step is setup
      And the position says "board: {C4: boat, C5: boat, C6: boat, C7: boat}"
      And D4 has beach
      When red tries "place boat D3"
      Then it is illegal under survive.setup.supply

    Example: Three players leave six boats aside
      Given a new game of survive for 3 players
      Then the set-up says "Give each player 2 boats. Keep 6 boats, 6 sharks and 5 whales" under survive.setup.supply

    Example: There is no thirteenth boat
      Given the position says "board: {A1: boat, A2: boat, A3: boat, A4: boat, A5: boat, A6: boat, A7: boat}"
      And the position says "board: {M1: boat, M2: boat, M3: boat, M4: boat, M5: boat, M6: boat}"
      Then the position is impossible under survive.setup.supply

  @survive.setup.place-explorer
  Rule: Explorers go one at a time on free tiles

    Example: An explorer goes on a free tile, and the next player follows
      Given the step is setup
      And D4 has beach
      When red tries "place D4"
      Then it is legal under survive.setup.place-explorer
      And D4 now has only beach, red
      And the position now says "turn: blue"

    Example: An explorer does not go on a tile that is taken
      Given the step is setup
      And D4 has beach, blue
      When red tries "place D4"
      Then it is illegal under survive.setup.place-explorer

    Example: No tile is crowded during the set-up
      Given the step is setup
      And D4 has beach, red, blue
      Then the position is impossible under survive.setup.place-explorer

    Example: An explorer does not start in the sea
      Given the step is setup
      When red tries "place C4"
      Then it is illegal under survive.setup.place-explorer

    Example: Nobody walks during the set-up
      Given the step is setup
      And D4 has beach, red
      And D5 has beach
      When red tries "walk D4 D5"
      Then it is illegal under survive.setup.place-explorer

    Example: No explorer is placed once play has begun
      Given the step is move
      And D4 has beach
      When red tries "place D4"
      Then it is illegal under survive.setup.place-explorer

    Example: In the variant, an inland tile takes a second explorer
      Given the table plays by inland-pairs=yes
      And the step is setup
      And E5 has forest, blue
      And the position says "E5 coastal: no"
      When red tries "place E5"
      Then it is legal under survive.setup.place-explorer
      And E5 now has only forest, blue, red

    Example: In the variant, a coastal tile still takes one
      Given the table plays by inland-pairs=yes
      And the step is setup
      And D4 has forest, blue
      When red tries "place D4"
      Then it is illegal under survive.setup.place-explorer

    Example: In the variant, an inland tile takes no third explorer
      Given the table plays by inland-pairs=yes
      And the step is setup
      And E5 has forest, 2 blue
      And the position says "E5 coastal: no"
      When red tries "place E5"
      Then it is illegal under survive.setup.place-explorer

    Example: The free tiles are listed, and no boat yet
      Given the step is setup
      And the position says "complete: yes"
      And the position says "to place: red, blue"
      And D4 has beach
      And D5 has beach, blue
      And D6 has forest
      Then the legal moves are "place D4, place D6"
      When the move is "place D4"
      Then it is legal under survive.setup.place-explorer
      And it sets off survive.setup.place-explorer
      And the position now says "to place: blue"

    Example: In the variant, an inland tile with one explorer is listed
      Given the table plays by inland-pairs=yes
      And the step is setup
      And the position says "complete: yes"
      And the position says "to place: red"
      And E5 has beach, blue
      And the position says "board: {D4: [forest, blue], D5: [forest, blue], E4: [forest, blue]}"
      And the position says "board: {E6: [forest, blue], F5: [forest, blue], F6: forest}"
      Then the legal moves are "place E5, place F6"
      When the move is "place E5"
      Then it is legal under survive.setup.place-explorer

    Example: With two colours each, the move names one
      Given the table plays by two-colours=yes
      And the step is setup
      And the position says "complete: yes"
      And the position says "to place: red, green, blue"
      And D4 has beach
      Then the legal moves are "place red D4, place green D4"
      And "place D4" is bad input that suggests "fits both"
      When the move is "place blue D4"
      Then it is illegal under survive.move.own-explorers
      When the move is "place green D4"
      Then it is legal under survive.setup.place-explorer
      And D4 now has only beach, green

    Example: A player with none left places none
      Given the step is setup
      And the position says "to place: blue"
      And D4 has beach
      When red tries "place D4"
      Then it is illegal under survive.setup.place-explorer
      And the ruling says "no such explorer"

    Example: None is placed after the first boat
      Given the step is setup
      And C4 has boat
      And D4 has beach
      When red tries "place D4"
      Then it is illegal under survive.setup.place-explorer
      And the ruling says "A boat is on the board"

    Example: With no step typed, the rest are still to place
      Given D4 has beach, red
      When red tries "place D5"
      Then it is legal under survive.setup.place-explorer
      And D5 now has only tile, red
      And the position now says "to place: 8 red, 10 blue"

    Example: The explorer keeps its value
      Given the step is setup
      And the position says "to place: red worth 2, red worth 6, blue"
      And D4 has beach
      When red tries "place D4"
      Then it is legal under survive.setup.place-explorer
      And D4 now has only beach, red worth 2

  @survive.setup.place-boat
  Rule: Boats go on empty sea hexes beside a tile

    Example: A boat goes beside a tile, and the next player follows
      Given the step is setup
      And D4 has beach, red
      When red tries "place boat C4"
      Then it is legal under survive.setup.place-boat
      And C4 now has only boat
      And the position now says "turn: blue"
      And by setup-boats=together it would be legal

    Example: A boat does not start out at sea
      Given the step is setup
      And D4 has beach, red
      When red tries "place boat B4"
      Then it is illegal under survive.setup.place-boat

    Example: A boat does not start on another
      Given the step is setup
      And D4 has beach, red
      And C4 has boat
      When red tries "place boat C4"
      Then it is illegal under survive.setup.place-boat

    Example: A boat does not start in the lagoon, where a serpent is
      Given the step is setup
      And G5 has beach, red
      When red tries "place boat G6"
      Then it is illegal under survive.setup.place-boat
      And the ruling says "serpent"

    Example: Boats wait until the explorers are down
      Given the step is setup
      And the position says "complete: yes"
      And the position says "to place: red, blue"
      And D4 has beach
      And D5 has beach
      When red tries "place boat C4"
      Then it is illegal under survive.setup.place-boat

    Example: By the guide, a player places both boats in a row
      Given the table plays by guide
      And the step is setup
      And D4 has beach, red
      And the moves so far are "place boat C4"
      When red tries "place boat C5"
      Then it is legal under survive.setup.place-boat
      And the position now says "turn: blue"

    Example: After the last boat, the first player begins
      Given the step is setup
      And D4 has beach, red
      And D5 has beach, blue
      And the moves so far are "place boat C4, place boat C5, place boat C6"
      When blue tries "place boat D3"
      Then it is legal under survive.setup.place-boat
      And the position now says "turn: red"
      And the position now says "step: tile"

    Example: The refusal names what is in the way
      Given the step is setup
      And C4 has shark
      When red tries "place boat C4"
      Then it is illegal under survive.setup.place-boat
      And the ruling says "it has a shark"

    Example: The empty sea hexes beside a tile are listed
      Given the step is setup
      And the position says "complete: yes"
      And the position says "to place: none"
      And D4 has beach, red
      And C4 has boat
      Then the legal moves are "place boat C5, place boat D3, place boat D5, place boat E4, place boat E5"
      When the move is "place boat E5"
      Then it is legal under survive.setup.place-boat
      And it sets off survive.setup.place-boat

    Example: With no tile free, the boats follow
      Given the step is setup
      And the position says "complete: yes"
      And the position says "to place: red, blue"
      And D4 has beach, red
      When red tries "place boat C4"
      Then it is legal under survive.setup.place-boat
      And the position now says "to place: none"

    Example: A boat does not start on a tile
      Given the step is setup
      And D4 has beach, red
      And D5 has beach
      When red tries "place boat D5"
      Then it is illegal under survive.setup.place-boat

    Example: A slot beside it that is not typed is taken to be a tile
      Given the step is setup
      When red tries "place boat C4"
      Then it is legal under survive.setup.place-boat
      And D4 now has only tile
      And the ruling says "Every explorer is taken to be placed"

    Example: A typed tile beside it is preferred
      Given the step is setup
      And D5 has beach
      When red tries "place boat C5"
      Then it is legal under survive.setup.place-boat
      And the ruling says "beside the tile D5"
      And the ruling says "turn to place a boat"
      And D4 now has nothing

    Example: No boat is placed once play has begun
      Given the step is move
      And D4 has beach
      When red tries "place boat C4"
      Then it is illegal under survive.setup.place-boat

    Example: Nothing sails while the boats go down
      Given the step is setup
      And C4 has boat
      When red tries "sail C4 C5"
      Then it is illegal under survive.setup.place-boat
