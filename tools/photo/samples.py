"""Cuts training samples from the rendered scenes, each with a new turn, tint, blur and misfit."""

from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from photo.film import compressed
from photo.networks import FEET
from referee.games.survive.board import ISLAND, LANDINGS
from referee.games.survive.pieces import COLOURS, CREATURES
from referee.vision import planes
from referee.vision.cards import maps
from referee.vision.photos import Array
from referee.vision.planes import project
from referee.vision.survive import canvas, lattice
from referee.vision.survive.lattice import CENTRES, OFF, STEP

IGNORED = -100
HIDDEN = 0.2
"""The share of a hex that must be covered for it to count as hidden."""
EXTENT = np.array([11, 6])
PATCH, CARD_PATCH = 192, 320
_KEPT = (928, 864)
_KEEP = planes.scaled(58, 58, np.array(_KEPT) / 2)
"""Scenes are kept flattened, a little finer than the canvas."""
_WARP = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
_GREY = np.array([[0.3, 0.59, 0.11]])
_COLUMN = {name: index for index, name in enumerate(canvas.FEATURES)}


def _border(chance: Generator) -> list[float]:
    """An editor that turns a photo fills its corners."""
    return [[0.0] * 3, [0.0] * 3, [255.0] * 3, [chance.uniform(0, 255)] * 3][chance.integers(4)]


def _recoloured(picture: Array, chance: Generator, tint: float) -> Array:
    colourful = np.exp(chance.normal(-0.03, 0.16))
    mixing = np.eye(3) * colourful + (1 - colourful) * _GREY + chance.normal(0, 0.03, (3, 3))
    gains = np.exp(chance.normal(0, tint, 3) + chance.normal(-0.02, 0.13))
    tones = (np.arange(256)[:, None] / 255) ** np.exp(chance.normal(0, 0.17) + chance.normal(0, 0.04, 3)) * gains
    if chance.random() < 0.08:  # A coloured wash.
        tones += (chance.random(3) - tones) * chance.uniform(0, 0.25)
    picture = cv2.LUT(cv2.transform(picture, mixing), np.clip(tones * 255, 0, 255).astype(np.uint8)[:, None])
    if chance.random() < 0.2:  # Patches of glare, or of shadow.
        shape = (int(chance.integers(2, 8)), int(chance.integers(2, 8)))
        coarse = np.clip(chance.normal(0, 0.3, shape), 0, 0.6).astype(np.float32)
        amount = cv2.resize(coarse, picture.shape[1::-1], interpolation=cv2.INTER_CUBIC)
        veil = np.empty_like(picture)
        veil[:] = chance.choice([0, 0, 70, 120, 230]) * chance.uniform(0.85, 1.1, 3)
        picture = cv2.blendLinear(picture, veil, 1 - amount, amount)
    if chance.random() < 0.15:  # Phones lift the contrast within each part of a picture.
        broad = cv2.blur(picture, (int(chance.integers(4, 20)) * 2 + 1,) * 2)
        lift = chance.uniform(0.1, 0.7)
        picture = cv2.addWeighted(picture, 1 + lift, broad, -lift, 0)
    if (draw := chance.random()) < 0.12:
        picture = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.4, 1) ** 2 * 2, sigmaY=chance.uniform(0.4, 1.7))
    elif draw < 0.4:
        sharpen = chance.uniform(0.3, 1.4)
        picture = cv2.addWeighted(picture, 1 + sharpen, cv2.GaussianBlur(picture, (0, 0), 1.2), -sharpen, 0)
    if chance.random() < 0.06:
        picture = compressed(picture, int(chance.integers(35, 85)))
    return picture


