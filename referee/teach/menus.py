"""Which of many legal moves get a number."""

from collections.abc import Sequence
from typing import Any

from referee.core.game import CHANCE_VERBS
from referee.core.position import Position


def own_moves(position: Position) -> list[Any]:
    """Those that are not left to chance."""
    return [move for move in position.options() if move.verb not in CHANCE_VERBS]


def spread(moves: Sequence[Any], room: int) -> list[str]:
    """One of every kind, even if that takes more room; then the kinds share the rest, each from end to end."""
    kinds: dict[str, list[Any]] = {}
    for move in moves:
        kinds.setdefault(move.verb, []).append(move)
    picked, left = [], room
    for done, alike in enumerate(sorted(kinds.values(), key=len)):
        share = min(len(alike), max(left // (len(kinds) - done), 1))
        picked += [str(alike[rank * len(alike) // share]) for rank in range(share)]
        left -= share
    return sorted(set(picked))
