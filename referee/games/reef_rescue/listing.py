"""Every legal move, from the same rule functions as the judge uses."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, permutations
from math import comb, perm
from typing import Any

from referee.games.reef_rescue import beam, keeping, peek, push, turn
from referee.games.reef_rescue.judge import out_of_place
from referee.games.reef_rescue.move import PUSHES, STOP, Move
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.turning import garbage_bites


class WithPicks(Sequence[Move]):
    """Some moves, then one for each way to pick places. There can be 30,000, so each is built only when read."""

    def __init__(self, others: list[Move], verb: str, places: list[str], size: int) -> None:
        self._others, self._verb, self._places, self._size = others, verb, places, size
        # The order of a peek matters only to the `put` after it, so one order stands for all.
        self._ordered = verb == "put"

    def _picks(self) -> Iterator[tuple[str, ...]]:
        return permutations(self._places, self._size) if self._ordered else combinations(self._places, self._size)

    def __len__(self) -> int:
        return len(self._others) + (perm if self._ordered else comb)(len(self._places), self._size)

    def __iter__(self) -> Iterator[Move]:
        verb, build = self._verb, tuple.__new__
        return chain(self._others, (build(Move, (verb, pick, "")) for pick in self._picks()))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice) or not len(self._others) <= index < len(self):
            return (self._others if index in range(len(self._others)) else list(self))[index]
        return Move(self._verb, next(islice(self._picks(), index - len(self._others), None)))

    def __contains__(self, move: object) -> bool:
        if isinstance(move, Move) and move.verb == self._verb:
            return len(move.places) == len(set(move.places).intersection(self._places)) == self._size
        return move in self._others


def legal_moves(state: State) -> Sequence[Move]:
    if state.is_over:
        return []
    if not state.action:
        return _actions(state)
    if not out_of_place(state.action, "put"):
        return WithPicks([], "put", peek.room(state), len(state.in_hand))
    moves = [Move("reveal", (), face) for face in state.possible_faces()] if state.unseen else []
    if not (state.unseen and garbage_bites(state)):
        if not out_of_place(state.action, "flip"):
            moves += [Move("flip", (place,)) for place in sorted(state.tiles) if not push.may_flip(state, place)]
        shown = sorted(set(state.face_up) - set(state.unseen))
        picks = (pick for size in range(len(shown)) for pick in combinations(shown, size + 1))
        moves += [Move("keep", pick) for pick in picks if keeping.finding(state, pick)[0]]
    return [*moves, STOP]


def _actions(state: State) -> Sequence[Move]:
    places = sorted(state.tiles)
    moves = [Move("beam", line) for line in beam.lines(state)] if turn.shows(state, "beam") else []
    moves += [Move(action, (place,)) for action in PUSHES if turn.shows(state, action) for place in places]
    return WithPicks(moves, "peek", places, peek.size(state)) if turn.shows(state, "peek") else moves
