"""Carrying out a move that is legal."""

from itertools import pairwise

from referee.core.notes import Note
from referee.games.aquatica import (
    asking,
    decisions,
    ending,
    extras,
    goals,
    hands,
    queue,
    revealing,
    setup,
    sources,
    turn,
)
from referee.games.aquatica.effects import Effect
from referee.games.aquatica.findings import allows
from referee.games.aquatica.move import SKIP, Move
from referee.games.aquatica.state import OPEN, Due, State

_SUPPOSED = ("skip", "take turn", "suppose", "bring forward")


def apply(state: State, move: Move, events: list[Note]) -> State:
    if move.verb not in (*_SUPPOSED, "reveal", "peek"):
        if state.step == OPEN and asking.effect_for(move):
            asking.about_playing(state, move)
        # A listed move of a later effect goes past those before it.
        while state.due and not allows(turn.check(state, turn.decider(state, move), move)):
            state = apply(state, out_of_order(state, None, move) or SKIP, events)
    before, state = state, state.copy()
    if move.verb == "take turn":
        state.turn = move.name
    elif move.verb == "suppose":
        assert isinstance(move.shown, Effect)
        state.step, state.due = "main", (Due(state.turn, move.shown, "card"),)
        state.recruited_for = max(state.recruited_for, 0)
    elif move.verb == "bring forward":
        state.due = (state.due[move.number], *state.due[: move.number], *state.due[move.number + 1 :])
    elif move.verb == "reveal":
        revealing.reveal(state, move, events)
    elif move.verb != "peek":
        _make(state, before, move, events)
    return state


def out_of_order(state: State, named: str | None, move: Move) -> Move | None:
    """Nothing orders what reefs offer at one moment, or the opponents' replies, so the move may take a later one."""
    for index, (earlier, due) in enumerate(pairwise(state.due), 1):
        is_offer = earlier.source == "reef" and earlier.optional and due.source in ("reef", "depth")
        is_reply = named and state.turn not in (earlier.player, due.player)
        if not (is_offer or is_reply):
            break
        if (
            named in (None, due.player)
            and decisions.way_for(due, move.verb)
            and (is_reply or allows(decisions.check(state, due, move)))
        ):
            return None if named == state.due[0].player and is_reply else Move("bring forward", number=index)
    return None


def _make(state: State, before: State, move: Move, events: list[Note]) -> None:
    if state.step == OPEN and move.verb != "claim":
        state.step, state.recruited_for = "before", max(state.recruited_for, 0)
    if move.verb == "pick":
        setup.pick(state, move, events)
    elif move.verb == "claim":
        goals.claim(state, move, events)
        queue.settle(state, [], events)
    elif move.verb in sources.VERBS:
        extras.take(state, move, sources.offer(before, move), events)
    elif state.due and move.verb in ("skip", "pass"):
        if move.verb == "pass" or not queue.postpone_offer(state, events):
            queue.go_past(state, events)
    elif state.due:
        queue.carry_out(state, move, events)
    elif move.verb == "play":
        queue.settle(state, hands.play(state, move, events), events)
    else:
        ending.pass_turn(state)
