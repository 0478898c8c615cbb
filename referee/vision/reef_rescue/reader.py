"""From a photo of Reef Rescue's Ocean to a draft of its position."""

import numpy as np

from referee.core.game import Fields
from referee.games.reef_rescue import GAME
from referee.games.reef_rescue.caption import standing
from referee.games.reef_rescue.faces import GARBAGE, LITTLES, REEF, UNSEEN
from referee.games.reef_rescue.ocean import PLACES, read_place
from referee.games.reef_rescue.push import MOST
from referee.games.reef_rescue.state import State
from referee.vision import Known, NotFound
from referee.vision.cards import finding, writing
from referee.vision.cards.writing import Seen
from referee.vision.draft import Alternative, Draft
from referee.vision.photos import Array, Photo
from referee.vision.reef_rescue import backs, placing

_DOWN, _UP = "face down", "face up"
_FACES = [Alternative(face, 0.15) for face in (*LITTLES, REEF, GARBAGE)]
_ODD, _PLAIN = 1.5, 2.2
"""How unlike the backs a tile is, to be asked about, and to be taken for face up."""


def read(photo: Photo, known: Known) -> Draft:
    fields = writing.settings(GAME, known)
    marks = {read_place(name): np.array(pixel) * photo.scale for name, pixel in known.marks.items()}
    gaps = {*PLACES} - {*known.after.scene().tiles} if known.after else None
    sight = finding.look(photo.pixels)
    shapes = sight.of_kind("card")
    grid = placing.place(photo.pixels, shapes, marks, gaps) or placing.place(
        photo.pixels, [shape for shape in shapes if not sight.is_blank(shape)], marks, gaps
    )
    bare = {place: grid.outlines[place] for place in PLACES if place not in grid.tiles} if grid else {}
    unlike = backs.unlikeness(photo.pixels, grid.tiles, bare) if grid else None
    odd = (
        sorted((place for place in unlike if place not in bare and unlike[place] > _PLAIN), key=unlike.__getitem__)
        if unlike
        else []
    )
    if grid is None or unlike is None or len(odd) > 2 * MOST:
        cause = "No grid of tiles was found in it" + " that has those places there" * bool(marks)
        raise NotFound(f"{cause}.", "Take the whole Ocean from above, in even light, with nothing on it.", photo.name)
    up = odd[-MOST:]
    seen = {p: _place(sight, grid.outlines[p], unlike[p], p in grid.tiles, p in up) for p in PLACES}
    fields |= {"gaps": ", ".join(place for place in PLACES if seen[place].reading == "gap") or "none"}
    fields |= _under_way(fields, sorted(up)) if any(each.why for each in seen.values()) else {}
    notes = [
        "A place that is in doubt or not in view is written as holding a tile. Correct any that has none, as `A1: gap`."
    ]
    notes *= any(each.corners is None or (each.why and place not in grid.tiles) for place, each in seen.items())
    if not grid.is_anchored:
        notes.append("A whole edge has no tile, so the places' names are a guess. One `--hex B3=X,Y` settles them.")
    if known.after:
        notes.append("No face is carried over, since a peek may have moved it.")
    return writing.draft(photo, GAME, known, fields, seen, _places, notes)


def _under_way(fields: Fields, up: list[str]) -> Fields:
    """Face-up tiles are on somebody's turn. With no names to go by, that player is the first."""
    turn = {"turn": fields.get("turn", str(fields["players"]).split(", ")[0])}
    return turn | ({"step": "?", "tiles": ", ".join(up)} if up else {})


def _place(sight: finding.Sight, outline: Array, unlike: float, is_found: bool, is_up: bool) -> Seen:
    if (levels := sight.levels(outline)) is None:
        return Seen(_DOWN, None)
    if levels["hand"] > 0.3:
        return Seen(_DOWN, outline, "Something may be in the way.", _either(0.5))
    if not is_up and levels["glare"] > 0.5:
        return Seen(_DOWN, outline, "Glare hides this place.", _either(0.9 if is_found else 0.3))
    if not is_found:
        # Plain tiles that lie close can pass for a checked cloth, so looking like a back counts too.
        tile = min(levels["card"] * 2 + levels["slot"] + 0.5 * (unlike < _ODD), 0.9)
        if tile < 0.08 or (tile > 0.7 and unlike < _ODD):
            return Seen("gap" if tile < 0.08 else _DOWN, outline)
        return Seen(
            _DOWN, outline, "It is not clear if a tile lies here.", _either(tile * (0.4 if unlike > _PLAIN else 1))
        )
    if is_up:
        why = "It is face up. What does it show? Type a half as `giant whale`."
        return Seen(_UP, outline, why, [*_FACES, Alternative(_DOWN, 0.02)])
    if unlike > _ODD:
        return Seen(
            _DOWN, outline, "It looks a little unlike the backs.", [Alternative(_DOWN, 0.7), Alternative(_UP, 0.3)]
        )
    return Seen(_DOWN, outline)


def _either(tile: float) -> list[Alternative]:
    chances = {_DOWN: tile * 0.9, "gap": 1 - tile, _UP: tile * 0.1}
    return [Alternative(how, round(chances[how], 3)) for how in sorted(chances, key=lambda how: -chances[how])]


def _places(state: State) -> dict[str, str]:
    faces = {place: state.tiles[place].face for place in state.face_up if state.tiles[place].face != UNSEEN}
    return {place: standing(state, place) for place in PLACES} | faces
