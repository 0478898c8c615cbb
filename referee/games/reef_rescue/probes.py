"""What the conformance suite needs in order to probe Reef Rescue."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random

from referee.core.readings import Readings
from referee.games.reef_rescue.move import PUSHES, STOP, Move
from referee.games.reef_rescue.ocean import COORDINATES, PLACES
from referee.games.reef_rescue.state import State


def candidates(state: State, chance: Random) -> Iterator[Move]:
    yield from (STOP, Move("reveal", (), "giant stranger"))
    yield from (Move(verb, (place,)) for verb in (*PUSHES, "flip") for place in chance.sample(PLACES, 10))
    row, column = COORDINATES[chance.choice(PLACES)]
    block = [place for place, (r, c) in COORDINATES.items() if abs(r - row) <= 1 and abs(c - column) <= 1]
    near = sorted({*state.in_hand, *chance.sample(PLACES, 2)})
    for size in (1, 2, 3, 4):
        yield from (Move("beam", pick) for pick in combinations(block[:7], size))
        yield from (Move(verb, pick) for pick in combinations(near, size) for verb in ("keep", "peek", "put"))


def can_end(readings: Readings) -> bool:
    """Most tiles are Little Creatures, so some action must keep them."""
    return readings["beam-keeps-little"] == "yes" or readings["dive-keeps"] != "sets"


def census(state: State) -> Counter[str]:
    return state.known_faces()
