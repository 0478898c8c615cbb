"""Weighs what the network saw against the rules: what one hex can hold, and what the box does."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from referee.games.survive import defects
from referee.games.survive.board import HEXES
from referee.games.survive.pieces import COLOURS, SEA, TERRAINS, VALUES, Cell
from referee.games.survive.state import State
from referee.vision.photos import Array
from referee.vision.survive import contents, following
from referee.vision.survive.looking import Odds

SURE = 0.97
"""A reading with a smaller chance is a doubt."""
_AGAINST_THE_RULES = 0.05
"""Tables do break the rules, and earlier files can be wrong. This is how much less that is expected."""
_UNCHANGED = 4
"""How much more a hex is expected to be as it was in the earlier position."""
_SURPLUS = 30
"""How far past the box's count the totals are followed."""
_UNCLEAR = "The photo is not clear here."
_TOO_MANY = "The photo seems to show more of a piece than the game has."
_COUNTED = (*defects.IN_THE_BOX, *COLOURS)


class Sighting(NamedTuple):
    cells: list[Cell]
    """What the rules allow the hex to hold, the likeliest first."""
    chances: list[float]
    doubt: str
    """Why the first is not certain, if it is not."""


class _Alone(NamedTuple):
    """One hex, before the others are counted."""

    lawful: dict[Cell, float]
    other: float
    """The weight of everything else."""
    amiss: str
    """What the rules have against the likeliest reading of all."""


def weigh(table: State, odds: Odds, seen: Array, earlier: State | None) -> dict[str, Sighting]:
    """A sighting of each hex in view. `table` gives the players and the house rules."""
    hexes = {HEXES[index]: {name: rows[index] for name, rows in odds.items()} for index in np.flatnonzero(seen)}
    before, known = (earlier.cells(), following.known(earlier)) if earlier else ({}, {})
    alone = [_alone(table, place, own, before.get(place), place in known) for place, own in hexes.items()]
    gone = Counter(map(str, table.safe + table.lost))
    limits = np.array([defects.IN_THE_BOX.get(piece, len(VALUES) - gone[piece]) for piece in _COUNTED])
    weights = np.zeros((len(alone), contents.MOST + 1))
    pieces = np.zeros((*weights.shape, len(_COUNTED)))
    for row, (lawful, other, _) in enumerate(alone):
        weights[row, : len(lawful)], weights[row, -1] = [*lawful.values()], other
        pieces[row, : len(lawful)] = np.reshape([*map(_tally, lawful)], (-1, len(_COUNTED)))
    weights /= weights.sum(1, keepdims=True)
    expected = [_expected(piece, int(limit), bool(seen.all())) for piece, limit in zip(_COUNTED, limits, strict=True)]
    chances = _within_the_box(weights, pieces, expected)
    left = _supplied(chances, pieces, limits)
    firsts = pieces[np.arange(len(alone)), weights.argmax(1)]
    too_many = ((firsts > 0) & (firsts.sum(0) > limits)).any(1)
    sightings = {}
    for row, (place, (lawful, _, amiss)) in enumerate(zip(hexes, alone, strict=True)):
        cells, pick = [*lawful], left[row].argmax()
        order = sorted(range(len(cells)), key=lambda column: (not left[row, column], -chances[row, column]))
        # The rules may settle a close call. What they alone argue for is still asked about.
        sure = pick < len(cells) and chances[row, pick] >= SURE and weights[row, pick] > 0.2 and not amiss
        doubt = amiss or (_TOO_MANY if too_many[row] else _UNCLEAR)
        if hexes[place]["hidden"][1] > 0.15:
            sure, doubt = False, "Something may be in the way."
        sightings[place] = Sighting([cells[c] for c in order], chances[row, order].tolist(), "" if sure else doubt)
    return sightings


def _alone(table: State, place: str, odds: Mapping[str, Array], before: Cell | None, known: bool) -> _Alone:
    was, same = before and before.terrain, before and known and contents.plain(before)
    lawful, faults, other = {}, [], 1.0
    seen, probe = contents.likeliest(odds), table.copy()
    for here, chance in seen.items():
        probe.board = {place: here}
        broken = next((note.text for key, note, _ in defects.find(probe) if key == place), "")
        regrown = here.is_tile and was in (SEA, *TERRAINS) and here.terrain != was
        faults.append(broken or f"It was {was} in the earlier position." * regrown)
        if not broken:
            lawful[here] = chance * (_AGAINST_THE_RULES if regrown else _UNCHANGED if here is same else 1)
            other -= chance
    amiss = ""
    if faults and faults[0] and max(seen.values()) > 0.8:
        amiss = f"It looks like `{contents.spelled(place, next(iter(seen)))}`, which cannot be. {faults[0]}"
    return _Alone(lawful, max(other, 1e-6) * _AGAINST_THE_RULES, amiss)


@cache
def _tally(here: Cell) -> list[int]:
    counts = contents.counts(here)
    return [counts[piece] for piece in _COUNTED]


def _expected(piece: str, limit: int, whole: bool) -> Array:
    """How much each total of a piece is expected. `whole` says that every hex is in view."""
    totals = np.arange(limit + _SURPLUS)
    # All five serpents start on the board, and only a whirlpool takes one away.
    short = np.maximum(0.2 ** (limit - totals), 0.05) if piece == "serpent" and whole else 1
    return np.where(totals <= limit, short, 1e-7 ** np.maximum(totals - limit, 0))


def _within_the_box(weights: Array, pieces: Array, expected: list[Array]) -> Array:
    """Each reading's chance, given what all the other hexes are likely to hold of each piece."""
    chances = weights
    for held, totals in zip(pieces.astype(int).transpose(2, 0, 1), expected, strict=True):
        own = [np.bincount(counts, row) for counts, row in zip(held, chances, strict=True)]
        # Going back: how well each total so far suits the hexes still to come. Going on: the chance of each total.
        suits = [totals]
        for counts in own[:0:-1]:
            suits.append(np.correlate(np.append(suits[-1], np.zeros(len(counts) - 1)), counts))
        so_far, factors = np.eye(len(totals))[0], []
        for counts, suit, readings in zip(own, suits[::-1], held, strict=True):
            factors.append(np.correlate(np.append(suit, np.zeros(len(counts) - 1)), so_far)[readings])
            so_far = np.convolve(so_far, counts)[: len(totals)]
        chances = chances * (np.array(factors) + 1e-290)
        chances /= chances.sum(1, keepdims=True)
    return chances


def _supplied(chances: Array, pieces: Array, limits: Array) -> Array:
    """The chances, with readings struck out until the box can supply the likeliest of each hex.

    The last of each row stands for anything else, and takes no piece.
    """
    picks, rows, left = chances.argmax(1), np.arange(len(chances)), chances.copy()
    while (over := np.flatnonzero(pieces[rows, picks].sum(0) > limits)).size:
        held = pieces[rows, picks, over[0]]
        fewer = pieces[:, :, over[0]] < held[:, None]
        row = int(np.argmax(np.where(held > 0, (left * fewer).max(1) / left[rows, picks], -1)))
        left[row] *= fewer[row]
        picks[row] = left[row].argmax()
    return left
