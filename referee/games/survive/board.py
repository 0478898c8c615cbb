"""The 133 hexes, and the graph that joins them."""

import re
from functools import cache
from typing import TYPE_CHECKING

from referee.core import shipped
from referee.core.errors import BadInput, quoted

if TYPE_CHECKING:
    import networkx as nx

_SEED = shipped.seed("survive", "board")

COORDINATES: dict[str, tuple[int, int]] = {
    f"{letter}{index + 1}": (row["first column"] + 2 * index, number)
    for number, (letter, row) in enumerate(_SEED["rows"].items())
    for index in range(row["hexes"])
}
"""Each hex's column, in half hexes, and row."""

HEXES = tuple(COORDINATES)
ISLAND: tuple[str, ...] = tuple(slot for row in _SEED["island"] for slot in row)
LAGOON: str = _SEED["lagoon"]
SERPENT_HEXES: tuple[str, ...] = tuple(_SEED["serpents"])
LANDINGS: dict[str, str] = {place: corner for corner, places in _SEED["landings"].items() for place in places}

AT = {point: place for place, point in COORDINATES.items()}
_AROUND = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))

NEIGHBOURS: dict[str, tuple[str, ...]] = {
    place: tuple(AT[column + right, row + down] for right, down in _AROUND if (column + right, row + down) in AT)
    for place, (column, row) in COORDINATES.items()
}
"""The graph's adjacency. It is a plain table so that a one-step ruling need not wait for networkx to load."""


@cache
def graph() -> nx.Graph[str]:
    import networkx as nx

    board: nx.Graph[str] = nx.Graph()
    for place, (column, row) in COORDINATES.items():
        kind = "island" if place in ISLAND else "landing" if place in LANDINGS else "sea"
        board.add_node(place, kind=kind, column=column, row=row)
    board.add_edges_from((place, other) for place, others in NEIGHBOURS.items() for other in others)
    return board


@cache
def distance(one: str, other: str) -> int:
    """Steps as the crow flies. No route is shorter."""
    (column, row), (other_column, other_row) = COORDINATES[one], COORDINATES[other]
    rows = abs(row - other_row)
    return rows + max(0, (abs(column - other_column) - rows) // 2)


@cache
def home(place: str) -> int:
    """The distance to the nearest landing hex."""
    return min(distance(place, landing) for landing in LANDINGS)


def looks_like_hex(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z][ _-]?[0-9]{1,4}", text) is not None


def read_hex(text: str) -> str:
    if text in COORDINATES:
        return text
    if not looks_like_hex(text):
        raise BadInput(f"{quoted(text)} is not a hex.", "Give its row, A to M, and its count from the left: `C4`.")
    letter, count = text[0].upper(), int(text[1:].lstrip(" _-"))
    if f"{letter}{count}" in COORDINATES:
        return f"{letter}{count}"
    row = letter if letter in _SEED["rows"] else "M"
    last = _SEED["rows"][row]["hexes"]
    extent = f"Row {row} runs from {row}1 to {row}{last}." if row == letter else "The rows are A to M."
    raise BadInput(
        f"There is no hex {quoted(text.upper())}.", f"{extent} Did you mean `{row}{min(max(count, 1), last)}`?"
    )
