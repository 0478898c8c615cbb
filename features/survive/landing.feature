Feature: Reaching safety

  Background:
    Given a game of survive between red and blue

  @survive.land.go-ashore
  Rule: From a landing hex an explorer goes ashore for one move

    Example: Each passenger pays a move, and the boat stays
      Given B1 has boat(2 red)
      When red tries "land B1, land B1"
      Then it is legal under survive.land.go-ashore
      And B1 now has only boat
      And the position now says "moves left: 1"

    Example: The hex next to a landing hex is too far
      Given B2 has boat(2 red)
      When red tries "land B2"
      Then it is illegal under survive.land.go-ashore
      And they could instead "sail B2 B1, then land B1 from boat"

    Example: A passenger needs no control of the boat
      Given L10 has boat(red, 2 blue)
      When red tries "land L10 from boat"
      Then it is legal under survive.land.go-ashore
      And L10 now has only boat(2 blue)

    Example: With a passenger and a swimmer, the move says which
      Given C11 has boat(red), red
      Then "land C11" is bad input that suggests "land C11 from water"
      When red tries "land C11 from water"
      Then it is legal under survive.land.go-ashore
      And C11 now has only boat(red)

    Example: Landings are listed only on a landing hex
      Given the position says "complete: yes"
      And the step is move
      And D4 has beach
      And B1 has boat(red, 2 blue), red
      And A1 has boat(red, 2 blue)
      Then the legal moves are "land B1 from boat, land B1 from water, jump B1, jump A1, swim B1 B2, swim B1 C1, swim B1 C2, sink D4"
      When the move is "land B1 from boat"
      Then it is legal under survive.land.go-ashore

    Example: Nobody lands from a tile
      Given D4 has beach, red
      When red tries "land D4"
      Then it is illegal under survive.land.go-ashore

    Example: Far from a landing hex and with nobody there, both are wrong
      Given A1 has boat
      When red tries "land A1"
      Then it is illegal under survive.land.go-ashore and survive.move.piece-present

  @survive.land.uses-swim
  Rule: Going ashore from the water uses the swim

    Example: Nobody swims to the landing hex and lands in one turn
      Given B2 has red
      And the moves so far are "swim B2 B1"
      When red tries "land B1"
      Then it is illegal under survive.land.uses-swim
      And by swim-and-land=yes it would be legal

    Example: One who has swum may still land from a boat
      Given B1 has boat(red swum), red swum
      When red tries "land B1 from boat"
      Then it is legal under survive.land.go-ashore
      When red tries "land B1 from water"
      Then it is illegal under survive.land.uses-swim

    Example: A swimmer who has swum is not listed again
      Given the position says "complete: yes"
      And the step is move
      And D4 has beach
      And B1 has boat(blue), red swum
      Then the legal moves are "sink D4"
      When the move is "land B1"
      Then it is illegal under survive.land.uses-swim

    Example: A bare landing means the one that is legal
      Given B1 has boat(red), red swum
      When red tries "land B1"
      Then it is legal under survive.land.go-ashore
      And the ruling says "is read as `land B1 from boat`"
      When red tries "land B1"
      Then it is illegal under survive.land.uses-swim

  @survive.land.safe
  Rule: A saved explorer is out of danger

    Example: Only one who has gone ashore is safe from the shark
      Given B1 has 2 red
      And B2 has shark
      And D4 has beach
      When red tries "land B1"
      Then it is legal under survive.land.go-ashore
      And it sets off survive.land.safe
      When the move is "sink D4, reveal held, roll shark, shark B2 B1"
      Then the position now says "safe: red"
      And the position now says "lost: red"
