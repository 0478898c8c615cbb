"""Sets a position out on the table, as untidily as players do."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from photo import shapes
from photo.paint import BOARD, CENTRES, near
from photo.shapes import HEXAGON, placed, slab
from referee.games.survive.pieces import COLOURS, CREATURES, TERRAINS, Cell
from referee.vision.photos import Array
from referee.vision.planes import SQUARE, turned

PLAIN, PRINTED, TILED, TABLE = range(4)
"""Which texture a surface takes."""

_PAINTS = {
    "red": [(0.85, 0.13, 0.1), (0.88, 0.24, 0.13), (0.72, 0.08, 0.1)],
    "blue": [(0.04, 0.13, 0.5), (0.07, 0.25, 0.7), (0.1, 0.3, 0.8)],
    "green": [(0.2, 0.48, 0.18), (0.15, 0.55, 0.27), (0.1, 0.4, 0.16)],
    "yellow": [(0.93, 0.8, 0.25), (0.95, 0.8, 0.06), (0.97, 0.9, 0.4), (1.0, 0.93, 0.45)],
    "boat": [(0.42, 0.27, 0.12), (0.42, 0.17, 0.22), (0.5, 0.3, 0.33), (0.4, 0.2, 0.12), (0.55, 0.36, 0.2)],
    "serpent": [(0.36, 0.18, 0.45), (0.28, 0.13, 0.24), (0.42, 0.24, 0.58), (0.2, 0.1, 0.24)],
    "shark": [(0.2, 0.21, 0.24), (0.13, 0.14, 0.13), (0.28, 0.29, 0.31)],
    "whale": [(0.25, 0.57, 0.8), (0.3, 0.62, 0.7), (0.48, 0.72, 0.9)],
}
_SIDES = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(3) * np.pi / 3])
_DRAWS = 48


class Foot(NamedTuple):
    piece: str
    """A colour, a colour and `aboard`, `boat`, or a creature."""
    x: float
    y: float
    height: float


class Stage:
    """`parts` has a row for each corner: position, normal, colour, texture place, texture and gloss."""

    def __init__(self, chance: Generator) -> None:
        self.chance = chance
        self.parts: list[Array] = []
        self.feet: list[Foot] = []
        self.discs = np.zeros((0, 3))
        """The room that is taken: centres and radii."""
        self.paints = {name: near(chance, paints[chance.integers(len(paints))]) for name, paints in _PAINTS.items()}
        self.figures = {kind: shapes.figure(kind, chance) for kind in ("explorer", *CREATURES)}
        self.boat, self.deck, self.slots = shapes.boat(chance)
        self.lying = {kind: chance.choice([0.02, 0.1, 0.3, 0.7]) for kind in self.figures}
        self.gloss = chance.uniform(0.2, 1)
        self.scatter = chance.uniform(0.08, 0.19)
        self.askew = chance.uniform(0.2, 1)
        self.thickness = dict(zip(TERRAINS, np.array([0.04, 0.085, 0.14]) * chance.uniform(0.6, 1.4), strict=True))
        size, self.card = chance.uniform(0.93, 0.995), near(chance, (0.5, 0.46, 0.42)) * chance.uniform(0.5, 1.4)
        self.tiles = {terrain: slab(HEXAGON * size, height) for terrain, height in self.thickness.items()}

    def add(self, mesh: Array, colour: Array, gloss: float, texture: Array | int = 0, at: Array | None = None) -> None:
        part = np.zeros((len(mesh), 13), np.float32)
        part[:, :6], part[:, 6:9], part[:, 11], part[:, 12] = mesh, colour, texture, gloss
        part[:, 9:11] = 0 if at is None else at
        self.parts.append(part)

    def tile(self, terrain: str, at: Array, turn: float, base: float = 0.0) -> None:
        mesh = self.tiles[terrain]
        face = (mesh[:, :2] * 0.84 + (0.5 + TERRAINS.index(terrain), 0.5)) / (3, 1)
        self.add(placed(mesh, at, turn, base), self.card, self.gloss * 0.25, (mesh[:, 5] > 0.5) * TILED, face)

    def fill(self, place: str, here: Cell) -> None:
        centre, base = CENTRES[place], self.thickness.get(here.terrain, 0.0)
        if here.is_tile:
            turn = self.chance.integers(6) * np.pi / 3 + self.chance.normal(0, 0.06 * self.askew)
            centre = centre + self.chance.normal(0, 0.035 * self.askew, 2)
            self.tile(here.terrain, centre, turn)
        loose = [*here.creatures, *map(str, here.explorers)]
        crowd = len(loose) + 2 * (here.boat is not None)
        if here.boat is not None:
            self.launch(centre, [str(explorer) for explorer in here.boat], len(loose))
        for piece in loose:
            self.stand(piece, centre, base, crowd + 2 * (len(loose) > 1 and bool(here.creatures)))

    def launch(self, centre: Array, crew: list[str], others: int) -> None:
        at, turn = self._room(self.boat, centre, 0.2 if others else self.scatter * 0.6, 0.3, bool(others))
        self.add(placed(self.boat, at, turn), self.paints["boat"], self.gloss * 0.5)
        self.feet.append(Foot("boat", at[0], at[1], self.deck))
        for colour, slot in zip(crew, self.chance.permutation(self.slots), strict=False):
            lying = len(crew) == 1 and self.chance.random() < 0.08
            seat = at + turned(turn) @ (slot, self.chance.normal(0, 0.025))
            facing = turn + np.pi / 2 + self.chance.normal(0, 0.6 if self.chance.random() < 0.12 else 0.06)
            self.add(placed(self.figures["explorer"][lying], seat, facing, self.deck), self.paints[colour], self.gloss)
            self.feet.append(Foot(f"{colour} aboard", seat[0], seat[1], self.deck))

    def stand(self, piece: str, centre: Array, base: float, crowd: int) -> None:
        kind = piece if piece in CREATURES else "explorer"
        mesh = self.figures[kind][int(self.chance.random() < self.lying[kind] / max(crowd - 1, 1))]
        spread = self.scatter * (1 if kind == "explorer" else 0.7) if crowd == 1 else 0.24
        at, turn = self._room(mesh, centre, spread, 0.35 if crowd == 1 else 0.41, crowd > 2)
        paint = self.paints[piece] * self.chance.uniform(0.93, 1.05)
        self.add(placed(mesh, at, turn, base), paint, self.gloss * (1 if kind == "explorer" else 0.4))
        self.feet.append(Foot(piece, at[0], at[1], base))

    def _room(self, mesh: Array, centre: Array, spread: float, reach: float, aside: bool) -> tuple[Array, float]:
        """A place and a heading, within `reach` of the hex's centre, that overlap the others least."""
        length, depth = np.ptp(mesh[:, :2], axis=0)
        radius = min(length, depth) / 2
        offsets = self.chance.normal(0, spread, (_DRAWS, 2))
        extent = np.abs(offsets @ _SIDES.T).max(1, keepdims=True)
        offsets *= np.clip(extent, 0.2 * aside, reach) / extent
        turns = self.chance.uniform(0, 2 * np.pi, _DRAWS)
        if aside and mesh is self.boat:
            turns = (
                np.arctan2(offsets[:, 1], offsets[:, 0]) + np.pi / 2 * self.chance.choice([1, -1]) + turns / 9 - 0.35
            )
        along = np.linspace(-1, 1, 3)[:, None] * max(length / 2 - radius, 0)
        discs = (centre + offsets)[:, None] + np.stack([np.cos(turns), np.sin(turns)], 1)[:, None] * along
        others = self.discs[np.abs(self.discs[:, :2] - centre).max(1) < 1.3]
        gaps = np.linalg.norm(discs[:, :, None] - others[:, :2], axis=3) - others[:, 2] - radius
        best = int(np.argmin(np.maximum(-gaps, 0).sum((1, 2))))
        self.discs = np.vstack([self.discs, np.hstack([discs[best], np.full((3, 1), radius)])])
        return centre + offsets[best], float(turns[best])

    def clutter(self) -> None:
        """The die, rescued explorers on the safe islands, and spare pieces and other things beside the board."""
        chance = self.chance
        for _ in range(chance.integers(9)):
            corner = chance.uniform((5.6, 4.6), (6.5, 5.8)) * chance.choice([1, -1], 2)
            self.stand(str(chance.choice(COLOURS)), corner, 0, 1)
        for _ in range(chance.integers(25)):
            at = chance.uniform(-11, 11, 2)
            if (np.abs(at) < BOARD / 2 + 0.6).all():
                continue
            if (draw := chance.random()) < 0.4:
                self.tile(str(chance.choice(TERRAINS)), at, chance.uniform(0, 7), -0.05)
            elif draw < 0.8:
                self.stand(str(chance.choice([*COLOURS, *CREATURES])), at, -0.05, 1)
            elif (np.abs(at) > BOARD / 2 + 2).any():
                box = slab(SQUARE * chance.uniform(0.5, 3, 2), chance.uniform(0.02, 1), 0.01)
                self.add(placed(box, at, chance.uniform(0, 7), -0.05), chance.random(3), self.gloss)

    def die(self, centre: Array) -> None:
        size = self.chance.uniform(0.4, 0.55)
        cube = slab(
            np.concatenate([SQUARE * (1, 0.84), SQUARE * (0.84, 1)])[[0, 4, 5, 1, 2, 6, 7, 3]] * size, size, 0.04
        )
        at, turn = self._room(cube, centre, 0.2, 0.45, False)
        self.add(placed(cube, at, turn), self.paints["red"], self.gloss)
        ink = np.full(3, self.chance.choice([0.05, 0.95]))
        for axes in ([0, 1, 2], [0, 2, 1], [2, 0, 1]):
            mark = slab(HEXAGON * size * self.chance.uniform(0.15, 0.6, (6, 1)), size + 0.01)
            mark[:, 2] -= size / 2 + 0.005
            self.add(placed(mark[:, [*axes, *np.add(axes, 3)]], at, turn, size / 2), ink, self.gloss)


def set_out(board: dict[str, Cell], chance: Generator) -> Stage:
    stage = Stage(chance)
    # Boats and creatures go down first, as the explorers fit round them.
    for place in sorted(board, key=lambda place: (board[place].boat is None, not board[place].creatures)):
        stage.fill(place, board[place])
    stage.clutter()
    bare = [place for place, here in board.items() if here.is_empty and here.is_sea]
    for place in chance.choice(bare, chance.choice([0, 0, 1, 1, 3])):
        stage.die(CENTRES[place])
    sheet = placed(slab(SQUARE * BOARD, 0.05), np.zeros(2), 0, -0.05)
    printed = (sheet[:, 5] > 0.5) * PRINTED
    stage.add(sheet, np.full(3, 0.15), chance.uniform(0.02, 0.5), printed, sheet[:, :2] / BOARD + 0.5)
    top = placed(slab(SQUARE * 90, 0.01), np.zeros(2), chance.uniform(0, 7), -0.06)[6:12]
    stage.add(
        top,
        np.ones(3),
        chance.uniform(0, 0.3),
        TABLE,
        SQUARE[0] + top[:, :2] @ turned(chance.random() * 7) / 14,
    )
    return stage
