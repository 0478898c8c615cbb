"""Every legal move, from the same rule functions as the judge uses."""

from referee.games.oceans import decisions, drawing, evolving, feeding, migrating, turn
from referee.games.oceans.judge import apply
from referee.games.oceans.move import AGE, PASS, Move
from referee.games.oceans.state import OPEN, State


def legal_moves(state: State) -> list[Move]:
    """Those of this phase and, once it may be left, of the next."""
    if state.due:
        return decisions.options(state)
    if state.step in ("draw", "over"):
        return list(drawing.options(state)) if state.step == "draw" else []
    moves = _in_phase(state)
    if turn.may_leave(state):
        return moves
    later = apply(state, Move("begin", "feed") if state.step == OPEN else PASS, [])
    return list(dict.fromkeys([*moves, *[PASS] * (state.step != OPEN), *([] if later.due else legal_moves(later))]))


def _in_phase(state: State) -> list[Move]:
    if state.step in ("feed", "age"):
        return list(feeding.options(state)) if state.step == "feed" else [AGE]
    removals = (move for index in state.rows[state.turn] for move in evolving.removals(state, index))
    return [*evolving.options(state), *migrating.options(state), *removals]
