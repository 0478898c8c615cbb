Feature: Setting up

  @oceans.setup.players
  Rule: Two to four play

    Example: Four may play
      Given a new game of oceans for 4 players
      Then the set-up says "north, east, south and west" under oceans.setup.players

    Example: Five may not
      Given a game of oceans between ann, bo, cy, di and ed
      Then the position is impossible under oceans.setup.players

    Example: A new game is at its very start
      Given a new game of oceans for 2 players
      Then the set-up says "north starts" under oceans.setup.players
      And the position now says "score north: 0"
      And the position now says "last round: nothing"
      And the position now says "substitutes: nothing"
      And the position now says "free trait: nothing"
      And the position now says "feeder gone: nothing"
      And the position now says "cards played: nothing"

  @oceans.setup.scenarios
  Rule: A Scenario lies under each of the first two zones

    Example: The checklist places them
      Given a new game of oceans for 2 players
      Then the set-up says "Cambrian Explosion card in Zone 1" under oceans.setup.scenarios
      And the position now says "cambrian: no"

    Example: A dealt game has two that the referee can work out
      Given a new game of oceans for 2 players
      Then the set-up says "here Epizootic and Thermal Currents" under oceans.setup.scenarios
      And north sees "gene pool: impostor shark cleaner, ambush"

  @oceans.setup.reef-variant
  Rule: The Reef Variant has no Deep cards

    Example: Its Scenarios are fixed, and it has no Gene Pool
      Given the table plays by variant=reef
      And a new game of oceans for 2 players
      Then the set-up says "Abundance and Fertile" under oceans.setup.reef-variant
      And the position now says "scenarios: abundance, fertile"
      And the position now says "gene pool: none"

    Example: Another Scenario in it gets a note
      Given a game of oceans between north and south
      And the position says "variant: reef"
      And the position says "scenarios: abundance, epizootic"
      When north tries "evolve new 1 tiny"
      Then it is illegal under oceans.setup.reef-variant
      And the ruling says "The Reef Variant has Abundance and Fertile, and the file Epizootic"

    Example: No Deep card is drawn
      Given a game of oceans between north and south
      And the position says "variant: reef"
      When north tries "draw deep"
      Then it is illegal under oceans.setup.reef-variant

    Example: None is played, even after Zone 1 has emptied
      Given a game of oceans between north and south
      And the position says "variant: reef"
      And the position says "cambrian: yes"
      When north tries "evolve new 1 tiny"
      Then it is illegal under oceans.setup.reef-variant

    Example: None is in play
      Given a game of oceans between north and south
      And the position says "variant: reef"
      And north1 has 2 fish, tiny
      Then the position is impossible under oceans.setup.reef-variant

    Example: None is taken from the Gene Pool
      Given a game of oceans between north and south
      And the position says "variant: reef"
      When the move is "take tiny"
      Then it is illegal under oceans.setup.reef-variant

    Example: None is in a hand
      Given a game of oceans between north and south
      And the position says "variant: reef"
      And north holds inking, tiny
      Then the position is impossible under oceans.setup.reef-variant

    Example: A variant that is not known decides whether a Deep card is drawn
      Given a game of oceans between north and south
      And the position says "variant: ?"
      When north tries "draw deep"
      Then it depends under oceans.setup.reef-variant on "Reef Variant"
      And with "variant: full" it would be legal
      And with "variant: reef" it would be illegal
      When north tries "draw"
      Then it is legal under oceans.draw.refill

  @oceans.setup.hands
  Rule: Each player starts with six Surface cards

    Example: The others see six backs
      Given a new game of oceans for 3 players
      Then the set-up says "six Surface cards" under oceans.setup.hands
      And north sees "hands east: 6 cards"

    Example: Each hand is dealt from the deck
      Given a new game of oceans for 4 players
      Then the set-up says "six Surface cards" under oceans.setup.hands
      And east sees "hands north: 6 cards"
      And north sees "hands west: 6 cards"
      And north sees "deck: 95 cards"
      And the position now says "step: cards"

    Example: A deck is counted, or not typed at all
      Given a game of oceans between north and south
      And the position says "deck: inking, ?"
      Then the position is impossible under oceans.setup.hands

  @oceans.setup.gene-pool
  Rule: Two Deep cards start the Gene Pool

    Example: The checklist turns them up
      Given a new game of oceans for 2 players
      Then the set-up says "turn up two" under oceans.setup.gene-pool

    Example: A Surface card is not in it
      Given a game of oceans between north and south
      And the position says "gene pool: inking"
      Then the position is impossible under oceans.setup.gene-pool

    Example: A Deep card is not in the Surface deck
      Given a game of oceans between north and south
      And the position says "deck: inking, tiny"
      Then the position is impossible under oceans.setup.gene-pool

  @oceans.setup.population
  Rule: The supply grows with the players

    Example: Two share 100
      Given a new game of oceans for 2 players
      Then the set-up says "Share 100" under oceans.setup.population

    Example: Three share 120
      Given a new game of oceans for 3 players
      Then the set-up says "about 30 each" under oceans.setup.population

    Example: Four share 140
      Given a new game of oceans for 4 players
      Then the set-up says "Share 140" under oceans.setup.population

    Example: A complete position has all of it
      Given a game of oceans between north and south
      And the position says "complete: yes"
      And reef has 24
      And the position says "zones: 25, 25, 25"
      And the position says "score: {north: 0, south: 0}"
      Then the position is impossible under oceans.setup.population

    Example: One more is not
      Given a game of oceans between north and south
      And the position says "complete: yes"
      And reef has 26
      And the position says "zones: 25, 25, 25"
      And the position says "score: {north: 0, south: 0}"
      Then the position is impossible under oceans.setup.population

    Example: All of it is sound
      Given a game of oceans between north and south
      And the position says "complete: yes"
      And the position says "scenarios: fertile, abundance"
      And the position says "gene pool: tiny, tusks"
      And reef has 24
      And the position says "zones: 25, 25, 25"
      And the position says "score: {north: 0, south: 0}"
      And north1 has 1 fish
      Then the set-up says "Share 100" under oceans.setup.population

    Example: In the last round it has the reserve and the substitutes too
      Given a game of oceans between north and south
      And the position says "complete: yes"
      And the position says "scenarios: fertile, abundance"
      And the position says "gene pool: tiny, tusks"
      And the position says "last round: yes"
      And the position says "substitutes: 2"
      And reef has 100
      And the position says "zones: 0, 0, 0"
      And the position says "score: {north: 62, south: 0}"
      Then the set-up says "Share 100" under oceans.setup.population

  @oceans.setup.opening-migration
  Rule: The top card moves population into Zone 3

    Example: From the Reef and from Zone 1
      Given a new game of oceans for 2 players
      Then the set-up says "from the Reef to Zone 3, and again from Zone 1" under oceans.setup.opening-migration

    Example: A card numbered five moves ten to Zone 3
      Given a new game of oceans for 2 players
      Then the position now says "discards: apex predator 5"
      And the set-up says "here 5" under oceans.setup.opening-migration
      And reef now has only 20
      And the position now says "zones: 20, 25, 35"

  @oceans.setup.bonus
  Rule: Earlier players get more points

    Example: Two players
      Given a new game of oceans for 2 players
      Then the set-up says "north 4 and south 0" under oceans.setup.bonus

    Example: Three players
      Given a new game of oceans for 3 players
      Then the set-up says "north 6, east 4 and south 0" under oceans.setup.bonus

    Example: Four players
      Given a new game of oceans for 4 players
      Then the set-up says "north 7, east 6, south 4 and west 0" under oceans.setup.bonus

  @oceans.secret.screen
  Rule: Hands and score piles are hidden

    Example: A player sees their own
      Given a game of oceans between north and south
      And north holds inking 7
      And the position says "score: north: 5"
      When north tries "peek north"
      Then it is legal under oceans.secret.screen
      And north sees "hands north: inking 7"
      And north sees "score north: 5"

    Example: Another player does not
      Given a game of oceans between north and south
      And north holds inking 7
      And the position says "score: north: 5"
      When south tries "peek north"
      Then it is illegal under oceans.secret.screen
      And south sees "hands north: 1 card"
      And south sees "score north: nothing"
