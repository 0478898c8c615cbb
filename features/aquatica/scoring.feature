Feature: Scoring

  Background:
    Given a game of aquatica between north and south
    And the step is over
    And the position says "boards: {north: {hand: matrona, discards: none, scored: none, mantas: 1 coin}, south: {hand: matrona, discards: none, scored: none, mantas: 1 coin}}"

  @aquatica.points.hand
  Rule: A point for each character in hand

    Example: The king counts, and the discards do not
      Given the position says "north hand: matrona, meg, king 2"
      And the position says "north discards: sealord, healer"
      Then north scores 3
      And the win goes to north under aquatica.points.hand

    Example: A king that was exchanged for a manta is worth nothing
      Given the position says "north hand: matrona, meg, fancelot the alluring"
      Then north scores 2
      And the win goes to north under aquatica.points.hand

  @aquatica.points.goals
  Rule: The points over each manta

    Example: First and second
      Given the position says "goals: {two-wild: [south, north], three-scored: north}"
      Then north scores 14
      And south scores 9
      And the win goes to north under aquatica.points.goals

    Example: Third and later
      Given the position says "players: north, south, east, west"
      And the position says "goals: two-wild: east, west, south, north"
      Then north scores 4
      And south scores 4
      And the win goes to nobody yet under aquatica.points.goals

    Example: Tracks that are not known may be worth up to four first places
      Given the position says "goals: ?"
      And the position says "north scored: 5"
      Then north scores 6 to 38
      And the win goes to nobody yet under aquatica.points.goals

    Example: One track that is not known cannot make up a lead of nine
      Given the position says "goals: {two-wild: ?}"
      And the position says "north scored: 9"
      Then south scores 1 to 9
      And the win goes to north under aquatica.points.goals

    Example: The fourth and fifth places are worth three
      Given the position says "players: north, south, east, west, corner"
      And the position says "goals: two-wild: east, west, corner, south, north"
      Then north scores 4
      And south scores 4
      And the win goes to nobody yet under aquatica.points.goals

    Example: Goals that are not named may be worth a first place each
      Given the position says "goals: {two-wild: north, others: ?}"
      Then north scores 9 to 33
      And the win goes to nobody yet under aquatica.points.goals

  @aquatica.points.locations
  Rule: The scoring pile, and not the board

    Example: Scored against risen
      Given the position says "north scored: 4, 7"
      And the position says "south locations: points 9, risen"
      Then north scores 12
      And south scores 1
      And the win goes to north under aquatica.points.locations

    Example: A card whose points are not typed
      Given the position says "north scored: 4, ?"
      Then north scores 5 or more
      And the win goes to north under aquatica.points.locations

    Example: Cards that are not typed leave it open
      Given the position says "north scored: 4, others"
      Then north scores 5 or more
      And the win goes to north under aquatica.points.locations

  @aquatica.points.coral
  Rule: A point for each coral in the supply

    Example: Not for coral on a location
      Given the position says "modules: reefs"
      And the position says "north coral: 3"
      And the position says "south locations: risen, coral 5"
      Then north scores 4
      And south scores 1
      And the win goes to north under aquatica.points.coral

  @aquatica.points.tribes
  Rule: The points of each tribe

    Example: Fixed points
      Given the position says "tribes: spirit hunters: points 5, north"
      Then north scores 6
      And the win goes to north under aquatica.points.tribes

    Example: Coral Carvers give 4 for a slot with a reef
      Given the position says "tribes: coral carvers: south"
      And the position says "south locations: empty, reef, reef; risen, reef; risen"
      Then south scores 9
      And the win goes to south under aquatica.points.tribes

    Example: Tribes that are not known leave the win open
      Given the position says "tribes: ?"
      And the position says "north scored: 5"
      Then the win goes to nobody yet under aquatica.points.tribes

    Example: Points for each recruited character
      Given the position says "cards: circle: cost 4, points 2 per recruited character, instant, take back all"
      And the position says "tribes: circle: north"
      And the position says "north discards: meg, healer, sealord"
      Then north scores 5
      And the win goes to north under aquatica.points.tribes

    Example: Points for each of a number that is not known
      Given the position says "cards: walkers: cost 4, points 2 per scored location, instant, raise 3"
      And the position says "tribes: walkers: north"
      And the position says "north scored: 1, others"
      Then north scores 4 or more
      And the win goes to north under aquatica.points.tribes

    Example: One tribe whose mantas are not known leaves it open
      Given the position says "tribes: {spirit hunters: ?}"
      Then north scores 1 or more
      And the win goes to nobody yet under aquatica.points.tribes

    Example: Starting characters count for a tribe that counts an effect
      Given the position says "cards: {choir: "points 3 per character with seed or raise, nothing"}"
      And the position says "tribes: choir: north"
      And the position says "north hand: matrona, wave-teller"
      And the position says "north discards: researcher, meg"
      Then north scores 8
      And the win goes to north under aquatica.points.tribes

    Example: Red Thunder does not count starting characters
      Given the position says "red thunder points: 2"
      And the position says "tribes: red thunder: north"
      And the position says "north hand: matrona, sealord, meg"
      And the position says "north discards: researcher"
      Then north scores 7
      And the win goes to north under aquatica.points.tribes

    Example: A tribe that counts reef tokens counts the covered ones
      Given the position says "modules: tribes, reefs"
      And the position says "cards: {masons: "points 2 per reef, nothing"}"
      And the position says "tribes: masons: north"
      And the position says "north locations: empty, reef, reef; empty, reef"
      Then north scores 7
      And the win goes to north under aquatica.points.tribes

  @aquatica.points.winner
  Rule: The most points win

    Example: By one
      Given the position says "south scored: 1"
      Then the win goes to south under aquatica.points.winner

    Example: A hand that is not typed
      Given the position says "south scored: 1"
      And the position says "north hand: ?"
      Then the win goes to nobody yet under aquatica.points.winner

  @aquatica.tie.mantas
  Rule: Then the most mantas

    Example: Wild and tired ones count
      Given the position says "south mantas: 1 coin, wild 2 power tired"
      Then the win goes to south under aquatica.tie.mantas

    Example: A list with room for others may only draw level
      Given the position says "north mantas: 4 trained"
      And the position says "south mantas: 4 trained, others"
      Then the win goes to nobody yet under aquatica.tie.mantas

    Example: Kings are not looked at while the mantas are in doubt
      Given the position says "north mantas: 4 trained"
      And the position says "south mantas: 4 trained, others"
      And the position says "north king: 1"
      Then the win goes to nobody yet under aquatica.tie.mantas

  @aquatica.tie.king
  Rule: Then the lowest king

    Example: Two beats five
      Given the position says "north king: 5"
      And the position says "south king: 2"
      Then the win goes to south under aquatica.tie.mantas, aquatica.tie.king

    Example: Kings that are not typed
      Then the win goes to nobody yet under aquatica.tie.king

    Example: King one beats a king that is not typed
      Given the position says "south king: 1"
      Then the win goes to south under aquatica.tie.king

    Example: King two may not
      Given the position says "south king: 2"
      Then the win goes to nobody yet under aquatica.tie.king

    Example: King eight loses to any other
      Given the position says "modules: none"
      And the position says "north king: 8"
      And the position says "south king: 7"
      Then the win goes to south under aquatica.tie.king

    Example: Cold Waters has kings up to eleven
      Given the position says "modules: cold waters"
      And the position says "north king: 11"
      And the position says "south king: 9"
      Then the win goes to south under aquatica.tie.king

  @aquatica.tie.turn-order
  Rule: Or, with no kings, the latest in turn order

    Example: The table uses no kings
      Given the position says "north king: none"
      And the position says "south king: none"
      Then the win goes to south under aquatica.tie.turn-order

    Example: South sits last
      Given the position says "modules: turn order mantas"
      Then the win goes to south under aquatica.tie.mantas, aquatica.tie.turn-order
