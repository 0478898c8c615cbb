"""Ruling on one attempt: whose decision it is, at which step, and then the move's own rules."""

from collections.abc import Callable

from referee.core.errors import BadInput
from referee.core.game import Attempt
from referee.core.notes import Note
from referee.core.seats import left_out
from referee.core.words import listed, sentence
from referee.games.survive import (
    backs,
    boarding,
    boats,
    creatures,
    defects,
    defence,
    held_tiles,
    landing,
    secrets,
    setup,
    sinking,
    swimming,
    turn,
    walking,
)
from referee.games.survive.board import NEIGHBOURS
from referee.games.survive.case import Case
from referee.games.survive.effects import apply
from referee.games.survive.meanings import is_loose, meanings
from referee.games.survive.move import PASS, STEP_OF, TILE_VERBS, Move
from referee.games.survive.pieces import CREATURES
from referee.games.survive.roles import remove_role
from referee.games.survive.state import OPEN, State
from referee.games.survive.vocabulary import ROLES

_RULES: dict[str, Callable[[Case], None]] = {
    "place": setup.judge_place,
    **dict.fromkeys(TILE_VERBS, held_tiles.judge_play),
    "walk": walking.judge_walk,
    "board": boarding.judge_board,
    "swim": swimming.judge_swim,
    "jump": swimming.judge_jump,
    "land": landing.judge_land,
    "sail": boats.judge_sail,
    "sink": sinking.judge_sink,
    "reveal": backs.judge_reveal,
    "rescue": backs.judge_rescue,
    "roll": creatures.judge_roll,
    **dict.fromkeys(CREATURES, creatures.judge_creature),
    "pass": creatures.judge_pass,
}
_ANSWERS = ("reveal", "rescue", "pass")
"""These answer a pending decision, and mean nothing at another step."""


def judge(state: State, attempt: Attempt[Move]) -> Case:
    named, move = attempt
    case = open_case(state, attempt)
    if case.state.step == "over":
        case.refuse(Note("end.volcano", "The game is over."))
    elif is_loose(move):
        return _interpret(state, attempt, meanings(case.state, case.player, move))
    elif move.what in ROLES:
        return judge(state, attempt._replace(move=remove_role(move, case.state.board[move.path[0]])))
    elif move.verb == "peek":
        secrets.judge_peek(case)
    elif move.verb == "repel" or case.state.step == "defend":
        _judge_reply(case, named)
    else:
        _judge_on_turn(case)
    return case


def open_case(state: State, attempt: Attempt[Move]) -> Case:
    """Close what the attempt passes over, and settle who makes it and at which step."""
    named, move = attempt
    case = Case(state, move)
    if not state.complete:
        case.assumed.append("Pieces that are not typed are out of the way.")
    near = {other for place in move.path for other in (place, *NEIGHBOURS[place])} if state.taken_as_sea else set()
    case.assumed += [
        f"{place} is taken to be sea, from the pieces on it." for place in state.taken_as_sea if place in near
    ]
    if named and move.verb != "repel" and left_out(state.turn, named, case.assumed):
        case.suppose(Move("take turn", (), named), apply)
    if move.verb not in ("repel", "pass", "peek"):
        _close_replies(case, named)
    case.player = named or str(case.state.turn)
    if case.state.step == OPEN and move.verb in STEP_OF and not is_loose(move):
        _begin(case)
    return case


def _judge_reply(case: Case, named: str | None) -> None:
    """Judge a `repel` or a `pass`. The players who are asked before its player are taken to have passed."""
    attack = case.state.attack
    case.player = defence.resolve_defender(case, named)
    if attack and case.state.step == "defend" and case.player in attack.threatened[1:]:
        earlier_players = attack.threatened[: attack.threatened.index(case.player)]
        _assume_passes(case, earlier_players, attack.creature)
        case.allow("defend.order", "{player} is asked after {earlier_players}.", earlier_players=earlier_players)
    (defence.judge_repel if case.move.verb == "repel" else defence.judge_decline)(case)


def _assume_passes(case: Case, players: tuple[str, ...], creature: str) -> None:
    case.assumed.append(sentence(f"{listed(players)} did not defend against the {creature}."))
    for _ in players:
        case.suppose(PASS, apply)


def _close_replies(case: Case, named: str | None) -> None:
    state = case.state
    if state.step == "defend" and state.attack:
        _assume_passes(case, state.attack.threatened, state.attack.creature)
    elif state.step == "creature" and named and named == state.seats.after[state.turn]:
        case.player = named
        case.refuse(creatures.must_move(state))
        case.assumed.append(sentence(f"{state.turn} left the creatures where they are."))
        case.suppose(PASS, apply)


def _begin(case: Case) -> None:
    """With no step typed, a move is taken at its own, where the position allows that."""
    state, move = case.state, case.move
    step = STEP_OF[move.verb]
    sunk = backs.crowded_boats(state) if step == "rescue" else backs.just_sunk(state) if step == "reveal" else []
    if step == "reveal" and len(sunk) != 1:
        raise BadInput("`reveal` needs the tile that sank.", "Put `sink D4` before it, or add `sunk: D4` to the file.")
    if step == "rescue" and len(sunk) != 1:
        return
    rolled = move.verb if move.verb in CREATURES else ""
    if move.verb == "pass":
        rolled = next((kind for kind in CREATURES[::-1] if state.count(kind)), CREATURES[0])
    case.suppose(Move("begin", tuple(sunk), f"{step} {rolled}"), apply)
    if step == "setup" and (defect := next(defects.find(case.state), None)):
        case.refuse(Note(defect[1].cites, "The set-up is over: the pieces are not as it leaves them."))
    detail = f", with the {rolled} rolled" if rolled else f", with {sunk[0]} just sunk" if sunk else ""
    case.assumed.append(f"No step is typed, so this is taken as made at the {step} step{detail}.")


def _judge_on_turn(case: Case) -> None:
    state, move = case.state, case.move
    if case.player != state.turn:
        case.refuse(Note("turn.clockwise", "It is {turn}'s turn, not {player}'s.", turn=state.turn))
    else:
        case.refuse(*turn.timing(state, move))
    if STEP_OF[move.verb] == "move" and state.moves_left is None and state.step in ("tile", "move"):
        case.assumed.append(sentence(f"{case.player} is taken to have all {state.allowance} moves left."))
    if move.verb not in _ANSWERS or state.step == STEP_OF[move.verb]:
        _RULES[move.verb](case)


def _interpret(state: State, attempt: Attempt[Move], options: list[Move]) -> Case:
    cases = [judge(state, attempt._replace(move=option)) for option in options]
    fitting = [case for case in cases if not case.refusals] or cases
    if len(fitting) > 1:
        choices = listed((f"`{case.move}`" for case in fitting), "or")
        raise BadInput(f"`{attempt.move}` could mean more than one move.", f"Write {choices}.")
    (chosen,) = fitting
    if others := [f"`{case.move}`" for case in cases if case is not chosen]:
        chosen.assumed.append(f"`{attempt.move}` is read as `{chosen.move}`, since {listed(others)} would be illegal.")
    return chosen
