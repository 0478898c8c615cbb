# The guide is cut off, and each gap in it is a reading. The layout is that of seeds/survive/readings.yaml.
readings:
  beam-keeps-little:
    why: The guide breaks off after the sets; a review adds the Little Creatures.
    governs: [beam.keep-little]
    guide: "no"
    values:
      "yes": {source: community, says: A beam may keep Little Creature tiles.}
      "no": {source: guide, says: "A beam keeps only a Gigantic Creature or the reef, as far as the guide goes."}
  beam-line:
    why: The guide says in a row, which may mean any line.
    governs: [beam.line]
    values:
      row-or-column: {source: assumed, says: The line runs along a row or down a column.}
      row: {source: assumed, says: The line runs along a row only.}
      any-straight: {source: assumed, says: "The line runs along a row, a column or a diagonal."}
  beam-over-gaps:
    why: No source says whether tiles on each side of a gap are next to each other.
    governs: [beam.line/gaps]
    values:
      "no": {source: assumed, says: The line does not cross a gap.}
      "yes": {source: assumed, says: The line may cross gaps.}
  beam-garbage:
    why: The guide breaks off before it says what garbage does in a beam.
    governs: [beam.garbage]
    values:
      harmless: {source: assumed, says: A Garbage Patch does no harm in a beam.}
      ends-turn: {source: assumed, says: "A Garbage Patch in a beam ends the turn, and nothing is kept."}
  peek-into-gaps:
    why: The guide says anywhere, which may or may not take in the gaps.
    governs: [peek.put-back/room]
    values:
      "yes": {source: assumed, says: A tile may be put back into a gap.}
      "no": {source: assumed, says: "The tiles go back to the places that they came from, in any order."}
  fin-sets:
    why: No source covers five tiles that show two whole sets.
    governs: [fin.keep/one]
    values:
      one: {source: assumed, says: A fin keeps one set and no more.}
      all: {source: assumed, says: A fin may keep every whole set that it shows.}
  dive-keeps:
    why: No source says what the second five-tile action keeps.
    governs: [dive.keep]
    values:
      little: {source: assumed, says: A dive keeps Little Creature tiles.}
      sets: {source: assumed, says: "A dive keeps whole Gigantic Creatures and the whole reef, and nothing else."}
      anything: {source: assumed, says: A dive keeps any tiles that it shows.}
  card-pairs:
    why: No source says which two actions share a card.
    governs: [setup.card-pairs]
    values:
      beam-peek: {source: assumed, says: "One card has beam and peek, and the other fin and dive."}
      beam-fin: {source: assumed, says: "One card has beam and fin, and the other peek and dive."}
      beam-dive: {source: assumed, says: "One card has beam and dive, and the other peek and fin."}
  bonus-tie:
    why: The guide does not cover a tie for the bonus.
    governs: [score.bonus-tie]
    values:
      all: {source: assumed, says: Players who tie for the bonus each get it.}
      none: {source: assumed, says: Nobody gets the bonus when it is tied.}
