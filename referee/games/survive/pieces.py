"""What is in the box, and what one hex can hold."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from referee.core import shipped

_BOX = shipped.seed("survive", "box")

COLOURS: tuple[str, ...] = tuple(_BOX["colours"])
VALUES: tuple[int, ...] = tuple(_BOX["values"])
BOATS_EACH: int = _BOX["boats a player"]
SUPPLY: dict[str, int] = _BOX["pieces"]
RANGE: dict[str, int] = _BOX["ranges"]
CREATURES = ("serpent", "shark", "whale")

TERRAINS = ("beach", "forest", "mountain")
"""In the order in which they sink."""
SEA = "sea"
TILE = "tile"
"""A tile whose terrain is not known."""
UNTYPED = "untyped"
"""An island slot that may be sea or any tile."""

GREEN_BACKS = tuple(_BOX["green backs"])
RED_BACKS = tuple(_BOX["red backs"])
HELD = "held"
"""A red back that its holder keeps secret."""
BACKS_UNDER: dict[str, list[str]] = {
    terrain: [back for back, counts in (_BOX["green backs"] | _BOX["red backs"]).items() for _ in range(counts[index])]
    for index, terrain in enumerate(TERRAINS)
}

SWUM = "swum"
ENTERED = "swum in"
"""The explorer's swim went on entering the water."""


class Explorer(NamedTuple):
    colour: str
    worth: int = 0
    """0 when it is not known."""
    swum: str = ""

    def __str__(self) -> str:
        # Never the worth: this is what goes into sentences.
        return self.colour


Explorers = tuple[Explorer, ...]


class Cell:
    """One hex. `explorers` stand on its tile or swim in it; `boat` is those aboard, or None for no boat.

    Cells are shared and never changed, so they key the memo tables by identity.
    """

    __slots__ = (
        "anyone_swum",
        "boat",
        "creatures",
        "everyone",
        "explorers",
        "face",
        "has_movers",
        "is_empty",
        "is_sea",
        "is_tile",
        "terrain",
    )

    def __init__(self, terrain: str, explorers: Explorers, boat: Explorers | None, creatures: tuple[str, ...]) -> None:
        self.terrain, self.explorers, self.boat, self.creatures = terrain, explorers, boat, creatures
        self.is_sea = terrain == SEA
        self.is_tile = terrain not in (SEA, UNTYPED)
        self.has_movers = bool(explorers) or boat is not None
        self.is_empty = not self.has_movers and not creatures
        self.everyone = explorers + boat if boat else explorers
        self.anyone_swum = any(explorer.swum for explorer in self.everyone)
        self.face: Cell = self
        """The hex as everybody sees it, with no values. What is legal depends on this alone."""
        if any(explorer.worth for explorer in self.everyone):
            self.face = self.with_each(lambda explorer: Explorer(explorer.colour, 0, explorer.swum))

    @property
    def rested(self) -> Cell:
        """With everybody's swim unused."""
        return self.with_each(lambda explorer: Explorer(explorer.colour, explorer.worth))

    @property
    def pieces(self) -> list[str]:
        """Everything on the hex, by name."""
        return [
            *(f"{explorer} explorer" for explorer in self.everyone),
            *["boat"] * (self.boat is not None),
            *self.creatures,
        ]

    @property
    def kinds(self) -> list[str]:
        """The kinds of piece on the hex, with explorers told apart by where they are."""
        afoot = ["swimmer" if self.is_sea else "islander" if self.is_tile else "afoot"] * bool(self.explorers)
        return [*afoot, *["passenger"] * bool(self.boat), *["boat"] * (self.boat is not None), *self.creatures]

    def with_terrain(self, terrain: str) -> Cell:
        return cell(terrain, self.explorers, self.boat, self.creatures)

    def with_explorers(self, explorers: Explorers) -> Cell:
        return cell(self.terrain, explorers, self.boat, self.creatures)

    def with_boat(self, boat: Explorers | None) -> Cell:
        return cell(self.terrain, self.explorers, boat, self.creatures)

    def with_creatures(self, creatures: tuple[str, ...]) -> Cell:
        return cell(self.terrain, self.explorers, self.boat, tuple(sorted(creatures)))

    def with_each(self, change: Callable[[Explorer], Explorer]) -> Cell:
        boat = self.boat and tuple(map(change, self.boat))
        return cell(self.terrain, tuple(map(change, self.explorers)), boat, self.creatures)


cell = lru_cache(maxsize=1 << 16)(Cell)


def bare(terrain: str) -> Cell:
    return cell(terrain, (), None, ())


def without[T](pieces: tuple[T, ...], piece: T) -> tuple[T, ...]:
    index = pieces.index(piece)
    return pieces[:index] + pieces[index + 1 :]
