"""Red-bordered tiles in hand."""

from referee.core.notes import Note
from referee.games.survive.case import Case
from referee.games.survive.pieces import HELD, without
from referee.games.survive.state import MORE, State


def may_hold(hand: tuple[str, ...], tile: str) -> bool:
    return tile in hand or HELD in hand or MORE in hand


def judge_holding(case: Case, tile: str) -> None:
    state = case.state
    hand = state.hands[case.player]
    if not may_hold(hand, tile):
        case.refuse(Note("tile.held", "{player} holds no `{tile}` tile.", tile=tile))
    elif state.drew in hand and case.player == state.turn and not may_hold(without(hand, state.drew), tile):
        case.refuse(Note("turn.one-tile", "{player} gained that tile on this turn."))
    elif tile in hand:
        case.allow("tile.held", "{player} holds a `{tile}` tile.", tile=tile)
    else:
        case.assumed.append(f"{case.player.capitalize()}'s hand is not known, and is taken to hold a `{tile}` tile.")


def discard(state: State, player: str, tile: str) -> None:
    hand = state.hands[player]
    if tile in hand or MORE not in hand:
        hand = without(hand, tile if tile in hand else HELD)
    elif HELD in hand:
        # It may have been the secret tile or another, so the secret tile is no longer certain.
        hand = without(hand, HELD)
    state.hands = state.hands | {player: hand}
