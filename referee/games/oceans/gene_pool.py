"""The Gene Pool: which of its cards are available, and how cards are taken from it and put on it.

The state always holds two piles. The reading `gene-pool: open` treats them as one list that is never refilled.
"""

from collections.abc import Iterator
from itertools import groupby

from referee.core.counts import MAX_LISTED
from referee.core.notes import Note
from referee.core.unknown import Answer, Question
from referee.games.oceans import hands
from referee.games.oceans.state import MORE, Cards, GenePool, Held, State

PILE_COUNT = 2
EMPTY = GenePool(((), ()))
STACK_WORD = " over "
"""Joins the cards of one pile in a file, from top to bottom."""


def create_pool(cards: Cards) -> GenePool:
    """Deal `cards` onto the two piles in turn, so that the last two are on top. Unknown cards go to the bottom."""
    dealt = sorted((held for held in cards if held != MORE), key=lambda held: held != Held())
    piles = [tuple(dealt[index::PILE_COUNT]) for index in range(PILE_COUNT)]
    if MORE in cards:
        piles = [pile if pile and len(dealt) == 1 else (MORE, *pile) for pile in piles]
    return GenePool(tuple(piles))


def format_piles(pool: GenePool) -> str:
    """Return both piles as a file spells them: `ambush over tusks, hydra`."""
    return ", ".join(STACK_WORD.join(_format_layers(pile)) or "none" for pile in pool.piles)


def _format_layers(pile: Cards) -> Iterator[str]:
    """Yield the cards of `pile` from the top down. Unknown cards that lie together are counted."""
    for held, run in groupby(reversed(pile)):
        copies = tuple(run)
        is_counted = held == Held() and len(copies) < len(pile)
        yield from [hands.spell(copies)] if is_counted else [hands.spell((held,))] * len(copies)


