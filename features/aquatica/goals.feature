Feature: Goals

  Background:
    Given a game of aquatica between north and south

  @aquatica.goal.claim
  Rule: A trained manta goes on the first free place

    Example: The second player there gets 5
      Given the position says "goals: five-on-board: south"
      And the position says "north locations: 5 cards"
      When the move is "claim five-on-board"
      Then it is legal under aquatica.goal.claim
      And the ruling says "worth 5 points"
      And the position now says "goals five-on-board: south, north"

    Example: A tired manta will do
      Given the position says "north mantas: 1 coin, 1 power tired, 2 wild"
      When the move is "claim two-wild"
      Then it is legal under aquatica.goal.claim
      And the position now says "north mantas: 1 coin, 2 wild"

    Example: A wild one will not
      Given the position says "north mantas: 1 coin, 2 wild"
      When the move is "claim two-wild with wild"
      Then it is illegal under aquatica.goal.claim

    Example: Nor with only wild ones left
      Given the position says "north mantas: 2 wild"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.goal.claim
      And the ruling says "add `others`"

    Example: Not on another's turn
      Given the position says "south locations: 5 cards"
      When south tries "claim five-on-board"
      Then it is illegal under aquatica.goal.claim, aquatica.turn.clockwise

    Example: May I claim during my main action? Yes
      Given the position says "north locations: risen; risen"
      And the position says "north scored: 4, 2"
      When the move is "play wave-teller; score 1; claim three-scored"
      Then it is legal under aquatica.goal.claim
      When the move is "score 2"
      Then it is legal under aquatica.score.location

    Example: Must I claim a goal at once? No
      Given the position says "north locations: 5 cards"
      And the moves so far are "play matrona; end; play matrona; end"
      When the move is "claim five-on-board"
      Then it is legal under aquatica.goal.claim

    Example: But it must still hold when I do
      Given the position says "north locations: risen; risen; 3 cards"
      When the move is "play wave-teller; score 1; claim five-on-board"
      Then it is illegal under aquatica.goal.five-on-board
      When south tries "claim two-wild"
      Then it is illegal under aquatica.goal.claim, aquatica.turn.clockwise

    Example: A face that a wild manta shares means a trained one
      Given the position says "north mantas: 4 trained, wild 1 coin, wild 1 power"
      When the move is "claim two-wild with 1 coin"
      Then it is legal under aquatica.goal.claim

    Example: The goals that are met are listed, with each manta that could go
      Given the position says "modules: none"
      And the step is after
      And the position says "north mantas: 1 coin, 1 power tired, 2 wild"
      And the position says "north locations: 4 cards"
      And the position says "north hand: matrona"
      And the position says "north scored: none"
      Then the legal moves are "claim two-wild, claim two-wild with 1 coin, end"
      When the move is "claim two-wild with 1 coin"
      Then it is legal under aquatica.goal.claim
      And it sets off aquatica.goal.claim
      And the position now says "north mantas: 1 power tired, 2 wild"
      And the legal moves are "end"

    Example: A manta that the player has not got
      Given the position says "north mantas: 1 coin, 2 wild"
      When the move is "claim two-wild with trained 1 power"
      Then it is illegal under aquatica.goal.claim

    Example: Of two alike, the ready one is named
      Given the position says "modules: none"
      And the step is after
      And the position says "north mantas: 1 coin, 1 coin tired"
      And the position says "north scored: 1, 1, 1"
      And the position says "north hand: matrona"
      Then the legal moves are "claim three-scored, claim three-scored with 1 coin ready, end"
      When the move is "claim three-scored with 1 coin ready"
      Then it is legal under aquatica.goal.claim
      And the position now says "north mantas: 1 coin tired"

    Example: A face that is typed goes before one that is not
      Given the position says "north mantas: 1 coin, 3 trained, 2 wild"
      When the move is "claim two-wild with 1 coin"
      Then it is legal under aquatica.goal.claim
      And the position now says "north mantas: 3 trained, 2 wild"

    Example: The next player's claim ends a turn that is done
      Given the position says "south locations: 5 cards"
      And the moves so far are "play matrona"
      When south tries "claim five-on-board"
      Then it is legal under aquatica.goal.claim and aquatica.turn.clockwise
      And the position now says "turn: south"

    Example: A goal that the player is on is not listed again
      Given the position says "modules: none"
      And the step is after
      And the position says "goals: {two-wild: north, three-scored: south}"
      And the position says "north mantas: 1 coin, 2 wild"
      And the position says "north scored: 1, 1, 1"
      Then the legal moves are "claim three-scored, end"
      When the move is "claim three-scored"
      Then it is legal under aquatica.goal.claim

    Example: Beside a token, a printed goal that is not typed is not listed
      Given the position says "modules: none"
      And the step is after
      And the position says "goals: {three-wild: none}"
      And the position says "north mantas: 1 coin, 3 wild"
      Then the legal moves are "claim three-wild, end"
      When the move is "claim two-wild"
      Then it is legal under aquatica.goal.claim
      And the ruling says "taken to be in play"

    Example: Of two alike, the later one goes
      Given the position says "north mantas: 1 coin, 1 power, 2 wild"
      When the move is "claim two-wild"
      Then it is legal under aquatica.goal.claim
      And the position now says "north mantas: 1 coin, 2 wild"
      And the ruling says "places the manta `1 power`"

  @aquatica.goal.once
  Rule: Once for each player

    Example: Not again
      Given the position says "goals: five-on-board: north"
      And the position says "north locations: 5 cards"
      When the move is "claim five-on-board"
      Then it is illegal under aquatica.goal.once

    Example: With the tracks not known, the player may be there already
      Given the position says "goals: ?"
      And the position says "north locations: 5 cards"
      When the move is "claim five-on-board"
      Then it depends under aquatica.goal.once on "Who has a manta on five-on-board"
      And with "goals: five-on-board: north" it would be illegal
      And with "goals: five-on-board: south" it would be legal

    Example: So with one track that is not known
      Given the position says "goals: {five-on-board: ?}"
      And the position says "north locations: 5 cards"
      When the move is "claim five-on-board"
      Then it depends under aquatica.goal.once on "Who has a manta on five-on-board"

  @aquatica.goal.recruit-five
  Rule: A character recruited for 5 coins

    Example: Five are paid
      Given the position says "north hand: agent(5 coins, recruit)"
      When the move is "play agent; recruit 6; claim recruit-five"
      Then it is legal under aquatica.goal.recruit-five

    Example: Four are paid
      Given the position says "north hand: agent(5 coins, recruit)"
      When the move is "play agent; recruit 5; claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five

    Example: Does a free recruit from the 5-coin slot meet that goal? No
      Given the position says "north locations: depths(free recruit)"
      When the move is "exploit 1; recruit 6; claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five

    Example: With nothing typed of the turn
      When the move is "claim recruit-five"
      Then it depends under aquatica.goal.recruit-five on "What did north pay"

    Example: The next turn is too late
      Given the position says "north hand: agent(5 coins, recruit), matrona"
      And the moves so far are "play agent; recruit 6; end; play matrona; end"
      When the move is "claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five
      And the ruling rests on assumed

    Example: That the coins are paid is known only from a review
      Given the position says "north hand: agent(5 coins, recruit)"
      When the move is "play agent; recruit 6; claim recruit-five"
      Then it is legal under aquatica.goal.recruit-five
      And the ruling rests on community

    Example: Another card on this turn has recruited nothing
      When the move is "play matrona; claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five

    Example: A card that is only supposed has recruited nothing
      Given the position says "north locations: risen"
      When the move is "score 1; claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five

    Example: A character that is recruited for nothing meets it no better
      Given the position says "north hand: agent(5 coins, recruit)"
      When the move is "play agent; recruit 1; claim recruit-five"
      Then it is illegal under aquatica.goal.recruit-five
      And the ruling says "0 of the 5 needed; 5 short"

  @aquatica.goal.eight-in-hand
  Rule: Eight characters in hand

    Example: Eight characters in hand: just met
      Given the position says "north discards: sealord"
      And the position says "north hand: matrona, 7 cards"
      When the move is "claim eight-in-hand"
      Then it is legal under aquatica.goal.eight-in-hand

    Example: Eight characters in hand: just missed
      Given the position says "north discards: sealord"
      And the position says "north hand: matrona, 6 cards"
      When the move is "claim eight-in-hand"
      Then it is illegal under aquatica.goal.eight-in-hand

  @aquatica.goal.five-on-board
  Rule: Five locations on the board

    Example: Five locations on the board: just met
      Given the position says "north scored: 3"
      And the position says "north locations: 5 cards"
      When the move is "claim five-on-board"
      Then it is legal under aquatica.goal.five-on-board

    Example: Five locations on the board: just missed
      Given the position says "north scored: 3"
      And the position says "north locations: 4 cards"
      When the move is "claim five-on-board"
      Then it is illegal under aquatica.goal.five-on-board

  @aquatica.goal.three-scored
  Rule: Three scored locations

    Example: Three scored locations: just met
      Given the position says "north locations: risen"
      And the position says "north scored: 1, 1, 1"
      When the move is "claim three-scored"
      Then it is legal under aquatica.goal.three-scored

    Example: Three scored locations: just missed
      Given the position says "north locations: risen"
      And the position says "north scored: 9, 9"
      When the move is "claim three-scored"
      Then it is illegal under aquatica.goal.three-scored

    Example: A pile that is not typed
      When the move is "claim three-scored"
      Then it depends under aquatica.goal.three-scored on "How many are in `north scored`"

  @aquatica.goal.two-wild
  Rule: Two wild mantas

    Example: Two wild mantas: just met
      Given the position says "north mantas: 1 coin, wild 1 coin, wild 1 power tired"
      When the move is "claim two-wild"
      Then it is legal under aquatica.goal.two-wild

    Example: Two wild mantas: just missed
      Given the position says "north mantas: 1 coin, 1 power, wild 1 power"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.goal.two-wild

    Example: A manta that may be wild
      Given the position says "north mantas: wild 1 power, ?"
      When the move is "claim two-wild"
      Then it depends under aquatica.goal.two-wild on "How many wild mantas"

    Example: A turn-order manta is not one of the two
      Given the position says "north mantas: 1 coin, wild 2 power, turn order 1 power"
      When the move is "claim two-wild"
      Then it is illegal under aquatica.goal.two-wild and aquatica.setup.turn-order-mantas
      And by turn-order-goals=yes it would be legal

    Example: Two wild mantas beside a turn-order manta
      Given the position says "north mantas: 1 coin, 2 wild, turn order 1 power"
      When the move is "claim two-wild"
      Then it is legal under aquatica.goal.two-wild

  @aquatica.goal.eleven-locations
  Rule: Eleven locations in all

    Example: Eleven locations in all: just met
      Given the position says "north locations: 4 cards"
      And the position says "north scored: 7 cards"
      When the move is "claim eleven-locations"
      Then it is legal under aquatica.goal.eleven-locations

    Example: Eleven locations in all: just missed
      Given the position says "north locations: 4 cards"
      And the position says "north scored: 6 cards"
      When the move is "claim eleven-locations"
      Then it is illegal under aquatica.goal.eleven-locations

  @aquatica.goal.three-wild
  Rule: Three wild mantas

    Example: Three wild mantas: just met
      Given the position says "north mantas: 1 coin, 3 wild"
      When the move is "claim three-wild"
      Then it is legal under aquatica.goal.three-wild

    Example: Three wild mantas: just missed
      Given the position says "north mantas: 4 trained, 2 wild"
      When the move is "claim three-wild"
      Then it is illegal under aquatica.goal.three-wild

  @aquatica.goal.four-types
  Rule: Four types scored

    Example: Four types scored: just met
      Given the position says "north locations: decayed civilizations"
      And the position says "north scored: shark bay; sunken ships; ocean volcanoes; frosty depths"
      When the move is "claim four-types"
      Then it is legal under aquatica.goal.four-types

    Example: Four types scored: just missed
      Given the position says "north locations: decayed civilizations"
      And the position says "north scored: shark bay; sunken ships; ocean volcanoes; shark bay"
      When the move is "claim four-types"
      Then it is illegal under aquatica.goal.four-types

    Example: Types that are not typed
      Given the position says "north scored: shark bay; sunken ships; ocean volcanoes; points 3"
      When the move is "claim four-types"
      Then it depends under aquatica.goal.four-types on "Which type of location is north scored 4"

    Example: Too few, whatever they are
      Given the position says "north scored: 4, 7, 3"
      When the move is "claim four-types"
      Then it is illegal under aquatica.goal.four-types

  @aquatica.goal.ten-discarded
  Rule: Ten characters discarded

    Example: Ten characters discarded: just met
      Given the position says "north hand: matrona, meg"
      And the position says "north discards: 10 cards"
      When the move is "claim ten-discarded"
      Then it is legal under aquatica.goal.ten-discarded

    Example: Ten characters discarded: just missed
      Given the position says "north hand: matrona, meg"
      And the position says "north discards: 9 cards"
      When the move is "claim ten-discarded"
      Then it is illegal under aquatica.goal.ten-discarded

    Example: The card in play is not yet a discard
      Given the position says "north discards: 9 cards"
      And the position says "bottom row: power 3"
      And the position says "goals: ten-discarded"
      And the position says "north hand: legionnaire, matrona"
      When the move is "play legionnaire; claim ten-discarded"
      Then it is illegal under aquatica.goal.ten-discarded, aquatica.card.discard and aquatica.card.all-effects
      And by card-in-play=discarded it would be legal
      When the move is "conquer bottom 1; claim ten-discarded"
      Then it is legal under aquatica.goal.ten-discarded

    Example: A card that can do nothing is discarded by the claim
      Given the position says "north discards: 9 cards"
      And the position says "bottom row: power 9"
      When the move is "play legionnaire; claim ten-discarded"
      Then it is legal under aquatica.goal.ten-discarded

    Example: With no card in play it needs no assumption
      Given the position says "north discards: 10 cards"
      When the move is "claim ten-discarded"
      Then it is legal under aquatica.goal.ten-discarded
      And the ruling rests on firm sources

  @aquatica.goal.five-risen
  Rule: Five fully risen locations

    Example: Five fully risen locations: just met
      Given the position says "north locations: risen; risen; risen; risen; risen"
      When the move is "claim five-risen"
      Then it is legal under aquatica.goal.five-risen

    Example: Five fully risen locations: just missed
      Given the position says "north locations: risen; risen; risen; risen; depths(empty)"
      When the move is "claim five-risen"
      Then it is illegal under aquatica.goal.five-risen

  @aquatica.goal.fifteen-points
  Rule: Fifteen points scored

    Example: Fifteen points scored: just met
      Given the position says "north locations: points 1, risen"
      And the position says "north scored: 8, 7"
      When the move is "claim fifteen-points"
      Then it is legal under aquatica.goal.fifteen-points

    Example: Fifteen points scored: just missed
      Given the position says "north locations: points 1, risen"
      And the position says "north scored: 8, 6"
      When the move is "claim fifteen-points"
      Then it is illegal under aquatica.goal.fifteen-points

    Example: A card whose points are not typed may make it up
      Given the position says "north scored: 8, ?"
      When the move is "claim fifteen-points"
      Then it depends under aquatica.goal.fifteen-points on "How many points"
      And with "north scored 2 points: 7 or more" it would be legal

    Example: So may cards that are not typed
      Given the position says "north scored: 8, others"
      When the move is "claim fifteen-points"
      Then it depends under aquatica.goal.fifteen-points on "How many are in"

  @aquatica.goal.all-but-one
  Rule: All characters but one discarded

    Example: All characters but one discarded: just met
      Given the position says "north hand: matrona"
      When the move is "claim all-but-one"
      Then it is legal under aquatica.goal.all-but-one

    Example: All characters but one discarded: just missed
      Given the position says "north hand: matrona, meg"
      When the move is "claim all-but-one"
      Then it is illegal under aquatica.goal.all-but-one

    Example: The last card but one counts once its effects are done
      Given the position says "north hand: legionnaire, matrona"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; claim all-but-one"
      Then it is illegal under aquatica.goal.all-but-one, aquatica.card.discard and aquatica.card.all-effects
      When the move is "conquer bottom 1; claim all-but-one"
      Then it is legal under aquatica.goal.all-but-one

  @aquatica.goal.four-alike
  Rule: Four locations of one type

    Example: Four locations of one type: just met
      Given the position says "north locations: shark bay; shark bay"
      And the position says "north scored: shark bay; shark bay"
      When the move is "claim four-alike"
      Then it is legal under aquatica.goal.four-alike

    Example: Four locations of one type: just missed
      Given the position says "north locations: shark bay; shark bay"
      And the position says "north scored: shark bay; sunken ships"
      When the move is "claim four-alike"
      Then it is illegal under aquatica.goal.four-alike

  @aquatica.goal.five-conquerors
  Rule: Five characters that conquer

    Example: Five characters that conquer: just met
      Given the position says "north discards: legionnaire, sea horse, sealord"
      And the position says "north hand: matrona, 2 meg, the grabber"
      When the move is "claim five-conquerors"
      Then it is legal under aquatica.goal.five-conquerors

    Example: Five characters that conquer: just missed
      Given the position says "north discards: legionnaire, sea horse, sealord"
      And the position says "north hand: matrona, 2 meg, healer"
      When the move is "claim five-conquerors"
      Then it is illegal under aquatica.goal.five-conquerors

    Example: A card that is not known may conquer
      Given the position says "north discards: legionnaire, sea horse"
      And the position says "north hand: matrona, 2 meg, sol the great"
      When the move is "claim five-conquerors"
      Then it depends under aquatica.goal.five-conquerors on "What else does Sol the Great do"

    Example: A card that is not named is asked for
      Given the position says "north discards: legionnaire, sea horse"
      And the position says "north hand: matrona, 2 meg, 1 card"
      When the move is "claim five-conquerors"
      Then it depends under aquatica.goal.five-conquerors on "not named"

    Example: The card in play counts among them
      Given the position says "north discards: sea horse"
      And the position says "north hand: matrona, 2 meg, the grabber, legionnaire"
      And the position says "bottom row: power 3"
      When the move is "play legionnaire; claim five-conquerors"
      Then it is legal under aquatica.goal.five-conquerors

  @aquatica.goal.five-values
  Rule: Five different values on the board

    Example: Five different values on the board: just met
      Given the position says "north locations: points 1; points 2; points 3; points 4; points 5"
      When the move is "claim five-values"
      Then it is legal under aquatica.goal.five-values

    Example: Five different values on the board: just missed
      Given the position says "north locations: points 1; points 2; points 3; points 4; points 4"
      When the move is "claim five-values"
      Then it is illegal under aquatica.goal.five-values

    Example: A value that is not typed is asked for
      Given the position says "north locations: points 1; points 2; points 3; points 4; risen"
      When the move is "claim five-values"
      Then it depends under aquatica.goal.five-values on "How many points is north slot 5"
      And with "north slot 5 points: 5" it would be legal
      And with "north slot 5 points: 1" it would be illegal

  @aquatica.goal.five-depths
  Rule: Five different numbers of depths

    Example: Five different numbers of depths: just met
      Given the position says "north locations: risen; 1 depth; 2 depths; 3 depths; 4 depths"
      When the move is "claim five-depths"
      Then it is legal under aquatica.goal.five-depths

    Example: Five different numbers of depths: just missed
      Given the position says "north locations: risen; 1 depth; 2 depths; 3 depths; 3 depths"
      When the move is "claim five-depths"
      Then it is illegal under aquatica.goal.five-depths

  @aquatica.goal.seven-scored
  Rule: Seven scored locations

    Example: Seven scored locations: just met
      Given the position says "north locations: risen"
      And the position says "north scored: 7 cards"
      When the move is "claim seven-scored"
      Then it is legal under aquatica.goal.seven-scored

    Example: Seven scored locations: just missed
      Given the position says "north locations: risen"
      And the position says "north scored: 6 cards"
      When the move is "claim seven-scored"
      Then it is illegal under aquatica.goal.seven-scored

    Example: A count beside points, and others
      Given the position says "north scored: 4, 6 cards, others"
      When the move is "claim seven-scored"
      Then it is legal under aquatica.goal.seven-scored

    Example: Six, and perhaps more
      Given the position says "north scored: 6 cards, others"
      When the move is "claim seven-scored"
      Then it depends under aquatica.goal.seven-scored

  @aquatica.goal.four-cheap
  Rule: Four scored worth 3 or less

    Example: Four scored worth 3 or less: just met
      Given the position says "north scored: 1, 2, 3, 3, 9"
      When the move is "claim four-cheap"
      Then it is legal under aquatica.goal.four-cheap

    Example: Four scored worth 3 or less: just missed
      Given the position says "north scored: 1, 2, 3, 4"
      When the move is "claim four-cheap"
      Then it is illegal under aquatica.goal.four-cheap

  @aquatica.goal.nine-coral
  Rule: Nine coral

    Example: Nine coral: just met
      Given the position says "north locations: risen, coral 1"
      And the position says "north coral: 9"
      When the move is "claim nine-coral"
      Then it is legal under aquatica.goal.nine-coral

    Example: Nine coral: just missed
      Given the position says "north locations: risen, coral 1"
      And the position says "north coral: 8"
      When the move is "claim nine-coral"
      Then it is illegal under aquatica.goal.nine-coral

    Example: A supply that is not typed is asked for
      Given the position says "north coral: ?"
      When the move is "claim nine-coral"
      Then it depends under aquatica.goal.nine-coral
      And with "north coral: 9 or more" it would be legal

  @aquatica.goal.same-coins
  Rule: Four scored of one price in coins

    Example: Four scored of one price in coins: just met
      Given the position says "north scored: coins 2; coins 2; coins 2; coins 2"
      When the move is "claim same-coins"
      Then it is legal under aquatica.goal.same-coins

    Example: Four scored of one price in coins: just missed
      Given the position says "north scored: coins 2; coins 2; coins 2; coins 3, power 2"
      When the move is "claim same-coins"
      Then it is illegal under aquatica.goal.same-coins

  @aquatica.goal.four-values
  Rule: Four different values on the board

    Example: Four different values on the board: just met
      Given the position says "north locations: points 1; points 2; points 3; points 4; points 4"
      When the move is "claim four-values"
      Then it is legal under aquatica.goal.four-values

    Example: Four different values on the board: just missed
      Given the position says "north locations: points 1; points 2; points 3; points 3; points 3"
      When the move is "claim four-values"
      Then it is illegal under aquatica.goal.four-values

  @aquatica.goal.five-no-manta
  Rule: Five scored with no manta

    Example: Five scored with no manta: just met
      Given the position says "north scored: no manta; no manta; no manta; no manta; no manta"
      When the move is "claim five-no-manta"
      Then it is legal under aquatica.goal.five-no-manta

    Example: Five scored with no manta: just missed
      Given the position says "north scored: no manta; no manta; no manta; no manta; manta"
      When the move is "claim five-no-manta"
      Then it is illegal under aquatica.goal.five-no-manta

    Example: Whether a card shows one is asked
      Given the position says "north scored: no manta; no manta; no manta; no manta; points 3"
      When the move is "claim five-no-manta"
      Then it depends under aquatica.goal.five-no-manta on "Which manta does north scored 5 show"

  @aquatica.goal.five-reefs
  Rule: Five reef tokens, covered ones too

    Example: Five reef tokens, covered ones too: just met
      Given the position says "north locations: empty, reef, reef, reef; risen, reef, reef"
      When the move is "claim five-reefs"
      Then it is legal under aquatica.goal.five-reefs

    Example: Five reef tokens, covered ones too: just missed
      Given the position says "north locations: empty, reef, reef, reef; risen, reef"
      When the move is "claim five-reefs"
      Then it is illegal under aquatica.goal.five-reefs

    Example: With none covered, the guide is enough
      Given the position says "north locations: empty, reef; empty, reef; empty, reef; empty, reef; empty, reef"
      When the move is "claim five-reefs"
      Then it is legal under aquatica.goal.five-reefs
      And the ruling rests on firm sources

  @aquatica.goal.four-seeded
  Rule: Four locations with coral

    Example: Four locations with coral: just met
      Given the position says "north locations: coral 1; coral 1; coral 1; coral 1"
      When the move is "claim four-seeded"
      Then it is legal under aquatica.goal.four-seeded

    Example: Four locations with coral: just missed
      Given the position says "north locations: coral 2; coral 1; coral 1; risen"
      When the move is "claim four-seeded"
      Then it is illegal under aquatica.goal.four-seeded

  @aquatica.goal.same-power
  Rule: Four scored of one price in power

    Example: Four scored of one price in power: just met
      Given the position says "north scored: power 4; power 4; power 4; power 4"
      When the move is "claim same-power"
      Then it is legal under aquatica.goal.same-power

    Example: Four scored of one price in power: just missed
      Given the position says "north scored: power 4; power 4; power 4; power 5, coins 4"
      When the move is "claim same-power"
      Then it is illegal under aquatica.goal.same-power

  @aquatica.goal.five-scored-values
  Rule: Five different values scored

    Example: Five different values scored: just met
      Given the position says "north scored: 1, 2, 3, 4, 5"
      When the move is "claim five-scored-values"
      Then it is legal under aquatica.goal.five-scored-values

    Example: Five different values scored: just missed
      Given the position says "north scored: 1, 2, 3, 4, 4, 4"
      When the move is "claim five-scored-values"
      Then it is illegal under aquatica.goal.five-scored-values

  @aquatica.goal.four-rich
  Rule: Four scored worth 5 or more

    Example: Four scored worth 5 or more: just met
      Given the position says "north scored: 5, 5, 6, 9, 1"
      When the move is "claim four-rich"
      Then it is legal under aquatica.goal.four-rich

    Example: Four scored worth 5 or more: just missed
      Given the position says "north scored: 4, 5, 6, 9"
      When the move is "claim four-rich"
      Then it is illegal under aquatica.goal.four-rich

  @aquatica.goal.four-under-reefs
  Rule: Four locations under reefs

    Example: Four locations under reefs: just met
      Given the position says "north locations: risen, reef; risen, reef; risen, reef; risen, reef"
      When the move is "claim four-under-reefs"
      Then it is legal under aquatica.goal.four-under-reefs

    Example: Four locations under reefs: just missed
      Given the position says "north locations: risen, reef; risen, reef; risen, reef, reef; risen; empty, reef"
      When the move is "claim four-under-reefs"
      Then it is illegal under aquatica.goal.four-under-reefs
