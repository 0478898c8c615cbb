"""The board as an SVG picture that needs no other file."""

from collections.abc import Iterator
from html import escape
from math import ceil, sqrt

from referee.core.svg import at, box, picture, text
from referee.core.unknown import is_known, sketch
from referee.games.survive import writer
from referee.games.survive.board import COORDINATES, LANDINGS
from referee.games.survive.caption import caption
from referee.games.survive.pieces import SEA, TILE, UNTYPED, Cell, Explorer
from referee.games.survive.state import State

RADIUS = 44
HALF = RADIUS * sqrt(3) / 2
MARGIN = 34
WIDTH = round(24 * HALF + 2 * MARGIN)
BOARD_HEIGHT = round(20 * RADIUS + 2 * MARGIN)

_GROUND = {
    SEA: "#7fbfe0",
    "landing": "#b9e3e6",
    "beach": "#f3e0a2",
    "forest": "#69a85c",
    "mountain": "#b0aca8",
    TILE: "#d2b48c",
    UNTYPED: "#c9d6de",
}
_COLOURS = {
    "red": ("#d62828", "#fff"),
    "blue": ("#1d4ed8", "#fff"),
    "green": ("#0b7a34", "#fff"),
    "yellow": ("#ffd60a", "#000"),
    "?": ("#fff", "#000"),
}
# Each piece is drawn about its own centre, in a box some 40 wide.
_SHAPES = {
    "shark": '<path d="M-14 9C-9 -3 -1 -12 10 -14C6 -6 7 3 13 9Z" fill="#2b2f36"/>'
    '<path d="M-19 10q5 -4 10 0t10 0t10 0t9 0" fill="none" stroke="#fff" stroke-width="2"/>',
    "whale": '<path d="M-20 5C-20 -9 -2 -10 5 -1C8 2 12 0 12 -4L7 -11L14 -9L21 -13L17 -4C17 7 8 11 -6 11'
    'C-14 11 -20 10 -20 5Z" fill="#eaf6ff" stroke="#17425f" stroke-width="1.5"/>'
    '<circle cx="-13" cy="2" r="1.5" fill="#17425f"/>',
    "serpent": '<path d="M-18 10q4 -17 9 0t9 0q3 -9 3 -15t9 -5" fill="none" stroke="#5b1a8c" stroke-width="5.5" '
    'stroke-linecap="round" transform="translate(0 -2)"/><ellipse cx="13" cy="-11" rx="7" ry="4.5" fill="#5b1a8c"/>'
    '<circle cx="13" cy="-12.5" r="1.3" fill="#fff"/>',
    "beach": '<path d="M-30 -10h2M-26 -16h2M27 -12h2M22 -18h2M-4 33h2M5 30h2" stroke="#b9984a" stroke-width="2"/>',
    "forest": '<path d="M-33 -8l6 -13l6 13ZM21 -8l6 -13l6 13ZM-5 38l5 -11l5 11Z" fill="#35702f"/>',
    "mountain": '<path d="M-34 -9l7 -11l7 11M20 -9l7 -11l7 11M-7 36l7 -9l7 9" fill="none" stroke="#66625e" '
    'stroke-width="2"/>',
}
_SHORES = {
    "NW": (0, 0, 1, 1),
    "NE": (WIDTH, 0, -1, 1),
    "SW": (0, BOARD_HEIGHT, 1, -1),
    "SE": (WIDTH, BOARD_HEIGHT, -1, -1),
}
_CORNERS = " ".join(
    f"{x * HALF:.1f},{y * RADIUS:.1f}" for x, y in ((0, -1), (1, -0.5), (1, 0.5), (0, 1), (-1, 0.5), (-1, -0.5))
)


def _explorer(explorer: Explorer) -> str:
    fill, ink = _COLOURS[explorer.colour]
    body = f'<path d="M-8 12V3q0 -7 5 -8a5 5 0 1 1 6 0q5 1 5 8V12Z" fill="{fill}" stroke="#fff" stroke-width="1.3"/>'
    return body + text(0, 9, explorer.colour[0].upper(), 11, fill=ink)


def _boat(crew: tuple[Explorer, ...]) -> str:
    pitch = min(17, 52 / max(len(crew), 1))
    seats = (at((index - (len(crew) - 1) / 2) * pitch, -5, _explorer(member)) for index, member in enumerate(crew))
    return "".join(seats) + '<path d="M-32 5H32Q27 17 18 17H-22Q-29 17 -32 5Z" fill="#7a4420" stroke="#3d2110"/>'


