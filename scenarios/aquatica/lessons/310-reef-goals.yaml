title: Goals with coral and reefs
part: Coral Reefs
teaches: [goal.nine-coral, goal.four-seeded, goal.five-reefs, goal.four-under-reefs]
tasks:
  - say: >-
      With reefs the goals are always tokens. `nine-coral` asks for nine coral in your supply, where you have seven.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      goals:
        nine-coral: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 4, risen, no manta, coral 2
      north coral: 7
    draw: north
    judge: claim nine-coral
    answer: illegal
    hints:
      - Is coral on a location in your supply?
  - say: "`four-seeded` asks for coral on four of your locations. You have played our Sower, who seeds 2."
    position: |
      players: north, south
      turn: north
      step: main
      playing: sower
      modules: reefs
      cards:
        sower: seed 2
      goals:
        four-seeded: none
      coral supply: 20
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, risen, no manta, coral 2
        - points 4, depths(empty), no manta
        - points 2, depths(1 coin), no manta, coral 1
        - points 6, risen, no manta
    draw: north
    goal: Claim `four-seeded`.
    until:
      - it is legal under aquatica.goal.four-seeded
    solution: [seed 2, seed 4, claim four-seeded]
    hints:
      - It counts locations, not corals.
      - Seed the two that have none.
    mistakes:
      seed 1: That one had coral already, so one location stays bare.
      claim four-seeded: ""
  - say: >-
      `five-reefs` asks for five reef tokens on your board. `over 2 more` means that two lie beneath the one shown.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      goals:
        five-reefs: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 3, risen, no manta, reef(on exploit 1 coral), reef(on turn score 1), reef(on exploit 1 more)
        - empty, reef(on exploit 1 coral), reef(on turn score 1)
    draw: north
    judge: claim five-reefs
    answer: legal
    hints:
      - Covered tokens are still on your board.
  - say: "`four-under-reefs` asks for four locations in slots that have a reef."
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      goals:
        four-under-reefs: none
      north hand: matrona
      north discards: none
      north mantas: 1 coin
      north locations:
        - points 3, risen, no manta, reef(on exploit 1 coral)
        - points 4, depths(empty), no manta, reef(on exploit 1 coral)
        - points 2, depths(1 coin), no manta, reef(on exploit 1 coral)
        - empty, reef(on exploit 1 coral)
        - points 6, risen, no manta
    draw: north
    judge: claim four-under-reefs
    answer: illegal
    hints:
      - Each needs both a location and a token.
