"""The peek: three tiles looked at in secret, and put back anywhere."""

from referee.core.errors import Impossible, Problem
from referee.core.notes import Note
from referee.games.reef_rescue.faces import UNSEEN
from referee.games.reef_rescue.move import Case, Move
from referee.games.reef_rescue.ocean import PLACES
from referee.games.reef_rescue.state import State, format_peek_key
from referee.games.reef_rescue.turn import end_turn
from referee.games.reef_rescue.turning import may_show, present

TILES = 3


def size(state: State) -> int:
    return min(TILES, len(state.tiles))


def judge_peek(case: Case) -> None:
    state, places = case.state, case.move.places
    case.refuse(present(state, places))
    cites = "peek.look" if size(state) == TILES else "peek.look/fewer"
    if len(places) != size(state):
        case.refuse(Note(cites, "The peek names {count:tile}, not {size}.", count=len(places), size=size(state)))
    case.allow(cites, "{player} picks up {places}.", places=places)


def pick_up(state: State, move: Move, events: list[Note]) -> None:
    state.action, state.in_hand = "peek", move.places
    for place in move.places:
        state.tiles[place] = state.tiles[place]._replace(seen=frozenset([state.turn]))
    events.append(Note("peek.look", "Only {player} sees them.", player=state.turn))
    # Said of every peek, since saying it only of garbage would tell the table.
    events.append(Note("peek.garbage", "Any Garbage Patch among them does no harm."))


def has_room(state: State, place: str) -> Note | None:
    if place in state.in_hand:
        return None
    if place in state.tiles:
        return Note("peek.put-back/room", "Another tile lies on {target}.", target=place)
    if state.readings["peek-into-gaps"] == "no":
        return Note("peek.put-back/room", "{target} is a gap.", target=place)
    return None


def room(state: State) -> list[str]:
    return [place for place in PLACES if not has_room(state, place)]


def judge_put(case: Case) -> None:
    state, places = case.state, case.move.places
    if len(places) != len(state.in_hand):
        text = "{player} holds {held:tile}, and names {count:place}."
        case.refuse(Note("peek.put-back", text, held=len(state.in_hand), count=len(places)))
    if again := [place for place in dict.fromkeys(places) if places.count(place) > 1]:
        case.refuse(Note("peek.put-back/room", "Two tiles would lie on {places}.", places=again))
    case.refuse(*(has_room(state, place) for place in dict.fromkeys(places)))
    case.allow("peek.put-back", "The tiles go back on {places}.", places=places)
    if gaps := [place for place in places if place not in state.tiles]:
        case.allow("peek.put-back/room", "There is a gap on {places}.", places=gaps)


def _rekey_tile(state: State, place: str) -> None:
    """Key the tile just put on `place` by this peek, so that no question about it tells where it came from."""
    tile = state.tiles[place]
    face = state.faces_after_peeks.get((place, state.peek_count), tile.face)
    key = format_peek_key(place, state.peek_count)
    if face != tile.face and (tile.face != UNSEEN or may_show(state, face)):
        raise Impossible([Problem(f"`{key}: {face}` does not fit the rest of the file.", "Correct or delete it.")])
    state.tiles[place] = tile._replace(face=face, home=key)


def put_back(state: State, move: Move, events: list[Note]) -> None:
    tiles = [state.tiles.pop(place) for place in state.in_hand]
    state.tiles |= dict(zip(move.places, tiles, strict=True))
    state.peek_count += 1
    for place in move.places:
        _rekey_tile(state, place)
    events.append(Note("peek.put-back/hidden", "Only {player} knows which tile went where.", player=state.turn))
    end_turn(state, events)
