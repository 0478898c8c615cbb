# The page's form. The layout is that of seeds/oceans/form.yaml; a pick may also go `inside` a word's brackets.
pickers:
  card: {many: true, options: ["{starting character}", "{character}", "{king}"]}
  character: {many: true, options: ["{character}"]}
  # Two of the kings are never played.
  in play:
    label: card
    options: ["{starting character}", "{character}", cai the nimble, sol the great, xander the usurper,
      duke of eddies, duke of foam, duke of grottoes, duke of storms, queen of pearls, queen of shoals, queen of tides,
      queen of trenches]
  manta:
    many: true
    replaces: ['\d trained', others]
    options: ["{1-2} power", 1 coin, 2 coins, "wild {1-3} power", wild 1 coin, "wild {2-3} coins", "wild raise {1-3}",
      "{1-2} power tired", 1 coin tired, 2 coins tired, wild tired, turn order]
  type: {options: [shark bay, sunken ships, decayed civilizations, ocean volcanoes, frosty depths]}
  power: {options: ["power {0-12}"]}
  coins: {options: ["coins {0-12}"]}
  points: {options: ["points {0-12}"]}
  depth:
    many: true
    inside: depths
    replaces: [risen]
    options: &effects ["{1-5} power", 1 coin, "{2-5} coins", empty, "raise {1-4}", raise fully, "score {1-2}",
      free recruit, "take back {1-2}", tire others, copy, "{1-2} coral"]
  wild manta: {inside: manta, replaces: [no manta], options: *effects}
  count: {options: ["{0-20}"]}
  module: {many: true, replaces: [others], options: [cold waters, tribes, reefs, turn order mantas]}
rows:
  - {label: Hand, path: [boards, PLAYER, hand], pick: [card]}
  - {label: Discards, path: [boards, PLAYER, discards], pick: [card]}
  - {label: Mantas, path: [boards, PLAYER, mantas], pick: [manta]}
  - {label: "Slot ", path: [boards, PLAYER, locations], lines: 5, pick: [depth, points, type, wild manta]}
  - {label: "Scored ", path: [boards, PLAYER, scored], lines: 20, pick: [points, type]}
  - {label: Coral, path: [boards, PLAYER, coral], pick: [count]}
  - {label: "Top ", path: [top row], lines: 4, pick: [power, coins, points, type, depth, wild manta]}
  - {label: "Bottom ", path: [bottom row], lines: 6, pick: [power, coins, points, type, depth, wild manta]}
  - {label: Characters, path: [characters], pick: [character]}
  - {label: Just played, path: [playing], pick: [in play]}
  - {label: Modules, path: [modules], pick: [module]}
