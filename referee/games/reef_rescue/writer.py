"""From a state to a file's lines."""

from collections import Counter
from collections.abc import Iterable

from referee.core.game import Fields
from referee.core.unknown import typed
from referee.games.reef_rescue.faces import PRACTICE_MIX, UNSEEN
from referee.games.reef_rescue.ocean import PLACES
from referee.games.reef_rescue.state import State, format_peek_key


def spell_faces(faces: Iterable[str]) -> str:
    return _format_face_counts(Counter(faces))


def _format_face_counts(counts: Counter[str]) -> str:
    return ", ".join(face if count == 1 else f"{count} {face}" for face, count in sorted(counts.items()))


def write(state: State) -> Fields:
    tiles = sorted(state.tiles.items())
    gaps = ", ".join(place for place in PLACES if place not in state.tiles)
    seen = {player: ", ".join(place for place, tile in tiles if player in tile.seen) for player in state.players}
    fields: Fields = {
        "players": ", ".join(state.players),
        "turn": typed(state.turn),
        "step": "over"
        if state.finished
        else typed(state.action) or state.opening.strip("?") or "action" * (not state.opening),
        "tiles": ", ".join(state.in_hand),
        "actions": {player: ", ".join(sides) for player, sides in state.sides.items() if sides},
        "gaps": gaps or "none" * state.gaps_typed,
        "mix": "practice" if state.mix == PRACTICE_MIX else _format_face_counts(state.mix),
        "ocean": {place: tile.face for place, tile in tiles if tile.face != UNSEEN},
        **{
            format_peek_key(place, peek_number - state.peek_count): face
            for (place, peek_number), face in state.faces_after_peeks.items()
            if peek_number > state.peek_count
        },
        "seen": {player: places for player, places in seen.items() if places},
        "rescued": {p: spell_faces(faces) or "none" for p, faces in state.rescued.items() if faces or state.has_strays},
    }
    return {key: value for key, value in fields.items() if value}
