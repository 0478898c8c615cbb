Feature: The peek

  Background:
    Given a game of reef-rescue between north and south
    And the position says "actions: north: peek, fin"
    And the position says "gaps: A1"
    And the position says "ocean: {A3: little 3, B2: garbage, D7: reef}"

  @reef-rescue.peek.look
  Rule: A peek looks at any three tiles in secret

    Example: Only that player sees them
      When north tries "peek A3 B2 D7"
      Then it is legal under reef-rescue.peek.look
      And north sees "D7: reef"
      And south sees "D7: nothing"

    Example: Four are too many
      When north tries "peek A3 B2 D7 D8"
      Then it is illegal under reef-rescue.peek.look

    Example: Two are too few
      When north tries "peek A3 B2"
      Then it is illegal under reef-rescue.peek.look

    Example: Two will do when no more are left
      Given it is south's turn
      And the position says "actions: south: peek, fin"
      And the position says "ocean: {A3: ?, B2: ?, D7: ?}"
      And the position says "gaps: A1 to D8, E1 to E6"
      When south tries "peek E7 E8"
      Then it is legal under reef-rescue.peek.look
      And the ruling rests on assumed

    Example: Each three of the tiles are listed
      Given it is south's turn
      And the position says "actions: south: peek, dive"
      And the position says "ocean: {A3: ?, B2: ?, D7: ?}"
      And the position says "gaps: A1 to D8, E1 to E4"
      Then the legal moves are "peek E5 E6 E7, peek E5 E6 E8, peek E5 E7 E8, peek E6 E7 E8, dive E5, dive E6, dive E7, dive E8"
      When the move is "peek E5 E6 E7"
      Then it is legal under reef-rescue.peek.look
      And it sets off reef-rescue.peek.look
      And the ruling rests on firm sources

    Example: No peek holds two while more are left
      Given the step is peek
      And the position says "tiles: A3, B2"
      Then the position is impossible under reef-rescue.peek.look

  @reef-rescue.peek.put-back
  Rule: They go back face down anywhere

    Example: In another order, and into a gap
      When north tries "peek A3 B2 D7 put B2 A3 A1"
      Then it is legal under reef-rescue.peek.put-back
      And B2 now has only little 3
      And A3 now has only garbage
      And A1 now has only reef
      And the position now says "gaps: D7"
      And by peek-into-gaps=no it would be illegal

    Example: Not on top of another tile
      When north tries "peek A3 B2 D7 put B2 A3 A2"
      Then it is illegal under reef-rescue.peek.put-back
      And they could instead "put B2 A3 D7"

    Example: Not two in one place
      When north tries "peek A3 B2 D7 put B2 B2 A1"
      Then it is illegal under reef-rescue.peek.put-back

    Example: None is kept
      When north tries "peek A3 B2 D7 keep A3"
      Then it is illegal under reef-rescue.peek.put-back

    Example: Another player no longer knows a tile that was picked up
      Given the position says "seen: south: A3"
      When north tries "peek A3 B2 D7 put B2 A3 D7"
      Then it sets off reef-rescue.peek.put-back
      And north sees "B2: little 3"
      And south sees "B2: nothing"
      And south sees "A3: nothing"

    Example: Each order of the places is listed
      Given the table plays by peek-into-gaps=no
      And the moves so far are "peek A3 B2 D7"
      Then the legal moves are "put A3 B2 D7, put A3 D7 B2, put B2 A3 D7, put B2 D7 A3, put D7 A3 B2, put D7 B2 A3"
      When the move is "put back"
      Then it is legal under reef-rescue.peek.put-back
      And the ruling rests on firm sources
      And the position now says "turn: south"

    Example: All three go back
      When the move is "peek A3 B2 D7 put A3 B2"
      Then it is illegal under reef-rescue.peek.put-back

    Example: A gap is used only by assumption
      When the move is "peek A3 B2 D7 put A3 B2 A1"
      Then it is legal under reef-rescue.peek.put-back
      And the ruling rests on assumed

    Example: Putting back needs a peek
      Then "put A3 B2 D7" is bad input that suggests "Give the action first"
      When the move is "peek A3 B2 D7 stop"
      Then it is illegal under reef-rescue.peek.put-back

    Example: A peek that is typed as under way goes on
      Given the step is peek
      And the position says "tiles: A3, B2, D7"
      Then north sees "B2: garbage"
      And south sees "B2: nothing"
      When the move is "reveal reef"
      Then it is legal under reef-rescue.tile.reveal
      And it sets off reef-rescue.peek.put-back
      When the move is "reveal little 4"
      Then it is illegal under reef-rescue.tile.reveal
      And the ruling says "something else"

  @reef-rescue.peek.garbage
  Rule: Garbage does no harm in a peek

    Example: The player still puts the tiles back
      When north tries "peek A3 B2 D7"
      Then it sets off reef-rescue.peek.garbage, reef-rescue.peek.put-back
      And nothing is lost
      And the position now says "turn: north"
