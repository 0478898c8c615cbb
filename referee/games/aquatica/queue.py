"""The effects that wait, worked through in order up to the next choice."""

from contextlib import suppress

from referee.core.notes import Loss, Note
from referee.core.unknown import Question
from referee.games.aquatica import (
    decisions,
    hands,
    mantas,
    payment,
    raising,
    recruiting,
    reefs,
    scouting,
    solo,
    sources,
)
from referee.games.aquatica.doing import Automatic
from referee.games.aquatica.effects import RESOURCES, Effect
from referee.games.aquatica.move import Move
from referee.games.aquatica.state import ROWS, Due, State


def _gain(state: State, due: Due, events: list[Note]) -> list[Due]:
    if state.step == "main" and due.player == state.turn:
        sources.gather(state, (due,), events)
    return []


def _per_defended(state: State, due: Due, events: list[Note]) -> list[Due]:
    count = sum(bool(location.defender) for row in ROWS for _, location in state.filled(row))
    return [due._replace(effect=Effect("power", due.effect.n * count))]


def _swap(state: State, due: Due, events: list[Note]) -> list[Due]:
    state.pool += (due,) * (state.step == "main")
    return []


def _others(state: State, due: Due, events: list[Note]) -> list[Due]:
    return state.for_opponents(due, due.effect.parts[0])


AUTOMATIC: dict[str, Automatic] = {
    **dict.fromkeys(RESOURCES, _gain),
    **dict.fromkeys(("nothing", "empty", "more"), lambda state, due, events: []),
    "power per defended": _per_defended,
    "power pays coins": _swap,
    "extra seed": lambda state, due, events: [due._replace(effect=Effect("seed"))],
    "others": _others,
    "tire others": mantas.tire_others,
    "ready mantas": mantas.ready_mantas,
    "recall": hands.recall,
    "take back all": hands.take_back_all,
    "remove leftmost": recruiting.remove_leftmost,
    "coral": raising.gain_coral,
    "clear": scouting.clear,
    "deal": scouting.deal,
    "count rival": solo.count_rival,
}


def _is_hopeless(state: State, due: Due) -> bool:
    """A payment is not, since mantas and depths may yet make it up."""
    with suppress(Question):
        return not (decisions.is_payment(due) or decisions.is_of_use(state, due))
    return False


def settle(state: State, first: list[Due], events: list[Note]) -> None:
    """Put these effects before those that wait, and carry out all that leave nothing to choose."""
    state.due = (*first, *state.due)
    while state.due:
        due = state.due[0]
        if due.effect.verb in AUTOMATIC and not due.optional:
            state.due = (*AUTOMATIC[due.effect.verb](state, due, events), *state.due[1:])
        elif _is_hopeless(state, due):
            _drop(state, events)
        else:
            break
    state.memo.clear()
    if not state.due and state.step == "main":
        hands.finish(state, events)


def _drop(state: State, events: list[Note]) -> None:
    due, state.due = state.due[0], state.due[1:]
    if due.source == "rule":
        return
    is_a_choice = bool(decisions.ways_to_do(due))
    state.behind = tuple(dict.fromkeys([*state.behind, *[due] * is_a_choice]))
    if decisions.is_payment(due):
        if flipped := [gain.effect for gain in state.pool if gain.source == "manta"]:
            events.append(
                Loss("pay.no-change", "Nothing is paid for, so the {flipped} from mantas is lost.", flipped=flipped)
            )
        state.pool = ()
    facts = {"who": due.player, "effect": due.effect}
    if due.effect.verb == "scout":
        events.append(Note("scout.optional", "{who} does not scout.", **facts))
    elif due.source == "reef":
        events.append(Note("reef.use", "The reef's `{effect}` goes unused.", **facts))
    elif is_a_choice and not decisions.unseen_pile(state, due):
        events.append(
            Note(
                "card.all-effects" if due.source == "card" else "turn.extra-actions",
                "{who} goes without `{effect}`.",
                **facts,
            )
        )


def postpone_offer(state: State, events: list[Note]) -> bool:
    """Move the first effect to the end of the main action if it is a neighbouring reef's offer. Return True if so."""
    offer, *rest = state.due
    if state.step != "main" or offer.player != state.turn or not reefs.is_neighbour_offer(state, offer):
        return False
    if all(reefs.is_neighbour_offer(state, due) for due in rest):
        return False
    state.due = (*rest, offer)
    settle(state, [], events)
    return True


def go_past(state: State, events: list[Note]) -> None:
    """Leave the first effect undone or, where it chooses from a pile that is not typed, take it as done."""
    due = state.due[0]
    source = decisions.unseen_pile(state, due)
    if source in ("hand", "discards") and not due.optional:
        board, sink = state.boards[due.player], "hand" if source == "discards" else "discards"
        more = tuple(dict.fromkeys(getattr(board, sink).more + getattr(board, source).more))
        state.change(due.player, **{sink: getattr(board, sink)._replace(more=more)})
    _drop(state, events)
    settle(state, [], events)


def carry_out(state: State, move: Move, events: list[Note]) -> None:
    """The first effect that waits, by this move."""
    way = decisions.way_for(state.due[0], move.verb)
    assert way
    doing, due = way
    if doing.price:
        payment.pay(state, doing.price(state, due, move), events)
    state.due = state.due[1:]
    settle(state, doing.act(state, due, move, events), events)
