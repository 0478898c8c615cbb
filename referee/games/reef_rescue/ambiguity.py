"""Verbs that can start more than one action. The guide begins beam, fin and dive alike, with "Flip"."""

from typing import Self

from referee.core.errors import BadInput
from referee.core.words import listed
from referee.games.reef_rescue import peek, turn
from referee.games.reef_rescue.move import ACTIONS, PUSHES, Move
from referee.games.reef_rescue.state import State


class AmbiguousMove(Move):
    """A move that equals its plain form, and keeps the verb and all the places that were typed for it."""

    typed_verb: str
    typed_places: tuple[str, ...]

    @classmethod
    def create(cls, move: Move, typed_verb: str, typed_places: tuple[str, ...]) -> Self:
        ambiguous = cls(*move)
        ambiguous.typed_verb, ambiguous.typed_places = typed_verb, typed_places
        return ambiguous


def require_one_action(state: State, move: Move) -> None:
    """Raise BadInput, listing the alternatives, if no action is under way and `move` does not say which one starts."""
    if not isinstance(move, AmbiguousMove) or state.in_hand or state.is_over:
        return
    verbs = _list_flip_verbs(state, len(move.typed_places)) if move.verb == "flip" else _list_take_verbs(state, move)
    if verbs:
        places = " ".join(move.typed_places)
        alternatives = listed((f"`{verb} {places}`" for verb in verbs), "or")
        raise BadInput(f"`{move.typed_verb} {places}` does not say which action is taken.", f"Write {alternatives}.")


def _list_available_actions(state: State) -> list[str]:
    """Return the actions that the position does not rule out for the player on turn."""
    if state.opening in ACTIONS:
        return [state.opening]
    sides = state.sides[state.turn]
    excluded = {turn.reverse(state.readings, side) for side in sides}
    return [action for action in ACTIONS if action in sides or (len(sides) < 2 and action not in excluded)]


def _list_flip_verbs(state: State, place_count: int) -> list[str]:
    """Return the actions to offer for `flip`, or none if it is ruled on as the next tile of a fin or a dive."""
    verbs = [action for action in _list_available_actions(state) if action != "peek"]
    if state.opening and "beam" not in verbs:
        return []
    if place_count > 1:
        return verbs
    # One place is the notation for a fin's or a dive's tile. Stored logs start with it where `actions` is not typed.
    return verbs if state.opening == "?" and len(state.sides[state.turn]) == 2 and set(PUSHES) & set(verbs) else []


def _list_take_verbs(state: State, move: Move) -> list[str]:
    may_peek = len(move.places) == peek.size(state) and "peek" in _list_available_actions(state)
    return ["peek", "keep"] if may_peek else []
