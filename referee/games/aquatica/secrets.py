"""Who may see what: hands, scoring piles, decks, unplayed kings and all but the top discard are private."""

from collections import Counter
from collections.abc import Callable
from random import Random

from referee.core.unknown import typed
from referee.games.aquatica import copies, piece_lines, setup
from referee.games.aquatica.effects import TYPES
from referee.games.aquatica.hands import MATRONA
from referee.games.aquatica.library import Library, list_real_names, practice_names, practice_seeds
from referee.games.aquatica.pieces import Location, Pile, Reef, is_named
from referee.games.aquatica.state import State


def is_dealt(state: State) -> bool:
    """Return True if `state` is a complete game with the practice set, as only a dealt game is."""
    return state.complete and state.library.practice


def _list_opponents(state: State, viewer: str | None) -> list[str]:
    """Return the players whose private piles `viewer` may not see."""
    return [player for player in state.players if player != viewer and typed(state.step) != "over"]


def _is_unpicked_king(state: State, name: str) -> bool:
    """Return True if `name`, which is out of the game, is a king that left it unseen, at the end of the draft."""
    if not is_named(name) or (card := state.library[name]).kind != "king":
        return False
    had_owner = not card.king or any(board.king == card.king for board in state.boards.values())
    return not (had_owner and (card.once or card.is_exchanged))


def _has_hidden_king_number(state: State, player: str) -> bool:
    board = state.boards[player]
    in_play = [state.playing] if state.playing and typed(state.turn) == player else []
    shown_names = filter(is_named, (*board.discards.cards[-1:], *in_play, *state.gone))
    return board.king > 0 and all(state.library[name].king != board.king for name in shown_names)


def _replace_cards[T](pile: Pile[T], replace: Callable[[T], T], shown_count: int = 0) -> Pile[T]:
    count = max(len(pile.cards) - shown_count, 0)
    return pile._replace(cards=(*map(replace, pile.cards[:count]), *pile.cards[count:]))


def _replace_secrets(
    state: State,
    viewer: str | None,
    replace_name: Callable[[str], str],
    replace_location: Callable[[Location], Location],
    replace_reef: Callable[[Reef], Reef],
) -> State:
    """Return a copy of `state` with a function applied to each piece that is hidden from `viewer`."""
    result, opponents = state.copy(), _list_opponents(state, viewer)
    for player in opponents:
        board = state.boards[player]
        result.change(
            player,
            hand=_replace_cards(board.hand, replace_name),
            discards=_replace_cards(board.discards, replace_name, 1),
            scored=_replace_cards(board.scored, replace_location),
            king=0 if _has_hidden_king_number(state, player) else board.king,
        )
    if typed(state.turn) != viewer:
        result.kings = tuple(map(replace_name, state.kings))
    result.gone = tuple(replace_name(name) if _is_unpicked_king(state, name) else name for name in state.gone)
    result.character_deck = _replace_cards(state.character_deck, replace_name)
    result.location_deck = _replace_cards(state.location_deck, replace_location)
    result.reef_deck = _replace_cards(state.reef_deck, replace_reef)
    # Which goals a defended location completed follows from its owner's scoring pile.
    result.waiting = tuple(pair for pair in state.waiting if pair[0] not in opponents)
    result.arrival_details = {}
    return result


def view(state: State, viewer: str | None) -> State:
    seen = _replace_secrets(state, viewer, lambda _: "?", lambda _: Location(), lambda _: Reef())
    # A card that the file describes could give away a hand.
    in_sight = {
        *(name for _, name in copies.iter_named_cards(seen)),
        *seen.tribes,
        seen.playing,
        *(due.name for due in (*seen.due, *seen.pool, *seen.behind)),
    }
    seen.library = Library(state.library.practice)
    seen.library.own = {name: card for name, card in state.library.own.items() if name in in_sight}
    return seen


class _Resampler:
    """Draws replacements for hidden pieces, such that the whole table could still exist."""

    def __init__(self, state: State, viewer: str | None, rng: Random) -> None:
        self.state, self.rng, seen = state, rng, view(state, viewer)
        library, shown_counts = state.library, Counter(name for _, name in copies.iter_named_cards(seen))
        characters = list_real_names("character")
        if library.practice:
            decks = practice_seeds()["decks"]
            characters = decks["base"] + decks["cold waters"] + decks["reefs"]
        spare_counts = Counter(dict.fromkeys(characters, copies.count_character_copies(state))) - shown_counts
        shown_numbers = {library[name].king for name in shown_counts} | {board.king for board in seen.boards.values()}
        kings = practice_names("king") if library.practice else list_real_names("king")
        kings = [name for name in kings if 0 < library[name].king <= copies.count_kings(state)]
        self.spare_names = {
            "character": list(spare_counts.elements()),
            "king": [name for name in kings if library[name].king not in shown_numbers],
        }
        for names in self.spare_names.values():
            rng.shuffle(names)

    def draw_name(self, kind: str) -> str:
        return self.spare_names[kind].pop() if self.spare_names[kind] else "?"

    def replace_name(self, name: str) -> str:
        kind = self.state.library[name].kind if is_named(name) else ""
        return self.draw_name(kind) if kind in self.spare_names else name

    def replace_location(self, location: Location) -> Location:
        kind = self.rng.choice(TYPES[: 4 + self.state.surely_has("cold waters")])
        return setup.parse_practice_location(self.rng.choice(practice_seeds()["locations"]), kind)

    def replace_reef(self, reef: Reef) -> Reef:
        return piece_lines.read_reef(self.rng.choice(practice_seeds()["reefs"]))


def _shuffle_private_cards(state: State, player: str, rng: Random) -> None:
    """Shuffle the hand and the covered discards of `player` together. Matrona stays in the hand."""
    board = state.boards[player]
    cards = [*board.hand.cards, *board.discards.cards[:-1]]
    rng.shuffle(cards)
    cards.sort(key=lambda name: name != MATRONA)
    hand, covered = cards[: len(board.hand.cards)], cards[len(board.hand.cards) :]
    rng.shuffle(hand)
    discards = board.discards._replace(cards=(*covered, *board.discards.cards[-1:]))
    state.change(player, hand=board.hand._replace(cards=tuple(hand)), discards=discards)


def redeal(state: State, viewer: str | None, chance: Random) -> State:
    resampler = _Resampler(state, viewer, chance)
    result = _replace_secrets(state, viewer, resampler.replace_name, resampler.replace_location, resampler.replace_reef)
    for player in _list_opponents(state, viewer):
        _shuffle_private_cards(result, player, chance)
        result.change(
            player, scored=_replace_cards(result.boards[player].scored, lambda card: card._replace(depths=()))
        )
        if _has_hidden_king_number(state, player):
            numbers = (result.library[name].king for name in copies.list_owned_names(result, player))
            result.change(player, king=max(numbers, default=0))
    return result
