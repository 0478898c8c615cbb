"""Ways to spoil a picture, and to score a reading of one."""

from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

import referee
from photo.measuring import mistakes, truth

TABLE = Path(__file__).parent.parent / "docs" / "table.jpg"


def opened(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def packed(image, kind="jpeg", **settings):
    file = BytesIO()
    image.save(file, kind, **{"quality": 90} | settings)
    return file.getvalue()


def tinted(image, gains):
    return Image.fromarray(np.clip(np.asarray(image) * gains, 0, 255).astype(np.uint8))


def scaled(image, factor):
    return image.resize((round(image.width * factor), round(image.height * factor)), Image.LANCZOS)


def turned(image, degrees, fill="black"):
    return image.rotate(degrees, Image.BICUBIC, expand=True, fillcolor=fill)


SPOILED = {
    "as it is": lambda image: image,
    "a quarter turn": lambda image: turned(image, 90),
    "a half turn": lambda image: turned(image, 180),
    "turned 25 degrees": lambda image: turned(image, 25),
    "turned 220 degrees, on white": lambda image: turned(image, 220, "white"),
    "warm": lambda image: tinted(image, (1.1, 0.92, 0.65)),
    "cold": lambda image: tinted(image, (0.75, 0.92, 1.1)),
    "dim": lambda image: tinted(image, (0.45, 0.45, 0.45)),
    "blurred": lambda image: image.filter(ImageFilter.GaussianBlur(image.width / 640)),
    "small": lambda image: scaled(image, 0.65),
    "large": lambda image: scaled(image, 4000 / image.width),
}


def read(image, **options):
    return referee.photo("survive", packed(image), **options)


def wrong(draft, position=None):
    """Each hex whose likeliest reading differs from the position's, with both."""
    return mistakes(draft, truth(position or TABLE.with_suffix(".yaml")))[1]


def confidently_wrong(draft, position=None):
    return set(wrong(draft, position)) - set(draft.position.scene().vague)
