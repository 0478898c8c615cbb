Feature: The turn

  Background:
    Given a game of survive between red, blue and green
    And D4 has beach, red, blue
    And D5 has forest

  @survive.turn.clockwise
  Rule: Turns pass clockwise

    Example: The player on turn may move
      Given it is blue's turn
      When blue tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And D5 now has only forest, blue
      When the move is "sink D4, reveal held, roll shark"
      Then it sets off survive.turn.clockwise
      And the position now says "turn: green"

    Example: Another player may not
      Given it is red's turn
      When blue tries "walk D4 D5"
      Then it is illegal under survive.turn.clockwise

    Example: Nobody's turn is skipped
      Given the position says "rolled: shark"
      And A1 has shark
      When green tries "sink D4"
      Then it is illegal under survive.turn.clockwise

    Example: With the turn unknown, it is asked
      Given the position says "turn: ?"
      When red tries "walk D4 D5"
      Then it depends under survive.turn.clockwise on "whose turn"
      And with "turn: red" it would be legal
      And with "turn: green" it would be illegal

    Example: After the last seat comes the first
      Given it is green's turn
      When the move is "sink D4, reveal held, roll shark"
      Then it sets off survive.turn.clockwise
      And the position now says "turn: red"
      And the position now says "moves left: 3"
      And the position now says "step: tile"

    Example: With no turn typed, it is the mover's
      Given the position:
        """
        game: survive
        players: red, blue, green
        """
      When blue tries "walk D4 D5"
      Then it is legal under survive.walk.tile-to-tile
      And the position now says "turn: blue"
      And the ruling says "Pieces that are not typed are out of the way"
      When red tries "walk D4 D5"
      Then it is illegal under survive.turn.clockwise

  @survive.turn.order
  Rule: The steps of a turn come in order

    Example: There is no moving after the tile has sunk
      Given D6 has beach
      And the moves so far are "sink D6, reveal held"
      When red tries "walk D4 D5"
      Then it is illegal under survive.turn.order

    Example: There is no held tile after moving
      Given C5 has red
      And the moves so far are "walk D4 D5"
      When red tries "play dolphin C5 B5"
      Then it is illegal under survive.turn.order

    Example: The back is revealed before the die is rolled
      Given the moves so far are "sink D4"
      When red tries "roll whale"
      Then it is illegal under survive.turn.order
      And the ruling says "reveal"

    Example: There is no sinking after the die is rolled
      Given the position says "rolled: shark"
      When red tries "sink D4"
      Then it is illegal under survive.turn.order and survive.sink.required

    Example: No held tile is played at the move step
      Given C5 has red
      And the step is move
      When red tries "play dolphin C5 B5"
      Then it is illegal under survive.turn.order

    Example: Nor with a move spent
      Given C5 has red
      And the position says "moves left: 2"
      When red tries "play dolphin C5 B5"
      Then it is illegal under survive.turn.order

    Example: Nor after a swim
      Given C5 has red swum
      When red tries "play dolphin C5 B5"
      Then it is illegal under survive.turn.order

    Example: Nobody moves at the sink step
      Given the step is sink
      When red tries "walk D4 D5"
      Then it is illegal under survive.turn.order

    Example: No back is revealed twice
      Given the moves so far are "sink D4, reveal held"
      When red tries "reveal shark"
      Then it is illegal under survive.turn.order

    Example: A tile from an earlier turn is only too late, though its twin is new
      Given red holds dolphin
      And the moves so far are "sink D4, reveal dolphin"
      When red tries "play dolphin D4 C4"
      Then it is illegal under survive.turn.order
      When the move is "roll shark"
      Then the position now says "drew: nothing"

    Example: A refused walk leaves a slot that is not typed as it was
      Given the step is sink
      When red tries "walk D4 E4"
      Then it is illegal under survive.turn.order
      And E4 now has nothing

    Example: With the step not known, it is asked
      Given the position says "step: ?"
      When red tries "walk D4 D5"
      Then it depends under survive.turn.order on "At which step"
      And with "step: move" it would be legal
      And with "step: roll" it would be illegal

  @survive.turn.one-tile
  Rule: One held tile a turn, from an earlier turn

    Example: A second tile is refused
      Given C5 has red
      And red holds 2 dolphins
      When red tries "play dolphin C5 B5"
      Then it is legal under survive.tile.dolphin
      When red tries "play dolphin B5 A4"
      Then it is illegal under survive.turn.one-tile

    Example: A tile gained on this turn must wait
      Given red holds none
      And the moves so far are "sink D4, reveal dolphin"
      When red tries "play dolphin D4 C4"
      Then it is illegal under survive.turn.one-tile and survive.turn.order

    Example: The next turn has a tile of its own
      Given C5 has red, blue
      When the move is "play dolphin C5 B5"
      Then the position now says "tile played: yes"
      When the move is "play dolphin B5 A4"
      Then it is illegal under survive.turn.one-tile
      When the move is "sink D4, reveal held, roll shark"
      Then the position now says "tile played: nothing"
      When blue tries "play dolphin C5 C6"
      Then it is legal under survive.tile.dolphin

  @survive.turn.three-moves
  Rule: Three moves a turn

    Example: The three moves may be shared among pieces
      Given C6 has boat
      And the moves so far are "walk D4 D5, board D5 C6"
      When red tries "sail C6 B6"
      Then it is legal under survive.boat.sail
      And the position now says "step: sink"
      When red tries "sail B6 A5"
      Then it is illegal under survive.turn.three-moves

    Example: Each hex of a path is one move
      Given C4 has boat
      When red tries "sail C4 C3 C2"
      Then it is legal under survive.boat.sail
      And it sets off survive.turn.three-moves
      And the position now says "moves left: 1"

    Example: A path longer than the moves left is refused whole
      Given C4 has boat
      And the position says "moves left: 1"
      When red tries "sail C4 C3 C2"
      Then it is illegal under survive.turn.three-moves

    Example: A house rule gives a fourth move
      Given the table plays by moves-per-turn=4
      And the moves so far are "walk D4 D5, walk D5 D4"
      When red tries "walk D4 D5"
      Then it sets off survive.turn.three-moves
      When red tries "walk D5 D4"
      Then it is legal under survive.walk.tile-to-tile
      And the position now says "moves left: 0"

    Example: Four moves cannot be left
      Given the position says "moves left: 4"
      Then the position is impossible under survive.turn.three-moves

    Example: A long way round is counted as it is typed
      Given C4 has boat(red)
      When red tries "sail C4 B4 B5 B6 C6"
      Then it is illegal under survive.turn.three-moves
      And the ruling says "C4 to C6 by way of B4, B5, B6 takes 4 moves"

    Example: With none left, only sinking is listed
      Given the position says "complete: yes"
      And the position says "moves left: 0"
      Then the legal moves are "sink D4"
      When red tries "walk D4 D5"
      Then it is illegal under survive.turn.three-moves

    Example: With none typed, all three are taken to be left
      When red tries "walk D4 D5"
      Then it sets off survive.turn.three-moves
      And the ruling says "taken to have all 3 moves left"
      And the ruling says "Red has 2 moves left"

    Example: A held tile leaves all three
      Given C5 has red
      When red tries "play dolphin C5 B5"
      Then it sets off survive.turn.three-moves
      And the ruling says "Red has 3 moves left"

    Example: A far walk is too long for the moves left
      Given D6 has forest
      And D7 has forest
      And the position says "moves left: 2"
      When red tries "walk D4 D7"
      Then it is illegal under survive.turn.three-moves

    Example: A far hex is too far for any route
      Given A1 has boat
      When red tries "sail A1 A5"
      Then it is illegal under survive.turn.three-moves

    Example: An explorer on the board has them, whoever else may be safe
      Given the position says "safe: ?"
      And C4 has boat
      When red tries "sail C4 C3"
      Then it is legal under survive.boat.empty
      And it sets off survive.turn.three-moves

    Example: A player with nine gone still has them
      Given it is green's turn
      And the position says "lost: 9 green"
      And C4 has boat
      When green tries "sail C4 C3"
      Then it is legal under survive.boat.empty
      And it sets off survive.turn.three-moves

    Example: They go on though another player has no explorer left
      Given the position says "lost: 10 green"
      When red tries "walk D4 D5"
      Then it sets off survive.turn.three-moves
      And the position now says "step: move"

    Example: With the count not known, it is asked
      Given the position says "moves left: ?"
      When red tries "walk D4 D5"
      Then it depends under survive.turn.three-moves on "How many moves"
      And with "moves left: 0" it would be illegal
      And with "moves left: 1" it would be legal

  @survive.turn.no-explorers
  Rule: A player with no explorers in play skips movement

    Example: With all ten gone, not even an empty boat may be sailed
      Given it is green's turn
      And the position says "safe: 4 green"
      And the position says "lost: 6 green"
      And C4 has boat
      When green tries "sail C4 C3"
      Then it is illegal under survive.turn.no-explorers
      And they could instead "sink D4"

    Example: Where a question mark could be the tenth, the referee asks
      Given it is green's turn
      And the position says "safe: ?"
      And the position says "lost: 9 green"
      And C4 has boat
      When green tries "sail C4 C3"
      Then it depends under survive.turn.no-explorers on "Has green an explorer in play"
      And with "green elsewhere: no" it would be illegal

    Example: Movement ends with the last explorer
      Given it is green's turn
      And the position says "lost: 9 green"
      And B1 has boat(green)
      When green tries "land B1"
      Then it is legal under survive.land.go-ashore
      And it sets off survive.turn.no-explorers
      And the legal moves are "sink D4"
