# Every card, in the language that docs/oceans-cards.md describes and that a position's `cards:` uses.
# `?` marks what the source leaves in doubt, and a Deep card's cost is never known. `guess` fills
# those in for practice games, and only where a file says `guesses: yes`: the costs are a field of
# the transcription that may be the cost, and which traits are defensive is our own guess.
# A Scenario that starts with `promo` is not in the base box, and is dealt only with the module `promos`.
surface:
  apex predator: {source: community, says: "attack 3, shell 2, cannot forage"}
  bottom feeder: {source: community, says: "gain 2 when the pointed neighbour is attacked"}
  filter feeder: {source: community, says: "forage 5, cannot attack, never overpopulates"}
  inking: {source: community, says: "shell 4, defensive"}
  parasitic: {source: community, says: "leech 2 from the pointed neighbour before feeding"}
  schooling: {source: community, says: "cannot be attacked if its fish >= schooling-from, aging +1, defensive"}
  shark cleaner: {source: community, says: "gain 2 when any species attacks if their attack >= 3 and it is nearest"}
  speed: {source: community, says: "forage 2, attack 2, shell 2, traits +1"}
  symbiotic: {source: community, says: "gain 1 when the pointed neighbour feeds"}
  tentacled: {source: community, says: "feedings +1"}
  transparent: {source: community, says: "cannot be attacked if the reef > 0, cannot be leeched if the reef > 0, defensive"}
  whale cleaner: {source: community, says: "gain 3 when any species forages if their forage >= 3 and it is nearest"}

blue:
  abundance: {source: community, says: "gains +1"}
  biodiverse reef: {source: community, says: "forage 2"}
  contagious outbreak: {source: community, says: "each neighbour loses 3 when it overpopulates"}
  contagious proximity: {source: community, says: "capacity -3"}
  degenerative virus: {source: community, says: "by hand (one chosen species ages a second time) after aging"}
  detritus: {source: community, says: "players return 2 when a player migrates"}
  epizootic: {source: community, says: "dies of overpopulation"}
  fertile: {source: community, says: "gain 2 when it is created"}
  genetic diversity: {source: community, says: "traits +1"}
  inhospitable environment: {source: community, says: "aging +1", copies: 2}
  inhospitable environment 2: {source: community, says: "aging +2"}
  large predators: {source: community, says: "attack 2"}
  long haul migration: {source: community, says: "forages in the ocean"}
  pathogenic immunity: {source: community, says: "never overpopulates"}
  prosperity: {source: community, says: "capacity +9"}
  protective growth: {source: community, says: "gain 2 when it evolves if the trait is defensive"}
  protective shells: {source: community, says: "shell 2"}
  shallow gene pool: {source: community, says: "traits -1"}
  solar radiation: {source: community, says: "it loses 1 after every aging if it lacks deep"}
  thermal currents: {source: community, says: "evolves from the gene pool"}
  aggressive environment: {source: community, says: "promo, dies if attacked when empty"}
  coral bleaching: {source: community, says: "promo, move 2 from the reef to an ocean zone after aging"}
  evolutionary arms race: {source: community, says: "promo, cannot attack if their attack > its attack or their forage > its attack"}
  horizontal gene transfer: {source: community, says: "promo, by hand (the player may exchange one own trait with one on a neighbouring species) before feeding"}
  hostile conditions: {source: community, says: "promo, ages on the next player's turn"}
  hostile environment: {source: community, says: "promo, aging +3"}
  parallel universe: {source: community, says: "promo, by hand (the player on turn may count a trait's numbers 1 higher or 1 lower) before feeding"}
  prescient mutations: {source: community, says: "promo, by hand (during the next player's turn a Surface card in hand may be traded for a discard) after aging"}
  schadenfreude: {source: community, says: "promo, gain 1 when an opponent's species goes extinct"}
  shallow reef: {source: community, says: "promo, it loses 2 at once when it forages"}
  snowball earth: {source: community, says: "promo, forage -1 per icon, attack -1 per icon"}
  uber hostile environment: {source: community, says: "promo, ages on every turn"}

