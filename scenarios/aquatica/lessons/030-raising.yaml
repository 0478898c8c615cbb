title: Raising and scoring
part: First course
teaches: [raise.depths, raise.manta, setup.wild-mantas, score.location, depth.effect-timing, icon.score]
tasks:
  - say: >-
      Only a fully risen location, with no depths left, can be scored. An `empty` depth cannot be exploited, so it
      takes a raise. You have played Wave-Teller, who raises by 2 or else scores 2 locations: type `raise SLOT by
      NUMBER`.
    position: |
      players: north, south
      turn: north
      step: main
      playing: wave teller
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 6, depths(empty, 1 coin, 2 power), no manta
        - points 3, depths(empty, 1 coin), manta(2 power)
    draw: north
    setup: [setup.wild-mantas]
    goal: Make a location fully risen.
    until:
      - 'the position now says "north locations 2: points 3, risen, manta(2 power)"'
    solution: [raise 2 by 2]
    moves: 2
    hints:
      - Count the depths in each slot.
      - Slot 2 has just two.
    mistakes:
      raise 1 by 2: Slot 1 still has a depth left.
      exploit 2: ""
    after: It also wins you an extra manta, called wild.
  - say: >-
      Slot 2 is ready to score, but Wave-Teller is now in your discards. Some depths hold an effect, such as `score
      1`: score one location. Exploit that depth, and then type `score` and the slot to be scored.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      north hand: legionnaire, matrona
      north discards: none
      north mantas: 1 power, 1 coin, wild 2 power
      north locations:
        - points 2, depths(score 1, 1 coin), no manta
        - points 3, risen, manta(2 power)
    draw: north
    goal: Score the location in slot 2.
    until:
      - it is legal under aquatica.score.location
    solution: [exploit 1, score 2]
    hints:
      - Look at the top depth of slot 1.
      - "`exploit 1` gives you the Score."
    mistakes:
      score 2: First get a Score effect.
    after: 3 points, and a free slot. You still have your card to play.
