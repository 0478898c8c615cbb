game: survive
players: red, blue, green, yellow
complete: yes
board:
  B1: serpent
  B3: boat(green, yellow)
  B9: boat(blue)
  C11: serpent
  D4: mountain
  D5: forest
  D6: sea, red
  E3: boat(blue, 2 yellow)
  E4: forest, 2 yellow
  E5: forest
  E6: forest, green
  E7: forest, green
  E8: mountain, yellow
  E11: boat
  F2: whale
  F3: forest
  F4: mountain
  F5: sea, shark
  F6: sea, shark
  F7: mountain, blue
  F8: forest
  F9: sea, boat(red, 2 green)
  F10: mountain, green
  G3: sea, blue
  G4: forest, yellow
  G5: forest, blue
  G6: serpent
  G7: forest, red
  G9: sea, red
  H2: green
  H3: sea, whale
  H4: beach, red
  H5: beach
  H6: forest, red
  H7: mountain
  H8: sea, green, yellow
  H9: mountain, blue
  H10: forest, red
  I4: forest, blue, yellow
  I5: forest, 2 green
  I6: beach, blue
  I7: forest, blue
  I9: shark
  J1: boat
  J4: beach, red
  J5: forest, blue
  J6: mountain
  K1: serpent
  K8: yellow
  K10: boat(red)
  K11: serpent
  L9: whale