purple:
  asteroid impact: {source: community, says: "it loses 3 when the zone empties if it lacks deep"}
  food surge: {source: community, says: "take its fish from an ocean zone when the zone empties"}
  paradigm shift: {source: community, says: "it loses its fish when the zone empties if it has most fish"}
  population explosion: {source: community, says: "fire its gains when the zone empties"}
  lazy creator: {source: community, says: "promo, by hand (whatever the table agreed before play) when the zone empties"}
  mass migration: {source: community, says: "promo, players pass their leftmost species when the zone empties"}
  radiation blast: {source: community, says: "promo, by hand (each player's traits are shuffled and dealt back to their species one by one) when the zone empties"}

deep:
  abyss dweller: {source: community, says: "forage ?, cannot attack if they have surface, cannot be attacked if they have surface, evolves deep traits free, defensive ?", guess: "cost 1, cannot forage, not defensive"}
  acute smell: {source: community, says: "gain 1 when any species uses shark cleaner", guess: "cost 2"}
  advanced eyes: {source: community, says: "ignores one defensive trait if they have deep", guess: "cost 1"}
  ambush: {source: community, says: "take 2 from them when another species forages", guess: "cost 3"}
  deep apex predator: {source: community, says: "forage ?, attack 4, shell 3", guess: "cost 1, cannot forage"}
  atavism: {source: community, says: "traits +2, by hand (its traits may be exchanged with Surface cards in hand) before feeding", guess: "cost 1"}
  barbels: {source: community, says: "gain 1 when any species uses bottom feeder", guess: "cost 1"}
  behemoth: {source: community, says: "forage ?, attack 3, ignores protection if its attack > their attack", guess: "cost 2, cannot forage"}
  bioluminescence: {source: community, says: "gain 1 when any species evolves if the trait is deep", guess: "cost 2"}
  biotic cycle reversal: {source: community, says: "gain 3 when it is attacked if its fish = 0", guess: "cost 2"}
  blubber: {source: community, says: "shell 1, capacity +9, defensive ?", guess: "cost 1, not defensive"}
  deep bottom feeder: {source: community, says: "gain 2 when a neighbour is attacked", guess: "cost 1"}
  bright coloration: {source: community, says: "gain 1 when another species is created", guess: "cost 1"}
  bubble net: {source: community, says: "attack is its forage, ignores schooling", guess: "cost 1"}
  burrower: {source: community, says: "may attack the attacker when a neighbour is attacked", guess: "cost 1"}
  camouflage: {source: community, says: "shell +2 per other species, defensive ?", guess: "cost 1, defensive"}
  cavitation bullet: {source: community, says: "attack 2, ignores defensive traits, takes at most 2", guess: "cost 1"}
  chitin-plated maw: {source: community, says: "leech 4 from the species with most attack before feeding", guess: "cost 4"}
  colossus: {source: community, says: "forage 11, cannot be attacked if their attack < its forage, may forage less, defensive ?", guess: "cost 4, not defensive"}
  communication: {source: community, says: "shell ?, traits +1, gains x2", guess: "cost 3, shell 0"}
  coprophagia: {source: community, says: "take 2 from a score pile before feeding", guess: "cost 1"}
  crushing jaw: {source: community, says: "ignores shell", guess: "cost 1"}
  cthulhu leech: {source: community, says: "goes on any species, cannot be removed, by hand (whoever played it scores 2 from this species) before aging", guess: "cost 2"}
  deep diver: {source: community, says: "forage ?, forage +2 per deep trait, forages in the ocean", guess: "cost 3, forage 0"}
  deep-sea kraken: {source: community, says: "forage ?, attack ?, attacks +1, scores its later attacks", guess: "cost 3, cannot forage, attack 0"}
  defensive spines: {source: community, says: "they lose 4 when it is attacked, they lose 4 when it is leeched, defensive ?", guess: "cost 1, defensive"}
  dense population: {source: community, says: "traits +1, capacity +9", guess: "cost 2"}
  draconic: {source: community, says: "forage ?, attack 7, shell 3, scores its overflow", guess: "cost 4, cannot forage"}
  electroreception: {source: community, says: "forage 2, attack 2, ignores one defensive trait", guess: "cost 2"}
  endurance: {source: community, says: "aging +2, gains +2", guess: "cost 3"}
  extremophile: {source: community, says: "traits +1, cannot be leeched, never overpopulates, never goes extinct", guess: "cost 1"}
  fast metabolism: {source: community, says: "by hand (it may age in any player's Aging phase) after every aging", guess: "cost 1"}
  deep filter feeder: {source: community, says: "forage 6, attack ?, never overpopulates, capacity +5", guess: "cost 2, cannot attack"}
  filter kraken: {source: community, says: "forage ?, attack ?, forages +2", guess: "cost 1, forage 0, cannot attack"}
  flight: {source: community, says: "cannot be attacked if they lack speed, ignores schooling if they lack deep, ignores inking if they lack deep, defensive ?", guess: "cost 1, defensive"}
  gargantuan: {source: community, says: "forage ?, attack 9, cannot attack if their fish < 7, ignores protection", guess: "cost 4, cannot forage"}
  gene transfer: {source: community, says: "traits +2, by hand (its Surface traits may be exchanged with those of a neighbour that has the same owner) before feeding", guess: "cost 1"}
  gentle giant: {source: community, says: "forage 3, attack ?, cannot be attacked, capacity +5, defensive ?", guess: "cost 2, cannot attack, not defensive"}
  giant cephalopod: {source: community, says: "feedings +3", guess: "cost 3"}
  gigantic brain: {source: community, says: "no trait limit, aging is its traits", guess: "cost 4"}
  gigantic scavenger: {source: community, says: "cannot forage, attack 6, take 2 from them when another species attacks if their attack >= 5", guess: "cost 4"}
  goethite exoskeleton: {source: community, says: "traits +1, cannot be attacked if their attack < 9, defensive ?", guess: "cost 1, defensive"}
  grazer: {source: community, says: "take 2 from the reef before feeding", guess: "cost 1"}
  hard shell: {source: community, says: "shell 6, by hand (whatever else the card says, since the source repeats Grazer's text here) before feeding, defensive ?", guess: "cost 1, defensive"}
  hydra: {source: community, says: "cannot forage, attack 4, may take 1 from any species without defensive when it attacks", guess: "cost 4"}
  impostor shark cleaner: {source: community, says: "take 1 from them when another species uses shark cleaner if the amount > 0", guess: "cost 2"}
  impostor whale cleaner: {source: community, says: "take 1 from them when another species uses whale cleaner if the amount > 0", guess: "cost 1"}
  deep inking: {source: community, says: "shell 4, they lose 3 when it is attacked, defensive", guess: "cost 1"}
  kleptoparasitic: {source: community, says: "aging +2, take 1 from them when a neighbour attacks", guess: "cost 2"}
  leviathan: {source: community, says: "cannot forage, attack 5, aging +1, cannot be attacked, defensive ?", guess: "cost 4, not defensive"}
  living ecosystem: {source: community, says: "forage 2, migrate its forage from an ocean zone before feeding", guess: "cost 1"}
  luminous bacteria: {source: community, says: "traits +1, forages in the ocean", guess: "cost 1"}
  massive fins: {source: community, says: "forage 8, cannot attack, forages in the ocean, each species with parasitic leeches 1 from it when it forages", guess: "cost 3"}
  megamouth: {source: community, says: "forage 5, attack 5", guess: "cost 1"}
  migratory filter feeder: {source: community, says: "forage 6, cannot attack, capacity +9, forages in the ocean", guess: "cost 5"}
  mucus cocoon: {source: community, says: "cannot be leeched, each species with leeching loses 1 before feeding, defensive ?", guess: "cost 1, not defensive"}
  mutualism: {source: community, says: "gain 1 when any species uses symbiotic", guess: "cost 1"}
  neurotoxin: {source: community, says: "they lose 2 when it attacks, they lose 2 when it is attacked, defensive ?", guess: "cost 1, not defensive"}
  pack hunting: {source: community, says: "attack x2, traits +1", guess: "cost 1"}
  parasite cleaner: {source: community, says: "take 1 from each species with leeching before feeding", guess: "cost 1"}
  deep parasitic: {source: community, says: "leech 2 from a neighbour before feeding", guess: "cost 1"}
  pathogen cultivation: {source: community, says: "cannot forage, attack 5, cannot be leeched, ignores protection if they have leeching", guess: "cost 2"}
  poisonous inking: {source: community, says: "shell 4, shell 4 for neighbours, defensive ?", guess: "cost 2, defensive"}
  poisonous spines: {source: community, says: "they lose 3 when it is attacked, each gainer loses 3 when it is attacked, defensive ?", guess: "cost 1, defensive"}
  rapid mutation: {source: community, says: "by hand (one of its Deep traits, even this one, may be exchanged with a card in the Gene Pool) when it is attacked", guess: "cost 1"}
  regeneration: {source: community, says: "traits +1, gain 1 when it is attacked, defensive ?", guess: "cost 1, not defensive"}
  rows of teeth: {source: community, says: "attack 3, bottom feeder gains +1 off its attacks, shark cleaner gains +1 off its attacks", guess: "cost 1"}
  scavenger: {source: community, says: "gain 1 when any species is attacked if the amount >= 2", guess: "cost 1"}
  deep schooling: {source: community, says: "cannot be attacked if its fish >= 5, aging +3, defensive", guess: "cost 2"}
  sea rex: {source: community, says: "cannot forage, attack ?, aging +2", guess: "cost 2, attack 0"}
  sedentary colony: {source: community, says: "cannot forage, cannot attack, cannot be attacked, take 1 from an ocean zone when a neighbour gains, defensive ?", guess: "cost 2, not defensive"}
  deep shark cleaner: {source: community, says: "gain 3 when any species attacks if their attack >= 3 and it is nearest", guess: "cost 1"}
  slow metabolism: {source: community, says: "traits +2, may skip aging before aging", guess: "cost 1"}
  deep speed: {source: community, says: "forage 3, attack 3, shell 3, traits +1", guess: "cost 2"}
  swarming: {source: community, says: "attack ?, attack +1 per fish, never overpopulates", guess: "cost 1, attack 0"}
  deep symbiotic: {source: community, says: "gain 1 when a neighbour feeds", guess: "cost 1"}
  tail whip: {source: community, says: "take 1 from each species with schooling before feeding", guess: "cost 1"}
  telomere repair: {source: community, says: "gain 2 before aging, scores nothing for aging", guess: "cost 1"}
  tentacle leech: {source: community, says: "leech 2 from a species with deep before feeding", guess: "cost 1"}
  deep tentacled: {source: community, says: "feedings +2", guess: "cost 2"}
  the kraken: {source: community, says: "forage ?, attack ?, attacks +2, ignores protection if their forage >= 5 or their attack >= 5", guess: "cost 5, cannot forage, attack 13"}
  tiny: {source: community, says: "cannot be attacked if their attack >= 2, discarded if its forage > 2 or its attack > 2, defensive ?", guess: "cost 1, defensive"}
  deep transparent: {source: community, says: "cannot be attacked if the reef > 0, cannot be leeched if the reef > 0, ignores deep protection, defensive", guess: "cost 1"}
  tusks: {source: community, says: "forage 2, attack 2, shell 5, defensive ?", guess: "cost 1, not defensive"}
  vestigial limb: {source: community, says: "goes on an opponent's species, cannot be removed, allows one more trait", guess: "cost 1"}
  voracious feeder: {source: community, says: "feeds free after evolving", guess: "cost 1"}
  warm blooded: {source: community, says: "traits +1, by hand (it may age 1 to 3 more) after aging", guess: "cost 2"}
  deep whale cleaner: {source: community, says: "gain 4 when any species forages if their forage >= 5 and it is nearest", guess: "cost 1"}
  zooplankton: {source: community, says: "forage ?, attack ?, cannot be attacked, gain 3 when fish migrate to the reef, feeds its neighbours, defensive ?", guess: "cost 1, cannot forage, cannot attack, not defensive"}
