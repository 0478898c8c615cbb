Feature: Boarding a boat

  Background:
    Given a game of survive between red and blue

  @survive.board.from-land
  Rule: An explorer steps from a tile into a boat beside it

    Example: Boarding costs one move
      Given D4 has beach, red
      And C4 has boat(blue)
      When red tries "board D4 C4"
      Then it is legal under survive.board.from-land
      And C4 now has only boat(blue, red)
      And the position now says "moves left: 2"

    Example: Swimmers and a shark beside the boat do not matter
      Given D4 has beach, red
      And C4 has boat, shark
      When red tries "board D4 C4"
      Then it is legal under survive.board.from-land
      And nothing is lost
      And C4 now has only boat(red), shark

    Example: A bare path of two hexes to a boat is boarding
      Given D4 has beach, red
      And C4 has boat
      And C3 has boat
      When red tries "D4 C4 C3"
      Then it is legal under survive.board.from-land and survive.board.boat-to-boat

  @survive.board.boat-to-boat
  Rule: A passenger steps across to a neighbouring boat

    Example: The passenger stays dry
      Given C4 has boat(red, blue)
      And C5 has boat
      When red tries "board C4 C5"
      Then it is legal under survive.board.boat-to-boat
      And C4 now has only boat(blue)
      And C5 now has only boat(red)

    Example: A row of boats is a bridge
      Given D4 has beach, red
      And C4 has boat
      And C3 has boat
      When red tries "board D4 C3"
      Then it is legal under survive.board.from-land and survive.board.boat-to-boat
      And C3 now has only boat(red)
      And the position now says "moves left: 1"

    Example: A passenger crosses two boats for two moves
      Given C3 has boat(red)
      And C4 has boat
      And C5 has boat
      When red tries "board C3 C4 C5"
      Then it is legal under survive.board.boat-to-boat
      And C5 now has only boat(red)
      And the position now says "moves left: 1"

  @survive.board.capacity
  Rule: A boat holds three

    Example: A third explorer fits
      Given D4 has beach, red
      And C4 has boat(2 blue)
      When red tries "board D4 C4"
      Then it is legal under survive.board.capacity
      And C4 now has only boat(2 blue, red)

    Example: A fourth does not
      Given D4 has beach, red
      And C4 has boat(3 blue)
      When red tries "board D4 C4"
      Then it is illegal under survive.board.capacity

    Example: Nor does a fourth from the water
      Given C4 has boat(3 blue), red
      When red tries "board C4"
      Then it is illegal under survive.board.capacity

    Example: A house rule makes room for four
      Given the table plays by boat-capacity=4
      And D4 has beach, red
      And C4 has boat(3 blue)
      When red tries "board D4 C4"
      Then it is legal under survive.board.capacity
      And the source of survive.board.capacity here is house

    Example: Four in a boat cannot be
      Given C4 has boat(2 red, 2 blue)
      Then the position is impossible under survive.board.capacity

  @survive.board.same-hex
  Rule: A swimmer boards only in the boat's own hex

    Example: A swimmer beside the boat climbs in
      Given C4 has boat, red
      When red tries "board C4"
      Then it is legal under survive.board.same-hex
      And C4 now has only boat(red swum)

    Example: A swimmer in the next hex does not
      Given C4 has boat
      And C5 has red
      When red tries "board C5 C4"
      Then it is illegal under survive.board.same-hex
      And they could instead "sail C4 C5, then board C5"

    Example: It costs one move
      Given C4 has boat, red
      When red tries "board C4"
      Then it is legal under survive.board.same-hex
      And the position now says "moves left: 2"
      And it sets off survive.turn.three-moves

    Example: There must be a boat in the hex
      Given C4 has red
      And C5 has boat
      When red tries "board C4"
      Then it is illegal under survive.move.piece-present
      When red tries "sail C5 C4, board C4"
      Then it is legal under survive.board.same-hex

  @survive.board.uses-swim
  Rule: Boarding from the water uses the swim

    Example: Nobody swims to a boat and boards it in one turn
      Given C4 has boat
      And C5 has red
      And the moves so far are "swim C5 C4"
      When red tries "board C4"
      Then it is illegal under survive.board.uses-swim
      And by swim-and-board=yes it would be legal

    Example: The boat may come to the swimmer instead
      Given C4 has boat
      And C5 has red
      And the moves so far are "sail C4 C5"
      When red tries "board C5"
      Then it is legal under survive.board.uses-swim
      And C5 now has only boat(red swum)

    Example: Of two swimmers, the one who has not swum boards
      Given C4 has boat, red swum, red
      When red tries "board C4"
      Then it is legal under survive.board.uses-swim
      And C4 now has only boat(red swum), red swum

    Example: The swim is back once the turn has passed
      Given C4 has boat, red
      And D7 has beach
      When the move is "board C4"
      Then it is legal under survive.board.uses-swim
      When the move is "sink D7, reveal held, roll shark"
      Then C4 now has only boat(red)

  @survive.board.into-danger
  Rule: Boarding under a whale or serpent sets off its attack

    Example: The whale wrecks the boat as soon as it is loaded
      Given D4 has beach, red
      And C4 has boat, whale
      When red tries "board D4 C4"
      Then it is legal under survive.board.from-land
      And it sets off survive.board.into-danger and survive.whale.attack
      And C4 now has only red, whale

    Example: The serpent takes boat and explorer
      Given D4 has beach, red
      And C4 has boat, serpent
      When red tries "board D4 C4"
      Then it is legal under survive.board.from-land
      And it sets off survive.board.into-danger and survive.serpent.attack
      And C4 now has only serpent
      And the position now says "lost: red"

    Example: Nobody crosses such a boat to the next
      Given D4 has beach, red
      And C4 has boat, whale
      And C3 has boat
      When red tries "board D4 C4 C3"
      Then it is illegal under survive.board.into-danger

    Example: A shark beside the whale takes whoever boards
      Given D4 has beach, red
      And C4 has boat, shark, whale
      When red tries "board D4 C4"
      Then it sets off survive.board.into-danger, survive.whale.attack and survive.whale.capsized-eaten
      And the position now says "lost: red"
