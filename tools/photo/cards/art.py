"""Pictures to print on cards and boards. They are of nothing, and as varied as we can make them."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from photo.paint import noise
from referee.vision.photos import Array

Colour = tuple[int, ...]
_TYPEFACES = [
    "DejaVuSans-Bold",
    "DejaVuSerif",
    "DejaVuSansCondensed",
    "LiberationSerif-Bold",
    "LiberationSansNarrow-Bold",
    "Lato-Regular",
    "Lato-BoldItalic",
    "Vollkorn-SemiBold",
    "Comfortaa-Bold",
    "Caladea-Bold",
]


@cache
def typefaces() -> list[Path | None]:
    """Pillow's own, and those of ours that are installed."""
    return [None, *sorted(path for path in Path("/usr/share/fonts").rglob("*.ttf") if path.stem in _TYPEFACES)]


@cache
def _font(typeface: Path | None, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(typeface, size) if typeface else ImageFont.load_default(size)


def colour(chance: Generator, low: float = 0, high: float = 255) -> Colour:
    """As light as something between the two, and as often dull as bright."""
    hue = chance.random(3) ** 1.5
    grey = chance.random() ** 2
    return tuple(((hue / hue.max() * (1 - grey) + grey) * chance.uniform(low, high)).astype(int).tolist())


def painting(chance: Generator, size: int = 256) -> Array:
    """Clouds in one family of colours, with shapes of every size over them."""
    tones = np.array([colour(chance, 255 * step / 6, 255 * (step + 2) / 6) for step in range(5)], np.float32)
    own = np.array(colour(chance, 255, 255)) * np.linspace(0.15, 1, 5)[:, None]
    tones += (own - tones) * chance.uniform(0.2, 1)
    palette = cv2.resize(tones[:, None], (1, 256)).astype(np.uint8)
    clouds = noise(chance, (size, size), size / chance.uniform(1.5, 7), 5, chance.choice([0.4, 1, 1, 3]))
    picture = cv2.applyColorMap(
        np.clip(clouds * chance.uniform(15, 70) + chance.uniform(70, 170), 0, 255).astype(np.uint8), palette
    )
    for _ in range(chance.integers(4)):
        layer, middle, spread = picture.copy(), chance.random(2) * size, chance.uniform(0.1, 0.6) * size
        for radius in np.sort(chance.pareto(1.3, chance.integers(3, 70)) * size / 70 + 1)[::-1].clip(0, size / 4):
            paint = palette[chance.integers(256), 0].tolist() if chance.random() < 0.85 else colour(chance)
            points = chance.normal(middle, spread) + chance.normal(0, radius, (5, 2)) * chance.uniform(0.3, 1.3, 2)
            if (draw := chance.random()) < 0.5:
                cv2.fillPoly(layer, [points.astype(np.int32)], paint, cv2.LINE_AA)
            elif draw < 0.8:
                shape = (points[0].tolist(), (radius * 2, radius * chance.uniform(0.5, 2)), chance.uniform(0, 180))
                cv2.ellipse(layer, shape, paint, -1, cv2.LINE_AA)
            else:
                cv2.polylines(layer, [points.astype(np.int32)], False, paint, 1, cv2.LINE_AA)
        picture = cv2.addWeighted(layer, opacity := chance.uniform(0.3, 1), picture, 1 - opacity, 0)
        flow = noise(chance, (size, size), size / 10, 3) * chance.uniform(0, 5)
        y, x = np.indices((size, size), np.float32)
        picture = cv2.remap(picture, x + flow, y + flow.T, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    return picture


class Print:
    """A rectangle to draw on, in millimetres from its top left. `fine` is the pixels to each."""

    def __init__(self, width: float, height: float, fine: float, ground: Colour) -> None:
        self.width, self.height, self.fine = width, height, fine
        self.image = Image.new("RGB", (round(width * fine), round(height * fine)), ground)
        self._pen = ImageDraw.Draw(self.image, "RGBA")

    def _box(self, x: float, y: float, width: float, height: float) -> list[int]:
        return [round(each * self.fine) for each in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]

    def panel(self, box: tuple[float, ...], fill: Colour | None, edge: Colour | None = None, radius: float = 1) -> None:
        """A box is its middle, width and height."""
        self._pen.rounded_rectangle(self._box(*box), radius * self.fine, fill, edge, max(round(self.fine / 2.5), 1))

    def disc(self, box: tuple[float, ...], fill: Colour | None, edge: Colour | None = None) -> None:
        self._pen.ellipse(self._box(*box), fill, edge, max(round(self.fine / 2.5), 1))

    def shape(self, points: Array, fill: Colour | None, edge: Colour | None = None) -> None:
        self._pen.polygon((points * self.fine).ravel().tolist(), fill, edge)

    def paste(self, box: tuple[float, ...], picture: Array) -> None:
        left, top, right, bottom = self._box(*box)
        self.image.paste(Image.fromarray(cv2.resize(picture, (right - left, bottom - top))), (left, top))

    def write(self, box: tuple[float, ...], text: str, ink: Colour, typeface: Path | None) -> None:
        """Centred, in letters as tall as the box, or smaller if it is not wide enough."""
        x, y, width, height = (each * self.fine for each in box)
        fit = min(width / self._pen.textlength(text, _font(typeface, max(round(height), 2))), 1)
        self._pen.text((x, y), text, ink, _font(typeface, max(round(height * fit), 2)), "mm")

    def pixels(self) -> Array:
        return np.asarray(self.image)
