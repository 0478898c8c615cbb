title: What tribes give
part: Tribes
teaches: [tribe.ongoing, tribe.instant, points.tribes]
tasks:
  - say: >-
      A dark blue tribe keeps helping: type `use` and its name. You have our Spine Guard, whose bonus is 1 power, and
      have played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: tribes
      tribes:
        spine guard: cost 2, points 3, ongoing, 1 power, north
      bottom row:
        - shark bay, power 4, coins 2, points 4, depths(1 coin), no manta
        - sunken ships, power 5, coins 3, points 6, depths(2 power), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power tired
    draw: bottom 1, bottom 2, north
    goal: Conquer a location.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [use spine guard, conquer bottom 1]
    hints:
      - The tribe gives its bonus once a turn.
      - "`use spine guard` brings you to 4."
    mistakes:
      conquer bottom 2: ""
      conquer bottom 1: ""
  - say: >-
      A light blue tribe helps only at the moment that you recruit it. Our Cave Singers are light blue and make your
      mantas ready; our Spine Guard is dark blue. Each costs 1, which the Diplomatic Crab that you played has given
      you.
    position: |
      players: north, south
      turn: north
      step: main
      playing: diplomatic crab
      modules: tribes
      characters: researcher, meg, sneaky eel, healer, diplomatic crab, meg
      character deck: 10
      tribes:
        cave singers: cost 1, points 2 per wild manta, instant, ready mantas
        spine guard: cost 1, points 3, ongoing, 1 power
      north hand: matrona
      north discards: none
      north mantas: 1 power tired, 1 coin tired, wild 2 power tired
    draw: characters, north
    goal: Make your mantas ready.
    until:
      - it sets off aquatica.tribe.instant
    solution: [recruit cave singers]
    hints:
      - You must recruit a tribe to get its bonus.
      - Take the light blue one.
    mistakes:
      recruit spine guard: That gives power, and readies nothing.
      use cave singers: ""
  - say: >-
      Tribes score at the end; these two and their numbers are our own. Each line ends with the players who recruited
      that tribe.
    position: |
      players: north, south
      turn: north
      step: after
      modules: tribes
      tribes:
        sand sifters: cost 3, points 4, ongoing, 1 coin, south, north
        spine guard: cost 2, points 3, ongoing, 1 power, south
      north hand: matrona, meg
      north discards: none
      north mantas: 1 power, 1 coin
      north scored: 5, 2
      south hand: matrona
      south discards: none
      south scored: none
      south mantas: 1 power, 1 coin
      turns left: 0
    draw: all
    score: north
    answer: 13
    hints:
      - One tribe, two scored cards and two cards in hand.
