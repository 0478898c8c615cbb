"""The hex lattice as a plane, one unit to a hex's width, and the homography that carries it into a photo.

A cell is a column, in half hexes, and a row. Their sum is even. The board's own plane has the lagoon at its origin.
"""

import numpy as np

from referee.games.survive.board import COORDINATES, HEXES, LAGOON
from referee.vision.photos import Array

STEP = np.array([0.5, np.sqrt(3) / 2])
"""The length of a column and of a row."""
AROUND = np.array([(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)])
CORNERS = (AROUND + np.roll(AROUND, 1, 0)) * STEP / 3
SPOTS = np.concatenate([CORNERS * 0.85, CORNERS * 0.45, np.zeros((1, 2))])
"""Points all over a hex, short of its edge."""
CELLS = np.array([*COORDINATES.values()]) - COORDINATES[LAGOON]
"""The board's hexes, in the order of their names."""
CENTRES = CELLS * STEP
OFF = len(HEXES)

_REACH = 64
_NUMBERS = np.full((2 * _REACH + 1, 2 * _REACH + 1), OFF)
_NUMBERS[tuple((CELLS + _REACH).T)] = range(OFF)


def numbers(cells: Array) -> Array:
    """Each cell's place in `CELLS`, or `OFF`."""
    index = np.clip(cells, -_REACH, _REACH) + _REACH
    return np.asarray(_NUMBERS[index[..., 0], index[..., 1]])


def nearest(points: Array) -> Array:
    """The cell that each point lies in."""
    even = np.rint(points / STEP / 2) * 2
    odd = np.rint((points / STEP - 1) / 2) * 2 + 1
    gaps = [np.square(cells * STEP - points).sum(-1, keepdims=True) for cells in (even, odd)]
    return np.asarray(np.where(gaps[0] <= gaps[1], even, odd), int)


def moved(sixths: float = 0, to: Array | tuple[float, float] = (0, 0), mirrored: bool = False) -> Array:
    """A mirroring, then a turn, then a shift."""
    cos, sin, side = np.cos(sixths * np.pi / 3), np.sin(sixths * np.pi / 3), -1 if mirrored else 1
    return np.array([(cos * side, -sin, to[0]), (sin * side, cos, to[1]), (0, 0, 1)])


def facing(homography: Array) -> float:
    """The turn, in sixths, after which up the plane is away from the camera. Standing pieces lean that way."""
    return float(np.arctan2(homography[2, 0], -homography[2, 1]) * 3 / np.pi)
