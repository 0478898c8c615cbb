game: survive
players: red, blue, green, yellow
turn: blue
step: creature
moves left: 2
drew: dolphin
rolled: shark
complete: yes
board:
  B1: serpent
  B10: serpent
  C7: boat
  C10: boat
  D4: mountain(whirlpool), blue worth 1
  D5: forest(move shark), green worth 1, yellow worth 1
  D6: forest(shark)
  D7: mountain(whirlpool)
  D9: boat
  E4: sea, yellow worth 1
  E5: sea, whale
  E6: forest(boat), green worth 1
  E7: mountain(whirlpool), yellow worth 6
  E8: beach(shark)
  E9: green worth 3
  F3: forest(move whale), blue worth 2, green worth 1, green worth 2
  F4: forest(repel whale), blue worth 1
  F5: mountain(whirlpool)
  F6: forest(whirlpool), red worth 3
  F7: mountain(repel shark), blue worth 2, red worth 1
  F8: mountain(volcano), green worth 3
  F9: forest(whirlpool), red worth 1
  F10: sea, green worth 4
  F12: boat
  G3: forest(boat)
  G4: forest(shark), yellow worth 5, red worth 2
  G5: sea, green worth 5, yellow worth 1
  G6: serpent
  G7: forest(repel whale), green worth 6
  G8: sea, red worth 4
  G9: forest(whale)
  H2: shark
  H3: forest(boat), blue worth 6
  H4: sea, red worth 3, whale
  H5: forest(repel shark), yellow worth 3
  H6: forest(dolphin)
  H7: sea, boat(red worth 5)
  H8: beach(dolphin), yellow worth 2
  H9: sea, yellow worth 3, blue worth 4
  H10: mountain(shark)
  H11: boat(blue worth 5)
  I1: boat
  I5: sea, blue worth 1
  I6: forest(whale), yellow worth 4
  I7: sea, boat
  I11: boat
  J4: sea, whale
  J5: mountain(repel whale)
  J6: sea, green worth 2, blue worth 3, yellow worth 2, blue worth 3
  J7: forest(move serpent)
  J10: red worth 1
  K5: serpent
  L10: serpent
hands:
  red: move whale
  blue: dolphin, move serpent
  green: none
  yellow: none
lost: red worth 6, red worth 2
