The aim: [score.total]
Set-up: [setup.population, setup.scenarios, setup.opening-migration, setup.hands, setup.gene-pool, setup.bonus]
A turn: [turn.clockwise, turn.order]
Playing cards: [cards.count, evolve.new-species, evolve.add-trait, evolve.trait-limit, migrate.amount, migrate.two-zones]
Feeding: [feed.one-species, feed.forage, feed.attack, feed.default-one, feed.shell, feed.full-amount,
  overpopulation.drop, gain.from-ocean]
Aging and drawing: [age.amount, age.extinction, draw.deep, draw.discard, draw.refill]
As the Ocean drains: [cambrian.trigger, deep.after-cambrian, deep.cost, scenario.blue, scenario.purple]
The end: [end.trigger, end.last-turn, score.tie]
