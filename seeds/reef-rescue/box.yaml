# The real mix of the 40 tiles is not known, beyond the three reef sections. This one is the
# referee's own, for practice games. A ruling uses it only where the file says `mix: practice`.
practice mix:
  little 2: 10
  little 3: 8
  little 4: 6
  giant whale: 2
  giant turtle: 2
  giant ray: 2
  giant shark: 2
  reef: 3
  garbage: 5
