title: Your first turn
part: First course
teaches: [setup.players, setup.player, setup.location-row, turn.clockwise, turn.one-card, effect.source, conquer.pay,
  location.slot, card.discard]
tasks:
  - say: >-
      You are north, a sea king who wins points by taking locations and raising them from the deep. This Shark Bay
      costs 3 power or 2 coins. In your hand, Legionnaire conquers with 3 power, and Sealord buys with 1 coin.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      bottom row:
        - shark bay, power 3, coins 2, points 3, depths(2 power, empty), no manta
        - sunken ships, power 5, coins 3, points 4, depths(1 coin, empty), no manta
      north hand: legionnaire, sealord
      north discards: none
      north mantas: none
    draw: bottom 1
    goal: Play the card that can pay for the Shark Bay.
    until:
      - 'the position now says "playing: legionnaire"'
    solution: [play legionnaire]
    hints:
      - Compare what each card brings with the two prices.
      - 3 power is enough. Type `play` and the card's name.
    mistakes:
      play sealord: Sealord brings 1 coin, and the Shark Bay costs 2.
      conquer bottom 1: Play a card first.
    after: You have 3 power to spend.
  - say: >-
      A location goes by its row and place, such as `bottom 1`. The real location cards and manta faces are not known
      to the referee, so those in these lessons are our own.
    draw: bottom 1, bottom 2
    setup: [setup.location-row]
    goal: Conquer a location with your 3 power.
    until:
      - it is legal under aquatica.conquer.pay
    solution: [conquer bottom 1]
    hints:
      - Only one of the two costs 3 power or less.
      - Type `conquer`, the row and the place.
    mistakes:
      conquer bottom 2: ""
      buy bottom 1: Legionnaire conquers; it cannot buy.
    after: It is yours, though it scores nothing yet.
  - say: >-
      The Shark Bay now lies in slot 1 of your board. Your mantas are helpers, for the next lesson. Sealord is still
      in your hand.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: sealord
      north discards: legionnaire
      north mantas: 1 power, 1 power, 1 coin, 2 coins
      north locations:
        - shark bay, power 3, coins 2, points 3, depths(2 power, empty), no manta
    draw: north
    setup: [setup.players, setup.player]
    goal: Finish your turn.
    until:
      - 'the position now says "turn: south"'
    solution: [end]
    hints:
      - You have played your card for this turn.
      - Type `end`.
    mistakes:
      play sealord: Sealord must wait for your next turn.
    after: That is a whole turn.
