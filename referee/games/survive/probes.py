"""What the conformance suite needs in order to probe Survive."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from referee.games.survive.board import HEXES, ISLAND, NEIGHBOURS, distance
from referee.games.survive.move import PASS, REPEL, ROLLS, Move
from referee.games.survive.movers import picks
from referee.games.survive.pieces import COLOURS, CREATURES, GREEN_BACKS, RED_BACKS, Explorer
from referee.games.survive.state import State


def candidates(state: State, chance: Random) -> Iterator[Move]:
    yield from (PASS, *(Move("reveal", (), back) for back in (*GREEN_BACKS, *RED_BACKS)))
    # A later move, or a later defender's `repel`, declines for those who are asked before, and is left out of the list.
    if state.step != "defend" or (state.attack and len(state.attack.threatened) == 1):
        yield REPEL
    if state.step == "defend":
        return
    yield from ROLLS
    yield from (Move("sink", (place,)) for place in ISLAND)
    crew = sorted(chance.choices(state.seats.colours, k=int(state.readings["boat-capacity"])), key=COLOURS.index)
    yield Move("rescue", who=tuple(map(Explorer, crew)))
    busy = [place for place, here in state.board.items() if not here.is_empty]
    for origin in [*chance.sample(busy, min(len(busy), 8)), *chance.sample(HEXES, 2)]:
        here = state.board[origin]
        far = chance.sample([place for place in HEXES if 0 < distance(origin, place) <= 4], 4)
        yield Move("place", (origin,), "boat")
        yield from (Move("sail", (origin, target)) for target in NEIGHBOURS[origin])
        yield from (Move("wind", (origin, target)) for target in far)
        for creature in here.creatures or [chance.choice(CREATURES)]:
            yield from (
                Move(verb, (origin, to), what) for to in far for verb, what in ((creature, ""), ("relocate", creature))
            )
        for who in picks(state.seats.colours_of[state.turn]):
            yield from (Move(verb, (origin,), "", who) for verb in ("place", "board", "jump"))
            yield from (Move("land", (origin,), what, who) for what in ("boat", "water"))
            yield from (Move("dolphin", (origin, target), "", who) for target in far)
            yield from (
                Move(verb, (origin, to), "", who) for to in NEIGHBOURS[origin] for verb in ("walk", "board", "swim")
            )


def census(state: State) -> Counter[str]:
    return Counter(f"{explorer.colour} worth {explorer.worth}" for explorer in state.explorers())
