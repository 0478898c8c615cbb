title: Playing alone
part: Set-up
teaches: [solo.rival]
tasks:
  - say: >-
      Alone, you race a rival who takes a place on a goal track whenever you rest or scout. You hold only Matrona, and
      after playing her you choose the track with `rival GOAL`. You are close to `three-scored` and `two-wild`, and
      the rival is already on `five-on-board`.
    position: |
      players: north
      turn: north
      step: before
      modules: none
      goals:
        eight-in-hand: none
        five-on-board: rival
        three-scored: none
        two-wild: none
      north hand: matrona
      north discards: sealord
      north mantas: 1 power, 1 coin
    draw: none
    goal: Rest, and keep the first place free on both of your goals.
    until:
      - 'the position now says "goals eight-in-hand: rival"'
    solution: [play matrona, rival eight-in-hand]
    moves: 2
    hints:
      - Play Matrona, then give the rival a track that you do not want.
      - The rival cannot go twice on one track, which leaves `eight-in-hand`.
    mistakes:
      rival eight-in-hand: Play Matrona first.
