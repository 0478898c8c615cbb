title: Which tile sinks
part: The island
teaches: [sink.enclosed, sink.lagoon]
tasks:
  - say: >-
      One beach is left, and it is cut off from the sea. Every forest around it is on the coast.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        D4: forest, blue
        D5: forest
        E4: forest
        E5: beach, red
        E6: forest
        F5: forest
        F6: mountain
    draw: E5
    goal: Sink a tile that the rules allow.
    until:
      - it is legal under sink.enclosed
    solution:
      - sink E5
    hints:
      - The order of terrain matters more than the coast.
      - No forest sinks while a beach stands.
    mistakes:
      sink D4: ""
      sink F6: ""
  - say: >-
      The only water that F6 touches is the lagoon, G6, and another beach lies on the outer coast. No source says
      whether the lagoon makes a coast. By the referee's own default it does.
    position: |
      players: red, blue
      turn: red
      step: sink
      complete: yes
      board:
        E5: forest
        E6: forest
        F5: forest
        F6: beach, blue
        F7: forest
        F8: beach, red
        G5: mountain
    draw: F6, F7
    goal: Sink a beach without getting wet yourself.
    until:
      - F6 now has sea, blue
    solution:
      - sink F6
    hints:
      - Both beaches touch water.
    mistakes:
      sink F8: That one was under you.
      sink F7: ""
