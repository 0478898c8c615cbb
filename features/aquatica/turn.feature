Feature: The turn

  Background:
    Given a game of aquatica between north and south
    And the position says "modules: none"
    And the position says "north hand: legionnaire, sealord, sea horse, wave-teller, matrona"
    And the position says "north discards: none"

  @aquatica.secret.piles
  Rule: Hands, scoring piles and buried discards are private

    Example: Not another's
      When south tries "peek north"
      Then it is illegal under aquatica.secret.piles

    Example: One's own
      When north tries "peek north"
      Then it is legal under aquatica.secret.piles

    Example: What an opponent sees
      Given the position says "north discards: meg, healer, researcher"
      And the position says "north scored: 4, 7"
      When south tries "peek north"
      Then it is illegal under aquatica.secret.piles
      And south sees "north hand: 5 cards"
      And south sees "north discards: 2 cards, researcher"
      And south sees "north scored: 2 cards"
      And north sees "north scored: points 4; points 7"

    Example: A card that the file describes stays hidden with the hand
      Given the position says "north hand: sea witch(2 coins, buy), matrona"
      When south tries "peek north"
      Then it is illegal under aquatica.secret.piles
      And south sees "cards: nothing"
      And north sees "cards sea witch: 2 coins, buy"

    Example: At the end all is shown
      Given the step is over
      And the position says "north scored: 4"
      When south tries "peek north"
      Then it is legal under aquatica.secret.piles
      And south sees "north scored: points 4"

    Example: Anyone may look through the location discards
      Given the position says "location discards: 3"
      When south tries "peek discards"
      Then it is legal under aquatica.secret.piles

    Example: Anyone may count a deck
      Given the position says "location deck: 12"
      When south tries "count the location deck"
      Then it is legal under aquatica.secret.piles
      And the ruling says "There are 12"

    Example: Nobody may look at a deck
      When north tries "look at the character deck"
      Then it is illegal under aquatica.secret.piles

    Example: An opponent's top discard is open
      When south tries "peek north top discard"
      Then it is legal under aquatica.secret.piles

    Example: The discards under it are not
      When south tries "peek at north's discard pile"
      Then it is illegal under aquatica.secret.piles

    Example: Nor is an opponent's scoring pile
      When south tries "peek north scoring pile"
      Then it is illegal under aquatica.secret.piles

    Example: A player may look through their own discards
      When north tries "look through my discards"
      Then it is legal under aquatica.secret.piles

    Example: A king's number is hidden with the king
      Given the position says "north hand: king 3, matrona"
      When south tries "peek north hand"
      Then it is illegal under aquatica.secret.piles
      And south sees "north king: nothing"
      And north sees "north king: 3"

  @aquatica.turn.clockwise
  Rule: Turns pass clockwise

    Example: The next player follows
      Given the position says "players: north, east, south"
      And the moves so far are "play legionnaire"
      When east tries "play sealord"
      Then it is legal under aquatica.turn.clockwise

    Example: Not the one after
      Given the position says "players: north, east, south"
      And the moves so far are "play legionnaire"
      When south tries "play sealord"
      Then it is illegal under aquatica.turn.clockwise

    Example: Not before the card is played
      When south tries "play sealord"
      Then it is illegal under aquatica.turn.clockwise

    Example: A card that cannot be done does not hold the next player up
      Given the position says "bottom row: power 9"
      And the moves so far are "play legionnaire"
      When south tries "play sealord"
      Then it is legal under aquatica.turn.clockwise and aquatica.card.all-effects
      And the position now says "north discards: legionnaire"

    Example: Another player does not use the card's effect
      Given the position says "bottom row: power 3"
      And the moves so far are "play legionnaire"
      When south tries "conquer bottom 1"
      Then it is illegal under aquatica.turn.clockwise

    Example: The next player waits for an effect that must be done
      Given the position says "bottom row: power 3"
      And the moves so far are "play legionnaire"
      When south tries "play sealord"
      Then it is illegal under aquatica.card.all-effects and aquatica.turn.clockwise
      When north tries "conquer bottom 1; end"
      Then it sets off aquatica.turn.clockwise
      And the position now says "turn: south"
      And the position now says "step: before"

    Example: With no turn typed, it is the mover's
      Given the position:
        """
        game: aquatica
        players: north, east, south
        """
      When east tries "play matrona"
      Then it is legal under aquatica.turn.one-card
      And the position now says "turn: east"
      When north tries "end"
      Then it is illegal under aquatica.turn.clockwise

  @aquatica.turn.one-card
  Rule: One character a turn, from the hand

    Example: One
      When the move is "play legionnaire"
      Then it is legal under aquatica.turn.one-card

    Example: Not two
      When the move is "play legionnaire; play sealord"
      Then it is illegal under aquatica.turn.one-card

    Example: Not none
      When the move is "end"
      Then it is illegal under aquatica.turn.one-card

    Example: Not one that is not in the hand
      When the move is "play meg"
      Then it is illegal under aquatica.turn.one-card

    Example: A hand that is not typed is taken at its word
      Given the position says "north hand: ?"
      When the move is "play meg"
      Then it is legal under aquatica.turn.one-card
      And the ruling says "taken to be in north's hand"

    Example: But there is one Sea Horse each
      Given the position says "north hand: ?"
      And the position says "north discards: sea horse"
      When the move is "play sea horse"
      Then it is illegal under aquatica.turn.one-card

    Example: A king that goes by its number may be played by name
      Given the position says "north hand: king 2, matrona"
      When the move is "play sol the great"
      Then it is legal under aquatica.turn.one-card
      And the position now says "north hand: matrona"

    Example: Not a king that another player has
      Given the position says "north hand: matrona, ?"
      And the position says "south hand: matrona, king 2"
      When the move is "play king 2"
      Then it is illegal under aquatica.turn.one-card

    Example: Each card in hand is listed
      Given the position says "north mantas: none"
      And the position says "north scored: none"
      Then the legal moves are "play legionnaire, play sealord, play sea horse, play wave teller, play matrona"
      When the move is "play matrona"
      Then it sets off aquatica.turn.extra-actions
      And the legal moves are "end"
      When the move is "pass"
      Then it is legal under aquatica.turn.one-card
      And the position now says "turn: south"

    Example: Of a hand that is not typed, only Matrona is sure
      Given the position says "north hand: 3 cards"
      And the position says "north mantas: none"
      Then the legal moves are "play matrona"
      When the move is "play meg"
      Then it is legal under aquatica.turn.one-card
      And the position now says "north hand: 2 cards"

    Example: A last card that is not named is Matrona
      Given the position says "north hand: sealord, 1 card"
      When the move is "play meg"
      Then it is illegal under aquatica.turn.one-card
      When the move is "play matrona"
      Then it is legal under aquatica.turn.one-card

    Example: A player has one king
      Given the position says "north hand: ?"
      And the position says "north king: 3"
      When the move is "play king 2"
      Then it is illegal under aquatica.turn.one-card
      When the move is "play king 3"
      Then it is legal under aquatica.turn.one-card

    Example: A king that is played shows its number
      Given the position says "north hand: ?"
      When the move is "play king 2"
      Then it is legal under aquatica.turn.one-card
      And the position now says "north king: 2"
      And it sets off aquatica.card.text

    Example: An opponent whose hand is not typed is taken to have discarded
      Given the position says "north hand: meg"
      And the position says "south discards: none"
      When the move is "play meg; end"
      Then it is legal under aquatica.turn.one-card
      And the ruling says "taken to have done so"
      And the position now says "south discards: nothing"

    Example: A replay does not reach Matrona, or a later turn's second card
      Given the position says "north hand: echo(replay), matrona"
      And the position says "north discards: ?"
      And the position says "cards: echo: replay"
      When the move is "play echo; play matrona"
      Then it is illegal under aquatica.effect.source
      When the move is "end; play matrona; end; play matrona; play echo"
      Then it is illegal under aquatica.turn.one-card

    Example: A pass after the card is the end of the turn
      Given the moves so far are "play matrona"
      When the move is "pass"
      Then it is legal under aquatica.turn.one-card
      And it sets off aquatica.turn.clockwise

    Example: An opponent who is taken to have discarded has another discard
      Given the position says "north hand: meg"
      And the position says "south discards: sealord"
      When the move is "play meg; end"
      Then it is legal under aquatica.turn.one-card
      And the position now says "south discards: sealord, others"

    Example: Not a second king from a hand that is not typed
      Given the position says "north hand: ?"
      And the position says "north discards: xander the usurper"
      When the move is "play sol the great"
      Then it is illegal under aquatica.turn.one-card

    Example: Not a third copy from a hand that is not typed
      Given the position says "north hand: ?"
      And the position says "characters: meg, meg"
      When the move is "play meg"
      Then it is illegal under aquatica.turn.one-card

    Example: A card that is known in part may have a payment for a manta
      Given the position says "north hand: anglerfish"
      And the position says "north mantas: 1 power"
      And the position says "location discards: points 3"
      When the move is "play anglerfish"
      Then it is legal under aquatica.turn.one-card
      When the move is "flip 1 power"
      Then it depends on "What else does Anglerfish do"

    Example: It may ask something of an opponent
      Given the position says "north hand: big bad walrus"
      And the position says "south locations: risen"
      When the move is "play big bad walrus"
      Then it is legal under aquatica.turn.one-card
      When the move is "south: score 1"
      Then it depends on "What does Big Bad Walrus do"
      And with "cards: big bad walrus: others score 1, delayed 2 coins" it would be legal

    Example: It may discard a location
      Given the position says "north hand: medusa arcadio"
      And the position says "top row: power 3"
      When the move is "play medusa arcadio"
      Then it is legal under aquatica.turn.one-card
      When the move is "discard top 1"
      Then it depends on "What does Medusa Arcadio do"

    Example: It may play a discarded character
      Given the position says "north hand: sea diva"
      And the position says "north discards: sealord"
      When the move is "play sea diva"
      Then it is legal under aquatica.turn.one-card
      When the move is "play sealord"
      Then it depends on "What else does Sea Diva do"

    Example: No card scores a location that is not risen
      Given the position says "north hand: sea diva"
      And the position says "north locations: depths(empty)"
      When the move is "play sea diva"
      Then it is legal under aquatica.turn.one-card
      When the move is "score 1"
      Then it is illegal under aquatica.score.location

  @aquatica.turn.extra-actions
  Rule: Any number of additional actions

    Example: Before and after the card
      Given the position says "north locations: depths(raise 1, raise 1, empty); depths(empty, empty, empty)"
      When the move is "exploit 1; raise 2 by 1; play matrona; exploit 1"
      Then it is legal under aquatica.turn.extra-actions

    Example: A manta's effect before the card
      Given the position says "north mantas: wild raise 1"
      And the position says "north locations: depths(empty)"
      When the move is "flip raise 1"
      Then it is legal under aquatica.turn.extra-actions

    Example: A manta's effect within it
      Given the position says "north mantas: wild raise 1"
      And the position says "north locations: depths(empty)"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; flip raise 1"
      Then it is illegal under aquatica.turn.extra-actions
      And the ruling rests on assumed

    Example: That a manta's effect ends the main action is an assumption
      Given the position says "north mantas: raise 1, 1 power"
      And the position says "north locations: depths(empty, empty)"
      And the position says "bottom row: power 4"
      When the move is "play legionnaire; flip raise 1; raise 1 by 1; conquer bottom 1"
      Then it is illegal under aquatica.turn.extra-actions
      And the ruling rests on assumed

  @aquatica.effect.source
  Rule: It takes an effect

    Example: Legionnaire conquers
      Given the position says "bottom row: power 3, coins 0"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is legal under aquatica.effect.source

    Example: Legionnaire does not buy
      Given the position says "bottom row: power 3, coins 0"
      When the move is "play legionnaire; buy bottom 1"
      Then it is illegal under aquatica.effect.source

    Example: Nor conquer twice
      Given the position says "bottom row: power 3; power 0"
      When the move is "play legionnaire; conquer bottom 1; conquer bottom 2"
      Then it is illegal under aquatica.effect.source

    Example: A card that is not known
      Given the position says "north hand: xander the usurper"
      And the position says "bottom row: power 3"
      When the move is "play xander the usurper; conquer bottom 1"
      Then it depends under aquatica.effect.source, aquatica.conquer.pay on "What does Xander the Usurper do"
      And with "cards: xander the usurper: 3 power, conquer" it would be legal
      And with "cards: xander the usurper: nothing" it would be illegal

    Example: A card that is known in part
      Given the position says "north hand: sea diva"
      And the position says "bottom row: power 3"
      When the move is "play sea diva; conquer bottom 1"
      Then it depends under aquatica.effect.source, aquatica.conquer.pay on "What else does Sea Diva do"

    Example: With no step, a Score is taken as given
      Given the position says "north locations: risen"
      When the move is "score 1"
      Then it is legal under aquatica.effect.source
      And the ruling says "taken to be playing Wave-Teller"

    Example: Not if no character in hand has one
      Given the position says "north hand: sealord, matrona"
      And the position says "north locations: risen"
      When the move is "score 1"
      Then it is illegal under aquatica.effect.source

    Example: Any character will do where the hand is not typed
      Given the position says "north hand: ?"
      And the position says "north locations: risen"
      When the move is "score 1"
      Then it is legal under aquatica.effect.source
      And the ruling says "a character that has `score 1`"

    Example: A first conquest is part of the one card that conquers
      Given the position says "north hand: legionnaire, matrona"
      And the position says "bottom row: power 4"
      And the position says "north mantas: 1 power"
      When the move is "conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And they could instead "play legionnaire; flip 1 power; conquer bottom 1"
      When the move is "flip 1 power"
      Then it is illegal under aquatica.depth.resource-timing
      When the move is "buy bottom 1"
      Then it is illegal under aquatica.effect.source

    Example: A character that only the move names
      Given the position says "north hand: ?"
      And the position says "bottom row: power 4"
      When the move is "play sea witch; conquer bottom 1"
      Then it depends under aquatica.effect.source, aquatica.conquer.pay on "What does Sea Witch do"

    Example: At the start of the turn it is not
      Given the step is before
      And the position says "north locations: risen"
      When the move is "score 1"
      Then it is illegal under aquatica.effect.source

    Example: A card that is not known may give a raise
      Given the position says "north hand: xander the usurper"
      And the position says "north locations: 2 depths"
      When the move is "play xander the usurper; raise 1 by 1"
      Then it depends under aquatica.effect.source on "What does Xander the Usurper do"
      And with "cards: xander the usurper: raise 1" it would be legal

    Example: A move with no effect behind it is told its other faults too
      Given the step is before
      And the position says "north locations: 2 depths"
      When the move is "score 1"
      Then it is illegal under aquatica.effect.source and aquatica.score.location

    Example: Healer lists the discards once its coin is there
      Given the position says "north hand: healer"
      And the position says "north discards: meg, sealord"
      And the position says "north mantas: 1 coin"
      And the moves so far are "play healer; flip 1 coin"
      Then the legal moves are "play meg, play sealord"
      When the move is "play legionnaire"
      Then it is illegal under aquatica.effect.source
      When the move is "play meg"
      Then it is legal under aquatica.effect.source
      And it sets off aquatica.card.effect-order
      And the position now says "north discards: meg, sealord"

    Example: A card that Healer names was among the discards
      Given the position says "north hand: healer"
      And the position says "north discards: 2 cards"
      And the position says "north mantas: 1 coin"
      And the position says "bottom row: power 3"
      When the move is "play healer; flip 1 coin; play meg"
      Then it is legal under aquatica.effect.source
      And the position now says "north discards: meg, 1 card"

    Example: A reef that is not typed raises no neighbour
      Given the position says "modules: reefs"
      And the position says "bottom row: power 3, 2 depths"
      And the position says "north locations: risen, reef"
      When the move is "play legionnaire; conquer bottom 1; raise 2 by 1"
      Then it is illegal under aquatica.effect.source

    Example: A first discard from a row is part of the card that does that
      Given the position says "north hand: shell-armored raiders, matrona"
      And the position says "bottom row: power 3"
      When the move is "discard bottom 1"
      Then it is legal under aquatica.effect.source

  @aquatica.card.text
  Rule: A card does what it says

    Example: A card that the position describes
      Given the position says "north hand: sea witch(2 coins, buy)"
      And the position says "bottom row: coins 2"
      When the move is "play sea witch; buy bottom 1"
      Then it is legal under aquatica.buy.pay
      And the ruling says "Sea Witch: 2 coins, buy"

    Example: A known card that it corrects
      Given the position says "cards: legionnaire: 2 power, conquer"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay

    Example: A card from a review
      Given the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay
      And the ruling rests on community

    Example: A card from the rulebook
      Given the position says "bottom row: coins 1"
      When the move is "play sealord; buy bottom 1"
      Then it is legal under aquatica.buy.pay
      And the ruling rests on firm sources

    Example: Blue Water Agent may give a coin
      Given the position says "north hand: blue water agent"
      And the position says "characters: healer, meg"
      When the move is "play blue water agent; recruit meg"
      Then it depends under aquatica.recruit.pay on "How many coins does Blue Water Agent give"
      When the move is "recruit healer"
      Then it is legal under aquatica.recruit.pay

    Example: Anglerfish takes a discarded location
      Given the position says "north hand: anglerfish"
      And the position says "location discards: points 9, depths(empty)"
      When the move is "play anglerfish; salvage 1"
      Then it is legal under aquatica.location.slot
      And the position now says "north locations: points 9, depths(empty)"

    Example: Sea Diva leaves the reef
      Given the position says "modules: reefs"
      And the position says "north hand: sea diva"
      And the position says "characters: meg, healer"
      And the position says "reef row: on turn score"
      When the move is "play sea diva"
      Then the ruling says "Sea Diva: remove leftmost"
      When the move is "end"
      Then the ruling says "taken to do no more"
      And the position now says "characters: healer, ?, ?, ?, ?, ?"
      And the position now says "reef row: on turn score 1, ?, ?, ?, ?, ?"

    Example: Snappy Dressers brings two reefs
      Given the position says "modules: reefs"
      And the position says "north hand: snappy dressers"
      When the move is "play snappy dressers; take reef 3; reef 1; recruit 1"
      Then it is legal under aquatica.recruit.pay
      When the move is "reef 2"
      Then the position now says "north locations: empty, reef(?); empty, reef(?)"

    Example: Crab Union counts every defender, and pays coins with power
      Given the position says "modules: reefs"
      And the position says "north hand: crab union(1 power per defended, power pays coins, buy)"
      And the position says "bottom row: coins 2; defended by south; defended by north"
      When the move is "play crab union; buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: Murena Koschei goes on while there was coral
      Given the position says "modules: reefs"
      And the position says "north hand: murena koschei(score while seeded)"
      And the position says "north locations: risen, coral 1; risen; risen"
      When the move is "play murena koschei; score 1; score 2"
      Then it is legal under aquatica.score.location
      When the move is "score 3"
      Then it is illegal under aquatica.effect.source

    Example: Crab Union counts no location that is not defended
      Given the position says "modules: reefs"
      And the position says "north mantas: none"
      And the position says "north hand: crab union(1 power per defended, power pays coins, buy)"
      And the position says "bottom row: coins 2; defended by south"
      When the move is "play crab union; buy bottom 1"
      Then it is illegal under aquatica.buy.pay

    Example: Crab Union lets a power manta pay coins
      Given the position says "north mantas: 1 power"
      And the position says "north hand: crab union(power pays coins, buy)"
      And the position says "bottom row: coins 1"
      When the move is "play crab union; flip 1 power; buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: Adela the Liberator makes each opponent discard
      Given the position says "north hand: adela the liberator, sealord, matrona"
      And the position says "south hand: sealord, matrona"
      When the move is "play adela the liberator; end"
      Then it is illegal under aquatica.card.effect-order
      When the move is "south: discard sealord"
      Then it is legal under aquatica.card.effect-order

    Example: What else Adela does may come before the discards
      Given the position says "north hand: adela the liberator, matrona"
      And the position says "south hand: sealord, matrona"
      And the position says "bottom row: power 3"
      When the move is "play adela the liberator; conquer bottom 1"
      Then it depends on "What else does Adela the Liberator do"
      And with "cards: adela the liberator: 3 power, conquer, others discard 1" it would be legal
      And with "cards: adela the liberator: others discard 1" it would be illegal

    Example: Shell-Armored Raiders discard a location of either row
      Given the position says "north hand: shell-armored raiders, matrona"
      And the position says "top row: power 5"
      And the position says "bottom row: power 3"
      When the move is "play shell-armored raiders; end"
      Then it is illegal under aquatica.card.all-effects
      When the move is "discard top 1"
      Then it is legal under aquatica.effect.source
      And the position now says "location discards: power 5"

    Example: Sol the Great readies the mantas
      Given the position says "north hand: sol the great"
      And the position says "north mantas: 1 power tired, wild 2 coins tired"
      When the move is "play sol the great"
      Then the ruling says "Sol the Great: king, ready mantas"
      And the position now says "north mantas: 1 power, wild 2 coins"

    Example: Crab Union recruits or buys
      Given the position says "modules: reefs"
      And the position says "north hand: crab union"
      And the position says "bottom row: coins 1; defended by south"
      When the move is "play crab union; buy bottom 1"
      Then it is legal under aquatica.buy.pay
      And the ruling says "Crab Union: 1 power per defended"

  @aquatica.card.reveal
  Rule: The table says what a dealt card shows

    Example: After a Scout
      When the move is "play sea horse; scout; reveal bottom 2 power 1"
      Then it is legal under aquatica.card.reveal
      When the move is "conquer bottom 2"
      Then it is legal under aquatica.conquer.pay

    Example: Not against what is typed
      Given the position says "bottom row: power 4"
      When the move is "reveal bottom 1 power 1"
      Then it is illegal under aquatica.card.reveal

    Example: What fits the typed part fills in the rest
      Given the position says "bottom row: shark bay, power 2 to 5, depths(?, empty)"
      When the move is "reveal bottom 1 sunken ships"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal bottom 1 depths(2 power, 1 coin)"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal bottom 1 depths(2 power)"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal bottom 1 shark bay, power 4, depths(2 power, empty)"
      Then it is legal under aquatica.card.reveal
      And the position now says "bottom row: shark bay, power 4, depths(2 power, empty)"

    Example: Not where there is no card
      When the move is "reveal bottom 1 power 1"
      Then it is illegal under aquatica.card.reveal

    Example: A manta that is known to be there may be named, and not denied
      Given the position says "bottom row: manta; no manta; manta(2 power)"
      When the move is "reveal bottom 1 no manta"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal bottom 2 manta"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal bottom 3 manta; reveal bottom 1 manta(1 coin)"
      Then it is legal under aquatica.card.reveal
      And the position now says "bottom row: manta(1 coin); no manta; manta(2 power)"

    Example: A character goes to the first place that is not known
      Given the position says "characters: meg, ?, healer"
      When the move is "reveal researcher"
      Then it is legal under aquatica.card.reveal
      And the position now says "characters: meg, researcher, healer, ?, ?, ?"

    Example: A character that is typed is not another, nor is any a tribe
      Given the position says "characters: meg, ?"
      When the move is "reveal character 1 healer"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal character 2 red thunder"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal character 1 meg; reveal character 6 healer"
      Then it is legal under aquatica.card.reveal
      And the position now says "characters: meg, ?, ?, ?, ?, healer"

    Example: A reef token is revealed by its place
      Given the position says "modules: reefs"
      And the position says "reef row: on turn score, ?"
      When the move is "reveal reef 1 on enter raise 2"
      Then it is illegal under aquatica.card.reveal
      When the move is "reveal reef 1 on turn score; reveal reef 6 on seed raise 1; reveal reef 2 on enter raise 2"
      Then it is legal under aquatica.card.reveal
      And the position now says "reef row: on turn score 1, on enter raise 2, ?, ?, ?, on seed raise 1"

    Example: An effect that it leaves nothing to do is dropped
      Given the position says "north locations: points 3"
      And the moves so far are "play wave-teller"
      When the move is "reveal slot 1 depths(empty), no manta; raise 1 by 1"
      Then the position now says "step: after"
      When the move is "reveal slot 1 points 3"
      Then it is legal under aquatica.card.reveal

  @aquatica.card.all-effects
  Rule: What can be done must be

    Example: A conquest that the card alone pays for
      Given the position says "bottom row: power 3"
      When the move is "play legionnaire; end"
      Then it is illegal under aquatica.card.all-effects

    Example: One that it does not
      Given the position says "bottom row: power 4"
      And the position says "north mantas: 1 power"
      When the move is "play legionnaire; end"
      Then it is legal under aquatica.card.all-effects

    Example: One that a flipped manta pays for
      Given the position says "bottom row: power 4"
      And the position says "north mantas: 1 power"
      When the move is "play legionnaire; flip 1 power; end"
      Then it is illegal under aquatica.card.all-effects

    Example: With a full board
      Given the position says "bottom row: power 3"
      And the position says "north locations: 5 cards"
      When the move is "play legionnaire; end"
      Then it is legal under aquatica.card.all-effects

    Example: All of a raise
      Given the position says "north locations: depths(empty, empty)"
      When the move is "play wave-teller; raise 1 by 1; end"
      Then it is illegal under aquatica.card.all-effects

    Example: As much of a raise as fits
      Given the position says "north locations: depths(empty, empty); risen"
      When the move is "play wave-teller; score 2"
      Then it sets off aquatica.score.location, aquatica.card.all-effects
      When the move is "end"
      Then it is legal under aquatica.turn.one-card

    Example: An unknown price decides
      Given the position says "bottom row: coins 2"
      When the move is "play legionnaire; end"
      Then it depends under aquatica.card.all-effects on "power price of bottom 1"

    Example: A full board excuses a Conquer that could be paid for
      Given the position says "north locations: 5 cards"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; end"
      Then it is legal under aquatica.card.all-effects
      And the ruling says "as all five slots are full"

    Example: Readying the mantas is told
      Given the position says "north hand: waker(ready mantas)"
      And the position says "north mantas: 1 power tired"
      When the move is "play waker"
      Then it sets off aquatica.card.all-effects
      And the position now says "north mantas: 1 power"

    Example: A discard from one's own hand loses nothing
      Given the position says "north hand: culler(discard 1), meg, matrona"
      And the moves so far are "play culler"
      Then the legal moves are "discard meg"
      When the move is "discard meg"
      Then it sets off aquatica.card.all-effects
      And nothing is lost
      And the position now says "north discards: meg, culler"

  @aquatica.card.effect-order
  Rule: In printed order, and binding on opponents

    Example: Sea Horse scouts, then conquers
      Given the position says "bottom row: power 2"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.card.effect-order
      When the move is "conquer top 1"
      Then it is legal under aquatica.conquer.pay

    Example: May Sea Horse conquer and then scout? No
      Given the position says "bottom row: power 1"
      When the move is "play sea horse; conquer bottom 1; scout"
      Then it is illegal under aquatica.card.effect-order

    Example: Not the opponent's discard before the conquest
      Given the position says "north hand: meg"
      And the position says "south hand: sealord, matrona"
      And the position says "bottom row: power 3"
      When the move is "play meg; south: discard sealord"
      Then it is illegal under aquatica.card.effect-order, aquatica.card.all-effects

    Example: The opponent's discard after it
      Given the position says "north hand: meg"
      And the position says "south hand: sealord, matrona"
      And the position says "bottom row: power 3"
      When the move is "play meg; conquer bottom 1; south: discard sealord"
      Then it is legal under aquatica.card.effect-order
      And the position now says "south discards: sealord, others"

    Example: The turn waits for it
      Given the position says "north hand: meg"
      And the position says "south hand: sealord, matrona"
      When the move is "play meg; end"
      Then it is illegal under aquatica.card.effect-order

    Example: May I refuse the raise from an opponent's Researcher? No
      Given the position says "north hand: researcher"
      And the position says "south locations: depths(2 power, empty)"
      When the move is "play researcher; south: pass"
      Then it is illegal under aquatica.card.effect-order
      When south tries "raise 1 by 1"
      Then it is legal under aquatica.card.effect-order
      And the position now says "south locations: depths(empty)"

    Example: Does Manta's Leader let a power manta work twice? No
      Given the position says "north hand: manta's leader"
      And the position says "north mantas: 1 power tired"
      When the move is "play manta's leader; flip 1 power"
      Then it sets off aquatica.card.effect-order
      When the move is "flip 1 power"
      Then it is illegal under aquatica.manta.flip

    Example: Opponents reply in any order
      Given the position says "players: north, east, south"
      And the position says "north hand: meg"
      And the position says "east hand: sealord, matrona"
      And the position says "south hand: sealord, matrona"
      When the move is "play meg; south: discard sealord"
      Then it is legal under aquatica.card.effect-order
      When the move is "end"
      Then it is illegal under aquatica.card.effect-order
      When east tries "discard sealord; end"
      Then it is legal under aquatica.turn.one-card

    Example: An opponent's cards are listed, with one for those not named
      Given the position says "north hand: meg"
      And the position says "north mantas: none"
      And the position says "south hand: sealord, 2 cards"
      And the moves so far are "play meg; pass"
      Then the legal moves are "discard sealord, discard card"
      When the move is "discard card"
      Then it is legal under aquatica.card.effect-order
      And the position now says "south hand: sealord, 1 card"
      And the ruling says "discards a character"

    Example: An opponent with nothing to raise cannot pass either
      Given the position says "north hand: researcher"
      When the move is "play researcher; south: pass"
      Then it is illegal under aquatica.card.effect-order

    Example: A manta is not flipped ahead of an effect that must come first
      Given the position says "north hand: lifter(raise 1, conquer)"
      And the position says "north mantas: 1 power"
      And the position says "north locations: 2 depths"
      When the move is "play lifter; flip 1 power"
      Then it is illegal under aquatica.card.effect-order and aquatica.card.all-effects

    Example: An opponent may not refuse Seductive Tritons
      Given the position says "north hand: seductive tritons"
      When the move is "play seductive tritons; south: pass"
      Then it is illegal under aquatica.card.effect-order
      And the source of aquatica.card.effect-order here is publisher

    Example: Nor Turtle the Treasurer, whatever it asks
      Given the position says "north hand: turtle the treasurer"
      When the move is "play turtle the treasurer; south: pass"
      Then it is illegal under aquatica.card.effect-order
      And the ruling says "compulsory"

    Example: What Turtle the Treasurer asks is not known
      Given the position says "north hand: turtle the treasurer"
      And the position says "south locations: risen"
      When the move is "play turtle the treasurer; south: score 1"
      Then it depends on "What does Turtle the Treasurer do"
      And with "cards: turtle the treasurer: others score 1" it would be legal
      When the move is "south: pass"
      Then it is illegal under aquatica.card.effect-order

  @aquatica.card.discard
  Rule: The card is then discarded

    Example: On top
      Given the position says "north discards: meg"
      And the position says "bottom row: coins 1"
      When the move is "play sealord; buy bottom 1"
      Then it sets off aquatica.card.discard
      And the position now says "north discards: meg, sealord"
      And the position now says "north hand: legionnaire, sea horse, wave teller, matrona"

    Example: A king that is played once
      Given the position says "north hand: cai the nimble(raise 1)"
      When the move is "play cai the nimble"
      Then it sets off aquatica.card.discard
      And the position now says "north discards: none"
      And the position now says "out of the game: cai the nimble"

    Example: A card that has left the game cannot be played again
      Given the position says "north hand: ?"
      And the position says "cards: cai the nimble: king 1, once, raise 1"
      When the move is "play cai the nimble; end; south: play matrona; north: play cai the nimble"
      Then it is illegal under aquatica.card.discard
      And the ruling says "has left the game"

    Example: Nor can it be taken back
      Given the position says "north discards: ?"
      And the position says "out of the game: cai the nimble"
      And the position says "north locations: depths(take back, empty)"
      When the move is "exploit 1; take back cai the nimble"
      Then it is illegal under aquatica.card.discard

    Example: A king that is played once leaves when Healer plays it
      Given the position says "cards: cai the nimble: king 1, once, nothing"
      And the position says "north hand: healer, matrona"
      And the position says "north discards: cai the nimble"
      And the position says "north mantas: 1 coin"
      When the move is "play healer; flip 1 coin; play cai the nimble"
      Then it sets off aquatica.card.discard
      And the position now says "out of the game: cai the nimble"
      And the position now says "north discards: healer"

  @aquatica.card.delayed
  Rule: A delayed effect comes before the next card

    Example: From the top of the discards
      Given the position says "north discards: meg, big bad walrus"
      And the position says "bottom row: coins 3"
      When the move is "play sealord"
      Then it sets off aquatica.card.delayed
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: Not from under another card
      Given the position says "north discards: big bad walrus, meg"
      And the position says "bottom row: coins 3"
      And the position says "south discards: big bad walrus"
      When the move is "play sealord; buy bottom 1"
      Then it is illegal under aquatica.buy.pay
      When south tries "play sealord"
      Then it sets off aquatica.card.delayed

    Example: A top discard that is not known is taken to have none
      Given the position says "north discards: 2 cards"
      And the position says "bottom row: coins 3"
      And the position says "south discards: big bad walrus"
      When the move is "play sealord; buy bottom 1"
      Then it is illegal under aquatica.buy.pay
      And the ruling says "taken to have no delayed effect"
      When south tries "play sealord"
      Then it sets off aquatica.card.delayed

    Example: Big Bad Walrus and Sealord give three coins
      Given the position says "modules: cold waters"
      And the position says "north discards: big bad walrus"
      And the position says "bottom row: coins 3"
      When the move is "play sealord"
      Then it sets off aquatica.card.delayed
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay
      And the ruling says "2 (Big Bad Walrus)"
      And the position now says "north discards: big bad walrus, sealord"

  @aquatica.manta.flip
  Rule: A ready manta is used once

    Example: A ready one
      Given the position says "north mantas: 1 power"
      When the move is "play legionnaire; flip 1 power"
      Then it is legal under aquatica.manta.flip
      And the position now says "north mantas: 1 power tired"

    Example: A tired one
      Given the position says "north mantas: 1 power tired"
      When the move is "play legionnaire; flip 1 power"
      Then it is illegal under aquatica.manta.flip

    Example: One that the player has not got
      Given the position says "north mantas: 1 power"
      When the move is "play legionnaire; flip 2 power"
      Then it is illegal under aquatica.manta.flip

    Example: The trained one of two alike goes first
      Given the position says "north mantas: wild 1 power, 1 power"
      When the move is "play legionnaire; flip 1 power"
      Then it is legal under aquatica.manta.flip
      And the position now says "north mantas: wild 1 power, 1 power tired"

    Example: A face that is not typed goes before the fifth manta
      Given the position says "modules: reefs"
      And the position says "north mantas: 4 trained, fifth"
      When the move is "play legionnaire; flip 1 power; flip fifth"
      Then it is legal under aquatica.manta.flip

    Example: A trained one is named where a wild one is alike
      Given the position says "north mantas: 4 trained, wild 1 power"
      When the move is "play legionnaire; flip 1 power"
      Then it is legal under aquatica.manta.flip
      And the ruling says "say `flip trained 1 power`"

    Example: A list with room for others has room for the fifth
      Given the position says "modules: reefs"
      And the position says "north mantas: 1 power, others"
      When the move is "play legionnaire; flip fifth"
      Then it is legal under aquatica.manta.flip

    Example: A wild one is listed beside a trained one alike
      Given the position says "north mantas: 1 power, wild 1 power"
      And the moves so far are "play legionnaire"
      Then the legal moves are "flip 1 power, flip wild 1 power, pass, end"
      When the move is "flip wild 1 power"
      Then it is legal under aquatica.manta.flip
      And the position now says "north mantas: 1 power, wild 1 power tired"

    Example: A kind alone must fit one face
      Given the position says "north mantas: 1 power, wild 2 power, wild 1 power"
      And the moves so far are "play legionnaire"
      Then "flip wild" is bad input that suggests "fits more than one manta"
      When the move is "flip trained"
      Then it is legal under aquatica.manta.flip

    Example: A face that is not typed is what the move says
      Given the position says "north mantas: 2 trained"
      And the moves so far are "play legionnaire"
      When the move is "flip 1 power"
      Then it is legal under aquatica.manta.flip
      And the position now says "north mantas: 1 power tired, 1 trained"

    Example: Each ready face is listed once
      Given the position says "north mantas: 1 power, 1 power, wild 2 power, 1 coin, 3 power tired"
      And the moves so far are "play legionnaire"
      Then the legal moves are "flip 1 power, flip 2 power, pass, end"
      When the move is "flip 2 power"
      Then it sets off aquatica.manta.flip
      And the position now says "north mantas: 1 power, 1 power, wild 2 power tired, 1 coin, 3 power tired"

    Example: A list with room for others has room for a wild one
      Given the position says "north mantas: 4 x 1 coin, others"
      When the move is "play legionnaire; flip trained 2 power"
      Then it is illegal under aquatica.manta.flip
      When the move is "flip fifth"
      Then it is illegal under aquatica.manta.flip
      When the move is "flip 2 power"
      Then it is legal under aquatica.manta.flip
      And the position now says "north mantas: 1 coin, 1 coin, 1 coin, 1 coin, wild 2 power tired, others"

    Example: A face that the move does not give is asked for
      Given the position says "north mantas: 4 trained"
      When the move is "play legionnaire; flip trained"
      Then it depends on "What does the manta show"
      When the move is "flip 1 power"
      Then it is legal under aquatica.manta.flip

  @aquatica.matrona.recall
  Rule: Matrona brings everything back

    Example: Cards and mantas
      Given the position says "north hand: matrona"
      And the position says "north discards: meg, sealord"
      And the position says "north mantas: 1 coin tired, wild 2 power tired"
      When the move is "play matrona"
      Then it sets off aquatica.matrona.recall
      And the position now says "north hand: meg, sealord, matrona"
      And the position now says "north discards: none"
      And the position now says "north mantas: 1 coin, wild 2 power"

    Example: With three players the row stays
      Given the position says "players: north, east, south"
      And the position says "characters: meg, healer, sneaky eel, diplomatic crab, healer, sneaky eel"
      When the move is "play matrona"
      Then it sets off aquatica.matrona.recall
      And the position now says "characters: meg, healer, sneaky eel, diplomatic crab, healer, sneaky eel"

    Example: Meg cannot make her be discarded
      Given the position says "north hand: meg"
      And the position says "south hand: sealord, matrona"
      When the move is "play meg; south: discard matrona"
      Then it is illegal under aquatica.matrona.recall

    Example: She is never in the discards
      Given the position says "north discards: matrona"
      Then the position is impossible under aquatica.matrona.recall

    Example: Not even when she is the only card
      Given the position says "north hand: meg"
      And the position says "south hand: matrona"
      And the position says "bottom row: power 3"
      When the move is "play meg; conquer bottom 1; south: discard matrona"
      Then it is illegal under aquatica.matrona.recall

    Example: Nor for Seductive Tritons, whatever else they do
      Given the position says "north hand: seductive tritons, matrona"
      And the position says "south hand: sealord, matrona"
      When the move is "play seductive tritons; south: discard matrona"
      Then it is illegal under aquatica.matrona.recall

  @aquatica.matrona.two-players
  Rule: With two players she clears the free character

    Example: Where does the row character that Matrona discards go? Out of the game
      Given the position says "characters: meg, healer, sneaky eel, diplomatic crab, healer, sneaky eel"
      And the position says "character deck: researcher, meg"
      When the move is "play matrona"
      Then it sets off aquatica.matrona.two-players, aquatica.recruit.refill
      And the position now says "characters: healer, sneaky eel, diplomatic crab, healer, sneaky eel, researcher"
      And the position now says "out of the game: meg"
      And the position now says "north discards: none"

    Example: The ruling names the leftmost
      Given the position says "characters: meg, healer, sneaky eel, diplomatic crab, healer, sneaky eel"
      And the position says "character deck: researcher, meg"
      When the move is "play matrona"
      Then it sets off aquatica.matrona.two-players
      And the ruling says "Meg leaves the row"
      And the ruling says "and Researcher joins on the right"

  @aquatica.matrona.reef-stays
  Rule: Its reef token stays

    Example: The reef row does not move
      Given the position says "modules: reefs"
      And the position says "reef row: on turn score, on enter raise fully"
      When the move is "play matrona"
      Then it sets off aquatica.matrona.two-players, aquatica.matrona.reef-stays
      And the position now says "reef row: on turn score 1, on enter raise fully, ?, ?, ?, ?"
