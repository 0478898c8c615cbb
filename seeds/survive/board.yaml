# The board of the 30th Anniversary edition. A hex is named by its row, A to M from the far side,
# and its count from the left. Hexes are pointy-topped; columns are half a hex wide, so
# neighbours are two columns apart in a row, or one column apart in rows that touch.
rows:
  A: {first column: 5, hexes: 7}
  B: {first column: 2, hexes: 10}
  C: {first column: 1, hexes: 11}
  D: {first column: 2, hexes: 10}
  E: {first column: 1, hexes: 11}
  F: {first column: 0, hexes: 12}
  G: {first column: 1, hexes: 11}
  H: {first column: 0, hexes: 12}
  I: {first column: 1, hexes: 11}
  J: {first column: 2, hexes: 10}
  K: {first column: 1, hexes: 11}
  L: {first column: 2, hexes: 10}
  M: {first column: 5, hexes: 7}
island:
  - [D4, D5, D6, D7]
  - [E4, E5, E6, E7, E8]
  - [F3, F4, F5, F6, F7, F8, F9, F10]
  - [G3, G4, G5, G7, G8, G9]
  - [H3, H4, H5, H6, H7, H8, H9, H10]
  - [I4, I5, I6, I7, I8]
  - [J4, J5, J6, J7]
lagoon: G6
serpents: [B1, C11, G6, K1, L10]
# Sea hexes, though painted as sand. The safe islands lie beyond them.
landings:
  NW: [B1, C1]
  NE: [B10, C11]
  SW: [K1, L1]
  SE: [K11, L10]
