"""Printed text, through RapidOCR, whose models are in its own package."""

from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

import cv2
import numpy as np
import rapidocr

from referee.core.errors import BadInput
from referee.vision import planes
from referee.vision.photos import Array

_HEIGHT = 48
_STEPS = ("det", "cls", "rec")
_MAX_ASPECT_RATIO = 100
"""RapidOCR raises an error when its own resizing rounds the short side of a thinner image to zero."""
_LOCK = Lock()
"""The engine keeps each call's options in itself."""


def _find_model(step: str) -> str:
    """Return the path of the bundled model for `step`. Given no path, RapidOCR downloads a missing model."""
    paths = list((Path(rapidocr.__file__).parent / "models").glob(f"*_{step}_*.onnx"))
    if not paths:
        raise BadInput(f"RapidOCR's `{step}` model is missing.", "Run `pip install --force-reinstall rapidocr`.")
    # The bundled model is older than any that another program has downloaded into the same directory.
    return str(min(paths, key=lambda path: path.stat().st_mtime))


@cache
def _engine() -> Any:
    # Left to itself it enlarges small pictures and pads short lines, which doubles the time.
    quick = {"Det.limit_side_len": 32, "Rec.rec_img_shape": [3, _HEIGHT, _HEIGHT]}
    keen = {"Det.thresh": 0.2, "Det.box_thresh": 0.35}
    model_paths = {f"{step.title()}.model_path": _find_model(step) for step in _STEPS}
    general = {"Global.log_level": "critical", "Global.use_vertical_padding": False}
    return rapidocr.RapidOCR(params={**general, **keen, **quick, **model_paths})


def _run(picture: Array, step: str) -> Any:
    with _LOCK:
        steps = {f"use_{each}": each == step for each in _STEPS}
        return _engine()(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), **steps)


def lines(picture: Array, scale: float = 1, within: Array | None = None) -> list[Array]:
    """Each line's corners, clockwise from the start of a long side. It may yet be upside down.

    The engine misses lines that slant, so `within` gives the corners of a part that lies square to them.
    """
    if within is None:
        within = (planes.SQUARE + 0.5) * picture.shape[1::-1] - 0.5
    width, height = (max(round(side * scale / 32), 1) * 32 for side in extent(within))
    if max(width, height) > _MAX_ASPECT_RATIO * min(width, height):
        return []
    boxes = _run(planes.flattened(picture, within, (width, height)), "det").boxes
    back = planes.framing(within) @ planes.scaled(1 / width, 1 / height, (-0.5, -0.5))
    found = [planes.project(back, box) for box in (() if boxes is None else boxes)]
    return [np.roll(box, int(np.less(*extent(box))), 0) for box in found]


def extent(corners: Array) -> tuple[float, float]:
    """Along the first side, and along the last."""
    length, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    return float(length), float(height)


def _strip(picture: Array, corners: Array) -> Array:
    length, height = extent(corners)
    width = min(round(_HEIGHT * length / max(height, 1)), _HEIGHT * _MAX_ASPECT_RATIO)
    return planes.flattened(picture, corners, (max(width, _HEIGHT // 2), _HEIGHT))


def upright(picture: Array, corners: Array) -> Array:
    """The line's corners from its top left, most likely."""
    ((turn, _),) = _run(_strip(picture, corners), "cls").cls_res
    return np.roll(corners, 2 * (turn == "180"), 0)


def read(picture: Array, corners: Array, enhanced: bool = False) -> tuple[str, float]:
    """A line's text, and how sure the engine is. `enhanced` evens out glare first."""
    strip = _strip(picture, corners)
    if enhanced:
        grey = cv2.createCLAHE(3, (max(strip.shape[1] // 32, 1), 1)).apply(strip.max(2))
        strip = cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)
    found = _run(strip, "rec")
    return (found.txts[0], float(found.scores[0])) if found.txts else ("", 0.0)
