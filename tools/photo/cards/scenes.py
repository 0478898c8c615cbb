"""Photographs a table of cards: perspective, shadows, sleeves and glare."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from photo import camera, film, paint
from photo.cards import art, tables
from photo.cards.tables import Table, Thing
from photo.scenes import TUNING
from referee.vision.photos import Array
from referee.vision.planes import SQUARE, project, scaled

_MARGIN = 0.08
"""Round a thing's face, for its sleeve and its shadow."""


def render(seed: int, game: str = "", seated: bool = False) -> tuple[Array, dict[str, Any]]:
    chance, training = np.random.default_rng([seed, len(game)]), seed < TUNING
    table = Table(chance, 1.8 if training else 6)
    choices = [*tables.GAMES.values(), tables.aquatica, tables.jumble]
    (tables.GAMES[game] if game else choices[chance.integers(len(choices))])(table)
    framed = np.concatenate(table.framed)
    middle, unit = (framed.min(0) + framed.max(0)) / 2, np.ptp(framed, axis=0).max() / 10
    to_world = scaled(1 / unit, 1 / unit, -middle / unit)
    elevations, width = ((38, 90), 760) if training else ((50, 90), 2000)
    whole = not training or chance.random() < 0.6
    view = camera.aim(chance, width, elevations, whole, project(to_world, framed), seated or table.is_upright)
    homography = view.homography @ to_world
    ground = paint.table(chance) if chance.random() < 0.75 else art.painting(chance)
    cloth = view.homography @ scaled(chance.uniform(0.03, 0.1), chance.uniform(0.03, 0.1), chance.normal(0, 5, 2))
    picture = cv2.warpPerspective(ground, cloth, view.size, borderMode=cv2.BORDER_REFLECT)
    owners = np.zeros(picture.shape[:2], np.uint8)
    finish = _Finish(chance, sleeved=game != "reef-rescue" and chance.random() < 0.45)
    quads = [project(homography, thing.corners) for thing in table.things]
    for number, (thing, quad) in enumerate(zip(table.things, quads, strict=True), 1):
        if thing.face is not None:
            finish.lay(picture, owners, number, thing, quad)
        elif thing.kind == "slot":
            cv2.fillPoly(owners, [np.rint(quad * 16).astype(np.int32)], number, shift=4)
    covered = np.zeros_like(owners)
    if training and chance.random() < 0.25:
        covered = film.obstruct(picture, view, chance, hand=True)
    truth = table.truth | {"elevation": view.elevation}
    if training:
        truth |= {"things": [(thing.kind, quad) for thing, quad in zip(table.things, quads, strict=True)]}
        truth |= {"owners": owners * (covered == 0), "covered": covered}
    return film.develop(_lit(picture, chance), chance), truth


def for_training(seed: int, scans: Path | None) -> tuple[Array, dict[str, Any]]:
    return render(seed)


