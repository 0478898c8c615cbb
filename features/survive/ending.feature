Feature: The end and the score

  Background:
    Given a game of survive between red and blue
    And the position says "complete: yes"

  @survive.end.volcano
  Rule: The volcano ends the game at once

    Example: Even those on a landing hex are lost, and no die is rolled
      Given D4 has mountain
      And D5 has mountain, red
      And B1 has boat(blue)
      When the move is "sink D4, reveal volcano"
      Then it is legal under survive.tile.volcano
      And it sets off survive.end.volcano
      And the position now says "lost: blue, red"
      And the legal moves are "none"
      When red tries "roll shark"
      Then it is illegal under survive.end.volcano

    Example: In one variant it is a whirlpool, and the last tile ends the game
      Given the table plays by volcano=last-tile
      And D4 has mountain
      And D7 has mountain
      And C4 has red
      And B1 has boat(blue)
      When the move is "sink D4, reveal volcano"
      Then it sets off survive.end.volcano and survive.tile.whirlpool
      And the position now says "lost: red"
      When the move is "roll shark, sink D7, reveal held"
      Then the position now says "step: over"

    Example: In the other, play goes on with no island until nobody is left
      Given the table plays by volcano=last-explorer
      And D4 has mountain
      And B1 has boat(blue)
      And the position says "lost: 10 red, 9 blue"
      When the move is "sink D4, reveal volcano, roll shark"
      Then the position now says "turn: blue"
      When blue tries "land B1"
      Then it sets off survive.land.safe and survive.end.volcano
      And the legal moves are "none"

    Example: Boats stay, and their passengers are lost
      Given D4 has mountain
      And B1 has boat(blue), red
      And A1 has boat
      When the move is "sink D4, reveal volcano"
      Then it sets off survive.end.volcano and survive.score.tie
      And B1 now has only boat
      And A1 now has only boat
      And the position now says "sunk: nothing"

    Example: With nobody on the board it loses nobody
      Given D4 has mountain
      And the position says "safe: red worth 2"
      When the move is "sink D4, reveal volcano"
      Then it sets off survive.end.volcano and survive.score.values
      And nothing is lost
      And the ruling says "red wins"

    Example: With values unknown, the end names no winner
      Given D4 has mountain
      And the position says "safe: red, blue"
      When the move is "sink D4, reveal volcano"
      Then it sets off survive.end.volcano and survive.score.values
      And the ruling says "Turn the saved explorers over"

    Example: In the printed game, saving the last explorer ends nothing
      Given D4 has mountain
      And B1 has boat(red)
      And the position says "lost: 9 red, 10 blue"
      When the move is "land B1"
      Then the position now says "step: sink"
      When the move is "sink D4, reveal volcano"
      Then it sets off survive.end.volcano

  @survive.score.values
  Rule: The highest sum of saved values wins

    Example: One six beats three explorers worth five in all
      Given the position says "safe: red worth 6, 2 blue worth 2, blue worth 1"
      Then red scores 6
      And blue scores 5
      And the win goes to red under survive.score.values

    Example: Only saved explorers count
      Given the position says "safe: blue worth 1"
      And B1 has boat(red worth 6)
      Then red scores 0
      And the win goes to blue under survive.score.values

    Example: An unknown value gives a range, and may leave the winner open
      Given the position says "safe: red worth 3, red, blue worth 5"
      Then red scores 4 to 9
      And the win goes to nobody yet under survive.score.values

    Example: In the variant, every explorer is worth one
      Given the table plays by explorer-values=one
      And the position says "safe: red worth 6, 2 blue"
      Then blue scores 2
      And the win goes to blue under survive.score.values

    Example: With two colours each, both count
      Given the table plays by two-colours=yes
      And the position says "safe: red worth 3, green worth 3, blue worth 5"
      Then red scores 6
      And the win goes to red under survive.score.values

    Example: Others who may be safe widen the range
      Given the position says "safe: red worth 6, ?"
      And the position says "lost: 7 red, 10 blue"
      Then red scores 6 to 15
      And blue scores 0
      And the win goes to red under survive.score.values

    Example: Unknown values and unknown explorers share what is left
      Given the position says "safe: 2 red, ?"
      And the position says "lost: 7 red, 10 blue"
      Then red scores 2 to 15
      And the win goes to red under survive.score.values and survive.setup.explorers

    Example: Values that the box lacks are taken at their word
      Given the position says "safe: 2 red worth 6, red"
      Then red scores 13 to 18
      And the win goes to red under survive.score.values and survive.setup.explorers

    Example: Where each is worth one, so is each who may be safe
      Given the table plays by explorer-values=one
      And the position says "safe: 2 red, ?"
      And the position says "lost: 5 red, 9 blue"
      Then red scores 2 to 5
      And blue scores 0 to 1
      And the win goes to red under survive.score.values

    Example: A lost explorer's value is not among the saved
      Given the position says "safe: red"
      And the position says "lost: red worth 6"
      Then red scores 1 to 5
      And the win goes to red under survive.score.values

    Example: Values that decide nothing leave the set of values out of it
      Given the position says "safe: red worth 6, red, blue worth 1"
      Then the win goes to red under survive.score.values and survive.setup.explorers

  @survive.score.tie
  Rule: Equal sums share the win

    Example: The number of explorers breaks no tie
      Given the position says "safe: red worth 4, 2 blue worth 2"
      Then the win goes to red and blue under survive.score.tie

    Example: Unless the table follows the handout
      Given the table plays by tie=most-saved
      And the position says "safe: red worth 4, 2 blue worth 2"
      Then the win goes to blue under survive.score.tie

    Example: By the handout, equal numbers still share the win
      Given the table plays by tie=most-saved
      And the position says "safe: red worth 4, blue worth 4"
      Then the win goes to red and blue under survive.score.tie

    Example: By the handout, more explorers settle a tie that is only possible
      Given the table plays by tie=most-saved
      And the position says "safe: red worth 1, red worth 5, blue"
      Then the win goes to red under survive.score.tie
