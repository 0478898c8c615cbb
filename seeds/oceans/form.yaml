# The page's form. A row is the line at `path`; with `lines` it is a list of up to that many, with `parts` a comma
# list of that many places, and with `keys` a line for each. A picker's option may have `{0-9}` for each number, or
# `{kind}` for each card of that kind. A pick takes the place of one like it, unless there may be `many`.
pickers:
  fish: {options: ["{0-10} fish"]}
  trait:
    many: true
    replaces: [no traits]
    options: ["{surface}", bottom feeder left, bottom feeder right, parasitic left, parasitic right, symbiotic left,
      symbiotic right, "{deep}"]
  card: {many: true, options: ["{surface}", "{deep}"]}
  deep card: {many: true, options: ["{deep}"]}
  count: {options: ["{0-99}"]}
  played: {label: count, options: ["{0-2}"]}
  answer: {options: ["no", "yes"]}
  phase: {options: [cards, feed, age, draw]}
  scenario: {options: [none, "{blue}", "{purple}"]}
rows:
  - {label: "Species ", path: [species, PLAYER], lines: 20, pick: [fish, trait]}
  - {label: Hand, path: [hands, PLAYER], pick: [card]}
  - {label: Score pile, path: [score, PLAYER], pick: [count]}
  - {label: Phase, path: [step], pick: [phase]}
  - {label: Cards played, path: [cards played], pick: [played]}
  - {label: Cambrian Explosion, path: [cambrian], pick: [answer]}
  - {label: Reef, path: [reef], pick: [count]}
  - {label: "Zone ", path: [zones], parts: 3, pick: [count]}
  - {label: "Scenario ", path: [scenarios], parts: 2, pick: [scenario]}
  - {label: Gene Pool, path: [gene pool], pick: [deep card]}
