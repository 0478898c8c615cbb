Feature: Moving and walking

  Background:
    Given a game of survive between red and blue

  @survive.move.own-explorers
  Rule: You move only your own explorers

    Example: Another player's explorer stays where it is
      Given D4 has beach, blue
      And D5 has forest
      When red tries "walk D4 D5"
      Then it is illegal under survive.move.own-explorers

    Example: Naming the colour does not help
      Given D4 has beach, red, blue
      And D5 has forest
      When red tries "walk red D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      When red tries "walk blue D4 D5"
      Then it is illegal under survive.move.own-explorers

    Example: Nobody is pushed overboard
      Given C4 has boat(2 red, blue)
      When red tries "jump blue C4"
      Then it is illegal under survive.move.own-explorers

    Example: With two colours each, a player moves both, and neither of the other's
      Given the table plays by two-colours=yes
      And D4 has beach, green, yellow
      And D5 has forest
      When red tries "walk green D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      When red tries "walk yellow D4 D5"
      Then it is illegal under survive.move.own-explorers

    Example: With two colours each, a listed move names its colour
      Given the table plays by two-colours=yes
      And the position says "complete: yes"
      And the step is move
      And D4 has beach
      And A1 has boat(red, green)
      And B2 has boat(3 blue)
      And B3 has boat(3 yellow)
      Then the legal moves are "sail A1 A2, jump red A1, jump green A1, sink D4"
      When red tries "jump blue B2"
      Then it is illegal under survive.move.own-explorers

    Example: With two colours on one hex, the move names one
      Given the table plays by two-colours=yes
      And D4 has beach, red, green, blue
      And D5 has forest
      Then "walk D4 D5" is bad input that suggests "fits both"
      When red tries "walk green D4 D5"
      Then D4 now has only beach, red, blue
      When red tries "walk blue D4 D5"
      Then it is illegal under survive.move.own-explorers

    Example: Another player's passenger is not landed
      Given B1 has boat(blue)
      When red tries "land B1"
      Then it is illegal under survive.move.own-explorers

  @survive.move.piece-present
  Rule: The piece must be where the move says

    Example: There is no explorer to walk
      Given D4 has beach
      And D5 has forest
      When red tries "walk D4 D5"
      Then it is illegal under survive.move.piece-present

    Example: There is no boat to sail
      Given C4 has red
      When red tries "sail C4 C5"
      Then it is illegal under survive.move.piece-present

    Example: There is no boat to board
      Given D4 has beach, red
      When red tries "board D4 C4"
      Then it is illegal under survive.move.piece-present

    Example: There is no shark to move
      Given C4 has whale
      When red tries "shark C4 C5"
      Then it is illegal under survive.move.piece-present

    Example: There is no tile to sink
      Given D4 has sea
      When red tries "sink D4"
      Then it is illegal under survive.move.piece-present

    Example: A swimmer cannot jump
      Given C4 has boat, red
      When red tries "jump C4"
      Then it is illegal under survive.move.piece-present
      And the ruling says "in a boat"

    Example: A passenger cannot board from the water
      Given C4 has boat(red)
      When red tries "board C4"
      Then it is illegal under survive.move.piece-present
      And the ruling says "in the water"

    Example: No explorer there has that value
      Given D4 has beach, red worth 1
      And D5 has forest
      When red tries "walk red worth 6 D4 D5"
      Then it is illegal under survive.move.piece-present

    Example: There is no swimmer to swim
      Given C4 has shark
      When red tries "swim C4 C5"
      Then it is illegal under survive.move.piece-present

    Example: There is nobody to land
      Given B1 has boat
      When red tries "land B1"
      Then it is illegal under survive.move.piece-present

    Example: There is no boat for the wind
      Given C4 has red
      When red tries "play wind C4 C5"
      Then it is illegal under survive.move.piece-present

    Example: There is no creature for the tile
      Given C4 has whale
      When red tries "play shark C4 M7"
      Then it is illegal under survive.move.piece-present

    Example: There is nobody to look at
      Given D4 has beach, red
      When red tries "peek blue D4"
      Then it is illegal under survive.move.piece-present

    Example: With nobody to board, the boat is not looked at
      Given D4 has beach
      And C4 has boat(3 blue)
      When red tries "board D4 C4"
      Then it is illegal under survive.move.piece-present

    Example: With no swimmer to carry, the distance is not looked at
      When red tries "play dolphin C2 C9"
      Then it is illegal under survive.move.piece-present

    Example: A bare path from an empty tile to a boat is read as boarding
      Given D4 has beach
      And C4 has boat
      When red tries "D4 C4"
      Then it is illegal under survive.move.piece-present
      And the ruling says "D4 has no red explorer"

  @survive.move.adjacent
  Rule: Each step goes to a neighbouring hex

    Example: A path may not skip a hex
      Given C2 has boat(red)
      When red tries "sail C2 C3 C5"
      Then it is illegal under survive.move.adjacent

    Example: A boat two hexes off cannot be boarded
      Given D4 has beach, red
      And B4 has boat
      When red tries "board D4 B4"
      Then it is illegal under survive.move.adjacent
      And they could instead "sail B4 C4, then board D4 C4"

    Example: Nobody walks over a gap in the island
      Given the position says "complete: yes"
      And D4 has beach, red
      And D6 has beach
      When red tries "walk D4 D6"
      Then it is illegal under survive.move.adjacent

    Example: A path may not stand still
      Given C2 has boat(red)
      When red tries "sail C2 C2"
      Then it is illegal under survive.move.adjacent

    Example: A hex beyond its row is no hex
      Given C2 has boat(red)
      Then "sail C2 C12" is bad input that suggests "Row C runs from C1 to C11. Did you mean `C11`"
      And "sail C2 N3" is bad input that suggests "The rows are A to M. Did you mean `M3`"
      When red tries "sail C2 C3 C1"
      Then it is illegal under survive.move.adjacent

  @survive.move.sea-only
  Rule: Swimmers, boats and creatures keep to the sea

    Example: A boat sails where a tile has sunk, and not onto a tile
      Given C4 has boat(red)
      And D4 has sea
      And D5 has forest
      When red tries "sail C4 D4"
      Then it is legal under survive.boat.sail
      When red tries "sail D4 D5"
      Then it is illegal under survive.move.sea-only

    Example: A shark does not cross a tile
      Given C4 has shark
      And D4 has beach
      And E5 has sea, blue
      When red tries "shark C4 E5"
      Then it is illegal under survive.move.sea-only
      And the ruling says "D4 is land"

    Example: No boat stands on land
      Given D4 has beach, boat
      Then the position is impossible under survive.move.sea-only

    Example: No creature stands on land
      Given D4 has beach, shark
      Then the position is impossible under survive.move.sea-only

    Example: A far tile is no place for a creature
      Given C3 has shark
      And D4 has beach
      When red tries "shark C3 D4"
      Then it is illegal under survive.move.sea-only

    Example: A far tile beyond its range breaks both rules
      Given C1 has shark
      And D4 has beach
      When red tries "shark C1 D4"
      Then it is illegal under survive.move.sea-only and survive.shark.range

  @survive.walk.tile-to-tile
  Rule: An explorer walks from tile to tile

    Example: Others on the tile are no obstacle
      Given D4 has beach, red
      And D5 has mountain, 3 blue
      When red tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And D4 now has only beach
      And D5 now has only mountain, 3 blue, red

    Example: Nobody walks on water
      Given D4 has beach, red
      And D5 has sea
      When red tries "walk D4 D5"
      Then it is illegal under survive.walk.tile-to-tile
      And they could instead "swim D4 D5"

    Example: Given two far ends, the referee finds the way round a gap
      Given the position says "complete: yes"
      And the position says "board: {D4: beach, red, E5: forest, E6: forest, D6: forest}"
      When red tries "walk D4 D6"
      Then it is legal under survive.walk.tile-to-tile
      And the ruling says "by way of E5, E6"
      And the position now says "moves left: 0"

    Example: A slot that is not typed is taken to be the tile that the walk needs
      Given D4 has beach, red
      When red tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And the ruling says "taken to be a tile"
      And D5 now has only tile, red

    Example: A value picks which explorer walks
      Given D4 has beach, red worth 1, red worth 6
      And D5 has forest
      When red tries "walk red worth 6 D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And D5 now has only forest, red worth 6

    Example: The steps from a tile are listed
      Given the position says "complete: yes"
      And the step is move
      And D4 has beach, red
      And D5 has forest
      And C4 has boat(3 blue)
      And C5 has boat(blue)
      Then the legal moves are "walk D4 D5, board D4 C5, swim D4 C4, swim D4 C5, swim D4 D3, swim D4 E4, swim D4 E5, sink D4"
      When the move is "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile

    Example: A swimmer does not walk to another sea hex
      Given C4 has red
      When red tries "walk C4 C5"
      Then it is illegal under survive.walk.tile-to-tile

    Example: A bare path between tiles is a walk
      Given D4 has beach, red
      And D5 has forest
      When red tries "D4 D5"
      Then it is legal under survive.walk.tile-to-tile

    Example: A bare path over three tiles is a walk too
      Given D4 has beach, red
      And D5 has forest
      And D6 has forest
      When red tries "D4 D5 D6"
      Then it is legal under survive.walk.tile-to-tile
      And the position now says "moves left: 1"

    Example: An explorer on a slot that is not typed is taken to stand on a tile
      Given D4 has red
      And D5 has forest
      When red tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And D4 now has only tile

    Example: A far walk over slots that are not typed takes them to be tiles
      Given D4 has beach, red
      And D6 has beach
      When red tries "walk D4 D6"
      Then it is legal under survive.walk.tile-to-tile
      And D5 now has only tile
      And the position now says "moves left: 1"

    Example: An explorer of unknown worth is worth what the move says
      Given D4 has beach, red worth 1, red
      And D5 has forest
      When red tries "walk red worth 6 D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And the ruling says "taken to be worth"
      And D4 now has only beach, red worth 1
      And D5 now has only forest, red worth 6

    Example: With no value named, the first to come walks
      Given D4 has beach, red worth 1, red worth 6
      And D5 has forest
      When red tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And the ruling says "the one who came first"
      And D5 now has only forest, red worth 1

    Example: The one who is picked leaves the other behind
      Given D4 has beach, red worth 1, red worth 6
      And D5 has forest
      When red tries "walk red worth 6 D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And D4 now has only beach, red worth 1

    Example: A bare path from a slot that is not typed to a tile is a walk
      Given D4 has red
      And D5 has forest
      When red tries "D4 D5"
      Then it is legal under survive.walk.tile-to-tile

  @survive.walk.no-return
  Rule: Nobody returns to the island

    Example: A swimmer does not climb back
      Given C4 has red
      And D4 has beach
      When red tries "walk C4 D4"
      Then it is illegal under survive.walk.no-return

    Example: Nor does calling it a swim help
      Given C4 has red
      And D4 has beach
      When red tries "swim C4 D4"
      Then it is illegal under survive.walk.no-return and survive.move.sea-only

    Example: One who has swum is at sea, even on a slot with no terrain typed
      Given D4 has red swum
      And D5 has beach
      When red tries "walk D4 D5"
      Then it is illegal under survive.walk.no-return

    Example: A passenger does not step back ashore
      Given C4 has boat(red)
      And D4 has beach
      When red tries "walk C4 D4"
      Then it is illegal under survive.walk.no-return

    Example: Nobody on land has swum
      Given D4 has beach, red swum
      Then the position is impossible under survive.walk.no-return

    Example: A bare path from the sea to a tile is refused
      Given C4 has red
      And D4 has beach
      When red tries "C4 D4"
      Then it is illegal under survive.walk.no-return
