Feature: Scoring

  Background:
    Given a game of reef-rescue between north and south

  @reef-rescue.score.little
  Rule: A Little Creature is one point

    Example: Three and four and four
      Given the position says "rescued: north: little 3, 2 little 4"
      Then north scores 11
      And the win goes to north under reef-rescue.score.little

    Example: No tile shows five
      Given the position says "rescued: north: little 5"
      Then the position is impossible under reef-rescue.score.little

    Example: A Little Creature tile of five is not revealed
      Given the position says "actions: north: beam, fin"
      When the move is "fin A1 reveal little 5"
      Then it is illegal under reef-rescue.score.little

  @reef-rescue.score.gigantic
  Rule: A Gigantic Creature is ten points

    Example: Two creatures, of two halves each
      Given the position says "rescued: north: giant turtle, giant turtle, 2 giant whales"
      Then north scores 20
      And the win goes to north under reef-rescue.score.gigantic

    Example: No action keeps a half, so one item is a slip
      Given the position says "rescued: north: giant turtle, giant whale"
      Then the position is impossible under reef-rescue.score.gigantic

    Example: Whole creatures may be typed as such
      Given the position says "rescued: north: whole giant turtle, 2 gigantic creatures"
      Then north scores 30
      And the win goes to north under reef-rescue.score.gigantic

    Example: Where a table lets a half be kept, it is nothing
      Given the table plays by dive-keeps=anything
      And the position says "rescued: {north: [giant turtle, giant whale], south: little 3}"
      Then north scores 0
      And the win goes to south under reef-rescue.score.gigantic

  @reef-rescue.score.reef
  Rule: The reef is fifteen points

    Example: Three sections
      Given the position says "rescued: south: 3 reef"
      Then south scores 15
      And the win goes to south under reef-rescue.score.reef

    Example: Two sections are a slip
      Given the position says "rescued: south: 2 reef"
      Then the position is impossible under reef-rescue.score.reef

    Example: Sections beside tiles that are not typed may be a whole
      Given the position says "rescued: {north: none, south: [2 reef, ?]}"
      Then south scores 0 or more
      And the win goes to nobody yet under reef-rescue.score.reef

  @reef-rescue.score.pairs-bonus
  Rule: The most tiles of two earn ten more

    Example: Tiles count, and only those of two
      Given the position says "rescued: {north: 2 little 2, south: [little 2, 2 little 4]}"
      Then north scores 14
      And south scores 10
      And the win goes to north under reef-rescue.score.pairs-bonus

    Example: Tiles that are not typed leave it open
      Given the position says "rescued: {north: 2 little 2, south: [little 2, ?]}"
      Then north scores 4 to 14
      And the win goes to nobody yet under reef-rescue.score.pairs-bonus

    Example: A lead that unknown tiles can only widen is safe
      Given the position says "rescued: {north: [2 little 2, ?], south: little 2}"
      Then north scores 14 or more
      And south scores 2
      And the win goes to north under reef-rescue.score.pairs-bonus

    Example: With no tile of two typed, unknown tiles may still earn it
      Given the position says "rescued: {north: [little 3, ?], south: little 4}"
      Then north scores 3 or more
      And south scores 4
      And the win goes to nobody yet under reef-rescue.score.pairs-bonus

    Example: One leader needs no rule for ties
      Given the table plays by bonus-tie=none
      And the position says "rescued: {north: little 2, south: little 3}"
      Then north scores 12
      And the win goes to north under reef-rescue.score.pairs-bonus

  @reef-rescue.score.bonus-tie
  Rule: All who tie get the bonus

    Example: Both get ten
      Given the position says "rescued: {north: [little 2, little 3], south: little 2}"
      Then north scores 15
      And south scores 12
      And the win goes to north under reef-rescue.score.bonus-tie

    Example: A table may give it to neither
      Given the table plays by bonus-tie=none
      And the position says "rescued: {north: [little 2, little 3], south: little 2}"
      Then south scores 2
      And the win goes to north under reef-rescue.score.bonus-tie

    Example: A tie on none earns nothing
      Given the position says "rescued: {north: little 4, south: little 3}"
      Then north scores 4
      And the win goes to north under reef-rescue.score.bonus-tie

    Example: With no tile of two, the bonus is nobody's
      Given the position says "rescued: {north: little 3, south: little 3}"
      Then north scores 3
      And the win goes to north and south under reef-rescue.score.bonus-tie

  @reef-rescue.score.winner
  Rule: The most points win

    Example: Fifteen beat fourteen
      Given the position says "rescued: {north: 3 reef, south: [2 giant ray, little 4]}"
      Then the win goes to north under reef-rescue.score.winner

    Example: Equal points share the win
      Given the position says "rescued: {north: 2 giant ray, south: [2 little 3, little 4]}"
      Then the win goes to north and south under reef-rescue.score.winner

    Example: At the end, a player whose tiles are not typed may have any
      Given the step is over
      And the position says "rescued: north: little 3"
      Then the win goes to nobody yet

    Example: One who is typed as having none has lost
      Given the step is over
      And the position says "rescued: {north: little 3, south: none}"
      Then the win goes to north under reef-rescue.score.winner

    Example: Thirty rescued tiles end the game, and the rest may be anyone's
      Given the position says "gaps: A1 to C8, D1 to D6"
      And the position says "rescued: north: little 3"
      Then south scores 0 or more
      And the win goes to nobody yet under reef-rescue.score.winner

    Example: With every gap accounted for, a player who is left out has none
      Given the position says "gaps: A1"
      And the position says "rescued: north: little 3"
      Then south scores 0
      And the win goes to north under reef-rescue.score.winner

    Example: With all forty typed, a player who is left out has none
      Given the step is over
      And the position says "rescued: north: 40 little 3"
      Then south scores 0
      And the win goes to north under reef-rescue.score.winner

    Example: One gap more, and that player may have it
      Given the position says "gaps: A1, A2"
      And the position says "rescued: north: little 3"
      Then south scores 0 or more
      And the win goes to nobody yet under reef-rescue.score.winner

    Example: One rescued tile in a game with no turn typed leaves the rest open
      Given the position:
        """
        game: reef-rescue
        players: north, south
        rescued: {north: little 3}
        """
      Then south scores 0 or more
      And the win goes to nobody yet under reef-rescue.score.winner

    Example: With a turn typed and no gaps, a player who is left out has none
      Given the position says "rescued: north: little 3"
      Then south scores 0
      And the win goes to north under reef-rescue.score.winner

    Example: With the gaps typed as none, so too at the end
      Given the step is over
      And the position says "gaps: none"
      And the position says "rescued: north: little 3"
      Then south scores 0
      And the win goes to north under reef-rescue.score.winner
