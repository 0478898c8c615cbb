"""How the game ends."""

from referee.core.notes import Loss, Note
from referee.games.survive import island
from referee.games.survive.state import State


def erupt(state: State, events: list[Note], cause: str = "The volcano erupts") -> None:
    lost = tuple(explorer for here in state.board.values() for explorer in here.everyone)
    takes: list[str] = []
    for place, here in state.board.items():
        if here.everyone:
            state.board[place] = left = here.with_explorers(()).with_boat(here.boat and ())
            takes += [kind for kind in here.kinds if kind not in left.kinds]
    state.leave_play(lost=lost)
    state.step, state.sunk = "over", None
    if lost:
        text = "{cause} and the game ends, with the loss of {lost:explorer}."
        events.append(Loss("end.volcano", text, cause=cause, lost=lost, takes=takes))
    else:
        events.append(Note("end.volcano", "{cause} and the game ends.", cause=cause))


def resume_after_tile(state: State, events: list[Note]) -> None:
    """The sunken tile has had its effect."""
    state.step, state.sunk = "roll", None
    if state.readings["volcano"] == "last-tile" and not island.has_tiles(state):
        erupt(state, events, "The last tile has sunk")


def end_if_nobody_is_left(state: State, events: list[Note]) -> None:
    if len(state.retired) == len(state.seats.players) and state.readings["volcano"] == "last-explorer":
        erupt(state, events, "Every explorer is saved or lost")
