title: Setting up Coral Reefs
part: Coral Reefs
teaches: [setup.characters-coral-reefs, setup.reefs, setup.coral, setup.fifth-manta, setup.medusa,
  location.top-row-coral]
tasks:
  - say: >-
      The reefs module adds coral, worth a point each, and reef tokens, which improve your slots. The top row now
      gives a coral instead of its discount. You have played Legionnaire (3 power, conquer).
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: reefs
      coral supply: 30
      top row:
        - shark bay, power 4, coins 2, points 4, depths(1 coin), no manta
        - sunken ships, power 3, coins 2, points 3, depths(1 coin), no manta
      bottom row:
        - ocean volcanoes, power 3, coins 2, points 3, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 coin
    draw: top 1, top 2, bottom 1, north
    setup: [setup.characters-coral-reefs, setup.reefs, setup.coral]
    modules: reefs
    goal: Gain a coral.
    until:
      - 'the position now says "north coral: 1"'
    solution: [conquer top 2]
    hints:
      - Only one row gives coral.
      - In the top row you now pay the full price.
    mistakes:
      conquer top 1: ""
      conquer bottom 1: The bottom row gives no coral.
  - say: >-
      Each player gets two more things. The referee's own default is that the fifth manta gives a coin or a power, as
      needed: `flip fifth`. You have played Sealord (1 coin, buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: reefs
      bottom row:
        - ocean volcanoes, power 4, coins 2, points 4, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin tired, fifth
    draw: bottom 1, north
    setup: [setup.fifth-manta, setup.medusa]
    modules: reefs
    goal: Buy the Ocean Volcanoes.
    until:
      - it is legal under aquatica.buy.pay
    solution: [flip fifth, buy bottom 1]
    hints:
      - You are 1 coin short.
      - Flip the fifth manta.
    mistakes:
      flip 1 power: ""
      buy bottom 1: ""
  - say: >-
      You meet the goal `three-wild`, and would like to keep your power manta. `with` names the manta that goes on the
      track.
    position: |
      players: north, south
      turn: north
      step: before
      modules: reefs
      goals:
        three-wild: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, fifth, wild 1 coin, wild 2 coins, wild 2 power
    draw: north
    judge: claim three-wild with fifth
    answer: illegal
    hints:
      - The fifth manta is for paying.
