Feature: A turn

  Background:
    Given the position:
      """
      game: oceans
      players: north, south
      turn: north
      step: cards
      cambrian: no
      reef: 12
      zones: 20, 25, 25
      scenarios: none
      score: {north: 5, south: 4}
      species:
        north: 2 fish
        south: 3 fish
      """

  @oceans.turn.clockwise
  Rule: Turns pass clockwise

    Example: The next player follows
      Given the step is draw
      When north tries "draw"
      Then it sets off oceans.turn.clockwise
      And the position now says "turn: south"
      And the position now says "step: cards"

    Example: Nobody acts out of turn
      When south tries "evolve south1 speed"
      Then it is illegal under oceans.turn.clockwise

    Example: The next player's name ends the Drawing phase
      Given the step is draw
      When south tries "evolve south1 speed"
      Then it is legal under oceans.evolve.add-trait, oceans.turn.clockwise
      And the position now says "turn: south"

  @oceans.turn.order
  Rule: The phases come in a fixed order

    Example: A whole turn
      Given the moves so far are "evolve north1 speed; forage north1"
      When north tries "age"
      Then it sets off oceans.turn.order
      When north tries "draw"
      Then the position now says "turn: south"

    Example: No card is played after feeding
      Given the step is feed
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.turn.order

    Example: Nothing feeds after aging
      Given the step is draw
      When north tries "forage north1"
      Then it is illegal under oceans.turn.order

    Example: Nothing is drawn before aging
      Given the step is age
      When north tries "draw"
      Then it is illegal under oceans.turn.order, oceans.age.amount
      And they could instead "age"

    Example: Aging happens once
      Given the step is draw
      When north tries "age"
      Then it is illegal under oceans.turn.order

    Example: A decision just before feeding needs no pass
      Given north1 has 8 fish, parasitic left
      And the position says "cards played: 1"
      When north tries "forage north1"
      Then it is illegal under oceans.overpopulation.drop, oceans.feed.needs-space
      And they could instead "overflow reef, then forage north1"
      When north tries "overflow reef"
      Then the ledger is "2 from south1 to north1, 5 from north1 to reef"
      When north tries "forage north1"
      Then it sets off oceans.turn.order

    Example: Passing ends a phase that is done
      Given the position says "cards played: 1"
      When the move is "pass"
      Then it is legal under oceans.turn.order
      And the position now says "step: feed"
      And the ruling says "North feeds"

    Example: A move of the next phase leaves an offer unanswered
      Given the step is age
      And the position says "cambrian: yes"
      And north1 has 2 fish, slow metabolism
      And the moves so far are "age"
      When the move is "draw"
      Then it is legal under oceans.draw.refill
      And the ruling says "declined what a card offered"
      When the move is "age"
      Then it is illegal under oceans.turn.order and oceans.cards.count

    Example: A species with a feeding left does not feed in the Aging phase
      Given the step is age
      And north1 has 2 fish, tentacled
      And the position says "north1 fed: forage"
      When the move is "forage north1"
      Then it is illegal under oceans.turn.order

    Example: Aging is followed by drawing
      Given the step is age
      When the move is "age"
      Then it sets off oceans.age.amount and oceans.turn.order
      And the position now says "step: draw"
      And the ruling says "must then `draw`"

    Example: With no step typed, a move is taken in its own phase
      Given the position:
        """
        game: oceans
        players: north, south
        turn: north
        north1: 2 fish, filter feeder
        reef: 9
        hands: {north: none}
        """
      Then the legal moves are "remove north1 filter feeder, forage north1"
      When the move is "forage north1"
      Then the ruling says "taken as made in the Feeding phase"
      And it sets off oceans.turn.order

  @oceans.cards.count
  Rule: One card a turn, and two after the Cambrian Explosion

    Example: A second card before it
      When north tries "evolve north1 speed; migrate 7 zone1 reef"
      Then it is illegal under oceans.cards.count

    Example: A second card after it
      Given the position says "cambrian: yes"
      When north tries "evolve north1 speed; migrate 7 zone1 reef"
      Then it is legal under oceans.cards.count

    Example: Never a third
      Given the position says "cambrian: yes"
      And the position says "cards played: 2"
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.cards.count

    Example: The card comes before the feeding
      When north tries "forage north1"
      Then it is illegal under oceans.cards.count, oceans.turn.order
      And by playing-cards=optional it would be legal

    Example: So does the second
      Given the position says "cambrian: yes"
      And the position says "cards played: 1"
      When north tries "forage north1"
      Then it is illegal under oceans.cards.count, oceans.turn.order

    Example: A player with nothing to play goes on
      Given north holds tiny, tusks
      When north tries "forage north1"
      Then it is legal under oceans.cards.count, oceans.feed.forage
      And the ruling rests on assumed

    Example: A second card depends on the Explosion
      Given the position says "cambrian: ?"
      And the position says "cards played: 1"
      When north tries "evolve north1 speed"
      Then it depends under oceans.cards.count on "Cambrian Explosion"
      And with "cambrian: yes" it would be legal
      And with "cambrian: no" it would be illegal

    Example: One card is followed by feeding
      When the move is "migrate 7 zone1 reef"
      Then it sets off oceans.cards.count
      And the ruling says "may remove traits, and then feeds"

    Example: After the Explosion it is followed by another
      Given the position says "cambrian: yes"
      When the move is "migrate 7 zone1 reef"
      Then it sets off oceans.cards.count
      And the ruling says "has another card to play"
      When the move is "pass"
      Then it is illegal under oceans.cards.count

    Example: Two are not played before the Explosion
      Given the position says "cards played: 2"
      Then the position is impossible under oceans.cards.count

    Example: Three are never played
      Given the position says "cambrian: yes"
      And the position says "cards played: 3"
      Then the position is impossible under oceans.cards.count

    Example: Where cards are optional, the ruling says so
      Given the table plays by playing-cards=optional
      When the move is "pass"
      Then it is legal under oceans.cards.count
      And the ruling says "plays no card"

    Example: A first Surface card rests on nothing that the Explosion decides
      Given the position says "cambrian: this turn"
      When the move is "evolve north1 speed"
      Then it sets off oceans.cards.count
      And the ruling rests on firm sources

    Example: With the second card played, no more are listed
      Given the position says "cambrian: yes"
      And the position says "cards played: 2"
      And north1 has 2 fish, filter feeder
      Then the legal moves are "remove north1 filter feeder, pass, forage north1"
      When the move is "migrate 7 zone1 reef"
      Then it is illegal under oceans.cards.count

    Example: After an Explosion in mid-phase the second card is optional
      Given the position says "zones: 5, 25, 25"
      When the move is "migrate 7 zone1 reef"
      Then the ruling says "may play a second card"
      When the move is "forage north1"
      Then it is legal under oceans.cards.count and oceans.feed.forage
      And the source of oceans.cards.count here is publisher

    Example: On the next turn it is required
      Given the position says "zones: 5, 25, 25"
      And the moves so far are "migrate 7 zone1 reef; forage north1; age; draw; evolve south1 speed"
      When the move is "forage south1"
      Then it is illegal under oceans.cards.count and oceans.turn.order

    Example: The first card is required all the same
      Given the position says "cambrian: this turn"
      When the move is "forage north1"
      Then it is illegal under oceans.cards.count and oceans.turn.order

  @oceans.cards.held
  Rule: A card is played from the hand

    Example: Only one that is held
      Given north holds inking 7, speed 9
      When north tries "evolve north1 tentacled"
      Then it is illegal under oceans.cards.held
      When north tries "evolve north1 speed"
      Then it is legal under oceans.evolve.add-trait
      And north now holds only inking 7

    Example: Only a number that is held
      Given north holds inking 7, speed 9
      When north tries "migrate 8 zone1 reef"
      Then it is illegal under oceans.cards.held
      When north tries "migrate 7 zone1 reef"
      Then north now holds only speed 9

    Example: A card whose number is not typed may have it
      Given north holds inking
      When north tries "migrate 12 zone1 reef"
      Then it is illegal under oceans.cards.held
      When north tries "migrate 8 zone1 reef"
      Then the ruling says "taken to hold a card numbered 8"

    Example: A Deep card is not its Surface namesake
      Given the position says "cambrian: yes"
      And north holds deep speed 1
      When north tries "evolve north1 speed"
      Then it is illegal under oceans.cards.held

    Example: A Deep card that has left the game is in no hand
      Given the position says "cambrian: yes"
      When north tries "migrate tusks 3 zone1 reef; evolve north1 tusks 3"
      Then it is illegal under oceans.cards.held
      And the ruling rests on firm sources
      When north tries "evolve north1 the kraken 3"
      Then it is legal under oceans.deep.cost

    Example: A move cannot change the number that the file gives a Deep card
      Given the position says "cambrian: yes"
      And the position says "tusks cost: 6"
      When north tries "evolve north1 tusks 2"
      Then it is illegal under oceans.cards.held
      And the ruling says "The number on Tusks is 6, not 2"
      When north tries "migrate tusks 9 zone2 reef"
      Then it is illegal under oceans.cards.held
      When north tries "migrate tusks 6 zone2 reef"
      Then it is legal under oceans.deep.migration

    Example: A number that no known card has falls to a card that is not known
      Given north holds 1 card, speed 9
      When the move is "evolve north1 speed 8"
      Then north now holds only speed 9
      When the move is "forage north1; age; discard inking"
      Then it is illegal under oceans.cards.held

    Example: A known number goes before an unknown one
      Given north holds inking, speed 9
      When the move is "migrate 9 zone1 reef"
      Then north now holds only inking
      When the move is "forage north1; age; discard speed"
      Then it is illegal under oceans.cards.held

    Example: Of two twins, the number that is left is not known
      Given north holds speed 5, speed 9
      When the move is "evolve north1 speed"
      Then north now holds only speed
      When the move is "forage north1; age; discard inking"
      Then it is illegal under oceans.cards.held

  @oceans.cards.precedence
  Rule: A trait beats a Scenario, and a Scenario the rules

    Example: A Scenario raises the trait limit
      Given the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: genetic diversity, none"
      And north1 has 2 fish, inking, tentacled, schooling
      When north tries "evolve north1 transparent"
      Then it is legal under oceans.cards.precedence

    Example: A Scenario's forage icon does not help an Apex Predator
      Given the step is feed
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: biodiverse reef, none"
      And north1 has 2 fish, apex predator
      When north tries "forage north1"
      Then it is illegal under oceans.feed.cannot, oceans.trait.apex-predator

    Example: A trait that fixes aging ignores a Scenario
      Given the step is age
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: inhospitable environment 2, none"
      And north1 has 5 fish, gigantic brain
      When north tries "age"
      Then the ledger is "1 from north1 to north score"

    Example: A trait that scores its overflow overrides Epizootic
      Given the step is feed
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: epizootic, none"
      And north1 has 7 fish, draconic
      When the move is "attack north1 south1"
      Then it sets off oceans.cards.precedence
      And north1 now has only 5 fish, draconic

    Example: A trait that never dies overrides it too
      Given the step is feed
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: epizootic, none"
      And the position says "cards: stayer: deep, never goes extinct"
      And north1 has 9 fish, stayer
      When the move is "forage north1"
      Then it sets off oceans.cards.precedence
      When the move is "overflow reef"
      Then north1 now has only 5 fish, stayer

  @oceans.cards.typed
  Rule: A position may correct or describe a card

    Example: A number is corrected, and the rest stays
      Given the step is feed
      And the position says "cards: apex predator: attack 2"
      And north1 has 2 fish, apex predator
      When north tries "forage north1"
      Then it is illegal under oceans.feed.cannot, oceans.cards.typed
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1"

    Example: A trait may open the Gene Pool to its own species alone
      Given the position says "cambrian: yes"
      And the position says "cards: lantern: deep, evolves from the gene pool"
      And north1 has 2 fish, lantern
      And north holds none
      And the position says "gene pool: tusks 2, tiny 9"
      When north tries "evolve new tusks"
      Then it is illegal under oceans.cards.held
      When north tries "evolve north1 tusks"
      Then it is legal under oceans.cards.typed

    Example: A new card is described
      Given the step is feed
      And the position says "cambrian: yes"
      And the position says "cards: sea wolf: deep, attack 2, gain 1 when it attacks"
      And north1 has 2 fish, sea wolf
      When north tries "attack north1 south1"
      Then the ledger is "2 from south1 to north1, 1 from zone1 to north1"
      And the ruling says "Sea Wolf is read as"

    Example: A promo that is described with its kind is a card of the table's own
      Given the step is age
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: hostile environment, none"
      And the position says "cards: hostile environment: blue, aging -1"
      When north tries "age"
      Then the ledger is "1 from north1 to north score"
      And the ruling says "Hostile Environment is read as: aging -1"

  @oceans.cards.by-hand
  Rule: What the referee does not work out, the table applies

    Example: The ruling says what to apply
      Given the step is age
      And the position says "cambrian: yes"
      And north1 has 6 fish, warm blooded
      When north tries "age"
      Then it sets off oceans.cards.by-hand
      And the ruling says "may age 1 to 3 more"
      When north tries "adjust 3 from north1 to north"
      Then it is legal under oceans.cards.by-hand
      And north1 now has only 1 fish, warm blooded
      And the position now says "score north: 10"

    Example: A trait is exchanged by hand
      Given the position says "cambrian: yes"
      And north1 has 2 fish, atavism, inking
      And north holds speed
      When north tries "adjust inking from north1 to north; adjust speed from north to north1"
      Then it is legal under oceans.cards.by-hand
      And north1 now has only 2 fish, atavism, speed
      And north now holds only inking

    Example: Population cannot come from nowhere
      When north tries "adjust 4 from south1 to reef"
      Then it is illegal under oceans.cards.by-hand

    Example: A Scenario that is left to the table says so
      Given the step is age
      And the position says "cambrian: yes"
      And the position says "zones: 0, 25, 25"
      And the position says "scenarios: degenerative virus, none"
      When north tries "age"
      Then it sets off oceans.cards.by-hand
      And the ruling says "ages a second time"

    Example: All that a species has may go
      When the move is "adjust 3 from south1 to reef"
      Then it is legal under oceans.cards.by-hand
      And it sets off oceans.cards.by-hand
      And the ledger is "3 from south1 to reef"

    Example: A card that is not there does not move
      Given north holds speed
      And the position says "gene pool: tiny"
      When the move is "adjust inking from north1 to north"
      Then it is illegal under oceans.species.present
      When the move is "adjust inking from north to north1"
      Then it is illegal under oceans.cards.held
      When the move is "adjust tiny from gene pool to north"
      Then it is legal under oceans.cards.by-hand
      And it sets off oceans.cards.by-hand
      And the position now says "gene pool: none"
      And north now holds only speed, tiny

    Example: A trait may go to the Gene Pool or the discards
      Given the position says "cambrian: yes"
      And the position says "gene pool: tiny"
      And the position says "deck: speed 5"
      And north1 has 2 fish, inking, tusks
      When the move is "adjust tusks from north1 to gene pool; adjust inking from north1 to discards"
      Then it is legal under oceans.cards.by-hand
      And the position now says "gene pool: tiny, tusks"
      And the position now says "discards: inking"

    Example: A board that is emptied by hand no longer overflows
      Given north1 has 10 fish
      When the move is "adjust 1 from north1 to reef"
      Then it is legal under oceans.cards.by-hand
      And the position now says "due: nothing"

    Example: An offer still waits after it
      Given the step is age
      And the position says "cambrian: yes"
      And north1 has 2 fish, slow metabolism
      And the moves so far are "age"
      When the move is "adjust 1 from reef to north1"
      Then it is legal under oceans.cards.by-hand
      And the legal moves are "choose north1, pass"

    Example: The ruling reminds the table of such a card
      Given the position says "cambrian: yes"
      And south1 has 3 fish, warm blooded
      When the move is "adjust 1 from reef to north1"
      Then it is legal under oceans.cards.by-hand
      And the ruling says "The table applies south1's Warm Blooded by hand"

    Example: A discard is taken back by hand
      Given north holds speed
      And the position says "deck: speed 5"
      And the position says "discards: inking 7"
      When the move is "adjust tentacled from discards to north"
      Then it is illegal under oceans.cards.held
      When the move is "adjust inking from discards to north"
      Then it is legal under oceans.cards.by-hand
      And north now holds only speed, inking 7
      And the position now says "discards: nothing"
