"""The printed surfaces: the board, the tiles and the table. Colours are red, green and blue from 0 to 1."""

from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator, default_rng

from photo.shapes import HEXAGON
from referee.games.survive.board import HEXES, ISLAND, SERPENT_HEXES
from referee.games.survive.pieces import TERRAINS
from referee.vision.photos import Array
from referee.vision.planes import SQUARE, turned
from referee.vision.survive import lattice

BOARD = np.array([13.5, 12.1])
"""Its size in hex widths."""
CENTRES = dict(zip(HEXES, lattice.CENTRES, strict=True))
TILE = 128
_ART, _PRINT = 64, 96
"""Pixels to a hex: of the painting, and of what is printed over it."""
_SHORE = np.array([(4.1, 7), (4.0, 5.2), (4.15, 4.2), (4.6, 3.35), (5.4, 2.95), (8, 2.5), (8, 7)])
_SILHOUETTE = np.array(
    [(-3, -3), (-1, -2), (1, -3), (3, -3), (2, -1), (2.6, 0), (1.6, 1), (2, 2), (0, 3), (-2, 2.4), (-2.6, 1), (-0.6, 1),
     (0, 0), (-1.6, -1)]
) / 11  # fmt: skip
_FISH = np.array([(6, 0), (3, 2), (0, 4), (0, 2), (-4, 1), (-6, 2), (-6, -2), (-4, 0), (0, -1), (1, -3), (3, -1)]) / 10


def noise(chance: Generator, shape: tuple[int, ...], grain: float, octaves: int = 3, stretch: float = 1.0) -> Array:
    """Clouds with a deviation near 1, whose largest features are `grain` pixels wide."""
    total = np.zeros(shape[:2], np.float32)
    for octave in range(octaves):
        step = max(grain / 2**octave, 1)
        small = chance.standard_normal((int(shape[0] / step / stretch) + 2, int(shape[1] / step) + 2), np.float32)
        total += cv2.resize(small, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC) * 0.6**octave
    return total


def mix(under: Array, over: Array | tuple[float, ...], amount: Array) -> Array:
    return np.asarray(under + (np.asarray(over, np.float32) - under) * np.clip(amount, 0, 1)[..., None], np.float32)


def near(chance: Generator, colour: tuple[float, ...], spread: float = 0.06) -> Array:
    return np.asarray(np.clip(np.array(colour) * chance.uniform(0.88, 1.1) + chance.normal(0, spread / 2, 3), 0.01, 1))


def _flat(colour: Array, shape: tuple[int, ...]) -> Array:
    return np.full((*shape[:2], 3), colour, np.float32)


def _pixels(points: Array, scale: int) -> Array:
    """In sixteenths, for OpenCV's `shift=4`."""
    return np.asarray(np.rint(((points + BOARD / 2) * scale - 0.5) * 16), np.int32)


def _bytes(picture: Array) -> Array:
    return np.asarray(np.clip(picture * 255, 0, 255), np.uint8)


def _sea(chance: Generator, inland: Array, swell: Array, busy: float) -> Array:
    shape = inland.shape
    deep = near(chance, (0.2, 0.19, 0.3) if chance.random() < 0.5 else (0.13, 0.18, 0.42))
    sea = _flat(near(chance, (0.16, 0.35, 0.65), 0.09) * chance.choice([0.7, 0.85, 1]), shape)
    sea = mix(sea, deep, (noise(chance, shape, 170, 4) * 0.6 + chance.uniform(0, 0.4)) * busy)
    sea = mix(sea, (0.05, 0.72, 0.93), (noise(chance, shape, 150, 4) - 1.1) * 0.7 * busy)
    clouded = noise(chance, shape, 70, 4, chance.uniform(1, 2)) * 0.3 + np.exp(inland / 1.3) * chance.uniform(0.3, 1)
    sea = mix(sea, near(chance, (0.3, 0.56, 0.9)), clouded * busy)
    sea = mix(sea, deep, np.clip((noise(chance, shape, 20, 2) - 1.5) * 3, 0, 0.45) * busy)
    crests = np.clip(1 - np.abs(np.sin(swell * 2.2)) * 2.5, 0, 1) * np.clip(noise(chance, shape, 22, 2) + 0.3, 0, 1)
    sea = mix(sea, (0.1, 0.22, 0.5), np.roll(crests, 3, 0) * np.exp(inland / 1.5) * busy)
    return mix(sea, near(chance, (0.6, 0.8, 0.97)), crests * (np.exp(inland / 1.2) + 0.06) * busy)


