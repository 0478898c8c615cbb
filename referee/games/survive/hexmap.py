"""The board as a labelled hex map for a terminal. Colour helps, and nothing depends on it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.console import Group
from rich.text import Text

from referee.core.unknown import is_known, sketch
from referee.games.survive import writer
from referee.games.survive.board import COORDINATES, HEXES, LANDINGS, NEIGHBOURS
from referee.games.survive.caption import caption
from referee.games.survive.pieces import SEA, TILE, UNTYPED, Cell
from referee.games.survive.state import State

INSIDE = 5
"""Characters across a hex. Twelve hexes and their walls then take 73 columns."""
WIDTH = 80

_GROUND = {
    SEA: (" ", "color(153) on color(24)"),
    "landing": ("~", "color(229) on color(31)"),
    "beach": (".", "color(16) on color(222)"),
    "forest": ("*", "color(231) on color(28)"),
    "mountain": ("^", "color(16) on color(248)"),
    TILE: ("#", "color(16) on color(180)"),
    UNTYPED: ("?", "color(246) on color(236)"),
}
_EXPLORER = {
    "red": "bold color(231) on color(160)",
    "blue": "bold color(231) on color(27)",
    "green": "bold color(16) on color(46)",
    "yellow": "bold color(16) on color(226)",
    "?": "bold color(16) on color(231)",
}
_CREATURE = {
    "serpent": "bold color(231) on color(91)",
    "shark": "bold color(231) on color(16)",
    "whale": "bold color(16) on color(117)",
}
_BOAT = "bold color(231) on color(94)"

Glyphs = list[tuple[str, str]]
"""Characters, each with its style."""


def _glyphs(text: str, style: str) -> Glyphs:
    return [(char, style) for char in text]


def _inside(place: str, here: Cell, known: bool) -> tuple[Glyphs, Glyphs, bool]:
    """A hex's two lines, and whether they show everything on it."""
    mark, style = _GROUND["landing" if place in LANDINGS else here.terrain]
    name = _glyphs(place, f"bold {style}")
    people = [
        (explorer.colour[0].upper(), _EXPLORER[explorer.colour]) for explorer in (*(here.boat or ()), *here.explorers)
    ]
    if here.boat is not None:
        crew = people[: len(here.boat)] or [("_", _BOAT)]
        people = [("(", _BOAT), *crew, (")", _BOAT), *people[len(here.boat) :]]
    people += [("?", f"bold {style}")] * (not known and all(char != "?" for char, _ in people))
    beasts = [glyph for creature in here.creatures for glyph in _glyphs(creature[:2], _CREATURE[creature])]
    if len(here.creatures) == 1 and not people:
        beasts = _glyphs(here.creatures[0].replace("serpent", "serp."), _CREATURE[here.creatures[0]])
    corner: Glyphs = []
    if len(people + beasts) > INSIDE and beasts:
        corner, beasts = beasts[:2], beasts[2:]
    pieces = people + beasts
    whole = len(pieces) <= INSIDE
    pieces = pieces if whole else [*pieces[: INSIDE - 1], ("+", f"bold {style}")]
    gap = INSIDE - len(pieces)
    top = name + _glyphs(mark * (INSIDE - len(name) - len(corner)), style) + corner
    return top, _glyphs(" " * (gap // 2), style) + pieces + _glyphs(" " * (gap - gap // 2), style), whole


def _map(state: State, places: Iterable[str]) -> tuple[list[Text], list[str]]:
    """The rows of the drawing, and the hexes that are too crowded for it."""
    canvas: dict[int, dict[int, tuple[str, str]]] = {}
    crowded = []
    wall = ("|", "dim")
    for place in places:
        column, row = COORDINATES[place]
        top, bottom, whole = _inside(place, sketch(state.board[place]), is_known(state.board[place]))
        crowded += [place] * (not whole)
        lines = _glyphs("_.-'-._", "dim"), [wall, *top, wall], [wall, *bottom, wall], _glyphs("'-._.-'", "dim")
        for y, line in enumerate(lines, 3 * row):
            canvas.setdefault(y, {}).update(enumerate(line, 3 * column))
    left = min(min(line) for line in canvas.values())
    rows = []
    for _, cells in sorted(canvas.items()):
        glyphs = [cells.get(x, (" ", "")) for x in range(left, max(cells) + 1)]
        runs = (("".join(char for char, _ in run), style) for style, run in groupby(glyphs, lambda glyph: glyph[1]))
        rows.append(Text.assemble(*runs, no_wrap=True, overflow="crop"))
    return rows, crowded


def _key() -> list[Text]:
    grounds = [
        (_GROUND[kind][0] * 2, _GROUND[kind][1], label)
        for kind, label in (
            ("beach", "beach"),
            ("forest", "forest"),
            ("mountain", "mountain"),
            (TILE, "some tile"),
            (UNTYPED, "not typed"),
            ("landing", "landing hex"),
        )
    ]
    pieces = [(colour[0].upper(), style, colour) for colour, style in _EXPLORER.items() if colour != "?"]
    pieces += [("( )", _BOAT, "boat"), *((creature[:2], style, creature) for creature, style in _CREATURE.items())]
    return [
        Text("  ").join(Text.assemble((mark, style), f" {label}") for mark, style, label in row)
        for row in (grounds, pieces)
    ]


def whole(state: State) -> Group:
    rows, crowded = _map(state, HEXES)
    lines = writer.hexes(state)
    spelled = [place for place, line in lines.items() if place in crowded or "swum" in line or "?" in line]
    notes = [*(f"{place}: {lines[place]}" for place in spelled), *caption(state)]
    return Group(*rows, *_key(), Text(), *map(Text, notes))


def around(state: State, focus: Sequence[str]) -> Group:
    """Some hexes with their neighbours, and beside them what the position says is there."""
    near = {other for place in focus for other in (place, *NEIGHBOURS[place])}
    rows, _ = _map(state, (place for place in HEXES if place in near))
    notes = [f"{place}: {line}" for place, line in writer.hexes(state).items() if place in near]
    margin = max(map(len, rows)) + 3
    if len(notes) >= len(rows) or margin + max(map(len, notes), default=0) > WIDTH - 2:
        return Group(*rows, *(Text(note) for note in notes if note.partition(":")[0] in focus))
    for row, note in zip(rows[1:], notes, strict=False):
        row.append(" " * (margin - len(row)) + note)
    return Group(*rows)
