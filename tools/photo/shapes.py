"""The pieces as triangle meshes, in hex widths. Each is our own model, and varies from one scene to the next.

A mesh has a row for each corner, three to a triangle: its position, then its normal.
"""

import mapbox_earcut
import numpy as np
from numpy.random import Generator

from referee.vision.photos import Array
from referee.vision.planes import SQUARE, turned


def _outline(text: str) -> Array:
    return np.array([[int(part) / 100 for part in pair.split(",")] for pair in text.split()])


def _mirrored(text: str) -> Array:
    half = _outline(text)
    return np.concatenate([half, half[::-1] * (-1, 1)])


# Outlines in hundredths of the piece's width and height. The first of each is the usual one.
_OUTLINES = {
    "explorer": [
        _mirrored("50,0 48,7 35,24 38,31 50,43 47,51 40,55 30,49 20,49 16,57 22,72 21,86 14,96 5,100"),
        _mirrored("50,0 50,10 41,22 48,34 50,50 42,58 33,56 28,47 21,50 19,60 24,74 22,88 14,97 5,100"),
        _mirrored("3,20 14,0 46,0 44,12 25,42 47,46 50,56 40,64 18,70 20,84 14,96 5,100"),
        _mirrored("42,0 40,15 24,50 14,60 24,72 25,86 16,97 5,100"),
    ],
    "serpent": [
        _outline(
            "-50,0 50,0 48,14 39,25 42,37 34,46 40,60 30,70 31,82 20,87 15,97 3,95 -12,100 -30,97 -34,87 -47,80"
            " -48,69 -36,64 -23,65 -27,57 -42,47 -33,39 -14,50 0,52 4,44 -10,34 -42,15"
        ),
        _outline("-50,0 50,0 40,22 48,34 34,44 42,60 26,66 28,84 10,84 2,100 -14,88 -46,78 -48,60 -10,58 -6,40 -36,20"),
    ],
    "shark": [
        _outline("-50,0 50,0 42,12 30,24 21,27 27,35 22,48 14,57 6,59 14,70 12,100 -8,88 -26,68 -40,42 -47,20"),
        _outline("-50,0 50,0 32,22 24,50 26,78 34,100 4,88 -22,62 -40,30"),
    ],
    "whale": [
        _outline(
            "-47,0 44,0 46,30 42,46 49,68 50,100 41,80 29,72 20,82 10,85 11,64 24,48 25,34 17,36 5,60 -8,80 -22,88"
            " -36,80 -46,58 -50,28"
        ),
        _outline("-48,0 26,0 38,22 42,56 50,100 36,84 20,98 28,58 20,42 6,54 -12,72 -32,74 -46,56 -50,26"),
    ],
}
# Width, height and thickness.
_SIZES = {
    "explorer": (0.39, 0.4, 0.2),
    "serpent": (0.65, 0.73, 0.22),
    "shark": (0.48, 0.5, 0.2),
    "whale": (0.76, 0.45, 0.24),
}
_HULL = _outline("-50,-44 -20,-50 10,-49 28,-38 41,-20 50,0 41,20 28,38 10,49 -20,50 -50,44")
HEXAGON = np.array([(np.sin(turn), np.cos(turn)) for turn in np.arange(6) * np.pi / 3]) / np.sqrt(3)


def slab(outline: Array, thickness: float, bevel: float = 0.0) -> Array:
    """A flat piece lying on the table, with its edges rounded off."""
    after = np.roll(outline, -1, 0)
    sense = np.sign((outline[:, 0] * after[:, 1] - outline[:, 1] * after[:, 0]).sum())
    sides = _unit((after - outline)[:, ::-1] * (sense, -sense))
    corners = _unit(sides + np.roll(sides, 1, 0))
    smooth = ((corners * sides).sum(1) > 0.9)[:, None]
    starts, ends = np.where(smooth, corners, sides), np.where(np.roll(smooth, -1, 0), np.roll(corners, -1, 0), sides)

    def ring(inset: float, height: float, up: float) -> tuple[Array, Array]:
        points, level = outline - corners * inset, np.ones((len(outline), 1))
        start = np.hstack([points, level * height, starts * (1 - abs(up)), level * up])
        return start, np.hstack([np.roll(points, -1, 0), level * height, ends * (1 - abs(up)), level * up])

    rings = [ring(bevel, 0, -1), ring(0, bevel, 0), ring(0, thickness - bevel, 0), ring(bevel, thickness, 1)]
    face = mapbox_earcut.triangulate_float64(outline, np.array([len(outline)], np.uint32))
    parts = [rings[0][0][face], rings[3][0][face]]
    for index in range(3) if bevel else [1]:
        (a, b), (c, d) = rings[index : index + 2]
        parts.append(np.stack([a, b, c, b, d, c], 1).reshape(-1, 6))
    return np.concatenate(parts)


def figure(kind: str, chance: Generator) -> tuple[Array, Array]:
    """An explorer or a creature, standing and lying. Each is centred on where it touches the table."""
    outlines = _OUTLINES[kind]
    outline = outlines[0 if chance.random() < 0.6 else chance.integers(len(outlines))]
    width, height, thickness = chance.uniform((0.92, 0.92, 0.75), 1.1) * chance.uniform(0.88, 1.12) * _SIZES[kind]
    outline = (outline + chance.normal(0, 0.008, outline.shape) * (outline[:, 1:] > 0)) * (width, height)
    flat = slab(outline, thickness, chance.uniform(0.004, 0.03 if kind == "explorer" else 0.015))
    standing = flat[:, [0, 2, 1, 3, 5, 4]] - (0, thickness / 2, 0, 0, 0, 0)
    return standing, flat - (0, height * 0.45, 0, 0, 0, 0)


def boat(chance: Generator) -> tuple[Array, float, list[float]]:
    """The mesh, the height of its deck, and where its three slots lie along it."""
    length, width, deck = chance.uniform((0.8, 0.4, 0.05), (0.97, 0.5, 0.13))
    parts = [slab(_HULL * (length, width), deck, 0.008)]
    rib, height = chance.uniform((0.02, 0.012), (0.05, 0.05))
    for along, across in ((-0.475, 0.86), (-0.2, 0.96), (0.07, 0.95), (0.34, 0.56)):
        parts.append(slab(SQUARE * (rib, width * across) + (along * length, 0), deck + height, 0.006))
    apart = chance.choice([0.27, 0.27, 0.24]) * length
    return np.concatenate(parts), deck, [seat * apart - 0.065 * length for seat in (-1, 0, 1)]


def placed(mesh: Array, at: Array, turn: float, height: float = 0.0) -> Array:
    spin = np.eye(3)
    spin[:2, :2] = turned(turn)
    return np.hstack([mesh[:, :3] @ spin.T + (*at, height), mesh[:, 3:] @ spin.T])


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9))
