"""The card effect by which every player's leftmost species passes to the next player."""

from referee.core.notes import Note
from referee.core.seats import following
from referee.games.oceans import feeding
from referee.games.oceans.cards import Card
from referee.games.oceans.state import Species, State


def pass_leftmost_species(state: State, card: Card, events: list[Note]) -> None:
    """Give each leftmost species to the player on the left. It joins the right end of that row, which it touches."""
    passed = [state.rows[player][0] for player in state.players if state.rows[player]]
    old_names = state.names
    state.feeder_gone = any(feeding.was_chosen(state, index) for index in passed) or state.feeder_gone
    for index in passed:
        owner, fish, traits, *_ = state.ring[index]
        state.ring[index] = Species(following(state.players, owner), fish, traits)
    row_order = state.players[::-1]
    order = sorted(range(len(state.ring)), key=lambda i: (row_order.index(state.ring[i].owner), i in passed, i))
    state.reorder(order)
    renamings = [f"{old_names[index]} becomes {state.names[order.index(index)]}" for index in passed]
    if renamings:
        text = "Each leftmost species passes to the left: {renamings}. The others are numbered one lower."
        basis = [*card.basis, Note("scenario.effect/passing", "The card does not say where it joins the row.")]
        events.append(Note(card.cites, text, renamings=renamings, basis=basis))
