game: survive
title: How far does a dolphin go?
about: Red has read that a dolphin goes to any empty hex, and sends it five.
players: red, blue
turn: red
board:
  C6: red
hands:
  red: dolphin
dispute: play dolphin C6 C1
