"""The ways to make up a price from what a player has not used yet."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from referee.core.amounts import span_of
from referee.core.unknown import Question
from referee.games.aquatica import sources
from referee.games.aquatica.doing import Price
from referee.games.aquatica.effects import UNKNOWN
from referee.games.aquatica.findings import is_certain
from referee.games.aquatica.move import Move
from referee.games.aquatica.pieces import Manta
from referee.games.aquatica.pool import FOR_TRIBES, total, wasted, won_by, worth
from referee.games.aquatica.state import Due, State

MOST_COUNTED = 200


MOST_TRIED = 3000


class _Source(NamedTuple):
    moves: tuple[Move, ...]
    gains: tuple[Due, ...]
    worth: int


def _gathering_moves(state: State, price: Price) -> Iterator[Move]:
    """One for each piece. Of two mantas alike the second goes by the first one's name, which then falls to it."""
    board = state.boards[state.turn]
    for manta in board.mantas.cards:
        if not manta.tired and manta.face.is_resource:
            yield Move(
                "flip", manta=Manta(UNKNOWN, "fifth", None) if manta.kind == "fifth" else Manta(manta.face, "", None)
            )
    coral = min(span_of(board.coral).low, span_of(price.n).low)
    for move in sources.options(state):
        yield from [move] * {"flip": 0, "spend coral": coral}.get(move.verb, 1)


def _sources(state: State, price: Price) -> list[_Source]:
    """What could still join the payment, the largest first. What is not typed is left out."""
    found = []
    for move in _gathering_moves(state, price):
        with suppress(Question):
            given = sources.offer(state, move)
            first = given.gives[0] if is_certain(given.findings) and given.is_resource else None
            if first and not first.effect.span and worth(state, first, price):
                found += [
                    _Source(*pair, total(state, pair[1], price)) for pair in _with_manta(state, move, given.gives)
                ]
    return sorted(found, key=lambda source: (source.gains[0].source in FOR_TRIBES, -source.worth, str(source.moves[0])))


def _with_manta(state: State, move: Move, gains: tuple[Due, ...]) -> Iterator[tuple[tuple[Move, ...], tuple[Due, ...]]]:
    """A last depth also offers the wild manta that it wins."""
    yield (move,), gains
    if move.verb == "exploit" and (won := won_by(state, gains[0])) and won.effect.is_resource:
        yield (move, Move("flip", manta=Manta(won.effect, "", None))), (*gains, won)


class Way(NamedTuple):
    spare: int
    moves: list[Move]


def best_ways(state: State, price: Price) -> list[list[Move]]:
    """The least wasteful first, and of those the shortest."""
    found = sorted(islice(ways(state, price), MOST_COUNTED), key=lambda way: (way.spare, len(way.moves)))
    return [way.moves for way in found]


def ways(state: State, price: Price) -> Iterator[Way]:
    """Each set of mantas and depths that meets the price with none to spare, and wastes no depth."""
    short = price.n - total(state, state.pool, price)
    found = _sources(state, price) if short > 0 else []
    left = [sum(source.worth for source in found[index:]) for index in range(len(found))]

    def sets(start: int, chosen: list[_Source], need: int) -> Iterator[list[_Source]]:
        if need <= 0:
            yield chosen
            return
        for index in range(start, len(found)):
            source = found[index]
            if left[index] < need:
                return
            twin = index > start and source == found[index - 1]
            if not twin and not (
                source.moves[0].verb == "exploit" and any(s.moves[0] == source.moves[0] for s in chosen)
            ):
                yield from sets(index + 1, [*chosen, source], need - source.worth)

    for chosen in islice(sets(0, [], short), MOST_TRIED):
        spare = sum(source.worth for source in chosen) - short
        gains = [gain for source in chosen for gain in source.gains]
        pieces = [
            *(source.worth for source in chosen),
            *(source.gains[-1].effect.n for source in chosen if len(source.moves) > 1),
        ]
        if all(worth > spare for worth in pieces) and not any(wasted(state, [*state.pool, *gains], price)):
            yield Way(spare, [move for source in chosen for move in source.moves])


def spell_way(way: list[Move]) -> str:
    return "; ".join(map(str, way))
