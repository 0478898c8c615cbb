title: Raising icons
part: Icons
teaches: [icon.raise, icon.raise-fully, icon.raise-up-to-three, raise.other-location, depth.empty]
tasks:
  - say: A plain dark circle is an empty depth. Slot 1 has 2 power just beneath one, and you have played Legionnaire.
    position: |
      players: north, south
      turn: north
      step: main
      playing: legionnaire
      modules: none
      bottom row:
        - shark bay, power 5, coins 3, points 5, depths(1 coin), no manta
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 4, depths(empty, 2 power), no manta
    draw: bottom 1, north
    judge: exploit 1
    answer: illegal
    hints:
      - An empty depth has no reward to take.
  - say: >-
      A number with an arrow is a raise, and `raise 2` may be split. Slots 2 and 3 are both blocked by an empty depth.
      You have already played your card.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(raise 2, empty), no manta
        - points 4, depths(empty, 2 power), no manta
        - points 5, depths(empty, 2 coins), no manta
    draw: north
    goal: Uncover both the power and the coins.
    until:
      - 'the position now says "north locations 2: points 4, depths(2 power), no manta"'
      - 'the position now says "north locations 3: points 5, depths(2 coins), no manta"'
    solution: [exploit 1, raise 2 by 1, raise 3 by 1]
    moves: 3
    hints:
      - Exploit slot 1, then share its raise out.
      - Raise slots 2 and 3 by 1 each.
    mistakes:
      exploit 2: ""
      raise 2 by 1: ""
  - say: Slot 1 had `raise 1` above an empty depth. It would be handy to clear that one too.
    position: |
      players: north, south
      turn: north
      step: before
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(raise 1, empty), no manta
        - points 4, depths(empty, 2 power), no manta
    draw: north
    judge: exploit 1; raise 1 by 1
    answer: illegal
    hints:
      - Which location did the raise come from?
  - say: >-
      `raise fully` takes one location all the way up, however deep it is. Exploit it, and then raise that location by
      all its depths.
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(raise fully, empty), no manta
        - points 2, depths(1 coin), no manta
        - points 9, depths(empty, empty, 1 coin, empty), no manta
    draw: north
    goal: Make your most valuable location fully risen.
    until:
      - 'the position now says "north locations 3: points 9, risen, no manta"'
    solution: [exploit 1, raise 3 by 4]
    moves: 2
    hints:
      - Exploit slot 1 first.
      - Slot 3 has four depths.
    mistakes:
      exploit 3: ""
  - say: "`raise up to 3` works on one location, and you choose how far. Remember that a covered depth gives nothing."
    position: |
      players: north, south
      turn: north
      step: after
      modules: none
      north hand: matrona
      north discards: none
      north mantas: 1 power, 1 coin
      north locations:
        - points 3, depths(raise up to 3, empty), no manta
        - points 7, depths(empty, empty, 3 power, empty), no manta
    draw: north
    goal: Leave `3 power` on top in slot 2.
    until:
      - 'the position now says "north locations 2: points 7, depths(3 power, empty), no manta"'
    solution: [exploit 1, raise 2 by 2]
    moves: 2
    hints:
      - You need not use all three.
      - Exploit slot 1, and cover just the two empty depths.
    mistakes:
      exploit 2: ""
