"""From an earlier position to the photo's: which way round the board is, whose value is whose, and what changed."""

from collections import Counter
from collections.abc import Mapping, Set
from functools import cache, reduce
from itertools import combinations
from operator import and_

import numpy as np

from referee.games.survive.board import HEXES, ISLAND, distance
from referee.games.survive.pieces import (
    COLOURS,
    CREATURES,
    SEA,
    TERRAINS,
    TILE,
    UNTYPED,
    Cell,
    Explorer,
    Explorers,
)
from referee.games.survive.state import State
from referee.vision.draft import Change
from referee.vision.photos import Array
from referee.vision.survive import canvas
from referee.vision.survive.contents import counts, spelled
from referee.vision.survive.looking import Odds

_STRANGER = 2
"""In steps, what it costs to suppose that an explorer has gone, or has come from nowhere."""

Spot = tuple[str, bool]
"""A hex, and whether in its boat."""


def agreement(earlier: State, odds: Odds, seen: Array) -> tuple[float, int]:
    """How well the photo follows from the earlier position, in log odds; and how many tiles contradict it."""
    score, clashes = 0.0, 0
    for index, (place, here) in enumerate(earlier.cells().items()):
        if not seen[index]:
            continue
        ground = dict(zip(canvas.GROUNDS, odds["ground"][index], strict=True))
        tile = sum(ground[terrain] for terrain in TERRAINS)
        if place in ISLAND and here.terrain != UNTYPED:
            # A tile may sink, but none comes back or changes its face.
            same = tile if here.terrain == TILE else 1 - tile if here.is_sea else ground[here.terrain]
            fit = same + (1 - tile) * 0.3 * here.is_tile
            score, clashes = score + np.log(fit + 0.01), clashes + (fit < 0.05)
        for piece in (*COLOURS, *CREATURES, "boat"):
            score += (1 - odds[piece][index, 0]) * (counts(here)[piece] > 0)
    return score, clashes


def _spots(board: Mapping[str, Cell], colour: str) -> list[tuple[Spot, int]]:
    groups = [
        ((place, aboard), (here.boat or ()) if aboard else here.explorers)
        for place, here in board.items()
        for aboard in (False, True)
    ]
    return [(spot, explorer.worth) for spot, group in groups for explorer in group if explorer.colour == colour]


def _values(
    before: list[tuple[Spot, int]], after: list[tuple[Spot, int]], blind_before: Set[str], blind_after: Set[str]
) -> dict[Spot, list[int]]:
    """The values at each spot, as far as every way of getting there in the fewest steps agrees on them.

    An explorer may also have come from a hex that was not known, or gone to one that is not known now.
    """
    groups = [*Counter(spot for spot, _ in after).items()]

    def steps(start: Spot, end: Spot) -> int:
        return distance(start[0], end[0]) or int(start != end)

    def stray(spot: Spot, blind: Set[str]) -> int:
        return min([_STRANGER, *(distance(spot[0], place) for place in blind)])

    going = [stray(spot, blind_after) for spot, _ in before]
    coming = [stray(spot, blind_before) for spot, _ in groups]

    @cache
    def ways(index: int, left: frozenset[int]) -> tuple[int, list[tuple[int, ...]]]:
        """The cost of filling the groups from this one on, and each cheapest choice for this one."""
        if index == len(groups):
            return sum(going[who] for who in left), []
        spot, size = groups[index]
        near = [who for who in left if steps(before[who][0], spot) <= 2 * _STRANGER]
        costs = {
            chosen: sum(steps(before[who][0], spot) for who in chosen)
            + (size - count) * coming[index]
            + ways(index + 1, left.difference(chosen))[0]
            for count in range(size + 1)
            for chosen in combinations(near, count)
        }
        least = min(costs.values())
        return least, [chosen for chosen, cost in costs.items() if cost == least]

    values, lefts = {}, {frozenset(range(len(before)))}
    for index, (spot, _) in enumerate(groups):
        choices = [(left, chosen) for left in lefts for chosen in ways(index, left)[1]]
        worths = (Counter(before[who][1] for who in chosen) for _, chosen in choices)
        values[spot] = [worth for worth in reduce(and_, worths).elements() if worth]
        lefts = {left.difference(chosen) for left, chosen in choices}
    return values


def with_values(earlier: State, board: Mapping[str, Cell]) -> dict[str, Cell]:
    values: dict[str, dict[Spot, list[int]]] = {}
    blind = {*HEXES} - {*known(earlier)}, {*HEXES} - {*board}
    for colour in COLOURS:
        before = _spots(earlier.cells(), colour)
        values[colour] = _values(before, _spots(board, colour), *blind) if any(worth for _, worth in before) else {}

    def valued(explorers: Explorers, spot: Spot) -> Explorers:
        return tuple(
            e if e.worth else Explorer(e.colour, (values[e.colour].get(spot) or [0]).pop(0)) for e in explorers
        )

    return {
        place: here.with_explorers(valued(here.explorers, (place, False))).with_boat(
            here.boat and valued(here.boat, (place, True))
        )
        for place, here in board.items()
    }


def known(earlier: State) -> dict[str, Cell]:
    """The hexes whose pieces it gives. A fragment does not say that a hex is empty."""
    return {
        place: here
        for place, here in earlier.cells().items()
        if place not in earlier.vague
        and (earlier.complete or not here.is_empty or (place in ISLAND and here.terrain != UNTYPED))
    }


def changes(earlier: State, board: Mapping[str, Cell]) -> list[Change]:
    """Of the hexes that are known both then and now."""
    found = []
    for place, was in known(earlier).items():
        if now := board.get(place):
            if was.terrain == UNTYPED or (was.terrain == TILE and now.terrain != SEA):
                was = was.with_terrain(now.terrain)
            if spelled(place, was) != spelled(place, now):
                found.append(Change(place, spelled(place, was), spelled(place, now)))
    return found
