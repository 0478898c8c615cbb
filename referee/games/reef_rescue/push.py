"""Fast Fin and dive: up to five tiles, one at a time."""

from referee.core.notes import Note
from referee.games.reef_rescue.move import Case
from referee.games.reef_rescue.state import State
from referee.games.reef_rescue.turning import ask_for_garbage, present

MOST = 5


def may_flip(state: State, place: str) -> list[Note]:
    notes = []
    if len(state.in_hand) >= MOST:
        notes += [Note(rule, "{player} has turned five tiles already.") for rule in ("push.five", "push.stop")]
    if place in state.in_hand:
        notes.append(Note("tile.present", "{target} is face up already.", target=place))
    elif absent := present(state, (place,)):
        notes.append(absent)
    return notes


def judge_flip(case: Case) -> None:
    state, (place,) = case.state, case.move.places
    if case.move.verb == "flip":
        ask_for_garbage(state)
    elif state.action:
        case.refuse(present(state, (place,)))
        return
    case.refuse(*may_flip(state, place))
    case.allow("push.five", "{target} is tile {count} of five at most.", target=place, count=len(state.in_hand) + 1)
