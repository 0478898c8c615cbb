"""Seeded games in which every decision is a random legal move."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from referee.core.errors import BadInput
from referee.core.game import AnyGame, HasModules, HasPlayStyle
from referee.core.origin import Origin
from referee.core.position import Position
from referee.core.readings import Readings

MAX_PLIES = 20_000
"""Some house rules let a game go on without end."""


def set_up(game: AnyGame, players: int, seed: int | None, readings: Readings, modules: str = "") -> Position:
    counts = game.player_counts
    if players not in counts:
        cause = f"{game.title} is not for {players}."
        raise BadInput(cause, f"Give {counts[0]} to {counts[-1]} players.", "--players")
    if not modules:
        state = game.new(players, readings, Random(seed), deal=seed is not None)
    elif not isinstance(game, HasModules):
        raise BadInput(f"{game.title} has no modules.", "Leave them out.", "--modules")
    else:
        try:
            state = game.new(players, readings, Random(seed), deal=seed is not None, modules=modules)
        except BadInput as error:
            raise error.at("--modules") from None
    return Position(Origin(game, state), None, state)


def picker(game: AnyGame) -> Callable[[Sequence[Any], Random], Any]:
    return game.pick if isinstance(game, HasPlayStyle) else lambda moves, chance: chance.choice(moves)


def of_one_kind(moves: Sequence[Any], chance: Random, weights: Mapping[str, float], usual: float) -> list[Any]:
    """The moves of one verb, picked by its weight and not by how many moves it has."""
    verbs = list(dict.fromkeys(move.verb for move in moves))
    (verb,) = chance.choices(verbs, [weights.get(verb, usual) for verb in verbs])
    return [move for move in moves if move.verb == verb]


def playout(position: Position, chance: Random) -> Iterator[Position]:
    """The position, and each one after it to the end of the game."""
    pick = picker(position.game)
    yield position
    for _ in range(MAX_PLIES):
        moves = position.options()
        if not moves:
            return
        position = position.play(pick(moves, chance))
        yield position


def seeded_game(game: AnyGame, players: int, seed: int, readings: Readings, modules: str = "") -> Iterator[Position]:
    return playout(set_up(game, players, seed, readings, modules), Random(f"moves {seed}"))
