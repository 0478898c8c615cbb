# The words of a general claim. The layout is that of seeds/survive/claims.yaml; the games take `modules` in turn.
games: 20
completing: [trim, place]
modules: [none, "tribes, reefs, cold waters", tribes, "reefs, turn order mantas"]
who:
  playing a card: {moves: [play]}
  flipping a manta: {moves: [flip]}
  exploiting a depth: {moves: [exploit], also: [exploiting]}
  conquering: {moves: [conquer], also: [a conquest]}
  buying: {moves: [buy], also: [a purchase]}
  recruiting a character: {moves: [recruit], also: [recruiting]}
  recruiting a tribe: {moves: [hire]}
  raising: {moves: [raise], also: [a raise]}
  scoring a location: {moves: [score], also: [scoring]}
  scouting: {moves: [scout], also: [a scout]}
  seeding: {moves: [seed]}
  defending: {moves: [defend]}
  claiming a goal: {moves: [claim]}
  ending a turn: {moves: [end]}
does:
  gives coins: {events: ['\S+ \S+ gains \d+ coin']}
  gives power: {events: ['\S+ \S+ gains \d+ power']}
  gives coral: {events: ['.* coral to their supply']}
  gives a wild manta: {events: ['raise\.manta .* gets the manta'], also: [gives a manta]}
  gives a location: {events: ['location\.slot']}
  gives a character: {events: ['recruit\.pay']}
  readies a manta: {events: ['matrona\.recall', 'defend\.manta-back', '.* made ready']}
  tires a manta: {events: ['manta\.flip', 'icon\.tire-others']}
  wastes a resource: {events: ['pay\.no-change']}
  discards a location: {events: ['(scout\.rows|defend\.full-board|card\.all-effects) .* is discarded']}
  refills a row: {events: ['scout\.rows .* dealt', 'recruit\.refill']}
  triggers the end: {events: ['end\.(one-more-turn|finish-round)']}
