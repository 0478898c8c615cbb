"""A judgement in the making."""

from referee.core.game import Judgement
from referee.core.notes import Note
from referee.games.survive.move import Move
from referee.games.survive.pieces import SEA, UNTYPED
from referee.games.survive.state import State


class Case(Judgement[State, Move]):
    def __init__(self, state: State, move: Move) -> None:
        super().__init__(state, move, move.path)

    def settle(self, place: str, terrain: str) -> None:
        """An untyped island slot is whichever the move needs it to be: sea, or a tile."""
        if self.state.board[place].terrain == UNTYPED:
            settling = Move("settle", (place,), terrain)
            self.state = self.state.copy()
            settle(self.state, settling, [])
            self.plan.append(settling)
            self.presumed = True
            self.assumed.append(
                f"{place} has no terrain typed, and is taken to be {SEA if terrain == SEA else 'a tile'}."
            )


def settle(state: State, move: Move, events: list[Note]) -> None:
    (place,) = move.path
    state.board[place] = state.board[place].with_terrain(move.what)
    state.sinkable = None
