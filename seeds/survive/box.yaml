# What is in the box. The rule named beside each entry gives its source.
colours: [red, blue, green, yellow]         # setup.players
values: [1, 1, 1, 2, 2, 3, 3, 4, 5, 6]      # setup.explorers
boats a player: 2                           # setup.supply
pieces: {boat: 12, shark: 6, whale: 5, serpent: 5}
ranges: {serpent: 1, shark: 2, whale: 3, dolphin: 3, wind: 3}

# How many beaches, forests and mountains have each back (community: one course handout).
# The totals fit the box, but only the volcano's place is a rule.
green backs:
  shark: [3, 2, 1]
  whale: [3, 2, 0]
  boat: [1, 3, 0]
  whirlpool: [0, 2, 4]
  volcano: [0, 0, 1]
red backs:
  dolphin: [3, 1, 0]
  wind: [2, 0, 0]
  move serpent: [1, 1, 0]
  move shark: [1, 1, 0]
  move whale: [1, 1, 0]
  repel shark: [1, 1, 1]
  repel whale: [0, 2, 1]