class GridScene:
    def __init__(self, picture: Array, truth: dict[str, Any], chance: Generator) -> None:
        homography = np.array(truth["matrix"])[:, [0, 1, 3]]
        scale = min(56 / planes.widths(homography, np.zeros(2))[0], 1)
        self.picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        self.homography = planes.resized(scale, scale) @ homography
        seen = (np.array(truth["covered"]) < 0.6) & planes.in_frame(homography, CENTRES, picture)
        self.seen = np.append(seen, False)
        self.weight = 1.0

    def sample(self, chance: Generator) -> tuple[Array, Array]:
        """A patch of the photo, and where its hexes' centres and corners are."""
        middle = project(self.homography, chance.uniform(-1, 1, 2) * (4.5 if chance.random() < 0.75 else 8))
        middle = np.clip(middle, 0, self.picture.shape[1::-1])
        scale = planes.widths(self.homography, np.zeros(2))[0] / 2 ** chance.uniform(4.4, 6.1)
        # Squashing stands in for a camera too low to read from, which must be found in order to be refused.
        squash = chance.uniform(1, 1.7) if chance.random() < 0.15 else 1
        turn = lattice.moved(chance.uniform(0, 6), mirrored=chance.random() < 0.5)
        centred = lattice.moved(to=(-PATCH / 2, -PATCH / 2))
        source = planes.scaled(scale, scale * squash, middle) @ turn @ centred
        fine = 2 if scale * squash > 1.4 else 1
        large = (source @ planes.resized(1 / fine, 1 / fine))[:2]
        patch = cv2.warpAffine(self.picture, large, (PATCH * fine,) * 2, flags=_WARP, borderValue=_border(chance))
        patch = cv2.resize(patch, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
        pixels = canvas.cells(np.zeros(2), np.full(2, PATCH // 4)) * 4 + 1.5
        points = np.clip(project(np.linalg.inv(self.homography) @ source, pixels), -20, 20)
        cells = lattice.nearest(points)
        offsets = points - cells * STEP
        corner = np.square(offsets[:, :, None] - lattice.CORNERS).sum(-1).min(-1)
        marks = (
            np.exp(-np.stack([np.square(offsets).sum(-1) / 0.06, corner / 0.04])) * self.seen[lattice.numbers(cells)]
        )
        return _recoloured(patch, chance, 0.17), marks.astype(np.float32)


class HexScene:
    def __init__(self, picture: Array, truth: dict[str, Any], chance: Generator) -> None:
        self.homography = np.array(truth["matrix"])[:, [0, 1, 3]]
        self.shape = np.empty((*picture.shape[:2], 0))
        picture = cv2.transform(picture, np.diag(canvas.levels(picture, self.homography, CENTRES)))
        source = self.homography @ np.linalg.inv(_KEEP)
        self.flat = cv2.warpPerspective(picture, source, _KEPT, flags=_WARP, borderValue=_border(chance))
        self.steep = truth["elevation"] > 72
        self.covered = np.append(truth["covered"], 0)
        self.island = np.array([place in ISLAND and truth["outlined"] for place in [*truth["board"], ""]])
        self.kinds = np.array([FEET.index(piece) for piece, *_ in truth["feet"]], int)
        self.feet = np.array([(x, y) for _, x, y, _ in truth["feet"]]).reshape(-1, 2)
        # A crowd seen from low down cannot be read by anybody, and teaches little.
        crowded, low = len(self.feet) > 90, truth["elevation"] < 48
        self.weight = 2.0 if not crowded else 0.35 if low else 1.0
        self.labels = np.full((OFF + 1, len(_COLUMN)), IGNORED)
        self.labels[OFF, _COLUMN["ground"]] = 0
        for row, (place, (terrain, loose, crew, creatures)) in zip(self.labels, truth["board"].items(), strict=False):
            values = {"ground": canvas.GROUNDS.index("landing" if place in LANDINGS else terrain)}
            values |= {piece: [*loose, *(crew or ()), *creatures].count(piece) for piece in (*COLOURS, *CREATURES)}
            values |= {f"{colour} aboard": (crew or []).count(colour) for colour in COLOURS}
            for name, value in (values | {"boat": crew is not None}).items():
                row[_COLUMN[name]] = min(value, canvas.FEATURES[name] - 1)

    def sample(self, chance: Generator) -> tuple[Array, Array, Array, Array]:
        """A canvas, each feature of its cells, the marks of the feet on it, and where those marks count."""
        on_board = self.feet[lattice.numbers(lattice.nearest(self.feet)) < OFF]
        spots = on_board * 0.85 if len(on_board) and chance.random() < 0.7 else CENTRES
        middle = lattice.nearest(spots[chance.integers(len(spots))]) * STEP
        sixths = chance.uniform(0, 6) if self.steep else lattice.facing(self.homography) + chance.uniform(-0.55, 0.55)
        to_board = lattice.moved(round(sixths), middle, chance.random() < 0.5)
        first = -(EXTENT // 2) + (chance.integers(2), chance.integers(2))
        misfit = np.eye(3)
        misfit[:2] += chance.normal(0, 1, (2, 3)) * (0.008, 0.008, 0.035) * chance.uniform(0.1, 1.2)
        source = to_board @ misfit @ canvas.to_plane(first)
        patch = cv2.warpAffine(self.flat, (_KEEP @ source)[:2], canvas.size(EXTENT), flags=_WARP)

        cells = canvas.cells(first, EXTENT)
        centres = project(to_board, cells * STEP)
        numbers = lattice.numbers(lattice.nearest(centres))
        labels = self.labels[numbers]
        beside = lattice.numbers(lattice.nearest(project(to_board, (cells[:, :, None] + lattice.AROUND) * STEP)))
        labels[..., [_COLUMN[side] for side in canvas.SIDES]] = self.island[beside] != self.island[numbers, None]
        cut = 1 - planes.in_frame(self.homography, centres[:, :, None] + lattice.SPOTS, self.shape).mean(-1)
        covered = np.maximum(self.covered[numbers], cut)
        labels[covered >= HIDDEN] = IGNORED
        labels[..., _COLUMN["hidden"]] = np.where(covered >= HIDDEN, 1, np.where(covered > 0.1, IGNORED, 0))
        labels[(cells.sum(-1) % 2 == 1) | (np.abs(centres) > (7.4, 6.9)).any(-1)] = IGNORED

        width, height = np.array(canvas.size(EXTENT)) // 4
        feet = project(np.linalg.inv(source), self.feet)
        marks = np.stack([_peaks(feet[self.kinds == kind], width, height) for kind in range(len(FEET))])
        unclear = cv2.dilate((labels[..., _COLUMN["hidden"]] == 1).astype(np.uint8), np.ones((1, 3), np.uint8))
        clear = 1 - cv2.resize(unclear, (int(width), int(height)), interpolation=cv2.INTER_NEAREST)
        return _recoloured(patch, chance, 0.06), labels, np.minimum(marks, 1), clear[None].astype(np.float32)


class CardScene:
    def __init__(self, picture: Array, truth: dict[str, Any], chance: Generator) -> None:
        self.picture, owners, self.weight = picture, truth["owners"], 1.0
        kinds = np.array(["", *(kind for kind, _ in truth["things"])])
        self.quads = np.array([np.zeros((4, 2)), *(quad for _, quad in truth["things"])], np.float32)
        self.sizes = np.array([max(cv2.contourArea(quad), 1) ** 0.5 for quad in self.quads], np.float32)
        shown = np.bincount(owners.ravel(), minlength=len(kinds)) / self.sizes**2
        # The rim of a slot that shows round its card is not an empty slot.
        counts = np.isin(kinds, maps.SHAPES) & (shown > np.where(kinds == "slot", 0.4, 0.08))
        self.shapes = np.where(counts, (kinds[:, None] == maps.SHAPES).argmax(1), -1)
        rims = cv2.morphologyEx(owners, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        depths, deepest = cv2.distanceTransform((rims == 0).astype(np.uint8), cv2.DIST_L2, 3), self.sizes / 12
        np.maximum.at(deepest, owners[::2, ::2], depths[::2, ::2])
        self.layers = cv2.merge([cv2.convertScaleAbs(depths / deepest[owners], alpha=340), truth["covered"]])
        self.owners, self.spots = owners, [np.flatnonzero(kinds == kind) for kind in maps.SPOTS]
        self.cards = np.flatnonzero(counts)

    def sample(self, chance: Generator) -> tuple[Array, Array, Array, Array]:
        """A patch, its maps, the ways to the corners, and how much each spot's corners count."""
        side, size = CARD_PATCH // maps.STRIDE, np.array(self.picture.shape[1::-1])
        middle, usual = chance.uniform(0.1, 0.9, 2) * size, 70.0
        if len(self.cards):
            usual = float(np.median(self.sizes[self.cards]))
            middle = self.quads[chance.choice(self.cards)].mean(0) + chance.normal(0, usual * 0.7, 2)
        scale = np.clip(usual / 2 ** chance.triangular(4.8, 6.3, 7.7), 0.55, 2.2)
        turn = chance.uniform(0, 6) if chance.random() < 0.6 else chance.integers(4) * 1.5
        centred = lattice.moved(to=(-CARD_PATCH / 2, -CARD_PATCH / 2))
        source = planes.scaled(scale, scale, np.clip(middle, size * 0.12, size * 0.88)) @ lattice.moved(turn) @ centred
        smooth = cv2.blur(self.picture, (2, 2)) if scale > 1.6 else self.picture
        patch = cv2.warpAffine(smooth, source[:2], (CARD_PATCH,) * 2, flags=_WARP, borderValue=_border(chance))

        coarse = (source @ planes.resized(maps.STRIDE, maps.STRIDE))[:2]
        owners = cv2.warpAffine(self.owners, coarse, (side, side), flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP)
        core, hand = cv2.split(cv2.warpAffine(self.layers, coarse, (side, side), flags=_WARP).astype(np.float32) / 255)
        shapes, quads = self.shapes[owners], project(np.linalg.inv(source), self.quads).astype(np.float32)
        spots = [_peaks(quads[each].mean(1), side, side) for each in self.spots]
        marks = np.stack([*(core * (shapes == shape) for shape in range(len(maps.SHAPES))), *spots, hand])
        ways = (quads[owners] - maps.pixels(side, side).astype(np.float32)[:, :, None]) / maps.REACH
        # Each card counts about alike, however large it is.
        counts = (shapes >= 0) * (core + 0.15) * np.minimum(64 * scale / self.sizes[owners], 2) ** 2.5
        return _recoloured(patch, chance, 0.17), np.minimum(marks, 1), ways, counts.astype(np.float32)


def _peaks(at: Array, width: int, height: int) -> Array:
    """A map with a pixel to every four of the picture's, and a peak at each of those points."""
    x, y = ((at - 1.5) / 4).T
    across = np.exp(-np.square(np.arange(width) - x[:, None]) / 2.2).astype(np.float32)
    down = np.exp(-np.square(np.arange(height) - y[:, None]) / 2.2).astype(np.float32)
    return np.asarray(down.T @ across)
