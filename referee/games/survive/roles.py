"""Moves that call their explorer a swimmer or a passenger."""

from referee.core.errors import BadInput
from referee.games.survive.move import Move
from referee.games.survive.movers import able, starts_aboard
from referee.games.survive.pieces import UNTYPED, Cell
from referee.games.survive.vocabulary import PASSENGER, SWIMMER

_NOTATION = {
    SWIMMER: "A swimmer's moves are `swim {origin} {target}`, and `board {origin}` into a boat on the same hex.",
    PASSENGER: "A passenger's moves are `jump {origin}`, and `board {origin} {target}` into another boat.",
}


def matches_role(move: Move, role: str, cell: Cell) -> bool:
    """Return whether `move`, which starts on `cell`, moves an explorer in `role`."""
    if role == PASSENGER:
        return starts_aboard(move, cell)
    return not cell.is_tile and (move.verb == "swim" or (move.verb == "board" and len(move.path) == 1))


def remove_role(move: Move, cell: Cell) -> Move:
    """Return `move` without its role. Raise BadInput if it would then move another kind of explorer from `cell`."""
    role, bare_move = move.what, move._replace(what="")
    if not matches_role(bare_move, role, cell) and (cell.terrain == UNTYPED or able(bare_move, cell)):
        origin, target = move.path[0], move.path[-1] if len(move.path) > 1 else "HEX"
        cause = f"`{bare_move}` would move an explorer on {origin} who is not a {role}."
        raise BadInput(cause, _NOTATION[role].format(origin=origin, target=target))
    return bare_move
