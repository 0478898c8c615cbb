game: survive
players: red, blue, green, yellow
turn: red
step: setup
complete: yes
board:
  B1: serpent
  C11: serpent
  D4: mountain(whirlpool)
  D5: forest(move shark)
  D6: forest(shark)
  D7: mountain(whirlpool)
  E4: beach(move shark)
  E5: beach(whale)
  E6: forest(boat)
  E7: mountain(whirlpool)
  E8: beach(shark)
  F3: forest(move whale)
  F4: forest(repel whale)
  F5: mountain(whirlpool)
  F6: forest(whirlpool)
  F7: mountain(repel shark)
  F8: mountain(volcano)
  F9: forest(whirlpool)
  F10: beach(wind)
  G3: forest(boat)
  G4: forest(shark)
  G5: beach(repel shark)
  G6: serpent
  G7: forest(repel whale)
  G8: beach(move serpent)
  G9: forest(whale)
  H3: forest(boat)
  H4: beach(whale)
  H5: forest(repel shark)
  H6: forest(dolphin)
  H7: beach(boat)
  H8: beach(dolphin)
  H9: beach(move whale)
  H10: mountain(shark)
  I4: beach(shark)
  I5: beach(dolphin)
  I6: forest(whale)
  I7: beach(shark)
  I8: beach(wind)
  J4: beach(whale)
  J5: mountain(repel whale)
  J6: beach(dolphin)
  J7: forest(move serpent)
  K1: serpent
  L10: serpent
hands:
  red: none
  blue: none
  green: none
  yellow: none