def _rows(here: Cell) -> Iterator[list[tuple[str, float]]]:
    """The pieces of a hex in rows, each drawing with its width."""
    if here.boat is not None:
        yield [(_boat(here.boat), 64)]
    others = [(_explorer(explorer), 18.0) for explorer in here.explorers] + [(_SHAPES[c], 40.0) for c in here.creatures]
    across = max(4, ceil(sqrt(len(others) * 2)))
    yield from (others[start : start + across] for start in range(0, len(others), across))


def _pieces(here: Cell) -> str:
    rows = list(_rows(here))
    drawn, widest = [], 1.0
    for number, row in enumerate(rows):
        x = -sum(width for _, width in row) / 2
        widest = max(widest, -2 * x)
        for drawing, width in row:
            drawn.append(at(x + width / 2, (number - (len(rows) - 1) / 2) * 32, drawing))
            x += width
    return at(0, 6, "".join(drawn), min(1.3, 68 / widest, 1.6 / len(rows))) if rows else ""


def _hex(state: State, place: str, line: str) -> str:
    column, row = COORDINATES[place]
    here = sketch(state.board[place])
    fill = _GROUND["landing" if place in LANDINGS else here.terrain]
    edge = 'stroke="#5c4a2a" stroke-width="2"' if here.is_tile else 'stroke="#f2fbff" stroke-width="1.2"'
    doubt = not is_known(state.board[place]) or here.terrain in (UNTYPED, TILE)
    parts = [
        f"<title>{escape(f'{place}: {line}' if line else place)}</title>",
        f'<polygon points="{_CORNERS}" fill="{fill}" {edge}/>',
        _SHAPES.get(here.terrain, ""),
        text(0, -21, place, 14),
        text(0, 14 if here.is_empty else 39, "?", 22 if here.is_empty else 14, fill="#5d7482") if doubt else "",
        _pieces(here),
    ]
    return at(
        MARGIN + (column + 1) * HALF, MARGIN + (1 + 1.5 * row) * RADIUS, f'<g data-place="{place}">{"".join(parts)}</g>'
    )


def _safe_islands() -> Iterator[str]:
    for x, y, right, down in _SHORES.values():
        shore = '<path d="M0 0H200Q195 70 148 110L100 200Q60 240 0 245Z" fill="#f3e0a2" stroke="#d3bb72"/>'
        yield f'<g transform="translate({x} {y}) scale({right} {down})">{shore}</g>'
        yield text(x + right * 58, y + down * 52 + 6, "safe", 18)


def _key(y: float) -> Iterator[str]:
    grounds = [(kind, kind) for kind in ("beach", "forest", "mountain")] + [
        ("landing", "landing hex"),
        (UNTYPED, "not typed"),
    ]
    swatches = [
        (at(0, 0, f'<polygon points="{_CORNERS}" fill="{_GROUND[k]}" stroke="#5d7482"/>', 0.3), name)
        for k, name in grounds
    ]
    pieces = [
        (at(0, -6, _boat(()), 0.55), "boat"),
        *((at(0, 0, _SHAPES[c], 0.8), c) for c in ("serpent", "shark", "whale")),
    ]
    x = MARGIN + 10
    for drawing, name in swatches + pieces:
        yield at(x, y, drawing) + text(x + 21, y + 5, name, 14, "start", bold=False)
        x += 54 + 8 * len(name)


def svg(state: State) -> str:
    lines = writer.hexes(state)
    notes = [f"{place}: {line}" for place, line in lines.items() if "swum" in line or "?" in line] + caption(state)
    # Tiles go last, so that their dark edges lie over the sea's pale ones.
    places = sorted(COORDINATES, key=lambda place: sketch(state.board[place]).is_tile)
    parts = [
        box(0, 0, WIDTH, BOARD_HEIGHT, "#4f9cc7", corner=0),
        *_safe_islands(),
        *(_hex(state, place, lines.get(place, "")) for place in places),
        *_key(BOARD_HEIGHT + 26),
    ]
    return picture("A position in Survive: Escape from Atlantis!", WIDTH, BOARD_HEIGHT + 44, parts, notes)
