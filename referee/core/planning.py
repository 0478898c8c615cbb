"""What the computer players share: trying out a turn in the head, on what the player may see."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from referee.core.game import CHANCE_VERBS, AnyGame
from referee.core.simulate import picker
from referee.core.unknown import Question

LONGEST = 25


def best_line(
    game: AnyGame,
    seen: Any,
    moves: Sequence[Any],
    chance: Random,
    tries: int,
    goes_on: Callable[[Any], bool],
    worth: Callable[[Any], float],
) -> list[Any]:
    """The best of some random runs of moves. A run ends where it would turn on something hidden."""
    pick = picker(game)
    best: list[tuple[Any, Any]] = []
    most = float("-inf")
    for attempt in range(tries):
        # Later runs keep the start of the best so far, and try another end.
        line = best[: chance.randrange(len(best))] if best and attempt > tries // 2 else []
        with suppress(Question):
            while len(line) < LONGEST and (not line or goes_on(line[-1][1])):
                state = line[-1][1] if line else seen
                options = [move for move in game.moves(state) if move.verb not in CHANCE_VERBS] if line else moves
                if not options:
                    break
                line.append((move := pick(options, chance), game.apply(state, move, [])))
        with suppress(Question):
            if line and (value := worth(line[-1][1])) > most:
                best, most = line, value
    return [move for move, _ in best] or [pick(moves, chance)]
