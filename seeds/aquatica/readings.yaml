# Where sources disagree or are silent. The layout is that of seeds/survive/readings.yaml; `modules`
# are those that `compare` plays with, and `earlier` is the value that release 0.3.0 played by.
readings:
  scout:
    why: The publisher's rule change lets a player skip Scout; the guide makes every effect compulsory.
    governs: [scout.optional]
    guide: required
    values:
      optional: {source: publisher, says: Scout is the one effect that a player may skip.}
      required: {source: guide, says: "Scout must be carried out, like every other effect."}
  defend-with:
    why: The Coral Reefs rulebook speaks of a manta that you own, which may take in wild ones.
    governs: [defend.place/manta]
    modules: [reefs]
    guide: own-colour
    values:
      own-colour: {source: guide, says: Only a manta of the player's own colour may defend.}
      any: {source: publisher, says: "Any manta that the player owns may defend, wild ones too."}
  tribe-manta:
    why: The rulebooks ask for a trained manta; the guide says only one of yours.
    governs: [tribe.manta/trained]
    modules: [tribes]
    guide: any
    values:
      trained: {source: publisher, says: The manta on a tribe must be a trained one.}
      any: {source: guide, says: A wild manta may also go on a tribe.}
  new-reef:
    why: The guide and the rulebook put a new token on top; the designer's answer in the FAQ allows either.
    governs: [recruit.cover-reef/order]
    modules: [reefs]
    guide: on-top
    values:
      on-top: {source: guide, says: A new reef token goes on top of any that are there.}
      either: {source: community, says: A new reef token may go over or under those that are there.}
  finish-round:
    why: The guide and page 16 of Coral Reefs tie the longer ending to turn-order mantas; its page 4 and the FAQ, to tribes.
    governs: [end.finish-round]
    modules: [tribes]
    guide: turn-order-mantas
    values:
      turn-order-mantas: {source: guide, says: With turn-order mantas the round is finished before the last turns.}
      tribes: {source: publisher, says: With tribes the round is finished before the last turns.}
  printed-goals-with-reefs:
    why: The Coral Reefs rulebook sets up with goal tokens; the guide leaves the choice open.
    governs: [setup.goals/reefs]
    modules: [reefs]
    guide: "yes"
    values:
      "no": {source: publisher, says: With reefs the goals are always tokens.}
      "yes": {source: guide, says: The printed goals may be used with reefs too.}
  wasted-depth:
    why: The FAQ forbids wasting a whole depth, and its example has no card or manta in the payment.
    governs: [depth.must-use/order]
    values:
      after-all-else: {source: assumed, says: "A depth is wasted if the card, the mantas and the other depths meet the price without it."}
      among-depths: {source: assumed, says: A depth is wasted only if the other depths alone meet the price.}
  grabber-two-depths:
    why: The rulebook allows one resource depth a location, with no exception; the FAQ makes one for The Grabber.
    governs: [depth.one-resource]
    values:
      "no": {source: publisher, says: One location gives at most one depth of coins or power to a main action.}
      "yes": {source: community, says: "One location may give two depths of power for a type, one to each conquest of a card."}
  grabber-effect:
    why: The rulebook's FAQ lets an effect of The Grabber's first location help with the second; the guide keeps effects out of the main action.
    governs: [depth.effect-timing/conquests]
    guide: "no"
    earlier: "no"
    values:
      "yes": {source: publisher, says: "Between the two conquests of one card, an effect of the first location may be used."}
      "no": {source: guide, says: Only the coins and power of the first location can help with a second conquest.}
  manta-effect:
    why: The rulebook lets a manta that is won be used immediately, and does not say whether any other may interrupt a card.
    governs: [turn.extra-actions/effects, raise.manta/at-once]
    earlier: around
    values:
      just-won: {source: publisher, says: "Within the main action, only a manta that it has won may be flipped for an effect."}
      around: {source: assumed, says: "The effect of a manta or a tribe is used before or after the main action, and not within it."}
      any-time: {source: assumed, says: The effect of any manta or tribe may be used within the main action.}
  partial-raise:
    why: The FAQ is content with part of a raise; the rulebook and the guide raise by the number on the icon.
    governs: [depth.must-use/raise]
    guide: "no"
    values:
      "yes": {source: community, says: Part of the raise of a depth or a manta is enough.}
      "no": {source: publisher, says: "The raise of a depth or a manta is used in full, as far as there are depths to cover."}
  card-in-play:
    why: The rulebooks discard a card after its effects, and a goal may be claimed before those are done.
    governs: [card.discard/in-play]
    modules: [goal tokens]
    earlier: discarded
    values:
      not-discarded: {source: publisher, says: The card in play is no discard until its effects are done.}
      discarded: {source: assumed, says: "For a goal, the card in play already counts as discarded."}
  replayed-once-card:
    why: The FAQ takes a king that is played once out of the game, and lets Healer play a king.
    governs: [card.discard/replayed]
    earlier: stays
    values:
      leaves: {source: community, says: A card that is played only once also leaves the game when it is played from the discards.}
      stays: {source: assumed, says: A card that is played from the discards always stays there.}
  turn-order-goals:
    why: The rulebook does not let a turn-order manta fulfil a goal; the guide treats it as any wild manta.
    governs: [setup.turn-order-mantas/goals]
    modules: [turn order mantas]
    guide: "yes"
    earlier: "yes"
    values:
      "no": {source: publisher, says: A turn-order manta does not count towards a goal.}
      "yes": {source: guide, says: A turn-order manta counts as a wild one towards a goal.}
  defended-goal:
    why: The rulebook asks only that the claim be on the defender's own turn; the guide says their next turn.
    governs: [defend.goal-waits/own-turn]
    modules: [reefs]
    guide: next-turn
    earlier: next-turn
    values:
      own-turn: {source: publisher, says: A defender who receives the location on their own turn may claim the goal on that turn.}
      next-turn: {source: guide, says: "A goal that a defended location completes waits for the defender's next turn, whoever scouted."}
  entering-reef:
    why: The rulebook's token raises a bought or defended location, and the guide does not describe it.
    governs: [reef.use/entering]
    modules: [reefs]
    earlier: any
    values:
      bought-or-defended: {source: publisher, says: The token fully raises only a location that is bought or defended.}
      any: {source: assumed, says: The token fully raises any location that enters its slot.}
  solo-tribes:
    why: Cold Waters has a solo mode for tribes, which the guide leaves out.
    governs: [solo.tribes, solo.tribes/end, solo.tribes/rival]
    modules: [tribes]
    earlier: rival
    values:
      own-mode: {source: publisher, says: "A solo game with tribes has no rival, and is won by recruiting them all."}
      rival: {source: assumed, says: "A solo game with tribes is played for a rank, and the rival's mantas are only counted."}
house rules:
  level:
    why: The difficulty of a solo game with tribes.
    governs: [solo.levels]
    modules: [tribes]
    synonyms: [solo level]
    key: true
    values:
      "1": {source: publisher, says: "At level 1 a recruited tribe takes a trained manta, or is flipped and gives no bonus."}
      "2": {source: publisher, says: "Level 2 is level 1 with six tribes of type I and two of type II."}
      "3": {source: publisher, says: "At level 3 a recruited tribe must take a manta, trained or wild."}
      "4": {source: publisher, says: "Level 4 is level 3, and a scored location pays only 1 coin towards a tribe."}
      "5": {source: publisher, says: "Level 5 is level 3, and no scored location pays towards a tribe."}
      "6": {source: publisher, says: "Level 6 is level 5 with two tribes of type I and six of type II."}