def format_pool(state: State) -> str:
    """Return the value of the key `gene pool`: a plain list where that loses nothing, and otherwise the piles."""
    pool, cards = state.gene_pool, state.gene_pool.cards
    if sum(map(len, pool.piles)) > MAX_LISTED:
        # A file holds no more, so the bottom of each pile is written as unknown.
        return format_piles(GenePool(tuple((MORE, *pile[1:][1 - MAX_LISTED // PILE_COUNT :]) for pile in pool.piles)))
    if create_pool(cards).piles == pool.piles and (len(cards) <= PILE_COUNT or pool.is_inferred or is_open(state)):
        return hands.spell(cards)
    return format_piles(pool)


def is_open(state: State) -> bool:
    return state.readings["gene-pool"] == "open"


def list_available_cards(state: State) -> Cards:
    """Return the cards that a player may take."""
    piles = state.gene_pool.piles
    if any(len(pile) > 1 for pile in piles) and is_open(state):
        return state.gene_pool.cards
    return tuple(pile[-1] for pile in piles if pile)


def find_available_card(state: State, name: str, number: int | None) -> hands.Found | None:
    return hands.find_named(state, list_available_cards(state), name, number)


def check_uncovered(state: State, name: str, number: int | None) -> Note | None:
    """Return the violation if the card is in the Gene Pool, or may be, but cannot be on top of a pile."""
    pool, available = state.gene_pool, find_available_card(state, name, number)
    anywhere = hands.find_named(state, pool.cards, name, number)
    if not anywhere or (available and (anywhere.on_trust or not available.on_trust)):
        return None
    if pool.is_inferred:
        raise _create_top_question(state, anywhere)
    covered_piles = (pile for pile in pool.piles if any(held.names == (name,) for held in pile[:-1]))
    if pile := next(covered_piles, None):
        cover = state.library[pile[-1].names[0]].title if len(pile[-1].names) == 1 else "another card"
        return Note("draw.gene-pool", "{card} is covered by {cover}.", card=state.library[name], cover=cover)
    return Note("draw.gene-pool", "{card} is not on top of either pile.", card=state.library[name])


def _create_top_question(state: State, found: hands.Found) -> Question:
    first, second = create_pool(found.rest).piles
    pools = {"yes": GenePool(((*first, found.held), second)), "no": state.gene_pool}
    answers = [Answer(answer, f"gene pool: {format_piles(pool)}") for answer, pool in pools.items()]
    return Question(f"Is {state.library[found.held.names[0]]} on top of a Gene Pool pile?", answers)


def list_assumptions(state: State) -> list[str]:
    """Return the assumption that a move on the Gene Pool rests on, if the file does not give the piles."""
    if not state.gene_pool.is_inferred or is_open(state):
        return []
    return [f"The Gene Pool's piles are not typed, so they are taken to be `{format_piles(state.gene_pool)}`."]


def take_card(state: State, name: str, number: int | None, events: list[Note]) -> Held:
    """Remove an available card and return it. A pile that this empties is restarted from the Deep deck."""
    if is_open(state):
        return remove_card(state, name, number)
    piles = state.gene_pool.piles
    tops = {index: hands.find_named(state, pile[-1:], name, number) for index, pile in enumerate(piles)}
    matches = sorted((found.on_trust, index, found.held) for index, found in tops.items() if found)
    on_trust, index, held = matches[0]
    if on_trust and len(matches) > 1 and piles[0] != piles[1]:
        # Either unknown top may be the card, so it is no longer known which card is uncovered.
        state.gene_pool = GenePool()
        return held
    pile = piles[index] if piles[index] == (MORE,) else piles[index][:-1]
    _set_pile(state, index, pile or _draw_replacement(state, events))
    if pile and len(pile[-1].names) == 1 and pile[-1] != MORE:
        events.append(Note("draw.gene-pool", "That uncovers {card}.", card=state.library[pile[-1].names[0]]))
    return held


def _draw_replacement(state: State, events: list[Note]) -> Cards:
    if state.deep_deck == ():
        events.append(Note("draw.gene-pool", "That pile stays empty, as the Deep deck has run out."))
        return ()
    top = state.deep_deck[0] if state.deep_deck else Held()
    state.deep_deck = state.deep_deck and state.deep_deck[1:]
    name = f": {state.library[top.names[0]]}" if len(top.names) == 1 else ""
    events.append(
        Note("draw.gene-pool", "That pile is empty, so the Deep deck's top card restarts it{name}.", name=name)
    )
    return (top,)


def remove_card(state: State, name: str, number: int | None) -> Held:
    """Remove a card from anywhere in the Gene Pool and return it. No pile is refilled."""
    found = hands.find_named(state, state.gene_pool.cards, name, number)
    assert found
    if found.on_trust or is_open(state):
        state.gene_pool = create_pool(found.rest) if is_open(state) else GenePool()
        return found.held
    for index, pile in enumerate(state.gene_pool.piles):
        if (in_pile := hands.find_named(state, pile, name, number)) and not in_pile.on_trust:
            _set_pile(state, index, in_pile.rest)
            break
    return found.held


def add_cards(state: State, cards: Cards, events: list[Note]) -> None:
    """Put two `cards` on the first and the second pile, or a single card on the shorter pile."""
    if is_open(state):
        state.gene_pool = create_pool(hands.add(state.gene_pool.cards, *cards))
        return
    piles = state.gene_pool.piles
    indexes = range(PILE_COUNT) if len(cards) > 1 else [min(range(PILE_COUNT), key=lambda index: len(piles[index]))]
    covers = []
    for index, held in zip(indexes, cards, strict=False):
        pile = state.gene_pool.piles[index]
        if pile and pile[-1] != MORE and len(pile[-1].names) == 1:
            cover = state.library[held.names[0]].title if len(held.names) == 1 else "a card"
            covers.append(f"{cover} covers {state.library[pile[-1].names[0]]}")
        _set_pile(state, index, pile if pile == (MORE,) and not held.names else (*pile, held))
    if covers:
        events.append(Note("draw.gene-pool", "{covers}.", covers=covers))


def _set_pile(state: State, index: int, pile: Cards) -> None:
    piles = state.gene_pool.piles
    state.gene_pool = GenePool((*piles[:index], pile, *piles[index + 1 :]))
