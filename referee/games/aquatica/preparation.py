"""Breadth-first search for effects that, used first, uncover the depths or win the mantas that a payment lacks."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from referee.core.unknown import Question
from referee.games.aquatica import decisions, sources, turn, ways
from referee.games.aquatica.applying import apply
from referee.games.aquatica.doing import Price
from referee.games.aquatica.findings import is_certain
from referee.games.aquatica.move import PASS, UNSEEN, Move
from referee.games.aquatica.state import State

MAX_STATES = 300


class Preparation(NamedTuple):
    moves: list[Move]
    """The effects, the card if it follows them, and the gathering moves. Empty if no way was found."""
    is_within_action: bool
    is_exhaustive: bool
    """False if some moves were not tried."""


class _Search:
    """`start` is `paying`, or a copy of it that is rewound to before the card."""

    def __init__(self, paying: State, start: State, price: Price) -> None:
        self.paying, self.start, self.price = paying, start, price
        self.is_exhaustive = True

    def _is_usable(self, move: Move) -> bool:
        """Return False for a move that changes the rows or names a hidden card, or that could not have come first."""
        if move.verb in ("take back", "discard", "play"):
            top_discard = self.paying.boards[self.paying.turn].discards.cards[-1:]
            return move.verb == "take back" and move.name in (UNSEEN, *top_discard)
        if move.verb == "recruit":
            return not move.name or move.name in self.paying.characters
        if move.verb in ("exploit", "raise", "score") and self.start is not self.paying:
            return move.number not in (*self.paying.exploited, self.paying.conquered_slot)
        return move.verb not in ("scout", "trim", "defend", "salvage", "cash")

    def _is_between_effects(self, state: State) -> bool:
        return len(state.due) <= len(self.start.due)

    def _iter_moves(self, state: State) -> Iterator[Move]:
        is_between_effects = self._is_between_effects(state)
        options = sources.options(state) if is_between_effects else [*decisions.options(state, state.due[0]), PASS]
        has_move = is_between_effects
        for move in options:
            try:
                if is_between_effects and sources.offer(state, move).is_resource:
                    continue
                is_legal = is_certain(turn.check(state, turn.decider(state, move), move))
            except Question:
                self.is_exhaustive = False
                continue
            if is_legal and self._is_usable(move):
                has_move = True
                yield move
            elif is_legal:
                self.is_exhaustive = False
        self.is_exhaustive &= has_move

    def _find_way(self, state: State) -> list[Move] | None:
        resumed, paying = state.copy(), self.paying
        resumed.step, resumed.due, resumed.pool = paying.step, paying.due, paying.pool
        resumed.playing, resumed.exploited = paying.playing, paying.exploited
        return next(iter(ways.best_ways(resumed, self.price)), None)

    def run(self) -> tuple[list[Move], list[Move]] | None:
        """Return the fewest effect moves after which the price can be met, and the gathering moves that meet it."""
        frontier: deque[tuple[State, list[Move]]] = deque([(self.start, [])])
        visited: set[object] = set()
        while frontier and len(visited) < MAX_STATES:
            state, moves = frontier.popleft()
            try:
                if moves and self._is_between_effects(state) and (way := self._find_way(state)):
                    return moves, way
                successors = [(apply(state, move, []), [*moves, move]) for move in self._iter_moves(state)]
            except Question:
                self.is_exhaustive = False
                continue
            for successor, path in successors:
                board = successor.boards[successor.turn]
                if (key := (board.slots, board.mantas, successor.due, successor.used)) not in visited:
                    visited.add(key)
                    frontier.append((successor, path))
        self.is_exhaustive &= not frontier
        return None


def can_prepare_within_action(state: State, price: Price) -> bool:
    return _Search(state, state, price).run() is not None


def search_preparation(state: State, price: Price) -> Preparation:
    """Search the effects that the main action of `state` allows, and then those that could have come before it."""
    rewound = state.copy()
    rewound.step, rewound.playing, rewound.due, rewound.pool, rewound.exploited = "before", "", (), (), ()
    within, before = _Search(state, state, price), _Search(state, rewound, price)
    if result := within.run():
        return Preparation([*result[0], *result[1]], True, True)
    if result := before.run():
        card = [Move("play", state.playing)] * bool(state.playing)
        return Preparation([*result[0], *card, *result[1]], False, True)
    return Preparation([], False, within.is_exhaustive and before.is_exhaustive)
