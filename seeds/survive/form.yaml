# What the page asks beside the board. The layout is that of seeds/oceans/form.yaml.
pickers:
  step: {options: [tile, move, sink, roll]}
  count: {options: ["{0-3}"]}
  answer: {options: ["no", "yes"]}
  tile: {many: true, options: [dolphin, wind, move serpent, move shark, move whale, repel shark, repel whale]}
rows:
  - {section: The turn, label: Step, path: [step], pick: [step]}
  - {section: The turn, label: Moves left, path: [moves left], pick: [count]}
  - {section: The turn, label: Every tile is placed, path: [complete], pick: [answer]}
  - {label: Hand, path: [hands, PLAYER], pick: [tile]}
