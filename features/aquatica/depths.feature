Feature: Depths and payments

  Background:
    Given a game of aquatica between north and south
    And the position says "modules: none"
    And the position says "north mantas: 1 power, 2 coins"
    And the position says "bottom row: shark bay, power 5, coins 3, depths(empty)"

  @aquatica.depth.exploit
  Rule: Exploiting slides a location up one depth

    Example: For its reward
      Given the position says "north locations: depths(2 power, empty)"
      When the move is "play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.exploit
      And the position now says "north locations: depths(empty)"

    Example: Not a fully risen one
      Given the position says "north locations: risen"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.exploit

    Example: Not an empty slot
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.exploit

    Example: Depths that are not typed
      Given the position says "north locations: points 3"
      When the move is "play legionnaire; exploit 1"
      Then it depends under aquatica.depth.exploit, aquatica.depth.empty, aquatica.pay.no-change, aquatica.depth.must-use on "Which depths does north slot 1 show"
      And with "north slot 1 depths: 2 power" it would be legal

    Example: The slide is told, and the depths that show are listed
      Given the position says "north mantas: none"
      And the position says "north locations: depths(2 power, empty); depths(empty); risen"
      When the move is "play legionnaire"
      Then the legal moves are "exploit 1, pass, end"
      When the move is "exploit 1"
      Then it sets off aquatica.icon.power and aquatica.depth.exploit
      And the position now says "exploited: 1"

    Example: A depth that is not known is asked for
      Given the position says "north locations: depths(?, empty)"
      When the move is "play legionnaire; exploit 1"
      Then it depends on "What does depth 1 of north slot 1 show"
      And with "north slot 1 depth 1: 2 power" it would be legal
      When the move is "exploit 2"
      Then it is illegal under aquatica.depth.exploit

    Example: The next turn may use the same location
      Given the position says "north locations: depths(2 power, 2 coins, empty)"
      And the position says "bottom row: power 5; coins 3"
      And the moves so far are "play legionnaire; exploit 1; conquer bottom 1; end; play matrona; end"
      When the move is "play sealord; exploit 1"
      Then it is legal under aquatica.depth.exploit

  @aquatica.depth.top-only
  Rule: Only the top depth

    Example: The first
      Given the position says "north locations: depths(2 power, 2 power)"
      When the move is "play legionnaire; exploit 1 depth 1"
      Then it is legal under aquatica.depth.top-only

    Example: Not the second
      Given the position says "north locations: depths(2 power, 2 power)"
      When the move is "play legionnaire; exploit 1 depth 2"
      Then it is illegal under aquatica.depth.top-only

  @aquatica.depth.empty
  Rule: An empty depth blocks

    Example: It cannot be exploited
      Given the position says "north locations: depths(empty, 2 power)"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.empty

    Example: Once raised past, the next can
      Given the position says "north mantas: wild raise 1"
      And the position says "north locations: depths(empty, 2 power)"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.empty
      When the move is "flip raise 1; raise 1 by 1; play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.exploit

  @aquatica.depth.resource-timing
  Rule: Coins and power come only within the main action

    Example: Within it
      Given the position says "north locations: depths(2 power)"
      When the move is "play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.resource-timing

    Example: May I spend coins or power outside my card's effect? No
      Given the position says "north locations: depths(2 power)"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.resource-timing
      When the move is "flip 1 power"
      Then it is illegal under aquatica.depth.resource-timing

    Example: Not after it
      Given the position says "north locations: depths(2 power)"
      When the move is "play matrona; exploit 1"
      Then it is illegal under aquatica.depth.resource-timing

  @aquatica.depth.effect-timing
  Rule: Effects come before or after the main action

    Example: Before
      Given the position says "north locations: depths(raise 1); depths(empty)"
      When the move is "exploit 1"
      Then it is legal under aquatica.depth.effect-timing

    Example: After
      Given the position says "north locations: depths(raise 1); depths(empty)"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; conquer bottom 1; exploit 1"
      Then it is legal under aquatica.depth.effect-timing

    Example: Not within
      Given the position says "north locations: depths(raise 1); depths(empty)"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.effect-timing

    Example: Not to uncover power for the conquest
      Given the position says "north locations: depths(raise 1), no manta; depths(empty, 2 power)"
      When the move is "play legionnaire; exploit 1; raise 2 by 1; conquer bottom 1"
      Then it is illegal under aquatica.depth.effect-timing

    Example: An effect after the card closes the main action
      Given the position says "north locations: depths(raise 1); depths(empty)"
      When the move is "play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.effect-timing
      And the ruling says "comes after the main action"
      When the move is "raise 2 by 1; conquer bottom 1"
      Then it is illegal under aquatica.depth.effect-timing

    Example: An effect of The Grabber's first location helps with the second
      Given the position says "north hand: the grabber(2 power, conquer, 2 power, conquer)"
      And the position says "north locations: depths(empty, 2 power), no manta"
      And the position says "bottom row: power 2, depths(raise 1, empty); power 4"
      When the move is "play the grabber; conquer bottom 1; exploit 2"
      Then it is legal under aquatica.depth.effect-timing
      When the move is "raise 1 by 1; exploit 1; conquer bottom 2"
      Then it is legal under aquatica.conquer.pay

    Example: An effect of another location does not
      Given the position says "north hand: the grabber(2 power, conquer, 2 power, conquer)"
      And the position says "north locations: depths(raise 1, empty)"
      And the position says "bottom row: power 2, depths(empty, empty); power 2"
      When the move is "play the grabber; conquer bottom 1; exploit 1"
      Then it is illegal under aquatica.depth.effect-timing

    Example: By the guide not even the first location's does
      Given the table plays by grabber-effect=no
      And the position says "north hand: the grabber(2 power, conquer, 2 power, conquer)"
      And the position says "north locations: depths(empty, 2 power), no manta"
      And the position says "bottom row: power 2, depths(raise 1, empty); power 2"
      When the move is "play the grabber; conquer bottom 1; exploit 2"
      Then it is illegal under aquatica.depth.effect-timing

  @aquatica.depth.one-resource
  Rule: One resource depth a location

    Example: Another location instead
      Given the position says "north locations: depths(1 power, 1 power); depths(1 power)"
      When the move is "play legionnaire; exploit 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource
      When the move is "exploit 2; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: One location twice
      Given the position says "north locations: depths(1 power, 1 power)"
      When the move is "play legionnaire; exploit 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource

    Example: Not even for The Grabber's second conquest
      Given the position says "north hand: the grabber(2 power, conquer, conquer)"
      And the position says "north locations: depths(1 power, 1 power)"
      And the position says "bottom row: power 3, depths(1 power); power 1"
      When the move is "play the grabber; exploit 1; conquer bottom 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource
      When the move is "exploit 2; conquer bottom 2"
      Then it is legal under aquatica.conquer.pay

    Example: A location that takes the slot is a new one
      Given the position says "north hand: raider(score 1, conquer, conquer)"
      And the position says "north locations: risen"
      And the position says "bottom row: power 0, depths(1 power, 1 power); power 2"
      When the move is "play raider; score 1; conquer bottom 1; exploit 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource

    Example: A slot that is emptied and filled again has a new location
      Given the position says "north hand: raider(conquer, score 1, conquer, conquer)"
      And the position says "north locations: depths(1 power), no manta"
      And the position says "bottom row: power 1; power 0, depths(1 power, 1 power); power 1"
      And the moves so far are "play raider; exploit 1; conquer bottom 1; score 1; conquer bottom 2"
      When the move is "exploit 1"
      Then it is legal under aquatica.depth.exploit
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.one-resource

    Example: Not two depths of power for a type, one for each conquest
      Given the position says "north hand: the grabber(1 power, conquer, 1 power, conquer)"
      And the position says "north locations: depths(2 power for shark bay, 2 power for sunken ships)"
      And the position says "bottom row: shark bay, power 3; sunken ships, power 3"
      When the move is "play the grabber; exploit 1; conquer bottom 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource
      And by grabber-two-depths=yes it would be legal

    Example: The FAQ's exception is not for one conquest
      Given the table plays by grabber-two-depths=yes
      And the position says "north hand: the grabber(1 power, conquer, 1 power, conquer)"
      And the position says "north locations: depths(2 power for shark bay, 2 power for shark bay)"
      When the move is "play the grabber; exploit 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource

    Example: Nor for a depth of unrestricted power
      Given the table plays by grabber-two-depths=yes
      And the position says "north hand: the grabber(1 power, conquer, 1 power, conquer)"
      And the position says "north locations: depths(2 power, 2 power for sunken ships)"
      And the position says "bottom row: shark bay, power 3; sunken ships, power 3"
      When the move is "play the grabber; exploit 1; conquer bottom 1; exploit 1"
      Then it is illegal under aquatica.depth.one-resource

  @aquatica.depth.must-use
  Rule: Some of a depth must be used

    Example: Two 2-coin depths may pay 3
      Given the position says "north hand: trader(buy)"
      And the position says "north locations: depths(2 coins, empty); depths(2 coins, empty)"
      And the position says "bottom row: coins 3; coins 2"
      When the move is "play trader; exploit 1; exploit 2; buy bottom 2"
      Then it is illegal under aquatica.depth.must-use
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: May I slide past a depth and waste all of it? No
      Given the position says "north hand: trader(buy)"
      And the position says "north locations: depths(2 coins, empty); depths(2 coins, empty)"
      And the position says "bottom row: coins 2"
      When the move is "play trader; exploit 1; exploit 2; buy bottom 1"
      Then it is illegal under aquatica.depth.must-use
      And the ruling rests on firm sources

    Example: A depth that the card makes needless
      Given the position says "north locations: depths(2 power, empty)"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is illegal under aquatica.depth.must-use
      And the ruling rests on assumed
      And by wasted-depth=among-depths it would be legal

    Example: Not with nothing bought
      Given the position says "north locations: depths(1 power, empty)"
      When the move is "play legionnaire; exploit 1; end"
      Then it is illegal under aquatica.depth.must-use

    Example: Not coins for a conquest
      Given the position says "north locations: depths(2 coins)"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.must-use, aquatica.pay.no-change

    Example: May I use a raise depth with nothing to raise? No
      Given the position says "north locations: depths(raise 2, empty); risen"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: Part of a raise is enough
      Given the position says "north locations: depths(raise 2, empty); depths(empty, empty)"
      When the move is "exploit 1; play matrona"
      Then it is illegal under aquatica.depth.must-use
      When the move is "raise 2 by 1; play matrona"
      Then it is legal under aquatica.turn.one-card

    Example: Not a Score with nothing risen
      Given the position says "north locations: depths(score); depths(empty)"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: On a whole table, not when nothing could be paid for
      Given the position says "complete: yes"
      And the position says "north mantas: 1 power, 3 x 1 coin"
      And the position says "south mantas: 4 trained"
      And the position says "bottom row: power 6"
      And the position says "north locations: depths(1 power, empty)"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: On a whole table, when something could
      Given the position says "complete: yes"
      And the position says "north mantas: 1 power, 3 x 1 coin"
      And the position says "south mantas: 4 trained"
      And the position says "north locations: depths(1 power, empty)"
      When the move is "play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.exploit
      And the legal moves are "flip 1 power"
      When the move is "pass"
      Then it is illegal under aquatica.depth.must-use

    Example: Not for a conquest with no slot to go to
      Given the position says "north locations: depths(1 power); 4 cards"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: A depth that only the card's second conquest can use
      Given the position says "complete: yes"
      And the position says "north mantas: 4 x 1 coin"
      And the position says "south mantas: 4 trained"
      And the position says "north hand: raider(1 power, conquer, 4 power, conquer)"
      And the position says "north locations: depths(1 power, empty)"
      When the move is "play raider; exploit 1"
      Then it is legal under aquatica.depth.exploit
      When the move is "pass"
      Then it is illegal under aquatica.depth.must-use

    Example: Power for another type is wasted
      Given the position says "north locations: depths(2 power for sunken ships, empty)"
      And the position says "bottom row: shark bay, power 3"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is illegal under aquatica.depth.must-use

    Example: Coins are wasted on a conquest that power pays for
      Given the position says "north hand: trader(3 power, conquer or buy)"
      And the position says "north locations: depths(2 coins, empty)"
      And the position says "bottom row: power 3, coins 2"
      When the move is "play trader; exploit 1; conquer bottom 1"
      Then it is illegal under aquatica.depth.must-use
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

    Example: A depth waits for the Scout, and a manta need not
      Given the table plays by scout=required
      And the position says "north locations: depths(2 power, empty)"
      When the move is "play sea horse; exploit 1"
      Then it is illegal under aquatica.card.effect-order, aquatica.card.all-effects and aquatica.scout.optional
      When the move is "flip 1 power"
      Then it is legal under aquatica.manta.flip
      When the move is "scout; exploit 1; end"
      Then it is illegal under aquatica.depth.must-use

    Example: A Scout from a depth cannot be skipped
      Given the position says "north locations: depths(scout, empty)"
      When the move is "exploit 1; pass"
      Then it is illegal under aquatica.depth.must-use

    Example: The rest of a raise may be passed
      Given the position says "north locations: depths(raise 2, empty); depths(empty, empty)"
      When the move is "exploit 1"
      Then it sets off aquatica.depth.must-use
      When the move is "raise 2 by 1; pass"
      Then it is legal under aquatica.depth.must-use
      And it sets off aquatica.turn.extra-actions
      And the position now says "due: nothing"

    Example: Not tiring mantas where none is ready
      Given the position says "south mantas: 1 coin tired"
      And the position says "north locations: depths(tire others, empty)"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: Not taking back all of no discards
      Given the position says "north discards: none"
      And the position says "north locations: depths(take back all, empty)"
      When the move is "exploit 1"
      Then it is illegal under aquatica.depth.must-use
      When the move is "play legionnaire; exploit 1"
      Then it is legal under aquatica.depth.exploit
      And the position now says "north discards: none"

    Example: A second depth waits for the first one's effect
      Given the position says "north locations: depths(raise 1, empty); depths(raise 1, empty, empty)"
      When the move is "exploit 1; exploit 2"
      Then it is illegal under aquatica.depth.must-use

    Example: On a whole table, a claim may not take the manta that the payment needs
      Given the position says "complete: yes"
      And the position says "north mantas: 1 power, 3 x 1 coin"
      And the position says "south mantas: 4 trained"
      And the position says "north scored: 1, 1, 1"
      And the position says "north locations: depths(1 power, empty)"
      And the moves so far are "play legionnaire; exploit 1"
      When the move is "claim three-scored with 1 power"
      Then it is illegal under aquatica.depth.must-use
      When the move is "claim three-scored with 1 coin"
      Then it is legal under aquatica.goal.claim

    Example: On a whole table, two mantas alike may both be needed
      Given the position says "complete: yes"
      And the position says "north mantas: 2 x 1 power, 2 x 1 coin"
      And the position says "south mantas: 4 trained"
      And the position says "bottom row: power 6"
      And the position says "north locations: depths(1 power, empty)"
      And the moves so far are "play legionnaire"
      When the move is "exploit 1"
      Then it is legal under aquatica.depth.exploit
      When the move is "flip 1 power; pass"
      Then it is illegal under aquatica.depth.must-use

    Example: On a whole table, a manta that is too large leaves the depth wasted
      Given the position says "complete: yes"
      And the position says "north mantas: 4 x 1 coin, wild 2 power"
      And the position says "south mantas: 4 trained"
      And the position says "north locations: depths(1 power, empty)"
      When the move is "play legionnaire; exploit 1"
      Then it is illegal under aquatica.depth.must-use

    Example: In a fragment, a depth is taken to go towards something
      Given the position says "bottom row: power 9"
      And the position says "north locations: depths(1 power, empty)"
      When the move is "play legionnaire"
      Then the legal moves are "flip 1 power, pass, end"
      When the move is "exploit 1"
      Then it is legal under aquatica.depth.exploit
      And the ruling says "taken to go towards a payment"
      When the move is "end"
      Then it is illegal under aquatica.depth.must-use

    Example: In a fragment, a full board does not rule out a recruit
      Given the position says "north hand: diplomatic crab"
      And the position says "north locations: depths(1 coin, empty); 4 cards"
      And the position says "characters: ?"
      When the move is "play diplomatic crab; exploit 1"
      Then it is legal under aquatica.depth.exploit
      When the move is "end"
      Then it is illegal under aquatica.depth.must-use

    Example: By the rulebook's wording a depth's raise is used in full
      Given the table plays by partial-raise=no
      And the position says "north locations: depths(raise 2, empty); depths(empty, empty)"
      When the move is "exploit 1; raise 2 by 1; play matrona"
      Then it is illegal under aquatica.depth.must-use
      When the move is "raise 2 by 1; play matrona"
      Then it is legal under aquatica.turn.one-card

    Example: Even then, one depth is enough where no other is left
      Given the table plays by partial-raise=no
      And the position says "north locations: depths(raise 2, empty); depths(empty)"
      When the move is "exploit 1"
      Then it sets off aquatica.depth.must-use
      When the move is "raise 2 by 1; play matrona"
      Then it is legal under aquatica.turn.one-card

    Example: On a whole table, a depth may count on the effect of the manta that it wins
      Given the position says "complete: yes"
      And the position says "north mantas: 4 x 1 coin"
      And the position says "north locations: depths(1 power), manta(raise 1); depths(empty, 1 power), no manta; depths(empty, empty), no manta"
      When the move is "play legionnaire; exploit 1; end"
      Then it is illegal under aquatica.depth.must-use
      When the move is "flip raise 1; raise 2 by 1; exploit 2; conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: If that effect is spent elsewhere, the turn can still end
      Given the position says "complete: yes"
      And the position says "north mantas: 4 x 1 coin"
      And the position says "north locations: depths(1 power), manta(raise 1); depths(empty, 1 power), no manta; depths(empty, empty), no manta"
      When the move is "play legionnaire; exploit 1; end"
      Then it is illegal under aquatica.depth.must-use
      When the move is "flip raise 1; raise 3 by 1; end"
      Then it is legal under aquatica.turn.one-card

  @aquatica.pay.no-change
  Rule: One payment, and no change

    Example: What is over is lost
      Given the position says "bottom row: power 1"
      When the move is "play legionnaire; conquer bottom 1"
      Then it sets off aquatica.pay.no-change
      And the ruling says "2 power over is lost"

    Example: Does one lot of power pay for both of the Grabber's conquests? No
      Given the position says "north hand: the grabber(4 power, conquer, conquer)"
      And the position says "bottom row: power 2; power 2"
      When the move is "play the grabber; conquer bottom 1; conquer bottom 2"
      Then it is illegal under aquatica.conquer.pay, aquatica.pay.no-change

    Example: Does spare power carry over? No
      Given the position says "north hand: the grabber"
      And the position says "the grabber power: 2"
      And the position says "the grabber second power: 2"
      And the position says "north mantas: wild 3 power"
      And the position says "bottom row: power 3; power 3"
      When the move is "play the grabber; flip 3 power; conquer bottom 1; conquer bottom 2"
      Then it is illegal under aquatica.conquer.pay, aquatica.pay.no-change

    Example: A 2-coin manta pays Healer's coin: is one left for the next card? No
      Given the position says "north discards: sealord"
      And the position says "bottom row: coins 2"
      When the move is "play healer; flip 2 coins; play sealord"
      Then it sets off aquatica.pay.no-change
      When the move is "buy bottom 1"
      Then it is illegal under aquatica.buy.pay, aquatica.pay.no-change

    Example: Healer's coin must be paid
      Given the position says "north discards: sealord"
      When the move is "play healer; play sealord"
      Then it is illegal under aquatica.card.all-effects
      And the ruling says "1 coin short"
      When the move is "flip 2 coins; play sealord"
      Then it sets off aquatica.pay.no-change

    Example: No coins for a card that only conquers
      When the move is "play legionnaire; flip 2 coins"
      Then it is illegal under aquatica.pay.no-change

    Example: A manta that pays for nothing is lost
      When the move is "play legionnaire; flip 1 power; pass"
      Then it sets off aquatica.pay.no-change
      And the ruling says "from mantas is lost"
      And the position now says "gathered: nothing"

    Example: An exact payment leaves nothing over for the next
      Given the position says "north hand: raider(2 power, conquer, conquer)"
      And the position says "bottom row: power 2; power 1"
      When the move is "play raider; conquer bottom 1; conquer bottom 2"
      Then it is illegal under aquatica.conquer.pay
      When the move is "flip 2 coins"
      Then it is illegal under aquatica.pay.no-change

    Example: No power for a card that only buys
      When the move is "play sealord; flip 1 power"
      Then it is illegal under aquatica.pay.no-change

    Example: Coins wait for the payment that can use them
      Given the position says "north hand: raider(conquer, buy)"
      And the position says "bottom row: power 9, coins 2"
      When the move is "play raider; flip 1 power; flip 2 coins"
      Then it is legal under aquatica.manta.flip
      And it sets off aquatica.pay.no-change
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

  @aquatica.icon.coins
  Rule: Coins

    Example: Two from a depth
      Given the position says "north locations: depths(2 coins)"
      When the move is "play sealord; exploit 1"
      Then it sets off aquatica.icon.coins
      When the move is "buy bottom 1"
      Then it is legal under aquatica.buy.pay

  @aquatica.icon.power
  Rule: Power

    Example: Two power from a depth
      Given the position says "north locations: depths(2 power)"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.icon.power
      When the move is "conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

  @aquatica.icon.typed-power
  Rule: Power for one type

    Example: Shark Bay
      Given the position says "north locations: depths(2 power for shark bay)"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is legal under aquatica.icon.typed-power

    Example: Sunken Ships
      Given the position says "north locations: depths(2 power for sunken ships)"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is illegal under aquatica.icon.typed-power, aquatica.conquer.pay

    Example: Decayed Civilizations
      Given the position says "north locations: depths(2 power for decayed civilizations)"
      And the position says "bottom row: decayed civilizations, power 5"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is legal under aquatica.icon.typed-power

    Example: Ocean Volcanoes, with the type not typed
      Given the position says "north locations: depths(2 power for ocean volcanoes)"
      And the position says "bottom row: power 5"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it depends under aquatica.icon.typed-power, aquatica.conquer.pay on "Which type"
      And with "bottom 1 type: ocean volcanoes" it would be legal

    Example: It is told as such when it is gained
      Given the position says "north locations: depths(2 power for shark bay)"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.icon.typed-power

    Example: It may still fall short
      Given the position says "north locations: depths(2 power for shark bay)"
      And the position says "bottom row: shark bay, power 6"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it is illegal under aquatica.conquer.pay
      When the move is "flip 1 power; conquer bottom 1"
      Then it is legal under aquatica.icon.typed-power

  @aquatica.icon.raise
  Rule: Raise one, or two in all

    Example: Two shared out
      Given the position says "north locations: depths(raise 2); depths(empty, empty); depths(empty, empty)"
      When the move is "exploit 1; raise 2 by 1; raise 3 by 1"
      Then it is legal under aquatica.icon.raise

    Example: One is not two
      Given the position says "north locations: depths(raise 1); depths(empty, empty)"
      When the move is "exploit 1; raise 2 by 2"
      Then it is illegal under aquatica.raise.depths
      When the move is "raise 2 by 1"
      Then it is legal under aquatica.icon.raise

    Example: The second half of a two is told as such
      Given the position says "north locations: depths(raise 2); depths(empty, empty)"
      When the move is "exploit 1; raise 2 by 1; raise 2 by 1"
      Then it is legal under aquatica.icon.raise
      And the ruling says "What is left of the effect is `raise 1`"

    Example: A raise of two must say how far
      Given the position says "north locations: depths(raise 2); depths(empty, empty); depths(empty), no manta"
      And the moves so far are "exploit 1"
      Then the legal moves are "raise 2 by 1, raise 2 by 2, raise 3 by 1"
      And "raise 2" is bad input that suggests "does not say by how many"
      When the move is "raise 3"
      Then it is legal under aquatica.icon.raise and aquatica.raise.depths
      And it sets off aquatica.raise.depths and aquatica.raise.manta

  @aquatica.icon.raise-fully
  Rule: Raise another to the top

    Example: All four depths
      Given the position says "north locations: depths(raise fully, empty); 4 depths, no manta"
      When the move is "exploit 1; raise 2"
      Then it is legal under aquatica.icon.raise-fully
      And the position now says "north locations 2: risen, no manta"

    Example: Not part of the way
      Given the position says "north locations: depths(raise fully, empty); 4 depths"
      When the move is "exploit 1; raise 2 by 3"
      Then it is illegal under aquatica.icon.raise-fully

    Example: Each location is listed once, for all its depths
      Given the position says "north locations: depths(raise fully, empty); 3 depths; risen"
      And the moves so far are "exploit 1"
      Then the legal moves are "raise 2 by 3"
      When the move is "raise 3"
      Then it is illegal under aquatica.raise.depths
      When the move is "raise 2 by 3"
      Then it is legal under aquatica.icon.raise-fully

  @aquatica.icon.raise-up-to-three
  Rule: Raise one location by one, two or three

    Example: Two of the three
      Given the position says "north locations: depths(raise up to 3); 4 depths; 4 depths"
      When the move is "exploit 1; raise 2 by 2"
      Then it is legal under aquatica.icon.raise-up-to-three
      When the move is "raise 3 by 1"
      Then it is illegal under aquatica.effect.source

    Example: Not four
      Given the position says "north locations: depths(raise up to 3); 4 depths"
      When the move is "exploit 1; raise 2 by 4"
      Then it is illegal under aquatica.icon.raise-up-to-three

    Example: All three, from a card too
      Given the position says "north hand: lifter(raise up to 3)"
      And the position says "north locations: 4 depths"
      And the moves so far are "play lifter"
      Then the legal moves are "raise 1 by 1, raise 1 by 2, raise 1 by 3"
      When the move is "raise 1 by 3"
      Then it is legal under aquatica.icon.raise-up-to-three

  @aquatica.icon.free-recruit
  Rule: Recruit for nothing

    Example: The dearest character
      Given the position says "characters: 5 cards, healer"
      And the position says "north hand: matrona"
      And the position says "north locations: depths(free recruit)"
      When the move is "exploit 1; recruit healer"
      Then it is legal under aquatica.icon.free-recruit
      And the position now says "north hand: matrona, healer"

    Example: Not a tribe
      Given the position says "modules: tribes"
      And the position says "north locations: depths(free recruit)"
      When the move is "exploit 1; recruit red thunder"
      Then it is illegal under aquatica.icon.free-recruit

    Example: Only characters are listed for it
      Given the position says "modules: tribes"
      And the position says "tribes: red thunder: cost 0"
      And the position says "characters: meg, healer, meg"
      And the position says "north locations: depths(free recruit)"
      And the moves so far are "exploit 1"
      Then the legal moves are "recruit meg, recruit healer, recruit meg at 3, recruit 4, recruit 5, recruit 6"
      When the move is "recruit meg at 3"
      Then it is legal under aquatica.icon.free-recruit

  @aquatica.icon.take-back
  Rule: Take a character back

    Example: From the discards, to be played again
      Given the position says "north hand: matrona"
      And the position says "north discards: meg, sealord"
      And the position says "north locations: depths(take back)"
      When the move is "exploit 1; take back meg"
      Then it is legal under aquatica.icon.take-back
      And the position now says "north hand: matrona, meg"
      And the position now says "north discards: sealord"

    Example: Not one that is not there
      Given the position says "north discards: meg, sealord"
      And the position says "north locations: depths(take back)"
      When the move is "exploit 1; take back healer"
      Then it is illegal under aquatica.icon.take-back

    Example: Each discard is listed, and one that is not named as a card
      Given the position says "north hand: matrona"
      And the position says "north discards: meg, 1 card"
      And the position says "north locations: depths(take back)"
      And the moves so far are "exploit 1"
      Then the legal moves are "take back meg, take back card"
      When the move is "take back card"
      Then it is legal under aquatica.icon.take-back
      And it sets off aquatica.icon.take-back
      And the position now says "north discards: meg"
      And the position now says "north hand: matrona, 1 card"

    Example: Where all are named, the move names one
      Given the position says "north discards: meg"
      And the position says "north locations: depths(take back)"
      When the move is "exploit 1; take back card"
      Then it is illegal under aquatica.icon.take-back

    Example: Matrona is not among discards that are not typed
      Given the position says "north locations: depths(take back)"
      When the move is "exploit 1; take back matrona"
      Then it is illegal under aquatica.icon.take-back
      When the move is "take back meg"
      Then it is legal under aquatica.icon.take-back

    Example: It is not passed while a card is known to be there
      Given the position says "north discards: meg, others"
      And the position says "north locations: depths(take back)"
      When the move is "exploit 1; pass"
      Then it is illegal under aquatica.depth.must-use
      When the move is "take back meg"
      Then it is legal under aquatica.icon.take-back

  @aquatica.icon.score
  Rule: Score one location

    Example: A risen one
      Given the position says "north locations: depths(score, empty); risen; risen"
      When the move is "exploit 1; score 2"
      Then it is legal under aquatica.icon.score
      When the move is "score 3"
      Then it is illegal under aquatica.effect.source

    Example: From a manta too
      Given the position says "north mantas: wild score 1"
      And the position says "north locations: risen; depths(empty); risen"
      And the moves so far are "flip score 1"
      Then the legal moves are "score 1, score 3"
      When the move is "pass"
      Then it is illegal under aquatica.manta.flip
      When the move is "score 3"
      Then it is legal under aquatica.icon.score

  @aquatica.icon.tire-others
  Rule: The others each tire a manta

    Example: Each picks a ready one
      Given the position says "players: north, east, south"
      And the position says "east mantas: 1 coin, 1 power"
      And the position says "south mantas: 1 coin"
      And the position says "north locations: depths(tire others, empty)"
      When the move is "exploit 1; east: tire 1 power; south: flip 1 coin"
      Then it is legal under aquatica.icon.tire-others
      And the position now says "east mantas: 1 coin, 1 power tired"
      And the position now says "south mantas: 1 coin tired"
      And the position now says "north mantas: 1 power, 2 coins"

    Example: Not one that is tired already
      Given the position says "south mantas: 1 coin tired, 1 power"
      And the position says "north locations: depths(tire others)"
      When the move is "exploit 1; south: tire 1 coin"
      Then it is illegal under aquatica.icon.tire-others

    Example: It cannot be refused
      Given the position says "south mantas: 1 coin"
      And the position says "north locations: depths(tire others)"
      When the move is "exploit 1; south: pass"
      Then it is illegal under aquatica.icon.tire-others

    Example: One whose face is not typed
      Given the position says "north locations: depths(tire others)"
      And the position says "south mantas: 2 coins, 3 trained"
      When the move is "exploit 1"
      Then it is legal under aquatica.depth.exploit
      And the legal moves are "tire 2 coins, tire trained"
      When the move is "tire trained"
      Then it is legal under aquatica.icon.tire-others

    Example: A bare flip is not the opponent's answer if the player on turn may make it
      Given the position says "south mantas: 1 coin"
      And the position says "north locations: depths(empty), manta(raise 1); depths(empty, empty)"
      And the position says "cards: {storm caller: 'raise 1, others tire'}"
      And the moves so far are "play storm caller; raise 1 by 1"
      When the move is "flip raise 1"
      Then it is legal under aquatica.manta.flip
      When the move is "raise 2 by 1; tire 1 coin"
      Then it is legal under aquatica.icon.tire-others

    Example: A bare flip is the opponent's answer
      Given the position says "south mantas: 1 coin"
      And the position says "north locations: depths(tire others), no manta"
      When the move is "exploit 1"
      Then it sets off aquatica.icon.tire-others
      When the move is "flip 1 coin"
      Then it is legal under aquatica.icon.tire-others
      And it sets off aquatica.icon.tire-others
      And the position now says "south mantas: 1 coin tired"

    Example: Nothing else makes a player tire one
      Given the step is before
      When the move is "tire 1 power"
      Then it is illegal under aquatica.icon.tire-others

  @aquatica.icon.copy
  Rule: Copy an effect that shows

    Example: From any depth of another location
      Given the position says "north locations: depths(copy); depths(2 power, score); risen"
      When the move is "exploit 1; copy 2 depth 2"
      Then it is legal under aquatica.icon.copy
      When the move is "score 3"
      Then it is legal under aquatica.score.location
      And the position now says "north locations 2: depths(2 power, score 1)"

    Example: Not power
      Given the position says "north locations: depths(copy); depths(2 power, score); risen"
      When the move is "exploit 1; copy 2 depth 1"
      Then it is illegal under aquatica.icon.copy

    Example: Not from the same location
      Given the position says "north locations: depths(copy, score); depths(score); risen"
      When the move is "exploit 1; copy 1 depth 1"
      Then it is illegal under aquatica.icon.copy

    Example: The only effect there need not be numbered
      Given the position says "north locations: depths(copy); depths(2 power, score); risen"
      When the move is "exploit 1; copy 2"
      Then it is legal under aquatica.icon.copy
      When the move is "score 3"
      Then it is legal under aquatica.score.location

    Example: The effects that show are listed
      Given the position says "north locations: depths(copy); depths(2 power, score, raise 1); risen; depths(empty)"
      And the moves so far are "exploit 1"
      Then the legal moves are "copy 2 depth 2, copy 2 depth 3"
      And "copy 2" is bad input that suggests "does not say which depth"
      When the move is "copy 2 depth 4"
      Then it is illegal under aquatica.icon.copy
      When the move is "copy 5 depth 1"
      Then it is illegal under aquatica.icon.copy
      When the move is "copy 4"
      Then it is illegal under aquatica.icon.copy
      When the move is "copy 2 depth 3"
      Then it is legal under aquatica.icon.copy

    Example: Not an effect with nothing to do
      Given the position says "north discards: none"
      And the position says "north locations: depths(copy, empty); depths(take back, raise 1)"
      When the move is "exploit 1; copy 2 depth 1"
      Then it is illegal under aquatica.depth.must-use
      When the move is "copy 2 depth 2"
      Then it is legal under aquatica.icon.copy

    Example: A bare slot with one depth means that depth
      Given the position says "north locations: depths(copy); depths(score); risen"
      When the move is "exploit 1; copy 2"
      Then it is legal under aquatica.icon.copy
      When the move is "score 3"
      Then it is legal under aquatica.score.location

  @aquatica.icon.coral
  Rule: A coral for the supply

    Example: Not for the location
      Given the position says "modules: reefs"
      And the position says "north locations: depths(coral, empty)"
      When the move is "exploit 1"
      Then it sets off aquatica.icon.coral
      And the position now says "north coral: 1"
      And the position now says "north locations: depths(empty)"

    Example: Two coral, where the file does not name its modules
      Given the position says "modules: cold waters, others"
      And the position says "north locations: depths(2 coral, empty)"
      When the move is "exploit 1"
      Then it sets off aquatica.icon.coral
      And the position now says "north coral: 2"
