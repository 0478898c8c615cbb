"""Lays a known pattern of places over the shapes in a photo, from one shape outward."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from referee.vision import planes
from referee.vision.photos import Array

_OFF_CENTRE, _MISSHAPEN = 0.33, 0.3
"""How far a shape may be from its place, and from its outline, as shares of its size."""


class Fit(NamedTuple):
    homography: Array
    """From the pattern to the photo."""
    on: Array
    """Which shapes lie on a place."""
    middles: Array
    """Of every shape, in the pattern."""
    error: float


def grown(shapes: Array, seed: Array, place: Array, nearest: Callable[[Array], Array]) -> Fit | None:
    """`seed` has the photo's corners of `place`. `nearest` gives the corners of the place nearest each point."""
    homography, fit = _affine(place, seed), None
    for reach in (1.5, 2.2, 2.8, 3.6, 5, 7, 12, 12):
        flat = np.clip(planes.project(np.linalg.inv(homography), shapes), -50, 50)
        middles = flat.mean(1)
        ideal = nearest(middles)
        turned = planes.aligned(flat, ideal)
        offsets, sizes = middles - ideal.mean(1), np.ptp(ideal, axis=1)
        misshapen = np.abs((turned - offsets[:, None] - ideal) / sizes[:, None]).max((1, 2))
        off = np.abs(offsets / sizes).max(1)
        near = np.linalg.norm((middles - place.mean(0)) / np.ptp(place, axis=0), axis=1) < reach
        on = near & (off < _OFF_CENTRE) & (misshapen < _MISSHAPEN)
        if not on.any():
            return None
        pixels = planes.project(homography, turned[on])
        fit = Fit(homography, on, middles, float((off + misshapen)[on].mean()))
        # A shape's middle is surer than its corners, and a shape that is out of true counts for less.
        counts = np.where(misshapen[on] < 0.16, 3, 1)
        points, pixels = (
            np.concatenate([each, each.mean(1, keepdims=True).repeat(4, 1)], 1).repeat(counts, 0).reshape(-1, 2)
            for each in (ideal[on], pixels)
        )
        refit = planes.fitted(points, pixels) if on.sum() > 2 else _affine(points, pixels)
        if refit is None:
            return None
        homography = refit
    return fit


def _affine(points: Array, pixels: Array) -> Array:
    """One or two shapes say too little of the perspective."""
    rows = np.linalg.lstsq(np.column_stack([points, np.ones(len(points))]), pixels)[0].T
    return np.vstack([rows, (0, 0, 1)])
