"""Resolving all that a move sets off, up to the next decision: traits, then the boards, then Scenarios."""

from referee.core.notes import Note
from referee.games.oceans import aging, firing, ledger, overpopulation, triggers, water
from referee.games.oceans.move import Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import NOBODY, OCEAN, Due, State

MOST_FIRINGS = 300
DECISIONS = ("pay", "keep", "overflow", "remove")


def resolve(state: State, events: list[Note]) -> None:
    while True:
        if _boards_are_next(state):
            if overpopulation.check_boards(state, events):
                continue
            state.feeder = NOBODY
        if not state.due:
            state.firings, state.gainers = 0, ()
            return
        due = state.due[0]
        if due.kind == "effect" and state.firings >= MOST_FIRINGS:
            ledger.say_once(
                events, "feed.chain-ends", "The cards keep setting each other off, so the chain stops here."
            )
            state.due = tuple(other for other in state.due if other.kind != "effect")
        elif due.kind in DECISIONS or (due.kind == "effect" and firing.choices(state, due)):
            return
        else:
            state.due = state.due[1:]
            _carry_out(state, due, events)


def _boards_are_next(state: State) -> bool:
    """They wait for the traits, and for a purple Scenario that is under way to reach every species."""
    if not state.due:
        return True
    due = state.due[0]
    return bool(water.stage(due)) and not (due.trait and due.trait.card.kind == "purple")


def _carry_out(state: State, due: Due, events: list[Note]) -> None:
    if due.kind == "effect":
        state.firings += 1
        firing.fire(state, due, None, events)
    elif due.kind in OCEAN:
        _scenario(state, due.kind, events)
    elif due.kind == "aging":
        aging.age_all(state, events)
    else:
        state.step = "draw"


def _scenario(state: State, zone: str, events: list[Note]) -> None:
    card = state.scenarios[zone]
    assert card
    facts = {"card": card, "zone": prose(state, zone), "basis": card.basis}
    if card.kind == "purple":
        events.append(Note("scenario.purple", "{zone} emptied, so {card} takes effect.", **facts))
        triggers.fire_purple(state, card)
    elif water.is_empty(state, zone):
        events.append(Note("scenario.blue", "{zone} is empty, so {card} is in force.", **facts))


def choose(state: State, move: Move, events: list[Note]) -> None:
    """Answer the card that waits. `pass` declines it."""
    due, state.due = state.due[0], state.due[1:]
    state.firings += 1
    if move.verb != "pass":
        name = move.second or move.first
        firing.fire(state, due, state.find(name) if name in state.names else name, events)
