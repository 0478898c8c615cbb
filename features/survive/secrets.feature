Feature: What is hidden

  Background:
    Given a game of survive between red and blue

  @survive.secret.values
  Rule: Values are hidden from the other players

    Example: Nobody looks at another player's explorer
      Given D4 has beach, blue worth 6
      When red tries "peek D4"
      Then it is illegal under survive.secret.values and survive.secret.no-peeking
      And red sees "D4: beach, blue"

    Example: The values of the saved and the lost are hidden
      Given D4 has beach, blue
      And the position says "safe: blue worth 5"
      And the position says "lost: red worth 3"
      When red tries "peek blue D4"
      Then it is illegal under survive.secret.values and survive.secret.no-peeking
      And red sees "safe: blue"
      And red sees "lost: red"

    Example: A hex that is partly unknown hides its values too
      Given C4 has boat(blue worth 6, ?)
      And D4 has beach, red, blue
      When red tries "peek blue D4"
      Then it is illegal under survive.secret.values and survive.secret.no-peeking
      And red sees "C4: boat(blue, ?)"

  @survive.secret.no-peeking
  Rule: A placed explorer's value is hidden even from its owner

    Example: An owner may not check which explorer is the six
      Given D4 has beach, red worth 6
      When red tries "peek D4"
      Then it is illegal under survive.secret.no-peeking
      And red sees "D4: beach, red"

    Example: An owner sees a value until that explorer is placed
      Given the position says "to place: red worth 6, red worth 2, blue worth 4"
      And D4 has beach
      When red tries "place red worth 6 D4"
      Then it is legal under survive.setup.place-explorer
      And it sets off survive.secret.no-peeking
      And red sees "D4: beach, red"
      And red sees "to place: red worth 2, blue"

    Example: Naming one's own colour leaves the other out of it
      Given D4 has beach, red, blue
      When red tries "peek red D4"
      Then it is illegal under survive.secret.no-peeking

    Example: The saved are turned over at the end
      Given the position says "complete: yes"
      And D4 has mountain, red
      And the position says "safe: blue worth 5"
      When red tries "peek D4"
      Then it is illegal under survive.secret.no-peeking
      When the move is "sink D4, reveal volcano"
      Then red sees "safe: blue worth 5"

  @survive.secret.tile-backs
  Rule: Only the sinker learns a red-bordered back

    Example: The others see that a tile is held, and not which
      Given D4 has beach(dolphin)
      And red holds none
      And the moves so far are "sink D4"
      When red tries "reveal held"
      Then it is legal under survive.tile.held
      And it sets off survive.secret.tile-backs
      And red sees "hands red: dolphin"
      And blue sees "hands red: held"

    Example: Only the sinker sees the back of the tile that sank
      Given D4 has beach(dolphin)
      And D5 has beach(shark)
      And red holds none
      When red tries "sink D4"
      Then red sees "sunk: D4, beach(dolphin)"
      And blue sees "sunk: D4, beach"
      And red sees "D5: beach"
      When red tries "reveal held"
      Then it sets off survive.secret.tile-backs
      And red sees "drew: dolphin"
      And blue sees "drew: held"

    Example: Tiles that are not typed stay unknown to all
      Given D4 has beach
      And red holds wind, ?
      When the move is "sink D4, reveal held"
      Then it sets off survive.secret.tile-backs
      And blue sees "hands red: held, held, ?"

    Example: With nothing drawn, nobody sees a draw
      Given D4 has beach
      Then blue sees "drew: nothing"
      When the move is "sink D4, reveal held"
      Then it sets off survive.secret.tile-backs
