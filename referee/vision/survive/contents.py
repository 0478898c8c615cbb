"""What one hex may hold, by the network's odds for each of its features and whatever the rules say."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np

from referee.games.survive.board import ISLAND
from referee.games.survive.hexline import spell_cell
from referee.games.survive.pieces import COLOURS, CREATURES, SEA, TERRAINS, Cell, Explorer, Explorers, cell
from referee.vision.photos import Array

MOST = 40
_FLOOR = 1e-6


def likeliest(odds: Mapping[str, Array]) -> dict[Cell, float]:
    """With their chances, the greatest first."""
    _, landing, sea, *tiles = odds["ground"]
    choices = [np.array([landing + sea, *tiles]), *(odds[name] for name in ("boat", *CREATURES))]
    # A colour's count and how many of those are aboard, which cannot be more.
    choices += [np.tril(np.outer(odds[colour], odds[f"{colour} aboard"])) for colour in COLOURS]
    beam: list[tuple[tuple[Any, ...], float]] = [((), 1.0)]
    for weights in choices:
        chances = weights / (weights.sum() + 1e-12)
        values = [(value, float(chances[tuple(value)])) for value in np.argwhere(chances > _FLOOR).tolist()]
        grown = [((*chosen, value), so_far * chance) for (chosen, so_far), (value, chance) in product(beam, values)]
        grown.sort(key=lambda each: -each[1])
        # A few long shots stay, in case the rules strike out the rest.
        beam = [each for rank, each in enumerate(grown[:MOST]) if each[1] > (_FLOOR if rank < 8 else 5e-4)]
    found = {}
    for ((ground,), (boat,), *rest), chance in beam:
        beasts, people = rest[: len(CREATURES)], dict(zip(COLOURS, rest[len(CREATURES) :], strict=True))
        creatures = tuple(kind for kind, (count,) in zip(CREATURES, beasts, strict=True) for _ in range(count))
        crew = tuple(Explorer(colour) for colour, (_, aboard) in people.items() for _ in range(aboard))
        loose = tuple(Explorer(colour) for colour, (total, aboard) in people.items() for _ in range(total - aboard))
        if boat or not crew:
            found[cell((SEA, *TERRAINS)[ground], loose, crew if boat else None, creatures)] = chance
    return found


def counts(here: Cell) -> Counter[str]:
    return Counter([here.terrain, *map(str, here.everyone), *["boat"] * (here.boat is not None), *here.creatures])


def plain(here: Cell) -> Cell:
    """As much of a hex as a photo shows."""

    def seen(explorers: Explorers) -> Explorers:
        return tuple(Explorer(colour) for colour in COLOURS for explorer in explorers if explorer.colour == colour)

    return cell(here.terrain, seen(here.explorers), here.boat and seen(here.boat), here.creatures)


def spelled(place: str, here: Cell) -> str:
    """As a file spells it, with no secret."""
    return spell_cell(plain(here), place in ISLAND or here.is_tile) or SEA
