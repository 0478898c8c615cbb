"""The places of the Ocean: rows A to E, columns 1 to 8."""

import re
from collections.abc import Iterable

from referee.core.errors import BadInput, quoted
from referee.core.words import NOTHING, split_list

ROWS = "ABCDE"
COLUMNS = range(1, 9)
COORDINATES = {f"{letter}{column}": (row, column) for row, letter in enumerate(ROWS) for column in COLUMNS}
PLACES = tuple(COORDINATES)
PLACE_AT = {at: place for place, at in COORDINATES.items()}

_NAME = r"([A-Za-z])[ _-]?([0-9]{1,3})"


def find_place(text: str) -> str | None:
    """None for words that are not even shaped like a place."""
    match = re.fullmatch(_NAME, text)
    if not match:
        return None
    letter, column = match[1].upper(), int(match[2])
    if f"{letter}{column}" not in COORDINATES:
        nearest = f"{min(letter, ROWS[-1])}{min(max(column, 1), COLUMNS[-1])}"
        advice = f"The rows are A to E and the columns 1 to 8. Did you mean `{nearest}`?"
        raise BadInput(f"There is no place {quoted(text.upper())}.", advice)
    return f"{letter}{column}"


def between(first: str, last: str) -> list[str]:
    """The places that lie between two in a straight line."""
    (row, column), (last_row, last_column) = COORDINATES[first], COORDINATES[last]
    down, across = last_row - row, last_column - column
    steps = max(abs(down), abs(across)) if not down or not across or abs(down) == abs(across) else 0
    return [PLACE_AT[row + down * n // steps, column + across * n // steps] for n in range(1, steps)]


def read_place(text: str) -> str:
    if place := find_place(text.strip().removesuffix(".")):
        return place
    raise BadInput(f"{quoted(text)} is not a place.", "Give its row, A to E, and its column, 1 to 8: `B3`.")


def read_places(text: str) -> tuple[str, ...]:
    """A list in which `A1 to B4` is the block with those corners."""
    if not text:
        raise BadInput("The list is left blank.", "Write `none`, or places such as `A1, C5`.")
    places = [place for item in ([] if NOTHING.get(text) else split_list(text)) for place in _block(item)]
    if again := next((place for place in PLACES if places.count(place) > 1), None):
        raise BadInput(f"{again} is listed twice.", "Keep one, or correct the other.")
    return tuple(places)


def _block(item: str) -> Iterable[str]:
    ends = re.split(r"(?<=[0-9]) ?(?:-|to\b) ?", item, flags=re.IGNORECASE)
    if len(ends) != 2:
        return map(read_place, re.split(r"(?<=[0-9]) +", item))
    (top, bottom), (left, right) = map(sorted, zip(*(COORDINATES[read_place(end)] for end in ends), strict=True))
    return [place for place, (row, column) in COORDINATES.items() if top <= row <= bottom and left <= column <= right]
