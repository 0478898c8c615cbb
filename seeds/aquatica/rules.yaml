# Aquatica's rules, in our own words. An id is the game's name and a key here.
# The layout is that of seeds/survive/rules.yaml.

setup.players:
  source: publisher
  says: One to four play, or five with Cold Waters.
  clauses:
    first: {source: guide, section: Setup, says: The table decides who starts.}
setup.character-row:
  source: guide
  section: Setup
  says: Six ocean characters are dealt face up in a row.
  clauses:
    prices: {source: publisher, says: "From the left they cost 0, 1, 2, 3, 4 and 5 coins."}
    copies: {source: publisher, says: "The box has two of each ocean character, and a solo game uses one."}
setup.characters-cold-waters:
  source: guide
  section: Setup
  says: With Cold Waters, one of the two sets of characters loses 10 random cards for two or three players, 5 for four and none for five. The rest are shuffled together.
  requires: [setup.character-row]
setup.characters-coral-reefs:
  source: guide
  section: Setup
  says: With Coral Reefs, the two sets of characters are shuffled apart and stacked.
  clauses:
    whole: {source: publisher, says: "No card is removed from them, however many play."}
  requires: [setup.character-row]
  overrides: [setup.characters-cold-waters]
setup.location-row:
  source: guide
  section: Setup
  says: Six locations are dealt to the bottom location row, which is the middle row of the board.
setup.locations-cold-waters:
  source: guide
  section: Setup
  says: With Cold Waters, each of the five types of location loses 6 random cards for two players, 4 for three, 2 for four and none for five.
  clauses:
    solo: {source: assumed, says: A solo game against the rival removes as many as a game for two.}
    frosty: {source: publisher, says: "The fifth type, Frosty Depths, comes with Cold Waters."}
  requires: [setup.location-row]
setup.wild-mantas:
  source: guide
  section: Setup
  says: The wild mantas wait beside the board, ready.
setup.turn-order-mantas:
  source: guide
  section: Setup
  says: With Coral Reefs, numbered mantas may be given out in turn order in place of kings. They are used like wild mantas.
  clauses:
    goals: {source: publisher, says: A turn-order manta does not count towards a goal.}
    tribes: {source: publisher, says: A turn-order manta cannot go on a tribe.}
  requires: [setup.players]
  overrides: [setup.kings]
setup.kings:
  source: guide
  section: Setup
  says: The first player gets king 1, the second king 2, and so on.
  clauses:
    count: {source: publisher, says: "Each king is unique, and a player has one at most. There are eight, and three more in Cold Waters."}
    none: {source: publisher, says: A first game may be played without kings.}
  requires: [setup.players]
setup.exchanged-king:
  source: community
  says: Fancelot the Alluring and Herbert the Forceful leave the game at set-up, each for a manta. They are never played, and are worth no point.
  clauses:
    manta: {source: assumed, says: That manta is a wild one.}
  requires: [setup.kings]
  overrides: [turn.one-card, points.hand]
setup.king-draft:
  source: guide
  section: Setup
  says: In the advanced set-up, the last player picks from one more king than there are players, and the rest pass counter-clockwise.
  requires: [setup.players]
  overrides: [setup.kings]
setup.goals:
  source: guide
  section: Setup
  says: "Four goals are in play: the printed ones, or four random tokens."
  clauses:
    reefs: {source: publisher, says: With reefs the goals are always tokens.}
setup.player:
  source: guide
  section: Setup
  says: Each player starts with a board, six characters and the mantas of one colour, all ready.
  clauses:
    trained: {source: publisher, says: Those are the four trained mantas.}
    characters: {source: publisher, says: A player has one of each starting character.}
  requires: [setup.players]
setup.tribes:
  source: guide
  section: Setup
  says: The Tribes module covers the goals with eight tribes, four of type I and four of type II.
  overrides: [setup.goals]
setup.reefs:
  source: guide
  section: Setup
  says: The reefs module uses 18 reef tokens for one or two players, 22 for three, 26 for four and 30 for five. Six lie face up, one below each character.
  clauses:
    board: {source: publisher, says: "It has a main board of its own, with a day side for tribes and a night side for goals."}
  requires: [setup.character-row]
setup.coral:
  source: guide
  section: Setup
  says: With reefs, the supply has 30 coral for one or two players, 40 for three, 50 for four and 60 for five. Ten more are kept in reserve.
  requires: [setup.reefs]
