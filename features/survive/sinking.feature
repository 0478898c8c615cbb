Feature: Sinking a tile

  Background:
    Given a game of survive between red and blue

  @survive.sink.required
  Rule: One tile sinks every turn

    Example: A player may sink without having moved
      Given D4 has beach
      And the step is move
      When red tries "sink D4"
      Then it is legal under survive.sink.coast
      And it sets off survive.sink.required
      And D4 now has only sea

    Example: The die is not rolled before a tile has sunk
      Given D4 has beach
      And the step is move
      When red tries "roll shark"
      Then it is illegal under survive.sink.required and survive.turn.order
      And they could instead "sink D4"

    Example: Sinking cannot be declined
      Given D4 has beach
      And the step is sink
      When red tries "pass"
      Then it is illegal under survive.sink.required

    Example: No second tile sinks
      Given D4 has beach
      And D5 has beach
      And the moves so far are "sink D4, reveal held"
      When red tries "sink D5"
      Then it is illegal under survive.sink.required and survive.turn.order

    Example: After the last move only sinking is left
      Given the position says "complete: yes"
      And D4 has beach, red
      And D5 has forest
      And the position says "moves left: 1"
      When the move is "walk D4 D5"
      Then it sets off survive.sink.required
      And the legal moves are "sink D4"

    Example: The back is to be looked at next
      Given D4 has beach
      When the move is "sink D4"
      Then it sets off survive.sink.required
      And the ruling says "The beach on D4 sinks"
      And the ruling says "looks at the tile's back"

    Example: No back is revealed before a tile sinks
      Given D4 has beach
      And the step is move
      When the move is "reveal shark"
      Then it is illegal under survive.sink.required and survive.turn.order

    Example: No creature moves before a tile sinks
      Given D4 has beach
      And A1 has shark
      And the step is move
      When the move is "shark A1 A2"
      Then it is illegal under survive.sink.required and survive.turn.order

    Example: A tile that is not known may be the last
      Given the position says "complete: yes"
      And D4 has ?
      And the step is sink
      When red tries "roll shark"
      Then it depends under survive.sink.required and survive.turn.order on "What is on D4"

  @survive.sink.order
  Rule: Beaches, then forests, then mountains

    Example: A forest waits for the last beach
      Given D5 has forest
      And J4 has beach
      When red tries "sink D5"
      Then it is illegal under survive.sink.order
      And they could instead "sink J4"

    Example: With no beach left, a forest goes
      Given the position says "complete: yes"
      And D5 has forest
      And J4 has mountain
      When red tries "sink D5"
      Then it is legal under survive.sink.order
      And D5 now has nothing

    Example: A mountain waits for the last forest
      Given the position says "complete: yes"
      And D5 has forest
      And J4 has mountain
      When red tries "sink J4"
      Then it is illegal under survive.sink.order

    Example: For a lone typed forest, the referee asks about beaches
      Given D5 has forest
      When red tries "sink D5"
      Then it depends under survive.sink.order on "beach"
      And with "other beaches: yes" it would be illegal
      And with "other beaches: no" it would be legal

    Example: For a mountain, it asks about forests next
      Given D5 has mountain
      And the position says "other beaches: no"
      When red tries "sink D5"
      Then it depends under survive.sink.order on "forest"
      And with "other forests: no" it would be legal

    Example: A coastal beach that is not typed holds back a forest
      Given D5 has forest
      And the position says "other coastal beaches: yes"
      When red tries "sink D5"
      Then it is illegal under survive.sink.order

    Example: Only the lowest terrain is listed, turn after turn
      Given the position says "complete: yes"
      And D4 has beach
      And J4 has forest
      And J5 has mountain
      Then the legal moves are "sink D4"
      When the move is "sink D4, reveal held, roll shark"
      Then the legal moves are "sink J4"
      When the move is "sink J4"
      Then it is legal under survive.sink.order

    Example: A forest is not listed while a beach that is not typed is left
      Given D5 has forest
      And the position says "other beaches: yes"
      And the step is sink
      Then the legal moves are "none"
      When the move is "sink D5"
      Then it is illegal under survive.sink.order

    Example: A tile of unknown terrain is asked about
      Given D4 has tile
      And J4 has beach
      When red tries "sink D4"
      Then it depends under survive.sink.order on "What terrain is D4"
      And with "D4: beach" it would be legal
      And with "D4: forest" it would be illegal

    Example: One coastal beach among the rest is no enclosure
      Given the position says "complete: yes"
      And E5 has beach
      And J4 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: forest, F6: forest}"
      When red tries "sink D4"
      Then it is illegal under survive.sink.order
      And the legal moves are "sink J4"

  @survive.sink.coast
  Rule: The tile must touch the sea

    Example: An inland beach waits for a coastal one
      Given E5 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: forest, F6: forest}"
      And J4 has beach
      When red tries "sink E5"
      Then it is illegal under survive.sink.coast
      And the ruling says "J4"

    Example: A sunken neighbour makes it coastal
      Given E5 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: sea, F6: forest}"
      And J4 has beach
      When red tries "sink E5"
      Then it is legal under survive.sink.coast
      And the source of survive.sink.coast here is publisher
      And E5 now has only sea

    Example: With its neighbours not typed, the referee asks
      Given E5 has beach
      And J4 has beach
      When red tries "sink E5"
      Then it depends under survive.sink.coast on "Does E5 touch the sea"
      And with "E5 coastal: yes" it would be legal
      And with "E5 coastal: no" it would be illegal

    Example: One neighbour that is not typed is enough to ask
      Given E5 has beach
      And J4 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: forest}"
      When red tries "sink E5"
      Then it depends under survive.sink.coast on "Does E5 touch the sea"

    Example: The table may say that it touches the sea
      Given E5 has beach
      And J4 has beach
      And the position says "E5 coastal: yes"
      When red tries "sink E5"
      Then it is legal under survive.sink.coast

    Example: Or that another typed beach does
      Given E5 has beach
      And I5 has beach
      And the position says "E5 coastal: no"
      And the position says "I5 coastal: yes"
      And the position says "other beaches: no"
      When red tries "sink E5"
      Then it is illegal under survive.sink.coast

    Example: The open sea needs no other source
      Given D4 has beach
      When red tries "sink D4"
      Then it is legal under survive.sink.coast
      And the source of survive.sink.coast here is guide

    Example: Beaches that are not typed are asked about
      Given E5 has beach
      And the position says "E5 coastal: no"
      When red tries "sink E5"
      Then it depends under survive.sink.coast on "Does any beach touch the sea"
      And with "other coastal beaches: yes" it would be illegal
      And with "other coastal beaches: no" it would be legal

    Example: They are asked about again once a tile has sunk
      Given E5 has beach
      And J4 has beach
      And the position says "E5 coastal: no"
      And the position says "other coastal beaches: no"
      When the move is "sink J4, reveal held, roll shark"
      Then the position now says "other coastal beaches: nothing"
      When the move is "sink E5"
      Then it depends under survive.sink.coast on "Does any beach touch the sea"

  @survive.sink.enclosed
  Rule: An enclosed tile goes when it is the last of its terrain

    Example: The enclosed beach may sink
      Given the position says "complete: yes"
      And E5 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: forest, F6: forest}"
      When red tries "sink E5"
      Then it is legal under survive.sink.enclosed
      And the position now says "sunk: E5, beach"

    Example: The coastal forest may not
      Given the position says "complete: yes"
      And E5 has beach
      And the position says "board: {D4: forest, D5: forest, E4: forest, E6: forest, F5: forest, F6: forest}"
      When red tries "sink D4"
      Then it is illegal under survive.sink.order and survive.sink.enclosed
      And they could instead "sink E5"

    Example: With no other beach at all, it may sink
      Given E5 has beach
      And the position says "E5 coastal: no"
      And the position says "other beaches: no"
      When red tries "sink E5"
      Then it is legal under survive.sink.enclosed

  @survive.sink.lagoon
  Rule: The middle hex is sea

    Example: A tile beside the lagoon touches the sea
      Given F6 has beach
      And the position says "board: {E5: forest, E6: forest, F5: forest, F7: forest, G5: forest}"
      And J4 has beach
      When red tries "sink F6"
      Then it is legal under survive.sink.lagoon
      And the source of survive.sink.lagoon here is assumed
      And by lagoon=enclosed it would be illegal

    Example: Not where the table counts the lagoon as enclosed
      Given the table plays by lagoon=enclosed
      And F6 has beach
      And the position says "board: {E5: forest, E6: forest, F5: forest, F7: forest, G5: forest}"
      And J4 has beach
      When red tries "sink F6"
      Then it is illegal under survive.sink.coast and survive.sink.lagoon

    Example: The lagoon is the only sea that the tile touches, and the other beaches are not typed
      Given F6 has beach
      And the position says "board: {E5: forest, E6: forest, F5: forest, F7: forest, G5: forest}"
      And the position says "other coastal beaches: yes"
      When red tries "sink F6"
      Then it is legal under survive.sink.lagoon
      And by lagoon=enclosed it would be illegal

    Example: No tile lies in the lagoon
      Given G6 has mountain
      Then the position is impossible under survive.sink.lagoon

    Example: The lagoon does not sink
      When red tries "sink G6"
      Then it is illegal under survive.sink.lagoon and survive.move.piece-present

  @survive.sink.falls
  Rule: Explorers on a sunken tile become swimmers

    Example: Anyone's tile may be sunk, and nobody drowns
      Given D4 has beach, red, 2 blue
      When red tries "sink D4"
      Then it is legal under survive.sink.order
      And it sets off survive.sink.falls
      And nothing is lost
      And D4 now has only sea, red, 2 blue
