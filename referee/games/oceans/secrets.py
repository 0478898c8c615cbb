"""Who may see what: hands and score piles are behind screens, and the decks are face down.

The discards and the Gene Pool are open: each of their cards was put there face up, even if it is now covered.
"""

from collections import Counter
from random import Random

from referee.core.amounts import Span, amount, span_of
from referee.core.notes import Note
from referee.core.unknown import is_known, typed
from referee.games.oceans import hands
from referee.games.oceans.cards import SURFACE_NUMBERS, Library, shipped_names
from referee.games.oceans.move import Case
from referee.games.oceans.state import MORE, Cards, Held, State
from referee.games.oceans.writer import write


def judge_peek(case: Case) -> None:
    """Not a move of the game, but one that players argue over."""
    owner = case.move.first
    if owner != case.player and case.state.step != "over":
        case.refuse(Note("secret.screen", "That is {owner}'s screen, not {player}'s.", owner=owner))
    case.allow("secret.screen", "The screen is {player}'s own, or the game is over.")


def pile(player: str, span: Span) -> int:
    return amount(f"{player} score", f"How much population is in {player}'s score pile?", span)  # type: ignore[no-any-return]


def is_dealt(state: State) -> bool:
    """Return True if `state` has guessed numbers and names its face-down cards, as only a dealt game does."""
    if not state.library.guesses:
        return False
    if any(held.names and held != MORE for held in (*(state.deck or ()), *(state.deep_deck or ()))):
        return True
    # Both decks can be empty, just before a reshuffle.
    return state.deck == () and not any(map(hands.is_open, state.hands.values()))


def _list_screened_players(state: State, viewer: str | None) -> list[str]:
    """Return the players whose score piles `viewer` may not see."""
    return [] if typed(state.step) == "over" else [player for player in state.players if player != viewer]


def _hide_cards(cards: Cards) -> Cards:
    return tuple(held if held == MORE else Held() for held in cards)


def view(state: State, viewer: str | None) -> State:
    seen = state.copy()
    seen.is_redacted = True
    seen.hands = {player: hand if player == viewer else _hide_cards(hand) for player, hand in state.hands.items()}
    seen.piles |= {player: pile(player, Span()) for player in _list_screened_players(state, viewer)}
    if typed(state.turn) != viewer:
        seen.looking = _hide_cards(state.looking)
    seen.deck, seen.deep_deck = (deck and _hide_cards(deck) for deck in (state.deck, state.deep_deck))
    if described := state.library.typed:
        # What the file says of a Deep card could give away a hand.
        shown = str(write(seen) | {"cards": ""})
        shown += str([described[name] for name in described if name in shown])
        public = {name: says for name, says in described.items() if name in shown or not state.library[name].is_deep}
        seen.library = Library(public, state.library.guesses)
    return seen


def _count_cards(state: State) -> Counter[Held]:
    """Count the cards that `state` names, wherever they are."""
    groups = [*state.hands.values(), state.deck or (), state.deep_deck or (), state.looking, state.discards]
    groups += [state.gone, state.gene_pool.cards, hands.list_unplaced_cards(state)]
    groups += [tuple(hands.as_held(t) for t in species.traits if is_known(t.card)) for species in state.ring]
    return Counter(held for cards in groups for held in cards if len(held.names) == 1 and held != MORE)


def _list_unseen_cards(state: State, seen: State) -> list[Held]:
    """Return the cards that the hidden ones may be: those of a dealt game, or else the rest of the box."""
    visible = _count_cards(seen)
    if is_dealt(state):
        return list((_count_cards(state) - visible).elements())
    surface = Counter(Held((name,), number) for name in shipped_names("surface") for number in SURFACE_NUMBERS)
    visible_names = {held.names[0] for held in visible}
    deep_names = [] if typed(state.get_variant()) != "full" else shipped_names("deep")
    return [*(surface - visible).elements(), *(Held((name,)) for name in deep_names if name not in visible_names)]


def _fill_cards(cards: Cards, supply: list[Held]) -> Cards:
    """Replace each unknown card by one taken out of `supply`, for as long as that lasts."""
    return tuple(supply.pop() if held == Held() and supply else held for held in cards)


def redeal(state: State, viewer: str | None, chance: Random) -> State:
    """Return `state` with the other hands, the drawn Deep cards, both decks and the other score piles resampled."""
    seen, resampled = view(state, viewer), state.copy()
    unseen = _list_unseen_cards(state, seen)
    chance.shuffle(unseen)
    surface, deep = ([h for h in unseen if state.library[h.names[0]].is_deep == is_deep] for is_deep in (False, True))
    if typed(state.turn) != viewer:
        resampled.looking = _fill_cards(seen.looking, deep)
    resampled.deck = seen.deck and _fill_cards(seen.deck, surface)
    resampled.deep_deck = seen.deep_deck and _fill_cards(seen.deep_deck, deep)
    rest = chance.sample([*surface, *deep], len(surface) + len(deep))
    resampled.hands = {p: hand if p == viewer else _fill_cards(hand, rest) for p, hand in seen.hands.items()}
    min_count = max((span_of(due.amount).low for due in state.due if due.kind == "pay"), default=0)
    resampled.piles |= {player: min_count + chance.randrange(50) for player in _list_screened_players(state, viewer)}
    return resampled
