"""Finds the main board from the cards and the empty slots on it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from referee.vision import planes
from referee.vision.aquatica import layout
from referee.vision.cards import fitting
from referee.vision.cards.finding import Shape
from referee.vision.cards.naming import Card
from referee.vision.photos import Array

_SLOTS = layout.PLACES | layout.PILES
_NAMES = np.array([*_SLOTS])
_OUTLINES = np.array([planes.SQUARE * slot[2:] + slot[:2] for slot in _SLOTS.values()])
_FOR_CHARACTERS = np.char.startswith(_NAMES, "character")
_FEWEST, _LEAD = 5, 1.5
"""The score that a fit needs, and by how much it must beat any other."""


class Board(NamedTuple):
    homography: Array
    cards: dict[str, Card]

    def outline(self, place: str) -> Array:
        return planes.project(self.homography, _OUTLINES[place == _NAMES][0])


def _nearest(points: Array) -> Array:
    return np.asarray(np.linalg.norm(points[:, None] - _OUTLINES.mean(1), axis=2).argmin(1))


def _seeds(cards: list[Card], shapes: list[Shape]) -> Iterator[tuple[Array, Array]]:
    """A name tells which way up its card is, and that it is a character."""
    named = [(card.shape, card.line) for card in cards if card.name and card.line]
    for shape, line in named[:: len(named) // 3 + 1]:
        upright = planes.aligned(shape.corners, line.upright)
        yield from ((upright, outline) for outline in _OUTLINES[_FOR_CHARACTERS][:-1])
    middle = np.mean([shape.middle for shape in shapes], 0)
    for shape in sorted(shapes, key=lambda shape: np.linalg.norm(shape.middle - middle))[: 0 if len(named) > 2 else 3]:
        for turn in range(4):
            yield from ((np.roll(shape.corners, turn, 0), outline) for outline in _OUTLINES[~_FOR_CHARACTERS][:-2])


def place(cards: list[Card], slots: list[Shape]) -> Board | None:
    cards = [card for card in cards if card.shape.kind == "card"]
    shapes = [*(card.shape for card in cards), *slots]
    if len(shapes) < _FEWEST:
        return None
    corners = np.array([shape.corners for shape in shapes])
    is_named = np.array([*(bool(card.name) for card in cards), *[False] * len(slots)])
    scored = []
    for seed, outline in _seeds(cards, shapes):
        if fit := fitting.grown(corners, seed, outline, lambda points: _OUTLINES[_nearest(points)]):
            at = _nearest(fit.middles)
            astray = ~fit.on & (np.abs(fit.middles - layout.BOARD[:2]) < np.array(layout.BOARD[2:]) / 2).all(1)
            misplaced = fit.on & is_named & (at >= len(layout.ROWS["character"]))
            # Characters in a line could as well be a hand.
            if (fit.on & ~_FOR_CHARACTERS[at]).sum() > 1:
                matched = len({*at[fit.on]}) * (1.3 - 2 * fit.error)
                scored.append((matched - astray.sum() / 2 - 3 * misplaced.sum(), fit, at))
    if not scored:
        return None
    score, fit, at = max(scored, key=lambda each: each[0])
    rivals = [other for other, _, theirs in scored if (theirs != at)[fit.on].mean() > 0.5]
    if score < max([_FEWEST - 0.5, *(rival + _LEAD for rival in rivals)]):
        return None
    # A card that is askew, or cut by the frame, is still in its slot.
    offsets = np.abs(fit.middles - _OUTLINES.mean(1)[at]) / np.ptp(_OUTLINES, axis=1)[at]
    inside = sorted(np.flatnonzero(offsets[: len(cards)].max(1) < 0.42), key=lambda n: (is_named[n], -offsets[n].max()))
    return Board(fit.homography, {str(_NAMES[at[index]]): cards[index] for index in inside})
