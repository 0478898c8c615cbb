"""Computer players."""

from random import Random
from typing import Any

from referee.core.errors import BadInput
from referee.core.game import CHANCE_VERBS, AnyGame, Coach, HasCoach
from referee.core.position import Position


def coach_of(game: AnyGame) -> Coach:
    if not isinstance(game, HasCoach):
        raise BadInput(f"The computer cannot play {game.title}.", "Take its lessons, or --drill.")
    return game.coach()


class Computer:
    """Its coach is handed a view, and so knows nothing that the player may not see."""

    def __init__(self, player: str, chance: Random) -> None:
        self.player, self.chance = player, chance
        self._plan: list[Any] = []
        """The move that it last made, and those that are meant to follow."""

    def move(self, position: Position) -> Any:
        last, *rest = self._plan or [None]
        goes_on = rest and position.past and position.past[2] == last and position.lists(rest[0])
        self._plan = rest if goes_on else self.plan(position)
        return self._plan[0]

    def plan(self, position: Position) -> list[Any]:
        moves = [move for move in position.options() if move.verb not in CHANCE_VERBS]
        return coach_of(position.game).choose(position.view(self.player).scene(), self.player, moves, self.chance)
