"""Making a move that is known to be legal."""

from collections.abc import Callable

from referee.core.notes import Note
from referee.games.survive import (
    backs,
    boarding,
    boats,
    creatures,
    defence,
    held_tiles,
    landing,
    setup,
    sinking,
    swimming,
    walking,
)
from referee.games.survive.case import settle
from referee.games.survive.ending import end_if_nobody_is_left
from referee.games.survive.move import TILE_VERBS, Move
from referee.games.survive.pieces import CREATURES, TILE
from referee.games.survive.state import State


def _begin(state: State, move: Move, events: list[Note]) -> None:
    state.step, _, state.rolled = move.what.partition(" ")
    state.sunk = (move.path[0], TILE) if move.path else None
    if state.step == "setup":
        state.waiting = setup.unplaced(state)


def _take_turn(state: State, move: Move, events: list[Note]) -> None:
    state.turn = move.what


def _pass(state: State, move: Move, events: list[Note]) -> None:
    state.end_turn()


_EFFECTS: dict[str, Callable[[State, Move, list[Note]], None]] = {
    "place": setup.apply_place,
    **dict.fromkeys(TILE_VERBS, held_tiles.apply_play),
    "walk": walking.apply_walk,
    "board": boarding.apply_board,
    "swim": swimming.apply_swim,
    "jump": swimming.apply_swim,
    "land": landing.apply_land,
    "sail": boats.apply_sail,
    "sink": sinking.apply_sink,
    "reveal": backs.apply_reveal,
    "rescue": backs.apply_rescue,
    "roll": creatures.apply_roll,
    **dict.fromkeys(CREATURES, creatures.apply_creature),
    "pass": _pass,
    # What a ruling takes for granted. No player can type these.
    "settle": settle,
    "begin": _begin,
    "take turn": _take_turn,
}


def apply(before: State, move: Move, events: list[Note]) -> State:
    state = before.copy()
    state.attack = None
    if before.attack and before.step == "defend" and move.verb in ("repel", "pass"):
        (defence.apply_repel if move.verb == "repel" else defence.apply_decline)(state, before.attack, events)
    else:
        _EFFECTS[move.verb](state, move, events)
    if state.retired and state.step != "over":
        end_if_nobody_is_left(state, events)
    return state
