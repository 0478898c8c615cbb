"""`adjust`: the table moves population or a card by hand, for an effect that the referee does not work out."""

from referee.core.amounts import span_of
from referee.core.notes import Note
from referee.core.unknown import is_known
from referee.games.oceans import evolving, gene_pool, hands, ledger, stats, water
from referee.games.oceans.move import DISCARDS, POOL, Case, Move
from referee.games.oceans.names import prose
from referee.games.oceans.state import MORE, Cards, Held, Place, State


def _place(state: State, name: str) -> Place:
    return state.find(name) if name in state.names else name


def _cards_at(state: State, name: str) -> Cards:
    if name == DISCARDS:
        return (MORE,) if state.deck is None else state.discards
    return state.gene_pool.cards if name == POOL else state.hands[name]


def _find_trait_index(state: State, index: int, move: Move) -> int | None:
    """Return the index of the trait that `move` lifts. Its `side` is the new one if it goes to another species."""
    keeps_side = move.second not in state.names and state.is_strict()
    return evolving.slot_of(state, index, move if keeps_side else move._replace(side=""))


def _get_due_cost(state: State) -> int:
    """Return the least that the Deep cost which waits to be paid can be, or 0 if none does."""
    return sum(span_of(due.amount).low for due in state.due if due.kind == "pay")


def judge_adjust(case: Case) -> None:
    state, move = case.state, case.move
    source, sink = _place(state, move.first), _place(state, move.second)
    case.allow("cards.by-hand", "The table applies this by hand.")
    if hands.list_unplaced_cards(state):
        case.refuse(Note("deep.cost/order", "A Deep trait is waiting to be placed, so `pay` comes first."))
        return
    if move.card and isinstance(source, int):
        if _find_trait_index(state, source, move) is None:
            case.refuse(
                Note("species.present", "{name} has no {card}.", name=move.first, card=state.library[move.card])
            )
    elif move.card and (
        not hands.find_named(state, _cards_at(state, move.first), move.card, move.number)
        or (move.first == DISCARDS and state.library[move.card].is_deep)
    ):
        case.refuse(Note("cards.held", "{card} is not there to move.", card=state.library[move.card]))
    elif count := move.amount:
        if not water.has_substitutes(state, source) and ledger.held_by(state, source) < count:
            case.refuse(
                Note("cards.by-hand", "{source} has less than {count}.", source=prose(state, source), count=count)
            )
        elif source == state.turn and (cost := _get_due_cost(state)) and state.piles[state.turn] - count < cost:
            case.refuse(Note("deep.cost", "{player} could then not pay the {cost} that is due.", cost=cost))
        if isinstance(sink, int) and stats.room(state, sink, count) < count:
            case.refuse(Note("species.capacity", "{name} has no room for {count} more.", name=move.second, count=count))


def adjust(state: State, move: Move, events: list[Note]) -> None:
    ends = _place(state, move.first), _place(state, move.second)
    if move.card:
        _put(state, move, _lift(state, move, ends[0]), ends[1], events)
    else:
        ledger.transfer(state, events, "move", move.amount or 0, ends, "cards.by-hand", "By hand.")
    # Whether a board is over a limit is worked out afresh.
    state.due = tuple(due for due in state.due if due.kind not in ("overflow", "remove"))


def _lift(state: State, move: Move, source: Place) -> Held:
    if isinstance(source, int):
        return hands.as_held(evolving.lift(state, source, _find_trait_index(state, source, move) or 0))
    if source == POOL:
        return gene_pool.remove_card(state, move.card, move.number)
    found = hands.find_named(state, _cards_at(state, source), move.card, move.number)
    assert found
    if source != DISCARDS:
        hands.set_hand(state, source, found.rest)
    elif state.deck is not None:
        state.discards = found.rest
    return found.held


def _put(state: State, move: Move, held: Held, sink: Place, events: list[Note]) -> None:
    card = state.library[move.card]
    events.append(
        Note("cards.by-hand", "{card} goes from {one} to {other}.", card=card, one=move.first, other=move.second)
    )
    if isinstance(sink, int):
        evolving.add_trait(state, sink, held, move.side, events)
    elif sink == DISCARDS:
        hands.put_away(state, held)
    elif sink == POOL:
        gene_pool.add_cards(state, (held,), events)
    else:
        hands.set_hand(state, sink, hands.add(state.hands[sink], held))


def reminders(state: State) -> list[str]:
    """One for each card on the table that the referee leaves, in part, to the players. It asks no question."""
    traits = [(f"{name}'s ", card) for name, card in state.known_traits()]
    blue = [
        ("", card) for zone, card in state.scenarios.items() if card is not None and not span_of(state.water[zone]).high
    ]
    return [
        f"The table applies {whose}{card} by hand, with `adjust`: {text}."
        for whose, card in (*traits, *blue)
        if is_known(card)
        for text in card.by_hand
    ]
