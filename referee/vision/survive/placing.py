"""Tells which hex of the lattice is which, from the grid's edge, the landings, the tiles and the printed coast."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from referee.core.errors import BadInput
from referee.games.survive.board import HEXES, ISLAND, LANDINGS, read_hex
from referee.vision import NotFound, planes
from referee.vision.photos import Array, Photo
from referee.vision.planes import project
from referee.vision.survive import canvas, grid, lattice
from referee.vision.survive.grid import Grid
from referee.vision.survive.lattice import CELLS, CENTRES, OFF, STEP
from referee.vision.survive.looking import Eye, Odds

LOWEST = 32
"""Degrees above the table. The docs ask for 40, and people misjudge it."""
SMALLEST = 20
"""Pixels across a hex."""
_LEAD = 9.0
"""By how much, in log odds, the best placing must beat the next."""
_MISFITS = 0.15
_BY_HAND = "or say where four hexes are with --hex."

# Each hex's kind, and last that of a cell off the grid, as the grounds that it may show.
_KINDS = np.array([2 if place in ISLAND else 1 if place in LANDINGS else 3 for place in HEXES] + [0])
_SHOWS = np.array([(1, 0, 0, 0, 0, 0), (0, 1, 0.1, 0.05, 0, 0), (0, 0, 1, 1, 1, 1), (0, 0.1, 1, 0, 0, 0)])
"""A landing can pass for plain sea or a beach, and the sea beside one for a landing."""


def place(photo: Photo, marks: Mapping[str, tuple[float, float]]) -> tuple[Array, Eye]:
    """The homography from the board's own plane. Without marks, row A is the one furthest from the camera."""
    found = _marked(photo, marks) if marks else grid.find(photo.pixels)
    if found is None:
        advice = f"Photograph it from above, 40 degrees or steeper, with the grid in focus; {_BY_HAND}"
        raise NotFound("No Survive board was found.", advice, photo.name)
    _check_view(photo, found.homography, found.middle, LOWEST - 8)
    eye = Eye(photo.pixels, found)
    if not marks:
        found = _named(photo, found, eye)
    seen = CENTRES[planes.in_frame(found.homography, CENTRES, photo.pixels)]
    _check_view(photo, found.homography, seen.mean(0), LOWEST)
    if np.quantile(_colourfulness(photo.pixels, project(found.homography, seen)), 0.9) < 0.04:
        raise BadInput(
            "The board has no colour in this photo.", "Explorers differ only in colour; retake it.", photo.name
        )
    return found.homography, eye


def _colourfulness(picture: Array, pixels: Array) -> Array:
    """How far each spot's colour is from the others', so that a sepia picture counts as grey."""
    colours = picture[tuple(pixels.astype(int).T[::-1])] + 10.0
    shares = colours / colours.sum(1, keepdims=True)
    return np.asarray(np.maximum(np.abs(shares - np.median(shares, 0)).sum(1), shares[:, 2] - shares[:, 0]))


def _check_view(photo: Photo, homography: Array, middle: Array, lowest: float) -> None:
    if (angle := planes.elevation(homography, middle)) < lowest:
        cause = f"The photo is from about {angle:.0f} degrees above the table, so pieces hide one another."
        raise BadInput(cause, "Stand up, and take it from 40 degrees or steeper.", photo.name)
    if (width := planes.widths(homography, middle)[0]) < SMALLEST:
        cause = f"The board is too small to read: a hex is about {width / photo.scale:.0f} pixels wide."
        raise BadInput(cause, "Fill the frame with the board, and use the photo at its full size.", photo.name)


def fits(odds: Odds) -> Array:
    """For each cell and each kind of hex, the log of how well they agree. What is hidden agrees with all."""
    return np.asarray(np.log(np.clip(odds["ground"] @ _SHOWS.T, 0.02, 1)) * odds["hidden"][:, :1])


def check_fit(photo: Photo, odds: Odds, seen: Array, marked: bool) -> None:
    misfits = fits(odds)[np.arange(OFF), _KINDS[:OFF]][seen] < -2
    if seen.sum() < 4 or misfits.mean() > _MISFITS:
        if marked:
            raise _misnamed()
        advice = "The referee knows the 30th Anniversary board. Retake it with more in view,"
        raise NotFound("There are hexes, but they do not fit Survive's board.", f"{advice} {_BY_HAND}", photo.name)


