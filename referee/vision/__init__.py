"""Reads a position from a photo. A game's reader, and the heavy libraries, load only when one is read."""

import os
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from referee.core.errors import BadInput
from referee.core.game import AnyGame
from referee.core.position import Position
from referee.core.words import listed

if TYPE_CHECKING:
    from referee.vision.draft import Draft
    from referee.vision.photos import Photo

# onnxruntime starts its telemetry on import. Python runs this module before any module of this package imports it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

READERS = ("survive", "oceans", "aquatica", "reef-rescue")
"""Each has a package here, whose `reader` module exports `read`."""
_LIBRARIES = ("cv2", "numpy", "onnxruntime", "PIL", "pillow_heif", "rapidocr")


class Known(NamedTuple):
    """What the player says beside the photo."""

    after: Position | None
    marks: Mapping[str, tuple[float, float]]
    """Where some places are, in the upright photo's own pixels."""
    given: Sequence[str]
    readings: Sequence[str]


class NotFound(BadInput):
    """The photo opened, but the game could not be made out in it. Marking some places by hand may help."""


def reader(game: AnyGame) -> Callable[[Photo, Known], Draft]:
    if game.name not in READERS:
        raise BadInput(
            f"{game.title} cannot be read from a photo.", f"Type the position; photos are for {listed(READERS)}."
        )
    if not all(map(find_spec, _LIBRARIES)):
        raise BadInput(
            "Reading photos needs the `photo` extra.", "In the referee's folder, run `pip install '.[photo]'`."
        )
    return import_module(f"{__name__}.{game.name.replace('-', '_')}.reader").read  # type: ignore[no-any-return]
