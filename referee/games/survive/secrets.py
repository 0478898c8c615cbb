"""Who may see what."""

from collections.abc import Callable
from random import Random

from referee.core.notes import Note
from referee.core.unknown import Unknown, is_known, sketch
from referee.games.survive.case import Case
from referee.games.survive.hexline import without_secrets
from referee.games.survive.pieces import GREEN_BACKS, HELD, RED_BACKS, VALUES, Explorer
from referee.games.survive.state import MORE, State


def judge_peek(case: Case) -> None:
    """Not a move of the game, but one that players argue over."""
    (place,), who = case.move.path, case.move.who
    there = [e for e in case.state.board[place].everyone if not who or who[0].colour in ("", e.colour)]
    own = [explorer for explorer in there if case.state.seats.owner[explorer.colour] == case.player]
    if not there:
        case.refuse(Note("move.piece-present", "{origin} has no such explorer."), origin=place)
        return
    if not own:
        case.refuse(Note("secret.values", "The explorer on {origin} is not {player}'s."), origin=place)
    case.refuse(
        Note("secret.no-peeking", "The explorer on {origin} is placed, and the game is not over."), origin=place
    )


def _disguised(state: State, viewer: str | None, worth: Callable[[], int], tile: Callable[[], str]) -> State:
    """The state with each hidden value and each hidden tile replaced."""

    def mask(explorer: Explorer) -> Explorer:
        return explorer._replace(worth=worth())

    seen = state.copy()
    for place, here in state.board.items():
        if not is_known(here):
            assert isinstance(here, Unknown)
            seen.board[place] = here.retyped(without_secrets(here.typed), sketch(here).face)
        elif here.everyone:
            seen.board[place] = here.with_each(mask)
    seen.waiting = tuple(e if state.seats.owner[e.colour] == viewer else mask(e) for e in state.waiting)
    seen.lost = tuple(map(mask, state.lost))
    seen.safe = state.safe if is_known(state.step) and state.step == "over" else tuple(map(mask, state.safe))
    seen.hands = {
        player: hand if player == viewer else tuple(MORE if held == MORE else tile() for held in hand)
        for player, hand in state.hands.items()
    }
    on_turn = is_known(state.turn) and state.turn == viewer
    if state.drew and not on_turn:
        hand = seen.hands[state.turn] if is_known(state.turn) else ()
        seen.drew = hand[0] if hand and hand[0] != MORE else HELD
    # The sinker looks at the back before saying what it is.
    seen.backs = {
        place: back for place, back in state.backs.items() if on_turn and state.sunk and place == state.sunk[0]
    }
    return seen


def is_dealt(state: State) -> bool:
    """Return True if `state` is complete and gives most backs and values, which no player at a table could type."""
    tile_count = sum(cell.is_tile for cell in state.cells().values())
    valued_count = sum(1 for explorer in state.explorers() if explorer.worth)
    has_most_values = 2 * valued_count > len(VALUES) * len(state.seats.colours)
    return state.complete and has_most_values and 2 * len(state.backs) >= tile_count


def view(state: State, viewer: str | None) -> State:
    return _disguised(state, viewer, lambda: 0, lambda: HELD)


def redeal(state: State, viewer: str | None, chance: Random) -> State:
    other = _disguised(state, viewer, lambda: chance.choice(VALUES), lambda: chance.choice(RED_BACKS))
    backs = [back for back in (*GREEN_BACKS, *RED_BACKS) if back != "volcano"]
    hidden_backs = {place: chance.choice(backs) for place in state.backs if place not in other.backs}
    terrains = {place: cell.terrain for place, cell in state.cells().items()} | dict([state.sunk] if state.sunk else [])
    if "volcano" in map(state.backs.get, hidden_backs):
        hidden_backs[chance.choice([place for place in hidden_backs if terrains[place] == "mountain"])] = "volcano"
    other.backs = hidden_backs | other.backs
    return other
