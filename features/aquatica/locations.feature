Feature: Taking, raising and scoring locations

  Background:
    Given a game of aquatica between north and south
    And the position says "modules: none"
    And the position says "north mantas: 1 power, 1 coin"

  @aquatica.buy.pay
  Rule: Buying costs the location's coins

    Example: Enough
      Given the position says "bottom row: coins 2"
      When the move is "play sealord; flip 1 coin; buy bottom 1"
      Then it is legal under aquatica.buy.pay
      And the ruling says "1 (Sealord) + 1 (a manta) = 2 coins"

    Example: One short
      Given the position says "bottom row: coins 3"
      When the move is "play sealord; flip 1 coin; buy bottom 1"
      Then it is illegal under aquatica.buy.pay
      And the ruling says "That is 1 coin short. There is no way"

    Example: The top row has no discount in coins
      Given the position says "top row: coins 2"
      When the move is "play sealord; buy top 1"
      Then it is illegal under aquatica.buy.pay
      And the ruling says "It can be made up with `flip 1 coin`"
      And they could instead "flip 1 coin; buy top 1"

    Example: Each location that can be paid for is listed
      Given the position says "north mantas: none"
      And the position says "top row: coins 1"
      And the position says "bottom row: coins 2; coins 0"
      And the moves so far are "play sealord"
      Then the legal moves are "buy top 1, buy bottom 2"
      When the move is "buy bottom 7"
      Then it is illegal under aquatica.buy.pay
      When the move is "buy top 5"
      Then it is illegal under aquatica.buy.pay
      When the move is "buy bottom 2"
      Then it is legal under aquatica.buy.pay
      And it sets off aquatica.location.no-refill and aquatica.location.slot
      And the position now says "bottom row: coins 2"

    Example: The last place of a row is in it
      Given the position says "bottom row: empty; empty; empty; empty; empty; coins 1"
      When the move is "play sealord; buy bottom 6"
      Then it is legal under aquatica.buy.pay

    Example: A way to pay may use a tribe
      Given the position says "modules: tribes"
      And the position says "tribes: spirit hunters: north"
      And the position says "bottom row: coins 4"
      When the move is "play sealord; buy bottom 1"
      Then it is illegal under aquatica.buy.pay
      And the ruling says "`use spirit hunters; flip 1 coin`"

    Example: A top discard that is known in part may add a delayed coin
      Given the position says "modules: cold waters"
      And the position says "north discards: adela the liberator"
      And the position says "north mantas: none"
      And the position says "bottom row: coins 3"
      When the move is "play sealord; buy bottom 1"
      Then it depends on "a delayed effect would count"
      And with "cards: adela the liberator: others discard 1, delayed 2 coins" it would be legal

  @aquatica.conquer.pay
  Rule: Conquering costs the location's power

    Example: Enough power
      Given the position says "bottom row: power 4"
      When the move is "play legionnaire; flip 1 power; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: One power short
      Given the position says "bottom row: power 4"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And the ruling says "That is 1 power short"

    Example: Each way to pay has nothing to spare
      Given the position says "north mantas: 1 power, 1 power, wild 2 power, wild 3 power tired"
      And the position says "north locations: depths(1 power, 1 power)"
      And the position says "bottom row: power 5"
      When the move is "play legionnaire; conquer bottom 1"
      Then the ruling says "made up with `flip 2 power`, `exploit 1; flip 1 power` or `flip 1 power; flip 1 power`."

    Example: A way that wins a manta
      Given the position says "north locations: depths(1 power), manta(2 power)"
      And the position says "bottom row: power 7"
      When the move is "play legionnaire; conquer bottom 1"
      Then the ruling says "made up with `exploit 1; flip 2 power; flip 1 power`."

    Example: A price that is not typed
      Given the position says "bottom row: coins 2"
      When the move is "play legionnaire; conquer bottom 1"
      Then it depends under aquatica.conquer.pay on "power price of bottom 1"
      And with "bottom 1 power: 0 to 3" it would be legal
      And with "bottom 1 power: 4 or more" it would be illegal

    Example: A card that is not named
      Given the position says "bottom row: power 3"
      When the move is "conquer bottom 1"
      Then it depends under aquatica.effect.source on "Which character is north playing"
      And with "playing: legionnaire" it would be legal
      When the move is "play legionnaire; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: With reefs the top row has no discount
      Given the position says "modules: reefs"
      And the position says "top row: power 4"
      When the move is "play legionnaire; conquer top 1"
      Then it is illegal under aquatica.conquer.pay and aquatica.conquer.discount
      And the ruling says "with reefs the top row has no discount"

    Example: A card's power that is not known is asked for
      Given the position says "north hand: the grabber"
      And the position says "bottom row: power 3"
      When the move is "play the grabber; conquer bottom 1"
      Then it depends under aquatica.conquer.pay on "How much power does The Grabber give"

    Example: With reefs each empty slot is listed
      Given the position says "modules: reefs"
      And the position says "north mantas: none"
      And the position says "north locations: risen; empty; risen; risen"
      And the position says "bottom row: power 3"
      And the moves so far are "play legionnaire"
      Then the legal moves are "conquer bottom 1, conquer bottom 1 into 5"
      When the move is "conquer bottom 1 into 5"
      Then it is legal under aquatica.conquer.pay
      And the position now says "north locations 5: power 3"
      And the position now says "north coral: nothing"

    Example: Of two cards that could conquer, it asks which
      Given the position says "north hand: legionnaire, sea horse, matrona"
      And the position says "bottom row: power 3"
      When the move is "conquer bottom 1"
      Then it depends under aquatica.conquer.pay on "Which character is north playing"
      And with "playing: legionnaire" it would be legal
      And with "playing: sea horse" it would be illegal

    Example: With no step typed, a full board is refused whatever the card
      Given the position says "north locations: 5 cards"
      And the position says "bottom row: power 3"
      And the position says "north hand: ?"
      When the move is "conquer bottom 1"
      Then it is illegal under aquatica.location.slot
      When the move is "conquer bottom 2"
      Then it is illegal under aquatica.conquer.pay, aquatica.location.no-refill and aquatica.location.slot
      And the ruling says "A place where the file lists no location is empty"

    Example: A tired manta is no way to pay
      Given the position says "north mantas: 1 power tired, wild raise 1"
      And the position says "bottom row: power 4"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And the ruling says "There is no way to make it up"

    Example: Where neither number is known, the price is asked first
      Given the position says "north hand: raider(2 to 4 power, conquer)"
      And the position says "bottom row: coins 2"
      When the move is "play raider; conquer bottom 1"
      Then it depends under aquatica.conquer.pay on "power price of bottom 1"
      And with "bottom 1 power: 5 or more" it would be illegal
      And with "bottom 1 power: 0 to 2" it would be legal

    Example: A raise before the card wins the manta that makes up the price
      Given the position says "north hand: legionnaire, matrona"
      And the position says "north mantas: 1 power, wild raise 1"
      And the position says "north locations: depths(empty), manta(2 power)"
      And the position says "bottom row: power 5"
      When the move is "conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And the ruling says "flip raise 1; raise 1 by 1; play legionnaire; flip 2 power"
      And they could instead "flip raise 1; raise 1 by 1; play legionnaire; flip 2 power; conquer bottom 1"

    Example: An effect before the card uncovers the depth that makes up the price
      Given the position says "north mantas: none"
      And the position says "north locations: depths(raise 1, 2 power), no manta; depths(empty, empty), no manta"
      And the position says "bottom row: power 5"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And the ruling says "before the card: `exploit 1; raise 2 by 1; play legionnaire; exploit 1`"

    Example: A raise that wins and uncovers no power is no way to pay
      Given the position says "north mantas: wild raise 1"
      And the position says "north locations: depths(empty), manta(2 coins)"
      And the position says "bottom row: power 5"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      And the ruling says "There is no way to make it up"

    Example: After a Scout the question names the place where the card now lies
      Given the position says "bottom row: empty; points 2"
      When the move is "play sea horse; scout; conquer top 1"
      Then it depends under aquatica.conquer.pay on "power price of top 1"
      And with "top 1 (new) power: 0 to 2" it would be legal
      And with "top 1 (new) power: 3 or more" it would be illegal

    Example: The line for a card that a Scout has moved works in the file
      Given the position says "top row: power 9"
      And the position says "bottom row: points 2"
      And the position says "top 1 (new) power: 2"
      When the move is "play sea horse; scout; conquer top 1"
      Then it is legal under aquatica.conquer.pay

    Example: So does the line for a card that a Scout has dealt
      Given the position says "bottom 3 (new) power: 1"
      When the move is "play sea horse; scout; conquer bottom 3"
      Then it is legal under aquatica.conquer.pay

    Example: A turn-order manta is flipped like a wild one
      Given the position says "modules: turn order mantas"
      And the position says "north mantas: turn order 1 power"
      And the position says "bottom row: power 4"
      When the move is "play legionnaire; flip wild 1 power; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

  @aquatica.conquer.discount
  Rule: The top row is 1 power cheaper

    Example: In the top row
      Given the position says "top row: power 4"
      When the move is "play legionnaire; conquer top 1"
      Then it is legal under aquatica.conquer.discount

    Example: By 1 only
      Given the position says "top row: power 5"
      When the move is "play legionnaire; conquer top 1"
      Then it is illegal under aquatica.conquer.pay
      When the move is "flip 1 power; conquer top 1"
      Then it is legal under aquatica.conquer.discount

    Example: A price of nothing stays so
      Given the position says "north hand: raider(conquer)"
      And the position says "top row: power 0"
      When the move is "play raider; conquer top 1"
      Then it is legal under aquatica.conquer.discount
      And the position now says "left over: nothing"
      And the position now says "north coral: nothing"

    Example: With reefs the full price is paid, and the rule is cited
      Given the position says "modules: reefs"
      And the position says "top row: power 4"
      When the move is "play legionnaire; flip 1 power; conquer top 1"
      Then it is legal under aquatica.conquer.pay and aquatica.conquer.discount

  @aquatica.location.top-row-coral
  Rule: With reefs the top row gives a coral

    Example: For a conquest, and it seeds nothing
      Given the position says "modules: reefs"
      And the position says "top row: power 3, depths(empty)"
      And the position says "north locations: empty, reef(on seed raise 1)"
      When the move is "play legionnaire; conquer top 1"
      Then it sets off aquatica.location.top-row-coral
      And the position now says "north coral: 1"
      And the legal moves are "end"

    Example: For a purchase
      Given the position says "modules: reefs"
      And the position says "top row: coins 1"
      And the position says "coral supply: 9"
      When the move is "play sealord; buy top 1"
      Then it sets off aquatica.location.top-row-coral
      And the position now says "coral supply: 8"

  @aquatica.location.slot
  Rule: A location needs an empty slot

    Example: The fifth
      Given the position says "north locations: 4 cards"
      And the position says "bottom row: power 3, depths(1 coin, empty)"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is legal under aquatica.location.slot
      And the position now says "north locations 5: power 3, depths(1 coin, empty)"

    Example: Not a sixth
      Given the position says "north locations: 5 cards"
      And the position says "bottom row: power 3, depths(1 coin, empty)"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.location.slot

    Example: Not a slot that is full
      Given the position says "north locations: 1 card"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1 into 1"
      Then it is illegal under aquatica.location.slot

    Example: It enters the slot that is named
      Given the position says "north locations: 1 card"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1 into 3"
      Then it is legal under aquatica.location.slot
      And it sets off aquatica.location.slot
      And the position now says "north locations 3: power 3"

    Example: Each discarded location is listed for Anglerfish
      Given the position says "north hand: anglerfish"
      And the position says "location discards: points 9; points 2"
      And the moves so far are "play anglerfish"
      Then the legal moves are "salvage 1, salvage 2"
      When the move is "salvage 3"
      Then it is illegal under aquatica.effect.source
      When the move is "salvage 2"
      Then it is legal under aquatica.location.slot
      And the position now says "location discards: points 9"
      And the position now says "north locations: points 2"

    Example: Anglerfish needs an empty slot too
      Given the position says "north hand: anglerfish"
      And the position says "north locations: 5 cards"
      And the position says "location discards: points 9"
      When the move is "play anglerfish; salvage 1"
      Then it is illegal under aquatica.location.slot

    Example: No board has six
      Given the position says "north locations: 6 cards"
      Then the position is impossible under aquatica.location.slot

    Example: The question about a conquered location's depths names its slot
      Given the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is legal under aquatica.location.slot
      When the move is "exploit 1"
      Then it depends on "depths does north slot 1 show"
      And with "north slot 1 (new) depths: free recruit" it would be legal
      And with "north slot 1 (new) depths: none" it would be illegal

  @aquatica.location.no-depths
  Rule: No depths, so fully risen

    Example: It gives its manta on arrival
      Given the position says "bottom row: power 3, risen, manta(2 coins)"
      When the move is "play legionnaire; conquer bottom 1"
      Then it sets off aquatica.location.no-depths, aquatica.raise.manta
      And the position now says "north mantas: 1 power, 1 coin, wild 2 coins"

  @aquatica.location.no-refill
  Rule: A gap stays until a Scout

    Example: The next player finds it empty
      Given the position says "bottom row: power 3; power 2"
      And the moves so far are "play legionnaire; conquer bottom 1; end"
      When the move is "play legionnaire; conquer bottom 1"
      Then it is illegal under aquatica.location.no-refill, aquatica.conquer.pay
      When the move is "conquer bottom 2"
      Then it is legal under aquatica.conquer.pay

  @aquatica.raise.depths
  Rule: A raise is shared out, and gives no reward

    Example: Two locations by one each
      Given the position says "north locations: depths(2 power, empty); depths(1 coin, empty)"
      When the move is "play wave-teller; raise 1 by 1; raise 2 by 1"
      Then it is legal under aquatica.raise.depths
      And the position now says "north locations: depths(empty); depths(empty)"
      And the position now says "gathered: nothing"

    Example: Not more than the effect
      Given the position says "north locations: 4 depths"
      When the move is "play wave-teller; raise 1 by 3"
      Then it is illegal under aquatica.raise.depths

    Example: Not more than shows
      Given the position says "north locations: depths(empty)"
      When the move is "play wave-teller; raise 1 by 2"
      Then it is illegal under aquatica.raise.depths

    Example: Raising and scoring do not mix
      Given the position says "north locations: depths(empty), no manta; 2 depths"
      When the move is "play wave-teller; raise 1 by 1"
      Then it is legal under aquatica.raise.depths
      When the move is "score 1"
      Then it is illegal under aquatica.effect.source

    Example: Wave-Teller's choices are listed
      Given the position says "north locations: 3 depths; risen"
      And the moves so far are "play wave-teller"
      Then the legal moves are "raise 1 by 1, raise 1 by 2, score 2"
      When the move is "raise 3 by 1"
      Then it is illegal under aquatica.raise.depths
      When the move is "raise 2"
      Then it is illegal under aquatica.raise.depths
      When the move is "raise 1 by 2"
      Then it sets off aquatica.raise.depths

    Example: A card's raise is not a depth's
      Given the position says "north hand: researcher"
      And the position says "north locations: 3 depths, no manta"
      When the move is "play researcher; raise 1 fully"
      Then it is legal under aquatica.raise.depths
      And the ruling rests on firm sources
      And it sets off aquatica.raise.manta
      And the position now says "north mantas: 1 power, 1 coin"

    Example: A location whose depths are not typed waits for them
      Given the position says "north locations: points 3"
      When the move is "play wave-teller"
      Then the position now says "step: main"
      When the move is "raise 1 by 2"
      Then it depends under aquatica.raise.depths on "Which depths"

  @aquatica.raise.manta
  Rule: A fully risen location gives its manta

    Example: By a raise
      Given the position says "north locations: depths(empty, empty), manta(2 power)"
      When the move is "play wave-teller; raise 1 by 2"
      Then it sets off aquatica.raise.manta
      And the position now says "north mantas: 1 power, 1 coin, wild 2 power"

    Example: May a wild manta won during a payment join that payment? Yes
      Given the position says "north locations: depths(1 power), manta(2 power)"
      And the position says "bottom row: power 6"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.raise.manta
      When the move is "flip 2 power; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: The depth that won it is not wasted
      Given the position says "north locations: depths(1 power), manta(2 power)"
      And the position says "bottom row: power 5"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.raise.manta
      When the move is "flip 2 power; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: A manta that is not typed
      Given the position says "north locations: depths(1 power)"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.raise.manta
      When the move is "flip 2 power"
      Then it depends under aquatica.manta.flip on "Which wild manta"
      And with "north slot 1 manta: none" it would be illegal

    Example: Two depths that win mantas alike
      Given the position says "north mantas: none"
      And the position says "north locations: depths(1 power), manta(2 power); depths(1 power), manta(2 power)"
      And the position says "bottom row: power 8"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.raise.manta
      When the move is "flip 2 power; exploit 2; flip 2 power; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: Depths that are not typed leave its manta in doubt
      Given the position says "bottom row: power 3, manta(2 coins)"
      And the moves so far are "play legionnaire; conquer bottom 1; south: play matrona; end; play sealord"
      When the move is "flip 2 coins"
      Then it depends under aquatica.manta.flip on "Which depths did the new location show"
      When the move is "reveal slot 1 risen"
      Then it sets off aquatica.raise.manta
      When the move is "flip 2 coins"
      Then it is legal under aquatica.manta.flip

    Example: Revealing the manta of a risen location settles it
      Given the position says "north locations: depths(empty)"
      And the moves so far are "play wave-teller; raise 1 by 1"
      When the move is "reveal slot 1 manta(2 power)"
      Then it sets off aquatica.raise.manta
      And the position now says "north mantas: 1 power, 1 coin, wild 2 power"

    Example: So does revealing that it has none
      Given the position says "north locations: depths(empty)"
      And the moves so far are "play wave-teller; raise 1 by 1"
      When the move is "reveal slot 1 no manta"
      Then it sets off aquatica.raise.manta
      And the position now says "north mantas: 1 power, 1 coin"

    Example: Revealing depths shows that none was won
      Given the position says "bottom row: power 3, manta(2 coins)"
      And the moves so far are "play legionnaire; conquer bottom 1"
      When the move is "reveal slot 1 depths(empty)"
      Then the position now says "north mantas: 1 power, 1 coin"
      When the move is "end; play matrona; end; play wave-teller; raise 1 by 1"
      Then it sets off aquatica.raise.manta

    Example: The effect of a manta that a card's raise wins is used at once
      Given the position says "north locations: depths(empty), manta(score 1); depths(empty, empty), no manta"
      When the move is "play researcher; raise 1 by 1; flip score 1"
      Then it is legal under aquatica.raise.manta
      When the move is "score 1; raise 2 by 2"
      Then it is legal under aquatica.raise.depths

    Example: By another reading it waits for the card to be done
      Given the table plays by manta-effect=around
      And the position says "north locations: depths(empty), manta(score 1); depths(empty, empty), no manta"
      When the move is "play researcher; raise 1 by 1"
      Then it sets off aquatica.raise.manta
      When the move is "flip score 1"
      Then it is illegal under aquatica.turn.extra-actions

    Example: A manta that a payment's depth wins may raise another location for that payment
      Given the position says "north mantas: none"
      And the position says "north locations: depths(1 power), manta(raise 1); depths(empty, 2 power), no manta"
      And the position says "bottom row: power 6"
      When the move is "play legionnaire; exploit 1; flip raise 1"
      Then it is legal under aquatica.raise.manta
      When the move is "raise 2 by 1; exploit 2; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

  @aquatica.raise.other-location
  Rule: A depth acts on a different location

    Example: Another
      Given the position says "north locations: depths(raise 1, empty); depths(empty)"
      When the move is "exploit 1; raise 2 by 1"
      Then it is legal under aquatica.raise.other-location

    Example: May a location raise itself? No
      Given the position says "north locations: depths(raise 1, empty); depths(empty)"
      When the move is "exploit 1; raise 1 by 1"
      Then it is illegal under aquatica.raise.other-location
      And the source of aquatica.raise.other-location here is guide

    Example: May a location score itself? No
      Given the position says "north locations: depths(score); risen"
      When the move is "exploit 1; score 1"
      Then it is illegal under aquatica.raise.other-location
      And the source of aquatica.raise.other-location here is publisher

    Example: The guide does not say so of the raise by one, two or three
      Given the position says "north locations: depths(raise up to 3, empty); depths(empty)"
      When the move is "exploit 1; raise 1 by 1"
      Then it is illegal under aquatica.raise.other-location
      And the source of aquatica.raise.other-location here is publisher

  @aquatica.score.location
  Rule: A fully risen location is scored

    Example: It leaves its slot
      Given the position says "north locations: points 4, risen"
      And the position says "north scored: none"
      When the move is "play wave-teller; score 1"
      Then it is legal under aquatica.score.location
      And the position now says "north scored: points 4, risen"
      And the position now says "north locations: nothing"

    Example: Not with a depth showing
      Given the position says "north locations: points 4, depths(empty)"
      When the move is "play wave-teller; score 1"
      Then it is illegal under aquatica.score.location

    Example: Not from an empty slot
      Given the position says "north locations: risen"
      When the move is "play wave-teller; score 2"
      Then it is illegal under aquatica.score.location

  @aquatica.score.location-coral
  Rule: Its coral goes to the supply

    Example: Two coral
      Given the position says "modules: reefs"
      And the position says "north locations: risen, coral 2"
      And the position says "north coral: 1"
      When the move is "play wave-teller; score 1"
      Then it sets off aquatica.score.location-coral
      And the position now says "north coral: 3"

    Example: The scored card keeps none
      Given the position says "modules: reefs"
      And the position says "north scored: none"
      And the position says "north locations: points 4, risen, coral 2"
      When the move is "play wave-teller; score 1"
      Then it sets off aquatica.score.location and aquatica.score.location-coral
      And the position now says "north scored: points 4, risen"

  @aquatica.scout.rows
  Rule: Top row out, bottom row up, six new

    Example: The rows move
      Given the position says "top row: points 1"
      And the position says "bottom row: empty; points 2; points 3"
      And the position says "location deck: 20"
      When the move is "play sea horse; scout"
      Then it is legal under aquatica.scout.rows
      And the position now says "location discards: points 1"
      And the position now says "top row: points 2; points 3"
      And the position now says "bottom row: ?; ?; ?; ?; ?; ?"
      And the position now says "location deck: 14 cards"

    Example: What it does is told
      Given the position says "top row: points 1"
      And the position says "bottom row: 4 cards"
      And the position says "location deck: 20"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.scout.rows
      And the ruling says "Top 1 is discarded"
      And the ruling says "is dealt 6 new"
      And the position now says "turns left: nothing"

  @aquatica.scout.trim
  Rule: Only four move up

    Example: The player picks two of six
      Given the position says "bottom row: points 1; points 2; points 3; points 4; points 5; points 6"
      When the move is "play sea horse; scout; discard bottom 2; discard bottom 5"
      Then it is legal under aquatica.scout.trim
      And the position now says "top row: points 1; points 3; points 4; points 6"

    Example: Not five
      Given the position says "bottom row: 5 cards"
      When the move is "play sea horse; scout; end"
      Then it is illegal under aquatica.scout.trim

    Example: Not down to three
      Given the position says "bottom row: 5 cards"
      When the move is "play sea horse; scout; discard bottom 1; discard bottom 2"
      Then it is illegal under aquatica.scout.trim

    Example: Each of the five is listed
      Given the position says "north mantas: none"
      And the position says "bottom row: 5 cards"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.scout.trim
      And the legal moves are "discard bottom 1, discard bottom 2, discard bottom 3, discard bottom 4, discard bottom 5"
      When the move is "discard bottom 6"
      Then it is illegal under aquatica.scout.trim
      When the move is "discard top 1"
      Then it is illegal under aquatica.scout.trim

    Example: The top row never has five
      Given the position says "top row: 5 cards"
      Then the position is impossible under aquatica.scout.trim

  @aquatica.scout.optional
  Rule: Scout may be skipped

    Example: Sneaky Eel buys at once
      Given the position says "bottom row: coins 2"
      When the move is "play sneaky eel; buy bottom 1"
      Then it is legal under aquatica.scout.optional
      And by scout=required it would be illegal

    Example: By the guide it may not
      Given the table plays by guide
      And the position says "bottom row: coins 2"
      When the move is "play sneaky eel; buy bottom 1"
      Then it is illegal under aquatica.scout.optional, aquatica.card.all-effects, aquatica.card.effect-order

    Example: What follows it is listed beside it
      Given the position says "north mantas: none"
      And the position says "bottom row: coins 2"
      And the moves so far are "play sneaky eel"
      Then the legal moves are "scout, pass, buy bottom 1"
      When the move is "pass"
      Then it is legal under aquatica.scout.optional
      And it sets off aquatica.scout.optional