def _named(photo: Photo, found: Grid, eye: Eye) -> Grid:
    middle = lattice.nearest(np.median(found.cells, 0) * STEP) * STEP
    found = found.renumbered(lattice.moved(round(lattice.facing(found.homography)), middle))
    around = canvas.cells(np.array([-28, -14]), np.array([57, 29])).reshape(-1, 2)
    around = around[around.sum(1) % 2 == 0]
    close = np.linalg.norm((around[:, None] - found.cells) * STEP, axis=2).min(1) < 1.8
    cells = around[close & _wholly_in_frame(found.homography, around * STEP, photo)]
    if len(cells) < 4:
        raise _too_little(photo)
    odds = eye.look(found.homography, cells, 0)
    grounds = fits(odds)
    coast = np.log(np.clip(np.stack([odds[side] for side in canvas.SIDES], 1), 0.1, 1)) * odds["hidden"][:, :1, None]
    lagoons = around[np.linalg.norm(around * STEP, axis=1) < 8]
    each, sides = np.arange(len(cells)), np.arange(len(canvas.SIDES))
    scores = []
    for sixths in range(3):  # The other three are these after a half turn, and score the same.
        back = lattice.moved(-sixths)
        here, there, steps = (lattice.nearest(project(back, c * STEP)) for c in (cells, lagoons, lattice.AROUND))
        on_board = here - there[:, None]
        kinds, beside = (_KINDS[lattice.numbers(c)] for c in (on_board, on_board[:, :, None] + steps))
        outline = ((beside == 2) != (kinds == 2)[..., None]).astype(int)
        # Each side is counted from both of its hexes, and says less than a ground does.
        scores.append(grounds[each, kinds].sum(1) + coast[each[:, None], sides, outline].sum((1, 2)) / 5)
    ranked = np.sort(scores, axis=None)
    if ranked[-1] - ranked[-2] < _LEAD:
        raise _too_little(photo)
    turn, lagoon = np.unravel_index(np.argmax(scores), np.shape(scores))
    found = found.renumbered(lattice.moved(int(turn), lagoons[lagoon] * STEP))
    on = lattice.numbers(found.cells) < OFF
    if on.sum() >= 8 and (refit := planes.fitted(found.cells[on] * STEP, found.pixels[on])) is not None:
        found = Grid(refit, found.cells[on], found.pixels[on])
    return found if _starts_far(found) else found.renumbered(lattice.moved(3))


def _too_little(photo: Photo) -> NotFound:
    advice = f"Step back until the island or two corners are in view, {_BY_HAND}"
    return NotFound("There are hexes, but too little of Survive's board shows to tell which.", advice, photo.name)


def _starts_far(found: Grid) -> bool:
    """Whether row A is the far one. From straight above, far is the top of the picture; from a side, it is the left."""
    if planes.elevation(found.homography, found.middle) < 70 and np.hypot(*found.homography[2, :2]) > 0.004:
        right, away = np.sin(angle := lattice.facing(found.homography) * np.pi / 3), np.cos(angle)
    else:
        right, away = np.linalg.solve(planes.stretch(found.homography, found.middle), (0, -1)) * (1, -1)
    # The line between the two answers runs a little off the side-on view, which is a common one.
    return bool(away + 0.27 * right > 0)


def _wholly_in_frame(homography: Array, centres: Array, photo: Photo) -> Array:
    return np.asarray(planes.in_frame(homography, centres[:, None] + lattice.SPOTS, photo.pixels).all(1))


def in_view(photo: Photo, homography: Array, odds: Odds) -> Array:
    return np.asarray(_wholly_in_frame(homography, CENTRES, photo) & (odds["hidden"][:, 1] < 0.5))


def _marked(photo: Photo, marks: Mapping[str, tuple[float, float]]) -> Grid:
    try:
        indices = [HEXES.index(read_hex(name.strip())) for name in marks]
    except BadInput as error:
        raise error.at("--hex") from None
    pixels = (np.array([*marks.values()], float) + 0.5) * photo.scale - 0.5
    height, width = photo.pixels.shape[:2]
    if not ((pixels > -1) & (pixels < (width, height))).all():
        size = f"It is {width / photo.scale:.0f} pixels wide and {height / photo.scale:.0f} high."
        raise BadInput("A hex is marked outside the photo.", size, "--hex")
    if not any(_spread(CELLS[[*four]]) for four in combinations(indices[:12], 4)):
        raise BadInput("Four hexes are needed, with no three in a line.", "B1, B10, L1 and L10 will do.", "--hex")
    points = CENTRES[indices]
    homography = planes.fitted(points, pixels)
    if (
        homography is None
        or np.linalg.det(homography) <= 0
        or (points @ homography[2, :2] + homography[2, 2] <= 0).any()
        or np.abs(project(np.linalg.inv(homography), pixels) - points).max() > 0.4
    ):
        advice = "Check the names: with row A far from you, the numbers run from left to right."
        raise NotFound("No view of the board puts those hexes there.", advice, "--hex")
    _check_view(photo, homography, points.mean(0), LOWEST - 8)
    found = grid.snapped(photo.pixels, homography, points.mean(0))
    if found is None or (lattice.nearest(project(np.linalg.inv(found.homography), pixels)) != CELLS[indices]).any():
        raise _misnamed()
    return found


def _misnamed() -> NotFound:
    advice = "Check each name, and give the middle of its hex as X,Y from the top left."
    return NotFound("The board does not lie where those hexes put it.", advice, "--hex")


def _spread(cells: Array) -> bool:
    return all(round(np.linalg.det(np.array([b - a, c - a]))) for a, b, c in combinations(cells, 3))
