"""Puts a name to each card in a photo, or says why it has none."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from referee.core.errors import quoted
from referee.vision import planes
from referee.vision.cards import ocr
from referee.vision.cards.finding import Shape, Sight
from referee.vision.cards.titles import Line, Reader
from referee.vision.draft import Alternative
from referee.vision.photos import Array

_CARD = 160
"""The size of a card, in pixels, at which its name is found best."""
_SIDES = (640, 1400)
"""The least and the most that a photo is searched at, as the side of a square of the same area."""
_MOST_LINES, _MOST_LOOSE, _MOST_CLOSER = 120, 25, 8
"""So that a page of print is refused quickly."""


class Card(NamedTuple):
    shape: Shape
    line: Line | None
    """Its name, or what is likeliest to be."""
    name: str
    """Empty if it is in doubt."""
    why: str = ""
    alternatives: tuple[Alternative, ...] = ()


class Naming:
    def __init__(self, sight: Sight, names: Mapping[str, str]) -> None:
        """`names` goes from what is printed to a file's word."""
        self._sight, self._picture, self._reader = sight, sight.picture, Reader(sight.picture, names)
        shapes = sight.of_kind("card")
        self._size = float(np.median([shape.size for shape in shapes])) if shapes else max(sight.picture.shape) / 9
        self._within = _searched(sight.picture, sight.shapes, self._size)
        side = np.prod(ocr.extent(self._within)) ** 0.5
        self._scale = float(np.clip(_CARD / self._size * side, *_SIDES) / side)
        self._found = self._boxes(self._within, self._scale)
        self.cards = self._cards()
        """Every card that was found, and any other whose name was."""

    def _cards(self) -> list[Card]:
        shapes, printed = self._sight.of_kind("card"), defaultdict(list)
        for box in self._found:
            printed[id(self._sight.card_at(box.mean(0)))].append(box)
        cards = [card for shape in shapes for card in self._on(shape, printed[id(shape)])]
        loose = self._reader.lines([b for b in printed[id(None)] if np.divide(*ocr.extent(b)) > 1.6][:_MOST_LOOSE])
        titles = self._reader.titles(loose)
        for line in (*titles, *self._reader.strays(loose, [*titles, *(c.line for c in cards if c.line and c.name)])):
            stand_in = Shape("name", line.middle + line.upright * (self._size if shapes else line.height * 9) * 0.8)
            cards.append(self._card(stand_in, line, any(line is title for title in titles)))
        return cards

    def _boxes(self, within: Array, scale: float) -> list[Array]:
        boxes = (box for box in ocr.lines(self._picture, scale, within) if 1.2 < np.divide(*ocr.extent(box)) < 14)
        return sorted(boxes, key=lambda box: -ocr.extent(box)[1])[:_MOST_LINES]

    def _on(self, shape: Shape, boxes: list[Array]) -> list[Card]:
        """Two names are on two cards, which were taken for one."""
        lines = self._reader.lines(boxes)
        titles = self._reader.titles(lines)
        others = self._reader.strays(lines, titles) if titles else [self._reader.likeliest(lines)]
        return [
            *(self._card(shape, line, True) for line in titles),
            *(self._card(shape, line, False) for line in others),
        ]

    def _card(self, shape: Shape, line: Line | None, is_title: bool) -> Card:
        if line is None:
            return Card(shape, None, "", "Its name cannot be read.")
        if is_title:
            return Card(shape, line, self._reader.name(line))
        which = "may be part of something longer" if self._reader.name(line) else "is no card that is known"
        return Card(shape, line, "", f"It reads {quoted(line.text)}, which {which}.", tuple(self._reader.offers(line)))

    def closer(self, card: Card, like: Array | None = None) -> Card:
        """A second look at a card with no name, enlarged and upright: as `like` lies, or else its nearest neighbour."""
        if card.name or card.shape.kind != "card":
            return card
        named = [other.line for other in self.cards if other.line and other.name]
        if like is None and named:
            like = min(named, key=lambda line: np.linalg.norm(line.middle - card.shape.middle)).upright
        ways = [np.roll(card.shape.corners, turn, 0) for turn in range(4)]
        for corners in ways if like is None else [planes.aligned(card.shape.corners, like)]:
            within = planes.project(planes.framing(corners), planes.SQUARE * 1.12)
            boxes = [box for box in self._boxes(within, 1.5 * _CARD / card.shape.size) if card.shape.holds(box.mean(0))]
            # What lies on top of this card has been named already.
            boxes = [box for box in boxes if not any(Shape("", line.corners).holds(box.mean(0), 0.3) for line in named)]
            again = self._on(card.shape, boxes)[0]
            if again.name:
                return again
            card = max(card, again, key=lambda each: ([a.chance for a in each.alternatives[:1]], bool(each.line)))
        return card

    def thorough(self) -> list[Card]:
        """The cards after a second search, upright and larger, for where nothing else says how many there are."""
        named = [card.line for card in self.cards if card.line and card.name]
        turns = (planes.aligned(self._within, line.upright).tobytes() for line in named)
        for within in [np.frombuffer(turn).reshape(4, 2) for turn, _ in Counter(turns).most_common(2)]:
            kept = [box for box in self._found if any(_overlap(box, line.corners) for line in named)]
            kept += [box for box in self._boxes(within, self._scale * 1.2) if not any(_overlap(box, k) for k in kept)]
            self._found = kept + [box for box in self._found if not any(_overlap(box, other) for other in kept)]
            self.cards = self._cards()
            named = [card.line for card in self.cards if card.line and card.name]
        for index in [index for index, card in enumerate(self.cards) if not card.name][:_MOST_CLOSER]:
            self.cards[index] = self.closer(self.cards[index])
        return self.cards


