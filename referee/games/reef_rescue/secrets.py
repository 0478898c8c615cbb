"""Who may see what: a player knows the face-up tiles and those that they have seen, and an onlooker the first alone."""

from collections.abc import Callable
from random import Random

from referee.games.reef_rescue.faces import UNSEEN
from referee.games.reef_rescue.state import State


def _disguised(state: State, viewer: str | None, face: Callable[[], str]) -> State:
    seen = state.copy()
    seen.peek_count, seen.faces_after_peeks = 0, {}
    for place, tile in state.tiles.items():
        shown = place in state.face_up or viewer in tile.seen
        seen.tiles[place] = tile._replace(face=tile.face if shown else face(), home=place)
    return seen


def is_dealt(state: State) -> bool:
    """Return True if `state` has a mix and gives the faces of most tiles, which no player at a table could type."""
    known_count = sum(tile.face != UNSEEN for tile in state.tiles.values())
    return bool(state.mix) and 2 * known_count > len(state.tiles)


def view(state: State, viewer: str | None) -> State:
    return _disguised(state, viewer, lambda: UNSEEN)


def redeal(state: State, viewer: str | None, chance: Random) -> State:
    """Return `state` with the faces that `viewer` may not see shuffled, so that it still fits its mix."""
    hidden_faces = [state.tiles[place].face for place, tile in view(state, viewer).tiles.items() if tile.face == UNSEEN]
    chance.shuffle(hidden_faces)
    return _disguised(state, viewer, hidden_faces.pop)
