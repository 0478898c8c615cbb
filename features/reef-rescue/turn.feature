Feature: A turn

  Background:
    Given a game of reef-rescue between north, east and south
    And the position says "actions: {north: [beam, fin], east: [peek, dive]}"

  @reef-rescue.turn.clockwise
  Rule: Turns pass clockwise

    Example: The next player follows
      When north tries "beam A1 stop"
      Then it sets off reef-rescue.turn.clockwise
      And the position now says "turn: east"

    Example: Nobody acts out of turn
      When east tries "dive A1"
      Then it is illegal under reef-rescue.turn.clockwise

    Example: The next player's action ends a turn that could have gone on
      Given A1 has little 2
      And the moves so far are "fin A1"
      When east tries "dive B1"
      Then it is legal under reef-rescue.turn.choose-action
      And the ruling says "North stopped, and kept nothing"

    Example: The checklist names who starts
      Then the set-up says "North is the start player" under reef-rescue.turn.clockwise

    Example: A later player's action does not end the turn
      Given A1 has little 2
      And the moves so far are "fin A1"
      When south tries "beam B1"
      Then it is illegal under reef-rescue.turn.clockwise

    Example: The next player's action is cited as next
      Given A1 has little 2
      And the moves so far are "fin A1"
      When east tries "dive B1"
      Then it is legal under reef-rescue.turn.clockwise
      And the position now says "actions north: beam, dive"

    Example: Another player does not keep for the one on turn
      Given the step is beam
      And A1 has little 2
      When east tries "keep A1"
      Then it is illegal under reef-rescue.turn.clockwise

    Example: With no turn typed, it is the mover's
      Given the position:
        """
        game: reef-rescue
        players: north, east, south
        """
      When east tries "dive A1"
      Then it is legal under reef-rescue.turn.choose-action
      And the position now says "turn: east"
      And the ruling says "No gaps are typed"
      When north tries "stop"
      Then it is illegal under reef-rescue.turn.clockwise

  @reef-rescue.turn.choose-action
  Rule: A turn is one of the two face-up actions

    Example: An action that is face up
      When north tries "fin A1"
      Then it is legal under reef-rescue.turn.choose-action
      And the ruling rests on firm sources

    Example: An action that is face down
      When north tries "dive A1"
      Then it is illegal under reef-rescue.turn.choose-action
      And they could instead "fin A1"

    Example: Not both in one turn
      Given A1 has little 2
      And the moves so far are "beam A1"
      When north tries "fin B1"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: No tile is flipped without an action
      Given the step is action
      When north tries "flip A1"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: A turn cannot be passed
      When north tries "pass"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: Cards that are not typed are asked for
      Given it is south's turn
      When south tries "beam A1"
      Then it depends under reef-rescue.turn.choose-action on "Which two actions"
      And with "south actions: beam, dive" it would be legal
      And with "south actions: peek, fin" it would be illegal

    Example: Only a peek puts tiles back
      Given A1 has little 2
      When the move is "beam A1 put A2"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: A step that is typed rules out the other action
      Given the step is beam
      When the move is "fin A1"
      Then it is illegal under reef-rescue.turn.choose-action
      When the move is "beam A1"
      Then it is legal under reef-rescue.turn.choose-action

    Example: And leaves it out of the list
      Given it is east's turn
      And the position says "gaps: A1 to D8, E1 to E5"
      And the step is dive
      Then the legal moves are "dive E6, dive E7, dive E8"
      When the move is "dive E6"
      Then it is legal under reef-rescue.turn.choose-action

    Example: With one action typed, the other card is asked for
      Given it is south's turn
      And the position says "south actions: beam"
      When the move is "fin A1"
      Then it depends under reef-rescue.turn.choose-action on "Which two actions"
      And with "south actions: beam, fin" it would be legal
      And with "south actions: beam, dive" it would be illegal

    Example: The one that is typed needs no question
      Given it is south's turn
      And the position says "south actions: beam"
      When the move is "beam A1"
      Then it is legal under reef-rescue.turn.choose-action
      And the ruling rests on firm sources

    Example: An action that is face down is refused on firm ground
      When the move is "peek A1 A2 A3"
      Then it is illegal under reef-rescue.turn.choose-action
      And the ruling rests on firm sources

    Example: A second action on a gap breaks both rules
      Given the position says "gaps: B1"
      And A1 has little 2
      And the moves so far are "beam A1"
      When the move is "fin B1"
      Then it is illegal under reef-rescue.turn.choose-action, reef-rescue.tile.present

    Example: The question offers only cards that can be up together
      Given it is south's turn
      When the move is "dive A1"
      Then it depends under reef-rescue.turn.choose-action
      And with "south actions: peek, dive" it would be legal
      And with "south actions: beam, fin" it would be illegal

    Example: With only a peek named, nothing is kept
      Given it is east's turn
      And the step is peek
      When the move is "keep A1"
      Then it is illegal under reef-rescue.peek.put-back
      When the move is "dive A1"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: A second action is refused without asking for the cards
      Given it is south's turn
      And the step is beam
      And the position says "tiles: A1"
      When the move is "fin B1"
      Then it is illegal under reef-rescue.turn.choose-action

    Example: A second fin is not a sixth tile
      Given the position says "ocean: {A1: little 2, A2: little 2}"
      And the moves so far are "fin A1 flip A2"
      When the move is "fin A1"
      Then it is illegal under reef-rescue.turn.choose-action

  @reef-rescue.turn.flip-card
  Rule: The card that was used is turned over

    Example: Only that card turns
      Given A1 has little 2
      When north tries "fin A1 stop"
      Then it sets off reef-rescue.turn.flip-card
      And the position now says "actions north: beam, dive"

    Example: It turns after garbage too
      Given A1 has garbage
      When north tries "fin A1"
      Then it sets off reef-rescue.push.garbage, reef-rescue.turn.flip-card
      And the position now says "actions north: beam, dive"

    Example: So the same action cannot be used two turns running
      Given the position says "actions: south: beam, fin"
      And the moves so far are "beam A1 stop; peek A1 A2 A3 put A1 A2 A3; beam A1"
      When south tries "stop"
      Then it sets off reef-rescue.turn.flip-card
      When north tries "beam A1"
      Then it is illegal under reef-rescue.turn.choose-action
      And the ruling says "peek and fin face up"

  @reef-rescue.tile.present
  Rule: An action names tiles that are there, each once

    Example: A gap cannot be turned
      Given the position says "gaps: A1"
      When north tries "fin A1"
      Then it is illegal under reef-rescue.tile.present
      And the ruling rests on assumed

    Example: A tile that is face up cannot be turned again
      Given A1 has little 2
      When north tries "fin A1 flip A1"
      Then it is illegal under reef-rescue.tile.present

    Example: A peek cannot name a tile twice
      Given it is east's turn
      When east tries "peek A1 A1 A2"
      Then it is illegal under reef-rescue.tile.present

    Example: A keep cannot name a tile twice
      Given A1 has little 2
      When the move is "beam A1 keep A1 A1"
      Then it is illegal under reef-rescue.tile.present

    Example: A beam cannot take in a gap
      Given the position says "gaps: A2"
      When the move is "beam A1 A2"
      Then it is illegal under reef-rescue.tile.present

    Example: A keep with no tiles typed stops at the first gap
      Given the step is fin
      And the position says "gaps: A1"
      And the position says "ocean: {A2: little 2, A3: little 3}"
      When the move is "keep A1 A2"
      Then it is illegal under reef-rescue.tile.present

  @reef-rescue.tile.reveal
  Rule: The table says what an unknown tile shows

    Example: The tiles of a beam are revealed in order
      When north tries "beam A1 A2 reveal little 3 reveal reef"
      Then it is legal under reef-rescue.tile.reveal
      And A1 now has only little 3
      And A2 now has only reef

    Example: A tile that is face down is not revealed
      When north tries "beam A1 A2 reveal B1 reef"
      Then it is illegal under reef-rescue.tile.reveal

    Example: A tile that is known may be told again, but not otherwise
      Given A1 has little 2
      When north tries "beam A1 reveal reef"
      Then it is illegal under reef-rescue.tile.reveal
      When north tries "reveal 2 little creatures; keep all"
      Then the position now says "rescued north: little 2"

    Example: One reveal may tell several tiles, and a slip is no name
      When north tries "beam A1 A2 A3 reveal little 2, giant whale, great coral reef"
      Then it is legal under reef-rescue.tile.reveal
      And A3 now has only reef
      And "reveal giant whale stpo" is bad input that suggests "`stop`"
      And "reveal giant whael" is bad input that suggests "nearly"

    Example: A tile that is not known is asked for next
      When the move is "beam A1 A2"
      Then it sets off reef-rescue.tile.reveal
      And the ruling says "tile on A1 shows"

    Example: A later tile may be told first
      When the move is "beam A1 A2 reveal A2 reef"
      Then it is legal under reef-rescue.tile.reveal
      And A2 now has only reef
      And the ruling says "tile on A1 shows"
      When the move is "reveal A2 little 2"
      Then it is illegal under reef-rescue.tile.reveal
      When the move is "reveal A2 reef"
      Then it is legal under reef-rescue.tile.reveal
      And A2 now has only reef

    Example: A half that is showing may be matched
      Given A1 has giant ray
      And the moves so far are "beam A1 A2"
      Then the legal moves are "reveal little 2, reveal little 3, reveal little 4, reveal giant ray, reveal giant whale, reveal reef, reveal garbage, stop"
      When the move is "reveal giant ray"
      Then it is legal under reef-rescue.tile.reveal

    Example: A whole creature has no third half
      Given the position says "rescued: east: 2 giant whale"
      And the moves so far are "beam A1"
      Then the legal moves are "reveal little 2, reveal little 3, reveal little 4, reveal giant turtle, reveal reef, reveal garbage, stop"
      When the move is "reveal reef"
      Then it is legal under reef-rescue.tile.reveal

    Example: Any player may tell it
      Given the moves so far are "beam A1"
      When east tries "reveal reef"
      Then it is legal under reef-rescue.tile.reveal

    Example: A tile that is picked up is told in secret
      Given it is east's turn
      When the move is "peek A1 A2 A3 reveal garbage"
      Then it is legal under reef-rescue.tile.reveal
      And east sees "A1: garbage"
      And north sees "A1: nothing"
      And the position now says "step: peek"

    Example: Nothing is told before an action
      Given the step is action
      When the move is "reveal reef"
      Then it is illegal under reef-rescue.tile.reveal

    Example: A beam's tile is told under the beam, and a fin's under the fin
      When the move is "fin A1 reveal reef"
      Then it is legal under reef-rescue.tile.reveal
      And it sets off reef-rescue.push.five
      And the ruling says "A1 shows reef"

    Example: A half is told in the spelling that it has
      Given A1 has giant ray
      When the move is "beam A1 A2 reveal giant rays"
      Then it is legal under reef-rescue.tile.reveal
      And A2 now has only giant ray

  @reef-rescue.tile.turn-back
  Rule: What is not kept is turned back where it lies

    Example: Every player has seen it, and an onlooker sees a back
      Given A1 has little 2
      And A2 has reef
      When north tries "beam A1 A2 keep A1"
      Then it sets off reef-rescue.tile.turn-back
      And the position now says "gaps: A1"
      And south sees "A2: reef"
      And the position now says "tiles: nothing"

    Example: The tiles that stay are named
      Given A1 has little 2
      And A2 has reef
      When the move is "beam A1 A2 keep A1"
      Then it sets off reef-rescue.tile.turn-back
      And the ruling says "Face down again: A2"

    Example: It happens on a stop too
      Given A1 has little 2
      When the move is "fin A1 stop"
      Then it sets off reef-rescue.tile.turn-back
      And the ruling says "Face down again: A1"
