Feature: Solo play with tribes

  @aquatica.solo.tribes
  Rule: There is no rival, and all eight tribes win

    Example: Matrona moves no rival, however often she is played
      Given a game of aquatica between north
      And the position says "modules: cold waters, tribes"
      And the position says "north hand: matrona, sealord"
      When the move is "play matrona; end; play matrona; end; play matrona; end; play matrona; end; play matrona; end; play matrona"
      Then it is legal
      And the position now says "turns left: nothing"
      When the move is "rival two-wild"
      Then it is illegal under aquatica.solo.tribes

    Example: By another reading the rival's mantas are counted
      Given a game of aquatica between north
      And the table plays by solo-tribes=rival
      And the position says "modules: tribes"
      And the position says "rival mantas: 3"
      When the move is "play matrona"
      Then it sets off aquatica.solo.tribes
      And the position now says "turns left: 1"

    Example: When the location deck runs out, one last turn follows
      Given a game of aquatica between north
      And the position says "modules: cold waters, tribes"
      And the position says "location deck: 2"
      When the move is "play sneaky eel; scout"
      Then it sets off aquatica.end.location-deck, aquatica.solo.tribes
      When the move is "reveal bottom 1 coins 9; reveal bottom 2 coins 9; end; play matrona; end; play matrona"
      Then it is illegal under aquatica.end.one-more-turn and aquatica.solo.tribes

    Example: All eight tribes win
      Given a game of aquatica between north
      And the step is over
      And the position says "tribes: {red clan: flipped, blue clan: flipped, green clan: flipped, black clan: flipped, white clan: flipped, kelp folk: flipped, brown clan: flipped, spirit hunters: north}"
      Then the win goes to north under aquatica.solo.tribes

    Example: One tribe that is not recruited loses, whatever the points
      Given a game of aquatica between north
      And the position says "tribes: {red clan: flipped, blue clan: flipped, green clan: flipped, black clan: flipped, white clan: flipped, kelp folk: flipped, brown clan: flipped, spirit hunters: none}"
      And the position says "north scored: 9, 9, 9"
      And the position says "turns left: 0"
      When the move is "play matrona; end"
      Then the ruling says "north loses"
      And the win goes to nobody yet under aquatica.solo.tribes

    Example: It is set up with twenty locations and fifteen characters
      Given a new game of aquatica for 1 player with tribes
      Then the set-up says "Keep 4 of each of the five types" under aquatica.solo.tribes
      And north sees "location deck: 14 cards"
      And north sees "character deck: 9 cards"
      And the position now says "modules: cold waters, tribes"

  @aquatica.solo.levels
  Rule: The level decides what a tribe takes, and what pays for it

    Example: At level 1 a tribe may be flipped, and then gives no bonus
      Given a game of aquatica between north
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: 1 coin"
      When the move is "play diplomatic crab; recruit spirit hunters flipped"
      Then it is legal under aquatica.solo.levels
      And the position now says "north mantas: 1 coin"
      When the move is "end; play sealord; use spirit hunters"
      Then it is illegal under aquatica.solo.levels

    Example: A flipped tribe gives no instant bonus
      Given a game of aquatica between north
      And the position says "tribes: red thunder: cost 1"
      And the position says "north discards: sealord"
      When the move is "play diplomatic crab; recruit red thunder flipped"
      Then it is legal under aquatica.solo.levels
      And the position now says "north discards: sealord, diplomatic crab"

    Example: With no trained manta left it is flipped
      Given a game of aquatica between north
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: wild 2 power"
      When the move is "play diplomatic crab; recruit spirit hunters"
      Then it is legal under aquatica.solo.levels
      And the position now says "tribes spirit hunters: flipped"

    Example: At level 2 it takes no wild manta
      Given a game of aquatica between north
      And the position says "level: 2"
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: wild 2 power"
      When the move is "play diplomatic crab; recruit spirit hunters with wild 2 power"
      Then it is illegal under aquatica.solo.levels

    Example: At level 3 it does
      Given a game of aquatica between north
      And the position says "level: 3"
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: wild 2 power"
      And the position says "north hand: diplomatic crab, matrona"
      When the move is "play diplomatic crab; recruit spirit hunters with wild 2 power"
      Then it is legal under aquatica.solo.levels

    Example: At level 3 it cannot be flipped
      Given a game of aquatica between north
      And the position says "level: 3"
      And the position says "tribes: spirit hunters: cost 1"
      When the move is "play diplomatic crab; recruit spirit hunters flipped"
      Then it is illegal under aquatica.solo.levels

    Example: At level 3 a wild manta goes before the fifth
      Given a game of aquatica between north
      And the position says "level: 3"
      And the position says "modules: tribes, reefs"
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: fifth, wild 2 power"
      When the move is "play diplomatic crab; recruit spirit hunters"
      Then it is legal under aquatica.solo.levels
      And the position now says "north mantas: fifth"

    Example: At level 3 mantas that are not typed are asked for
      Given a game of aquatica between north
      And the position says "level: 3"
      And the position says "tribes: {red clan: north, blue clan: north, green clan: north, kelp folk: north, spirit hunters: cost 1}"
      When the move is "play diplomatic crab; recruit spirit hunters"
      Then it depends under aquatica.solo.levels on "How many wild mantas"

    Example: At level 3 a scored location pays its points
      Given a game of aquatica between north
      And the position says "level: 3"
      And the position says "tribes: spirit hunters: cost 5"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 1; recruit spirit hunters"
      Then it is legal under aquatica.solo.levels and aquatica.tribe.cost

    Example: At level 4 it pays one coin
      Given a game of aquatica between north
      And the position says "level: 4"
      And the position says "tribes: {spirit hunters: cost 3, red thunder: cost 2}"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 1; recruit spirit hunters"
      Then it is illegal under aquatica.solo.levels and aquatica.tribe.cost
      When the move is "recruit red thunder"
      Then it is legal under aquatica.solo.levels and aquatica.tribe.cost

    Example: At level 5 it pays nothing
      Given a game of aquatica between north
      And the position says "level: 5"
      And the position says "tribes: spirit hunters: cost 2"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 1"
      Then it is illegal under aquatica.solo.levels

    Example: Nor at level 6
      Given a game of aquatica between north
      And the position says "level: 6"
      And the position says "tribes: spirit hunters: cost 2"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 1"
      Then it is illegal under aquatica.solo.levels

    Example: Level 2 deals six tribes of type I
      Given the table plays by level=2
      And a new game of aquatica for 1 player with tribes
      Then the set-up says "six random tribes of type I and two of type II" under aquatica.solo.levels

    Example: Level 6 deals six tribes of type II
      Given the table plays by level=6
      And a new game of aquatica for 1 player with tribes
      Then the set-up says "two random tribes of type I and six of type II" under aquatica.solo.levels
      And the set-up says "fewer than six of those locations show a wild manta" under aquatica.solo.levels

    Example: No tribe is flipped in a game for two
      Given a game of aquatica between north and south
      And the position says "tribes: spirit hunters: flipped"
      Then the position is impossible under aquatica.solo.levels
