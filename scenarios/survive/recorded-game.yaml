game: survive
title: A whole game for three, from set-up to volcano
about: Played by a simple greedy program, with every hidden thing dealt and given.
players: red, blue, green
turn: red
step: setup
complete: yes
board:
  B1: serpent
  C11: serpent
  D4: beach(shark)
  D5: forest(move shark)
  D6: beach(move serpent)
  D7: forest(boat)
  E4: forest(repel shark)
  E5: beach(repel shark)
  E6: mountain(repel shark)
  E7: mountain(whirlpool)
  E8: beach(shark)
  F3: forest(boat)
  F4: beach(dolphin)
  F5: beach(whale)
  F6: beach(wind)
  F7: beach(move shark)
  F8: beach(move whale)
  F9: mountain(volcano)
  F10: forest(boat)
  G3: mountain(repel whale)
  G4: forest(whirlpool)
  G5: forest(shark)
  G6: serpent
  G7: beach(dolphin)
  G8: mountain(whirlpool)
  G9: beach(whale)
  H3: mountain(whirlpool)
  H4: beach(dolphin)
  H5: beach(whale)
  H6: mountain(whirlpool)
  H7: beach(boat)
  H8: forest(move whale)
  H9: forest(whale)
  H10: beach(wind)
  I4: forest(repel whale)
  I5: forest(whale)
  I6: forest(dolphin)
  I7: forest(repel whale)
  I8: mountain(shark)
  J4: forest(shark)
  J5: beach(shark)
  J6: forest(move serpent)
  J7: forest(whirlpool)
  K1: serpent
  L10: serpent
hands:
  red: none
  blue: none
  green: none
