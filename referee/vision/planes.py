"""Homographies between the table and a photo."""

import cv2
import numpy as np

from referee.vision.photos import Array

SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
"""Clockwise from the top left."""


def project(matrix: Array, points: Array) -> Array:
    seen = points @ matrix[:, :-1].T + matrix[:, -1]
    # What is behind the camera goes far out of the frame.
    return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 1e-6 * np.abs(matrix[2]).max()))


def fitted(points: Array, pixels: Array) -> Array | None:
    """The homography that carries the points nearest to the pixels."""
    homography = cv2.findHomography(points.astype(np.float64), pixels.astype(np.float64))[0]
    if homography is None or abs(np.linalg.det(homography)) < 1e-9:
        return None
    return np.asarray(homography / (homography[2] @ (*points.mean(0), 1)))


def scaled(across: float, down: float, to: Array | tuple[float, float] = (0, 0)) -> Array:
    return np.array([(across, 0, to[0]), (0, down, to[1]), (0, 0, 1)])


def turned(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def resized(across: float, down: float) -> Array:
    """Where a pixel goes when its picture is resized."""
    return scaled(across, down, ((across - 1) / 2, (down - 1) / 2))


def stretch(homography: Array, point: Array) -> Array:
    """The pixels that one unit across, and one unit down, move a point by. They are the columns."""
    ends = project(homography, point + np.array([(0, 0), (0.01, 0), (0, 0.01)]))
    return np.asarray((ends[1:] - ends[0]).T * 100)


def widths(homography: Array, point: Array) -> Array:
    """A unit circle's greatest and least width there, in pixels."""
    return np.linalg.svd(stretch(homography, point), compute_uv=False)


def elevation(homography: Array, point: Array) -> float:
    """The camera's angle above the table, in degrees, from how flat a circle looks."""
    widest, narrowest = widths(homography, point)
    return float(np.degrees(np.arcsin(narrowest / widest)))


def in_frame(homography: Array, points: Array, picture: Array) -> Array:
    pixels = project(homography, points)
    return np.asarray(((pixels >= -0.5) & (pixels <= np.array(picture.shape[1::-1]) - 0.5)).all(-1))


def framing(corners: Array) -> Array:
    """From the unit square to four corners."""
    return np.asarray(cv2.getPerspectiveTransform(SQUARE.astype(np.float32), corners.astype(np.float32)))


def flattened(picture: Array, corners: Array, size: tuple[int, int]) -> Array:
    """What lies within four corners, as a rectangle of that many pixels."""
    fine = int(np.clip(np.linalg.norm(corners[3] - corners[0]) / size[1] + 0.3, 1, 4))
    width, height = size[0] * fine, size[1] * fine
    source = framing(corners) @ scaled(1 / width, 1 / height, (0.5 / width - 0.5, 0.5 / height - 0.5))
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(picture, source, (width, height), flags=flags, borderValue=(90, 90, 90))
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def aligned(corners: Array, like: Array) -> Array:
    """The corners, starting from whichever makes them lie most as `like` does. There may be many sets."""
    turns = np.stack([np.roll(corners, turn, -2) for turn in range(4)], -3)
    best = (turns * (like - like.mean(-2, keepdims=True))[..., None, :, :]).sum((-1, -2)).argmax(-1)
    return np.take_along_axis(turns, np.asarray(best)[..., None, None, None], -3)[..., 0, :, :]
