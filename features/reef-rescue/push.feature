Feature: Fast Fin and dive

  Background:
    Given a game of reef-rescue between north and south
    And the position says "actions: {north: [beam, fin], south: [peek, dive]}"
    And the position says "ocean: {A1: little 2, A2: little 3, B1: giant whale, E8: giant whale, C3: garbage}"
    And the position says "ocean: {D1: reef, D4: reef, D8: reef}"

  @reef-rescue.push.five
  Rule: They turn up to five tiles, one at a time

    Example: Five tiles from anywhere
      When north tries "fin A1 flip E8 flip D1 flip A2 flip D8"
      Then it is legal under reef-rescue.push.five

    Example: Not a sixth
      When north tries "fin A1 flip E8 flip D1 flip A2 flip D8 flip D4"
      Then it is illegal under reef-rescue.push.five, reef-rescue.push.stop

    Example: Each tile is told, with how many are up
      When the move is "fin A1 flip A2"
      Then it is legal under reef-rescue.push.five
      And it sets off reef-rescue.push.five
      And the ruling says "tile 2 of five"
      And the ruling says "A2 shows little 3"
      And the ruling says "`flip` another"

    Example: Each tile that is face down may be next
      Given it is south's turn
      And the position says "ocean: {A1: ?, A2: ?, B1: ?, C3: ?, D1: ?, D4: ?}"
      And the position says "gaps: A1 to C8, D1 to D7, E1 to E6"
      And E7 has little 2
      And the moves so far are "dive E7"
      Then the legal moves are "flip D8, flip E8, keep E7, stop"
      When the move is "flip D8"
      Then it is legal under reef-rescue.push.five

    Example: Six cannot be face up
      Given the step is fin
      And the position says "tiles: A1, A2, B1, D1, D4, D8"
      Then the position is impossible under reef-rescue.push.five

    Example: Five can
      Given the step is fin
      And the position says "tiles: A1, A2, D1, D4, D8"
      When the move is "flip B1"
      Then it is illegal under reef-rescue.push.five, reef-rescue.push.stop
      When the move is "keep D1 D4 D8"
      Then it is legal under reef-rescue.fin.keep

    Example: With only the step typed, a flip is the first
      Given the step is fin
      When the move is "flip A1"
      Then it is legal under reef-rescue.push.five
      And the position now says "tiles: A1"
      And the position now says "step: fin"

  @reef-rescue.push.garbage
  Rule: A Garbage Patch ends the turn

    Example: Even a whole creature is lost
      When north tries "fin B1 flip E8 flip C3"
      Then it sets off reef-rescue.push.garbage
      And the position now says "turn: south"
      And the position now says "rescued north: nothing"
      And the position now says "tiles: nothing"

    Example: Nothing is kept after it
      Given the moves so far are "fin B1 flip E8 flip C3"
      When the move is "keep B1 E8"
      Then it is illegal under reef-rescue.push.garbage

    Example: No tile is turned after it
      Given it is south's turn
      And the moves so far are "dive C3"
      When south tries "flip A1"
      Then it is illegal under reef-rescue.push.garbage

    Example: Going on depends on a tile that nobody has named
      When north tries "fin C5 flip A1"
      Then it depends under reef-rescue.push.garbage on "C5"
      And with "C5: garbage" it would be illegal
      And with "C5: little 2" it would be legal

    Example: Revealing garbage ends the turn
      When north tries "fin C5 reveal garbage"
      Then it sets off reef-rescue.push.garbage
      And the position now says "turn: south"

    Example: What may be done instead is the next player's
      Given the moves so far are "fin C3"
      When the move is "flip C4"
      Then it is illegal under reef-rescue.push.garbage
      And they could instead "south: dive C4"

    Example: It cannot lie face up in a fin
      Given the step is fin
      And the position says "tiles: A1, C3"
      Then the position is impossible under reef-rescue.push.garbage

    Example: Nobody has rescued one
      Given the position says "rescued: north: garbage"
      Then the position is impossible under reef-rescue.push.garbage

    Example: Until a tile is named, it can only be told or left
      Given the moves so far are "fin C5"
      Then the legal moves are "reveal little 2, reveal little 3, reveal little 4, reveal giant whale, reveal garbage, stop"
      When the move is "reveal garbage"
      Then it sets off reef-rescue.push.garbage

    Example: Garbage that was known may be told again
      Given the moves so far are "fin C3"
      When the move is "reveal garbage"
      Then it is legal under reef-rescue.tile.reveal
      When the move is "stop"
      Then it is illegal under reef-rescue.push.garbage
      When the move is "reveal reef"
      Then it is illegal under reef-rescue.tile.reveal

    Example: It is forgotten once the next player has begun
      Given the moves so far are "fin C3"
      When the move is "dive A1"
      And north tries "stop"
      Then it is illegal under reef-rescue.turn.clockwise
      When south tries "flip C3"
      Then it sets off reef-rescue.push.garbage
      And the ruling says "Face down again: A1 and C3"

  @reef-rescue.push.stop
  Rule: The player may stop after any tile, and must after the fifth

    Example: After one tile
      When north tries "fin A1 stop"
      Then it is legal under reef-rescue.push.stop
      And the ruling rests on assumed
      And the position now says "turn: south"

    Example: After five, only keeping and stopping are left
      Given the moves so far are "fin A1 flip E8 flip D1 flip A2 flip B1"
      Then the legal moves are "keep B1 E8, stop"
      When north tries "flip D4"
      Then it is illegal under reef-rescue.push.five, reef-rescue.push.stop

  @reef-rescue.fin.keep
  Rule: Fast Fin keeps a whole Gigantic Creature or the whole reef

    Example: A creature
      When north tries "fin B1 flip A1 flip E8 keep B1 E8"
      Then it is legal under reef-rescue.fin.keep
      And the position now says "rescued north: 2 giant whale"

    Example: The reef
      When north tries "fin D1 D4 D8 keep D1 D4 D8"
      Then it is legal under reef-rescue.fin.keep

    Example: Not a Little Creature
      When north tries "fin B1 flip A1 flip E8 keep A1"
      Then it is illegal under reef-rescue.fin.keep
      And the ruling rests on community

    Example: Not one half
      When north tries "fin B1 keep B1"
      Then it is illegal under reef-rescue.fin.keep

    Example: Not a creature and the reef
      When north tries "fin D1 D4 D8 B1 E8 keep D1 D4 D8 B1 E8"
      Then it is illegal under reef-rescue.fin.keep
      And the ruling rests on assumed
      And by fin-sets=all it would be legal

    Example: A refusal is no firmer than its weakest case
      Given the moves so far are "fin A1 flip B4"
      When north tries "keep A1"
      Then it is illegal under reef-rescue.fin.keep, reef-rescue.push.garbage
      And the ruling rests on community

    Example: With no tiles typed, it has turned those that it keeps
      Given the step is fin
      When the move is "keep B1 E8"
      Then it is legal under reef-rescue.fin.keep
      And the position now says "gaps: B1, E8"

    Example: A tile that is face down is not kept
      When the move is "fin B1 keep B1 E8"
      Then it is illegal under reef-rescue.fin.keep

    Example: A tile that is face down is refused with no question
      When the move is "fin B1 keep B1 C5"
      Then it is illegal under reef-rescue.fin.keep
      And the ruling says "has not turned up C5"

  @reef-rescue.dive.keep
  Rule: A dive keeps the Little Creatures

    Example: The Little Creature tiles shown
      Given it is south's turn
      When south tries "dive A1 B1 A2 keep A1 A2"
      Then it is legal under reef-rescue.dive.keep
      And the ruling rests on assumed
      And the position now says "rescued south: little 2, little 3"
      And by dive-keeps=sets it would be illegal

    Example: Not a Gigantic Creature
      Given it is south's turn
      When south tries "dive A1 B1 E8 keep B1 E8"
      Then it is illegal under reef-rescue.dive.keep
      And by dive-keeps=sets it would be legal
      And by dive-keeps=anything it would be legal

    Example: Not a Little Creature tile together with a set
      Given it is south's turn
      When the move is "dive A1 B1 E8 keep A1 B1 E8"
      Then it is illegal under reef-rescue.dive.keep

    Example: Nor with one half
      Given it is south's turn
      When the move is "dive A1 B1 keep A1 B1"
      Then it is illegal under reef-rescue.dive.keep

    Example: Tiles of two, three and four together
      Given it is south's turn
      And A3 has little 4
      When the move is "dive A1 A2 A3 keep A1 A2 A3"
      Then it is legal under reef-rescue.dive.keep
