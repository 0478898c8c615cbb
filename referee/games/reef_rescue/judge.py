"""Ruling on one attempt, and carrying out a legal one."""

from collections.abc import Callable

from referee.core.errors import BadInput, Impossible
from referee.core.game import Attempt
from referee.core.notes import Note
from referee.core.seats import following, left_out
from referee.core.unknown import ask_about, unknown_choice
from referee.core.words import sentence
from referee.games.reef_rescue import beam, keeping, peek, push, turn, turning
from referee.games.reef_rescue.ambiguity import require_one_action
from referee.games.reef_rescue.move import ACTIONS, PUSHES, STOP, Case, Move, one_by_one
from referee.games.reef_rescue.state import State


def _take_turn(state: State, move: Move, events: list[Note]) -> None:
    state.turn = move.what


_RULES: dict[str, Callable[[Case], None]] = {
    "beam": beam.judge_beam,
    "peek": peek.judge_peek,
    "put": peek.judge_put,
    **dict.fromkeys((*PUSHES, "flip"), push.judge_flip),
    "reveal": turning.judge_reveal,
    "keep": keeping.judge_keep,
    "stop": turning.judge_stop,
}
_EFFECTS: dict[str, Callable[[State, Move, list[Note]], None]] = {
    **dict.fromkeys(("beam", *PUSHES, "flip"), turning.turn_up),
    "peek": peek.pick_up,
    "put": peek.put_back,
    "reveal": turning.reveal,
    "keep": keeping.keep,
    "stop": turning.stop,
    "take turn": _take_turn,
}


def apply(state: State, move: Move, events: list[Note]) -> State:
    state = state.copy()
    if move.verb != "reveal":
        state.foiled = ""
    if move.verb != "take turn":
        state.opening = ""
    _EFFECTS[move.verb](state, move, events)
    return state


def judge(state: State, attempt: Attempt[Move]) -> Case:
    named, move = attempt
    case = Case(state, move, move.places)
    if not state.gaps_typed:
        case.assumed.append("No gaps are typed, so every place is taken to hold a tile.")
    if named and left_out(state.turn, named, case.assumed):
        case.suppose(Move("take turn", (), named), apply)
    elif move.verb in ACTIONS and state.face_up and named == following(state.players, state.turn):
        case.assumed.append(sentence(f"{state.turn} stopped, and kept nothing."))
        case.grounds.append(Note("turn.clockwise", "{player} is next after {turn}.", player=named, turn=state.turn))
        case.suppose(STOP, apply)
    if named in (None, case.state.turn):
        require_one_action(case.state, move)
    if (
        state.opening
        and move.verb in ("keep", "flip", "put")
        and named in (None, case.state.turn)
        and not case.state.is_over
    ):
        case.player = str(case.state.turn)
        _join_the_action(case)
    if move.what in ("all", "back") and case.state.in_hand:
        case.move = Move(move.verb, case.state.in_hand)
    state, move = case.state, case.move
    case.player = named or (move.verb not in ACTIONS and state.foiled) or str(state.turn)
    if case.refusals:
        return case
    if state.is_over:
        case.refuse(turn.ending(state))
    elif case.player == state.foiled and move.verb in ("flip", "keep", "stop"):
        case.refuse(Note(state.foiled_by, "A Garbage Patch has ended {player}'s turn."))
    elif case.player != state.turn and move.verb != "reveal":
        case.refuse(Note("turn.clockwise", "It is {turn}'s turn, not {player}'s.", turn=state.turn))
    else:
        _judge_on_turn(case)
    case.plan.append(case.move)
    return case


def _join_the_action(case: Case) -> None:
    """With no tiles typed as turned, those that the move names are taken to be."""
    state, move = case.state, case.move
    if move.verb == "put" or not move.places:
        advice = "Give the action first: `peek A3 B2 D7 put B2 A3 A1`, or `beam B3 B4 keep all`."
        raise BadInput(f"The file does not say which tiles `{move.verb}` is about.", advice)
    actions = PUSHES if move.verb == "flip" else ("beam", *PUSHES)
    if state.opening == "?":
        ask_about(unknown_choice("step", f"Which action is {state.turn} taking?", actions))
    case.presumed = True
    if state.opening not in actions:
        case.refuse(out_of_place(state.opening, move.verb))
    elif move.verb == "flip":
        if len(state.typed_sides[state.turn]) < 2:
            case.assumed.append(f"`flip` is taken to be of a fin or a dive. A beam is `beam {move.places[0]}`.")
        case.assumed.append(f"No tiles are typed, so {move.places[0]} is taken as the first of the {state.opening}.")
        case.move = Move(state.opening, move.places)
    else:
        case.assumed.append(f"No tiles are typed, so the {state.opening} is taken to have turned up what is kept.")
        places = tuple(dict.fromkeys(move.places))
        lines = (line for line in beam.lines(state) if set(places) <= set(line))
        turns = one_by_one(state.opening, places)
        for earlier in [Move("beam", min(lines, key=len, default=places))] if state.opening == "beam" else turns:
            case.refusals += judge(case.state, Attempt(None, earlier)).refusals
            if case.refusals:
                return
            case.suppose(earlier, apply)


def _judge_on_turn(case: Case) -> None:
    sides = case.state.sides[case.state.turn]
    if len(sides) == 2 and turn.reverse(case.state.readings, sides[0]) == sides[1]:
        raise Impossible([])  # only under a rival reading, which these very cards then rule out
    if case.move.verb in ACTIONS:
        turn.judge_choice(case)
    elif case.refuse(out_of_place(case.state.action, case.move.verb)):
        return
    _RULES[case.move.verb](case)


def out_of_place(action: str, verb: str) -> Note | None:
    """What forbids a move that belongs to an action."""
    if verb == "reveal":
        return None
    if not action:
        return Note("turn.choose-action", "{player} has not started an action, so cannot `{verb}`.", verb=verb)
    if action == "peek" and verb != "put":
        return Note("peek.put-back", "{player} holds the tiles of a peek, and must put them back.")
    if action != "peek" and verb == "put":
        return Note("turn.choose-action", "{player} has chosen {action}, and only a peek moves tiles.", action=action)
    if action == "beam" and verb == "flip":
        return Note("beam.reveal/together", "{player} has already turned the tiles of this beam.")
    return None
