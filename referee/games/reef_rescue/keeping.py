"""Which of the face-up tiles each action may keep."""

from referee.core.notes import Note
from referee.core.words import tallied
from referee.games.reef_rescue.faces import GARBAGE, LITTLES, whole_sets
from referee.games.reef_rescue.move import Case, Move
from referee.games.reef_rescue.state import LAST_ROUND_AT, State
from referee.games.reef_rescue.turn import end_turn
from referee.games.reef_rescue.turning import ask_for_garbage, leave_set

Finding = tuple[bool, str, str]
"""Whether the tiles may be kept, the rule that says so, and what the tiles are."""

_SET, _NO_SET = "a whole set", "not a whole Gigantic Creature or the whole reef"
_LITTLE = "all Little Creatures"


def _beam(state: State, sets: list[str], rest: list[str]) -> Finding:
    if not rest:
        return True, "beam.keep-set", _SET
    if not set(rest) <= set(LITTLES):
        return False, "beam.keep-set", _NO_SET
    if sets:
        return False, "beam.keep-little", "a set and a Little Creature tile together"
    return state.readings["beam-keeps-little"] == "yes", "beam.keep-little", _LITTLE


def _fin(state: State, sets: list[str], rest: list[str]) -> Finding:
    if rest:
        return False, "fin.keep", "more than a whole set" if sets else _NO_SET
    if len(sets) > 1:
        return state.readings["fin-sets"] == "all", "fin.keep/one", "two whole sets"
    return True, "fin.keep", _SET


def _dive(state: State, sets: list[str], rest: list[str]) -> Finding:
    kind = "sets" if not rest else "little" if not sets and set(rest) <= set(LITTLES) else ""
    are = {"sets": _SET, "little": _LITTLE, "": "neither all Little Creatures nor a whole set"}[kind]
    return state.readings["dive-keeps"] in (kind, "anything"), "dive.keep", are


_RULES = {"beam": _beam, "fin": _fin, "dive": _dive}


def finding(state: State, places: tuple[str, ...]) -> Finding:
    return _RULES[state.action](state, *whole_sets(map(state.face, places)))


def judge_keep(case: Case) -> None:
    state, places = case.state, tuple(sorted(set(case.move.places)))
    if len(places) < len(case.move.places):
        case.refuse(Note("tile.present", "The move names a tile twice."))
    if down := [place for place in places if place not in state.face_up]:
        cites = "beam.keep-set" if state.action == "beam" else f"{state.action}.keep"
        case.refuse(Note(cites, "This {action} has not turned up {places}.", action=state.action, places=down))
        return
    ask_for_garbage(state)
    allowed, cites, are = finding(state, places)
    faces = [state.face(place) for place in places]
    note = Note(cites, "The tiles are {faces}: {are}.", faces=faces, are=are, places=places)
    (case.grounds if allowed else case.refusals).append(note)
    if any(state.tiles[place].face == GARBAGE for place in state.face_up):
        case.allow("beam.garbage", "The Garbage Patch beside them does no harm.")
    if state.action == "beam":
        leave_set(case, places)
    others = [place for place in state.face_up if place not in places and state.tiles[place].face in LITTLES]
    if cites == "beam.keep-little" and others:
        case.allow("beam.keep-little/some", "{player} leaves {places}.", places=others)


def keep(state: State, move: Move, events: list[Note]) -> None:
    player, before = state.turn, state.tiles_left
    cites = finding(state, move.places)[1]
    faces = tuple(state.tiles.pop(place).face for place in move.places)
    state.rescued = state.rescued | {player: state.rescued[player] + faces}
    events.append(Note(cites, "{player} rescues {tiles}.", player=player, tiles=tallied(faces, "tile")))
    if state.tiles_left <= LAST_ROUND_AT < before:
        events.append(Note("end.trigger", "The Ocean has {left:tile}: this is the last round.", left=state.tiles_left))
    end_turn(state, events)
