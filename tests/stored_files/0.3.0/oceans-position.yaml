game: oceans
players: north, south
turn: south
step: cards
cards played: 2
cambrian: yes
reef: 17
zones: 0, 26, 28
scenarios: inhospitable environment, thermal currents
score:
  north: 11
  south: 11
hands:
  north: biotic cycle reversal, zooplankton, symbiotic 9, speed 6, inking 8, schooling 8
  south: migratory filter feeder, crushing jaw, speed 11, shark cleaner 8
species:
  north:
    - 7 fish, speed 9, inking 9, filter feeder 8, parasitic 9 left
  south:
    - 0 fish, bottom feeder 7 right, coprophagia
south1 evolved: yes
due:
  - pay 1
gene pool: slow metabolism, acute smell, barbels
guesses: yes
deck: symbiotic 6, inking 5, inking 10, tentacled 6, whale cleaner 7, transparent 6, whale cleaner 5, speed 5, transparent 10, apex predator 6, schooling 7, speed 8, transparent 9, apex predator 7, transparent 7, speed 8, transparent 8, apex predator 9, parasitic 7, schooling 11, parasitic 8, symbiotic 7, inking 8, shark cleaner 7, speed 9, speed 7, symbiotic 8, parasitic 9, bottom feeder 9, whale cleaner 7, filter feeder 11, whale cleaner 6, whale cleaner 8, symbiotic 8, filter feeder 5, bottom feeder 6, filter feeder 7, tentacled 9, schooling 9, tentacled 10, schooling 8, schooling 9, shark cleaner 9, tentacled 9, filter feeder 8, apex predator 9, tentacled 5, inking 9, apex predator 10, shark cleaner 7, inking 7, bottom feeder 8, tentacled 8, bottom feeder 8, whale cleaner 8, symbiotic 5, filter feeder 9, shark cleaner 11, symbiotic 9, tentacled 11, symbiotic 11, bottom feeder 5, filter feeder 6, filter feeder 9, shark cleaner 8, inking 11, transparent 11, tentacled 7, shark cleaner 5, inking 6, shark cleaner 6, bottom feeder 10, whale cleaner 9, speed 7, tentacled 7, apex predator 7, apex predator 5, transparent 5, transparent 7, transparent 9, apex predator 11, schooling 5, whale cleaner 9, whale cleaner 10, filter feeder 10, schooling 6, parasitic 6, filter feeder 7, bottom feeder 7, tentacled 8, parasitic 8
deep deck: grazer, ambush, giant cephalopod, rows of teeth, vestigial limb, parasite cleaner, mucus cocoon, pathogen cultivation, colossus, luminous bacteria, bubble net, advanced eyes, deep transparent, flight, burrower, chitin-plated maw, kleptoparasitic, endurance, deep symbiotic, impostor shark cleaner, deep whale cleaner, electroreception, gargantuan, dense population, gigantic scavenger, deep-sea kraken, telomere repair, goethite exoskeleton, neurotoxin, sedentary colony, camouflage, deep diver, tusks, deep shark cleaner, deep tentacled, deep bottom feeder, tiny, massive fins, behemoth, regeneration, swarming, communication, bioluminescence, deep schooling, cavitation bullet, voracious feeder, leviathan, deep filter feeder, filter kraken, bright coloration, draconic, deep parasitic, deep apex predator, abyss dweller, blubber, megamouth, mutualism, tentacle leech, impostor whale cleaner, pack hunting, poisonous inking, sea rex, extremophile, gigantic brain, gentle giant, the kraken, deep inking, tail whip, living ecosystem, deep speed, defensive spines, hydra, poisonous spines, scavenger
discards: parasitic 5, shark cleaner 10, inking 7, bottom feeder 9, parasitic 10, apex predator 8, schooling 10, schooling 7, parasitic 7, symbiotic 7, bottom feeder 11, symbiotic 10, speed 10, apex predator 8, parasitic 11, whale cleaner 11, shark cleaner 9, transparent 8