def _dabbed(chance: Generator, picture: Array, spots: Array, colours: list[tuple[float, ...]], most: float) -> Array:
    """Flat flecks, fish and blots, which have no side and cast no shadow. `most` is how opaque they may be."""
    for colour in colours:
        dabs = np.zeros(picture.shape[:2], np.uint8)
        for at in spots[chance.random(len(spots)) < 1 / len(colours)]:
            blot = chance.normal(0, 0.22, (7, 2)) + np.vstack([HEXAGON, HEXAGON[:1]])
            outline = _FISH if chance.random() < 0.4 else blot * (1, chance.uniform(0.2, 1))
            outline = outline @ turned(chance.uniform(0, 7)) * chance.choice([0.05, 0.1, 0.2, 0.3, 0.42])
            cv2.fillPoly(dabs, [_pixels(at + outline, _ART)], int(chance.uniform(90, 255)), cv2.LINE_AA, 4)
        picture = mix(picture, near(chance, colour), cv2.GaussianBlur(dabs, (0, 0), 0.7) * np.float32(most / 255))
    return picture


@lru_cache(maxsize=4)
def _painting(seed: int) -> Array:
    """The sea and the four safe islands. It is slow to paint, so a run of scenes shares one."""
    chance = default_rng([seed, 1])
    shape = (int(BOARD[1] * _ART), int(BOARD[0] * _ART))
    land = np.zeros(shape, np.uint8)
    for signs in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        shore = (_SHORE + chance.uniform(-0.05, 0.3)) * signs + chance.normal(0, 0.16, _SHORE.shape)
        cv2.fillPoly(land, [_pixels(shore, _ART)], 1, shift=4)
    inland = (cv2.distanceTransform(land, cv2.DIST_L2, 3) - cv2.distanceTransform(1 - land, cv2.DIST_L2, 3)) / _ART
    inland += noise(chance, shape, 36) * 0.08
    busy, swell = chance.choice([0.15, 0.6, 1.0, 1.0, 1.0, 1.2]), noise(chance, shape, 44, 3) + inland * 3
    afloat = chance.uniform(-0.5, 0.5, (int(70 * busy), 2)) * BOARD
    picture = _dabbed(chance, _sea(chance, inland, swell, busy), afloat, [(0.4, 0.6, 0.9), (0.55, 0.65, 0.9)], 0.8)
    shallows = (inland + 0.5) * 2 + noise(chance, shape, 12, 2) * 0.2
    picture = mix(picture, near(chance, (0.35, 0.75, 0.62), 0.14), shallows * chance.uniform(0.4, 1))
    sand = _flat(near(chance, (1.05, 1.05, 0.68) if chance.random() < 0.6 else (0.92, 0.86, 0.58)), shape)
    streaks = (np.sin(swell * 3) + noise(chance, shape, 50, 2) - 0.6) * chance.uniform(0.1, 0.9) * busy
    sand = mix(sand, near(chance, (0.82, 0.82, 0.2), 0.12), streaks)
    picture = mix(picture, sand, inland * chance.uniform(4, 12) + 0.4)
    foam = (noise(chance, shape, 5, 2) * 0.5 + noise(chance, shape, 40, 1) - 0.5) * np.exp(-((inland * 3 - 0.6) ** 2))
    picture = mix(mix(picture, (0.4, 0.45, 0.4), np.roll(foam, 2, 1) * 2 * busy), (1, 1, 1), foam * 3 * busy)
    ashore = chance.normal((4.8, 3.9), 0.5, (int(60 * busy), 2)) * chance.choice([1, -1], (int(60 * busy), 2))
    picture = _dabbed(chance, picture, ashore, [(1, 1, 1), (0.62, 0.68, 0.58), (0.88, 0.9, 0.4)], 0.9)
    leaves = _flat(near(chance, (0.38, 0.62, 0.2)), shape)
    leaves = mix(leaves, (0.08, 0.25, 0.1), noise(chance, shape, 12) * 0.4 + 0.3)
    picture = mix(picture, leaves, (inland + noise(chance, shape, 200, 1) * 0.2 - chance.uniform(0.7, 1.2)) * 9)
    clouds = noise(chance, shape, 34) + np.minimum(inland - 1.6, 0) * 5 - 0.4
    return _bytes(mix(mix(picture, (0.4, 0.55, 0.7), clouds * 8), (1, 1, 1), clouds * 2.5))


