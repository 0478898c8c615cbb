"""Finds the Ocean's grid among the tiles in a photo."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np

from referee.games.reef_rescue.ocean import COLUMNS, COORDINATES, PLACES, ROWS
from referee.vision import planes
from referee.vision.cards import fitting
from referee.vision.cards.finding import Shape
from referee.vision.photos import Array

_FILLS = (0.96, 0.88, 0.8, 0.7, 0.6)
"""How much of the step from one place to the next a tile may take up."""
_CELLS = np.array([(column - 1, row) for row, column in COORDINATES.values()])
_SIZE = np.array([len(COLUMNS), len(ROWS)])
FEWEST = 5
_MOST_BEYOND = 5
"""Rescued tiles and action cards may happen to lie in line with the grid."""


class Grid(NamedTuple):
    outlines: dict[str, Array]
    tiles: dict[str, Array]
    """The corners of those that were found, from the top left."""
    is_anchored: bool
    """Whether tiles mark all four edges, or something else does."""


def _nearest(fill: float, points: Array) -> Array:
    return np.asarray(np.rint(points)[:, None] + planes.SQUARE * fill)


def _windows(fit: fitting.Fit) -> Iterator[Array]:
    """Each way of laying the Ocean over the lattice that covers the most tiles, as a homography to the lattice."""
    cells, windows = np.unique(np.rint(fit.middles[fit.on]), axis=0), []
    for quarter in range(4):
        spin = np.linalg.matrix_power(np.array([(0, -1), (1, 0)]), quarter)
        turned = cells @ spin
        for corner in product(
            *(range(int(a) - 7, int(b) + 1) for a, b in zip(turned.min(0), turned.max(0), strict=True))
        ):
            count = ((turned >= corner) & (turned < corner + _SIZE)).all(1).sum()
            windows.append((count, np.vstack([np.column_stack([spin, spin @ corner]), (0, 0, 1)])))
    most = max(count for count, _ in windows)
    return (window for count, window in windows if count == most)


def place(picture: Array, shapes: list[Shape], marks: Mapping[str, Array], gaps: Collection[str] | None) -> Grid | None:
    """`marks` are pixels that the players name, and `gaps` those of an earlier position."""
    if len(shapes) < FEWEST:
        return None
    corners = np.array([shape.corners for shape in shapes])
    middles = corners.mean(1)
    crowding = np.sort(np.linalg.norm(middles[:, None] - middles, axis=2), 1)[:, :FEWEST].sum(1) / [
        s.size for s in shapes
    ]
    tried = product(corners[np.argsort(crowding)[:5]], _FILLS)
    fits = [(fitting.grown(corners, seed, planes.SQUARE * fill, partial(_nearest, fill)), fill) for seed, fill in tried]
    sound = [(fit, fill) for fit, fill in fits if fit and fit.on.sum() >= FEWEST]
    if not sound:
        return None
    fit, fill = max(sound, key=lambda pair: pair[0].on.sum() * (1 - 2 * pair[0].error))

    def laid(window: Array) -> Grid:
        outlines = planes.project(fit.homography @ window, _CELLS[:, None] + planes.SQUARE * fill)
        cells = np.rint(planes.project(np.linalg.inv(window), fit.middles))
        found = zip(*np.nonzero((cells[:, None] == _CELLS).all(2) & fit.on[:, None]), strict=True)
        tiles = {PLACES[at]: planes.aligned(corners[shape], outlines[at]) for shape, at in found}
        return Grid(dict(zip(PLACES, outlines, strict=True)), tiles, True)

    def sense(grid: Grid) -> tuple[float, ...]:
        """What the players said comes first. Then row A is the far one, or the left one from an end."""
        marked = sum(Shape("", grid.outlines[name]).holds(pixel, 0.15) for name, pixel in marks.items())
        down = grid.outlines["E4"].mean(0) - grid.outlines["A4"].mean(0)
        unframed = sum(not planes.in_frame(np.eye(3), outline.mean(0), picture) for outline in grid.outlines.values())
        start = sum(sum(COORDINATES[name]) for name in grid.tiles)
        facing = round(float(down @ (0.35, 1) / np.linalg.norm(down)) * 2)
        return marked, -len(grid.tiles.keys() & (gaps or ())), facing, unframed, -start

    grids = sorted(map(laid, _windows(fit)), key=sense, reverse=True)
    # The squares of a checked cloth go on beyond any eight by five.
    if sense(grids[0])[0] < len(marks) or fit.on.sum() - len(grids[0].tiles) > _MOST_BEYOND:
        return None
    # Two ways are the same grid, turned by half.
    return grids[0]._replace(is_anchored=sum(sense(grid)[:2] == sense(grids[0])[:2] for grid in grids) <= 2)
