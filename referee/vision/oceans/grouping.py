"""Sorts trait cards into species, and species into players' rows, by how they lie."""

from itertools import combinations
from typing import NamedTuple

import cv2
import networkx as nx
import numpy as np

from referee.vision.cards import ocr
from referee.vision.cards.finding import Shape
from referee.vision.cards.naming import Card
from referee.vision.photos import Array

_TOGETHER, _APART = 0.24, 0.36
"""The widest gap within a species and the narrowest between two, as shares of a card's size."""
_STRAY = 4
"""How far from the others a board with no card may be, and still be a species."""


class Species(NamedTuple):
    cards: list[Card]
    board: Shape | None
    down: Array
    """Which way in the photo is down, for its names."""
    is_crowded: bool
    """It is not plain where it ends and the next begins."""

    @property
    def shapes(self) -> list[Shape]:
        return [*(card.shape for card in self.cards), *filter(None, [self.board])]

    @property
    def corners(self) -> Array:
        return np.concatenate([shape.corners for shape in self.shapes])


def _gap(one: Shape, other: Shape, size: float) -> float:
    """Between their edges. `size` is a card's, for two boards."""
    cards = [shape.size for shape in (one, other) if shape.kind != "strip"]
    pairs = ((one, other), (other, one))
    steps = np.linspace(0, 1, 6, endpoint=False)[:, None, None]
    depths = [
        cv2.pointPolygonTest(b.corners.astype(np.float32), point, measureDist=True)
        for a, b in pairs
        for point in (a.corners + (np.roll(a.corners, 1, 0) - a.corners) * steps).reshape(-1, 2).tolist()
    ]
    return max(-max(depths), 0) / float(np.mean(cards or [size]))


def _down(card: Card) -> Array:
    assert card.line
    return np.asarray(card.line.upright[3] - card.line.upright[0])


def _below(card: Card) -> Card:
    return card._replace(shape=card.shape._replace(corners=card.shape.corners + _down(card) * card.shape.size * 0.42))


def sorted_out(cards: list[Card], boards: list[Shape]) -> tuple[list[Card], list[Shape]]:
    """A card with no name that is as narrow as a board is one. Of one with only a name, the rest lies below that."""
    cards = [_below(card) if card.shape.kind == "name" else card for card in cards]
    narrow = [card for card in cards if not card.line and not 0.55 < np.divide(*ocr.extent(card.shape.corners)) < 1.8]
    more = [card.shape._replace(kind="strip") for card in narrow if not any(b.holds(card.shape.middle) for b in boards)]
    return [card for card in cards if not any(card is each for each in narrow)], boards + more


def species(cards: list[Card], boards: list[Shape]) -> list[Species]:
    """Cards that lie together are one species, unless they are nearer to different boards."""
    shapes, size = [*(card.shape for card in cards), *boards], float(np.median([card.shape.size for card in cards]))
    gaps = {(a, b): _gap(shapes[a], shapes[b], size) for a, b in combinations(range(len(shapes)), 2)}
    groups, crowded = nx.utils.UnionFind(range(len(shapes))), set[int]()
    for (a, b), gap in sorted(gaps.items(), key=lambda pair: pair[1]):
        if gap < _APART and groups[a] != groups[b]:
            has_board = [any(groups[n] == groups[end] for n in range(len(cards), len(shapes))) for end in (a, b)]
            if gap < (_TOGETHER + _APART) / 2 and not all(has_board):
                groups.union(a, b)
            if gap > _TOGETHER and not all(has_board):
                crowded |= {a, b}
    named = [n for n, card in enumerate(cards) if card.line and (card.name or card.alternatives)]
    found = []
    for group in groups.to_sets():
        own, board = [cards[n] for n in sorted(group) if n < len(cards)], shapes[max(group)]
        middle = np.mean([shapes[n].middle for n in group], 0)
        offsets = {n: (shapes[n].middle - middle) / size for n in named}
        # One with no name to go by is in the row that it lies level with.
        nearest = min(named, key=lambda n: np.linalg.norm(offsets[n]) + 3 * abs(offsets[n] @ _down(cards[n])))
        if (ours := [n for n in named if n in group]) or (
            board.kind == "strip" and np.linalg.norm(offsets[nearest]) < _STRAY
        ):
            downs = np.array([_down(cards[n]) for n in ours or [nearest]])
            down = downs[(downs @ downs.sum(0)).argmax()]
            own.sort(key=lambda card: (card.line or card.shape).middle @ (down + np.array([down[1], -down[0]])))
            found.append(Species(own, board if board.kind == "strip" else None, down, bool(crowded & group)))
    return found


def rows(found: list[Species]) -> list[list[Species]]:
    """Each from its owner's left. The first faces the camera most, and the others follow clockwise."""
    alike = nx.Graph(
        (a, b) for a, one in enumerate(found) for b, other in enumerate(found) if one.down @ other.down > 0.75
    )
    seats = []
    for group in nx.connected_components(alike):
        row = [found[index] for index in group]
        x, y = _right(row)
        seats.append((float(np.arctan2(y, x)), sorted(row, key=lambda each: _anchor(each) @ (x, y))))
    first = min((turn for turn, _ in seats), key=abs)
    return [row for _, row in sorted(seats, key=lambda seat: (seat[0] - first) % (2 * np.pi))]


def _right(row: list[Species]) -> Array:
    """The way that the names read, unless the row runs across them. The camera is then taken to be at the seat."""
    down = np.mean([each.down for each in row], 0)
    reading = np.array([down[1], -down[0]])
    spread = np.ptp(np.array([_anchor(each) for each in row]) @ np.stack([reading, down], 1), axis=0)
    is_sideways = spread[1] > spread[0] * 1.5 or (len(row) == 1 and abs(down[0]) > 0.9)
    return down * np.sign(down[0] if abs(down[0]) > 0.4 else 1) if is_sideways else reading


def _anchor(one: Species) -> Array:
    """Columns of cards fan out towards the camera, so their first cards keep the order best."""
    return min(
        ((card.line or card.shape).middle for card in one.cards),
        key=lambda at: at @ one.down,
        default=one.corners.mean(0),
    )
