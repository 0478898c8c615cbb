Feature: The creature die

  Background:
    Given a game of survive between red and blue
    And blue holds none

  @survive.creature.roll
  Rule: The die picks the kind that moves

    Example: The rolled kind moves, and the turn ends
      Given C4 has shark
      And A1 has whale
      And the moves so far are "roll shark"
      When red tries "shark C4 C5"
      Then it is legal under survive.creature.roll
      And the position now says "turn: blue"

    Example: Another kind does not
      Given C4 has shark
      And A1 has whale
      And the moves so far are "roll whale"
      When red tries "shark C4 C5"
      Then it is illegal under survive.creature.roll

    Example: No creature moves before the roll
      Given C4 has shark
      And the step is roll
      When red tries "shark C4 C5"
      Then it is illegal under survive.creature.roll

    Example: There is no second roll
      Given C4 has shark
      And the moves so far are "roll shark"
      When red tries "roll whale"
      Then it is illegal under survive.creature.roll

    Example: The die has three kinds of face
      Given C4 has shark
      And the step is roll
      Then the legal moves are "roll serpent, roll shark, roll whale"
      When the move is "roll shark"
      Then it is legal under survive.creature.roll
      And it sets off survive.creature.roll
      And the ruling says "decides on the shark's move"

    Example: A bare path moves the kind that was rolled
      Given C4 has shark, whale, boat
      And the moves so far are "roll whale"
      When red tries "C4 C5"
      Then it is legal under survive.creature.roll and survive.whale.range
      And C5 now has only whale

    Example: A bare path from another kind is refused
      Given C4 has shark
      And A1 has whale
      And the moves so far are "roll whale"
      When red tries "C4 C5"
      Then it is illegal under survive.creature.roll

    Example: With no step typed, a bare path moves a lone creature
      Given C4 has shark
      When red tries "C4 C5"
      Then it is legal under survive.creature.roll and survive.shark.range

    Example: Passing does not skip the die
      Given the step is roll
      When red tries "pass"
      Then it is illegal under survive.creature.roll

    Example: With no island left, the die follows the moves
      Given the table plays by volcano=last-explorer
      And the position says "complete: yes"
      And A1 has red
      And M1 has serpent
      And the step is move
      Then the legal moves are "swim A1 A2, swim A1 B2, swim A1 B3, roll serpent, roll shark, roll whale"
      When the move is "serpent M1 M2"
      Then it is illegal under survive.creature.roll and survive.turn.order
      When the move is "swim A1 A2"
      Then the ruling says "must then roll the creature die"
      When the move is "roll shark"
      Then it is legal under survive.creature.roll

    Example: At the move step a bare path from a lone creature comes too soon
      Given the position says "complete: yes"
      And the step is move
      And C4 has shark
      When red tries "C4 C5"
      Then it is illegal under survive.creature.roll and survive.turn.order

  @survive.creature.optional
  Rule: The creature need not move

    Example: The player may pass
      Given C4 has shark
      And the moves so far are "roll shark"
      When red tries "pass"
      Then it is legal under survive.creature.optional
      And the position now says "turn: blue"
      And by creature-move=required it would be illegal

    Example: By the guide the player may not
      Given the table plays by creature-move=required
      And C4 has shark
      And the moves so far are "roll shark"
      When red tries "pass"
      Then it is illegal under survive.creature.optional

    Example: Nor may the next player just begin
      Given the table plays by creature-move=required
      And C4 has shark
      And A1 has boat
      And the moves so far are "roll shark"
      When blue tries "sail A1 A2"
      Then it is illegal under survive.creature.optional

    Example: Even by the guide, a creature that is walled in stays
      Given the table plays by creature-move=required
      And G6 has serpent
      And the position says "board: {F6: beach, F7: beach, G5: beach, G7: beach, H6: beach, H7: beach}"
      And the moves so far are "roll serpent"
      When red tries "pass"
      Then it is legal under survive.creature.optional

    Example: Whether it is walled in is asked, where a slot beside it is not typed
      Given the table plays by creature-move=required
      And G6 has serpent
      And the position says "board: {F6: beach, F7: beach, G5: beach, G7: beach, H6: beach}"
      And the moves so far are "roll serpent"
      When red tries "pass"
      Then it depends on "Is H7 still a tile, or sea?"
      And with "H7: sea" it would be illegal
      And with "H7: tile" it would be legal

    Example: It is asked too when the next player just begins
      Given the table plays by creature-move=required
      And G6 has serpent
      And A1 has boat
      And the moves so far are "roll serpent"
      When blue tries "sail A1 A2"
      Then it depends on "still a tile, or sea?"

    Example: With no roll typed, the ruling says which it took
      Given the table plays by creature-move=required
      And C4 has whale
      When red tries "pass"
      Then it is illegal under survive.creature.optional
      And the ruling says "with the whale rolled"

    Example: By the guide, passing is not listed
      Given the table plays by creature-move=required
      And A1 has serpent
      And the moves so far are "roll serpent"
      Then the legal moves are "serpent A1 A2, serpent A1 B2, serpent A1 B3"
      When the move is "pass"
      Then it is illegal under survive.creature.optional

    Example: The next player's move leaves the creatures
      Given C4 has shark
      And A1 has boat
      And D4 has beach
      And the moves so far are "roll shark"
      When blue tries "sail A1 A2"
      Then it is legal under survive.boat.empty
      And the ruling says "Red left the creatures where they are"
      When the move is "sink D4, reveal held, roll shark, pass"
      Then it is legal under survive.creature.optional
      And the ruling says "Blue leaves the creatures"

    Example: With no roll typed and several kinds about, it takes the whale
      Given C4 has whale
      And A1 has serpent
      When red tries "pass"
      Then it is legal under survive.creature.optional
      And the ruling says "with the whale rolled"

  @survive.creature.none-in-play
  Rule: With none of that kind on the board, nothing happens

    Example: The turn ends, and no other kind moves
      Given C4 has shark
      When red tries "roll whale"
      Then it is legal under survive.creature.roll
      And it sets off survive.creature.none-in-play
      And the position now says "turn: blue"

    Example: A passenger of unknown colour is no shark
      Given C4 has boat(blue, ?)
      When red tries "roll shark"
      Then it sets off survive.creature.none-in-play
      And the position now says "turn: blue"

    Example: A fragment does not show that the serpents are gone
      When red tries "roll serpent"
      Then it sets off survive.creature.none-in-play
      And the ruling says "No serpent is typed"

  @survive.creature.coexist
  Rule: Creatures ignore one another

    Example: A whale crosses a serpent and joins a shark
      Given C2 has whale
      And C3 has serpent
      And C4 has shark
      When red tries "whale C2 C3 C4"
      Then it is legal under survive.creature.coexist
      And C3 now has only serpent
      And C4 now has only shark, whale

    Example: It may end beside another, one hex off
      Given C2 has serpent
      And C3 has shark
      When red tries "serpent C2 C3"
      Then it is legal under survive.creature.coexist

  @survive.creature.stops
  Rule: A creature stops where it attacks

    Example: A shark does not pass over swimmers
      Given C2 has shark
      And C3 has red
      And C4 has blue
      When red tries "shark C2 C3 C4"
      Then it is illegal under survive.creature.stops
      And by shark-passes-swimmers=yes it would be legal

    Example: Given only the ends, the swimmer is named as what blocks it
      Given C2 has shark
      And C3 has red
      When red tries "shark C2 C4"
      Then it is illegal under survive.creature.stops
      And the ruling says "C3"

    Example: By the guide it harms only where it stops
      Given the table plays by shark-passes-swimmers=yes
      And C2 has shark
      And C3 has red
      And C4 has blue
      When red tries "shark C2 C3 C4"
      Then it is legal under survive.creature.stops
      And C3 now has only red
      And C4 now has only shark

    Example: A whale does not pass over a loaded boat, and may go round it
      Given C2 has whale
      And C3 has boat(red)
      When red tries "whale C2 C3 C4"
      Then it is illegal under survive.creature.stops
      When red tries "whale C2 C4"
      Then it is legal under survive.whale.range
      And C3 now has only boat(red)

    Example: A shark's list ends at a swimmer
      Given A1 has shark
      And B2 has blue
      And B3 has blue
      And the moves so far are "roll shark"
      Then the legal moves are "shark A1 A2, shark A1 B2, shark A1 B3, shark A1 A3, shark A1 B4, pass"
      When the move is "shark A1 B2 B1"
      Then it is illegal under survive.creature.stops

    Example: A whale is stopped by the boat, not by the swimmer beside it
      Given C2 has whale
      And C3 has boat(red), blue
      When red tries "whale C2 C3 C4"
      Then it is illegal under survive.creature.stops
      And the ruling says "must stop at the loaded boat"

    Example: Only what lies in the way is named
      Given C2 has shark
      And C3 has red
      And D4 has beach
      And B4 has blue
      And C5 has boat
      When red tries "shark C2 C4"
      Then it is illegal under survive.creature.stops

  @survive.serpent.range
  Rule: A serpent moves one hex

    Example: One hex is allowed
      Given C2 has serpent
      When red tries "serpent C2 C3"
      Then it is legal under survive.serpent.range
      And C3 now has only serpent

    Example: Two are not
      Given C2 has serpent
      When red tries "serpent C2 C4"
      Then it is illegal under survive.serpent.range

    Example: Two steps are too many even where they end next door
      Given C4 has serpent
      When red tries "serpent C4 B4 C5"
      Then it is illegal under survive.serpent.range
      And the ruling says "C4 to C5 by way of B4 is 2 hexes"

    Example: Each neighbouring sea hex is listed
      Given C4 has serpent
      And D4 has beach
      And the moves so far are "roll serpent"
      Then the legal moves are "serpent C4 B3, serpent C4 B4, serpent C4 C3, serpent C4 C5, serpent C4 D3, pass"
      When the move is "serpent C4 B3"
      Then it is legal under survive.serpent.range

    Example: Two rows down is too far
      Given A1 has serpent
      When red tries "serpent A1 C3"
      Then it is illegal under survive.serpent.range

  @survive.serpent.attack
  Rule: A serpent takes swimmers and loaded boats

    Example: Boat, passengers and swimmers all go
      Given C2 has serpent
      And C3 has boat(blue), red
      When red tries "serpent C2 C3"
      Then it is legal under survive.serpent.range
      And it sets off survive.serpent.attack
      And C3 now has only serpent
      And the position now says "lost: red, blue"

    Example: Nobody swims beside a serpent
      Given C2 has serpent, blue
      Then the position is impossible under survive.serpent.attack

    Example: No loaded boat floats beside a serpent
      Given C2 has serpent, boat(blue)
      Then the position is impossible under survive.serpent.attack

  @survive.serpent.empty-boat
  Rule: A serpent leaves an empty boat

    Example: The swimmer goes and the boat stays
      Given C2 has serpent
      And C3 has boat, blue
      When red tries "serpent C2 C3"
      Then it is legal under survive.serpent.range
      And it sets off survive.serpent.empty-boat
      And C3 now has only boat, serpent

  @survive.shark.range
  Rule: A shark moves one or two hexes

    Example: Two hexes are allowed
      Given C2 has shark
      When red tries "shark C2 C4"
      Then it is legal under survive.shark.range
      And C4 now has only shark

    Example: Three are not
      Given C2 has shark
      When red tries "shark C2 C5"
      Then it is illegal under survive.shark.range

    Example: Two rows down is within it
      Given A1 has shark
      When red tries "shark A1 C3"
      Then it is legal under survive.shark.range

    Example: Three rows down is not
      Given A1 has shark
      When red tries "shark A1 D2"
      Then it is illegal under survive.shark.range

  @survive.shark.attack
  Rule: A shark takes every swimmer where it stops

    Example: The mover's own swimmer goes too
      Given C2 has shark
      And C3 has red, 2 blue
      When red tries "shark C2 C3"
      Then it is legal under survive.shark.range
      And it sets off survive.shark.attack
      And C3 now has only shark
      And the position now says "lost: red, 2 blue"

    Example: A landing hex is sea, and no shelter
      Given B2 has shark
      And B1 has blue
      When red tries "shark B2 B1"
      Then it is legal under survive.shark.range
      And it sets off survive.shark.attack
      And the position now says "lost: blue"

    Example: Nobody swims beside a shark
      Given C2 has shark, blue
      Then the position is impossible under survive.shark.attack

  @survive.shark.ignores-boats
  Rule: A shark harms no boat

    Example: Only the swimmer beside the boat is taken
      Given C2 has shark
      And C3 has boat(blue), blue
      When red tries "shark C2 C3"
      Then it is legal under survive.shark.range
      And it sets off survive.shark.ignores-boats
      And C3 now has only boat(blue), shark

    Example: A shark passes a loaded boat
      Given C2 has shark
      And C3 has boat(blue)
      When red tries "shark C2 C3 C4"
      Then it is legal under survive.shark.ignores-boats
      And nothing is lost

  @survive.whale.range
  Rule: A whale moves one to three hexes

    Example: Three hexes are allowed
      Given C2 has whale
      When red tries "whale C2 C5"
      Then it is legal under survive.whale.range
      And C5 now has only whale

    Example: Four are not
      Given C2 has whale
      When red tries "whale C2 C6"
      Then it is illegal under survive.whale.range

    Example: A winding path counts every hex
      Given C2 has whale
      When red tries "whale C2 B2 B3 C3 C4"
      Then it is illegal under survive.whale.range

    Example: Its list has every hex within three
      Given A1 has whale
      And D4 has beach
      And B2 has boat(blue)
      And B3 has boat(blue)
      And the moves so far are "roll whale"
      Then the legal moves are "whale A1 A2, whale A1 B2, whale A1 B3, whale A1 A3, whale A1 B4, whale A1 A4, whale A1 B5, whale A1 C4, whale A1 C5, pass"
      When the move is "whale A1 C4"
      Then it is legal under survive.whale.range

    Example: It follows the edge of the board
      Given F1 has whale
      When red tries "whale F1 H1"
      Then it is legal under survive.whale.range
      And the ruling says "2 hexes"

  @survive.whale.attack
  Rule: A whale wrecks a loaded boat

    Example: The passengers become swimmers
      Given C2 has whale
      And C3 has boat(2 blue)
      When red tries "whale C2 C3"
      Then it is legal under survive.whale.range
      And it sets off survive.whale.attack
      And C3 now has only 2 blue, whale
      And the position now says "lost: nothing"

    Example: No loaded boat floats beside a whale
      Given C2 has whale, boat(blue)
      Then the position is impossible under survive.whale.attack

  @survive.whale.capsized-eaten
  Rule: A shark in the hex takes those who are tipped out

    Example: The whale feeds the shark
      Given C2 has whale
      And C3 has boat(2 blue), shark
      When red tries "whale C2 C3"
      Then it is legal under survive.whale.range
      And it sets off survive.whale.attack and survive.whale.capsized-eaten
      And C3 now has only shark, whale
      And the position now says "lost: 2 blue"

  @survive.whale.ignores
  Rule: A whale harms no swimmer and no empty boat

    Example: It passes a swimmer and stops by an empty boat
      Given C2 has whale
      And C3 has blue
      And C4 has boat
      When red tries "whale C2 C3 C4"
      Then it is legal under survive.whale.ignores
      And nothing is lost
      And C3 now has only blue
      And C4 now has only boat, whale

    Example: It stops beside a swimmer
      Given C2 has whale
      And C3 has blue
      When red tries "whale C2 C3"
      Then it sets off survive.whale.ignores
      And C3 now has only blue, whale
      And the position now says "turn: blue"
