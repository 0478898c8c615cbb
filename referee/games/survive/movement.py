"""The three moves of a turn, which explorers and boats share."""

from referee.core.notes import Note
from referee.games.survive.case import Case
from referee.games.survive.routes import Route, Traveller, follow
from referee.games.survive.state import State

_TOO_MANY = Note(
    "turn.three-moves", "{origin} to {target}{via} takes {length:move} or more, and {player} has {limit} left."
)


def travel(case: Case, traveller: Traveller) -> Route:
    """Rule on a path that costs one move a hex. A route that is found goes into the move, since it sets the cost."""
    # With none left the move is refused already, and the path is looked at on its own merits.
    route = follow(case, traveller, case.state.moves_left or case.state.allowance, _TOO_MANY)
    if not case.refusals:
        case.move = case.move._replace(path=route)
    return route


def spend(state: State, route: Route) -> None:
    left = state.allowance if state.moves_left is None else state.moves_left
    state.moves_left = left = left - (len(route) - 1 or 1)
    state.step = "move" if left and not (state.retired and state.turn in state.retired) else "sink"
