"""One picture and the truth about it, from a seed."""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from PIL import Image

from photo import camera, film, paint, positions, raster, staging
from referee.games.survive.pieces import SEA, Cell, bare
from referee.vision import planes
from referee.vision.photos import Array
from referee.vision.survive import lattice

TUNING, TEST = 1_000_000, 2_000_000
"""The first seed of each set; lower ones are for training. They share no position, painting, light or camera."""
RUN = 8
"""How many training scenes in a row share a painting."""

_rasteriser = cache(raster.Rasteriser)


def _training_board(draw: Random) -> dict[str, Cell]:
    if (kind := draw.random()) < 0.03:
        return dict.fromkeys(paint.CENTRES, bare(SEA))
    if kind < 0.33:
        return positions.played(draw, draw.choice([0, draw.randint(0, 38), draw.randint(0, 38)])).board
    return positions.crowded(draw)


def render(seed: int, scans: Path | None = None) -> tuple[Array, dict[str, Any]]:
    chance, draw, training = np.random.default_rng(seed), Random(seed), seed < TUNING
    board = _training_board(draw) if training else positions.mid_game(draw).board
    stage = staging.set_out(board, chance)
    if training:
        view = camera.aim(chance, int(chance.uniform(1000, 1600)), (35, 90), chance.random() < 0.6)
    else:
        view = camera.aim(chance, 2000, (40, 90), whole=True)
    printed, outlined = paint.board(chance, seed // RUN if training else seed)
    textures = [printed, paint.tiles(chance, scans), paint.table(chance)]
    light = _rasteriser().draw(stage, textures, view, raster.lights(chance), chance)
    covered = np.zeros(len(board))
    if training and chance.random() < 0.3:
        mask = np.pad(film.obstruct(light, view, chance), 1)
        spots = planes.project(view.homography, lattice.CENTRES[:, None] + lattice.SPOTS)
        x, y = np.clip(spots + 1.5, 0, np.array(view.size) + 1).astype(int).transpose(2, 0, 1)
        covered = (mask[y, x] > 0).mean(1)
    truth = {
        "matrix": view.matrix.tolist(),
        "elevation": view.elevation,
        "outlined": outlined,
        "covered": covered.tolist(),
        "feet": stage.feet,
        "board": {
            place: [here.terrain, [*map(str, here.explorers)], here.boat and [*map(str, here.boat)], here.creatures]
            for place, here in board.items()
        },
    }
    return film.develop(light, chance), truth


Render = Callable[[int], tuple[Array, dict[str, Any]]]


def _save(folder: Path, render: Render, seed: int) -> None:
    cv2.setNumThreads(1)
    picture, truth = render(seed)
    Image.fromarray(picture).save(folder / f"{seed}.jpg", quality=Random(seed).randint(65, 95))
    (folder / f"{seed}.json").write_text(json.dumps(truth))


def render_all(folder: Path, seeds: Iterable[int], render: Render) -> None:
    """Those that the folder lacks."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [seed for seed in seeds if not (folder / f"{seed}.json").exists()]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        list(pool.map(partial(_save, folder, render), missing, chunksize=8))
