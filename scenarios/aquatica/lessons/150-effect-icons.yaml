title: More icons
part: Icons
teaches: [icon.free-recruit, icon.take-back, icon.score, icon.tire-others, icon.copy]
tasks:
  - say: A `free recruit` depth ignores the prices in the row. Your mantas are tired, and your card is still to play.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      characters: researcher, healer, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      north hand: matrona
      north discards: none
      north mantas: 1 power tired, 1 coin tired
      north locations:
        - points 5, depths(free recruit, empty), no manta
    draw: characters, north
    goal: Get Meg into your hand.
    until:
      - 'the position now says "north hand: matrona, meg"'
    solution: [exploit 1, recruit meg]
    hints:
      - The effect must come first.
      - Exploit slot 1, then recruit her.
    mistakes:
      recruit meg: ""
  - say: >-
      `take back` fetches one character without a rest; type `take back` and the name. You hold only Matrona.
      Legionnaire (3 power, conquer) and Sealord (1 coin, buy) are in your discards.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - shark bay, power 3, coins 2, points 3, depths(1 coin), no manta
      north hand: matrona
      north discards: legionnaire, sealord
      north mantas: 1 coin tired
      north locations:
        - points 3, depths(take back 1, empty), no manta
    draw: bottom 1, north
    goal: Take the Shark Bay on this turn.
    until:
      - 'the position now says "bottom row: nothing"'
    solution: [exploit 1, take back legionnaire, play legionnaire, conquer bottom 1]
    moves: 4
    hints:
      - A card that comes back before your main action can be played at once.
      - Exploit slot 1, and take back Legionnaire.
    mistakes:
      play matrona: She brings everything back, but she is your one card for the turn.
      play legionnaire: ""
  - say: A treasure chest is a Score, shown here as `score 1`. It is good for one location.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 2, depths(score 1, empty), no manta
        - points 3, risen, no manta
        - points 8, depths(empty), no manta
        - points 5, risen, no manta
      north scored: none
    draw: north
    goal: Score as many points as you can.
    until:
      - 'the position now says "north scored: points 5, risen, no manta"'
    solution: [exploit 1, score 4]
    moves: 2
    hints:
      - Only a fully risen location can go.
      - Exploit slot 1, and choose between slots 2 and 4.
    mistakes:
      score 3: ""
      exploit 3: ""
  - say: South needs both mantas for a big conquest on the next turn. One of your depths can spoil that.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(raise 1, empty), no manta
        - points 4, depths(tire others, empty), no manta
      south mantas: 1 power, 2 coins tired, wild 2 power
    draw: north, south
    goal: Make south tire a manta.
    until:
      - it is legal under aquatica.icon.tire-others
    solution: [exploit 2]
    replies:
      exploit 2: "south: tire 1 power"
    hints:
      - Read the top depth of each slot.
      - It is in slot 2.
    mistakes:
      exploit 1: That raise could only cover the depth that you need.
    after: South chose which one.
  - say: >-
      `copy` borrows an effect from another of your locations, even one far down. After exploiting it, type `copy SLOT
      depth NUMBER`, counting depths from the top.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 4, depths(copy, empty), no manta
        - points 6, depths(empty, 2 power, score 1), no manta
        - points 5, risen, no manta
      north scored: none
    draw: north
    goal: Score the location in slot 3.
    until:
      - it is legal under aquatica.score.location
    solution: [exploit 1, copy 2 depth 3, score 3]
    hints:
      - Find a Score among your depths.
      - Exploit slot 1, and copy the third depth of slot 2.
    mistakes:
      exploit 2: ""
      score 3: ""