setup.fifth-manta:
  source: guide
  section: Setup
  says: With reefs, each player has a fifth manta, marked with a coin and a power. It cannot go on a goal or a tribe.
  clauses:
    either: {source: assumed, says: "It gives one coin or one power, as the payment needs."}
  requires: [setup.player, setup.reefs]
  overrides: [goal.claim, tribe.manta]
setup.medusa:
  source: guide
  section: Setup
  says: With reefs, each player also starts with Medusa Arcadio.
  requires: [setup.player, setup.reefs]
secret.piles:
  source: publisher
  says: A player's hand, scoring pile and all but the top discard are private.
  clauses:
    decks: {source: publisher, says: "The decks lie face down, and the kings of a draft are seen by the player who holds them."}
    open: {source: community, says: "Anyone may count a deck, and look through the location discards."}
    sizes: {source: assumed, says: "Anyone may know how many cards are in a player's hand, discards or scoring pile."}
turn.clockwise:
  source: publisher
  says: Turns pass clockwise.
  requires: [setup.players]
turn.one-card:
  source: guide
  section: Main Action
  says: On each turn a player plays exactly one character from the hand. That is the main action.
  requires: [turn.clockwise]
  triggers: [card.all-effects, card.discard]
turn.extra-actions:
  source: guide
  section: Gameplay
  says: A turn may also have any number of additional actions, in any order.
  clauses:
    effects: {source: assumed, says: "The effect of a tribe, or of a manta that has not just been won, is used before or after the main action and not within it."}
  requires: [turn.one-card]
effect.source:
  source: guide
  section: Effects
  says: A player needs an effect to recruit, buy, conquer, raise, score or scout. Effects come from characters, mantas and depths.
  requires: [turn.one-card]
