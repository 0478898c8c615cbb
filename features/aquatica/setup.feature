Feature: Setting up

  @aquatica.setup.players
  Rule: One to four play, or five with Cold Waters

    Example: Five with Cold Waters
      Given a new game of aquatica for 5 players
      Then the set-up says "Five play only with Cold Waters" under aquatica.setup.players
      And the position now says "modules: cold waters"

    Example: Five without it
      Given a game of aquatica between a, b, c, d and e
      And the position says "modules: none"
      Then the position is impossible under aquatica.setup.players

    Example: Six
      Given a game of aquatica between a, b, c, d, e and f
      Then the position is impossible under aquatica.setup.players

    Example: One alone
      Given a new game of aquatica for 1 player
      Then the set-up says "plays alone" under aquatica.setup.players

  @aquatica.setup.character-row
  Rule: Six characters, priced 0 to 5

    Example: The row of a new game
      Given a new game of aquatica for 2 players
      Then the set-up says "deal six to the row, where they cost 0 to 5" under aquatica.setup.character-row

    Example: A seventh does not fit
      Given a game of aquatica between north and south
      And the position says "characters: 7 cards"
      Then the position is impossible under aquatica.setup.character-row

    Example: The deck has the other twelve of two sets
      Given a new game of aquatica for 2 players
      Then the set-up says "deal six" under aquatica.setup.character-row
      And north sees "character deck: 12 cards"
      And north sees "location deck: 50 cards"
      And the position now says "complete: yes"
      And the position now says "step: before"
      And the position now says "coral supply: nothing"

    Example: A solo game has one set
      Given a new game of aquatica for 1 player
      Then the set-up says "deal six" under aquatica.setup.character-row
      And north sees "character deck: 3 cards"

    Example: A third copy of a character gets a note, and is not revealed
      Given a game of aquatica between north and south
      And the position says "characters: meg, healer, meg"
      And the position says "north hand: meg"
      When north tries "reveal meg"
      Then it is illegal under aquatica.setup.character-row
      And the ruling says "The game has 2 of Meg, and the file 3"

    Example: A solo game has one copy, so a character that has left does not come back
      Given a game of aquatica between north and south
      And the position says "players: north"
      And the position says "characters: meg, healer, researcher, sneaky eel, diplomatic crab, the grabber"
      And the moves so far are "play sea diva"
      When the move is "reveal meg"
      Then it is illegal under aquatica.setup.character-row

    Example: Nor is a third copy revealed
      Given a game of aquatica between north and south
      And the position says "characters: meg, meg"
      When the move is "reveal meg"
      Then it is illegal under aquatica.setup.character-row

  @aquatica.setup.characters-cold-waters
  Rule: Cold Waters thins one set of characters

    Example: Two players remove ten
      Given a new game of aquatica for 2 players with cold waters
      Then the set-up says "Remove 10 at random from one" under aquatica.setup.characters-cold-waters

    Example: Three players remove ten
      Given a new game of aquatica for 3 players with cold waters
      Then the set-up says "Remove 10 at random from one" under aquatica.setup.characters-cold-waters

    Example: Four players remove five
      Given a new game of aquatica for 4 players with cold waters
      Then the set-up says "Remove 5 at random from one" under aquatica.setup.characters-cold-waters

    Example: Five players remove none
      Given a new game of aquatica for 5 players with cold waters
      Then the set-up says "Remove none" under aquatica.setup.characters-cold-waters

    Example: Two players are left with fourteen in the deck
      Given a new game of aquatica for 2 players with cold waters
      Then the set-up says "Remove 10" under aquatica.setup.characters-cold-waters
      And north sees "character deck: 14 cards"
      And north sees "location deck: 34 cards"

    Example: Three players are left with fourteen
      Given a new game of aquatica for 3 players with cold waters
      Then the set-up says "Remove 10" under aquatica.setup.characters-cold-waters
      And north sees "character deck: 14 cards"
      And north sees "location deck: 44 cards"

    Example: Four players are left with nineteen
      Given a new game of aquatica for 4 players with cold waters
      Then the set-up says "Remove 5" under aquatica.setup.characters-cold-waters
      And north sees "character deck: 19 cards"
      And north sees "location deck: 54 cards"

    Example: Five players are left with twenty-four
      Given a new game of aquatica for 5 players
      Then the set-up says "Remove none" under aquatica.setup.characters-cold-waters
      And north sees "character deck: 24 cards"
      And north sees "location deck: 64 cards"

  @aquatica.setup.characters-coral-reefs
  Rule: Coral Reefs stacks the two sets

    Example: Shuffled apart
      Given a new game of aquatica for 3 players with reefs
      Then the set-up says "by itself, and stack them" under aquatica.setup.characters-coral-reefs

    Example: The sets are larger by the module's own
      Given a new game of aquatica for 2 players with reefs
      Then the set-up says "stack them" under aquatica.setup.characters-coral-reefs
      And north sees "character deck: 22 cards"
      And south sees "north hand: 8 cards"
      And the position now says "north mantas: 1 power, 1 power, 1 coin, 2 coins, fifth"

    Example: With Cold Waters too, no character is removed
      Given a new game of aquatica for 2 players with cold waters, reefs
      Then the set-up says "Remove none" under aquatica.setup.characters-coral-reefs
      And north sees "character deck: 34 cards"

  @aquatica.setup.location-row
  Rule: Six locations in the bottom row

    Example: The top row starts empty
      Given a new game of aquatica for 2 players
      Then the set-up says "deal six to the bottom row" under aquatica.setup.location-row
      And the position now says "top row: nothing"

    Example: A seventh location does not fit
      Given a game of aquatica between north and south
      And the position says "bottom row: 7 cards"
      Then the position is impossible under aquatica.setup.location-row

  @aquatica.setup.locations-cold-waters
  Rule: Cold Waters thins each type of location

    Example: Thirty go for two
      Given a new game of aquatica for 2 players with cold waters
      Then the set-up says "Remove 6 of each of the five types at random, 30 in all" under aquatica.setup.locations-cold-waters

    Example: Twenty go for three
      Given a new game of aquatica for 3 players with cold waters
      Then the set-up says "Remove 4 of each of the five types at random, 20 in all" under aquatica.setup.locations-cold-waters

    Example: Ten go for four
      Given a new game of aquatica for 4 players with cold waters
      Then the set-up says "Remove 2 of each of the five types at random, 10 in all" under aquatica.setup.locations-cold-waters

    Example: None goes for five
      Given a new game of aquatica for 5 players
      Then the set-up says "Remove none" under aquatica.setup.locations-cold-waters

    Example: A solo game loses as many as a game for two
      Given a new game of aquatica for 1 player with cold waters
      Then the set-up says "Remove 6" under aquatica.setup.locations-cold-waters
      And north sees "location deck: 34 cards"

    Example: Frosty Depths are not in the first box
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "bottom row: frosty depths, power 3"
      Then the position is impossible under aquatica.setup.locations-cold-waters

    Example: Nor are they revealed without Cold Waters
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "bottom row: power 3"
      When the move is "reveal bottom 1 frosty depths"
      Then it is illegal under aquatica.setup.locations-cold-waters

  @aquatica.setup.wild-mantas
  Rule: Wild mantas wait beside the board

    Example: Ready side up
      Given a new game of aquatica for 2 players
      Then the set-up says "ready side up" under aquatica.setup.wild-mantas

  @aquatica.setup.turn-order-mantas
  Rule: Numbered mantas may replace kings

    Example: Each player gets one, and no king
      Given a new game of aquatica for 2 players with turn order mantas
      Then the set-up says "number 1 to north and number 2 to south" under aquatica.setup.turn-order-mantas
      And the position now says "south king: nothing"
      And the position now says "north mantas: 1 power, 1 power, 1 coin, 2 coins, turn order 1 coin"

    Example: It does not go on a tribe
      Given a game of aquatica between north and south
      And the position says "tribes: spirit hunters: cost 1"
      And the position says "north mantas: 1 coin, turn order 1 power"
      When the move is "play diplomatic crab; recruit spirit hunters with turn order"
      Then it is illegal under aquatica.setup.turn-order-mantas and aquatica.tribe.manta

    Example: Nobody has a king beside it
      Given a game of aquatica between north and south
      And the position says "modules: turn order mantas"
      And the position says "north hand: king 2"
      Then the position is impossible under aquatica.setup.turn-order-mantas

  @aquatica.setup.kings
  Rule: Kings go out in turn order

    Example: The third player has king 3
      Given a new game of aquatica for 3 players
      Then the set-up says "king 1 to north, king 2 to east and king 3 to south" under aquatica.setup.kings
      And the position now says "south king: 3"

    Example: Two players cannot have one king
      Given a game of aquatica between north and south
      And the position says "north king: 2"
      And the position says "south king: 2"
      Then the position is impossible under aquatica.setup.kings

    Example: There is no ninth in the first box
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "north king: 9"
      Then the position is impossible under aquatica.setup.kings

    Example: There is no twelfth
      Given a game of aquatica between north and south
      And the position says "modules: cold waters"
      And the position says "north king: 12"
      Then the position is impossible under aquatica.setup.kings

    Example: A player has one king
      Given a game of aquatica between north and south
      And the position says "north hand: king 1, matrona"
      And the position says "north discards: sol the great"
      Then the position is impossible under aquatica.setup.kings

    Example: Two players do not have the same king by name
      Given a game of aquatica between north and south
      And the position says "north hand: sol the great"
      And the position says "south hand: sol the great"
      Then the position is impossible under aquatica.setup.kings

    Example: A king that has left the game is in no hand
      Given a game of aquatica between north and south
      And the position says "north hand: cai the nimble"
      And the position says "out of the game: cai the nimble"
      Then the position is impossible under aquatica.setup.kings

    Example: A first game has no kings
      Given a new game of aquatica for 2 players with no kings
      Then the set-up says "Use no kings" under aquatica.setup.kings
      And the position now says "north king: none"

  @aquatica.setup.exchanged-king
  Rule: Two kings leave the game at set-up

    Example: Fancelot is never played
      Given a game of aquatica between north and south
      And the position says "north hand: fancelot the alluring, matrona"
      When the move is "play fancelot the alluring"
      Then it is illegal under aquatica.setup.exchanged-king

    Example: Nor is Herbert, from a hand that is not typed
      Given a game of aquatica between north and south
      When the move is "play herbert the forceful"
      Then it is illegal under aquatica.setup.exchanged-king

    Example: Picking one gives a manta in place of a card
      Given a game of aquatica between north and south
      And the step is draft
      And it is south's turn
      And the position says "south hand: matrona"
      And the position says "south mantas: 4 trained"
      When the move is "pick herbert the forceful"
      Then it is legal
      And it sets off aquatica.setup.exchanged-king
      And the position now says "south hand: matrona"
      And the position now says "south mantas: 4 trained, 1 wild"

  @aquatica.setup.king-draft
  Rule: Or they are drafted from the last player

    Example: One more king than players
      Given a new game of aquatica for 3 players with king draft
      Then the set-up says "Draw 4 kings at random. South picks one" under aquatica.setup.king-draft
      And the position now says "turn: south"

    Example: The rest pass counter-clockwise
      Given a game of aquatica between north, east and south
      And the step is draft
      And it is south's turn
      And the position says "kings: king 2, king 3, king 5, king 8"
      When south tries "pick king 5"
      Then it is legal under aquatica.setup.king-draft
      And the position now says "turn: east"
      And the position now says "kings: king 2, king 3, king 8"
      And the position now says "south king: 5"

    Example: The first player may not pick first
      Given a game of aquatica between north, east and south
      And the step is draft
      And it is south's turn
      And the position says "kings: king 2, king 3, king 5, king 8"
      When north tries "pick king 5"
      Then it is illegal under aquatica.setup.king-draft

    Example: A king that was not drawn
      Given a game of aquatica between north and south
      And the step is draft
      And the position says "kings: king 2, king 3"
      When the move is "pick king 5"
      Then it is illegal under aquatica.setup.king-draft

    Example: The first player picks last, and starts
      Given a game of aquatica between north and south
      And the step is draft
      And the position says "kings: king 2, king 3"
      When the move is "pick king 3"
      Then it is legal under aquatica.setup.king-draft
      And the position now says "out of the game: king 2"
      When the move is "play king 3"
      Then it is legal under aquatica.turn.one-card

    Example: At a real table a king is picked by name
      Given a game of aquatica between north and south
      And the step is draft
      And the position says "kings: 3 cards"
      When the move is "pick sol the great"
      Then it is legal under aquatica.setup.king-draft

    Example: The kings are listed for the picker, and hidden from the rest
      Given a game of aquatica between north and south
      And the step is draft
      And it is south's turn
      And the position says "kings: king 2, king 3, king 8"
      Then the legal moves are "pick king 2, pick king 3, pick king 8"
      And north sees "kings: 3 cards"
      And south sees "kings: king 2, king 3, king 8"
      When the move is "play matrona"
      Then it is illegal under aquatica.setup.king-draft
      When the move is "pick king 8"
      Then it sets off aquatica.setup.king-draft
      And the position now says "step: draft"

    Example: At a real table, a king that is taken is not picked again
      Given a game of aquatica between north and south
      And the step is draft
      And it is south's turn
      And the position says "kings: 3 cards"
      When the move is "pick meg"
      Then it is illegal under aquatica.setup.king-draft
      When the move is "pick king 2; pick king 2"
      Then it is illegal under aquatica.setup.king-draft

    Example: A new draft passes three kings to the second of two
      Given a new game of aquatica for 2 players with king draft
      Then the set-up says "Draw 3 kings" under aquatica.setup.king-draft
      And north sees "kings: 3 cards"
      And the position now says "step: draft"

    Example: The next picker is told, from the dealt kings
      Given a new game of aquatica for 2 players with king draft
      Then south sees "kings: queen of tides, duke of storms, duke of eddies"
      When the move is "pick duke of storms"
      Then it sets off aquatica.setup.king-draft
      And the ruling says "North picks a king"

    Example: The king that nobody picked is only counted
      Given a game of aquatica between north and south
      And the step is draft
      And it is south's turn
      And the position says "kings: king 2, king 3, king 4"
      When the move is "pick king 2; pick king 4"
      Then it is legal under aquatica.setup.king-draft
      And the position now says "out of the game: king 3"
      And south sees "out of the game: 1 card"

    Example: A solo player keeps one of three kings
      Given a new game of aquatica for 1 player
      Then the set-up says "Draw 3 kings" under aquatica.solo.rival
      When the move is "play matrona"
      Then it is illegal under aquatica.setup.king-draft

  @aquatica.setup.goals
  Rule: Four goals, printed or drawn

    Example: The printed ones
      Given a new game of aquatica for 2 players
      Then the set-up says "four printed goals" under aquatica.setup.goals
      And the position now says "goals two-wild: none"

    Example: Tokens
      Given a new game of aquatica for 2 players with goal tokens
      Then the set-up says "four random goal tokens" under aquatica.setup.goals
      And the position now says "goals two-wild: nothing"

    Example: A goal that is not among the four
      Given a game of aquatica between north and south
      And the position says "goals: printed"
      And the position says "north mantas: 1 coin, 3 wild"
      When the move is "claim three-wild"
      Then it is illegal under aquatica.setup.goals

    Example: A printed goal with reefs
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "north mantas: 1 coin, 2 wild"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.setup.goals
      And by printed-goals-with-reefs=yes it would be legal

    Example: Five are too many
      Given a game of aquatica between north and south
      And the position says "goals: {two-wild: none, three-wild: none, four-types: none, four-rich: none, four-cheap: none}"
      Then the position is impossible under aquatica.setup.goals

    Example: With reefs a new game has tokens
      Given a new game of aquatica for 2 players with reefs
      Then the set-up says "tokens" under aquatica.setup.goals
      And the position now says "goals two-wild: nothing"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.setup.goals

  @aquatica.setup.player
  Rule: A board, six characters and four mantas each

    Example: A player's things
      Given a new game of aquatica for 2 players
      Then the set-up says "six starting characters and four trained mantas" under aquatica.setup.player

    Example: Five trained mantas
      Given a game of aquatica between north and south
      And the position says "north mantas: 5 trained"
      Then the position is impossible under aquatica.setup.player

    Example: A second fifth manta
      Given a game of aquatica between north and south
      And the position says "north mantas: fifth, fifth"
      Then the position is impossible under aquatica.setup.player

    Example: On a whole table, three trained mantas are too few
      Given a game of aquatica between north and south
      And the position says "complete: yes"
      And the position says "north mantas: 3 trained"
      And the position says "south mantas: 4 trained"
      Then the position is impossible under aquatica.setup.player

    Example: Unless the fourth is placed
      Given a game of aquatica between north and south
      And the position says "complete: yes"
      And the position says "modules: reefs"
      And the position says "north mantas: 2 trained"
      And the position says "south mantas: 4 trained"
      And the position says "goals: three-wild: north"
      And the position says "top row: defended by north"
      Then the set-up says "four trained mantas" under aquatica.setup.player

    Example: Nor are there four beside one that is placed
      Given a game of aquatica between north and south
      And the position says "complete: yes"
      And the position says "north mantas: 4 trained"
      And the position says "south mantas: 4 trained"
      And the position says "goals: three-wild: north"
      Then the position is impossible under aquatica.setup.player

    Example: A manta on a tribe is one of the four
      Given a game of aquatica between north and south
      And the position says "complete: yes"
      And the position says "modules: tribes"
      And the position says "north mantas: 3 trained"
      And the position says "south mantas: 4 trained"
      And the position says "tribes: red thunder: north"
      Then the set-up says "four trained mantas" under aquatica.setup.player

    Example: A player has one Matrona
      Given a game of aquatica between north and south
      And the position says "north hand: matrona, matrona"
      Then the position is impossible under aquatica.setup.player

    Example: A starting character is not in the hand and the discards at once
      Given a game of aquatica between north and south
      And the position says "north hand: sealord, matrona"
      And the position says "north discards: sealord"
      Then the position is impossible under aquatica.setup.player

  @aquatica.setup.tribes
  Rule: Tribes replace goals

    Example: Eight are dealt
      Given a new game of aquatica for 2 players with tribes
      Then the set-up says "four random tribes of type I and four of type II" under aquatica.setup.tribes
      And the position now says "goals: nothing"

    Example: No goal can be claimed
      Given a game of aquatica between north and south
      And the position says "modules: tribes"
      And the position says "north mantas: 1 coin, 2 wild"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.setup.tribes

    Example: No tribe without the module
      Given a game of aquatica between north and south
      And the position says "modules: none"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it is illegal under aquatica.setup.tribes

    Example: Goals and tribes are not both in play
      Given a game of aquatica between north and south
      And the position says "modules: tribes"
      And the position says "goals: two-wild: none"
      Then the position is impossible under aquatica.setup.tribes

    Example: No tribe is typed without the module
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "tribes: red thunder: none"
      Then the position is impossible under aquatica.setup.tribes

    Example: A character is no tribe
      Given a game of aquatica between north and south
      And the position says "tribes: meg: none"
      Then the position is impossible under aquatica.setup.tribes

    Example: A ninth is not in play
      Given a new game of aquatica for 2 players with tribes
      When the move is "play kelp herald; recruit red thunder"
      Then it is illegal under aquatica.setup.tribes

    Example: No goal is listed
      Given a game of aquatica between north and south
      And the position says "modules: tribes"
      And the step is after
      And the position says "north mantas: 1 coin, 2 wild"
      Then the legal moves are "end"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.setup.tribes

    Example: A tribe that is not typed is taken to be in play, with its module
      Given a game of aquatica between north and south
      And the position says "cards: red thunder: cost 1"
      When the move is "play diplomatic crab; recruit red thunder"
      Then the ruling says "taken to be in play"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.setup.tribes

    Example: A new game has no tribe that counts reefs, unless it has reefs
      Given a new game of aquatica for 2 players with tribes
      Then the set-up says "four of type II" under aquatica.setup.tribes
      And the position now says "modules: tribes"
      And the position now says "tribes shelf builders: nothing"
      And the position now says "tribes silt walkers: none"
      And the position now says "tribes spear lodge: none"

  @aquatica.setup.reefs
  Rule: The deck of reef tokens

    Example: Eighteen for one
      Given a new game of aquatica for 1 player with reefs
      Then the set-up says "18 random reef tokens, and turn up six" under aquatica.setup.reefs

    Example: Eighteen for two
      Given a new game of aquatica for 2 players with reefs
      Then the set-up says "18 random" under aquatica.setup.reefs
      And south sees "reef deck: 12 tokens"

    Example: Twenty-two for three
      Given a new game of aquatica for 3 players with reefs
      Then the set-up says "22 random" under aquatica.setup.reefs

    Example: Twenty-six for four
      Given a new game of aquatica for 4 players with reefs
      Then the set-up says "26 random" under aquatica.setup.reefs

    Example: Thirty for five
      Given a new game of aquatica for 5 players with reefs
      Then the set-up says "30 random" under aquatica.setup.reefs

    Example: The deck has all but six for three
      Given a new game of aquatica for 3 players with reefs
      Then the set-up says "22 random" under aquatica.setup.reefs
      And north sees "reef deck: 16 tokens"

    Example: The deck is never larger than that
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "reef deck: 13"
      Then the position is impossible under aquatica.setup.reefs

    Example: The row has no seventh
      Given a game of aquatica between north and south
      And the position says "reef row: ?, ?, ?, ?, ?, ?, ?"
      Then the position is impossible under aquatica.setup.reefs

    Example: No coral supply without the module
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "coral supply: 9"
      Then the position is impossible under aquatica.setup.reefs

    Example: No token in the row without it
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "reef row: on turn score"
      Then the position is impossible under aquatica.setup.reefs

    Example: No token on a board without it
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "north locations: risen, reef"
      Then the position is impossible under aquatica.setup.reefs

    Example: No fifth manta without it
      Given a game of aquatica between north and south
      And the position says "modules: none"
      And the position says "north mantas: fifth"
      Then the position is impossible under aquatica.setup.reefs

    Example: With tribes its board lies day side up
      Given a new game of aquatica for 2 players with reefs, tribes
      Then the set-up says "day side" under aquatica.setup.reefs

  @aquatica.setup.coral
  Rule: The supply and the reserve

    Example: Thirty coral for two
      Given a new game of aquatica for 2 players with reefs
      Then the set-up says "supply of 30 coral, and keep a reserve of 10" under aquatica.setup.coral
      And the position now says "coral supply: 30"

    Example: Forty coral for three
      Given a new game of aquatica for 3 players with reefs
      Then the set-up says "supply of 40 coral" under aquatica.setup.coral

    Example: Fifty coral for four
      Given a new game of aquatica for 4 players with reefs
      Then the set-up says "supply of 50 coral" under aquatica.setup.coral

    Example: Sixty coral for five
      Given a new game of aquatica for 5 players with reefs
      Then the set-up says "supply of 60 coral" under aquatica.setup.coral

    Example: Thirty for one
      Given a new game of aquatica for 1 player with reefs
      Then the set-up says "supply of 30 coral" under aquatica.setup.coral
      And the position now says "coral supply: 30"

    Example: The supply never grows
      Given a game of aquatica between north and south
      And the position says "coral supply: 31"
      Then the position is impossible under aquatica.setup.coral

    Example: Nor does the reserve
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "coral reserve: 11"
      Then the position is impossible under aquatica.setup.coral

  @aquatica.setup.fifth-manta
  Rule: The fifth manta pays either way, and marks nothing

    Example: It gives a power
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "north mantas: fifth"
      And the position says "bottom row: power 4"
      When the move is "play legionnaire; flip fifth"
      Then it is legal under aquatica.setup.fifth-manta
      When the move is "conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: It gives a coin
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "north mantas: fifth"
      And the position says "bottom row: coins 2"
      When the move is "play sealord; flip 1 coin"
      Then it is legal under aquatica.setup.fifth-manta
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: Not on a goal
      Given a game of aquatica between north and south
      And the position says "modules: reefs"
      And the position says "north mantas: fifth, 1 coin, 3 wild"
      When the move is "claim three-wild with fifth"
      Then it is illegal under aquatica.setup.fifth-manta
      When the move is "claim three-wild with 1 coin"
      Then it is legal under aquatica.goal.claim

    Example: Not on a tribe
      Given a game of aquatica between north and south
      And the position says "modules: reefs, tribes"
      And the position says "north mantas: fifth"
      And the position says "tribes: red thunder: cost 1"
      When the move is "play diplomatic crab; recruit red thunder with fifth"
      Then it is illegal under aquatica.setup.fifth-manta

  @aquatica.setup.medusa
  Rule: With reefs there is a seventh starting character

    Example: Medusa Arcadio
      Given a new game of aquatica for 2 players with reefs
      Then the set-up says "Medusa Arcadio" under aquatica.setup.medusa