to place: red worth 2, red worth 6, 2 red worth 3, 2 red worth 1, red worth 2, red worth 5, red worth 1, red worth 4, blue worth 1, blue worth 2, blue worth 1, blue worth 3, blue worth 6, blue worth 3, blue worth 5, blue worth 4, blue worth 2, blue worth 1, green worth 6, green worth 1, 2 green worth 2, green worth 5, 2 green worth 3, 2 green worth 1, green worth 4, yellow worth 6, yellow worth 1, yellow worth 3, yellow worth 2, yellow worth 5, yellow worth 1, yellow worth 2, yellow worth 1, yellow worth 3, yellow worth 4
log:
  - place J4
  - place F5
  - place G7
  - place E7
  - place I4
  - place F7
  - place G3
  - place H5
  - place H4
  - place D4
  - place F4
  - place I5
  - place F6
  - place J5
  - place J6
  - place H8
  - place I8
  - place H3
  - place G5
  - place G4
  - place F8
  - place J7
  - place G8
  - place E4
  - place E5
  - place H10
  - place D7
  - place I7
  - place H7
  - place G9
  - place E6
  - place D6
  - place E8
  - place F3
  - place D5
  - place H9
  - place F9
  - place H6
  - place F10
  - place I6
  - place boat G2
  - place boat E10
  - place boat D8
  - place boat I10
  - place boat I9
  - place boat C8
  - place boat G10
  - place boat H11
  - walk E5 E4
  - sail C8 C7
  - sail C7 C6
  - sink H9
  - reveal move whale
  - roll serpent
  - serpent C11 C10
  - walk F5 F4
  - board H10 H11
  - walk J7 J6
  - sink F10
  - reveal wind
  - roll serpent
  - pass
  - walk D7 E8
  - swim E8 E9
  - walk G3 F3
  - sink G5
  - reveal repel shark
  - roll shark
  - walk I5 H5
  - walk I7 J6
  - walk H5 H6
  - sink I4
  - reveal shark
  - roll shark
  - shark I4 J3
  - walk F9 G8
  - sail C6 C7
  - swim J4 K4
  - sink J6
  - reveal dolphin
  - roll shark
  - shark J3 I4
  - play wind D8 D9
  - walk H6 I5
  - sail G10 G11
  - swim G9 H9
  - sink I8
  - reveal wind
  - roll serpent
  - serpent K1 K2
  - walk G8 F8
  - sail C7 B6
  - sail I9 I8
  - sink H7
  - reveal boat
  - roll serpent
  - serpent K2 K3
  - sail B6 B7
  - walk D6 D5
  - sail E10 D10
  - sink I7
  - reveal shark
  - roll serpent
  - serpent C10 C11
  - play dolphin I8 J10
  - walk E4 F5
  - walk E8 F9
  - sail G11 F12
  - sink E4
  - reveal move shark
  - roll serpent
  - serpent C11 B10
  - play wind G2 H2
  - sail B7 C7
  - swim J5 J6
  - sail H2 I1
  - sink G8
  - reveal move serpent
  - roll serpent
  - serpent K3 K4
  - walk F4 F3
  - sail D9 C9
  - sail D10 C10
  - sink J4
  - reveal whale
  - roll serpent
  - serpent K4 K5
  - sail I8 I7
  - swim H6 G5
  - sink H4
  - reveal whale
  - roll shark
  - shark I4 J4
  - play shark J4 H2
  - sail I10 I11
  - walk F5 G4
  - walk F8 F7
  - sink E5
  - reveal whale
  - roll shark
  - shark I7 J6
  - repel
  - sail C9 D9
  - sink I5
  - reveal dolphin
  - roll shark
  - shark H2 F2
  - sail D9 D8
  - sink H8
  - reveal dolphin
  - roll whale
  - whale H4 K5
  - swim D5 E5
  - sail C7 B7
  - swim H5 I5
  - sink E8
  - reveal shark
  - roll serpent
  - serpent B1 C2
  - play whale K5 A3
  - swim G8 H8
  - walk F7 E7
  - sink D5
  - reveal move shark
  - roll shark
  - shark E8 C9
  - play serpent G6 K6
  - swim H3 H2
  - sink I6
  - reveal whale
  - roll serpent
  - serpent C2 B1
  - sail C10 C11
  - swim E6 D5
  - swim G7 G6
  - sink E6
  - reveal boat
  - roll shark
  - shark C9 A6
  - sail B7 C8
  - sail C11 C10
  - swim I6 J6
  - sink H5
  - reveal repel shark
  - roll serpent
  - serpent B1 C1
  - walk G4 F4
  - swim H8 H7
  - sail I1 H2
  - sink G7
  - reveal repel whale
  - roll whale
  - whale J4 J3
  - play dolphin J6 K8
  - swim D4 D5
  - walk F7 F6
  - sink G4
  - reveal shark
  - roll shark
  - shark G4 G5
  - repel
  - play dolphin E9 F11
  - sink F9
  - reveal whirlpool
  - roll serpent
  - serpent K5 K6
  - swim E4 E5
  - sail D8 E9
  - sail I11 I10
  - sink F3
  - reveal move whale
  - roll serpent
  - serpent C1 C2
  - play shark F2 A4
  - sail C8 C9
  - swim H4 I3
  - sail I7 H8
  - sink H3
  - reveal boat
  - roll serpent
  - serpent C2 B1
  - sail H8 I8
  - sail H2 I2
  - swim I5 I4
  - sink G3
  - reveal boat
  - roll shark
  - shark A6 C7
  - sail G3 H4
  - sail E9 D8
  - sail F12 F11
  - sink J7
  - reveal move serpent
  - roll shark
  - shark C7 C8
  - play whale E5 C4
  - sail C10 D9
  - sail H4 I3
  - swim E5 E4
  - sink F4
  - reveal repel whale
  - roll whale
  - whale C4 F4
  - sail H7 G6
  - sail G6 G5
  - sail I8 H8
  - sink F6
  - reveal whirlpool
  - roll whale
  - whale J3 H2
  - sail H8 H7
  - swim H2 I2
  - sail C9 B9
  - sink H6
  - reveal dolphin
  - roll shark
  - shark C8 C6
  - play serpent B1 J8
  - sail D8 C8
  - sail I3 J2
  - swim F3 F4
  - sink D6
  - reveal shark
  - roll shark
  - shark C6 D5
  - sail H7 G7
  - swim E7 D6
  - sail I10 J9
  - sink G9
  - reveal whale
  - roll serpent
  - serpent J8 I9
  - swim F4 F3
  - swim E7 E6
  - sail J2 J1
  - sink E7
  - reveal whirlpool
  - roll shark
  - shark A4 A3
  - sail J9 I10
  - sail F11 E10
  - sail D9 C9
  - sink F5
  - reveal whirlpool
  - roll shark
  - shark D5 B5
  - sail H3 G3
  - sail E10 F10
  - swim F3 E2
  - sink F8
  - reveal volcano
