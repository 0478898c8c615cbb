"""Where the photographer stands, and what is in the frame."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from photo.paint import CENTRES
from photo.shapes import HEXAGON
from referee.vision.photos import Array
from referee.vision.planes import project, turned

_GRID = np.concatenate([centre + HEXAGON for centre in CENTRES.values()])


class Camera(NamedTuple):
    eye: Array
    matrix: Array
    """From a point of the world to a pixel and its depth."""
    size: tuple[int, int]
    elevation: float

    @property
    def homography(self) -> Array:
        return self.matrix[:, [0, 1, 3]]


def aim(
    chance: Generator,
    width: int,
    elevations: tuple[float, float],
    whole: bool,
    subject: Array = _GRID,
    seated: bool = False,
) -> Camera:
    """`whole` keeps all of the subject in the frame. `seated` takes it from the near side, with the phone upright."""
    elevation = chance.uniform(*elevations)
    tilt, side = np.radians(elevation), chance.uniform(0, 2 * np.pi)
    if chance.random() < 0.4:  # Most people stand square to the board.
        side = chance.integers(4) * np.pi / 2 + chance.normal(0, 0.08)
    if seated:
        side = chance.normal(0, 0.15)
    toward = np.array([np.sin(side), np.cos(side)])
    forward = -np.array([*toward * np.cos(tilt), np.sin(tilt)])
    across = np.array([(toward[1], -toward[0], 0), (*toward * np.sin(tilt), -np.cos(tilt))])
    roll = chance.uniform(0, 2 * np.pi) if chance.random() < 0.2 and not seated else chance.normal(0, 0.05)
    axes = np.vstack([turned(roll) @ across, forward])
    size = (width, width * 3 // 4) if chance.random() < 0.8 else (width * 3 // 4, width)
    focal = width * chance.uniform(0.72, 0.9 if chance.random() < 0.6 else 1.8)
    lens = np.array([(focal, 0, size[0] / 2 - 0.5), (0, focal, size[1] / 2 - 0.5), (0, 0, 1)])
    target = np.array([*chance.normal(0, 0.3 if whole else 1.1, 2) + toward * np.cos(tilt), 0])

    def at(distance: float) -> Camera:
        eye = target - forward * distance
        return Camera(eye, lens @ np.hstack([axes, -axes @ eye[:, None]]), size, elevation)

    def fits(camera: Camera) -> bool:
        pixels = project(camera.homography, subject)
        return bool(((pixels > 8) & (pixels < np.array(size) - 8)).all())

    distance = next(distance for distance in np.geomspace(9, 70, 80) if fits(at(distance)))
    return at(max(distance * (chance.uniform(1.01, 1.2) if whole else chance.uniform(0.52, 1)), 8.5))
