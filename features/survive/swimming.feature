Feature: Swimming

  Background:
    Given a game of survive between red and blue

  @survive.swim.from-land
  Rule: An explorer may step from a tile into the sea

    Example: The explorer becomes a swimmer
      Given D4 has beach, red
      When red tries "swim D4 C4"
      Then it is legal under survive.swim.from-land
      And C4 now has only red swum in
      And by swim-from-land=no it would be illegal

    Example: By the guide's lists it is no move
      Given the table plays by guide
      And D4 has beach, red
      When red tries "swim D4 C4"
      Then it is illegal under survive.swim.from-land
      And the source of survive.swim.from-land here is guide

    Example: A boat in the hex does not force boarding
      Given D4 has beach, red
      And C4 has boat
      Then "D4 to C4" is bad input that suggests "`board D4 C4` or `swim D4 C4`"
      When red tries "swim D4 C4"
      Then it is legal under survive.swim.from-land
      And C4 now has only boat, red swum in

    Example: An explorer on a slot that is not typed may be on land
      Given the table plays by swim-from-land=no
      And D4 has red
      When red tries "swim D4 C4"
      Then it depends under survive.swim.from-land on "Is D4 still a tile"
      And with "D4: sea" it would be legal
      And with "D4: tile" it would be illegal

    Example: Where it makes no difference, the swim is allowed
      Given D4 has red
      When red tries "swim D4 C4"
      Then it is legal
      And C4 now has only red swum

    Example: A bare path into the sea is a swim
      Given D4 has beach, red
      When red tries "D4 C4"
      Then it is legal under survive.swim.from-land
      And it sets off survive.swim.entering-counts
      And the ruling rests on firm sources

    Example: Stepping in beside a boat is assumed to be allowed
      Given D4 has beach, red
      And C4 has boat
      When red tries "swim D4 C4"
      Then it is legal under survive.swim.from-land
      And the ruling rests on assumed

  @survive.swim.jump
  Rule: A passenger may jump into the boat's own hex

    Example: A passenger jumps, even from a boat that another controls
      Given C4 has boat(red, 2 blue)
      When red tries "jump C4"
      Then it is legal under survive.swim.jump
      And C4 now has only boat(2 blue), red swum in

    Example: The jump does not reach the next hex
      Given C4 has boat(red, 2 blue)
      When red tries "jump C4 C5"
      Then it is illegal under survive.swim.jump
      And the source of survive.swim.jump here is publisher

    Example: A passenger does not swim off in one move
      Given C4 has boat(red, 2 blue)
      When red tries "swim C4 C5"
      Then it is illegal under survive.swim.jump

    Example: It costs one move, and the value goes along
      Given C4 has boat(red worth 5)
      When red tries "jump C4"
      Then it is legal under survive.swim.jump
      And the position now says "moves left: 2"
      And C4 now has only boat, red worth 5 swum in

  @survive.swim.one-space
  Rule: A swimmer swims one hex a turn

    Example: One hex is allowed, and a second is not
      Given C4 has red
      When red tries "swim C4 C5"
      Then it is legal under survive.swim.one-space
      And C5 now has only red swum
      When red tries "swim C5 C6"
      Then it is illegal under survive.swim.one-space

    Example: Two hexes in one move are refused too
      Given C4 has red
      When red tries "swim C4 C6"
      Then it is illegal under survive.swim.one-space

    Example: Each swimmer has a swim of its own
      Given C4 has red
      And C5 has red
      And the moves so far are "swim C4 C5"
      When red tries "swim C5 C6"
      Then it is legal under survive.swim.one-space
      And C5 now has only red swum

    Example: The swim comes back on the next turn
      Given C4 has red
      And D7 has beach
      And J7 has beach
      And the moves so far are "swim C4 C5, sink D7, reveal held, roll shark"
      And the moves so far are "sink J7, reveal held, roll shark"
      When red tries "swim C5 C6"
      Then it is legal under survive.swim.one-space

    Example: A bare path from a swimmer is a swim
      Given C4 has red
      When red tries "C4 C5"
      Then it is legal under survive.swim.one-space
      And the ruling rests on firm sources

    Example: Beside an empty boat, a bare path could be either
      Given C4 has red, boat
      Then "C4 C5" is bad input that suggests "`swim C4 C5` or `sail C4 C5`"
      When red tries "swim C4 C5"
      Then it is legal under survive.swim.one-space

    Example: After a swim, no tile is played and no swim is listed
      Given the position says "complete: yes"
      And D4 has beach
      And A1 has red
      And red holds dolphin
      When the move is "swim A1 A2"
      Then it is legal under survive.swim.one-space
      And the legal moves are "sink D4"

  @survive.swim.entering-counts
  Rule: Entering the water by choice is the swim

    Example: After jumping there is no swimming
      Given C4 has boat(red)
      And the moves so far are "jump C4"
      When red tries "swim C4 C5"
      Then it is illegal under survive.swim.entering-counts and survive.swim.one-space

    Example: After stepping off a tile there is no boarding
      Given D4 has beach, red
      And C4 has boat
      And the moves so far are "swim D4 C4"
      When red tries "board C4"
      Then it is illegal under survive.swim.entering-counts and survive.board.uses-swim

    Example: After boarding from the water there is no jumping
      Given C4 has boat, red
      And the moves so far are "board C4"
      When red tries "jump C4"
      Then it is illegal under survive.swim.entering-counts and survive.board.uses-swim

    Example: Falling in leaves the swim unused
      Given C3 has boat(red)
      And C4 has whale
      When red tries "sail C3 C4"
      Then it sets off survive.swim.entering-counts
      When red tries "swim C4 C5"
      Then it is legal under survive.swim.one-space and survive.swim.entering-counts
      And the source of survive.swim.entering-counts here is assumed
      And C5 now has only red swum

    Example: A swimmer who was there before needs no assumption
      Given C3 has boat(red)
      And C4 has whale, red
      When the move is "sail C3 C4"
      Then it sets off survive.swim.entering-counts
      When the move is "swim C4 C5"
      Then the ruling rests on firm sources

    Example: Nor does a swim on a later turn
      Given C3 has boat(red)
      And C4 has whale
      And D7 has beach
      And J7 has beach
      When the move is "sail C3 C4"
      Then it sets off survive.swim.entering-counts
      When the move is "sink D7, reveal held, roll shark, sink J7, reveal held, roll shark, swim C4 C5"
      Then the ruling rests on firm sources

  @survive.swim.into-danger
  Rule: Swimming to a shark or serpent is legal, and fatal

    Example: The shark takes the swimmer
      Given C4 has red
      And C5 has shark
      When red tries "swim C4 C5"
      Then it is legal under survive.swim.one-space
      And it sets off survive.swim.into-danger and survive.shark.attack
      And C5 now has only shark
      And the position now says "lost: red"

    Example: So does a serpent
      Given D4 has beach, red
      And C5 has serpent
      When red tries "swim D4 C5"
      Then it is legal under survive.swim.from-land
      And it sets off survive.swim.into-danger and survive.serpent.attack
      And the position now says "lost: red"

    Example: Jumping in beside a shark is as bad
      Given C4 has boat(red, blue), shark
      When red tries "jump C4"
      Then it is legal under survive.swim.jump
      And it sets off survive.swim.into-danger and survive.shark.attack
      And C4 now has only boat(blue), shark

    Example: A whale is no danger to a swimmer
      Given C4 has 2 red
      And C5 has whale
      And C3 has shark
      When red tries "swim C4 C5"
      Then it sets off survive.whale.ignores
      And nothing is lost
      When red tries "swim C4 C3"
      Then it sets off survive.swim.into-danger
