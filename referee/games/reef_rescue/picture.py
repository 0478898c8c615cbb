"""The Ocean as an SVG picture."""

from referee.core.svg import at, box, picture, text
from referee.games.reef_rescue.caption import caption, standing
from referee.games.reef_rescue.faces import UNSEEN
from referee.games.reef_rescue.ocean import COLUMNS, COORDINATES, ROWS
from referee.games.reef_rescue.state import State

TILE = 96
PITCH = 104
MARGIN = 30
WIDTH = 2 * MARGIN + PITCH * len(COLUMNS) - (PITCH - TILE)
HEIGHT = 2 * MARGIN + PITCH * len(ROWS) - (PITCH - TILE)

_FISH = '<path d="M-13 0Q-3 -10 8 0L15 -6V6L8 0Q-3 10 -13 0Z" fill="#d9640f"/>'
_SHOAL = {2: [(-18, 0), (18, 0)], 3: [(-18, -9), (18, -9), (0, 10)], 4: [(-18, -10), (18, -10), (-18, 10), (18, 10)]}
_FACES = {
    "little": ("#ffe9a8", ""),
    "giant": ("#e2d0f5", '<path d="M22 -17C-8 -22 -30 -8 -30 4C-22 16 0 17 22 15Z" fill="#5b2a8c"/>'),
    "reef": (
        "#ffd9e0",
        '<path d="M0 18V-16M0 6L-15 -4V-14M0 0L14 -7V-17" fill="none" stroke="#d1345b" stroke-width="6"/>',
    ),
    "garbage": ("#d8cfc0", '<path d="M-13 -9H13L10 18H-10ZM-17 -16H17V-12H-17Z" fill="#5a4a38"/>'),
    UNSEEN: ("#1f6699", '<path d="M-30 0q10 -10 20 0t20 0t20 0" fill="none" stroke="#9fd3f0" stroke-width="3"/>'),
}


def _tile(state: State, place: str) -> str:
    how = standing(state, place)
    if how == "gap":
        return text(7, 17, place, 13, "start", "#4a7f9f")
    face = state.tiles[place].face
    kind, _, detail = face.partition(" ")
    fill, shape = _FACES[kind]
    shape += "".join(at(x, y, _FISH) for x, y in (_SHOAL[int(detail)] if kind == "little" else ()))
    ink = "#fff" if kind == UNSEEN else "#12303f"
    mark = "seen" * (kind != UNSEEN) if how == "face down" else how
    return "".join(
        [
            box(0, 0, TILE, TILE, fill, "#0f3d5c" if how == "face down" else "#ff9500"),
            at(TILE / 2, TILE / 2, shape),
            text(7, 17, place, 13, "start", ink),
            text(TILE - 6, 17, mark, 11, "end", ink, bold=False),
            text(TILE / 2, TILE - 8, face * (kind != UNSEEN), min(13, 170 // len(face)), fill=ink),
        ]
    )


def svg(state: State) -> str:
    tiles = (
        at(MARGIN + (column - 1) * PITCH, MARGIN + row * PITCH, _tile(state, place))
        for place, (row, column) in COORDINATES.items()
    )
    sea = box(0, 0, WIDTH, HEIGHT, "#bfe3f5", corner=0)
    return picture("A position in Reef Rescue", WIDTH, HEIGHT + 6, [sea, *tiles], caption(state))
