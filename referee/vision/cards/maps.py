"""What the card network says of each spot of a picture. Training shares this."""

import numpy as np

from referee.vision.photos import Array

STRIDE = 4
"""Pixels of the picture to one of a map."""
SHAPES = ("card", "slot", "strip")
"""A card or a tile, a printed place for one, and a species board. Each map is 1 in the midst of what shows of one."""
SPOTS = ("fish", "space")
"""A fish on a species board, and a free space. Each map peaks on one."""
MAPS = (*SHAPES, *SPOTS, "hand")
REACH = 32
"""After the maps come the ways to the four corners of the shape that a spot is on, in this many pixels."""


def pixels(height: int, width: int) -> Array:
    """Where in the picture each spot of a map is."""
    return np.stack(np.meshgrid(np.arange(width), np.arange(height)), -1) * STRIDE + (STRIDE - 1) / 2
