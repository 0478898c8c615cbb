Feature: The end of the game

  Background:
    Given a game of aquatica between north, east and south
    And it is east's turn
    And the position says "modules: none"
    And the position says "location deck: 20"
    And the position says "character deck: 5"

  @aquatica.end.one-more-turn
  Rule: Everyone has one more turn

    Example: The player who triggered it goes last
      Given the position says "location deck: 6"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.one-more-turn
      And the position now says "turns left: 3"

    Example: The game then ends
      Given the position says "turns left: 3"
      And the moves so far are "play matrona; end; play matrona; end; play matrona; end"
      When east tries "play matrona"
      Then it is legal under aquatica.turn.one-card
      When the move is "end; south: play matrona"
      Then it is illegal under aquatica.end.one-more-turn

    Example: A second trigger adds nothing
      Given the position says "turns left: 0"
      And the position says "location deck: 6"
      And the position says "east locations: 5 cards"
      When the move is "play sea horse; scout; end; south: play matrona"
      Then it is illegal under aquatica.end.one-more-turn

    Example: An end that was triggered some time ago
      Given the position says "location deck: 0"
      When the move is "play matrona; end; play matrona"
      Then it depends under aquatica.end.one-more-turn on "How many turns are left"
      And with "turns left: 0" it would be illegal

    Example: The count runs down to the result
      Given the position says "turns left: 1"
      When the move is "play matrona; end"
      Then the position now says "turns left: 0"
      And the ruling says "south's last turn"
      When the move is "play matrona; end"
      Then the position now says "step: over"
      And the position now says "turns left: nothing"
      And it sets off aquatica.points.winner
      And the legal moves are "none"
      When the move is "play matrona"
      Then it is illegal under aquatica.end.one-more-turn

    Example: Two whole rounds cannot be left
      Given the position says "turns left: 6"
      Then the position is impossible under aquatica.end.one-more-turn

    Example: Four goals that are typed have triggered it
      Given the position says "goals: {eight-in-hand: north, five-on-board: north, three-scored: north, two-wild: north}"
      When the move is "play matrona; end; play matrona"
      Then it depends under aquatica.end.one-more-turn on "How many turns are left"

    Example: So has an empty character deck
      Given the position says "character deck: 0"
      When the move is "play matrona; end; play matrona"
      Then it depends under aquatica.end.one-more-turn on "How many turns are left"

    Example: So has an empty coral supply
      Given the position says "modules: reefs"
      And the position says "coral supply: 0"
      When the move is "play matrona; end; play matrona"
      Then it depends under aquatica.end.one-more-turn on "How many turns are left"

    Example: The next player's name does not start a turn after the last
      Given the position says "turns left: 0"
      And the moves so far are "play matrona"
      When south tries "play matrona"
      Then it is illegal under aquatica.end.one-more-turn

  @aquatica.end.finish-round
  Rule: With turn-order mantas the round is finished first

    Example: South finishes it, and then all three play
      Given the position says "modules: turn order mantas"
      And the position says "location deck: 6"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.finish-round
      And the position now says "turns left: 4"

    Example: By the FAQ it goes with tribes
      Given the table plays by finish-round=tribes
      And the position says "modules: tribes"
      And the position says "location deck: 6"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.finish-round
      And the position now says "turns left: 4"

    Example: From the first seat, five turns are left
      Given it is north's turn
      And the position says "modules: turn order mantas"
      And the position says "location deck: 6"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.finish-round
      And the position now says "turns left: 5"

    Example: The last turns, and the refusal of one more, cite it
      Given the position says "modules: turn order mantas"
      And the position says "turns left: 0"
      When the move is "play matrona"
      Then it is legal under aquatica.end.finish-round
      When the move is "end; south: play matrona"
      Then it is illegal under aquatica.end.one-more-turn and aquatica.end.finish-round

  @aquatica.end.four-goals
  Rule: Four goals trigger it

    Example: The fourth
      Given the position says "goals: {eight-in-hand: east, five-on-board: east, three-scored: east, two-wild: none}"
      And the position says "east mantas: 1 coin, 2 wild"
      When the move is "claim two-wild"
      Then it sets off aquatica.end.four-goals, aquatica.end.one-more-turn

    Example: The third is not enough
      Given the position says "goals: {eight-in-hand: east, five-on-board: east, three-scored: none, two-wild: none}"
      And the position says "east mantas: 2 x 1 coin, 2 wild"
      And the position says "east scored: 1, 1, 1"
      When the move is "claim two-wild"
      Then the position now says "turns left: nothing"
      When the move is "claim three-scored"
      Then it sets off aquatica.end.four-goals

  @aquatica.end.location-deck
  Rule: The location deck runs out

    Example: Its last six are dealt
      Given the position says "location deck: 6"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.location-deck

    Example: Fewer than six are left
      Given the position says "location deck: 2"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.end.location-deck
      And the position now says "bottom row: ?; ?"

  @aquatica.end.character-deck
  Rule: The character deck runs out

    Example: When has the character deck run out? When its last card joins the row
      Given the position says "character deck: 1"
      When the move is "play diplomatic crab; recruit 1"
      Then it sets off aquatica.end.character-deck, aquatica.end.one-more-turn
      And the position now says "turns left: 3"

    Example: Not with reefs
      Given the position says "modules: reefs"
      And the position says "character deck: 1"
      When the move is "play diplomatic crab; recruit 1"
      Then it sets off aquatica.end.character-deck
      And the position now says "turns left: nothing"

  @aquatica.end.reef-deck
  Rule: The reef deck runs out

    Example: Its last token joins the row
      Given the position says "modules: reefs"
      And the position says "reef deck: 1"
      When the move is "play diplomatic crab; recruit 1; reef 1"
      Then it sets off aquatica.end.reef-deck, aquatica.end.one-more-turn

  @aquatica.end.coral
  Rule: The coral supply runs out

    Example: The last coral, and then the reserve
      Given the position says "modules: reefs"
      And the position says "coral supply: 1"
      And the position says "east locations: risen; risen"
      And the position says "east hand: sower(seed 2)"
      When the move is "play sower; seed 1"
      Then it sets off aquatica.end.coral, aquatica.end.one-more-turn
      When the move is "seed 2"
      Then it sets off aquatica.end.coral
      And the position now says "coral reserve: 9"

    Example: With the reserve gone too, there is no more
      Given the position says "modules: reefs"
      And the position says "coral supply: 0"
      And the position says "coral reserve: 1"
      And the position says "turns left: 2"
      And the position says "east locations: risen; depths(coral, empty)"
      And the position says "east hand: sower(seed 2)"
      When the move is "play sower; seed 1; seed 2"
      Then it is illegal under aquatica.end.coral
      When the move is "exploit 2"
      Then it sets off aquatica.end.coral
      And the position now says "east coral: nothing"

    Example: A coral from the reserve is still a coral
      Given the position says "modules: reefs"
      And the position says "coral supply: 0"
      And the position says "turns left: 2"
      And the position says "east locations: depths(coral, empty)"
      When the move is "exploit 1"
      Then it sets off aquatica.icon.coral and aquatica.end.coral
      And the position now says "east coral: 1"
      And the position now says "coral reserve: 9"

  @aquatica.solo.rival
  Rule: The solo rival

    Example: Matrona places a manta, and leaves the row alone
      Given the position says "players: east"
      And the position says "characters: meg, healer, sneaky eel, diplomatic crab, healer, sneaky eel"
      When the move is "play matrona; end"
      Then it is illegal under aquatica.solo.rival
      When the move is "rival two-wild"
      Then it is legal under aquatica.solo.rival
      And the position now says "goals two-wild: rival"
      And the position now says "out of the game: nothing"

    Example: So does a Scout
      Given the position says "players: east"
      When the move is "play sea horse; scout; rival two-wild"
      Then it is legal under aquatica.solo.rival

    Example: Not on a track that has one
      Given the position says "players: east"
      And the position says "goals: two-wild: rival"
      When the move is "play matrona; rival two-wild"
      Then it is illegal under aquatica.solo.rival

    Example: The rival takes the best place
      Given the position says "players: east"
      And the position says "east mantas: 1 coin, 2 wild"
      When the move is "play matrona; rival two-wild"
      Then it is legal under aquatica.solo.rival
      When the move is "claim two-wild"
      Then the ruling says "worth 5 points"

    Example: The fourth leaves one last turn
      Given the position says "players: east"
      And the position says "goals: {eight-in-hand: rival, five-on-board: rival, three-scored: rival, two-wild: none}"
      When the move is "play matrona; rival two-wild"
      Then it sets off aquatica.solo.rival
      When the move is "end; play matrona; end"
      Then the position now says "step: over"

    Example: Each track without one is listed
      Given the position says "players: east"
      And the position says "east mantas: none"
      And the position says "goals: two-wild: rival"
      When the move is "play matrona"
      Then it sets off aquatica.solo.rival
      And the legal moves are "rival eight-in-hand, rival five-on-board, rival three-scored"
      When the move is "rival three-scored"
      Then it sets off aquatica.solo.rival
      And the ruling says "worth 8"
      And the position now says "turns left: nothing"

    Example: Not on a goal that is not in play
      Given the position says "players: east"
      And the position says "goals: printed"
      When the move is "play matrona; rival three-wild"
      Then it is illegal under aquatica.setup.goals
      When the move is "rival two-wild"
      Then it is legal under aquatica.solo.rival

    Example: There is no rival among several players
      Given the position says "goals: two-wild: rival"
      Then the position is impossible under aquatica.solo.rival

    Example: A solo game is scored for a rank
      Given the position says "players: east"
      And the step is over
      And the position says "east hand: matrona"
      And the position says "east scored: 9, 9, 9, 2"
      Then east scores 30
      And the win goes to east under aquatica.solo.rival

    Example: With all four placed, Matrona places no more
      Given the position says "players: east"
      And the position says "turns left: 0"
      And the position says "east hand: matrona"
      And the position says "east discards: none"
      And the position says "east scored: 9, 9, 9, 2"
      And the position says "goals: {eight-in-hand: rival, five-on-board: rival, three-scored: rival, two-wild: rival}"
      When the move is "play matrona; end"
      Then the position now says "step: over"
      And the win goes to east under aquatica.solo.rival