class _Finish:
    def __init__(self, chance: Generator, sleeved: bool) -> None:
        self.chance, self.sleeved, self.rounding = chance, sleeved, chance.uniform(0.01, 0.07)
        self.shade, self.offset = chance.uniform(0, 0.7), chance.normal(0, 0.014, 2)

    def lay(self, picture: Array, owners: Array, number: int, thing: Thing, quad: Array) -> None:
        assert thing.face is not None
        chance = self.chance
        size = np.clip(np.linalg.norm(quad[[1, 3]] - quad[0], axis=1) * 1.2, 8, 1100).astype(int)
        pad = int(size.min() * _MARGIN) + 2
        face = cv2.resize(thing.face, size.tolist(), interpolation=cv2.INTER_AREA)
        face = cv2.copyMakeBorder(face, pad, pad, pad, pad, cv2.BORDER_REPLICATE)
        solid = np.zeros(face.shape[:2], np.uint8)
        radius = int(size.min() * self.rounding) + 1
        if thing.outline is None:
            rim = ((SQUARE + 0.5) * (size - 1 - 2 * radius) + pad + radius).astype(np.int32)
            cv2.polylines(cv2.fillPoly(solid, [rim], 255), [rim], True, 255, radius * 2, cv2.LINE_AA)
        else:
            cv2.fillPoly(solid, [(thing.outline * size + pad).astype(np.int32)], 255, cv2.LINE_AA)
        shine = self._sleeve(solid.shape, pad) if self.sleeved and thing.kind == "card" else np.zeros_like(solid)
        shadow = np.roll(cv2.blur(solid, (pad // 2 + 1,) * 2), (self.offset * size.min()).astype(int), (0, 1))
        source = ((SQUARE + 0.5) * size + pad - 0.5).astype(np.float32)
        low = np.clip(quad.min(0) - pad * 1.5, 0, picture.shape[1::-1]).astype(int)
        high = np.clip(quad.max(0) + pad * 1.5, 0, picture.shape[1::-1]).astype(int)
        if (high <= low).any():
            return
        warp = cv2.getPerspectiveTransform(source, (quad - low).astype(np.float32))
        face, masks = (
            cv2.warpPerspective(each, warp, (high - low).tolist()) for each in (face, cv2.merge([solid, shadow, shine]))
        )
        cover, dark, gleam = (mask.astype(np.float32) / 255 for mask in cv2.split(masks))
        part = np.s_[low[1] : high[1], low[0] : high[0]]
        under = cv2.multiply(
            picture[part], cv2.merge([1 - dark * self.shade * chance.uniform(0.6, 1)] * 3), dtype=cv2.CV_8U
        )
        laid = cv2.blendLinear(face, under, cover, 1 - cover)
        picture[part] = cv2.blendLinear(np.full_like(laid, 255), laid, gleam, 1 - gleam)
        if thing.outline is None:
            owners[part][cover > 0.5] = number

    def _sleeve(self, shape: tuple[int, ...], pad: int) -> Array:
        """How much light its plastic throws back, at the edges and where it is wrinkled."""
        chance = self.chance
        film_ = np.zeros(shape, np.float32)
        top, left, right = (pad * chance.uniform(0.4, 1, 3)).astype(int)
        bottom = int(pad * chance.random()) + 1
        inside = film_[top:-bottom, left : -right - 1]
        inside += chance.uniform(0, 0.1)
        if chance.random() < 0.4:
            wrinkles = paint.noise(
                chance, inside.shape, shape[1] / chance.uniform(1, 5), 3, chance.choice([0.15, 0.4, 3])
            )
            patch = paint.noise(chance, inside.shape, shape[0] / 1.5, 1) * 0.7 - chance.uniform(0.6, 1.8)
            inside += np.clip((wrinkles * 0.5 + patch) * chance.uniform(0.6, 2.5), 0, 0.7)
        for edge in (inside[:1], inside[-1 - pad // 8 :], inside[:, :1], inside[:, -1 - pad // 8 :]):
            edge += chance.uniform(0, 0.9) ** 2
        return np.asarray(np.clip(film_ * 255, 0, 255), np.uint8)


def _lit(picture: Array, chance: Generator) -> Array:
    """An uneven lamp and its reflection, in the form that `film.develop` takes."""
    size = picture.shape[1::-1]
    lamp = np.clip(0.62 + paint.noise(chance, (24, 32), chance.uniform(8, 30), 2) * chance.uniform(0, 0.11), 0.3, 0.8)
    y, x = np.indices((24, 32), np.float32) - (chance.random((2, 1, 1)) * [[[24]], [[32]]])
    glare = np.exp(-(x * x + y * y) / chance.uniform(4, 70)) * chance.choice([0, 0.2, 0.4, 0.6])
    gain, veil = (cv2.resize(each.astype(np.float32), size, interpolation=cv2.INTER_CUBIC) for each in (lamp, glare))
    light = cv2.multiply(picture, cv2.merge([gain] * 3), dtype=cv2.CV_8U)
    return cv2.blendLinear(np.full_like(light, 190), light, veil, 1 - veil)
