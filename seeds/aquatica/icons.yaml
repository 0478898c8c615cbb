# The card language: for each effect, the words to type, what it means, and other spellings.
# N stands for a number and TYPE for a type of location. `rules aquatica --icons` prints this.
Resources:
  N coins:
    means: A plus, a number and a gold coin. Gain that many coins.
    also: [N gold, coins N]
  N power:
    means: A plus, a number and a red trident. Gain that much power.
    also: [N tridents, N strength, power N]
  N power for TYPE:
    means: Power with the mark of one type of location. It conquers that type alone, as in `2 power for shark bay`.
    also: [N TYPE power, N power TYPE, N power against TYPE, N power only for TYPE, N power to conquer TYPE, N power vs TYPE]
  N coins or N power:
    means: Coins and power with a stroke between them. Gain whichever the payment needs.
Effects on depths, mantas and cards:
  empty:
    means: A depth that is a plain dark circle. It must be raised past.
    also: [blank]
  raise N:
    means: A number and an arrow up. Raise locations by that many depths in all.
    also: [raise by N, raise N depths, raise others N, raise other N, raise another N, N raise]
  raise fully:
    means: Raise one location until no depth shows.
    also: [fully raise, fully rise, full raise, raise all, rise fully]
  raise up to N:
    means: A range of numbers and an arrow up. Raise one location by as many of those as you like.
  score N:
    means: A treasure chest. Score that many fully risen locations; `score` alone is one.
    also: [score, chest, score N locations, score location]
  free recruit:
    means: Recruit a character from the row, and pay nothing.
    also: [recruit free, recruit for free, recruit character for free]
  take back N:
    means: Return that many characters from your discards to your hand; `take back` alone is one.
    also: [take back, take N back, take back character, take back N characters]
  tire others:
    means: Every other player turns one ready manta to its tired side.
    also: [tire other mantas, others tire, others flip, tire]
  copy:
    means: Use any effect that shows on a depth of another of your locations.
    also: [copy effect, copy depth]
  N coral:
    means: Add that much coral to your supply; `coral` alone is one.
    also: [coral]
Words on characters and tribes:
  conquer:
    means: Conquer one location, paying power.
    also: [conquer location, conquer 1, conquer 1 location]
  buy:
    means: Buy one location, paying coins.
    also: [buy location, buy 1, buy 1 location]
  recruit:
    means: Recruit one character or tribe, paying coins.
    also: [recruit character, recruit 1, recruit 1 character]
  scout:
    means: Renew the rows of locations.
  seed N:
    means: Put a coral on each of that many of your locations; `seed` alone is one.
    also: [seed]
  defend:
    means: Put one of your mantas on a location in the rows.
  recall:
    means: Matrona's effect.
    also: [matrona]
  ready mantas:
    means: Turn all your mantas to their ready side.
    also: [ready all mantas, ready all your mantas, refresh mantas]
  take back all:
    means: Return all your discards to your hand.
    also: [take back all discards]
  discard N:
    means: Discard that many characters from your hand; `discard` alone is one.
    also: [discard, discard character, discard N characters]
  replay for N coins:
    means: Pay that, and play a character from your discards; `replay` alone is free.
  salvage:
    means: Take any discarded location for nothing.
  discard location:
    means: Discard one location from either row of the main board.
    also: [discard 1 location]
  extra seed:
    means: A tribe's ongoing bonus. Once a turn, after a Seed, seed any of your locations.
    also: [seed again, additional seed]
  remove leftmost:
    means: Put the leftmost character of the row out of the game.
  take reef:
    means: Take any reef token from the row.
  score while seeded:
    means: Score a location, and again each time that the one scored had coral.
  N power per defended:
    means: Gain that much power for each defended location, anyone's.
    also: [N power per defended location, N power for each defended location]
  power pays coins:
    means: Power may pay the next price in coins.
  nothing:
    means: The card has no effect.
    also: [none, no effect]
  maybe more:
    means: The card may do more than is typed, at any point. The referee asks when that would decide.
Abilities of reef tokens:
  N more:
    means: The depth that is exploited gives that much more of its resource.
    also: [N more of each resource, N extra]
  seed if cheap:
    means: Seed the location that enters, if it is worth 3 points or less.
