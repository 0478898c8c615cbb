game: survive
title: Swim to a boat and climb in, in one turn?
about: Red has three moves, and wants to spend two on one swimmer.
players: red, blue
turn: red
board:
  C4: boat(blue)
  C5: red
dispute: swim C5 C4, board C4