card.text:
  source: publisher
  says: A character or a tribe does what is printed on it.
  clauses:
    community: {source: community, says: This card's text is known only from a FAQ or a review.}
    practice: {source: assumed, says: "This card belongs to the practice set, and is the referee's own."}
    typed: {source: house, says: The card does what the position says.}
  requires: [effect.source]
card.reveal:
  source: assumed
  says: A card that is not typed is taken to show what the table says it does.
card.all-effects:
  source: guide
  section: Main Action
  says: Each effect of the card that can be carried out must be. A card may be played even if some cannot.
  requires: [turn.one-card]
card.effect-order:
  source: publisher
  says: A card's effects happen in the order printed.
  clauses:
    opponents: {source: publisher, says: An effect that is aimed at the opponents binds them.}
  requires: [card.all-effects]
card.discard:
  source: guide
  section: Main Action
  says: The played card then goes face up on its player's discard pile.
  clauses:
    once: {source: community, says: "A card that is played only once leaves the game, and stays out of it."}
    replayed: {source: community, says: Such a card also leaves when it is played from the discards.}
    in-play: {source: publisher, says: "The card is discarded after its effects, so until then no goal counts it as a discard."}
  requires: [turn.one-card]
card.delayed:
  source: publisher
  says: A delayed effect happens just before the next card's own effects, if its card is then on top of the discard pile.
  requires: [card.discard, card.effect-order]
manta.flip:
  source: guide
  section: Additional Actions
  says: A ready manta may be used for what it shows, and is then turned to its tired side.
  requires: [turn.extra-actions]
depth.exploit:
  source: guide
  section: Additional Actions
  says: Exploiting a location slides it up one depth, for the reward that the depth shows.
  requires: [turn.extra-actions, location.slot]
  triggers: [raise.manta]
depth.top-only:
  source: guide
  section: Additional Actions
  says: Only the top depth that shows can be exploited.
  requires: [depth.exploit]
depth.empty:
  source: guide
  section: Additional Actions
  says: An empty depth cannot be exploited. It takes a raise to get past it.
  requires: [depth.top-only]
depth.resource-timing:
  source: guide
  section: Additional Actions
  says: Coins and power can be gained only within the main action.
  requires: [depth.exploit, turn.one-card]
depth.effect-timing:
  source: guide
  section: Additional Actions
  says: A depth with an effect is exploited before or after the main action, not within it.
  clauses:
    conquests: {source: publisher, says: "Between the two conquests of one card, an effect of the first location may be used."}
  requires: [depth.exploit, turn.one-card]
depth.one-resource:
  source: publisher
  says: One location gives at most one depth of coins or power to a main action.
  requires: [depth.resource-timing]
depth.must-use:
  source: community
  says: A depth may be exploited only if at least some of it is used.
  clauses:
    resources: {source: publisher, says: A location does not slide past coins or power that go unused.}
    raise: {source: community, says: Part of the raise of a depth or a manta is enough.}
    order: {source: assumed, says: "A depth is wasted if the card, the mantas and the other depths meet the price without it."}
  requires: [depth.exploit]
pay.no-change:
  source: publisher
  says: Coins and power go to one payment of the card in play. Whatever is over is lost.
  requires: [depth.resource-timing]
matrona.recall:
  source: publisher
  says: Matrona returns her player's discards to the hand, and makes all their mantas ready.
  clauses:
    kept: {source: publisher, says: Matrona herself is never discarded.}
  requires: [card.discard, manta.flip]
  overrides: [card.discard]
  triggers: [matrona.two-players, solo.rival]
matrona.two-players:
  source: guide
  section: Effects
  says: With two players, Matrona also discards the leftmost character of the row, which is then refilled.
  clauses:
    gone: {source: community, says: That character leaves the game.}
  requires: [matrona.recall]
  triggers: [recruit.refill]
matrona.reef-stays:
  source: guide
  section: Effects
  says: The reef token below that character is not discarded.
  requires: [matrona.two-players, setup.reefs]
recruit.pay:
  source: guide
  section: Effects
  says: To recruit a character of the row, pay the coins shown below it and take it into the hand.
  requires: [effect.source, setup.character-row]
  triggers: [recruit.refill, recruit.reef]
recruit.reef:
  source: guide
  section: Effects
  says: With reefs, the token below the character comes too, and goes over one of the player's five slots.
  requires: [recruit.pay, setup.reefs]
recruit.cover-reef:
  source: guide
  section: Effects
  says: A reef token may cover another, which then stops working.
  clauses:
    order: {source: guide, section: Effects, says: A new reef token goes on top of any that are there.}
  requires: [recruit.reef]
recruit.refill:
  source: guide
  section: Effects
  says: The characters, and any reef tokens, slide left to close the gap, and each row is refilled from its deck.
  requires: [recruit.pay]
  triggers: [end.character-deck, end.reef-deck]
buy.pay:
  source: guide
  section: Effects
  says: To buy a location of either row, pay the coins that it shows.
  requires: [effect.source, setup.location-row]
  triggers: [location.slot]
conquer.pay:
  source: guide
  section: Effects
  says: To conquer a location of either row, pay the power that it shows.
  requires: [effect.source, setup.location-row]
  triggers: [location.slot]
conquer.discount:
  source: guide
  section: Effects
  says: In the top row a location takes 1 power less to conquer, except with reefs.
  requires: [conquer.pay, scout.rows]
location.top-row-coral:
  source: guide
  section: Effects
  says: With reefs, buying or conquering from the top row adds 1 coral to the player's supply. That is not a Seed effect.
  requires: [setup.coral]
  overrides: [conquer.discount]
  triggers: [end.coral]
location.slot:
  source: guide
  section: Effects
  says: A new location needs an empty one of the player's five slots, and enters with its top depth showing.
  requires: [setup.player]
location.no-depths:
  source: publisher
  says: A location with no depths arrives fully risen.
  requires: [location.slot]
  triggers: [raise.manta]
location.no-refill:
  source: community
  says: A location that is taken is not replaced until someone scouts.
  requires: [setup.location-row]
raise.depths:
  source: guide
  section: Effects
  says: A raise moves locations up by its number of depths, which may be shared among them. The depths that it covers give nothing.
  requires: [effect.source, location.slot]
  overrides: [depth.empty]
  triggers: [raise.manta]
raise.manta:
  source: guide
  section: Effects
  says: A location that becomes fully risen gives the wild manta that it shows, which may be used at once.
  clauses:
    at-once: {source: publisher, says: The effect of a manta that has just been won does not wait for the end of the main action.}
  requires: [raise.depths, setup.wild-mantas]
raise.other-location:
  source: guide
  section: Icons
  says: A raise from a location's own depth acts on a different location.
  clauses:
    score: {source: publisher, says: A Score from a location's own depth acts on a different location.}
    up-to: {source: publisher, says: "A raise of one, two or three from a location's own depth acts on a different location."}
  requires: [raise.depths, depth.exploit]
score.location:
  source: guide
  section: Effects
  says: A Score effect moves a fully risen location to its player's scoring pile, face down.
  requires: [raise.depths]
  triggers: [score.location-coral]
score.location-coral:
  source: guide
  section: Effects
  says: Any coral on it goes to that player's supply.
  requires: [score.location, seed.place]
scout.rows:
  source: guide
  section: Effects
  says: A Scout discards the top row, moves the bottom row up, and deals six new locations to the bottom row.
  requires: [effect.source, setup.location-row]
  triggers: [scout.trim, defend.receive, end.location-deck, solo.rival]
scout.trim:
  source: guide
  section: Effects
  says: If more than four locations would move up, the player discards any of them until four are left.
  requires: [scout.rows]
scout.optional:
  source: publisher
  says: Scout is the one effect that a player may skip.
  requires: [scout.rows]
  overrides: [card.all-effects]
seed.place:
  source: guide
  section: Effects
  says: A Seed puts a coral on one of the player's own locations, even a fully risen one.
  requires: [effect.source, setup.coral]
  triggers: [end.coral]
seed.spread:
  source: guide
  section: Effects
  says: The corals of one Seed effect go on different locations.
  requires: [seed.place]
defend.place:
  source: guide
  section: Effects
  says: A Defend puts one of the player's mantas, ready or tired, on a location of the main board.
  clauses:
    manta: {source: guide, section: Effects, says: Only a manta of the player's own colour may defend.}
    once: {source: assumed, says: A location has one defender at most.}
  requires: [effect.source, setup.player]
defend.blocks:
  source: guide
  section: Effects
  says: Nobody may buy or conquer a defended location, not even its defender.
  requires: [defend.place]
  overrides: [buy.pay, conquer.pay]
defend.receive:
  source: guide
  section: Effects
  says: When a defended location would be discarded, on anyone's turn, its defender takes it onto their board, and gets no coral.
  requires: [defend.place, scout.rows]
  overrides: [location.top-row-coral]
  triggers: [defend.manta-back]
defend.full-board:
  source: guide
  section: Effects
  says: If the defender's board is full, the location is discarded after all.
  requires: [defend.receive]
  overrides: [defend.receive]
defend.manta-back:
  source: guide
  section: Effects
  says: Either way the manta returns to the defender, ready.
  requires: [defend.receive]
defend.goal-waits:
  source: guide
  section: Effects
  says: A goal that is completed by receiving a defended location on another player's turn is claimed no sooner than the defender's next turn.
  clauses:
    own-turn: {source: publisher, says: A defender who receives the location on their own turn may claim the goal on that turn.}
  requires: [defend.receive, goal.claim]
  overrides: [goal.claim]
reef.use:
  source: publisher
  says: A reef token's ability belongs to its slot, and need not be used.
  clauses:
    entering: {source: publisher, says: "The token that fully raises an entering location does so for one that is bought or defended, and no other."}
    neighbour: {source: publisher, says: An ability for a neighbouring slot is used at once or straight after the main action.}
    once: {source: assumed, says: An ability for before or after the card is used once a turn.}
  requires: [recruit.reef]
end.one-more-turn:
  source: guide
  section: End of the Game
  says: Once the end is triggered, every player has one more turn, including the one who triggered it.
  requires: [turn.clockwise]
  triggers: [points.winner]
end.finish-round:
  source: guide
  section: End of the Game
  says: With turn-order mantas the round is finished first, and then every player has one more turn.
  requires: [end.one-more-turn, setup.turn-order-mantas]
  overrides: [end.one-more-turn]
end.four-goals:
  source: guide
  section: End of the Game
  says: The end is triggered when one player has mantas on all four goals. Tribes have no such trigger.
  requires: [goal.claim]
  triggers: [end.one-more-turn]
end.location-deck:
  source: guide
  section: End of the Game
  says: The end is triggered when the location deck runs out.
  requires: [scout.rows]
  triggers: [end.one-more-turn]
end.character-deck:
  source: guide
  section: End of the Game
  says: The end is triggered when the character deck runs out, except with reefs.
  clauses:
    last: {source: publisher, says: A deck has run out as soon as its last card is dealt.}
  requires: [recruit.refill]
  triggers: [end.one-more-turn]
end.reef-deck:
  source: guide
  section: End of the Game
  says: With reefs, the end is triggered when the deck of reef tokens runs out.
  requires: [recruit.refill, setup.reefs]
  overrides: [end.character-deck]
  triggers: [end.one-more-turn]
end.coral:
  source: guide
  section: End of the Game
  says: With reefs, the end is triggered when the coral supply runs out. The reserve serves for the rest of the game.
  clauses:
    reserve: {source: assumed, says: "Once the reserve is gone too, there is no more coral."}
  requires: [setup.coral]
  triggers: [end.one-more-turn]
points.hand:
  source: guide
  section: End of the Game
  says: Each character in hand, a king too, is worth 1 point. Discards are worth nothing.
  requires: [card.discard]
points.goals:
  source: guide
  section: End of the Game
  says: Each manta on a goal track is worth the points shown above it.
  clauses:
    track: {source: publisher, says: "The places of a track are worth 8, 5, 3, 3 and 3."}
  requires: [goal.claim]
points.locations:
  source: guide
  section: End of the Game
  says: Locations in the scoring pile are worth their points. Those still on the board are worth nothing.
  requires: [score.location]
points.coral:
  source: guide
  section: End of the Game
  says: Each coral in a player's supply is worth 1 point.
  requires: [setup.coral]
points.tribes:
  source: publisher
  says: Each tribe that a player has recruited is worth its points.
  clauses:
    types: {source: publisher, says: "A type I tribe has an ongoing bonus and fixed points, and a type II tribe an instant bonus and points by a condition."}
  requires: [tribe.recruit]
points.winner:
  source: publisher
  says: The player with the most points wins.
  requires: [points.hand, points.goals, points.locations]
tie.mantas:
  source: guide
  section: End of the Game
  says: A tie goes to the player with the most mantas in reserve.
  requires: [points.winner]
tie.king:
  source: guide
  section: End of the Game
  says: If they are still tied, the lowest king number wins.
  requires: [tie.mantas, setup.kings]
tie.turn-order:
  source: guide
  section: End of the Game
  says: If they are still tied and there are no kings, the latest in turn order wins.
  requires: [tie.mantas, setup.turn-order-mantas]
  overrides: [tie.king]
goal.claim:
  source: guide
  section: Goals
  says: On their own turn, a player who meets a goal may put a manta of their colour, ready or tired, on its first free place.
  clauses:
    optional: {source: publisher, says: Nobody has to claim a goal.}
    timing: {source: community, says: "The claim may come at any moment of the turn, or on a later one, so long as the goal is still met."}
  requires: [setup.goals, setup.player]
  triggers: [end.four-goals]
goal.once:
  source: guide
  section: Goals
  says: Each player may claim each goal once.
  requires: [goal.claim]
goal.eight-in-hand:
  source: publisher
  says: This printed goal needs eight characters in hand.
  requires: [goal.claim]
goal.five-on-board:
  source: publisher
  says: This printed goal needs five locations on the player's board.
  requires: [goal.claim, location.slot]
goal.three-scored:
  source: publisher
  says: This printed goal needs three locations in the scoring pile.
  requires: [goal.claim, score.location]
goal.two-wild:
  source: publisher
  says: This printed goal needs two wild mantas.
  requires: [goal.claim, raise.manta]
goal.eleven-locations:
  source: guide
  section: Goals
  says: This goal needs eleven locations, on the board and in the scoring pile together.
  requires: [goal.claim]
goal.three-wild:
  source: guide
  section: Goals
  says: This goal needs three wild mantas.
  requires: [goal.claim, raise.manta]
goal.four-types:
  source: guide
  section: Goals
  says: This goal needs scored locations of four different types.
  requires: [goal.claim]
goal.ten-discarded:
  source: guide
  section: Goals
  says: This goal needs ten characters in the discard pile.
  requires: [goal.claim]
goal.five-risen:
  source: guide
  section: Goals
  says: This goal needs five fully risen locations on the board at once.
  requires: [goal.claim]
goal.fifteen-points:
  source: guide
  section: Goals
  says: This goal needs scored locations worth fifteen points in all.
  requires: [goal.claim]
goal.all-but-one:
  source: guide
  section: Goals
  says: This goal needs every character but one to be discarded.
  requires: [goal.claim]
goal.four-alike:
  source: guide
  section: Goals
  says: This goal needs four locations of one type, on the board and in the scoring pile together.
  requires: [goal.claim]
goal.five-conquerors:
  source: guide
  section: Goals
  says: This goal needs five characters with a Conquer effect, in the hand and the discards together.
  requires: [goal.claim]
goal.recruit-five:
  source: guide
  section: Goals
  says: This goal needs a character to be recruited at the price of 5 coins.
  clauses:
    paid: {source: community, says: "The coins must really be paid, so a free recruit does not count."}
    this-turn: {source: assumed, says: It is claimed on the turn of that recruit.}
  requires: [goal.claim, recruit.pay]
goal.five-values:
  source: guide
  section: Goals
  says: This goal needs five locations on the board, no two worth the same points.
  requires: [goal.claim]
goal.five-depths:
  source: guide
  section: Goals
  says: This goal needs five locations on the board, no two with the same number of depths showing.
  requires: [goal.claim]
goal.seven-scored:
  source: guide
  section: Goals
  says: This goal needs seven scored locations.
  requires: [goal.claim]
goal.four-cheap:
  source: guide
  section: Goals
  says: This goal needs four scored locations worth 3 points or less each.
  requires: [goal.claim]
goal.nine-coral:
  source: guide
  section: Goals
  says: This goal needs nine coral in the player's supply.
  requires: [goal.claim, setup.coral]
goal.same-coins:
  source: guide
  section: Goals
  says: This goal needs four scored locations with the same price in coins.
  requires: [goal.claim]
goal.four-values:
  source: guide
  section: Goals
  says: This goal needs four locations on the board that are all worth different points.
  requires: [goal.claim]
goal.five-no-manta:
  source: guide
  section: Goals
  says: This goal needs five scored locations that show no manta.
  requires: [goal.claim]
goal.five-reefs:
  source: guide
  section: Goals
  says: This goal needs five reef tokens on the player's board.
  clauses:
    covered: {source: publisher, says: Covered tokens count.}
  requires: [goal.claim, recruit.reef]
goal.four-seeded:
  source: guide
  section: Goals
  says: This goal needs four locations on the board with coral on them.
  requires: [goal.claim, seed.place]
goal.same-power:
  source: guide
  section: Goals
  says: This goal needs four scored locations with the same price in power.
  requires: [goal.claim]
goal.five-scored-values:
  source: guide
  section: Goals
  says: This goal needs five scored locations that are all worth different points.
  requires: [goal.claim]
goal.four-rich:
  source: guide
  section: Goals
  says: This goal needs four scored locations worth 5 points or more each.
  requires: [goal.claim]
goal.four-under-reefs:
  source: publisher
  says: This goal needs four locations in slots that have a reef token.
  requires: [goal.claim, recruit.reef]
icon.coins:
  source: guide
  section: Icons
  says: The coin icon gives its number of coins.
  requires: [depth.exploit]
icon.power:
  source: guide
  section: Icons
  says: The power icon gives its number of power.
  requires: [depth.exploit]
icon.raise:
  source: guide
  section: Icons
  says: The raise icons raise other locations by one depth, or by two in all.
  requires: [depth.exploit, raise.depths]
icon.raise-fully:
  source: guide
  section: Icons
  says: This icon raises one other location until all its depths are covered.
  requires: [depth.exploit, raise.depths]
icon.free-recruit:
  source: guide
  section: Icons
  says: This icon recruits one character without payment.
  requires: [depth.exploit, recruit.pay]
  overrides: [recruit.pay]
icon.take-back:
  source: guide
  section: Icons
  says: This icon returns one character from the player's discards to the hand.
  requires: [depth.exploit, card.discard]
icon.score:
  source: guide
  section: Icons
  says: This icon scores one fully risen location.
  requires: [depth.exploit, score.location]
icon.typed-power:
  source: guide
  section: Icons
  says: Power that is marked with a type of location can conquer only that type.
  requires: [icon.power, conquer.pay]
icon.tire-others:
  source: guide
  section: Icons
  says: This icon makes every other player tire one of their ready mantas.
  requires: [depth.exploit, manta.flip]
icon.copy:
  source: guide
  section: Icons
  says: This icon copies an effect from any depth that shows on another of the player's locations. Coins and power cannot be copied.
  requires: [depth.exploit]
  overrides: [depth.top-only]
icon.coral:
  source: guide
  section: Icons
  says: The coral icon adds a coral to the player's supply, not to a location.
  requires: [depth.exploit, setup.coral]
  triggers: [end.coral]
icon.raise-up-to-three:
  source: guide
  section: Icons
  says: This icon raises one location by one, two or three depths.
  requires: [depth.exploit, raise.depths]
tribe.ongoing:
  source: guide
  section: Cold Waters (Tribes)
  says: A dark blue tribe gives a lasting bonus to each player who has recruited it.
  clauses:
    once: {source: publisher, says: The bonus may be used once in each of that player's turns.}
    extra-seed: {source: publisher, says: "One tribe adds a Seed to a Seed, once a turn, and it may go on the location just seeded."}
  requires: [tribe.recruit]
tribe.instant:
  source: guide
  section: Cold Waters (Tribes)
  says: A light blue tribe gives its bonus once, when it is recruited.
  requires: [tribe.recruit]
tribe.recruit:
  source: guide
  section: Cold Waters (Tribes)
  says: A Recruit effect may take a tribe in place of a character.
  clauses:
    instead: {source: publisher, says: One card does not recruit both a tribe and a character.}
  requires: [setup.tribes, recruit.pay]
  triggers: [tribe.manta, tribe.instant]
tribe.cost:
  source: guide
  section: Cold Waters (Tribes)
  says: A tribe costs its base price, and 1 coin more for each other player's manta on it.
  requires: [tribe.recruit]
tribe.pay-locations:
  source: guide
  section: Cold Waters (Tribes)
  says: Towards a tribe, a scored location may be put back in the box for as many coins as it has points.
  requires: [tribe.cost, score.location]
tribe.pay-coral:
  source: guide
  section: Cold Waters (Tribes)
  says: Towards a tribe, coral from the player's supply may be spent as coins.
  requires: [tribe.cost, setup.coral]
tribe.manta:
  source: guide
  section: Cold Waters (Tribes)
  says: The player puts one of their mantas on the tribe.
  clauses:
    trained: {source: publisher, says: The manta on a tribe must be a trained one.}
  requires: [tribe.recruit]
tribe.once:
  source: publisher
  says: Each player may recruit each tribe once.
  requires: [tribe.recruit]
solo.rival:
  source: publisher
  says: In a solo game, each Matrona or Scout puts one of a rival's four mantas on a goal track that has none of them. After the fourth, the player has one last turn.
  clauses:
    set-up: {source: publisher, says: A solo game uses one set of ocean characters.}
    king: {source: publisher, says: A solo player draws three kings and keeps one.}
    ranks: {source: publisher, says: "The four ranks are for up to 30 points, up to 60, up to 90, and more."}
  requires: [goal.claim, matrona.recall, scout.rows]
solo.tribes:
  source: publisher
  says: A solo game with tribes has no rival. The player wins by recruiting all eight tribes before it ends, and otherwise loses.
  clauses:
    set-up: {source: publisher, says: "It is played with four locations of each of the five types, and one set of characters."}
    end: {source: publisher, says: "When a deck runs out, the player has one last turn."}
    rival: {source: assumed, says: "A game that was dealt with more locations keeps a rival, whose mantas are only counted."}
  requires: [tribe.recruit, end.one-more-turn]
  overrides: [solo.rival, points.winner, setup.locations-cold-waters]
solo.levels:
  source: publisher
  says: Solo play with tribes has six levels. Level 2 deals six tribes of type I and two of type II, and level 6 the reverse.
  clauses:
    flip: {source: publisher, says: "At levels 1 and 2 a recruited tribe takes a trained manta, or is flipped and gives no bonus."}
    manta: {source: publisher, says: "From level 3 a recruited tribe must take a manta, trained or wild, and the locations must show six wild mantas or more."}
    scored: {source: publisher, says: "A scored location pays 1 coin towards a tribe at level 4, and cannot pay at levels 5 and 6."}
    points: {source: assumed, says: A flipped tribe is worth no points.}
  requires: [solo.tribes]
  overrides: [tribe.manta, tribe.pay-locations, setup.tribes]
