title: Coins and power
part: Icons
teaches: [icon.coins, icon.power, icon.typed-power, pay.no-change, depth.one-resource]
tasks:
  - say: >-
      On a real card, a gold coin with a number means coins, and a red trident means power. You have played Sealord (1
      coin, buy).
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: none
      bottom row:
        - decayed civilizations, power 7, coins 4, points 7, depths(empty, 2 coins), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 coin tired
      north locations:
        - points 3, depths(1 coin, 2 coins), no manta
        - points 4, depths(2 power, empty), no manta
        - points 2, depths(2 coins, empty), no manta
    draw: bottom 1, north
    goal: Buy the Decayed Civilizations.
    until:
      - it is legal under aquatica.buy.pay
    solution: [exploit 1, exploit 3, buy bottom 1]
    hints:
      - You need 3 more coins, and each location gives one depth.
      - Take the top depths of slots 1 and 3.
    mistakes:
      exploit 2: Power is no use to a buyer.
      buy bottom 1: ""
  - say: >-
      You have played Sealord again, with a price of 4 coins to meet. Slot 1 has a coin on top, and 2 more coins
      beneath it.
    position: |
      players: north, south
      turn: north
      step: main
      playing: sealord
      modules: none
      bottom row:
        - decayed civilizations, power 7, coins 4, points 7, depths(empty, 2 coins), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 coin tired
      north locations:
        - points 3, depths(1 coin, 2 coins), no manta
    draw: bottom 1, north
    judge: exploit 1; exploit 1
    answer: illegal
    hints:
      - How often may one location pay towards one card?
  - say: >-
      Some power carries the mark of one type of location. You hold Legionnaire (3 power, conquer), and both locations
      cost 5.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - shark bay, power 5, coins 3, points 6, depths(1 coin, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, empty), no manta
      north hand: legionnaire
      north discards: none
      north mantas: 1 power tired
      north locations:
        - points 3, depths(2 power for sunken ships, empty), no manta
    draw: bottom 1, bottom 2, north
    goal: Conquer a location.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [play legionnaire, exploit 1, conquer bottom 2]
    hints:
      - Read the mark on slot 1's power.
      - Exploit it, and take the Sunken Ships.
    mistakes:
      exploit 1: ""
      conquer bottom 1: The Shark Bay is worth more, but out of reach.
  - say: >-
      Legionnaire's 3 power is more than this Shark Bay needs. You would like to spend the change on the second
      location.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - shark bay, power 2, coins 1, points 1, depths(1 coin), no manta
        - sunken ships, power 1, coins 1, points 1, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power tired
    draw: bottom 1, bottom 2, north
    judge: conquer bottom 1; conquer bottom 2
    answer: illegal
    hints:
      - How many times does Legionnaire conquer?
