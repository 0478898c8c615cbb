"""The table as an SVG picture: the species in their ring, round the Reef and the Ocean."""

import re
from collections.abc import Iterator
from math import ceil
from textwrap import wrap

from referee.core.amounts import span_of
from referee.core.svg import at, box, picture, text
from referee.games.oceans import caption
from referee.games.oceans.state import REEF, WATER, State

CARD = 230
GAP = 22
LINE = 17
WATER_HEIGHT = 110
_OWNERS = ("#0b7285", "#b35c00", "#8a2b8a", "#2b7a2b")
_STATS = {"forage": "#1f7a33", "attack": "#c02626", "shell": "#1d4ed8"}


def _unbroken(said: str) -> str:
    """A card's name stays on one line with its number."""
    return re.sub(r" (?=[-+x]?[0-9])", "\u00a0", said)


def _lines(state: State, index: int) -> list[tuple[str, str, bool]]:
    """A card's lines of text, each with its colour and whether it is bold."""
    traits = [caption.trait_name(state, index, trait) for trait in state.ring[index].traits] or ["no traits"]
    numbers = caption.numbers(state, index).items()
    return [
        *((part, "#12303f", True) for name in traits for part in wrap(name, 28)),
        *((part, _STATS[stat], False) for stat, said in numbers for part in wrap(_unbroken(f"{stat} {said}"), 30)),
    ]


def _card(state: State, index: int, height: int) -> str:
    species, spaces = state.ring[index], caption.capacity(state, index)
    colour, pitch = _OWNERS[state.players.index(species.owner)], min(21, (CARD - 20) / spaces)
    fills = ["#f08c00"] * span_of(species.fish).low + ["#fff"] * spaces
    dots = (
        f'<circle cx="{10 + pitch * (n + 0.5):.1f}" cy="46" r="{pitch * 0.4:.1f}" fill="{fills[n]}" '
        f'stroke="{"#c02626" if n == spaces - 1 else "#7a8b94"}" stroke-width="{2.5 if n == spaces - 1 else 1}"/>'
        for n in range(spaces)
    )
    rows = (
        text(12, 78 + LINE * n, words, 13, "start", ink, bold)
        for n, (words, ink, bold) in enumerate(_lines(state, index))
    )
    head = text(12, 21, state.names[index], 15, "start", "#fff") + text(
        CARD - 12, 21, f"{species.fish} fish", 15, "end", "#fff"
    )
    return "".join([box(0, 0, CARD, height, "#fff", colour), box(0, 0, CARD, 30, colour), head, *dots, *rows])


def _water(state: State, width: int) -> Iterator[str]:
    pitch = min(width / len(WATER), 220)
    for count, zone in enumerate(WATER):
        fill, ink = ("#f7c9a9", "#12303f") if zone == REEF else (("#4f9cc7", "#2f7cab", "#1b5a85")[count - 1], "#fff")
        middle = (pitch - 8) / 2
        parts = [
            box(0, 0, pitch - 8, WATER_HEIGHT, fill),
            text(middle, 22, caption.zone_name(state, zone), 15, fill=ink),
            text(middle, 56, str(state.water[zone]), 26, fill=ink),
            *(
                text(middle, 80 + 15 * n, line, 13, fill=ink, bold=False)
                for n, line in enumerate(wrap(caption.zone_card(state, zone), 22))
            ),
        ]
        yield at((width - pitch * len(WATER) + 8) / 2 + count * pitch, 0, "".join(parts))


def svg(state: State) -> str:
    """The ring runs along the bottom from left to right, as the first player sees it, and back along the top."""
    count = len(state.ring)
    across = max(min(ceil(count / 2), 6), 3, count // 4)
    height = 72 + LINE * max((len(_lines(state, index)) for index in range(count)), default=0)
    bottom = min(ceil(count / 2), across)
    down = ceil(max(count - 2 * across, 0) / 2)
    middle = max(down * (height + GAP), WATER_HEIGHT + GAP) + GAP
    width, low = across * (CARD + GAP) + GAP, GAP + height + middle

    def column(number: int, of: int) -> float:
        return (width - of * (CARD + GAP) + GAP) / 2 + number * (CARD + GAP)

    top = min(count - bottom, across)
    spots = [(column(n, bottom), low) for n in range(bottom)]
    spots += [(column(across - 1, across), low - (n + 1) * (height + GAP)) for n in range(down)]
    spots += [(column(top - 1 - n, top), GAP) for n in range(top)]
    spots += [(column(0, across), GAP + (n + 1) * (height + GAP)) for n in range(count - len(spots))]
    start = state.rows[state.players[0]].start
    left, right, y1, y2 = GAP / 2, width - GAP / 2, GAP + height / 2, low + height / 2
    inner = width - 2 * GAP - 2 * (CARD + GAP) * bool(down)
    parts = [
        box(0, 0, width, low + height + GAP, "#dff1fa", corner=0),
        box(left, y1, right - left, y2 - y1, "none", "#7a8b94", 24),
        at((width - inner) / 2, GAP + height + (middle - WATER_HEIGHT) / 2, "".join(_water(state, inner))),
        *(at(x, y, _card(state, (start + step) % count, height)) for step, (x, y) in enumerate(spots)),
    ]
    return picture("A position in Oceans", width, low + height + GAP + 6, parts, caption.caption(state))
