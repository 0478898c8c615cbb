Feature: The end of the game

  Background:
    Given a game of reef-rescue between north, east and south
    And the position says "actions: {north: [beam, fin], east: [beam, fin], south: [beam, fin]}"
    And E8 has little 2

  @reef-rescue.end.trigger
  Rule: Ten tiles or fewer start the last round

    Example: From eleven to ten
      Given the position says "gaps: A1 to C8, D1 to D5"
      When north tries "beam E8 keep E8"
      Then it sets off reef-rescue.end.trigger, reef-rescue.end.equal-turns
      And the ruling says "east's turn, in the last round"

    Example: Eleven are not few enough, and the next round's keep is
      Given the position says "gaps: A1 to C8, D1 to D4"
      And it is south's turn
      And E7 has little 2
      And the moves so far are "beam E8 keep E8"
      When north tries "beam E7 keep E7"
      Then it sets off reef-rescue.end.trigger

    Example: Rescued tiles count even where no gap is typed
      Given the position says "rescued: north: 29 little 3"
      When the move is "beam E8 keep E8"
      Then it sets off reef-rescue.end.trigger

    Example: From twelve to ten with one keep
      Given the position says "gaps: A1 to C8, D1 to D4"
      And E7 has little 2
      When the move is "beam E7 E8 keep E7 E8"
      Then it sets off reef-rescue.end.trigger
      And the ruling says "The Ocean has 10 tiles"

    Example: Tiles that are not typed are not counted as rescued
      Given the position says "rescued: north: 28 little 3, ?"
      And E7 has little 2
      And the moves so far are "beam E8 keep E8"
      When the move is "beam E7 keep E7"
      Then it sets off reef-rescue.end.trigger

  @reef-rescue.end.equal-turns
  Rule: Everyone has as many turns

    Example: Those after the trigger still play, and the start player does not
      Given the position says "gaps: A1 to C8, D1 to D5"
      And it is east's turn
      And the moves so far are "beam E8 keep E8"
      When south tries "beam E1 stop"
      Then it sets off reef-rescue.end.equal-turns
      And the legal moves are "none"
      When north tries "beam E1"
      Then it is illegal under reef-rescue.end.equal-turns

    Example: A trigger by the last player ends the game at once
      Given the position says "gaps: A1 to C8, D1 to D5"
      And the position says "rescued: {north: little 3, east: little 4, south: little 3}"
      And it is south's turn
      When south tries "beam E8 keep E8"
      Then it sets off reef-rescue.end.trigger, reef-rescue.end.equal-turns
      And the ruling says "south wins"

    Example: An empty Ocean leaves nothing to do
      Given the position says "gaps: A1 to D8, E1 to E7"
      And it is east's turn
      When east tries "beam E8 keep E8"
      Then it sets off reef-rescue.end.equal-turns
      And the legal moves are "none"

    Example: With the rescued tiles not typed, the winner is not known
      Given the position says "gaps: A1 to C8, D1 to D5"
      And it is south's turn
      When south tries "beam E8 keep E8"
      Then the ruling says "the winner is not known"

    Example: A file may say that the game is over
      Given the step is over
      When the move is "beam E8"
      Then it is illegal under reef-rescue.end.equal-turns
      And the ruling rests on firm sources

    Example: An action under way is finished first
      Given the position says "gaps: A1 to C8, D1 to D6"
      And the step is beam
      And the position says "tiles: E8"
      When the move is "keep E8"
      Then it is legal under reef-rescue.beam.keep-little
      And it sets off reef-rescue.end.equal-turns

    Example: That an empty Ocean cuts the round short is assumed
      Given the position says "gaps: A1 to D8, E1 to E7"
      And it is east's turn
      And the moves so far are "beam E8 keep E8"
      When the move is "beam E8"
      Then it is illegal under reef-rescue.end.equal-turns
      And the ruling rests on assumed

    Example: At the end of a round, an empty Ocean needs no assumption
      Given the position says "gaps: A1 to D8, E1 to E7"
      And it is south's turn
      And the moves so far are "beam E8 keep E8"
      When the move is "beam E8"
      Then it is illegal under reef-rescue.end.equal-turns
      And the ruling rests on firm sources
