"""The table as an SVG picture: the main board, and each player's below it."""

from collections.abc import Iterator
from textwrap import wrap

from referee.core.svg import INK, at, box, picture, text
from referee.core.unknown import sketch
from referee.games.aquatica import caption
from referee.games.aquatica.effects import TYPES
from referee.games.aquatica.pieces import Location
from referee.games.aquatica.state import ROWS, State

CARD, GAP, LINE, MARGIN = 160, 10, 17, 20
WIDTH = 6 * (CARD + GAP) - GAP + 2 * MARGIN
_COLOURS = dict(zip(TYPES, ("#b4500e", "#1d5fa8", "#2b7a2b", "#a32020", "#2a7f8f"), strict=True))
_INKS = {"power": "#c02626", "coin": "#8a6100"}

Line = tuple[str, str]
"""Words, and their colour."""


def _wrapped(words: str, ink: str = INK) -> list[Line]:
    return [(part, ink) for part in wrap(words, 20)]


def _face(card: Location, owned: bool) -> list[Line]:
    inks = ((depth, next((ink for word, ink in _INKS.items() if word in depth), INK)) for depth in caption.depths(card))
    return [
        *_wrapped(caption.prices(card) * (not owned)),
        *_wrapped(caption.points(card)),
        *(line for depth, ink in inks for line in _wrapped(f"\u25cb {depth}" if card.depths else depth, ink)),
        *(line for mark in caption.marks(card, owned) for line in _wrapped(mark, "#7a2b8a")),
    ]


def _cards(cards: list[tuple[str, str | None, list[Line]]], top: int) -> tuple[list[str], int]:
    """A row of cards, each a heading, a colour (none if empty) and lines; and where the next row starts."""
    height = 34 + LINE * max(len(lines) for *_, lines in cards)
    parts = []
    for place, (heading, colour, lines) in enumerate(cards):
        frame = (
            box(0, 0, CARD, height, "#fff", colour) + box(0, 0, CARD, 24, colour)
            if colour
            else box(0, 0, CARD, height, "none", "#9db4c0")
        )
        words = (text(8, 41 + LINE * n, line, 13, "start", ink, bold=False) for n, (line, ink) in enumerate(lines))
        head = text(8, 17, heading, 13 if len(heading) < 18 else 11, "start", "#fff" if colour else "#5c7480")
        parts.append(at(MARGIN + place * (CARD + GAP), top, "".join([frame, head, *words])))
    return parts, top + height + GAP


def _location(label: str, card: Location | None, owned: bool, more: list[Line]) -> tuple[str, str | None, list[Line]]:
    if not card:
        return label, None, more
    return f"{label}. {card.kind.title()}", _COLOURS.get(card.kind, "#4a5f6a"), [*_face(card, owned), *more]


def _blocks(state: State) -> Iterator[str | tuple[str] | list[tuple[str, str | None, list[Line]]]]:
    """From the top: a heading, a line of text, or a row of cards."""
    if tracks := caption.tracks(state):
        yield ("Tribes" if state.tribes else "Goals",)
        yield from tracks
    for row in ROWS:
        yield (f"{row.capitalize()} row",)
        yield [_location(str(n), card, False, []) for n, card in enumerate(sketch(state.rows[row]), 1)]
    if state.characters:
        yield ("Characters",)
        tokens = [_wrapped(f"reef: {token}", "#0b7285") for token in state.reef_row if state.surely_has("reefs")] + [
            []
        ] * len(state.characters)
        yield [
            (f"{n + 1}. Costs {n}", "#3b3470", _wrapped(caption.title(state, name)) + tokens[n])
            for n, name in enumerate(state.characters)
        ]
    for player, board in state.boards.items():
        yield (player,)
        yield from caption.holdings(state, player)
        if not caption.is_bare(state, player):
            reefs = [_wrapped(f"reef: {stack[-1]}", "#0b7285") if stack else [] for stack in board.reefs]
            yield [_location(str(n + 1), card, True, reefs[n]) for n, card in enumerate(sketch(board.slots))]


def svg(state: State) -> str:
    parts, top = [], GAP
    for block in _blocks(state):
        if isinstance(block, list):
            drawn, top = _cards(block, top + 4)
            parts += drawn
            continue
        is_heading = isinstance(block, tuple)
        for line in wrap(block[0] if isinstance(block, tuple) else block, 135):
            top += LINE + 8 * is_heading
            parts.append(text(MARGIN, top - 4, line, 16 if is_heading else 14, "start", bold=is_heading))
    return picture(
        "A position in Aquatica",
        WIDTH,
        top + GAP,
        [box(0, 0, WIDTH, top + GAP, "#dff1fa", corner=0), *parts],
        caption.caption(state),
    )
