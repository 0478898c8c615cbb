# Reef Rescue's rules, in our own words. An id is the game's name and a key here.
# The layout is that of seeds/survive/rules.yaml.

setup.players:
  source: publisher
  says: Two to five play.
setup.ocean:
  source: guide
  section: Game Setup
  says: The Ocean is forty tiles, laid face down eight across and five deep.
  clauses:
    reef: {source: guide, section: Flow of a Turn, says: Three of the tiles are the sections of the Great Coral Reef.}
    mix: {source: assumed, says: "The mix of the other tiles is not known; a position's own `mix` is taken at its word."}
setup.action-cards:
  source: guide
  section: Game Setup
  says: Each player has two action cards with an action on each side, and chance decides which sides start face up.
  requires: [setup.players]
setup.card-pairs:
  source: assumed
  says: One card has beam and peek on its two sides, and the other has fin and dive.
  requires: [setup.action-cards]

turn.clockwise:
  source: guide
  section: Flow of a Turn
  says: The start player goes first, and turns pass clockwise.
  requires: [setup.players]
turn.choose-action:
  source: guide
  section: Flow of a Turn
  says: A turn is one action, and it must be one of the two that the player has face up.
  requires: [turn.clockwise, setup.action-cards]
  triggers: [turn.flip-card]
turn.flip-card:
  source: guide
  section: Flow of a Turn
  says: When an action is done, its card is turned over.
  requires: [turn.choose-action, setup.card-pairs]

tile.present:
  source: assumed
  says: An action names tiles that are still in the Ocean, and none of them twice.
  requires: [setup.ocean]
tile.reveal:
  source: guide
  section: Flow of a Turn
  says: A tile that is turned up or picked up shows its face, and the table tells the referee what that is.
  requires: [setup.ocean]
tile.turn-back:
  source: community
  says: Face-up tiles that are not kept are turned face down again where they lie.
  requires: [setup.ocean]

beam.reveal:
  source: guide
  section: Flow of a Turn
  says: Bright Beam, the first action, turns up at most three tiles that lie next to each other in a line.
  clauses:
    together: {source: assumed, says: "A beam's tiles are all chosen before any is turned."}
  requires: [turn.choose-action, tile.present]
  triggers: [tile.turn-back]
beam.line:
  source: assumed
  says: The line runs along a row or down a column.
  clauses:
    gaps: {source: assumed, says: The line does not cross a gap.}
  requires: [beam.reveal]
beam.keep-set:
  source: guide
  section: Flow of a Turn
  says: A beam may keep a Gigantic Creature when it shows both halves, or the reef when it shows all three sections.
  clauses:
    leave: {source: assumed, says: A player need not keep a set that the beam shows.}
  requires: [beam.reveal]
  overrides: [tile.turn-back]
beam.keep-little:
  source: community
  says: If it keeps no set, a beam may keep the Little Creature tiles that it shows.
  clauses:
    some: {source: assumed, says: A player may leave some of the tiles that could be kept.}
  requires: [beam.keep-set]
beam.garbage:
  source: assumed
  says: A Garbage Patch does no harm in a beam.
  requires: [beam.reveal]

peek.look:
  source: guide
  section: Flow of a Turn
  says: A peek picks up three tiles from anywhere in the Ocean, and only that player sees them.
  clauses:
    fewer: {source: assumed, says: "With fewer than three tiles left, it picks up all that there are."}
  requires: [turn.choose-action, tile.present]
  triggers: [peek.put-back]
peek.put-back:
  source: guide
  section: Flow of a Turn
  says: All of them go back into the Ocean face down, wherever the player likes, and none is kept.
  clauses:
    room: {source: assumed, says: "Each goes to one of the places that they came from or to a gap, one tile to a place."}
    hidden: {source: assumed, says: The others do not see which tile goes where.}
  requires: [peek.look]
peek.garbage:
  source: guide
  section: Flow of a Turn
  says: A Garbage Patch does no harm in a peek.
  requires: [peek.look]

push.five:
  source: guide
  section: Flow of a Turn
  says: A fin or a dive turns up at most five tiles, one after another.
  requires: [turn.choose-action, tile.present]
  triggers: [push.garbage, tile.turn-back]
push.garbage:
  source: guide
  section: Flow of a Turn
  says: In these actions a Garbage Patch ends the turn at once, and every face-up tile is turned back.
  requires: [push.five]
push.stop:
  source: assumed
  says: The player may stop after any tile, and must stop after the fifth.
  requires: [push.five]
fin.keep:
  source: community
  says: Fast Fin, one of these two actions, may keep a whole Gigantic Creature or the whole reef.
  clauses:
    one: {source: assumed, says: It keeps one such set and no more.}
  requires: [push.stop]
  overrides: [tile.turn-back]
dive.keep:
  source: assumed
  says: A dive, which is the referee's name for the fourth action, may keep the Little Creature tiles that it shows.
  requires: [push.stop]
  overrides: [tile.turn-back]

end.trigger:
  source: guide
  section: End of the Game
  says: Once the Ocean is down to ten tiles or fewer, this round is the last.
  requires: [setup.ocean]
  triggers: [end.equal-turns]
end.equal-turns:
  source: guide
  section: End of the Game
  says: The last round is played out, so that everyone has had as many turns.
  clauses:
    empty: {source: assumed, says: An empty Ocean ends the game at once.}
  requires: [end.trigger, turn.clockwise]
  triggers: [score.winner]

score.little:
  source: guide
  section: End Game Scoring
  says: Each Little Creature is worth one point, and a tile shows two, three or four of them.
score.gigantic:
  source: guide
  section: End Game Scoring
  says: Each whole Gigantic Creature is worth ten points.
score.reef:
  source: guide
  section: End Game Scoring
  says: The whole Great Coral Reef is worth fifteen points.
score.pairs-bonus:
  source: guide
  section: End Game Scoring
  says: The player with the most tiles that show just two Little Creatures gets ten points more.
  requires: [score.little]
score.bonus-tie:
  source: assumed
  says: Players who tie for the bonus each get it in full; if nobody has such a tile, nobody gets it.
  requires: [score.pairs-bonus]
score.winner:
  source: guide
  section: End Game Scoring
  says: Whoever has the most points wins.
  clauses:
    tie: {source: assumed, says: Players with equal points share the win.}
  requires: [score.little, score.gigantic, score.reef, score.pairs-bonus]
