"""How many copies of a character or a king exist, and where the known ones are."""

import re
from collections import Counter
from collections.abc import Iterator

from referee.core.notes import Note
from referee.core.unknown import typed
from referee.games.aquatica.cards import BASE_KINGS, KINGS, Card
from referee.games.aquatica.library import list_real_names
from referee.games.aquatica.pieces import is_named
from referee.games.aquatica.state import State


def count_character_copies(state: State) -> int:
    """Return how many copies of each ocean character the game has. A solo game uses one of the two sets."""
    return 1 if len(state.players) == 1 else 2


def count_kings(state: State) -> int:
    return KINGS if state.may_have_cold_waters() else BASE_KINGS


def is_king_number(name: str) -> bool:
    """Return True for a name such as `king 2`, which stands for a king whose own name is not known."""
    return re.fullmatch(r"king \d+", name) is not None


def list_owned_names(state: State, player: str) -> list[str]:
    """Return the named cards of `player`: in the hand, in the discards and in play."""
    board = state.boards[player]
    in_play = [state.playing] if state.playing and typed(state.turn) == player else []
    return [*filter(is_named, (*board.hand.cards, *board.discards.cards)), *in_play]


def iter_named_cards(state: State) -> Iterator[tuple[str, str]]:
    """Yield the file key and the name of each named character and king in `state`."""
    piles = {
        "characters": state.characters,
        "character deck": state.character_deck.cards,
        "kings": state.kings,
        "out of the game": state.gone,
    }
    yield from ((key, name) for key, names in piles.items() for name in names if is_named(name))
    yield from ((f"{player} hand", name) for player in state.players for name in list_owned_names(state, player))


def get_copy_limit(state: State, name: str) -> int | None:
    """Return how many copies of `name` the whole table can have, or None if that is not limited or not known."""
    kind = state.library[name].kind
    if kind == "king":
        return None if name == "king" else 1
    return count_character_copies(state) if kind == "character" and state.library.is_shipped(name) else None


def iter_excess_copies(state: State) -> Iterator[tuple[Card, int]]:
    """Yield each card that `state` names more often than the box has it, with that count."""
    for name, count in Counter(name for _, name in iter_named_cards(state)).items():
        if count > 1 and (limit := get_copy_limit(state, name)) and count > limit:
            yield state.library[name], count


def has_spare_copy(state: State, name: str) -> bool:
    """Return True if a card that is not named could be `name`, going by the number of its copies."""
    limit = get_copy_limit(state, name)
    return limit is None or sum(other == name for _, other in iter_named_cards(state)) < limit


def find_spare_character(state: State, excluded: str = "") -> str:
    """Return the name of an ocean character other than `excluded` that an unnamed card could be."""
    counts = Counter(name for _, name in iter_named_cards(state))
    names = (name for name in list_real_names("character") if name != excluded)
    return next((name for name in names if counts[name] < count_character_copies(state)), "some character")


def _could_own_king(state: State, player: str, card: Card, replaces: str) -> bool:
    number = state.boards[player].king
    if number < 0 or state.surely_has("turn order mantas") or card.king > count_kings(state):
        return False
    if any(state.library[name].kind == "king" and name != replaces for name in list_owned_names(state, player)):
        return False
    if card.king:
        taken_numbers = [board.king for owner, board in state.boards.items() if owner != player]
        return number in (0, card.king) and card.king not in taken_numbers
    return not number or all(state.library[name].king != number for name in filter(is_named, state.gone))


def could_own(state: State, player: str, card: Card, replaces: str = "") -> bool:
    """Return True if an unnamed card of `player`, or the king that goes by the number `replaces`, could be `card`."""
    if card.kind == "tribe" or not has_spare_copy(state, card.name) or (card.once and card.name in state.gone):
        return False
    if card.kind == "king":
        return _could_own_king(state, player, card, replaces)
    return card.kind == "character" or card.name not in list_owned_names(state, player)


def check_in_game(state: State, card: Card) -> Iterator[Note]:
    """Yield a refusal if `card` is one that has left the game."""
    if card.is_exchanged:
        yield Note("setup.exchanged-king", "{card} left the game at set-up.", card=card, basis=card.basis)
    elif card.once and card.name in state.gone:
        yield Note("card.discard/once", "{card} has left the game.", card=card)
