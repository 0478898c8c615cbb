Feature: Bright Beam

  Background:
    Given a game of reef-rescue between north and south
    And the position says "actions: north: beam, fin"

  @reef-rescue.beam.reveal
  Rule: A beam turns up to three tiles next to each other

    Example: Three in a row
      When north tries "beam B3 B4 B5"
      Then it is legal under reef-rescue.beam.reveal
      And the ruling rests on firm sources

    Example: Fewer will do, in any order
      When north tries "beam B4 B3"
      Then it is legal under reef-rescue.beam.reveal

    Example: Four are too many
      When north tries "beam B3 B4 B5 B6"
      Then it is illegal under reef-rescue.beam.reveal

    Example: It cannot skip a tile
      When north tries "beam B3 B4 B6"
      Then it is illegal under reef-rescue.beam.reveal
      And the ruling rests on firm sources

    Example: It cannot turn a corner
      When north tries "beam B3 B4 C4"
      Then it is illegal under reef-rescue.beam.reveal, reef-rescue.beam.line

    Example: It does not wrap round the edge
      When north tries "beam A8 B1"
      Then it is illegal under reef-rescue.beam.reveal, reef-rescue.beam.line

    Example: No tile is added after a look at the first
      Given B3 has reef
      When north tries "beam B3 flip B4"
      Then it is illegal under reef-rescue.beam.reveal
      And the ruling rests on assumed

    Example: Its two ends name the whole line
      When north tries "beam B3-B5"
      Then it is legal under reef-rescue.beam.reveal
      And the position now says "tiles: B3, B4, B5"
      And "keep B3 to B5" is bad input that suggests "Name each tile"

    Example: The lines of tiles that are left are listed
      Given the position says "gaps: A1 to D6, D7, A7 to C8, E1 to E4"
      And it is south's turn
      And the position says "actions: south: beam"
      And the position says "south actions: beam, fin"
      Then the legal moves are "beam D8, beam D8 E8, beam E5, beam E5 E6, beam E5 E6 E7, beam E6, beam E6 E7, beam E6 E7 E8, beam E7, beam E7 E8, beam E8, fin D8, fin E5, fin E6, fin E7, fin E8"
      When the move is "beam E5"
      Then it is legal under reef-rescue.beam.reveal

    Example: What it shows is told, and keeping comes next
      Given the position says "ocean: {B3: reef, B4: little 2}"
      When the move is "beam B3 B4"
      Then it sets off reef-rescue.beam.reveal
      And the ruling says "B3 shows reef"
      And the ruling says "may `keep` tiles, or `stop`"

    Example: Four in a line break no other rule
      When the move is "beam A1 B2 C3 D4"
      Then it is illegal under reef-rescue.beam.reveal

    Example: No beam has turned up tiles that are apart
      Given the step is beam
      And the position says "tiles: B3, B5"
      Then the position is impossible under reef-rescue.beam.reveal

    Example: A beam that is typed as under way goes on
      Given the step is beam
      And the position says "tiles: B4, B3"
      And the position says "ocean: {B3: little 2, B4: reef}"
      Then the legal moves are "keep B3, stop"
      When the move is "flip B5"
      Then it is illegal under reef-rescue.beam.reveal

    Example: A beam that is only named takes no flip
      Given the step is beam
      When the move is "flip B5"
      Then it is illegal under reef-rescue.beam.reveal

    Example: A keep with no tiles typed needs them in a line
      Given the step is beam
      And the position says "ocean: {B3: little 2, B6: little 3}"
      When the move is "keep B3 B6"
      Then it is illegal under reef-rescue.beam.reveal

    Example: A tile that it shows comes before the garbage's rule
      Given the position says "ocean: {B3: garbage, B4: reef}"
      When the move is "beam B3 B4"
      Then it sets off reef-rescue.beam.reveal, reef-rescue.beam.garbage

  @reef-rescue.beam.line
  Rule: The line is a row or a column, with no gap

    Example: A column
      When north tries "beam A3 B3 C3"
      Then it is legal under reef-rescue.beam.line
      And the ruling rests on assumed
      And by beam-line=row it would be illegal

    Example: A diagonal
      When north tries "beam A3 B4 C5"
      Then it is illegal under reef-rescue.beam.line
      And the ruling rests on assumed
      And by beam-line=any-straight it would be legal

    Example: Across a gap
      Given the position says "gaps: B4"
      When north tries "beam B3 B5 B6"
      Then it is illegal under reef-rescue.beam.line
      And by beam-over-gaps=yes it would be legal

    Example: Where diagonals count, so does the other one
      Given the table plays by beam-line=any-straight
      When the move is "beam A5 B4 C3"
      Then it is legal under reef-rescue.beam.line

    Example: A line may run the whole width, over gaps
      Given the table plays by beam-over-gaps=yes
      And the position says "gaps: B2 to B7"
      When the move is "beam B1 B8"
      Then it is legal under reef-rescue.beam.line
      And the ruling rests on assumed

    Example: Skipping across the whole width is no bend
      When the move is "beam B1 B8"
      Then it is illegal under reef-rescue.beam.reveal
      When the move is "beam B1 C8"
      Then it is illegal under reef-rescue.beam.reveal, reef-rescue.beam.line

  @reef-rescue.beam.keep-set
  Rule: A beam keeps a whole Gigantic Creature or the whole reef

    Example: Two halves that match
      Given the position says "ocean: {B3: giant whale, B4: reef, B5: giant whale}"
      When north tries "beam B3 B4 B5 keep B3 B5"
      Then it is legal under reef-rescue.beam.keep-set
      And the position now says "rescued north: 2 giant whale"
      And the position now says "gaps: B3, B5"

    Example: Two halves that do not
      Given the position says "ocean: {B3: giant whale, B4: reef, B5: giant turtle}"
      When north tries "beam B3 B4 B5 keep B3 B5"
      Then it is illegal under reef-rescue.beam.keep-set

    Example: Three reef sections
      Given the position says "ocean: {B3: reef, B4: reef, B5: reef}"
      When north tries "beam B3 B4 B5 keep B3 B4 B5"
      Then it is legal under reef-rescue.beam.keep-set

    Example: Two reef sections
      Given the position says "ocean: {B3: reef, B4: reef, B5: reef}"
      When north tries "beam B3 B4 B5 keep B3 B4"
      Then it is illegal under reef-rescue.beam.keep-set

    Example: The other half must be face up
      Given the position says "ocean: {B3: giant whale, C3: giant whale}"
      When north tries "beam B3 keep B3 C3"
      Then it is illegal under reef-rescue.beam.keep-set

    Example: A tile that nobody has named decides
      Given B3 has giant squid
      When north tries "beam B3 B4 keep B3 B4"
      Then it depends under reef-rescue.beam.keep-set on "B4"
      And with "B4: giant squid" it would be legal

    Example: With no step typed, a keep asks for the action
      Given B3 has little 2
      And B5 has little 3
      When north tries "keep B3 B5"
      Then it depends under reef-rescue.fin.keep on "Which action"
      And with "step: beam" it would be legal
      And with "step: fin" it would be illegal
      When north tries "beam B3 stop"
      Then it is legal under reef-rescue.beam.keep-set

    Example: A set is kept whichever action turned it
      Given B3 has giant octopus head
      And B4 has giant octopuses
      When north tries "keep B3 B4"
      Then it is legal under reef-rescue.beam.keep-set

    Example: That a set may be left is the referee's assumption
      Given the position says "ocean: {B3: giant ray, B4: giant ray}"
      When north tries "beam B3 B4 stop"
      Then it is legal under reef-rescue.beam.keep-set
      And the source of reef-rescue.beam.keep-set here is assumed

    Example: So is leaving it for a Little Creature tile
      Given the position says "ocean: {B3: giant ray, B4: giant ray, B5: little 4}"
      When north tries "beam B3 B4 B5 keep B5"
      Then it is legal under reef-rescue.beam.keep-set, reef-rescue.beam.keep-little
      And the source of reef-rescue.beam.keep-set here is assumed

    Example: With no set shown, keeping nothing needs no assumption
      Given the position says "ocean: {B3: giant ray, B4: giant whale}"
      When north tries "beam B3 B4 stop"
      Then it is legal under reef-rescue.beam.keep-set
      And the ruling rests on firm sources

    Example: One half and a Little Creature tile are neither
      Given the position says "ocean: {B3: giant whale, B4: little 2}"
      When the move is "beam B3 B4 keep B3 B4"
      Then it is illegal under reef-rescue.beam.keep-set

    Example: The tiles are rescued under this rule
      Given the position says "ocean: {B3: giant whale, B4: giant whale}"
      When the move is "beam B3 B4 keep B3 B4"
      Then it sets off reef-rescue.beam.keep-set, reef-rescue.turn.flip-card
      And the ruling rests on firm sources

    Example: A keep with no tiles typed takes the shortest beam
      Given the step is beam
      And the position says "ocean: {B3: giant whale, B4: giant whale}"
      When the move is "keep B3 B4"
      Then it is legal under reef-rescue.beam.keep-set
      And the position now says "seen south: nothing"
      And the ruling says "taken to have turned up"

  @reef-rescue.beam.keep-little
  Rule: Or else it keeps the Little Creatures

    Example: The Little Creature tiles shown
      Given the position says "ocean: {B3: little 2, B4: reef, B5: little 4}"
      When north tries "beam B3 B4 B5 keep B3 B5"
      Then it is legal under reef-rescue.beam.keep-little
      And the ruling rests on community
      And by beam-keeps-little=no it would be illegal

    Example: Not together with a Gigantic Creature
      Given the position says "ocean: {B3: little 2, B4: giant ray, B5: giant ray}"
      When north tries "beam B3 B4 B5 keep B3 B4 B5"
      Then it is illegal under reef-rescue.beam.keep-little
      And they could instead "keep B4 B5"

    Example: Not by the guide's own words
      Given the table plays by guide
      And B3 has little 2
      When north tries "beam B3 keep B3"
      Then it is illegal under reef-rescue.beam.keep-little
      And the source of reef-rescue.beam.keep-little here is guide

    Example: Leaving one of them is assumed to be allowed
      Given the position says "ocean: {B3: little 2, B4: little 3}"
      When the move is "beam B3 B4 keep B3"
      Then it is legal under reef-rescue.beam.keep-little
      And the ruling rests on assumed
      And the ruling says "leaves B4"

    Example: Each choice among them is listed
      Given the position says "ocean: {B3: little 2, B4: little 3, B5: little 4}"
      And the moves so far are "beam B3 B4 B5"
      Then the legal moves are "keep B3, keep B4, keep B5, keep B3 B4, keep B3 B5, keep B4 B5, keep B3 B4 B5, stop"
      When the move is "keep all"
      Then it is legal under reef-rescue.beam.keep-little

  @reef-rescue.beam.garbage
  Rule: Garbage does no harm in a beam

    Example: The turn goes on
      Given the position says "ocean: {B2: garbage, B3: little 2}"
      When north tries "beam B2 B3"
      Then it sets off reef-rescue.beam.garbage
      And nothing is lost
      And the legal moves are "keep B3, stop"

    Example: A table may have it end the turn
      Given the table plays by beam-garbage=ends-turn
      And the position says "ocean: {B2: garbage, B3: little 2}"
      When north tries "beam B2 B3"
      Then it sets off reef-rescue.beam.garbage
      And the position now says "turn: south"

    Example: A keep beside garbage rests on this assumption
      Given the position says "ocean: {B2: garbage, B3: giant ray, B4: giant ray}"
      When north tries "beam B2 B3 B4 keep B3 B4"
      Then it is legal under reef-rescue.beam.keep-set, reef-rescue.beam.garbage
      And the ruling rests on assumed

    Example: Where garbage ends a beam, it is that player who cannot keep
      Given the table plays by beam-garbage=ends-turn
      And the position says "ocean: {B3: giant whale, B4: giant whale, B5: garbage}"
      And the moves so far are "beam B3 B4 B5"
      When the move is "keep B3 B4"
      Then it is illegal under reef-rescue.beam.garbage
      And the ruling rests on assumed

    Example: Where it ends a beam, it cannot lie face up in one
      Given the table plays by beam-garbage=ends-turn
      And the step is beam
      And the position says "tiles: B3"
      And B3 has garbage
      Then the position is impossible under reef-rescue.beam.garbage

    Example: Where it ends a beam, a tile that nobody has named decides
      Given the table plays by beam-garbage=ends-turn
      And B3 has little 2
      When the move is "beam B3 B4 keep B3"
      Then it depends under reef-rescue.beam.garbage on "B4"
      And with "B4: garbage" it would be illegal