def board(chance: Generator, painting: int) -> tuple[Array, bool]:
    """The printed board, and whether the island's outline is drawn heavier than the grid."""
    art = _painting(painting)[:: chance.choice([1, -1]), :: chance.choice([1, -1])]
    tint = np.diag(chance.uniform(0.85, 1.12, 3)) + chance.normal(0, 0.035, (3, 3))
    picture = cv2.resize(cv2.transform(np.ascontiguousarray(art), tint), (BOARD * _PRINT).astype(int).tolist())
    ink = (near(chance, (0.04, 0.05, 0.13)) * 255).tolist()

    def draw(shapes: list[Array], colour: list[float], width: int = 0, closed: bool = True) -> None:
        points = [_pixels(shape, _PRINT) for shape in shapes]
        if width:
            cv2.polylines(picture, points, closed, colour, width, cv2.LINE_AA, 4)
        else:
            cv2.fillPoly(picture, points, colour, cv2.LINE_AA, 4)

    width, outlined = int(chance.choice([1, 2, 2, 2, 3])), chance.random() < 0.85
    draw([centre + HEXAGON for centre in CENTRES.values()], ink, width)
    island = {tuple(np.rint(CENTRES[place] * 4)) for place in ISLAND}
    coast = [
        CENTRES[place] + side
        for place in ISLAND
        for side in np.stack([HEXAGON, np.roll(HEXAGON, 1, 0)], 1)
        if tuple(np.rint((CENTRES[place] + side.sum(0)) * 4)) not in island
    ]
    if outlined:
        draw(coast, ink, width + int(chance.integers(2, 6)), closed=False)
    dark, size = (near(chance, (0.12, 0.07, 0.06), 0.09) * 255).tolist(), chance.uniform(0.75, 1.2)
    for place in SERPENT_HEXES:
        shape = (_SILHOUETTE + chance.normal(0, 0.025, _SILHOUETTE.shape)) @ turned(chance.uniform(0, 7)) * size
        draw([CENTRES[place] + shape], dark)
    for x in (-6.35, 6.35):  # The player aids.
        for y in (-1.85, 0, 1.85):
            draw([SQUARE * (0.4, 1.7) + (x, y)], (near(chance, (0.62, 0.64, 0.72)) * 255).tolist())
            draw([_SILHOUETTE * 0.6 + (x, y - 0.55)], dark)
            draw([HEXAGON * 0.28 + (x, y)], dark, 2)
            draw([SQUARE * (0.22, 0.48) + (x, y + 0.52)], [225, 50, 45])
    for fold in (np.array([(0, -7), (0, 7)]), np.array([(-7, 0), (7, 0)])):
        if chance.random() < 0.8:
            worn = near(chance, (0.85, 0.85, 0.8) if chance.random() < 0.5 else (0.2, 0.3, 0.5)) * 255
            draw([fold + chance.normal(0, 0.02, 2)], worn.tolist(), int(chance.integers(1, 4)), closed=False)
    if chance.random() < 0.5:  # Glare and wear, under which the grid all but vanishes.
        wash = cv2.resize(np.clip(noise(chance, (48, 48), 16, 2) * 0.5, 0, 0.88), picture.shape[1::-1])
        grey = np.full_like(picture, near(chance, (1, 1, 1.05)) * chance.choice([55, 75, 100, 170]))
        picture = cv2.blendLinear(picture, grey, 1 - wash, wash)
    return picture, outlined