def _overlap(one: Array, other: Array) -> bool:
    return Shape("", one).holds(other.mean(0), 0) or Shape("", other).holds(one.mean(0), 0)


def _searched(picture: Array, shapes: list[Shape], size: float) -> Array:
    """The corners of the part that has the cards, with room for any that were missed, and lying square to them."""
    frame = (planes.SQUARE + 0.5) * picture.shape[1::-1] - 0.5
    if not shapes:
        return np.asarray(frame)
    corners = np.array([shape.corners for shape in shapes])
    sides = (corners - np.roll(corners, 1, 1)) @ (1, 1j)
    # Four times its angle is the same for every side of a card.
    axes = planes.turned(float(np.angle((sides**4 / np.abs(sides) ** 3).sum()) / 4))
    low, high = (pick(corners.reshape(-1, 2) @ axes, 0) + room * size for pick, room in ((np.min, -1), (np.max, 1)))
    low, high = np.maximum(low, (frame @ axes).min(0)), np.minimum(high, (frame @ axes).max(0))
    return np.asarray((low + (planes.SQUARE + 0.5) * np.maximum(high - low, 1)) @ axes.T)


def is_beside(card: Card, other: Card) -> bool:
    """Whether it is of the same size, and within a card or two."""
    size = other.shape.size
    return bool(
        np.linalg.norm(card.shape.middle - other.shape.middle) < 2.6 * size and 0.7 < card.shape.size / size < 1.4
    )


def rows(cards: list[Card]) -> list[list[Card]]:
    """From the top, and each from the left, as the names read."""
    ups = [planes.aligned(card.shape.corners, card.line.upright) for card in cards if card.line and card.name]
    corners = np.mean([each - each.mean(0) for each in ups], 0) if ups else planes.SQUARE
    across = corners[1] - corners[0] + corners[2] - corners[3]
    right = across / max(np.linalg.norm(across), 1e-9)
    found: list[list[Card]] = []
    for card in sorted(cards, key=lambda card: (card.line or card.shape).middle @ right):
        down = np.array([-right[1], right[0]]) / card.shape.size
        row = next((row for row in found if abs((row[-1].shape.middle - card.shape.middle) @ down) < 0.5), None)
        if row is None:
            found.append(row := [])
        row.append(card)
    return sorted(found, key=lambda row: row[0].shape.middle @ (-right[1], right[0]))


def in_reading_order(cards: list[Card]) -> list[Card]:
    return [card for row in rows(cards) for card in row]
