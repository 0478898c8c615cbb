"""Flattens the photo, and has the hex network look at each cell."""

from pathlib import Path

import cv2
import numpy as np

from referee.vision import networks, planes
from referee.vision.photos import Array
from referee.vision.planes import project
from referee.vision.survive import canvas, lattice
from referee.vision.survive.grid import Grid
from referee.vision.survive.lattice import STEP

NETWORK = Path(__file__).with_name("hexes.onnx")
_MARGIN = np.array([1, 1])
"""Columns and rows around those that are read, into which pieces lean."""
_FINE = 2
_VIEWS = (
    (0, False, (0, 0)),
    (1, True, (0, 0)),
    (0, True, (0.04, 0.04)),
    (1, False, (-0.04, 0.03)),
    (0, False, (0.03, -0.04)),
    (0, True, (-0.04, -0.04)),
)
"""Whether at the second-best turn, whether mirrored, and a small shift."""

Odds = dict[str, Array]
"""For each feature, a row for each cell: the chance of each value."""


class Eye:
    def __init__(self, picture: Array, grid: Grid) -> None:
        scale = min(1.6 * canvas.PITCH[0] * _FINE / planes.widths(grid.homography, grid.middle).mean(), 1)
        gains = canvas.levels(picture, grid.homography, grid.cells * STEP)
        if scale < 0.7:  # The canvas is drawn at twice its size, which smooths only so much.
            small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        else:
            small, scale = picture, 1
        self.picture, self.shrunk = cv2.transform(small, np.diag(gains)), planes.resized(scale, scale)

    def look(self, homography: Array, cells: Array, sixths: int, mirrored: bool = False) -> Odds:
        """With the plane turned by `sixths`. The odds of the coast go by the turned cells' sides."""
        view = lattice.moved(sixths, mirrored=mirrored)
        turned = lattice.nearest(project(np.linalg.inv(view), cells * STEP))
        first = turned.min(0) - _MARGIN
        size = canvas.size(turned.max(0) + _MARGIN - first + 1)
        source = self.shrunk @ homography @ view @ canvas.to_plane(first) @ planes.resized(1 / _FINE, 1 / _FINE)
        large = (size[0] * _FINE, size[1] * _FINE)
        flat = cv2.warpPerspective(self.picture, source, large, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        columns, rows = (turned - first).T
        scores = networks.run(NETWORK, cv2.resize(flat, size, interpolation=cv2.INTER_AREA))[rows, columns]
        parts = np.split(scores.astype(float), np.cumsum([*canvas.FEATURES.values()])[:-1], axis=1)
        weights = [np.exp(part - part.max(1, keepdims=True)) for part in parts]
        return {name: each / each.sum(1, keepdims=True) for name, each in zip(canvas.FEATURES, weights, strict=True)}

    def study(self, homography: Array) -> Odds:
        """The board's hexes, from several turns and mirrorings. Where those disagree, the odds show it."""
        facing = lattice.facing(homography)
        nearest = round(facing)
        second = nearest + round((facing - nearest) * 1.6)
        looks = [
            self.look(homography @ lattice.moved(to=nudge), lattice.CELLS, (nearest, second)[turn], mirrored)
            for turn, mirrored, nudge in _VIEWS
        ]
        return {name: np.mean([look[name] for look in looks], 0) for name in canvas.FEATURES}
