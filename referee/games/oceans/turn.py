"""The four phases: when one may be left, what leaving it sets off, and what is to be decided now."""

from contextlib import suppress

from referee.core.notes import Note
from referee.core.unknown import Question
from referee.games.oceans import aging, decisions, feeding, playing, scoring
from referee.games.oceans.move import Move
from referee.games.oceans.state import OPEN, STEPS, State
from referee.games.oceans.triggers import Event, announce

RANK = {OPEN: 0} | {step: rank for rank, step in enumerate(STEPS)}
PHASES = {"cards": "Playing Cards", "feed": "Feeding", "age": "Aging", "draw": "Drawing"}


def may_leave(state: State) -> Note | None:
    """What must still be done in this phase."""
    if state.step in (OPEN, "cards"):
        return playing.may_stop(state)
    if state.step == "feed":
        return feeding.may_skip(state)
    if state.rows[state.turn]:
        return Note("age.amount", "{player}'s species have not aged.")
    return Note("age.amount", "Other players' species age on this turn.") if aging.list_aging_species(state) else None


def leave(state: State, move: Move, events: list[Note]) -> None:
    if state.step == "age" and aging.has_scenario_effects(state):
        aging.begin(state, move, events)
        return
    state.step, state.free_trait = STEPS[RANK[state.step] + 1], False
    if state.step == "feed":
        announce(state, events, Event("before feeding"))


def begin(state: State, move: Move, events: list[Note]) -> None:
    state.step, state.joined_late = move.first, move.first == "feed"


def move_on(state: State) -> None:
    """With no feeding left to take, the phase is over by itself."""
    with suppress(Question):
        if state.step == "feed" and not state.due and feeding.has_fed(state) and feeding.is_spent(state):
            state.step = "age"


def pending(state: State) -> Note:
    if state.due:
        return decisions.waiting(state)
    if state.step == "over":
        return scoring.result(state)
    cites, text = _decision(state)
    last = " It is the last round." * (state.last_round is True)
    return Note(cites, text + last, player=str(state.turn))


def _is_feeding_over(state: State) -> bool:
    with suppress(Question):
        return not feeding.may_feed_again(state)
    return False


def _decision(state: State) -> tuple[str, str]:
    if state.step in (OPEN, "cards") and not state.played:
        return "turn.clockwise", "It is {player}'s turn, to play a card."
    if state.step == "cards" and playing.is_second_card_optional(state):
        return "cards.count/explosion", "{player} may play a second card, and then feeds."
    if state.step == "cards":
        more = state.free_trait or not playing.one_more(state)
        return (
            "cards.count",
            "{player} has another card to play." if more else "{player} may remove traits, and then feeds.",
        )
    if state.step == "feed" and not feeding.has_fed(state):
        return "turn.order", "{player} feeds."
    if state.step == "feed" and not _is_feeding_over(state):
        return "turn.order", "{player} may feed again, or age."
    if state.step in ("feed", "age"):
        return "turn.order", "{player} must `age`."
    may = "discard" if state.drew or state.is_known_reef_variant() else "take a Deep card and discard"
    return "turn.order", f"{{player}} may {may}, and must then `draw`."
