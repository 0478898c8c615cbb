"""The table for a terminal. Colour helps, and nothing depends on it."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.console import Group
from rich.text import Text

from referee.core.unknown import is_known, sketch
from referee.games.aquatica import caption
from referee.games.aquatica.pieces import Location
from referee.games.aquatica.state import ROWS, State

WIDTH = 76
INDENT = 12
_GLUE = "\0"


def _hanging(label: str, items: Sequence[str], joint: str = " ") -> Iterator[Text]:
    """The items after a label, broken between items where that can be done."""
    glued = joint.join(item.replace(" ", _GLUE) if len(item) < WIDTH - INDENT - 4 else item for item in items)
    for row, line in enumerate(wrap(glued, WIDTH - INDENT, break_on_hyphens=False)):
        text = Text.assemble(((label * (not row)).ljust(INDENT), "bold"), line.replace(_GLUE, " "))
        text.highlight_regex(r"\d+ power", "red")
        text.highlight_regex(r"\d+ coins?", "yellow")
        yield text


def _location(label: str, card: Location, owned: bool) -> Iterator[Text]:
    facts = [
        card.kind.title(),
        caption.prices(card) * (not owned),
        caption.points(card),
    ]
    shown = [fact for fact in facts if fact]
    yield from _hanging(
        label,
        [
            *(f"{fact}," for fact in shown[:-1]),
            shown[-1],
            f"[{' > '.join(caption.depths(card))}]",
            *(f"({mark})" for mark in caption.marks(card, owned)),
        ],
    )


def _row(state: State, row: str, focus: Sequence[str] | None) -> Iterator[Text]:
    cards = state.rows[row]
    if focus is None and not any(sketch(cards)):
        yield from _hanging(f"{row} row", ["empty" if is_known(cards) else "?"])
    wanted = [int(place.split()[1]) for place in focus or () if place.startswith(f"{row} ")]
    for number, card in enumerate(sketch(cards), 1):
        label = f"{row} {number}" + "*" * (number in wanted)
        if card and (focus is None or any(abs(number - other) <= 1 for other in wanted)):
            yield from _location(label, card, owned=False)
        elif number in wanted:
            yield from _hanging(label, ["empty" if is_known(cards) else "?"])


def _characters(state: State) -> Iterator[Text]:
    row = [f"{place}. {caption.title(state, name)} ({place - 1})" for place, name in enumerate(state.characters, 1)]
    if any("?" not in item for item in row):
        yield from _hanging("characters", [*row, "(price in coins)"], "  ")
    if any(token.moment != "?" for token in state.reef_row):
        yield from _hanging("reef row", [f"{place}. {token}" for place, token in enumerate(state.reef_row, 1)], "  ")


def _board(state: State, player: str, in_brief: bool) -> Iterator[Text]:
    board, lines = state.boards[player], caption.holdings(state, player)
    for row, line in enumerate(lines[-1:] if in_brief else lines):
        yield from _hanging(
            player[: INDENT - 1] * (not row), line.replace(", ", ",\n").replace("; ", ";\n").split("\n")
        )
    for slot, (card, reefs) in enumerate(zip(sketch(board.slots), board.reefs, strict=True), 1):
        if card:
            yield from _location(f"  slot {slot}", card, owned=True)
        if reefs:
            yield from _hanging(
                f"  slot {slot}" * (not card),
                [*["empty,"] * (not card), f"reef: {reefs[-1]}", *[f"(over {len(reefs) - 1} more)"] * (len(reefs) > 1)],
            )


def draw(state: State, focus: Sequence[str] | None) -> Group:
    """With a focus: the places named, their neighbours, and the boards of the players named."""
    lines: list[Text] = []
    for row, track in enumerate(caption.tracks(state) if focus is None else ()):
        lines += _hanging(("tribes" if state.tribes else "goals") * (not row), [track])
    lines += [line for row in ROWS for line in _row(state, row, focus)]
    lines += _characters(state) if focus is None or "characters" in focus else ()
    for player in (player for player in state.players if focus is None or player in focus):
        lines += [*[Text()] * (focus is None), *_board(state, player, focus is not None)]
    return Group(*lines, *map(Text, ["", *caption.caption(state)] if focus is None else []))