def _beach(chance: Generator, shape: tuple[int, int]) -> Array:
    sand = _flat(near(chance, (0.93, 0.8, 0.42) if chance.random() < 0.5 else (0.97, 0.89, 0.6)), shape)
    ripples = noise(chance, shape, 9, 3, 2.5) * chance.uniform(0.03, 0.25)
    return mix(mix(sand, (0.68, 0.48, 0.18), ripples), (1, 0.96, 0.75), -ripples)


def _forest(chance: Generator, shape: tuple[int, int]) -> Array:
    soft = chance.random() < 0.35
    shade = _flat(near(chance, (0.14, 0.34, 0.12) if soft else (0.11, 0.14, 0.06)), shape)
    grain = chance.uniform(3, 9)
    leaves = mix(shade, near(chance, (0.38, 0.55, 0.15), 0.1), noise(chance, shape, grain, 2) * 1.2 + 0.6)
    lit = noise(chance, shape, grain, 2) + noise(chance, shape, 24, 1) * 0.4 - chance.uniform(0, 0.7)
    return mix(leaves, near(chance, (0.5, 0.68, 0.25) if soft else (0.8, 0.84, 0.27)), lit * 1.6)


def _mountain(chance: Generator, shape: tuple[int, int]) -> Array:
    rock = _flat(near(chance, (0.58, 0.55, 0.55), 0.03), shape)
    rough, relief = chance.uniform(0.3, 1.2), noise(chance, shape, 10, 4, 2.2)
    rock = mix(mix(rock, (0.92, 0.9, 0.9), relief * 0.4 * rough), (0.25, 0.22, 0.22), -relief * 0.4 * rough)
    return mix(rock, (0.08, 0.07, 0.07), (1 - np.abs(noise(chance, shape, 22, 4, 2)) * 7) * rough)


@lru_cache(maxsize=3)
def _scan(path: Path) -> Array:
    from PIL import Image

    with Image.open(path) as scan:
        return np.asarray(scan.convert("RGB").resize((int(TILE * 0.9), int(TILE * 1.04))), np.float32) / 255


def tiles(chance: Generator, scans: Path | None) -> Array:
    """The three terrains side by side. Half the scenes use `scans`, pictures of real tiles, where those are given."""
    faces = [paint(chance, (TILE, TILE)) for paint in (_beach, _forest, _mountain)]
    if scans and chance.random() < 0.5:
        faces = []
        for terrain in TERRAINS:
            scan = _scan(scans / f"front_{terrain}.png")[2:-3]
            face = cv2.copyMakeBorder(scan, 0, 0, 6, TILE - scan.shape[1] - 6, cv2.BORDER_REFLECT)
            faded = face + (1 - face) * chance.uniform(0, 0.45 if terrain == "beach" else 0.15)
            faces.append(faded ** chance.uniform(0.7, 1.15) * chance.uniform(0.94, 1.06, 3))
    return _bytes(np.hstack(faces))


def table(chance: Generator) -> Array:
    """Wood, cloth or a pattern. Dots and checks teach the networks that not every lattice is the board."""
    shape = (384, 384)
    colours = [(0.55, 0.36, 0.2), (0.8, 0.65, 0.45), (0.25, 0.15, 0.1), (0.9, 0.9, 0.88), tuple(chance.random(3))]
    one = near(chance, colours[chance.integers(len(colours))], 0.1)
    grain = noise(chance, shape, chance.uniform(2, 30), 3, int(chance.choice([1, 12])))
    picture = _bytes(mix(_flat(one, shape), one * 0.5, grain * chance.uniform(0, 0.35) + 0.2))
    if chance.random() < 0.3:
        step, other, dots = int(chance.integers(10, 50)), chance.integers(0, 255, 3).tolist(), chance.random() < 0.5
        for row, y in enumerate(range(0, shape[0], step)):
            for x in range(row % 2 * step // 2 * dots, shape[1], step):
                if dots:
                    cv2.circle(picture, (x, y), step // 4, other, -1, cv2.LINE_AA)
                else:
                    cv2.rectangle(picture, (x, y), (x + step, y + step), other, 1)
    return picture
