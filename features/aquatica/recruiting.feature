Feature: Recruiting characters and tribes

  Background:
    Given a game of aquatica between north and south
    And the position says "characters: researcher, meg, diplomatic crab, sneaky eel, healer, researcher"
    And the position says "north hand: diplomatic crab, matrona"
    And the position says "north mantas: 1 power, 2 coins"

  @aquatica.recruit.pay
  Rule: Pay the price of the place

    Example: The second costs 1
      When the move is "play diplomatic crab; recruit meg"
      Then it is legal under aquatica.recruit.pay
      And the position now says "north hand: matrona, meg"

    Example: The third costs 2
      When the move is "play diplomatic crab; recruit 3"
      Then it is illegal under aquatica.recruit.pay
      And the ruling says "That is 1 coin short"

    Example: Of two alike, the cheaper
      When the move is "play diplomatic crab; recruit researcher"
      Then it is legal under aquatica.recruit.pay
      And the ruling says "The other is `recruit researcher at 6`"

    Example: The dearer
      When the move is "play diplomatic crab; recruit researcher at 6"
      Then it is illegal under aquatica.recruit.pay
      And the ruling says "That is 4 coins short"

    Example: One that is not in the row
      When the move is "play diplomatic crab; recruit anglerfish"
      Then it is illegal under aquatica.recruit.pay

    Example: A row that is not typed
      Given the position says "characters: ?"
      When the move is "play diplomatic crab; recruit meg"
      Then it depends under aquatica.recruit.pay on "Is Meg among"
      And with "character 2: meg" it would be legal
      And with "character 3: meg" it would be illegal

    Example: Those that can be paid for are listed
      Given the position says "modules: none"
      And the moves so far are "play diplomatic crab"
      Then the legal moves are "recruit researcher, recruit meg, flip 2 coins"
      When the move is "recruit 7"
      Then it is illegal under aquatica.recruit.pay
      When the move is "recruit meg at 3"
      Then it is illegal under aquatica.recruit.pay
      When the move is "recruit 1"
      Then it is legal under aquatica.recruit.pay
      And it sets off aquatica.recruit.pay

    Example: One that is not named goes by its place
      Given the position says "modules: none"
      And the position says "characters: meg, ?"
      And the position says "north mantas: none"
      And the moves so far are "play diplomatic crab"
      Then the legal moves are "recruit meg, recruit 2"
      When the move is "recruit 2"
      Then it is legal under aquatica.recruit.pay
      And the position now says "north hand: matrona, 1 card"

    Example: The first of two alike is listed by its name alone
      Given the position says "modules: none"
      And the position says "characters: meg, meg, healer"
      And the position says "north mantas: none"
      And the moves so far are "play diplomatic crab"
      Then the legal moves are "recruit meg, recruit meg at 2"
      When the move is "recruit meg at 1"
      Then it is legal under aquatica.recruit.pay

    Example: A character that the player already has
      Given the position says "north hand: diplomatic crab, meg"
      When the move is "play diplomatic crab; recruit meg"
      Then it is legal under aquatica.recruit.pay

    Example: A row that is not typed cannot hold a third copy
      Given the position says "characters: ?"
      And the position says "north hand: diplomatic crab, 2 meg"
      When the move is "play diplomatic crab; recruit meg"
      Then it is illegal under aquatica.recruit.pay

    Example: With tribes, a card with two Recruits may take two characters
      Given the position says "tribes: spirit hunters: cost 1"
      And the position says "north hand: envoy(1 coin, recruit, recruit)"
      When the move is "play envoy; recruit meg; recruit researcher"
      Then it is legal under aquatica.recruit.pay

  @aquatica.recruit.refill
  Rule: The rows slide left and refill

    Example: Characters
      Given the position says "character deck: anglerfish, meg"
      When the move is "play diplomatic crab; recruit meg"
      Then it sets off aquatica.recruit.refill
      And the position now says "characters: researcher, diplomatic crab, sneaky eel, healer, researcher, anglerfish"

    Example: Reef tokens
      Given the position says "modules: reefs"
      And the position says "reef row: on turn score, on enter raise 1, on enter raise 2"
      And the position says "reef deck: on seed raise 1, ?"
      When the move is "play diplomatic crab; recruit meg; reef 1"
      Then it sets off aquatica.recruit.refill
      And the position now says "reef row: on turn score 1, on enter raise 2, ?, ?, ?, on seed raise 1"

    Example: With the deck gone, nobody joins the row
      Given the position says "modules: reefs"
      And the position says "character deck: 0"
      When the move is "play diplomatic crab; recruit meg"
      Then it sets off aquatica.recruit.refill
      And the position now says "characters: researcher, diplomatic crab, sneaky eel, healer, researcher"

  @aquatica.recruit.reef
  Rule: The reef token comes too

    Example: Over any slot
      Given the position says "modules: reefs"
      And the position says "reef row: ?, on enter raise fully"
      When the move is "play diplomatic crab; recruit meg; reef 3"
      Then it is legal under aquatica.recruit.reef
      And the position now says "north locations 3: empty, reef(on enter raise fully)"

    Example: May I decline a reef token? No
      Given the position says "modules: reefs"
      When the move is "play diplomatic crab; recruit meg; end"
      Then it is illegal under aquatica.recruit.reef
      When the move is "pass"
      Then it is illegal under aquatica.recruit.reef

    Example: Not without the module
      Given the position says "modules: none"
      When the move is "play diplomatic crab; recruit meg; reef 3"
      Then it is illegal under aquatica.recruit.reef

    Example: Each slot is listed for it, and there is no sixth
      Given the position says "modules: reefs"
      And the position says "north locations: empty, reef"
      And the moves so far are "play diplomatic crab; recruit meg"
      Then the legal moves are "reef 1, reef 2, reef 3, reef 4, reef 5"
      When the move is "reef 6"
      Then it is illegal under aquatica.recruit.reef
      When the move is "reef 5"
      Then it is legal under aquatica.recruit.reef

    Example: The last character brings the last token
      Given the position says "modules: reefs"
      And the position says "north hand: agent(5 coins, recruit)"
      And the position says "reef row: ?, ?, ?, ?, ?, on enter raise 2"
      When the move is "play agent; recruit 6; reef 1"
      Then it is legal under aquatica.recruit.reef
      And the position now says "north locations: empty, reef(on enter raise 2)"

    Example: Any token of the row may be taken by a card that says so
      Given the position says "modules: reefs"
      And the position says "north hand: mason(take reef)"
      And the position says "reef row: on turn score, ?, ?, ?, ?, on enter raise 2"
      And the moves so far are "play mason"
      Then the legal moves are "take reef 1, take reef 2, take reef 3, take reef 4, take reef 5, take reef 6"
      When the move is "take reef 7"
      Then it is illegal under aquatica.recruit.reef
      When the move is "take reef 1"
      Then it is legal under aquatica.recruit.reef
      When the move is "reef 2"
      Then the position now says "north locations 2: empty, reef(on turn score 1)"

  @aquatica.recruit.cover-reef
  Rule: A new token covers an old one

    Example: The old one stops working
      Given the position says "modules: reefs"
      And the position says "reef row: ?, on enter raise fully"
      And the position says "north locations: risen, reef(on turn score)"
      When the move is "play diplomatic crab; recruit meg; reef 1"
      Then it is legal under aquatica.recruit.cover-reef
      When the move is "use reef 1"
      Then it is illegal under aquatica.reef.use

    Example: Not underneath
      Given the position says "modules: reefs"
      And the position says "north locations: risen, reef(on turn score)"
      When the move is "play diplomatic crab; recruit meg; reef 1 under"
      Then it is illegal under aquatica.recruit.cover-reef
      And by new-reef=either it would be legal

    Example: Where it may go underneath, the old one works on
      Given the table plays by new-reef=either
      And the position says "modules: reefs"
      And the position says "reef row: ?, on enter raise fully"
      And the position says "north locations: risen, reef(on turn score)"
      And the moves so far are "play diplomatic crab; recruit meg"
      Then the legal moves are "reef 1, reef 1 under, reef 2, reef 3, reef 4, reef 5"
      When the move is "reef 2 under"
      Then it is illegal under aquatica.recruit.cover-reef
      When the move is "reef 1 under"
      Then it is legal under aquatica.recruit.cover-reef
      And the ruling rests on community
      And it sets off aquatica.recruit.cover-reef
      And the ruling says "only `on turn score 1` now works"
      When the move is "use reef 1"
      Then it is legal under aquatica.reef.use

  @aquatica.tribe.recruit
  Rule: A Recruit effect may take a tribe

    Example: In place of a character
      Given the position says "tribes: red thunder: cost 1"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it is legal under aquatica.tribe.recruit
      When the move is "recruit researcher"
      Then it is illegal under aquatica.effect.source

    Example: It is listed, with the ways to pay
      Given the position says "modules: reefs, tribes"
      And the position says "tribes: red thunder: cost 1"
      And the position says "north mantas: 1 power"
      And the position says "north coral: 1"
      And the position says "north scored: 2"
      And the moves so far are "play diplomatic crab"
      Then the legal moves are "recruit researcher, recruit meg, recruit red thunder, spend coral, spend scored 1"
      When the move is "recruit red thunder"
      Then it is legal under aquatica.tribe.recruit

    Example: A tribe may go by its place among the tribes
      Given the position says "tribes: {spirit hunters: cost 5, red thunder: cost 1}"
      When the move is "play diplomatic crab; recruit tribe 1"
      Then it is illegal under aquatica.tribe.cost
      When the move is "recruit tribe 2"
      Then it is legal under aquatica.tribe.recruit
      And the position now says "tribes red thunder: north"

    Example: The word tribe does not go with a character
      Given the position says "tribes: spirit hunters: cost 1"
      Then "recruit tribe meg" is bad input that suggests "Leave out the word"
      When the move is "play diplomatic crab; recruit the tribe spirit hunters"
      Then it is legal under aquatica.tribe.recruit

    Example: One card does not recruit a tribe and then a character
      Given the position says "tribes: spirit hunters: cost 1"
      And the position says "north hand: envoy(1 coin, recruit, recruit)"
      When the move is "play envoy; recruit spirit hunters; recruit researcher"
      Then it is illegal under aquatica.tribe.recruit

  @aquatica.tribe.cost
  Rule: The base price, and 1 for each other player

    Example: Nobody is there
      Given the position says "tribes: red thunder: cost 3"
      When the move is "play diplomatic crab; flip 2 coins; recruit red thunder"
      Then it is legal under aquatica.tribe.cost

    Example: Another player is
      Given the position says "tribes: red thunder: cost 3, south"
      When the move is "play diplomatic crab; flip 2 coins; recruit red thunder"
      Then it is illegal under aquatica.tribe.cost
      And the ruling says "That is 1 coin short"

    Example: A price that is not typed
      Given the position says "tribes: red thunder: south"
      When the move is "play diplomatic crab; flip 2 coins; recruit red thunder"
      Then it depends under aquatica.tribe.cost on "base price of Red Thunder"
      And with "red thunder cost: 0 to 2" it would be legal

    Example: Mantas that are not known may raise the price
      Given the position says "cards: {red thunder: cost 3}"
      And the position says "tribes: {red thunder: ?}"
      When the move is "play diplomatic crab; flip 2 coins; recruit red thunder"
      Then it depends under aquatica.tribe.cost, aquatica.tribe.once on "Who has a manta on Red Thunder"
      And with "tribes: red thunder: none" it would be legal
      And with "tribes: red thunder: south" it would be illegal

    Example: Two other players are there
      Given the position says "players: north, east, south"
      And the position says "tribes: red thunder: cost 1, east, south"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it is illegal under aquatica.tribe.cost
      And the ruling says "1 for each of the 2 on it"
      When the move is "flip 2 coins; recruit red thunder"
      Then it is legal under aquatica.tribe.cost

    Example: Coral and a scored location are named as ways to pay
      Given the position says "modules: reefs, tribes"
      And the position says "tribes: red thunder: cost 3"
      And the position says "north mantas: 1 power"
      And the position says "north coral: 2"
      And the position says "north scored: 2"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it is illegal under aquatica.tribe.cost
      And the ruling says "`spend scored 1` or `spend coral; spend coral`"

  @aquatica.tribe.pay-locations
  Rule: Scored locations pay their points

    Example: One leaves the game
      Given the position says "tribes: red thunder: cost 5"
      And the position says "north scored: 2, 4"
      When the move is "play diplomatic crab; spend scored 2"
      Then it is legal under aquatica.tribe.pay-locations
      When the move is "recruit red thunder"
      Then it is legal under aquatica.tribe.cost
      And the position now says "north scored: points 2"

    Example: Not for a character
      Given the position says "tribes: red thunder: cost 5"
      And the position says "north scored: 2, 4"
      When the move is "play diplomatic crab; spend scored 2; recruit healer"
      Then it is illegal under aquatica.recruit.pay, aquatica.tribe.pay-locations

    Example: The pile keeps its numbers during the payment
      Given the position says "tribes: red thunder: cost 8"
      And the position says "north scored: 4, 3, 1"
      When the move is "play diplomatic crab; spend scored 1; spend scored 2; spend scored 2"
      Then it is illegal under aquatica.tribe.pay-locations
      When the move is "recruit red thunder"
      Then it is legal under aquatica.tribe.cost
      And the position now says "north scored: points 1"

    Example: The refusal does not deny the mantas that could have paid
      Given the position says "tribes: red thunder: cost 5"
      And the position says "north scored: 2, 4"
      When the move is "play diplomatic crab; spend scored 2; recruit sneaky eel"
      Then it is illegal under aquatica.recruit.pay, aquatica.tribe.pay-locations
      And the ruling says "More would not help, as the 4 coins from a scored location would pay for nothing"

    Example: Not one that the pile lacks
      Given the position says "tribes: red thunder: cost 5"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 2"
      Then it is illegal under aquatica.tribe.pay-locations
      When the move is "spend scored 1"
      Then it sets off aquatica.tribe.pay-locations
      And the ruling says "its points with it"
      When the move is "end"
      Then it is illegal under aquatica.tribe.pay-locations
      When the move is "recruit red thunder"
      Then the position now says "out of the game: location"

    Example: A pile that is not typed is asked about
      Given the position says "tribes: red thunder: cost 5"
      When the move is "play diplomatic crab; spend scored 1"
      Then it depends under aquatica.tribe.pay-locations on "How many are in"

    Example: Nor for a character that the card alone pays for
      Given the position says "tribes: red thunder: cost 5"
      And the position says "north scored: 4"
      When the move is "play diplomatic crab; spend scored 1; recruit meg"
      Then it is illegal under aquatica.tribe.pay-locations

  @aquatica.tribe.pay-coral
  Rule: Coral pays as coins

    Example: Two coral and a coin
      Given the position says "modules: reefs, tribes"
      And the position says "tribes: red thunder: cost 3"
      And the position says "north coral: 3"
      When the move is "play diplomatic crab; spend 2 coral"
      Then it is legal under aquatica.tribe.pay-coral
      When the move is "recruit red thunder"
      Then it is legal under aquatica.tribe.cost
      And the position now says "north coral: 1"

    Example: Not more than the player has
      Given the position says "modules: reefs, tribes"
      And the position says "tribes: red thunder: cost 3"
      And the position says "north coral: 1"
      When the move is "play diplomatic crab; spend 2 coral"
      Then it is illegal under aquatica.tribe.pay-coral

    Example: Not for a location
      Given the position says "modules: reefs, tribes"
      And the position says "north hand: sealord"
      And the position says "north coral: 1"
      When the move is "play sealord; spend coral"
      Then it is illegal under aquatica.tribe.pay-coral

    Example: Not without the tribes
      Given the position says "modules: reefs"
      And the position says "north coral: 1"
      When the move is "play diplomatic crab; spend coral"
      Then it is illegal under aquatica.tribe.pay-coral

    Example: Spent coral leaves the game
      Given the position says "modules: reefs, tribes"
      And the position says "tribes: red thunder: cost 2"
      And the position says "north coral: 1"
      When the move is "play diplomatic crab; spend coral"
      Then it sets off aquatica.tribe.pay-coral
      And the position now says "out of the game: coral"

  @aquatica.tribe.manta
  Rule: A trained manta stays on the tribe

    Example: The tired one goes
      Given the position says "tribes: red thunder: cost 3"
      When the move is "play diplomatic crab; flip 2 coins; recruit red thunder"
      Then it sets off aquatica.tribe.manta
      And the position now says "north mantas: 1 power"
      And the position now says "tribes red thunder: north"

    Example: Not a wild one
      Given the position says "tribes: red thunder: cost 1"
      And the position says "north mantas: wild 1 coin"
      When the move is "play diplomatic crab; recruit red thunder with wild"
      Then it is illegal under aquatica.tribe.manta
      And by tribe-manta=any it would be legal

    Example: A tribe is in no hand
      Given the position says "north hand: red thunder"
      Then the position is impossible under aquatica.tribe.manta

  @aquatica.tribe.once
  Rule: Each tribe once

    Example: Not again
      Given the position says "tribes: red thunder: cost 0, north"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it is illegal under aquatica.tribe.once

    Example: Nobody is on one twice
      Given the position says "tribes: red thunder: north, north"
      Then the position is impossible under aquatica.tribe.once

  @aquatica.tribe.ongoing
  Rule: A dark blue tribe's bonus, once a turn

    Example: Spirit Hunters give coins
      Given the position says "tribes: spirit hunters: north"
      When the move is "play diplomatic crab; use spirit hunters"
      Then it is legal under aquatica.tribe.ongoing
      When the move is "recruit sneaky eel"
      Then it is legal under aquatica.recruit.pay

    Example: Not twice
      Given the position says "tribes: spirit hunters: north"
      When the move is "play diplomatic crab; use spirit hunters; use spirit hunters"
      Then it is illegal under aquatica.tribe.ongoing

    Example: Again on the next turn
      Given the position says "tribes: spirit hunters: north"
      And the moves so far are "play diplomatic crab; use spirit hunters; recruit sneaky eel; south: play matrona; end"
      When the move is "play sneaky eel; use spirit hunters"
      Then it is legal under aquatica.tribe.ongoing

    Example: Not another player's tribe
      Given the position says "tribes: spirit hunters: south"
      When the move is "play diplomatic crab; use spirit hunters"
      Then it is illegal under aquatica.tribe.ongoing

    Example: The Gluttonous swap two for one
      Given the position says "tribes: the gluttonous: north"
      And the position says "north hand: sealord, meg, matrona"
      And the position says "north discards: healer"
      When the move is "use the gluttonous"
      Then it is legal under aquatica.tribe.ongoing
      When the move is "discard sealord; discard meg; take back healer"
      Then the position now says "north hand: matrona, healer"

    Example: A bonus that is not known is asked for
      Given the position says "tribes: eel clan: north"
      When the move is "use eel clan"
      Then it depends under aquatica.tribe.ongoing, aquatica.tribe.instant and aquatica.depth.resource-timing on "What is the bonus"

    Example: Who is on it is asked for
      Given the position says "tribes: {spirit hunters: ?}"
      When the move is "play diplomatic crab; use spirit hunters"
      Then it depends under aquatica.tribe.ongoing on "Who has a manta on Spirit Hunters"

    Example: Not a bonus with nothing to do
      Given the position says "cards: riders: cost 1, ongoing, raise 1"
      And the position says "tribes: riders: north"
      When the move is "use riders"
      Then it is illegal under aquatica.tribe.ongoing

    Example: Recruiting it gives nothing at once
      Given the position says "tribes: the gluttonous: cost 1"
      And the position says "north hand: diplomatic crab, meg, matrona"
      When the move is "play diplomatic crab; recruit the gluttonous"
      Then it sets off aquatica.tribe.manta and aquatica.tribe.ongoing
      And the position now says "step: after"
      And the legal moves are "use the gluttonous, end"

    Example: A tribe adds a Seed, which may go on the same location
      Given the position says "modules: tribes, reefs"
      And the position says "cards: {gardeners: "tribe, ongoing, extra seed"}"
      And the position says "tribes: gardeners: north"
      And the position says "north hand: sower(seed 1)"
      And the position says "north locations: risen; risen"
      When the move is "play sower; seed 1; seed 1"
      Then it is legal under aquatica.tribe.ongoing and aquatica.seed.place
      And the position now says "north locations 1: risen, coral 2"

    Example: It adds one Seed a turn
      Given the position says "modules: tribes, reefs"
      And the position says "cards: {gardeners: "tribe, ongoing, extra seed"}"
      And the position says "tribes: gardeners: north"
      And the position says "north hand: sower(seed 1)"
      And the position says "north locations: depths(seed, empty); risen"
      When the move is "exploit 1; seed 2; seed 2"
      Then it is legal under aquatica.tribe.ongoing
      When the move is "play sower; seed 1; seed 1"
      Then it is illegal under aquatica.effect.source

    Example: It adds no Seed where there was none
      Given the position says "modules: tribes, reefs"
      And the position says "cards: {gardeners: "tribe, ongoing, extra seed"}"
      And the position says "tribes: gardeners: north"
      And the position says "north locations: risen"
      When the move is "use gardeners"
      Then it is illegal under aquatica.tribe.ongoing

    Example: A tribe that is not known may add a Seed
      Given the position says "modules: tribes, reefs"
      And the position says "tribes: gardeners: north"
      And the position says "north hand: sower(seed 1)"
      And the position says "north locations: risen"
      When the move is "play sower; seed 1; seed 1"
      Then it depends on "What does Gardeners do"
      And with "cards: gardeners: ongoing, extra seed" it would be legal
      When the move is "use gardeners"
      Then it depends on "What is the bonus"

  @aquatica.tribe.instant
  Rule: A light blue tribe's bonus, at once

    Example: Red Thunder returns the discards
      Given the position says "tribes: red thunder: cost 1"
      And the position says "north discards: meg, healer"
      When the move is "play diplomatic crab; recruit red thunder"
      Then it sets off aquatica.tribe.instant
      And the position now says "north hand: matrona, meg, healer"
      And the position now says "north discards: diplomatic crab"

    Example: Not later
      Given the position says "tribes: red thunder: north"
      When the move is "use red thunder"
      Then it is illegal under aquatica.tribe.instant

    Example: A tribe that scores by a condition has no ongoing bonus
      Given the position says "tribes: turtle kin: north"
      When the move is "use turtle kin"
      Then it is illegal under aquatica.tribe.instant

    Example: An instant bonus that is not known may allow a move
      Given the position says "tribes: turtle kin: cost 1"
      And the position says "north locations: depths(empty)"
      When the move is "play diplomatic crab; recruit turtle kin"
      Then it sets off aquatica.tribe.instant
      When the move is "raise 1 by 1"
      Then it depends on "What does Turtle Kin do"
      And with "cards: turtle kin: instant, raise 1" it would be legal
