"""Finds the hex lattice in a photo. A network marks centres and corners, and a lattice is grown through the marks."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from referee.vision import networks, planes
from referee.vision.photos import Array
from referee.vision.planes import project
from referee.vision.survive import lattice
from referee.vision.survive.lattice import CORNERS, STEP

NETWORK = Path(__file__).with_name("grid.onnx")
_SIDES = (560, 900, 330, 1500)
"""The sizes to try a photo at, each as the side of a square of the same area."""
_EASIEST = 42
"""The width of a hex, in pixels, that the network finds best."""
_FEWEST = 9
_NEAR = 0.2
"""How far a mark may be from a hex's centre, in hex widths."""


class Grid(NamedTuple):
    homography: Array
    cells: Array
    pixels: Array
    """Where those cells' centres were marked."""

    @property
    def middle(self) -> Array:
        return np.asarray(self.cells.mean(0) * STEP)

    def renumbered(self, to_old: Array) -> Grid:
        cells = lattice.nearest(project(np.linalg.inv(to_old), self.cells * STEP))
        return Grid(self.homography @ to_old, cells, self.pixels)


class _Marks:
    def __init__(self, picture: Array, scale: float) -> None:
        height, width = picture.shape[:2]
        scale = min(scale, _SIDES[-1] / (width * height) ** 0.5, 4 * _SIDES[-1] / max(width, height))
        size = [max(round(side * scale / 8), 2) * 8 for side in (width, height)]
        small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
        small = cv2.convertScaleAbs(small, alpha=235 / max(np.quantile(small[::4, ::4], 0.99), 40))
        centres, self.corners = 1 / (1 + np.exp(-networks.run(NETWORK, small).clip(-30, 30).transpose(2, 0, 1)))
        self.to_photo = planes.resized(4 * width / size[0], 4 * height / size[1])
        y, x = np.nonzero((centres == cv2.dilate(centres, np.ones((3, 3)))) & (centres > 0.3))
        strongest = np.argsort(-centres[y, x])[:400]
        peaks = np.stack([x, y], 1)[strongest]
        around = np.array([(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)])
        x, y = (peaks[:, None] + around + 1).transpose(2, 0, 1)
        weights = np.pad(centres, 1)[y, x] ** 2
        self.pixels = project(self.to_photo, peaks + weights @ around / weights.sum(1, keepdims=True))

    def grown(self, homography: Array, reaches: tuple[float, ...]) -> Grid | None:
        """Refit to the marks that lie on the lattice, taking in those further and further from its origin."""
        grid = None
        for reach in reaches:
            points = np.clip(project(np.linalg.inv(homography), self.pixels), -40, 40)
            cells = lattice.nearest(points)
            on = (np.linalg.norm(points - cells * STEP, axis=1) < _NEAR) & (np.linalg.norm(points, axis=1) < reach)
            if on.sum() < 6 or (refit := planes.fitted(cells[on] * STEP, self.pixels[on])) is None:
                return None
            homography, grid = refit, Grid(refit, cells[on], self.pixels[on])
        return grid

    def cornered(self, grid: Grid) -> float:
        """How well the grid's corners fall on marked ones."""
        to_map = np.linalg.inv(self.to_photo) @ grid.homography
        at = project(to_map, grid.cells[:, None] * STEP + CORNERS).astype(np.float32)
        return float(cv2.remap(self.corners, at[..., 0], at[..., 1], cv2.INTER_LINEAR).mean())

    def best(self) -> Grid | None:
        grids: list[Grid] = []
        for seed in self.pixels[:60:4] if len(self.pixels) >= _FEWEST else ():
            steps = self.pixels - seed
            one, *others = steps[np.argsort(np.linalg.norm(steps, axis=1))[1:7]]
            turns = [(one[0] * other[1] - one[1] * other[0], other) for other in others]
            two = next((step * np.sign(turn) for turn, step in turns if abs(turn) > 0.4 * (one @ one)), None)
            if two is not None:
                # The two shortest steps span the lattice, at 60 or at 120 degrees.
                basis = np.stack([one, two + one * (one @ two < 0)], 1) @ np.linalg.inv([(1, STEP[0]), (0, STEP[1])])
                start = np.vstack([np.column_stack([basis, seed]), (0, 0, 1)])
                grids += filter(None, [self.grown(start, (2.1, 2.8, 4, 5.5, 8, 15, 15))])
        if not grids:
            return None
        # From a low angle, the nearest centres need not be neighbours. The corners tell which are.
        grid = max(grids, key=lambda grid: len(grid.cells))
        turned = [grid.renumbered(lattice.moved(sixths)) for sixths in range(3)]
        shears = [np.array([(1, side / STEP[1], 0), (0, 1, 0), (0, 0, 1)]) for side in (-1, 1)]
        grid = max([grid, *(each.renumbered(shear) for each in turned for shear in shears)], key=self.cornered)
        return grid if len(grid.cells) >= _FEWEST and self.cornered(grid) > 0.25 else None


def find(picture: Array) -> Grid | None:
    """The lattice, numbered from any of its hexes."""
    for side in _SIDES:
        scale = side / (picture.shape[0] * picture.shape[1]) ** 0.5
        if grid := _Marks(picture, scale).best():
            easiest = _EASIEST / planes.widths(grid.homography, grid.middle)[0]
            again = None if 0.8 < easiest / scale < 1.25 else _Marks(picture, easiest).best()
            return again if again and len(again.cells) > 0.9 * len(grid.cells) else grid
    return None


def snapped(picture: Array, homography: Array, middle: Array) -> Grid | None:
    """A rough fit, drawn onto the marks. With next to no marks it stands as it is; against many, it is wrong."""
    marks = _Marks(picture, _EASIEST / planes.widths(homography, middle)[0])
    cells = lattice.CELLS[planes.in_frame(homography, lattice.CENTRES, picture)]
    for start in (middle, *lattice.AROUND * STEP * 2 + middle):
        origin = lattice.moved(to=lattice.nearest(start) * STEP)
        grid = marks.grown(homography @ origin, (2.1, 3, 4.5, 7, 15, 15))
        if grid and len(grid.cells) >= max(_FEWEST, len(marks.pixels) / 2):
            return grid.renumbered(np.linalg.inv(origin))
    return Grid(homography, cells, project(homography, cells * STEP)) if len(marks.pixels) < len(cells) / 4 else None
