title: Mantas and depths
part: First course
teaches: [buy.pay, manta.flip, turn.extra-actions, depth.resource-timing, depth.exploit, depth.top-only]
tasks:
  - say: >-
      A manta adds what it shows to a payment: type `flip 1 coin` or `flip 1 power`. Play Sealord (1 coin, buy), flip
      a manta for the rest of the price, and then `buy`.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - sunken ships, power 5, coins 2, points 4, depths(1 coin, empty), no manta
      north hand: sealord
      north discards: none
      north mantas: 1 power, 1 coin
    draw: bottom 1, north
    goal: Buy the Sunken Ships.
    until:
      - it is legal under aquatica.buy.pay
    solution: [play sealord, flip 1 coin, buy bottom 1]
    hints:
      - The order is card, manta, purchase.
      - "After `play sealord` you are 1 coin short: `flip 1 coin`."
    mistakes:
      flip 1 coin: ""
      buy bottom 1: ""
    after: That manta is tired until you rest.
  - say: >-
      The brackets list a location's depths, top first: rewards that you take one at a time. `exploit 1` takes the top
      one of slot 1. You have just played Legionnaire, for 3 power.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - ocean volcanoes, power 6, coins 4, points 6, depths(1 power, empty), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin tired
      north locations:
        - points 3, depths(2 power, empty), no manta
        - points 4, depths(1 coin, 2 power), no manta
    draw: bottom 1, north
    goal: Conquer the Ocean Volcanoes.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [exploit 1, flip 1 power, conquer bottom 1]
    hints:
      - You need 3 more power, from two places.
      - Slot 1 gives 2 power, and a manta gives 1.
    mistakes:
      conquer bottom 1: ""
      exploit 2: Slot 2's power lies under a coin.
    after: "Coins and power are never saved up: gather them for each payment."
