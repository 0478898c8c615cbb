"""The Ocean as a labelled grid for a terminal. Colour helps, and nothing depends on it."""

from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from referee.games.reef_rescue.caption import caption, standing
from referee.games.reef_rescue.faces import UNSEEN
from referee.games.reef_rescue.ocean import COLUMNS, ROWS
from referee.games.reef_rescue.state import State

WIDTH = 8
_STYLES = {
    "little": "color(16) on color(222)",
    "giant": "color(231) on color(91)",
    "reef": "color(16) on color(211)",
    "garbage": "color(231) on color(94)",
    UNSEEN: "color(153) on color(24)",
}
_MARKS = {"gap": "", "face down": "", "face up": "up", "in hand": "held"}


def _cell(state: State, place: str, focus: Sequence[str]) -> list[Text]:
    how = standing(state, place)
    label = place + "*" * (place in focus)
    if how == "gap":
        return [Text(line.ljust(WIDTH), "dim") for line in (label, "", "")]
    kind, _, detail = state.tiles[place].face.partition(" ")
    back = "~" * WIDTH if how == "face down" else UNSEEN
    lines = [label + _MARKS[how].rjust(WIDTH - len(label)), *((back, back) if kind == UNSEEN else (kind, detail))]
    cells = [Text(line, _STYLES[kind] + " bold" * (how != "face down")) for line in lines]
    for cell in cells:
        cell.align("center", WIDTH)
    return [Text(lines[0], cells[0].style), *cells[1:]]


def draw(state: State, focus: Sequence[str] | None) -> Group:
    """With a focus, only the rows that it is in."""
    rule = Text("+" + ("-" * WIDTH + "+") * len(COLUMNS), "dim", no_wrap=True, overflow="crop")
    wall = Text("|", "dim")
    lines = [rule]
    for row in (row for row in ROWS if focus is None or row in {place[0] for place in focus}):
        cells = [_cell(state, f"{row}{column}", focus or ()) for column in COLUMNS]
        for parts in zip(*cells, strict=True):
            lines.append(
                Text.assemble(*(p for part in parts for p in (wall, part)), wall, no_wrap=True, overflow="crop")
            )
        lines.append(rule)
    key = "~ face down   empty: a gap   a face with no `up`: seen by this player"
    notes = [key, "", *caption(state)] if focus is None else ["* in question   ~ face down   empty: a gap"]
    return Group(*lines, *map(Text, notes))
