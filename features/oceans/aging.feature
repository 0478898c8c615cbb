Feature: Aging and drawing

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: age
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north:
          - 2 fish
          - 1 fish, inking
        south: 1 fish
      """

  @oceans.age.amount
  Rule: Each species scores one, or two after the Cambrian Explosion

    Example: One each, and only the player's own
      When north tries "age"
      Then it is legal under oceans.age.amount
      And the ledger is "1 from north1 to north score, 1 from north2 to north score"
      And the position now says "score north: 7"
      And south1 now has only 1 fish

    Example: Two each
      Given the position says "cambrian: yes"
      And north2 has 5 fish
      When north tries "age"
      Then the ledger is "2 from north1 to north score, 2 from north2 to north score"

    Example: What is unknown after a legal move is named, with its line
      Given the step is age
      And the position says "cambrian: ?"
      When north tries "age"
      Then the ruling says "`cambrian: yes`"

    Example: With no species there is nothing to age first
      Given the position says "players: north, south, west"
      And it is west's turn
      And the position says "score: west: 0"
      When the move is "draw"
      Then it is legal under oceans.draw.refill
      When the move is "evolve north1 speed; forage north1; age"
      Then it is legal under oceans.age.amount

    Example: Aging is the only move of its phase
      Then the legal moves are "age"
      When the move is "pass"
      Then it is illegal under oceans.age.amount

    Example: A species that is short says so
      Given the position says "cambrian: yes"
      When the move is "age"
      Then it sets off oceans.age.amount and oceans.age.extinction
      And the ruling says "It ages 2, and has only 1"

    Example: The Explosion doubles it on the turn in which it happens
      Given the position says "cambrian: this turn"
      When the move is "age"
      Then the ledger is "2 from north1 to north score, 1 from north2 to north score"
      And by cambrian-same-turn=no it would be legal

    Example: What ages for no score goes to the Reef by assumption
      Given the position says "cambrian: yes"
      And north1 has 2 fish, telomere repair
      When the move is "age"
      Then it sets off oceans.age.amount
      And the ruling says "The card does not say where it goes"
      And the ruling says "Telomere Repair scores none"

    Example: A Scenario acts in the Aging phase of a player with no species
      Given the position says "players: north, south, west"
      And it is west's turn
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: solar radiation, none"
      When the move is "draw"
      Then it is legal under oceans.age.amount
      And the ledger is "1 from north1 to reef, 1 from north2 to reef, 1 from south1 to reef"

    Example: By a house rule, that player may skip the phase
      Given the table plays by aging-without-species=skipped
      And the position says "players: north, south, west"
      And it is west's turn
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: solar radiation, none"
      When the move is "draw"
      Then the ledger is "empty"
      When the move is "evolve north1 speed; evolve north1 speed; forage north1; age"
      Then it is legal under oceans.age.amount

  @oceans.age.extinction
  Rule: A species that cannot age in full goes extinct

    Example: It scores what it has
      Given the position says "cambrian: yes"
      When north tries "age"
      Then it sets off oceans.age.extinction
      And the position now says "score north: 8"
      And north1 now has only 0 fish
      And north2 now has nothing

    Example: With none it scores nothing, and the row closes up
      Given north1 has 0 fish
      When north tries "age"
      Then it sets off oceans.age.extinction
      And north1 now has only 0 fish, inking
      And north2 now has nothing

    Example: Its Surface traits are discarded, and its Deep ones leave the game
      Given the position says "cambrian: yes"
      And the position says "deck: speed 5"
      And north2 has 1 fish, inking, tusks
      When the move is "age"
      Then it sets off oceans.age.extinction
      And the position now says "discards: inking"
      And the position now says "out of the game: tusks"

    Example: Two may go at once
      Given north1 has 0 fish
      And north2 has 0 fish
      And north3 has 4 fish, speed
      When the move is "age"
      Then it sets off oceans.age.extinction
      And north1 now has only 3 fish, speed
      And north2 now has nothing
      And the ruling says "numbered one lower"

    Example: A card that keeps one alive is cited
      Given the position says "cambrian: yes"
      And north1 has 1 fish, extremophile
      When the move is "age"
      Then it sets off oceans.deep.effect and oceans.age.extinction
      And the ruling says "keeps north1 alive"

  @oceans.age.only-then
  Rule: A species dies only when its owner ages

    Example: Eaten to nothing, it lives through another player's aging
      Given the step is feed
      When north tries "attack north1 south1"
      Then it sets off oceans.age.only-then
      When north tries "age"
      Then south1 now has only 0 fish

  @oceans.draw.deep
  Rule: At most one Deep card a turn

    Example: From the Gene Pool
      Given the step is draw
      And north holds inking
      And the position says "gene pool: tiny, tusks"
      When north tries "take tiny"
      Then it is legal under oceans.draw.deep
      And north now holds only inking, tiny
      And the position now says "gene pool: 1 card, tusks"

    Example: Only one that is there
      Given the step is draw
      And the position says "gene pool: tiny, tusks"
      When north tries "take hydra"
      Then it is illegal under oceans.draw.deep

    Example: One of three, and the other two face up
      Given the step is draw
      And north holds inking
      And the position says "gene pool: tiny"
      And the position says "deep deck: hydra, flight, grazer, ambush"
      When north tries "draw deep; keep flight"
      Then it is legal under oceans.draw.deep
      And north now holds only inking, flight
      And the position now says "gene pool: hydra over tiny, grazer"

    Example: The card kept may stay secret
      Given the step is draw
      And north holds inking
      And the position says "gene pool: tiny"
      When north tries "draw deep; keep leave hydra, grazer"
      Then it is legal under oceans.draw.deep
      And north now holds only 1 card, inking
      And the position now says "gene pool: hydra over tiny, grazer"

    Example: Not two of the three
      Given the step is draw
      And the position says "deep deck: hydra, flight, grazer"
      When north tries "draw deep; keep flight; keep hydra"
      Then it is illegal under oceans.draw.deep

    Example: Not a second
      Given the step is draw
      When north tries "take tiny; draw deep"
      Then it is illegal under oceans.draw.deep

    Example: Not after discarding
      Given the step is draw
      When north tries "discard inking; draw deep"
      Then it is illegal under oceans.draw.deep

    Example: A card that is face up in the Gene Pool was not among the three
      Given the step is draw
      And the position says "gene pool: tiny, tusks"
      When north tries "draw deep"
      And north tries "keep tusks"
      Then it is illegal under oceans.cards.held
      And the ruling says "Tusks is in the Gene Pool"
      When north tries "keep hydra leave tusks, grazer"
      Then it is illegal under oceans.cards.held
      When north tries "keep hydra leave flight, grazer"
      Then it is legal under oceans.draw.deep

    Example: No card comes twice among the three
      Given the step is draw
      When north tries "draw deep; keep hydra leave hydra, grazer"
      Then it is illegal under oceans.cards.held
      When north tries "keep hydra leave flight, grazer"
      Then it is legal under oceans.draw.deep

    Example: A trait in play is not in a Gene Pool that is not typed
      Given the step is draw
      And the position says "cambrian: yes"
      And south1 has 3 fish, ambush
      When north tries "take ambush"
      Then it is illegal under oceans.cards.held
      And the ruling says "Ambush is on south1"
      When north tries "take hydra"
      Then it is legal under oceans.draw.deep

    Example: Nor is a card that the player already holds
      Given the step is draw
      And north holds inking, tiny
      When north tries "take tiny"
      Then it is illegal under oceans.cards.held
      When north tries "draw deep; keep tiny"
      Then it is illegal under oceans.cards.held
      When north tries "keep hydra"
      Then it is legal under oceans.draw.deep

    Example: The ruling gives away nothing of another player's hand
      Given the step is draw
      And south holds inking, tiny
      When north tries "draw deep; keep tiny"
      Then it is legal under oceans.draw.deep

    Example: The choices of the Drawing phase are listed
      Given the step is draw
      And north holds inking, tusks
      And the position says "gene pool: tiny, hydra"
      Then the legal moves are "take tiny, take hydra, draw deep, discard inking, draw"
      When the move is "take tiny"
      Then it is legal under oceans.draw.deep
      And it sets off oceans.draw.deep
      And the ruling rests on firm sources
      And the legal moves are "discard inking, draw"

    Example: An empty Deep deck gives nothing
      Given the step is draw
      And north holds none
      And the position says "gene pool: tiny"
      And the position says "deep deck: none"
      Then the legal moves are "take tiny, draw"
      When the move is "draw deep"
      Then it is illegal under oceans.draw.deep

    Example: Each of the three drawn may be kept
      Given the step is draw
      And the position says "deep deck: hydra, flight, grazer, ambush"
      When the move is "draw deep"
      Then it is legal under oceans.draw.deep
      And the legal moves are "keep hydra, keep flight, keep grazer"
      And the position now says "deep deck: ambush"
      When the move is "keep ambush"
      Then it is illegal under oceans.draw.deep
      When the move is "keep flight"
      Then it sets off oceans.draw.deep
      And the ruling says "Face up on the Gene Pool: hydra, grazer"
      And the position now says "due: nothing"
      And the position now says "looking at: nothing"

    Example: One may be kept by its place
      Given the step is draw
      And north holds none
      And the position says "gene pool: none"
      And the position says "deep deck: hydra, flight, grazer"
      And the moves so far are "draw deep"
      Then "keep" is bad input that suggests "does not say which"
      When the move is "keep 2"
      Then it is legal under oceans.draw.deep
      And north now holds only flight
      And the position now says "gene pool: hydra, grazer"

    Example: The last of them too, and there is no fourth
      Given the step is draw
      And north holds none
      And the position says "gene pool: none"
      And the position says "deep deck: hydra, flight"
      And the moves so far are "draw deep"
      When the move is "keep 3"
      Then it is illegal under oceans.draw.deep
      When the move is "keep 2"
      Then north now holds only flight
      And the position now says "gene pool: hydra"

    Example: With none of them named, any is kept
      Given the step is draw
      And north holds none
      And the position says "gene pool: none"
      And the moves so far are "draw deep"
      Then the legal moves are "keep"
      When the move is "keep"
      Then it is legal under oceans.draw.deep
      And north now holds only 1 card
      And the position now says "gene pool: 2 cards"

    Example: No Surface card is among them
      Given the step is draw
      And the moves so far are "draw deep"
      When the move is "keep inking"
      Then it is illegal under oceans.draw.deep
      When the move is "keep leave hydra, flight, grazer"
      Then it is illegal under oceans.draw.deep

    Example: No Surface card is taken from the Gene Pool
      Given the step is draw
      When the move is "take inking"
      Then it is illegal under oceans.draw.deep
      When the move is "take tiny"
      Then it is legal under oceans.draw.deep
      And the ruling says "taken to be in the Gene Pool"

    Example: Only the player on turn keeps one, and sees the three
      Given the step is draw
      And the position says "deep deck: hydra, flight, grazer, ambush"
      And the moves so far are "draw deep"
      Then north sees "looking at: hydra, flight, grazer"
      And south sees "looking at: 3 cards"
      And north sees "deep deck: 1 card"
      When south tries "keep hydra"
      Then it is illegal under oceans.draw.deep
      When north tries "draw"
      Then it is illegal under oceans.draw.deep

    Example: A second is not taken from the Gene Pool
      Given the step is draw
      And the position says "gene pool: tiny, tusks"
      When the move is "take tiny; take tusks"
      Then it is illegal under oceans.draw.deep

    Example: One that is kept bars one from the Gene Pool
      Given the step is draw
      And the position says "deep deck: hydra, flight, grazer"
      When the move is "draw deep; keep hydra; take flight"
      Then it is illegal under oceans.draw.deep
      And the ruling says "has already taken a Deep card"

    Example: Whether one has been taken is asked for
      Given the step is draw
      And the position says "drew: ?"
      When north tries "draw deep"
      Then it depends under oceans.draw.deep on "Deep card been taken"
      And with "drew: none" it would be legal
      And with "drew: deep" it would be illegal

    Example: By a house rule it is taken that none has
      Given the table plays by unclear-input=ignored
      And the step is draw
      And the position says "drew: ?"
      When north tries "draw deep"
      Then it is legal under oceans.draw.deep

  @oceans.draw.gene-pool
  Rule: The Gene Pool is two piles

    Example: A top card may be taken
      Given the step is draw
      And the position says "gene pool: ambush over tusks, grazer over hydra"
      When north tries "take ambush"
      Then it is legal under oceans.draw.gene-pool
      And the ruling says "That uncovers Tusks"
      And the position now says "gene pool: tusks, grazer over hydra"

    Example: A covered card may not
      Given the step is draw
      And the position says "gene pool: ambush over tusks, grazer over hydra"
      When north tries "take tusks"
      Then it is illegal under oceans.draw.gene-pool
      And the ruling says "Tusks is covered by Ambush"
      And by gene-pool=open it would be legal

    Example: Only the top cards are listed
      Given the step is draw
      And north holds none
      And the position says "gene pool: ambush over tusks, grazer over hydra"
      Then the legal moves are "take ambush, take grazer, draw deep, draw"
      When north tries "take hydra"
      Then it is illegal under oceans.draw.gene-pool

    Example: An emptied pile restarts from the Deep deck
      Given the step is draw
      And the position says "gene pool: tusks, hydra"
      And the position says "deep deck: tiny, ambush"
      When north tries "take tusks"
      Then it sets off oceans.draw.gene-pool
      And the position now says "gene pool: tiny, hydra"
      And the position now says "deep deck: ambush"
      When the move is "draw; evolve south1 inking; forage south1; age; take tiny"
      Then it is legal under oceans.draw.deep

    Example: A pile that is not emptied takes nothing from the deck
      Given the step is draw
      And the position says "gene pool: ambush over tusks, hydra"
      And the position says "deep deck: tiny"
      When north tries "take ambush"
      Then it is legal under oceans.draw.gene-pool
      And the position now says "deep deck: tiny"

    Example: With the Deep deck not typed, the new card may be any other
      Given the step is draw
      And the position says "gene pool: tusks, hydra"
      When the move is "take tusks"
      Then it sets off oceans.draw.gene-pool
      When the move is "draw; evolve south1 inking; forage south1; age; take tiny"
      Then it is legal under oceans.draw.deep
      And the ruling says "Tiny is taken to be in the Gene Pool"

    Example: An empty Deep deck restarts no pile
      Given the step is draw
      And the position says "gene pool: tusks, hydra"
      And the position says "deep deck: none"
      When north tries "take hydra"
      Then it sets off oceans.draw.gene-pool
      And the position now says "gene pool: tusks"

    Example: The two cards put back go one on each pile, in the order named
      Given the step is draw
      And the position says "gene pool: tusks, hydra"
      And the position says "deep deck: tiny, ambush, grazer"
      When north tries "draw deep; keep tiny leave grazer ambush"
      Then it sets off oceans.draw.gene-pool
      And the ruling says "Grazer covers Tusks and Ambush covers Hydra"
      When the move is "draw; evolve south1 inking; forage south1; age; take tusks"
      Then it is illegal under oceans.draw.gene-pool

    Example: Cards put back cover both piles even if they are not named
      Given the step is draw
      And the position says "gene pool: tusks, hydra"
      When the move is "draw deep; keep; draw; evolve south1 inking; forage south1; age; take hydra"
      Then it is illegal under oceans.draw.gene-pool

    Example: Once both tops are named, no other card is taken from a pool that was not typed
      Given the step is draw
      When the move is "draw deep; keep tiny leave ambush grazer; draw; evolve south1 inking; forage south1; age"
      And the move is "take hydra"
      Then it is illegal under oceans.draw.gene-pool
      When the move is "take grazer"
      Then it is legal under oceans.draw.gene-pool

    Example: A list of three does not say which card is covered
      Given the step is draw
      And the position says "gene pool: tiny, tusks, hydra"
      When the move is "take tiny"
      Then it depends under oceans.draw.gene-pool on "Is Tiny on top"
      And with "gene pool: tiny over tusks, hydra" it would be legal
      And with "gene pool: hydra over tiny, tusks" it would be illegal

    Example: The last two of such a list are taken to be on top
      Given the step is draw
      And the position says "gene pool: tiny, tusks, hydra"
      When the move is "take hydra"
      Then it is legal under oceans.draw.gene-pool
      And the ruling says "taken to be `hydra over tiny, tusks`"

    Example: By the guide any card may be taken, and none is replaced
      Given the table plays by guide
      And the step is draw
      And the position says "gene pool: tiny, tusks, hydra"
      And the position says "deep deck: ambush"
      When the move is "take tiny"
      Then it is legal under oceans.draw.gene-pool
      And the position now says "gene pool: tusks, hydra"
      And the position now says "deep deck: ambush"

    Example: Everybody knows the covered cards, which were all face up
      Given the step is draw
      And the position says "gene pool: ambush over tusks, hydra"
      And the position says "deep deck: tiny, grazer"
      When the move is "take hydra"
      Then it sets off oceans.draw.gene-pool
      And south sees "gene pool: ambush over tusks, tiny"
      And south sees "deep deck: 1 card"

  @oceans.draw.discard
  Rule: Any Surface cards may be discarded

    Example: Two of them
      Given the step is draw
      And north holds inking, speed, tentacled
      When north tries "discard inking, speed"
      Then it is legal under oceans.draw.discard
      And north now holds only tentacled

    Example: Not a Deep card
      Given the step is draw
      And north holds inking, tiny
      When north tries "discard tiny"
      Then it is illegal under oceans.draw.discard
      And the source of oceans.draw.discard here is publisher

    Example: Cards that are not named are counted
      Given the step is draw
      And north holds 2 cards, tiny
      Then the legal moves are "draw deep, discard 1, draw"
      When the move is "discard 3"
      Then it is illegal under oceans.cards.held
      When the move is "discard 2"
      Then it is legal under oceans.draw.discard
      And north now holds only tiny

    Example: A card that is not held is not discarded
      Given the step is draw
      And north holds inking
      And the position says "deck: speed 5"
      When the move is "discard speed"
      Then it is illegal under oceans.cards.held
      When the move is "discard inking"
      Then it is legal under oceans.draw.discard
      And the position now says "discards: inking"

    Example: Twins with different numbers are told apart
      Given the step is draw
      And north holds inking 5, inking 7
      And the position says "drew: deep"
      Then the legal moves are "discard inking 5, discard inking 7, draw"
      When the move is "discard inking 7"
      Then it is legal under oceans.draw.discard
      And north now holds only inking 5

  @oceans.draw.refill
  Rule: The hand is filled to six

    Example: From two, not to four
      Given the step is draw
      And north holds inking, speed
      When north tries "draw"
      Then it is legal under oceans.draw.refill
      And north now holds only 4 cards, inking, speed

    Example: A Deep card counts as one of the six
      Given the step is draw
      And north holds 4 inking, tiny
      And the position says "deck: speed 5, tentacled 6"
      When north tries "draw"
      Then it is legal under oceans.draw.refill
      And the position now says "deck: tentacled 6"

    Example: Six Deep cards draw none, even before the Explosion
      Given the step is draw
      And north holds tiny, tusks, hydra, flight, grazer, ambush
      And the position says "deck: speed 5, tentacled 6"
      When north tries "draw"
      Then it is legal under oceans.draw.refill
      And the ruling says "draws 0 Surface cards"
      And the position now says "deck: speed 5, tentacled 6"

    Example: A sixth Deep card leaves nothing to play on the next turn
      Given the step is draw
      And north holds tiny, hydra, flight, grazer, ambush
      And the position says "gene pool: tusks, barbels"
      When the move is "take tusks; draw; evolve south1 inking; forage south1; age; draw"
      Then it is legal under oceans.draw.refill
      When north tries "evolve north1 inking"
      Then it is illegal under oceans.cards.held
      When north tries "forage north1"
      Then it is legal under oceans.feed.forage

    Example: A seventh card may be a Deep one, and then none is drawn
      Given the step is draw
      And north holds 6 inking
      And the position says "gene pool: tusks, barbels"
      And the position says "deck: speed 5"
      When the move is "take tusks; draw"
      Then it is legal under oceans.draw.refill
      And north now holds only 6 inking, tusks

    Example: Six Surface cards draw none
      Given the step is draw
      And north holds 6 inking
      And the position says "deck: speed 5"
      When the move is "draw"
      Then it sets off oceans.draw.refill
      And the position now says "deck: speed 5"

    Example: Six Deep cards after the Explosion draw none
      Given the step is draw
      And the position says "cambrian: yes"
      And north holds tiny, tusks, hydra, flight, grazer, ambush
      And the position says "deck: speed 5"
      When the move is "draw"
      Then it sets off oceans.draw.refill
      And the position now says "deck: speed 5"

    Example: A hand that is not typed stays so
      Given the step is draw
      When the move is "pass"
      Then it is legal under oceans.draw.refill
      And it sets off oceans.draw.refill
      And the ruling says "draws up to six"
      And the position now says "turn: south"

    Example: The next turn starts afresh
      Given the step is feed
      And the position says "cambrian: this turn"
      And the position says "cards played: 2"
      When the move is "forage north1; age; take tiny; draw"
      Then it is legal under oceans.draw.refill
      And the position now says "cambrian: yes"
      And the position now says "cards played: nothing"
      And the position now says "drew: nothing"
      And the position now says "north1 fed: nothing"

    Example: By a house rule, a full hand of Deep cards draws one card to play
      Given the table plays by full-deep-hand=draws-one
      And the step is draw
      And north holds tiny, tusks, hydra, flight, grazer, ambush
      And the position says "deck: speed 5, tentacled 6"
      When the move is "draw"
      Then it sets off oceans.draw.refill
      And the ruling says "draws 1 Surface card"

  @oceans.draw.reshuffle
  Rule: An empty deck is remade from the discards

    Example: In the middle of a draw
      Given the step is draw
      And north holds 4 inking
      And the position says "deck: speed 5"
      And the position says "discards: 2 tentacled 6"
      When north tries "draw"
      Then it sets off oceans.draw.reshuffle
      And the position now says "deck: tentacled 6"
      And the position now says "discards: nothing"
