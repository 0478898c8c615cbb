Feature: Playing a held tile

  Background:
    Given a game of survive between red and blue

  @survive.tile.held
  Rule: A red back goes to the hand, and is played from it once

    Example: It goes to the hand and does nothing yet
      Given D4 has beach, red
      And red holds none
      When the move is "sink D4, reveal dolphin"
      Then it is legal under survive.tile.held
      And red now holds only dolphin
      And D4 now has only sea, red

    Example: A tile in hand is played, and is gone
      Given C4 has red
      And red holds dolphin, wind
      When red tries "play dolphin C4 C5"
      Then it is legal under survive.tile.held
      And red now holds only wind

    Example: A tile that is not in hand is not played
      Given C4 has red
      And red holds wind
      When red tries "play dolphin C4 C5"
      Then it is illegal under survive.tile.held

    Example: With the hand unknown, the player is believed
      Given C4 has red
      When red tries "play dolphin C4 C5"
      Then it is legal under survive.tile.dolphin
      And it sets off survive.tile.held
      And the ruling says "taken to hold"

    Example: A secret tile may be played as any
      Given C4 has red
      And red holds held, wind
      When red tries "play dolphin C4 C5"
      Then it is legal under survive.tile.dolphin
      And it sets off survive.tile.held
      And red now holds only wind

    Example: A known tile is played before a secret one
      Given C4 has red
      And red holds held, dolphin, ?
      When red tries "play dolphin C4 C5"
      Then it is legal under survive.tile.held
      And the position now says "hands red: held, ?"

    Example: A defence is never listed on one's own turn
      Given the position says "complete: yes"
      And D4 has beach
      And red holds repel shark
      Then the legal moves are "sink D4"
      When the move is "sink D4, reveal wind"
      Then it is legal under survive.tile.held
      And red now holds only wind, repel shark

  @survive.tile.dolphin
  Rule: A dolphin carries your swimmer up to three hexes

    Example: Three hexes, with the swim and all moves still to come
      Given C2 has red
      When red tries "play dolphin C2 C5"
      Then it is legal under survive.tile.dolphin
      When red tries "swim C5 C6"
      Then it is legal under survive.swim.one-space and survive.tile.dolphin
      And the source of survive.tile.dolphin here is assumed
      And the position now says "moves left: 2"

    Example: Four hexes are too far
      Given C2 has red
      When red tries "play dolphin C2 C6"
      Then it is illegal under survive.tile.dolphin
      And the source of survive.tile.dolphin here is publisher

    Example: Five hexes would fit the guide's wording
      Given C2 has red
      When red tries "play dolphin C2 C7"
      Then it is illegal under survive.tile.dolphin
      And by dolphin-wind-range=anywhere it would be legal
      And the ruling says "the guide's wording would allow it"

    Example: By the guide, the far hex must be empty
      Given the table plays by dolphin-wind-range=anywhere
      And C2 has red
      And C7 has boat
      When red tries "play dolphin C2 C7"
      Then it is illegal under survive.tile.dolphin

    Example: It carries no other player's swimmer
      Given C2 has blue
      When red tries "play dolphin C2 C3"
      Then it is illegal under survive.tile.dolphin and survive.move.own-explorers

    Example: It carries no passenger
      Given C2 has boat(red)
      When red tries "play dolphin C2 C3"
      Then it is illegal under survive.tile.dolphin

    Example: Its rides are listed, and end at a shark
      Given the position says "complete: yes"
      And D4 has beach
      And A1 has red
      And A2 has shark
      And B2 has shark
      And B3 has shark
      And M1 has blue
      And M7 has boat(blue)
      And red holds dolphin
      Then the legal moves are "play dolphin A1 A2, play dolphin A1 B2, play dolphin A1 B3, swim A1 A2, swim A1 B2, swim A1 B3, sink D4"
      When the move is "play dolphin A1 A2"
      Then it is legal under survive.tile.dolphin
      And it sets off survive.tile.dolphin and survive.swim.into-danger
      And the position now says "lost: red"

    Example: By the guide, it goes to any empty sea hex
      Given the table plays by dolphin-wind-range=anywhere
      And C2 has red
      When red tries "play dolphin C2 C3 M7"
      Then it is legal under survive.tile.dolphin
      And M7 now has only red
      And C3 now has nothing

    Example: By the guide, it still does not go onto land
      Given the table plays by dolphin-wind-range=anywhere
      And C2 has red
      And J4 has beach
      When red tries "play dolphin C2 J4"
      Then it is illegal under survive.move.sea-only
      When red tries "play dolphin C2 J5"
      Then it is legal under survive.tile.dolphin
      And J5 now has only sea, red

    Example: By the guide, a ride of two steps ends on the last
      Given the table plays by dolphin-wind-range=anywhere
      And C2 has red
      When red tries "play dolphin C2 C3 J5"
      Then it is legal under survive.tile.dolphin
      And J5 now has only sea, red

  @survive.tile.wind
  Rule: Wind moves your boat up to three hexes

    Example: Three hexes cost no move
      Given C2 has boat(red, blue)
      And the step is tile
      And the position says "moves left: 3"
      When red tries "play wind C2 C5"
      Then it is legal under survive.tile.wind
      And C5 now has only boat(red, blue)
      And the position now says "moves left: 3"

    Example: Four hexes are too far for the wind
      Given C2 has boat(red, blue)
      When red tries "play wind C2 C6"
      Then it is illegal under survive.tile.wind

    Example: It moves no boat that another controls
      Given C2 has boat(red, 2 blue)
      When red tries "play wind C2 C5"
      Then it is illegal under survive.tile.wind and survive.boat.control

    Example: It moves an empty boat, unless the table says not
      Given C2 has boat
      When red tries "play wind C2 C5"
      Then it is legal under survive.tile.wind
      And by wind-empty-boat=no it would be illegal

    Example: Its moves are listed for the boats that the player controls
      Given the position says "complete: yes"
      And D4 has beach
      And A1 has boat(red)
      And A2 has whale
      And B2 has boat(3 blue)
      And B3 has boat(3 blue)
      And M1 has blue
      And red holds wind
      Then the legal moves are "play wind A1 A2, sail A1 A2, jump A1, sink D4"
      When the move is "play wind A1 A2"
      Then it is legal under survive.tile.wind

    Example: Where it needs passengers, an empty boat is not listed
      Given the table plays by wind-empty-boat=no
      And the position says "complete: yes"
      And D4 has beach
      And A1 has boat
      And red holds wind
      Then the legal moves are "sail A1 A2, sail A1 B2, sail A1 B3, sink D4"
      When the move is "play wind A1 A2"
      Then it is illegal under survive.tile.wind

    Example: That it moves an empty boat is assumed
      Given C2 has boat, blue
      And C3 has whale
      When red tries "play wind C2 C3 C4"
      Then it is legal under survive.tile.wind and survive.boat.empty
      And the ruling rests on assumed
      And C4 now has only boat

    Example: It does not end on another boat
      Given C2 has boat(red)
      And C3 has boat
      When red tries "play wind C2 C3"
      Then it is illegal under survive.boat.one-per-hex
      When red tries "play wind C2 B2"
      Then it is legal under survive.tile.wind
      And the ruling rests on firm sources

  @survive.tile.hazards
  Rule: Dolphins and wind meet the same hazards

    Example: A dolphin does not pass a shark
      Given C2 has red
      And C3 has shark
      When red tries "play dolphin C2 C3 C4"
      Then it is illegal under survive.tile.hazards

    Example: It may go round one, or pass a whale
      Given C2 has red
      And C3 has shark
      And B3 has whale
      When red tries "play dolphin C2 C3 B3"
      Then it is illegal under survive.tile.hazards
      When red tries "play dolphin C2 B2 B3 C4"
      Then it is legal under survive.tile.dolphin
      And C4 now has only red

    Example: Wind may end on a whale, and not pass it
      Given C2 has boat(red)
      And C3 has whale
      When red tries "play wind C2 C3 C4"
      Then it is illegal under survive.tile.hazards
      When red tries "play wind C2 C3"
      Then it sets off survive.boat.into-danger and survive.whale.attack
      And C3 now has only red, whale

    Example: Wind does not pass another boat
      Given C2 has boat(red)
      And C3 has boat
      When red tries "play wind C2 C3 C4"
      Then it is illegal under survive.tile.hazards and survive.boat.one-per-hex

  @survive.tile.relocate
  Rule: A creature tile moves a creature to any empty sea hex

    Example: Distance is no matter
      Given B1 has serpent
      And red holds move serpent
      When red tries "play serpent B1 M7"
      Then it is legal under survive.tile.relocate
      And M7 now has only serpent
      And B1 now has nothing

    Example: It is not dropped on a swimmer
      Given B1 has shark
      And M7 has blue
      When red tries "play shark B1 M7"
      Then it is illegal under survive.tile.relocate
      And the source of survive.tile.relocate here is guide

    Example: Nor on an empty boat, by our own reading of empty
      Given B1 has whale
      And M7 has boat
      When red tries "play whale B1 M7"
      Then it is illegal under survive.tile.relocate
      And the source of survive.tile.relocate here is assumed

    Example: It does not go onto land
      Given B1 has shark
      And D4 has beach
      When red tries "play shark B1 D4"
      Then it is illegal under survive.move.sea-only
      When red tries "play shark B1 D5"
      Then it is legal under survive.tile.relocate
      And D5 now has only sea, shark

    Example: With no such creature, the tile has no move
      Given the position says "complete: yes"
      And D4 has beach
      And A1 has whale
      And red holds move shark, ?
      Then the legal moves are "sink D4"
      When the move is "play whale A1 M7"
      Then it is legal under survive.tile.relocate

    Example: It needs sea, and lists no tile
      Given the position says "complete: yes"
      And D4 has beach
      And A1 has shark
      And red holds move shark
      When red tries "play shark A1 D4"
      Then it is illegal under survive.move.sea-only
      When red tries "play shark A1 A2"
      Then it is legal under survive.tile.relocate
      And the legal moves are "sink D4"
