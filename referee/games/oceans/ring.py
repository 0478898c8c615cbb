"""The ring of species for a terminal. Colour helps, and nothing depends on it."""

from collections.abc import Sequence
from textwrap import wrap

from rich.cells import cell_len, set_cell_size
from rich.console import Group
from rich.text import Text

from referee.core.amounts import span_of
from referee.games.oceans import caption
from referee.games.oceans.state import WATER, State

WIDTH = 78
_ZONE_GAP = "   "
_OWNERS = ("cyan", "yellow", "magenta", "green")
_STATS = {"forage": "green", "attack": "red", "shell": "blue"}


def _water(state: State) -> list[Text]:
    """Return the water zones, on as many lines as it takes to keep each zone on one."""
    lines: list[Text] = []
    for zone in WATER:
        name, card = caption.zone_name(state, zone), caption.zone_card(state, zone)
        item = Text.assemble(f"{name}: ", (str(state.water[zone]), "bold"), (f" ({card})" * bool(card), "dim"))
        if lines and len(lines[-1]) + len(_ZONE_GAP) + len(item) <= WIDTH:
            lines[-1] += Text(_ZONE_GAP) + item
        else:
            lines.append(item)
    return lines


def _board(state: State, index: int) -> str:
    """`ooo......x`: population, empty spaces and the fishbone."""
    fish, spaces = span_of(state.ring[index].fish), caption.capacity(state, index)
    board = ("o" * fish.low + "?" * int(min(fish.high, spaces) - fish.low)).ljust(spaces - 1, ".")
    return board.ljust(spaces, "x") if max(spaces, fish.low) <= 24 else f"of {spaces}"


def _species(state: State, index: int, marked: bool, indent: int) -> list[Text]:
    species = state.ring[index]
    style = f"bold {_OWNERS[state.players.index(species.owner)]}"
    name = set_cell_size(state.names[index] + "*" * marked, indent - 1)
    head = Text.assemble((name, style), f" {species.fish} fish [{_board(state, index)}]")
    traits = ", ".join(caption.trait_name(state, index, trait).replace(" ", "\0") for trait in species.traits)
    lines = [
        line.replace("\0", " ")
        for line in wrap(traits or "no\0traits", max(WIDTH - 4 - head.cell_len - 2, 20), break_long_words=False)
    ]
    rows = [head + f"  {lines[0]}", *(Text(" " * (head.cell_len + 2) + line) for line in lines[1:])]
    row = Text(" " * indent)
    for stat, said in caption.numbers(state, index).items():
        total, _, sources = said.partition(" ")
        part = Text.assemble((f"{stat} {total}", _STATS[stat]), (f" {sources}".rstrip(), "dim"))
        if len(row) > indent and len(row) + len(part) + 2 > WIDTH - 4:
            rows, row = [*rows, row], Text(" " * indent)
        row += Text("  " * (len(row) > indent)) + part
    return [*rows, row]


def draw(state: State, focus: Sequence[str] | None) -> Group:
    """With a focus, its species and their neighbours. Each species' right neighbour is the next one down."""
    start = state.rows[state.players[0]].start
    order = [(start + step) % len(state.ring) for step in range(len(state.ring))]
    named = [index for index in order if focus and state.names[index] in focus]
    near = {other for index in named for other in (index, *state.neighbours(index))}
    indent = max(map(cell_len, state.names), default=0) + 2
    rows: list[Text] = []
    for place, index in enumerate(order if focus is None or named else ()):
        if focus is None or index in near:
            rows += _species(state, index, index in named, indent)
        elif not place or order[place - 1] in near:
            rows.append(Text("...", "dim"))
    edges = [",-> ", *["|   "] * (len(rows) - 2), "'-< "]
    ring = [Text.assemble((edge, "dim"), row) for edge, row in zip(edges, rows, strict=False)]
    key = "Each species has the next one down on its right, and the last has the first."
    notes = ["", *caption.caption(state)] if focus is None else []
    return Group(*_water(state), *ring, *[Text(key, "dim")] * (len(state.ring) > 1 and bool(ring)), *map(Text, notes))
