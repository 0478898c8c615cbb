"""From a photo of Survive's board to a draft of its position."""

from functools import partial

from referee.core.errors import BadInput
from referee.core.words import listed
from referee.games.survive.board import HEXES
from referee.games.survive.pieces import COLOURS
from referee.games.survive.state import State
from referee.vision import Known, planes
from referee.vision.draft import Draft
from referee.vision.photos import Array, Photo
from referee.vision.survive import following, lattice, placing, weighing, writing
from referee.vision.survive.looking import Odds

_LEAD = 2.5
"""By how much, in log odds, one way round must fit the earlier position better than the other."""
_MOST_CLASHES = 3


def read(photo: Photo, known: Known) -> Draft:
    earlier: State | None = known.after.scene() if known.after else None
    table = writing.table(earlier, known)
    homography, eye = placing.place(photo, known.marks)
    odds = eye.study(homography)
    seen = placing.in_view(photo, homography, odds)
    placing.check_fit(photo, odds, seen, bool(known.marks))
    oriented = True
    if earlier:
        turned, oriented = _orientation(earlier, odds, seen, bool(known.marks))
        if turned:
            homography, odds, seen = homography @ lattice.moved(3), _half_turn(odds), seen[::-1]
    _check_players(table, odds, seen)
    sightings = weighing.weigh(table, odds, seen, earlier if oriented else None)
    corners = planes.project(homography, lattice.CENTRES[:, None] + lattice.CORNERS)
    framed = planes.in_frame(homography, lattice.CENTRES, photo.pixels)
    outlines = {place: corners[index] for index, place in enumerate(HEXES) if framed[index]}
    return Draft(photo, outlines, partial(writing.write, sightings, earlier, oriented, known.readings), known.given)


def _half_turn(odds: Odds) -> Odds:
    return {name: rows[::-1] for name, rows in odds.items()}


def _orientation(earlier: State, odds: Odds, seen: Array, fixed: bool) -> tuple[bool, bool]:
    """Whether the earlier position names the hexes from the other side, and whether that is certain."""
    same, other = following.agreement(earlier, odds, seen), following.agreement(earlier, _half_turn(odds), seen[::-1])
    certain = fixed or abs(same[0] - other[0]) >= _LEAD
    turned = not fixed and certain and other[0] > same[0]
    if (clashes := (other if turned else same)[1]) > _MOST_CLASHES:
        if fixed and other[1] <= _MOST_CLASHES:
            raise BadInput(
                "The earlier position names the hexes from the other side.", "Count from that side.", "--hex"
            )
        cause = f"The photo has {clashes} tiles where that position has sea or another terrain."
        raise BadInput(cause, "Give an earlier position of this same island, or leave the option out.", "--after")
    return turned, certain


def _check_players(table: State, odds: Odds, seen: Array) -> None:
    """One stray explorer is a doubt. More mean that the list of players is wrong."""
    others = [c for c in COLOURS if c not in table.seats.colours and (odds[c][seen, 0] < 0.05).sum() > 1]
    if others:
        advice = f"List everybody clockwise: `--given 'players: {', '.join([*table.seats.colours, *others])}'`."
        raise BadInput(f"The photo shows {listed(others)} explorers, who are not among the players.", advice)
