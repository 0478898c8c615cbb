Feature: Seed, Defend and reef tokens

  Background:
    Given a game of aquatica between north and south
    And the position says "modules: reefs"
    And the position says "north hand: sower(seed 2), warden(defend), sea horse, legionnaire, sealord, matrona"
    And the position says "north mantas: 1 power, 1 coin tired, wild 2 coins"

  @aquatica.seed.place
  Rule: A coral on one's own location

    Example: Even a fully risen one
      Given the position says "north locations: risen"
      And the position says "coral supply: 9"
      When the move is "play sower; seed 1"
      Then it is legal under aquatica.seed.place
      And the position now says "north locations: risen, coral 1"
      And the position now says "coral supply: 8"

    Example: Not an empty slot
      Given the position says "north locations: risen"
      When the move is "play sower; seed 2"
      Then it is illegal under aquatica.seed.place

    Example: Each location is listed, and the seeding is told
      Given the position says "north locations: risen, coral 1; 2 depths"
      And the moves so far are "play sower"
      Then the legal moves are "seed 1, seed 2"
      When the move is "seed 1"
      Then it sets off aquatica.seed.place
      And the position now says "north locations 1: risen, coral 2"
      And the legal moves are "seed 2"

    Example: Not without the module
      Given the position says "modules: none"
      And the position says "north locations: risen"
      When the move is "play sower; seed 1"
      Then it is illegal under aquatica.seed.place

    Example: A depth may seed its own location
      Given the position says "north locations: depths(seed, empty)"
      When the move is "exploit 1; seed 1"
      Then it is legal under aquatica.seed.place

    Example: No location in a row has coral
      Given the position says "bottom row: risen, coral 1"
      Then the position is impossible under aquatica.seed.place

    Example: A seeding shows that the reefs are in play
      Given the position says "modules: cold waters, others"
      And the position says "north locations: risen"
      When the move is "play sower; seed 1"
      Then it is legal under aquatica.seed.place
      And the position now says "modules: cold waters, reefs, others"

  @aquatica.seed.spread
  Rule: One effect seeds different locations

    Example: Two locations
      Given the position says "north locations: risen; risen, coral 1"
      When the move is "play sower; seed 1; seed 2"
      Then it is legal under aquatica.seed.spread

    Example: Not the same one twice
      Given the position says "north locations: risen; risen, coral 1"
      When the move is "play sower; seed 1; seed 1"
      Then it is illegal under aquatica.seed.spread

    Example: Nor when it is the only one
      Given the position says "north locations: risen"
      When the move is "play sower; seed 1; seed 1"
      Then it is illegal under aquatica.seed.spread

  @aquatica.defend.place
  Rule: One's own manta goes on a location

    Example: A tired one
      Given the position says "top row: power 3"
      When the move is "play warden; defend top 1"
      Then it is legal under aquatica.defend.place
      And the position now says "top row: power 3, defended by north(1 coin)"
      And the position now says "north mantas: 1 power, wild 2 coins"

    Example: A ready one
      Given the position says "top row: power 3"
      When the move is "play warden; defend top 1 with 1 power"
      Then it is legal under aquatica.defend.place

    Example: Not a wild one
      Given the position says "top row: power 3"
      When the move is "play warden; defend top 1 with 2 coins"
      Then it is illegal under aquatica.defend.place
      And by defend-with=any it would be legal

    Example: Not where another defends
      Given the position says "top row: power 3, defended by south"
      When the move is "play warden; defend top 1"
      Then it is illegal under aquatica.defend.place
      And the ruling rests on assumed

    Example: Each location is listed, with each manta that could go
      Given the position says "top row: power 3"
      And the position says "bottom row: defended by south"
      And the moves so far are "play warden"
      Then the legal moves are "defend top 1, defend top 1 with 1 power"
      When the move is "defend top 2"
      Then it is illegal under aquatica.defend.place and aquatica.location.no-refill
      When the move is "defend top 1"
      Then it is legal under aquatica.defend.place
      And it sets off aquatica.defend.blocks

    Example: The fifth manta may defend
      Given the position says "north mantas: fifth"
      And the position says "top row: power 3"
      When the move is "play warden; defend top 1"
      Then it is legal under aquatica.defend.place
      And the position now says "north mantas: none"

    Example: A manta whose face is not typed defends as such
      Given the position says "north mantas: 4 trained"
      And the position says "top row: power 3"
      When the move is "play warden; defend top 1"
      Then it is legal under aquatica.defend.place
      And the position now says "top row: power 3, defended by north"

  @aquatica.defend.blocks
  Rule: Nobody takes a defended location

    Example: Not by conquest
      Given the position says "top row: power 3, defended by south"
      When the move is "play legionnaire; conquer top 1"
      Then it is illegal under aquatica.defend.blocks

    Example: Not even the defender
      Given the position says "top row: coins 1, defended by north"
      When the move is "play sealord; buy top 1"
      Then it is illegal under aquatica.defend.blocks

  @aquatica.defend.receive
  Rule: The defender gets it when it would be discarded

    Example: On another's turn, with no coral
      Given the position says "top row: points 4, defended by south"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.receive
      And the position now says "south locations: points 4"
      And the position now says "south coral: nothing"
      And the position now says "location discards: nothing"

    Example: When it is one too many to move up
      Given the position says "bottom row: points 4, defended by south; 4 cards"
      When the move is "play sea horse; scout; discard bottom 1"
      Then it sets off aquatica.defend.receive
      And the position now says "south locations: points 4"

    Example: It moves up with its manta
      Given the position says "bottom row: points 4, defended by south"
      And the position says "top row: points 2, defended by north"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.receive
      And the position now says "top row: points 4, defended by south"

    Example: A reef's offer does not hold up the next defender
      Given the position says "top row: points 2, defended by south; points 7, defended by north"
      And the position says "south locations: empty, reef(on neighbour seed if cheap)"
      And the position says "north locations: empty, reef(on enter raise fully)"
      When the move is "play sea horse; scout; place 2; place 4"
      Then it is legal under aquatica.defend.receive

    Example: With reefs the defender picks the slot
      Given the position says "top row: points 4, defended by south"
      And the position says "south locations: empty; empty, reef(on turn score)"
      When the move is "play sea horse; scout; south: place 2"
      Then it is legal under aquatica.defend.receive
      And the position now says "south locations 2: points 4, reef(on turn score 1)"

    Example: The empty slots are listed, and a full one is refused
      Given the position says "top row: points 4, defended by south"
      And the position says "south locations: risen; empty, reef(on turn score); risen; risen"
      And the moves so far are "play sea horse; scout"
      Then the legal moves are "place 2, place 5"
      When the move is "place 1"
      Then it is illegal under aquatica.location.slot
      When the move is "place 5"
      Then it is legal under aquatica.defend.receive
      And the position now says "south locations 5: points 4"

    Example: With one slot empty there is nothing to pick
      Given the position says "top row: points 4, defended by south"
      And the position says "south locations: risen, reef(on turn score); risen; risen; risen"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.receive
      And the position now says "south locations 5: points 4"

    Example: A reef's offer comes after the deal
      Given the position says "top row: points 4, 2 depths, defended by south"
      And the position says "south locations: empty, reef(on enter raise fully); risen; risen; risen; risen"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.receive and aquatica.reef.use
      And the position now says "bottom row: ?; ?; ?; ?; ?; ?"
      When south tries "raise 1"
      Then it is legal under aquatica.reef.use

    Example: When a card discards it from its row
      Given the position says "north hand: shell-armored raiders"
      And the position says "bottom row: points 4, defended by south"
      When the move is "play shell-armored raiders; discard bottom 1"
      Then it sets off aquatica.defend.receive
      And the position now says "south locations: points 4"

  @aquatica.defend.full-board
  Rule: With no room it is discarded

    Example: Five locations
      Given the position says "top row: points 4, defended by south"
      And the position says "south locations: 5 cards"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.full-board
      And the position now says "location discards: points 4"

  @aquatica.defend.manta-back
  Rule: The manta comes back ready

    Example: With the location
      Given the position says "top row: points 4"
      And the moves so far are "play warden; defend top 1; end"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.manta-back
      And the position now says "north mantas: 1 power, wild 2 coins, 1 coin"

    Example: Without it
      Given the position says "top row: points 4"
      And the position says "north locations: 5 cards"
      And the moves so far are "play warden; defend top 1; end"
      When the move is "play sea horse; scout"
      Then it sets off aquatica.defend.full-board, aquatica.defend.manta-back
      And the position now says "north mantas: 1 power, wild 2 coins, 1 coin"

  @aquatica.defend.goal-waits
  Rule: A goal that it completes waits a turn

    Example: Not on the scouting player's turn
      Given the position says "top row: points 4, defended by south"
      And the position says "south locations: points 1; points 2; points 3"
      When the move is "play sea horse; scout; south: claim four-values"
      Then it is illegal under aquatica.defend.goal-waits, aquatica.goal.claim, aquatica.turn.clockwise

    Example: By the guide, not on the defender's own turn either
      Given the table plays by defended-goal=next-turn
      And the position says "top row: points 4, defended by north"
      And the position says "north locations: points 1; points 2; points 3"
      When the move is "play sea horse; scout; claim four-values"
      Then it is illegal under aquatica.defend.goal-waits

    Example: On the next
      Given the table plays by defended-goal=next-turn
      And the position says "top row: points 4, defended by north"
      And the position says "north locations: points 1; points 2; points 3, reef; reef, points 3"
      When the move is "play sea horse; scout; claim four-values"
      Then it is illegal under aquatica.defend.goal-waits
      When the move is "reveal bottom 1 power 9; reveal bottom 2 power 9; end; play matrona; end; claim four-values"
      Then it is legal under aquatica.goal.four-values

    Example: A goal that was met before does not wait
      Given the table plays by defended-goal=next-turn
      And the position says "top row: points 9, defended by north"
      And the position says "north locations: points 1; points 2; points 3; points 4"
      When the move is "play sea horse; scout; claim five-values"
      Then it is illegal under aquatica.defend.goal-waits
      When the move is "claim four-values"
      Then it is legal under aquatica.goal.four-values

    Example: A defender who scouts may claim on that same turn
      Given the position says "top row: points 4, defended by north"
      And the position says "north locations: points 1; points 2; points 3"
      And the position says "goals: four-values"
      When the move is "play sea horse; scout; claim four-values"
      Then it is legal under aquatica.defend.goal-waits and aquatica.goal.four-values
      And by defended-goal=next-turn it would be illegal

  @aquatica.reef.use
  Rule: A reef's ability belongs to its slot, and is optional

    Example: A location enters the slot
      Given the position says "bottom row: coins 1, 3 depths, no manta"
      And the position says "north locations: empty; empty, reef(on enter raise fully)"
      When the move is "play sealord; buy bottom 1 into 2; raise 2"
      Then it is legal under aquatica.reef.use
      And the position now says "north locations 2: coins 1, risen, no manta, reef(on enter raise fully)"

    Example: It need not be used
      Given the position says "bottom row: coins 1, 3 depths"
      And the position says "north locations: empty, reef(on enter raise fully)"
      When the move is "play sealord; buy bottom 1; end"
      Then it is legal under aquatica.reef.use

    Example: Not on another slot
      Given the position says "bottom row: coins 1, 3 depths"
      And the position says "north locations: empty, reef(on enter raise fully); 2 depths"
      When the move is "play sealord; buy bottom 1; raise 2 by 2"
      Then it is illegal under aquatica.reef.use

    Example: One more of a resource
      Given the position says "bottom row: power 6"
      And the position says "north locations: depths(2 power, empty), reef(on exploit 1 more)"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.reef.use
      When the move is "conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: A coral for exploiting
      Given the position says "bottom row: power 5"
      And the position says "north locations: depths(2 power, empty), reef(on exploit coral)"
      When the move is "play legionnaire; exploit 1; accept"
      Then it is legal under aquatica.reef.use
      And the position now says "north coral: 1"

    Example: A cheap neighbour is seeded
      Given the position says "bottom row: power 3, points 3"
      And the position says "north locations: risen, reef(on neighbour seed if cheap)"
      When the move is "play legionnaire; conquer bottom 1; seed 2"
      Then it is legal under aquatica.reef.use

    Example: Not a dear one
      Given the position says "bottom row: power 3, points 4"
      And the position says "north locations: risen, reef(on neighbour seed if cheap)"
      When the move is "play legionnaire; conquer bottom 1; seed 2"
      Then it is illegal under aquatica.reef.use
      And the ruling says "worth more than 3"

    Example: The last slot is not beside the first
      Given the position says "bottom row: power 3, points 3"
      And the position says "north locations: risen, reef(on neighbour seed if cheap)"
      When the move is "play legionnaire; conquer bottom 1 into 5; seed 5"
      Then it is illegal under aquatica.effect.source
      When the move is "use reef 1"
      Then it is illegal under aquatica.reef.use

    Example: A seeded location rises
      Given the position says "north locations: 4 depths, reef(on seed raise up to 3)"
      When the move is "play sower; seed 1; raise 1 by 3"
      Then it is legal under aquatica.reef.use

    Example: Scoring before the card
      Given the position says "north locations: risen, reef(on turn score)"
      When the move is "use reef 1; score 1"
      Then it is legal under aquatica.reef.use

    Example: Not within it
      Given the position says "bottom row: power 3"
      And the position says "north locations: risen, reef(on turn score)"
      When the move is "play legionnaire; use reef 1"
      Then it is illegal under aquatica.reef.use

    Example: Two offers at one moment come in either order
      Given the position says "bottom row: coins 1, points 2, 2 depths"
      And the position says "north locations: empty, reef(on enter raise fully); empty, reef(on neighbour seed if cheap)"
      When the move is "play sealord; buy bottom 1; seed 1; raise 1 by 2"
      Then it is legal under aquatica.reef.use

    Example: A token that is not typed
      Given the position says "bottom row: power 6"
      And the position says "north locations: depths(2 power, empty), reef"
      When the move is "play legionnaire; exploit 1; conquer bottom 1"
      Then it depends under aquatica.conquer.pay on "What does the reef of north slot 1 do"
      When the move is "use reef 2"
      Then it is illegal under aquatica.reef.use

    Example: It is used once a turn, and listed until then
      Given the step is after
      And the position says "north locations: depths(empty, empty), reef(on turn raise 1); empty; empty; empty; depths(empty), reef(on turn coral)"
      Then the legal moves are "use reef 1, use reef 5, end"
      When the move is "use reef 1; pass"
      Then it is illegal under aquatica.reef.use
      When the move is "raise 1 by 1; use reef 1"
      Then it is illegal under aquatica.reef.use
      And the ruling rests on assumed
      And the legal moves are "use reef 5, end"

    Example: Not one with nothing to do
      Given the position says "north locations: depths(empty), reef(on turn score)"
      When the move is "use reef 1"
      Then it is illegal under aquatica.reef.use

    Example: An offer that is passed is gone
      Given the position says "bottom row: coins 1, 3 depths"
      And the position says "north locations: empty, reef(on enter raise fully)"
      When the move is "play sealord; buy bottom 1; pass"
      Then it is legal under aquatica.reef.use
      And it sets off aquatica.reef.use
      And the ruling says "goes unused"
      When the move is "raise 1"
      Then it is illegal under aquatica.reef.use

    Example: The neighbour on the right seeds too
      Given the position says "bottom row: power 3, points 3"
      And the position says "north locations: empty; risen, reef(on neighbour seed if cheap)"
      When the move is "play legionnaire; conquer bottom 1"
      Then it sets off aquatica.reef.use
      And the legal moves are "seed 1, pass, end"

    Example: What a token does on its turn is asked
      Given the position says "north locations: risen, reef; risen, reef(on turn score)"
      When the move is "use reef 1"
      Then it depends under aquatica.reef.use on "What does the reef of slot 1 do"
      When the move is "use reef 2"
      Then it is legal under aquatica.reef.use

    Example: A token that is not typed may offer coral
      Given the position says "bottom row: power 5"
      And the position says "north locations: depths(2 power, empty), reef"
      When the move is "play legionnaire; exploit 1; accept"
      Then it depends under aquatica.reef.use on "What does the reef of north slot 1 do"

    Example: It may seed a neighbour
      Given the position says "bottom row: power 3, points 3"
      And the position says "north locations: risen, reef"
      When the move is "play legionnaire; conquer bottom 1; seed 2"
      Then it depends under aquatica.effect.source on "What does the reef of north slot 1 do"
      When the move is "use reef 3"
      Then it is illegal under aquatica.reef.use

    Example: It may raise its own slot
      Given the position says "bottom row: power 3, 2 depths"
      And the position says "north locations: empty, reef"
      When the move is "play legionnaire; conquer bottom 1; raise 1 by 1"
      Then it depends under aquatica.effect.source on "What does the reef of north slot 1 do"
      When the move is "use reef 3"
      Then it is illegal under aquatica.reef.use

    Example: Its extra does not make the depth wasted
      Given the position says "bottom row: power 4"
      And the position says "north locations: depths(2 power, empty), reef(on exploit 1 more)"
      When the move is "play legionnaire; exploit 1"
      Then it sets off aquatica.reef.use
      When the move is "conquer bottom 1"
      Then it is legal under aquatica.conquer.pay

    Example: Its offer comes before the depth's own effect, or after
      Given the position says "north locations: depths(raise 1, empty), reef(on exploit coral); 2 depths"
      When the move is "exploit 1; raise 2 by 1; accept"
      Then it is legal under aquatica.reef.use
      And the position now says "north coral: 1"

    Example: A card's own effects do not jump its offer
      Given the position says "north hand: trader(3 coins, buy, score 1)"
      And the position says "bottom row: coins 3, 2 depths"
      And the position says "north locations: empty, reef(on enter raise fully); risen"
      When the move is "play trader; buy bottom 1; score 2"
      Then it is legal under aquatica.score.location and aquatica.reef.use
      When the move is "raise 1"
      Then it is illegal under aquatica.reef.use

    Example: The token that raises fully does not raise a conquered location
      Given the position says "bottom row: power 3, 3 depths"
      And the position says "north locations: empty, reef(on enter raise fully)"
      When the move is "play legionnaire; conquer bottom 1; raise 1"
      Then it is illegal under aquatica.reef.use and aquatica.effect.source
      And by entering-reef=any it would be legal

    Example: It raises a defended one
      Given the position says "top row: 3 depths, no manta, defended by north"
      And the position says "north locations: empty, reef(on enter raise fully); risen; risen; risen; risen"
      When the move is "play sea horse; scout; raise 1"
      Then it is legal under aquatica.reef.use

    Example: It does not raise one from the discards
      Given the position says "north hand: diver(salvage)"
      And the position says "location discards: 3 depths"
      And the position says "north locations: empty, reef(on enter raise fully)"
      When the move is "play diver; salvage 1; raise 1"
      Then it is illegal under aquatica.reef.use and aquatica.effect.source

    Example: A token that is described as acting on a conquest
      Given the position says "bottom row: power 3, 3 depths"
      And the position says "north locations: empty, reef(on conquer raise fully)"
      When the move is "play legionnaire; conquer bottom 1; raise 1"
      Then it is legal under aquatica.reef.use

    Example: A neighbour's offer may wait until the main action is done
      Given the position says "north hand: raider(3 power, conquer, score 1)"
      And the position says "bottom row: power 3, points 2, 2 depths"
      And the position says "north locations: empty; risen, reef(on neighbour seed if cheap)"
      When the move is "play raider; conquer bottom 1; score 2; seed 1"
      Then it is legal under aquatica.reef.use

    Example: It does not wait beyond the next action
      Given the position says "north hand: raider(3 power, conquer, score 1)"
      And the position says "north mantas: raise 1"
      And the position says "bottom row: power 3, points 2, 2 depths"
      And the position says "north locations: empty; risen, reef(on neighbour seed if cheap)"
      When the move is "play raider; conquer bottom 1; score 2; flip raise 1; raise 1 by 1; seed 1"
      Then it is illegal under aquatica.reef.use
