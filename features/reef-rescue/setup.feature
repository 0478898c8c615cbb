Feature: Setting up

  @reef-rescue.setup.players
  Rule: Two to five play

    Example: Five may play
      Given a new game of reef-rescue for 5 players
      Then the set-up says "north, east, south, west and corner" under reef-rescue.setup.players

    Example: Six may not
      Given a game of reef-rescue between ann, bo, cy, di, ed and flo
      Then the position is impossible under reef-rescue.setup.players

    Example: Nor may one
      Given a game of reef-rescue between ann
      Then the position is impossible under reef-rescue.setup.players

  @reef-rescue.setup.ocean
  Rule: Forty tiles lie face down, eight by five

    Example: A new Ocean has no gap, and nobody has seen a tile
      Given a new game of reef-rescue for 2 players
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean
      And the position now says "gaps: none"
      And north sees "A1: nothing"
      And "fin F1" is bad input that suggests "E1"
      And "fin A9" is bad input that suggests "A8"

    Example: There is no fourth reef section
      Given a game of reef-rescue between north and south
      And the position says "rescued: north: 3 reef"
      And A1 has reef
      Then the position is impossible under reef-rescue.setup.ocean

    Example: Nor can a fourth be revealed
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "rescued: south: 3 reef"
      When north tries "fin A1 reveal reef"
      Then it is illegal under reef-rescue.setup.ocean

    Example: A table's own mix bounds what a tile can be
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "mix: 1 garbage"
      And E8 has garbage
      When north tries "fin A1 reveal garbage"
      Then it is illegal under reef-rescue.setup.ocean

    Example: In a complete position each gap is a rescued tile
      Given a game of reef-rescue between north and south
      And the position says "complete: yes"
      And the position says "gaps: A1, A2"
      And the position says "rescued: north: little 2"
      Then the position is impossible under reef-rescue.setup.ocean

    Example: A dealt game says that its mix is for practice
      Given a new game of reef-rescue for 2 players
      Then the set-up says "practice mix" under reef-rescue.setup.ocean
      And the position now says "mix: practice"

    Example: There is no forty-first tile
      Given a game of reef-rescue between north and south
      And the position says "rescued: north: 40 little 2"
      And A1 has reef
      Then the position is impossible under reef-rescue.setup.ocean

    Example: Nor in a table's own mix
      Given a game of reef-rescue between north and south
      And the position says "mix: 41 little 2"
      Then the position is impossible under reef-rescue.setup.ocean

    Example: A file has no more of a tile than its mix
      Given a game of reef-rescue between north and south
      And the position says "mix: 1 garbage"
      And the position says "ocean: {A1: garbage, A2: garbage}"
      Then the position is impossible under reef-rescue.setup.ocean

    Example: A mix of all forty leaves no room for another kind
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "mix: 39 little 2, garbage"
      And the moves so far are "fin A1"
      Then the legal moves are "reveal little 2, reveal garbage, stop"
      When the move is "reveal little 3"
      Then it is illegal under reef-rescue.setup.ocean

    Example: In a complete position each rescued tile is a gap
      Given a game of reef-rescue between north and south
      And the position says "complete: yes"
      And the position says "gaps: A1"
      And the position says "rescued: north: 2 little 2"
      Then the position is impossible under reef-rescue.setup.ocean

    Example: One for one is sound
      Given a game of reef-rescue between north and south
      And the position says "complete: yes"
      And the position says "gaps: A1"
      And the position says "rescued: north: little 2"
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean

    Example: So are more gaps, where some rescued tiles are not typed
      Given a game of reef-rescue between north and south
      And the position says "complete: yes"
      And the position says "gaps: A1, A2, A3"
      And the position says "rescued: north: little 2, ?"
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean

    Example: A new game is not over
      Given a new game of reef-rescue for 2 players
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean
      And the position now says "step: action"
      And the position now says "turn: north"

    Example: A table's own mix may have all forty
      Given a game of reef-rescue between north and south
      And the position says "mix: 40 little 2"
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean

    Example: In a complete position, tiles that are not typed leave no gap
      Given a game of reef-rescue between north and south
      And the position says "complete: yes"
      And the position says "gaps: A1"
      And the position says "rescued: north: little 2, ?"
      Then the set-up says "40 tiles" under reef-rescue.setup.ocean

    Example: The guide bounds the reef, and a mix is only assumed
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "rescued: south: 3 reef"
      And the position says "mix: 1 garbage"
      And E8 has garbage
      And the moves so far are "beam A1"
      When the move is "reveal reef"
      Then the source of reef-rescue.setup.ocean here is guide
      When the move is "reveal garbage"
      Then the source of reef-rescue.setup.ocean here is assumed

    Example: A mix that has one reef section allows no second
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "mix: 1 reef"
      And E8 has reef
      When the move is "beam A1 reveal reef"
      Then it is illegal under reef-rescue.setup.ocean
      And the source of reef-rescue.setup.ocean here is assumed

    Example: A full mix refuses a tile that it lacks
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      And the position says "mix: 40 little 2"
      When the move is "beam A1 reveal garbage"
      Then it is illegal under reef-rescue.setup.ocean
      And the source of reef-rescue.setup.ocean here is assumed

  @reef-rescue.setup.action-cards
  Rule: Each player has two double-sided cards

    Example: The checklist hands them out
      Given a new game of reef-rescue for 3 players
      Then the set-up says "two action cards" under reef-rescue.setup.action-cards

    Example: Nobody has three actions face up
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin, dive"
      Then the position is impossible under reef-rescue.setup.action-cards

    Example: Nobody has one action twice
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, beam"
      Then the position is impossible under reef-rescue.setup.action-cards

  @reef-rescue.setup.card-pairs
  Rule: Beam shares a card with peek, and fin with dive

    Example: Both sides of one card cannot be up
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, peek"
      Then the position is impossible under reef-rescue.setup.card-pairs

    Example: A table whose cards are paired otherwise says so
      Given a game of reef-rescue between north and south
      And the table plays by card-pairs=beam-fin
      And the position says "actions: north: beam, peek"
      When north tries "beam A1 stop"
      Then it sets off reef-rescue.setup.card-pairs
      And the position now says "actions north: fin, peek"

    Example: An action that is up only by this assumption says so
      Given a game of reef-rescue between north and south
      And the position says "actions: {north: [beam, fin], south: [beam, fin]}"
      And the moves so far are "beam A1 stop beam A1 stop"
      When north tries "peek A1 A2 A3"
      Then it is legal under reef-rescue.turn.choose-action
      And the ruling rests on assumed

    Example: One action that is typed rules out another only by the pairing
      Given a game of reef-rescue between north and south
      And the position says "north actions: beam"
      When north tries "peek A1 A2 A3"
      Then it is illegal under reef-rescue.turn.choose-action
      And the ruling rests on assumed

    Example: Dive turns over to fin, and peek to beam
      Given a game of reef-rescue between north and south
      And the position says "actions: {north: [peek, dive], south: [peek, dive]}"
      And A1 has little 2
      When the move is "dive A1 stop peek A1 A2 A3 put back"
      Then it sets off reef-rescue.setup.card-pairs
      And the position now says "actions north: peek, fin"
      And the position now says "actions south: beam, dive"

    Example: Another pairing that the typed cards rule out is not offered
      Given a game of reef-rescue between north and south
      And the position says "actions: north: beam, fin"
      When the move is "beam A1 stop"
      Then it sets off reef-rescue.setup.card-pairs
      And by card-pairs=beam-dive it would be legal
