# The words of a general claim. The layout is that of seeds/survive/claims.yaml.
games: 50
modules: [none]
completing: [pay, overflow]
causes: {next: 'cambrian\.trigger|end\.trigger', later: 'overpopulation\.drop {to} overpopulates'}
never dealt: [detritus]
who:
  foraging: {moves: [forage], also: [a forage]}
  an attack: {moves: [attack], also: [attacking]}
  feeding: {moves: [forage, attack]}
  evolving: {moves: [evolve], also: [an evolution]}
  removing a trait: {moves: [remove]}
  a migration: {moves: [migrate], also: [migrating]}
  aging: {moves: [age], also: [ageing], events: ['age\.']}
  drawing: {moves: [draw, draw deep, take, keep, discard]}
  overpopulation: {events: ['overpopulation\.', '\S+ \S+ loses \d+ .* Epizootic']}
  a gain: {events: ['\S+ \S+ gains \d'], also: [gaining]}
  leeching: {events: ['\S+ \S+ leeches \d'], also: [a leech]}
  a Surface trait: {events: ['trait\.']}
  a Deep trait: {events: ['deep\.effect'], also: [a Deep card]}
  a Scenario: {events: ['scenario\.']}
does:
  takes from the Reef: {events: ['.*<from reef>']}
  takes from the Ocean: {events: ['.*<from (zone|ocean)']}
  takes from a species: {events: ['.*<from (?!zone)\w+\d>']}
  takes from a score pile: {events: ['.*<from [^>]*score']}
  adds to the Reef: {events: ['.*<to reef>']}
  adds to the Ocean: {events: ['.*<to (zone|ocean)']}
  adds to a species: {events: ['.*<to (?!zone)\w+\d>']}
  scores population: {events: ['.*<to [^>]*score'], also: [adds to a score pile, scores]}
  overpopulates a species: {events: ['overpopulation\.drop'], also: [overpopulates, causes overpopulation]}
  makes a species extinct: {events: ['.* goes extinct'], also: [causes extinction, removes a species, kills a species]}
  starts the Cambrian Explosion: {events: ['cambrian\.trigger Zone'], also: [triggers the Cambrian Explosion]}
  starts the last round: {events: ['end\.trigger']}
  ends the game: {events: ['end\.last-turn']}
