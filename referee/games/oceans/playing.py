"""What holds for any card that is played, as a trait or to migrate."""

from referee.core.notes import Note
from referee.core.words import sentence
from referee.games.oceans import hands, water
from referee.games.oceans.cards import Card
from referee.games.oceans.move import Case
from referee.games.oceans.state import State


def one_more(state: State) -> Note | None:
    """What forbids another card on this turn."""
    if not state.played or (state.played == 1 and water.has_exploded(state)):
        return None
    before = ", and the Cambrian Explosion does not count yet" * (state.played == 1)
    text = "{player} has played {count:card} on this turn{before}."
    return Note(
        "cards.count", text, count=state.played, before=before, basis=water.cambrian_basis(state) * bool(before)
    )


def judge_count(case: Case) -> None:
    state = case.state
    if not case.refuse(one_more(state)) and state.played:
        case.allow(
            "cards.count",
            "It is {player}'s second card, after the Cambrian Explosion.",
            basis=water.cambrian_basis(state),
        )


def no_deep(state: State) -> Note | None:
    if state.get_variant() == "reef":
        return Note("setup.reef-variant", "This game is the Reef Variant, and has no Deep cards.")
    return None


def too_early(state: State, card: Card) -> Note | None:
    if not card.is_deep or (note := no_deep(state)):
        return note if card.is_deep else None
    if water.has_exploded(state):
        return None
    text = "{card} is a Deep card, and the Cambrian Explosion does not count yet."
    return Note("deep.after-cambrian", text, card=card, basis=water.cambrian_basis(state))


def judge_timing(case: Case, card: Card) -> None:
    if not case.refuse(too_early(case.state, card)) and card.is_deep:
        basis = water.cambrian_basis(case.state)
        case.allow("deep.after-cambrian", "The Cambrian Explosion has happened.", basis=basis)


def can_play(state: State) -> bool:
    """Any card that may be played at all can migrate."""
    return bool(hands.find(state, state.hands[state.turn], lambda card: not too_early(state, card)))


def is_second_card_optional(state: State) -> bool:
    """Return True if the player has played one card, and the Cambrian Explosion of this turn allows another."""
    return state.cambrian_now and state.played == 1 and water.has_exploded(state)


def may_stop(state: State) -> Note | None:
    if is_second_card_optional(state) or one_more(state):
        return None
    if state.readings["playing-cards"] == "optional" or not can_play(state):
        return None
    second_card = "a second card, as the Cambrian Explosion began before this turn"
    return Note(
        "cards.count/required", "{player} has yet to play {card}.", card=second_card if state.played else "a card"
    )


def judge_held(case: Case, found: hands.Found | None, what: str) -> None:
    if found is None:
        case.refuse(Note("cards.held", "{player} does not hold {what}.", what=what))
    elif found.on_trust and not case.refuse(hands.ruled_out(case.state, case.move.card, case.move.number)):
        case.assumed.append(f"{sentence(case.player)} is taken to hold {what}.")
