game: aquatica
title: May I decline a reef token?
about: North has recruited, and likes the tokens that are there.
players: north, south
turn: north
modules: reefs
characters: meg, healer
dispute: play diplomatic crab; recruit meg; end
