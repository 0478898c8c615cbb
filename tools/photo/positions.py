"""What stands on the board in a scene."""

from collections.abc import Sequence
from random import Random

import referee
from referee.core.simulate import of_one_kind
from referee.games.survive.board import HEXES, ISLAND, LANDINGS, distance
from referee.games.survive.move import Move
from referee.games.survive.pieces import COLOURS, CREATURES, SEA, TERRAINS, Cell, Explorer, Explorers, cell
from referee.games.survive.state import State

_EAGERNESS = {"board": 30.0, "sail": 6.0, "walk": 3.0, "land": 10.0, "swim": 0.6, "jump": 0.05}
"""An even choice of moves leaves the boats empty."""


def _pick(moves: Sequence[Move], chance: Random) -> Move:
    alike: list[Move] = of_one_kind(moves, chance, _EAGERNESS, 0.4)
    if alike[0].verb != "sail":
        return chance.choice(alike)
    return min(chance.choices(alike, k=3), key=lambda move: min(distance(move.path[-1], end) for end in LANDINGS))


def played(chance: Random, sunk: int) -> State:
    """A legal position at the start of a turn, with that many tiles sunk, or fewer if the game ends first."""
    position = referee.new("survive", chance.choice([2, 3, 4, 4, 4]), chance.getrandbits(32))
    last: State = position.scene()
    while moves := position.moves():
        state: State = position.scene()
        if state.step == "tile":
            last = state
            if sum(here.is_sea for here in map(state.board.__getitem__, ISLAND)) >= sunk:
                break
        position = position.play(_pick(moves, chance))
    return last


def mid_game(chance: Random) -> State:
    """With 6 to 30 tiles sunk, a loaded boat and a swimmer."""
    while True:
        state = played(chance, chance.randint(6, 30))
        cells = state.board.values()
        if any(here.boat for here in cells) and any(here.is_sea and here.explorers for here in cells):
            return state


def crowded(chance: Random) -> dict[str, Cell]:
    """Far more pieces than the box holds, and some hexes that the rules forbid, so that each picture teaches more.

    The network must see what is there. The rules come in afterwards.
    """
    land, busy = chance.random(), chance.uniform(0.25, 0.6)

    def some(weights: Sequence[float]) -> Explorers:
        count = chance.choices(range(len(weights)), weights)[0]
        colours = chance.choices(COLOURS, k=3)
        return tuple(Explorer(chance.choice(colours)) for _ in range(count))

    def one(place: str) -> Cell:
        if place in ISLAND and chance.random() < land:
            return cell(chance.choice(TERRAINS), some((20, 40, 24, 11, 4, 1)), None, ())
        if chance.random() > (0.7 if place in LANDINGS else busy):
            return cell(SEA, (), None, ())
        boat = some((18, 24, 26, 32)) if chance.random() < 0.45 else None
        count = chance.choices(range(3), (60, 35, 5) if boat is None else (88, 12, 0))[0]
        swimmers = some((92, 6, 2) if count else (4, 58, 24, 11, 3) if boat is None else (68, 22, 8, 2))
        return cell(SEA, swimmers, boat, tuple(sorted(chance.choices(CREATURES, k=count))))

    return {place: one(place) for place in HEXES}
