"""The turns that come before a player's next one."""

from typing import NamedTuple

from referee.games.survive.pieces import CREATURES
from referee.games.survive.state import OPEN, State


class Turn(NamedTuple):
    """What is left of one."""

    player: str
    moves: int
    sinks: bool
    faces: tuple[str, ...]
    """What the die can show."""
    hostile: bool = True


def turns_before(state: State, player: str) -> list[Turn]:
    step, seats = state.step, state.seats
    early = step in (OPEN, "tile", "move")
    moves = (state.allowance if state.moves_left is None else state.moves_left) * early
    faces: tuple[str, ...] = (state.rolled,) if step == "creature" and state.rolled else CREATURES
    if step == "defend" and state.attack and not state.attack.from_tile:
        faces = ()
    first = Turn(state.turn, moves, early or step == "sink", faces)
    if state.turn == player:
        first = Turn(player, 0, first.sinks, (), hostile=False)
    later = [*seats.others(state.turn), player]
    return [first, *(Turn(other, state.allowance, True, CREATURES) for other in later[: later.index(player)])]


def on_turn(state: State, player: str, moves: int) -> State:
    """The same table at that player's movement."""
    twin = state.copy()
    if state.turn != player or state.step not in (OPEN, "tile", "move", "sink"):
        twin.end_turn()
    twin.turn, twin.step, twin.moves_left, twin.attack, twin.sunk = player, "move", moves, None, None
    return twin
