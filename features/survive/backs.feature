Feature: The back of a sunken tile

  Background:
    Given a game of survive between red and blue
    And the position says "other beaches: no"

  @survive.tile.back
  Rule: A back that the position gives is the one revealed

    Example: Another back is refused, and the given one is not
      Given D4 has beach(whale)
      And the moves so far are "sink D4"
      When red tries "reveal shark"
      Then it is illegal under survive.tile.back
      When red tries "reveal whale"
      Then it is legal under survive.tile.immediate

    Example: A green back cannot be kept secret
      Given D4 has beach(whale)
      And the moves so far are "sink D4"
      When red tries "reveal held"
      Then it is illegal under survive.tile.back

    Example: The given back is the only one on offer
      Given D4 has beach(whale)
      And the moves so far are "sink D4"
      Then the legal moves are "reveal whale"
      When the move is "reveal shark"
      Then it is illegal under survive.tile.back

    Example: A red back is not another red back
      Given D4 has beach(wind)
      And the moves so far are "sink D4"
      When the move is "reveal dolphin"
      Then it is illegal under survive.tile.back
      When the move is "reveal wind"
      Then it is legal under survive.tile.held
      And the ruling rests on firm sources

    Example: A back that is only known to be red may be any red one
      Given D4 has beach(held)
      And the moves so far are "sink D4"
      When the move is "reveal shark"
      Then it is illegal under survive.tile.back
      When the move is "reveal dolphin"
      Then it is legal under survive.tile.held

  @survive.tile.immediate
  Rule: A green back acts at once

    Example: It does not go to the hand
      Given D4 has beach
      And red holds none
      When the move is "sink D4, reveal whale"
      Then it is legal under survive.tile.immediate
      And red now holds nothing
      And the position now says "step: roll"

    Example: With no step typed, the one slot that is sea is taken to have just sunk
      Given D4 has sea, blue
      When red tries "reveal whale"
      Then it is legal under survive.tile.immediate
      And D4 now has only sea, blue, whale

    Example: A back that the known mix lacks gets a note, not a refusal
      Given D4 has beach
      When the move is "sink D4, reveal whirlpool"
      Then it is legal under survive.tile.immediate
      And the ruling says "no beach has `whirlpool`"

    Example: A slot with a boat or a creature has not just sunk
      Given D4 has sea, boat
      And D5 has sea, shark
      And D6 has sea
      When the move is "reveal whale"
      Then it is legal under survive.tile.immediate
      And D6 now has only sea, whale
      And the ruling says "with D6 just sunk"

    Example: Any back but the volcano may be under a beach
      Given D4 has beach
      And the moves so far are "sink D4"
      Then the legal moves are "reveal shark, reveal whale, reveal boat, reveal whirlpool, reveal dolphin, reveal wind, reveal move serpent, reveal move shark, reveal move whale, reveal repel shark, reveal repel whale, reveal held"
      When the move is "reveal shark"
      Then it is legal under survive.tile.immediate

    Example: A back needs one tile that has sunk
      Given D4 has sea
      And D5 has sea
      And D6 has beach
      Then "reveal whale" is bad input that suggests "needs the tile that sank"
      When the move is "sink D6, reveal whale"
      Then it is legal under survive.tile.immediate

  @survive.tile.shark
  Rule: A shark appears, and takes the swimmers

    Example: Those who fell in are lost
      Given D4 has beach, red, blue
      And blue holds repel shark
      When the move is "sink D4, reveal shark"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.shark and survive.shark.attack
      And D4 now has only sea, shark
      And the position now says "lost: red, blue"
      And by repel-new-shark=yes it would be legal

    Example: It appears in an empty hex, and the turn goes on
      Given D4 has beach
      When the move is "sink D4, reveal shark"
      Then it sets off survive.tile.shark and survive.creature.roll
      And nothing is lost
      And D4 now has only sea, shark
      And the position now says "sunk: nothing"
      And the legal moves are "roll serpent, roll shark, roll whale"

    Example: The ruling says why it attacks
      Given D4 has beach, blue
      When the move is "sink D4, reveal shark"
      Then it sets off survive.tile.shark
      And the ruling says "It attacks the swimmers there"

    Example: A hex that is not known may hold the sixth, so it is asked about
      Given D4 has beach
      And A1 has 5 sharks
      And A2 has ?
      When the move is "sink D4, reveal shark"
      Then the ruling says "What is on A2"
      And it sets off survive.tile.shark

  @survive.tile.whale
  Rule: A whale appears

    Example: Those who fell in swim on
      Given D4 has beach, blue
      When the move is "sink D4, reveal whale"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.whale and survive.whale.ignores
      And D4 now has only sea, blue, whale

  @survive.tile.boat
  Rule: A boat appears, and the swimmers board it

    Example: Three swimmers all board
      Given D4 has beach, red, 2 blue
      When the move is "sink D4, reveal boat"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.boat
      And D4 now has only sea, boat(red, 2 blue)
      And the position now says "step: roll"

    Example: With nobody there it floats empty
      Given D4 has beach
      When the move is "sink D4, reveal boat"
      Then it sets off survive.tile.boat
      And the ruling says "A boat appears on D4"
      And D4 now has only sea, boat

    Example: One swimmer boards it
      Given D4 has beach, blue
      When the move is "sink D4, reveal boat"
      Then it sets off survive.tile.boat
      And the ruling says "takes a blue swimmer aboard"
      And D4 now has only sea, boat(blue)

  @survive.tile.boat-choice
  Rule: With four or more swimmers, the player on turn picks three

    Example: The player may favour their own
      Given D4 has beach, 2 red, 2 blue
      And the moves so far are "sink D4, reveal boat"
      Then the legal moves are "rescue red red blue, rescue red blue blue"
      When red tries "rescue red red blue"
      Then it is legal under survive.tile.boat-choice
      And D4 now has only sea, boat(2 red, blue), blue

    Example: No seat is left empty
      Given D4 has beach, 2 red, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "rescue red red"
      Then it is illegal under survive.tile.boat-choice

    Example: The choice comes before the die
      Given D4 has beach, 2 red, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "roll shark"
      Then it is illegal under survive.tile.boat-choice

    Example: It is asked even when all are of one colour
      Given D4 has beach, 4 blue
      When the move is "sink D4, reveal boat"
      Then it sets off survive.tile.boat-choice
      And the legal moves are "rescue blue blue blue"

    Example: Four are more than it holds
      Given D4 has beach, 2 red, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "rescue red red blue blue"
      Then it is illegal under survive.tile.boat-choice and survive.board.capacity

    Example: Only those who swim there are picked
      Given D4 has beach, 2 red, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "rescue red red red"
      Then it is illegal under survive.move.piece-present
      When red tries "rescue red blue blue"
      Then it is legal under survive.tile.boat-choice
      And it sets off survive.tile.boat and survive.creature.roll
      And the position now says "step: roll"

    Example: A value picks who boards
      Given D4 has beach, red worth 1, red worth 6, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "rescue red worth 6, blue, blue"
      Then it is legal under survive.tile.boat-choice
      And D4 now has only sea, boat(red worth 6, 2 blue), red worth 1

    Example: With no value named, the first of a colour boards
      Given D4 has beach, red worth 1, red worth 6, 2 blue
      And the moves so far are "sink D4, reveal boat"
      When red tries "rescue red blue blue"
      Then it is legal under survive.tile.boat-choice
      And the ruling says "those who came first board"
      And D4 now has only sea, boat(red worth 1, 2 blue), red worth 6

    Example: With no step typed, the crowded boat is taken to be new
      Given D4 has sea, boat, 2 red, 2 blue
      And A1 has boat, 3 red
      When red tries "rescue red red blue"
      Then it is legal under survive.tile.boat-choice
      And D4 now has only sea, boat(2 red, blue), blue

    Example: There is no choice among three
      Given D4 has sea, boat, 2 red, blue
      When red tries "rescue red red blue"
      Then it is illegal under survive.tile.boat-choice

  @survive.tile.supply-out
  Rule: With the supply used up, nothing appears

    Example: There is no seventh shark to eat anyone
      Given D4 has beach, blue
      And A1 has 6 sharks
      When the move is "sink D4, reveal shark"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.supply-out
      And D4 now has only sea, blue

    Example: The fifth whale appears, and a sixth does not
      Given D4 has beach
      And D5 has beach
      And A1 has 4 whales
      When the move is "sink D4, reveal whale, roll shark, sink D5, reveal whale"
      Then it sets off survive.tile.supply-out
      And D4 now has only sea, whale
      And D5 now has only sea

  @survive.tile.whirlpool
  Rule: A whirlpool clears its hex and the sea around it

    Example: Everything at sea within one hex goes, and tiles are spared
      Given D4 has forest, red
      And C4 has boat(blue), shark
      And C5 has serpent
      And D5 has forest, blue
      And B4 has red
      When the move is "sink D4, reveal whirlpool"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.whirlpool
      And C4 now has nothing
      And C5 now has nothing
      And D5 now has only forest, blue
      And B4 now has only red
      And the position now says "lost: red, blue"
      And by whirlpool=all it would be legal

    Example: By the guide, explorers on neighbouring tiles go too
      Given the table plays by whirlpool=all
      And D4 has forest
      And D5 has forest, blue
      When the move is "sink D4, reveal whirlpool"
      Then it sets off survive.tile.whirlpool
      And D5 now has only forest
      And the position now says "lost: blue"

    Example: It opens even with nothing to take
      Given D4 has forest
      When the move is "sink D4, reveal whirlpool"
      Then it sets off survive.tile.whirlpool
      And nothing is lost

    Example: The ruling names who is spared and who is taken
      Given D4 has forest
      And C4 has boat(blue), shark
      And D5 has forest, blue
      When the move is "sink D4, reveal whirlpool"
      Then it sets off survive.tile.whirlpool
      And the ruling says "spares a blue explorer on the tile D5"
      And the ruling says "a blue explorer, a boat and a shark from C4"

    Example: Beside a slot with no terrain typed, it asks
      Given D4 has forest
      And D5 has blue
      When the move is "sink D4, reveal whirlpool"
      Then it sets off survive.tile.whirlpool
      And the ruling says "Is D5 still a tile, or sea?"

  @survive.tile.volcano
  Rule: The volcano lies under a mountain

    Example: A mountain may hide it
      Given D4 has mountain
      And the position says "other forests: no"
      When the move is "sink D4, reveal volcano"
      Then it is legal under survive.tile.volcano
      And the position now says "step: over"

    Example: A forest may not
      Given D4 has forest
      And the position says "other forests: no"
      When the move is "sink D4, reveal volcano"
      Then it is illegal under survive.tile.volcano

    Example: There is only one
      Given D4 has mountain(volcano)
      And D5 has mountain(volcano)
      Then the position is impossible under survive.tile.volcano

    Example: A slot that was never typed may have been the volcano's mountain
      Given the position says "other beaches: no"
      And the position says "other forests: no"
      When red tries "sink D4"
      Then the ruling says "The tile on D4 sinks"
      When red tries "reveal volcano"
      Then it is legal under survive.tile.volcano

    Example: It is not under a second mountain
      Given D4 has mountain
      And D5 has mountain(volcano)
      And the position says "other forests: no"
      And the moves so far are "sink D4"
      When the move is "reveal volcano"
      Then it is illegal under survive.tile.volcano

    Example: The last mountain must be it
      Given the position says "complete: yes"
      And D4 has mountain
      And the moves so far are "sink D4"
      Then the legal moves are "reveal volcano"
      When the move is "reveal volcano"
      Then it is legal under survive.tile.volcano

    Example: The last mountain has no other back
      Given the position says "complete: yes"
      And D4 has mountain
      And the moves so far are "sink D4"
      When the move is "reveal shark"
      Then it is illegal under survive.tile.volcano
      And they could instead "reveal volcano"

    Example: Nor a back that is kept secret
      Given the position says "complete: yes"
      And D4 has mountain
      And the moves so far are "sink D4"
      When the move is "reveal held"
      Then it is illegal under survive.tile.volcano

    Example: The last mountain but one may have another back
      Given the position says "complete: yes"
      And D4 has mountain
      And D5 has mountain
      And the moves so far are "sink D4"
      When the move is "reveal shark"
      Then it is legal under survive.tile.immediate
      And it sets off survive.tile.shark
      When the move is "roll whale, sink D5, reveal shark"
      Then it is illegal under survive.tile.volcano

    Example: A house rule lets the last mountain have any back
      Given the table plays by last-mountain=any
      And the position says "complete: yes"
      And D4 has mountain
      And D5 has forest
      And the moves so far are "sink D5"
      When the move is "reveal volcano"
      Then it is illegal under survive.tile.volcano
      When the move is "reveal boat, roll whale, sink D4, reveal shark"
      Then it is legal under survive.tile.immediate

    Example: No beach is typed with it
      Given D4 has beach(volcano)
      Then the position is impossible under survive.tile.volcano
