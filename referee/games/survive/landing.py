"""Going ashore to safety."""

from referee.core.notes import Note
from referee.games.survive.board import LANDINGS
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.movement import spend
from referee.games.survive.movers import judge_mover, lift
from referee.games.survive.state import State


def at_landing(place: str) -> Note | None:
    if place not in LANDINGS:
        text = "{origin} is not a landing hex; those are {landings}."
        return Note("land.go-ashore", text, origin=place, landings=sorted(LANDINGS))
    return None


def judge_land(case: Case) -> None:
    (place,) = case.move.path
    if case.refuse(at_landing(place)) and not case.state.board[place].is_sea:
        return
    if judge_mover(case):
        text = "{origin} is a landing hex of the {corner} island."
        case.allow("land.go-ashore", text, origin=place, corner=LANDINGS.get(place))
        case.plan.append(case.move)


def apply_land(state: State, move: Move, events: list[Note]) -> None:
    explorer = lift(state, move)._replace(swum="")
    state.leave_play(safe=(explorer,))
    text = "The {explorer} explorer from {origin} is safe."
    events.append(Note("land.safe", text, explorer=explorer, origin=move.path[0]))
    spend(state, move.path)
