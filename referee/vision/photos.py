"""Opens a photo: upright, and no larger than reading needs."""

import warnings
from io import BytesIO
from os import PathLike, fspath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError
from pillow_heif import register_heif_opener

from referee.core.errors import BadInput

Array = NDArray[Any]

MAX_PIXELS = 120_000_000
MIN_SIDE = 32
MAX_ASPECT_RATIO = 16
_ENOUGH = 1700
"""The side of a square that has all the pixels that reading can use."""
_FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]
_TRANSPOSITIONS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. `ImageOps.exif_transpose` also serializes the other tags, and fails on a malformed one."""

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class Photo(NamedTuple):
    pixels: Array
    """Rows of red, green and blue bytes."""
    scale: float
    """Of those against the file's own."""
    name: str


def _read_orientation(image: Image.Image) -> int:
    """Return the EXIF orientation, or 1 (upright) if it is absent or unreadable."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Pillow's parser has no exception type of its own for malformed metadata.
        return 1


def _validate_shape(width: int, height: int, name: str) -> None:
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_ASPECT_RATIO * min(width, height):
        advice = f"Give a photo with sides of at least {MIN_SIDE} pixels, in a ratio of at most {MAX_ASPECT_RATIO}:1."
        raise BadInput(f"A picture of {width} by {height} pixels cannot show a table.", advice, name)


def open_photo(source: str | PathLike[str] | bytes) -> Photo:
    name = "the photo" if isinstance(source, bytes) else fspath(source)
    too_large = BadInput(f"It has over {MAX_PIXELS // 10**6} megapixels.", "Save it smaller; 3 are plenty.", name)
    try:
        # Pillow warns of sizes that are within our limit, and of damaged notes that the pixels do not need.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS) as image,
        ):
            area, longest = image.width * image.height, max(image.size)
            if area > MAX_PIXELS:
                raise Image.DecompressionBombError
            _validate_shape(*image.size, name)
            shrink = max(area**0.5 / _ENOUGH, 1)
            image.draft("RGB", (max(int(image.width / shrink), 1), max(int(image.height / shrink), 1)))
            image.load()
            small = image if image.mode == "RGB" else image.convert("RGB")
            small = small.reduce(max(int((small.width * small.height) ** 0.5 / _ENOUGH), 1))
            if (transposition := _TRANSPOSITIONS.get(_read_orientation(image))) is not None:
                small = small.transpose(transposition)
            return Photo(np.asarray(small), max(small.size) / longest, name)
    except BadInput:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise BadInput("It is not a picture that can be read.", "Give a JPEG, PNG, WebP or HEIC file.", name) from None
    except (OSError, EOFError, RuntimeError, SyntaxError, ValueError) as error:
        if cause := getattr(error, "strerror", None):
            raise BadInput(f"It cannot be read: {cause}.", "Name a photo's file.", name) from None
        raise BadInput("The picture is damaged or cut short.", "Copy it from the phone again.", name) from None
