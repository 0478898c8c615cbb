title: Seeding coral
part: Coral Reefs
teaches: [seed.place, seed.spread, score.location-coral, icon.coral, points.coral]
tasks:
  - say: >-
      A Seed grows coral on your locations: type `seed SLOT`. You have played Sower, a card of our own that seeds 2.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sower
      modules: reefs
      cards:
        sower: seed 2
      coral supply: 20
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, risen, no manta
        - points 5, depths(empty, 1 coin), no manta
    draw: north
    goal: Place both corals.
    until:
      - 'the position now says "north locations 1: points 3, risen, no manta, coral 1"'
      - 'the position now says "north locations 2: points 5, depths(empty, 1 coin), no manta, coral 1"'
    solution: [seed 1, seed 2]
    hints:
      - Each coral is a move of its own.
      - Seed slots 1 and 2.
    mistakes:
      seed 3: Coral needs a location to grow on.
  - say: Slot 1 will be scored first, so you would like both of Sower's corals there.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sower
      modules: reefs
      cards:
        sower: seed 2
      coral supply: 20
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, risen, no manta
        - points 5, depths(empty, 1 coin), no manta
    draw: north
    judge: seed 1; seed 1
    answer: illegal
    hints:
      - Both corals come from one effect.
  - say: >-
      Coral counts only once it is in your own supply, which is empty. Scoring a location brings its coral there, and
      a `1 coral` depth adds one directly.
    position: |
      players: north, south
      turn: north
      step: after
      modules: reefs
      coral supply: 20
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 2, depths(score 1, empty), no manta
        - points 4, risen, no manta, coral 1
        - points 3, risen, no manta, coral 2
        - points 5, depths(1 coral, empty), no manta
    draw: north
    goal: Get 3 coral into your supply.
    until:
      - 'the position now says "north coral: 3"'
    solution: [exploit 4, exploit 1, score 3]
    moves: 3
    hints:
      - Two of your depths help.
      - Exploit slots 4 and 1, and score the location with 2 coral.
    mistakes:
      score 3: ""
  - say: The last turn has been played, and north has coral in two places.
    position: |
      players: north, south
      turn: north
      step: after
      modules: reefs
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 5, risen, no manta, coral 2
      north scored: 6, 3
      south hand: matrona
      south discards: none
      south scored: none
      south mantas: 1 power, 1 coin
      north coral: 4
      turns left: 0
    draw: all
    score: north
    answer: 14
    hints:
      - Coral that is still on a location is not in the supply.
