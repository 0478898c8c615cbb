# The page's form. The layout is that of seeds/oceans/form.yaml. The creatures' names are those of the practice mix.
pickers:
  action: {many: true, options: [beam, peek, fin, dive]}
  face: {options: ["little {2-4}", giant whale, giant turtle, giant ray, giant shark, reef, garbage]}
  tile:
    many: true
    options: ["little {2-4}", whole giant whale, whole giant turtle, whole giant ray, whole giant shark, whole reef]
  place: {many: true, options: ["A{1-8}", "B{1-8}", "C{1-8}", "D{1-8}", "E{1-8}"]}
rows:
  - {label: Actions, path: [actions, PLAYER], pick: [action]}
  - {label: Rescued, path: [rescued, PLAYER], pick: [tile]}
  - {label: Gaps, path: [gaps], pick: [place]}
  - {section: Row A, label: "", path: [ocean], keys: [A1, A2, A3, A4, A5, A6, A7, A8], pick: [face]}
  - {section: Row B, label: "", path: [ocean], keys: [B1, B2, B3, B4, B5, B6, B7, B8], pick: [face]}
  - {section: Row C, label: "", path: [ocean], keys: [C1, C2, C3, C4, C5, C6, C7, C8], pick: [face]}
  - {section: Row D, label: "", path: [ocean], keys: [D1, D2, D3, D4, D5, D6, D7, D8], pick: [face]}
  - {section: Row E, label: "", path: [ocean], keys: [E1, E2, E3, E4, E5, E6, E7, E8], pick: [face]}
