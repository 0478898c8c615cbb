"""What the hex network is shown, and what it says. Training shares these.

It sees the plane flattened, with every hex on the same grid of pixels. For each it gives the odds of every feature.
"""

import numpy as np

from referee.games.survive.pieces import COLOURS, CREATURES, SEA, TERRAINS
from referee.vision.photos import Array
from referee.vision.planes import in_frame, project, scaled
from referee.vision.survive.lattice import AROUND, SPOTS, STEP

PITCH = np.array([24, 40])
"""Pixels to a column and to a row."""
FIRST = np.array([32, 40])
"""From the canvas's corner to its first cell's centre."""
WINDOW = np.array([64, 72])
"""The size of a canvas of one cell."""

GROUNDS = ("off the grid", "landing", SEA, *TERRAINS)
SIDES = [f"coast {side}" for side in range(len(AROUND))]
"""Whether that side of the hex is on the island's printed outline."""
FEATURES = {
    "ground": len(GROUNDS),
    "hidden": 2,
    **dict.fromkeys(SIDES, 2),
    "boat": 2,
    **dict.fromkeys(COLOURS, 6),
    **{f"{colour} aboard": 4 for colour in COLOURS},
    **dict.fromkeys(CREATURES, 3),
}
"""How many values each can take. A piece's value is its count; a colour's includes those aboard."""


def size(extent: Array) -> tuple[int, int]:
    """Of a canvas of that many columns and rows."""
    width, height = (extent - 1) * PITCH + WINDOW
    return int(width), int(height)


def to_plane(first: Array) -> Array:
    """From the pixels of a canvas that starts at that cell."""
    unit = STEP / PITCH
    return scaled(unit[0], unit[1], first * STEP - (FIRST - 0.5) * unit)


def cells(first: Array, extent: Array) -> Array:
    """Row by row, what the network reports on. Every other one is a cell; the rest lie between two."""
    return np.stack(np.meshgrid(*map(np.arange, extent)), -1) + first


def levels(picture: Array, homography: Array, centres: Array) -> Array:
    """The gains that make the board's lightest red, green and blue alike, whatever the lamp and the exposure."""
    spots = (centres[:, None] + SPOTS).reshape(-1, 2)
    x, y = project(homography, spots[in_frame(homography, spots, picture)]).astype(int).T
    lightest = np.quantile(picture[y, x], 0.98, axis=0) if len(x) else np.zeros(3)
    return np.asarray(235 / np.maximum(lightest, max(lightest.max() * 0.55, 30)))
