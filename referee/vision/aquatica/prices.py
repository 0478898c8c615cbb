"""Reads a location's prices and points. A number that is not plain is left out, and the referee asks if it matters."""

import re

from referee.vision import planes
from referee.vision.cards import ocr
from referee.vision.photos import Array

_ICON = r" ?(?:[0oO]|[^\d/]{0,2}) ?"
"""What the engine makes of the icon after a price. So a 1 before it cannot be told from a 10."""
_FIELDS = (
    (rf"(?:(?P<power>[2-9]|1(?=\D))|10){_ICON}/ ?(?:(?P<coins>[2-9]|1(?!0))|10){_ICON}", (-0.02, -0.44, 0.72, 0.24)),
    (r"(?:[^\w+]{0,2}|(?P<wreath>[01]))(?P<points>[1-9])(?(wreath)(?P=wreath)|\W{0,2})", (-0.33, 0.46, 0.4, 0.2)),
)
"""What is printed, and the middle and size of the part to look in. The points' wreath may be read as two digits."""
_CARD = (300, 520)
"""The size, in pixels, that a card is enlarged to."""
_SURE = 0.85
_SMALLEST = 60
"""The width of a card, in pixels, below which its numbers are not tried."""


def _numbers(part: Array, box: Array, pattern: str) -> dict[str, str]:
    """Those that are read alike from two crops."""
    readings = []
    for room in (1, 1.15):
        text, score = ocr.read(part, planes.project(planes.framing(box), planes.SQUARE * room))
        if score < _SURE or not (match := re.fullmatch(pattern, text.strip())):
            return {}
        readings.append(match.groupdict().items())
    return {field: number for field, number in readings[0] & readings[1] if number}


def read(picture: Array, corners: Array) -> str:
    """As a file spells the location. `corners` start at its top left."""
    numbers: dict[str, str] = {}
    for pattern, (x, y, width, height) in _FIELDS if ocr.extent(corners)[0] >= _SMALLEST else ():
        within = planes.project(planes.framing(corners), planes.SQUARE * (width, height) + (x, y))
        part = planes.flattened(picture, within, (int(_CARD[0] * width), int(_CARD[1] * height)))
        boxes = [planes.aligned(box, planes.SQUARE) for box in ocr.lines(part)]
        # The depths have numbers too, further from the middle of the part.
        central = (box for box in boxes if abs(box[:, 1].mean() / len(part) - 0.5) < 0.3)
        numbers |= next(filter(None, (_numbers(part, box, pattern) for box in central)), {})
    return ", ".join(f"{field} {numbers[field]}" for field in ("power", "coins", "points") if field in numbers) or "?"
