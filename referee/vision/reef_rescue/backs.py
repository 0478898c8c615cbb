"""Tells face-up tiles from face-down ones. With no picture of a back, that is whatever most tiles look like."""

import cv2
import numpy as np

from referee.vision import planes
from referee.vision.photos import Array

_SIDE = 20
_MIDST = 0.8
"""The share of a tile that is looked at, short of its edge."""
_NOISE, _MOTLEY = 0.012, 0.06
"""Differences that do not count, and those too great for backs, where white is 1."""


def _differences(looks: Array, back: Array) -> Array:
    """How unlike the back each is, at its best turn, once the lamp's shade and glare are allowed for."""
    y, x = np.indices((_SIDE, _SIDE, 3))[:2] / _SIDE - 0.5
    errors = []
    for turn in range(4):
        turned = np.rot90(back, turn)
        light = np.stack([each.ravel() for each in (turned, np.ones_like(x), x, y, x * x, y * y, x * y)], 1)
        # Some pull towards the back as it is, or any plain face would pass for one.
        pull = np.diag([0.02, 0.02, 0.002, 0.002, 0.001, 0.001, 0.001]) * len(light) * 0.1
        rest = (looks - turned).reshape(len(looks), -1).T
        allowed = np.linalg.solve(light.T @ light + pull, light.T @ rest)
        errors.append(
            np.sqrt((np.square(rest - light @ allowed).sum(0) + (allowed * (pull @ allowed)).sum(0)) / len(light))
        )
    return np.asarray(np.min(errors, 0))


def unlikeness(picture: Array, tiles: dict[str, Array], others: dict[str, Array]) -> dict[str, float] | None:
    """For each tile and each other place, about 1 for a back and several for a face. Or None, if few are alike."""
    places = tiles | others
    parts = (planes.project(planes.framing(corners), planes.SQUARE * _MIDST) for corners in places.values())
    looks = (
        np.array([cv2.GaussianBlur(planes.flattened(picture, part, (_SIDE,) * 2), (0, 0), 1) for part in parts]) / 255
    )
    looks = looks * 0.8 / max(np.quantile(looks[: len(tiles)], 0.95), 0.15)
    pairs = np.array([_differences(looks, look) for look in looks[: len(tiles)]])
    backs = np.argsort(np.median(pairs[:, : len(tiles)], 1))[: max(len(tiles) * 2 // 3, len(tiles) - 5, 3)]
    # Light varies over the table, so a tile need only be like some of the backs.
    nearest = np.sort(pairs[backs] + 9 * (backs[:, None] == np.arange(len(looks))), 0)[: 1 + len(backs) // 6].mean(0)
    usual = float(np.median(nearest[: len(tiles)]))
    return dict(zip(places, nearest / (usual + _NOISE), strict=True)) if usual < _MOTLEY else None