to place: red worth 4, red worth 5, red worth 2, red worth 1, red worth 6, 2 red worth 3, 2 red worth 1, red worth 2, blue worth 6, blue worth 4, blue worth 3, blue worth 1, blue worth 5, 2 blue worth 1, 2 blue worth 2, blue worth 3, green worth 1, green worth 5, green worth 4, green worth 1, green worth 3, green worth 6, green worth 2, green worth 3, green worth 1, green worth 2
log:
  # Set-up
  - place H10
  - place H3
  - place F3
  - place F10
  - place E4
  - place F4
  - place J7
  - place G9
  - place E8
  - place H4
  - place H9
  - place J4
  - place D7
  - place G3
  - place D4
  - place I4
  - place F9
  - place I8
  - place G8
  - place D5
  - place E5
  - place H5
  - place I7
  - place J5
  - place H8
  - place E7
  - place D6
  - place I5
  - place F8
  - place F5
  - place boat J3
  - place boat K4
  - place boat E3
  - place boat E9
  - place boat H2
  - place boat D3
  # Turn 1: red
  - board I4 J3
  - board F10 E9
  - sail E9 E10
  - sink D6
  - reveal move serpent
  - roll serpent
  - serpent L10 K11
  # Turn 2: blue
  - board E4 D3
  - board H3 H2
  - sail H2 I2
  - sink J5
  - reveal shark
  - roll whale
  # Turn 3: green
  - board D4 D3
  - board J4 K4
  - board F4 E3
  - sink H4
  - reveal dolphin
  - roll shark
  - shark J5 K7
  # Turn 4: red
  - sail E10 D10
  - sail J3 K3
  - sail K3 K2
  - sink E8
  - reveal shark
  - roll shark
  - pass
  # Turn 5: blue
  - sail I2 J1
  - sink H5
  - reveal whale
  - roll whale
  - whale H5 I3
  # Turn 6: green
  - board F3 E3
  - sail E3 D2
  - sail D2 C2
  - sink F8
  - reveal move whale
  - roll whale
  - whale I3 K2
  # Turn 7: red
  - walk H8 I8
  - sink G9
  - reveal whale
  - roll whale
  - whale K2 J1
  # Turn 8: blue
  - sail D3 D2
  - board D2 C2
  - sink H10
  - reveal wind
  - roll serpent
  - serpent C11 D10
  # Turn 9: green
  - play dolphin D6 A3
  - sail C2 C1
  - land C1 from boat
  - land C1 from boat
  - sink F7
  - reveal move shark
  - roll serpent
  - serpent B1 C1
  # Turn 10: red
  - swim H10 I10
  - swim H4 I3
  - swim K2 L1
  - sink D4
  - reveal shark
  - roll serpent
  - serpent K1 J1
  # Turn 11: blue
  - sink E5
  - reveal repel shark
  - roll serpent
  - serpent J1 J2
  # Turn 12: green
  - sail K4 K3
  - sail K3 K2
  - sail D2 C2
  - sink H7
  - reveal boat
  - roll serpent
  - serpent J2 I3
  # Turn 13: red
  - walk I5 I4
  - land L1 from water
  - sink F5
  - reveal whale
  - roll serpent
  - serpent C1 C2
  # Turn 14: blue
  - board I7 H7
  - swim G9 H10
  - walk G3 F3
  - sink F6
  - reveal wind
  - roll shark
  - shark D4 E5
  # Turn 15: green
  - play whale G9 H4
  - sail K2 L1
  - land L1 from boat
  - swim A3 A2
  - sink F4
  - reveal dolphin
  - roll whale
  - whale F5 H7
  # Turn 16: red
  - walk G8 H9
  - swim H5 H4
  - swim I10 J10
  - sink G7
  - reveal dolphin
  - roll whale
  - pass
  # Turn 17: blue
  - sink D7
  - reveal boat
  - roll serpent
  - serpent K11 J10
  # Turn 18: green
  - play dolphin F5 D2
  - sink H9
  - reveal whale
  - roll serpent
  - serpent I3 H4
  # Turn 19: red
  - play dolphin H9 J9
  - sail D7 D8
  - sail D8 C9
  - sail C9 C10
  - sink D5
  - reveal move shark
  - roll serpent
  - serpent C2 D2
  # Turn 20: blue
  - sink J7
  - reveal whirlpool
  - roll whale
  - whale J1 K4
  # Turn 21: green
  - sink I4
  - reveal repel whale
  - roll serpent
  - serpent D10 C10
  # Turn 22: red
  - swim I4 I3
  - sink F3
  - reveal boat
  - roll serpent
  - serpent G6 H7
  # Turn 23: blue
  - play wind F3 C1
  - land C1 from boat
  - swim D5 D4
  - swim H10 I10
  - sink I6
  - reveal dolphin
  - roll serpent
  - serpent J10 J9
  # Turn 24: green
  - swim A2 B3
  - sail L1 K1
  - sail K1 L1
  - sink I5
  - reveal whale
  - roll serpent
  - serpent J9 I10
  # Turn 25: red
  - play shark E5 I11
  - swim I3 J2
  - sail C1 D1
  - sail D1 D2
  - sink G5
  - reveal shark
  - roll shark
  - shark E8 F8
  - blue: repel
  # Turn 26: blue
  - play dolphin H9 K10
  - swim D4 C4
  - swim K10 K11
  - swim F8 E8
  - sink H8
  - reveal move whale
  - roll whale
  - pass
  # Turn 27: green
  - swim B3 B2
  - sail D2 D1
  - sail D1 E2
  - sink J4
  - reveal shark
  - roll serpent
  - serpent D2 E3
  # Turn 28: red
  - swim J2 K2
  - sail L1 K2
  - sail E2 D2
  - sink E4
  - reveal repel shark
  - roll shark
  - shark I11 K11
  # Turn 29: blue
  - swim E8 E9
  - swim C4 C3
  - walk F9 F10
  - sink J6
  - reveal move serpent
  - roll serpent
  - serpent I10 H10
  # Turn 30: green
  - sink F10
  - reveal boat
  - roll shark
  - shark G5 F5
  # Turn 31: red
  - swim K2 K1
  - sail K2 J2
  - sail D2 E3
  - sink I7
  - reveal repel whale
  - roll whale
  - whale H9 F10
  # Turn 32: blue
  - swim C3 B2
  - swim E9 D9
  - swim F10 E10
  - sink G4
  - reveal whirlpool
  - roll whale
  - pass
  # Turn 33: green
  - sink E7
  - reveal whirlpool
  - roll whale
  - pass
  # Turn 34: red
  - play serpent E3 A5
  - land K1 from water
  - sail J2 I2
  - sail E3 F3
  - sink G8
  - reveal whirlpool
  - roll serpent
  - serpent C10 D9
  # Turn 35: blue
  - play serpent H7 K5
  - sink I8
  - reveal shark
  - roll serpent
  - pass
  # Turn 36: green
  - play shark K11 I7
  - swim B2 B1
  - sail I2 H2
  - sail H2 I2
  - sink H3
  - reveal whirlpool
  - roll serpent
  - serpent D9 E10
  # Turn 37: red
  - sink G3
  - reveal repel whale
  - roll shark
  - shark I7 K7
  # Turn 38: blue
  - play whale K4 K6
  - swim B2 B1
  - sail F3 F4
  - sail F4 F5
  - sink E6
  - reveal repel shark
  - roll whale
  - pass
  # Turn 39: green
  - land B1 from water
  - sink F9
  - reveal volcano
