Feature: Sailing

  Background:
    Given a game of survive between red, blue and green

  @survive.boat.sail
  Rule: A boat sails one hex for one move

    Example: The passengers go along, and swimmers stay
      Given C4 has boat(2 red, blue), green
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.sail
      And C4 now has only green
      And C5 now has only boat(2 red, blue)
      And the position now says "moves left: 2"

    Example: A boat picks nobody up by itself
      Given C4 has boat(red)
      And C5 has red
      When red tries "C4 to C5"
      Then it is legal under survive.boat.sail
      And C5 now has only boat(red), red

    Example: Given two ends, the boat goes round what would harm it
      Given B2 has boat(red)
      And B3 has serpent
      When red tries "sail B2 B4"
      Then it is legal under survive.boat.sail
      And nothing is lost
      And the position now says "moves left: 0"

    Example: The moves of a loaded boat are listed
      Given the position says "complete: yes"
      And D4 has beach
      And the step is move
      And A1 has boat(red)
      And A2 has boat(blue)
      Then the legal moves are "sail A1 B2, sail A1 B3, jump A1, board A1 A2, sink D4"
      When the move is "sail A1 B2"
      Then it is legal under survive.boat.sail

    Example: A shark lets a loaded boat in
      Given C4 has boat(red)
      And C5 has shark
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.sail
      And it sets off survive.shark.ignores-boats
      And nothing is lost

    Example: The way round another boat may be too long
      Given the position says "complete: yes"
      And B2 has boat(red)
      And B3 has boat
      And the position says "moves left: 2"
      When red tries "sail B2 B4"
      Then it is illegal under survive.boat.one-per-hex and survive.turn.three-moves
      When red tries "sail B2 C2"
      Then it is legal under survive.boat.sail

  @survive.boat.control
  Rule: The most explorers aboard control a boat

    Example: Two against one may sail
      Given C4 has boat(2 red, blue)
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.control
      And C5 now has only boat(2 red, blue)

    Example: One against two may not
      Given C4 has boat(red, 2 blue)
      When red tries "sail C4 C5"
      Then it is illegal under survive.boat.control
      And the ruling says "Blue has 2 aboard the boat on C4 and red has 1"
      And they could instead "jump C4"

    Example: Swimmers beside the boat do not count
      Given C4 has boat(blue), 2 red
      When red tries "sail C4 C5"
      Then it is illegal under survive.boat.control
      And they could instead "board C4, then sail C4 C5"

    Example: A passenger of unknown colour can decide
      Given C4 has boat(red, blue, ?)
      When red tries "sail C4 C5"
      Then it depends under survive.boat.control on "C4"
      And with "C4: boat(red, blue, blue)" it would be illegal
      And with "C4: boat(red, blue, green)" it would be legal

    Example: So can an unknown number of them
      Given C4 has boat(red, ? blue)
      When red tries "sail C4 C5"
      Then it depends under survive.boat.control on "C4"
      And with "C4: boat(red, blue)" it would be legal
      And with "C4: boat(red, blue, blue)" it would be illegal

    Example: Or make no difference
      Given C4 has boat(red, red, ?)
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.control

    Example: A player's two colours count together
      Given the table plays by two-colours=yes
      And the position says "players: red, blue"
      And C4 has boat(red, blue, yellow)
      When red tries "sail C4 C5"
      Then it is illegal under survive.boat.control

  @survive.boat.shared-control
  Rule: Players who tie share control

    Example: One each is a tie
      Given C4 has boat(red, blue)
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.shared-control
      And C5 now has only boat(red, blue)

    Example: Three may share
      Given C4 has boat(red, blue, green)
      And it is green's turn
      When green tries "sail C4 C5"
      Then it is legal under survive.boat.shared-control
      And C5 now has only boat(red, blue, green)

  @survive.boat.empty
  Rule: Anyone sails an empty boat

    Example: No explorer need be near
      Given A1 has boat
      When red tries "sail A1 A2"
      Then it is legal under survive.boat.empty
      And A2 now has only boat

    Example: An empty boat passes a serpent
      Given A1 has boat
      And A2 has serpent
      When red tries "sail A1 A2 A3"
      Then it is legal under survive.boat.empty
      And A3 now has only boat

    Example: It may stop beside a whale
      Given A1 has boat
      And A2 has whale
      When red tries "sail A1 A2"
      Then it is legal under survive.boat.empty
      And it sets off survive.whale.ignores
      And A2 now has only boat, whale

    Example: It is listed for any player
      Given the position says "complete: yes"
      And D4 has beach
      And the step is move
      And A1 has boat
      Then the legal moves are "sail A1 A2, sail A1 B2, sail A1 B3, sink D4"
      When the move is "sail A1 A2"
      Then it is legal under survive.boat.empty

    Example: At the move step a bare path sails the boat, and leaves the shark
      Given the step is move
      And C4 has boat, shark
      When red tries "C4 C5"
      Then it is legal under survive.boat.empty
      And C4 now has only shark

  @survive.boat.one-per-hex
  Rule: One boat to a hex

    Example: A boat does not join another
      Given C4 has boat(red)
      And C5 has boat
      When red tries "sail C4 C5"
      Then it is illegal under survive.boat.one-per-hex

    Example: Nor pass through one
      Given C4 has boat(red)
      And C5 has boat
      When red tries "sail C4 C5 C6"
      Then it is illegal under survive.boat.one-per-hex

    Example: Two boats in a hex cannot be
      Given C4 has boat(red), boat
      Then the position is impossible under survive.boat.one-per-hex

    Example: A hex that is not known may hold a boat
      Given C4 has boat(red)
      And C5 has ?
      When red tries "sail C4 C5"
      Then it depends under survive.boat.one-per-hex on "What is on C5"
      And with "C5: sea" it would be legal
      And with "C5: boat" it would be illegal

    Example: A far hex with a boat is no place to end
      Given C2 has boat(red)
      And C4 has boat
      When red tries "sail C2 C4"
      Then it is illegal under survive.boat.one-per-hex

  @survive.boat.into-danger
  Rule: A loaded boat may sail to a whale or serpent, and is attacked

    Example: The whale tips everyone out
      Given C4 has boat(red, blue)
      And C5 has whale
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.sail
      And it sets off survive.boat.into-danger and survive.whale.attack
      And C5 now has only red, blue, whale

    Example: The serpent takes everything
      Given C4 has boat(red, blue)
      And C5 has serpent
      When red tries "sail C4 C5"
      Then it is legal under survive.boat.sail
      And it sets off survive.boat.into-danger and survive.serpent.attack
      And C5 now has only serpent
      And the position now says "lost: red, blue"

    Example: The boat does not sail on past
      Given C4 has boat(red, blue)
      And C5 has whale
      When red tries "sail C4 C5 C6"
      Then it is illegal under survive.boat.into-danger
