Feature: The end of the game

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: feed
      cambrian: yes
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north:
          - 2 fish, no traits
          - 0 fish, bottom feeder right
        south: 6 fish
      """

  @oceans.end.trigger
  Rule: An empty Ocean brings in the reserve

    Example: The reserve finishes a gain
      Given the position says "zones: 0, 0, 1"
      When north tries "attack north1 south1"
      Then it sets off oceans.end.trigger
      And the position now says "zones: 0, 0, 59"
      And the position now says "last round: yes"

    Example: It takes all three zones
      Given the position says "zones: 2, 0, 1"
      When north tries "attack north1 south1"
      Then the position now says "last round: nothing"
      When north tries "age; draw"
      And south tries "migrate 5 zone3 reef 1"
      Then it sets off oceans.end.trigger

    Example: An empty Ocean means the last round
      Given the position says "zones: 0, 0, 0"
      And the position says "last round: no"
      Then the position is impossible under oceans.end.trigger

  @oceans.end.last-turn
  Rule: The game ends with the last player's turn

    Example: The first player's turn does not end it
      Given the step is draw
      And the position says "last round: yes"
      When north tries "draw"
      Then the position now says "step: cards"
      When south tries "migrate 5 zone1 reef; migrate 5 zone1 reef; forage south1; age; draw"
      Then it sets off oceans.end.last-turn
      And the legal moves are "none"

    Example: Nobody plays after it
      Given it is south's turn
      And the step is draw
      And the position says "last round: yes"
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.end.last-turn

    Example: It asks where the file does not know the round
      Given it is south's turn
      And the step is draw
      And the position says "last round: ?"
      When north tries "evolve north1 speed"
      Then it depends under oceans.end.last-turn on "reserve"
      And with "last round: no" it would be legal

    Example: The result is told with it, and the screens come down
      Given it is south's turn
      And the step is draw
      And the position says "last round: yes"
      When south tries "peek north"
      Then it is illegal under oceans.secret.screen
      When the move is "draw"
      Then it sets off oceans.end.last-turn and oceans.score.total
      And the ruling says "north wins"
      And south sees "score north: 5"
      When south tries "peek north"
      Then it is legal under oceans.secret.screen

  @oceans.end.unlimited
  Rule: In the last round population does not run out

    Example: Substitutes stand in
      Given the position says "last round: yes"
      And the position says "zones: 0, 0, 1"
      When north tries "attack north1 south1"
      Then it sets off oceans.end.unlimited
      And north2 now has only 2 fish, bottom feeder right
      And the position now says "zones: 0, 0, 0"

    Example: A migration from Zone 3 still moves its full number
      Given the position says "last round: yes"
      And the position says "zones: 0, 0, 3"
      And the step is cards
      When north tries "migrate 7 zone3 reef 5"
      Then it is illegal under oceans.migrate.amount
      When north tries "migrate 7 zone3 reef 7"
      Then it sets off oceans.end.unlimited
      And the position now says "substitutes: 4"

    Example: The substitutes are counted
      Given the position says "last round: yes"
      And the position says "zones: 0, 0, 1"
      And the position says "substitutes: 2"
      When the move is "attack north1 south1"
      Then it sets off oceans.end.unlimited
      And the position now says "substitutes: 3"

    Example: An empty Zone 3 is still listed for a migration
      Given the step is cards
      And the position says "last round: yes"
      And reef has 0
      And the position says "zones: 0, 0, 0"
      And north holds tusks 6
      Then the legal moves are "migrate 6 reef zone1, migrate 6 reef zone2, migrate 6 reef zone3, migrate 6 zone1 reef, migrate 6 zone1 zone2, migrate 6 zone1 zone3, migrate 6 zone2 reef, migrate 6 zone2 zone1, migrate 6 zone2 zone3, migrate 6 zone3 reef, migrate 6 zone3 zone1, migrate 6 zone3 zone2, remove north2 bottom feeder right"
      When the move is "migrate 6 zone3 reef 6"
      Then it sets off oceans.end.unlimited
      And reef now has only 6

  @oceans.score.total
  Rule: The pile, the boards and the token are added

    Example: Five, two and four against four and six
      Then north scores 11
      And south scores 10
      And the win goes to north under oceans.score.total

    Example: A pile that is not typed leaves it open
      Given the position says "score: south: ?"
      Then south scores 6 or more
      And the win goes to nobody yet under oceans.score.total

  @oceans.score.tie
  Rule: The most traits break a tie

    Example: One trait against two
      Given south1 has 7 fish, inking, speed
      Then the win goes to south under oceans.score.tie

    Example: The traits need no names
      Given south1 has 7 fish, 2 traits
      Then the win goes to south under oceans.score.tie

    Example: Equal traits share the win
      Given south1 has 7 fish, inking
      Then the win goes to north and south under oceans.score.tie

    Example: Traits that are not typed break no tie
      Given south1 has 7 fish
      Then the win goes to nobody yet under oceans.score.tie

    Example: A tie is told when the game ends
      Given it is south's turn
      And the step is draw
      And the position says "last round: yes"
      And south1 has 7 fish, inking, speed
      When the move is "draw"
      Then it sets off oceans.score.tie
      And the ruling says "south wins"

    Example: More traits win, whatever the winner's other species has
      Given south1 has 7 fish, inking, speed
      And south2 has 0 fish
      Then the win goes to south under oceans.score.tie
