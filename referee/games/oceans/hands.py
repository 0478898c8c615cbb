"""Cards that are not in play: finding one among cards that are only partly known, and where it goes after."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from referee.core.amounts import Span, span_of
from referee.core.notes import Note
from referee.core.words import counted
from referee.games.oceans.cards import SURFACE_NUMBERS, Card
from referee.games.oceans.state import MORE, Cards, Held, State, Trait


class Found(NamedTuple):
    held: Held
    rest: Cards
    on_trust: bool
    """The file does not show that there is such a card, and does not rule it out."""


def number_of(state: State, held: Held) -> int | None:
    """A Deep card's number is its cost, which may be vague."""
    if held.number is None and len(held.names) == 1 and held != MORE and state.library[held.names[0]].is_deep:
        return state.library[held.names[0]].cost
    return held.number


def numbers(state: State, held: Held) -> Span:
    """What a card's number may be, without asking."""
    number = number_of(state, held)
    if number is None and held.names and held != MORE and not any(state.library[n].is_deep for n in held.names):
        return Span(min(SURFACE_NUMBERS), max(SURFACE_NUMBERS))
    return Span() if number is None else span_of(number)


def find(state: State, cards: Cards, fits: Callable[[Card], bool], wanted: Span = Span()) -> Found | None:  # noqa: B008
    """A card that fits and has a wanted number. Where several could be meant, those that stay are blurred together."""

    def doubt(held: Held) -> int | None:
        low, high = numbers(state, held)
        if high < wanted.low or low > wanted.high:
            return None
        if held == MORE or not held.names:
            return 3 if held == MORE else 2
        fitting = [fits(state.library[name]) for name in held.names]
        return int(not (all(fitting) and wanted.low <= low and high <= wanted.high)) if any(fitting) else None

    doubts = [doubt(held) for held in cards]
    least = min((doubt for doubt in doubts if doubt is not None), default=None)
    if least is None or least == 3:
        return Found(Held(), cards, True) if least else None
    places = [index for index, doubt in enumerate(doubts) if doubt == least]
    alike = [cards[index] for index in places]
    blurred = Held(tuple(sorted({n for held in alike for n in held.names})), _shared(held.number for held in alike))
    rest = tuple(blurred if index in places else held for index, held in enumerate(cards) if index != places[0])
    return Found(blurred, rest, least > 0)


def _shared(numbers: Iterable[int | None]) -> int | None:
    first, *others = set(numbers)
    return None if others else first


def find_named(state: State, cards: Cards, name: str, number: int | None) -> Found | None:
    found = find(state, cards, lambda card: card.name == name, Span() if number is None else Span(number, number))
    return found and found._replace(held=Held((name,), found.held.number if number is None else number))


def add(cards: Cards, *more: Held) -> Cards:
    """The mark for other cards stays last, and stands for any that are not known."""
    if MORE not in cards:
        return (*cards, *more)
    return (*(held for held in (*cards, *more) if held.names and held != MORE), MORE)


def set_hand(state: State, player: str, cards: Cards) -> None:
    state.hands = state.hands | {player: cards}


def put_away(state: State, held: Held) -> None:
    """A Surface card is discarded, and a Deep one leaves the game."""
    if held.names and all(state.library[name].is_deep for name in held.names):
        state.gone = add(state.gone, held)
    elif state.deck is not None:
        state.discards = add(state.discards, held)


def list_unplaced_cards(state: State) -> Cards:
    """Return the Deep card that has left its player's hand and awaits its payment, if there is one."""
    return tuple(due.placement.held for due in state.due if due.placement)


def deep_cards_shown(state: State) -> list[tuple[str, str]]:
    """Each Deep card that the whole table knows of, and where it is."""
    piles = {"in the Gene Pool": state.gene_pool.cards, "out of the game": state.gone}
    piles["being played"] = list_unplaced_cards(state)
    loose = [
        (held.names[0], at) for at, cards in piles.items() for held in cards if len(held.names) == 1 and held != MORE
    ]
    return [(card.name, f"on {name}") for name, card in state.known_traits() if card.is_deep] + loose


def ruled_out(state: State, name: str, number: int | None, is_drawn: bool = False) -> Note | None:
    """Why a card that is not typed cannot be the Deep card that a move names. Other hands stay secret."""
    if not name or not (card := state.library[name]).is_deep:
        return None
    if at := dict(deep_cards_shown(state)).get(name):
        return Note("cards.held/unique", "{card} is {at}.", card=card, at=at)
    if is_drawn and any(held.names == (name,) for held in state.hands[state.turn]):
        return Note("cards.held/unique", "{player} already holds {card}.", card=card)
    if number is not None and isinstance(card.cost, int) and number != card.cost and not card.guessed:
        return Note("cards.held", "The number on {card} is {cost}, not {n}.", card=card, cost=card.cost, n=number)
    return None


def as_held(trait: Trait) -> Held:
    return Held((trait.card.name,), trait.number)


def distinct(state: State, cards: Cards) -> list[tuple[Card, int | None]]:
    """Each card that is known by name, with its number only where that tells it from another."""
    known = sorted(
        {held for held in cards if len(held.names) == 1 and held != MORE}, key=lambda h: (h.names, h.number or 0)
    )
    groups = [(state.library[names[0]], list(group)) for names, group in groupby(known, lambda held: held.names)]
    return [(card, held.number if len(group) > 1 else None) for card, group in groups for held in group]


def is_open(cards: Cards) -> bool:
    """Whether some card could be anything."""
    return any(held == MORE or not held.names for held in cards)


def spell(cards: Cards) -> str:
    hidden = cards.count(Held())
    named = [
        " ".join(filter(None, [" or ".join(h.names) or "card", "" if h.number is None else str(h.number)]))
        for h in cards
        if h != Held()
    ]
    return ", ".join([*[counted(hidden, "card")] * bool(hidden), *named]) or "none"
