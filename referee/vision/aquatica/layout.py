"""Where cards lie on the main board, as measured on one photo. A unit is the step from one location to the next."""

from typing import NamedTuple


class Slot(NamedTuple):
    x: float
    y: float
    width: float
    height: float


_LOCATION, _CHARACTER = (0.9, 1.56), (1.12, 1.58)

ROWS = {
    "character": [Slot(-3.52 + 1.235 * index, 4.88, *_CHARACTER) for index in range(6)],
    "top": [Slot(x, 0.78, *_LOCATION) for x in range(4)],
    "bottom": [Slot(x, 2.88, *_LOCATION) for x in range(-1, 5)],
}
PLACES = {f"{row} {number}": slot for row, slots in ROWS.items() for number, slot in enumerate(slots, 1)}
PILES = {
    "character deck": Slot(3.89, 4.88, *_CHARACTER),
    "location deck": Slot(-3.5, 2.88, *_LOCATION),
    "location discards": Slot(-3.5, 0.78, *_LOCATION),
}
BOARD = Slot(0.26, 1.7, 9.04, 9.0)
