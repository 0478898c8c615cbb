"""A simple computer player, which looks one move ahead; the board at a glance; and other hexes for a drill."""

import re
from collections.abc import Sequence
from random import Random

from referee.games.survive import writer
from referee.games.survive.board import AT, COORDINATES, LAGOON, LANDINGS, distance, home
from referee.games.survive.effects import apply
from referee.games.survive.move import PASS, REPEL, Move
from referee.games.survive.pieces import COLOURS, HELD, RANGE, RED_BACKS, Cell
from referee.games.survive.state import State

_FIRM = {"beach": 0.0, "forest": 0.02, "mountain": 0.04}
_GROUND = {"beach": ".", "forest": "*", "mountain": "^"}
_KEY = ".beach *forest ^mountain ~landing  R red  ( ) boat  se serpent sh shark wh whale"
_HEX = 6
"""Characters across a hex."""


def _outlook(state: State, player: str) -> float:
    """A rough count of the explorers who will be saved, less a share of the others'."""
    board, owner, room = state.board, state.seats.owner, int(state.readings["boat-capacity"])
    busy = [(place, here) for place, here in board.items() if not here.is_empty]
    boats = [place for place, here in busy if here.boat is not None and len(here.boat) < room]
    beasts = [(place, creature) for place, here in busy for creature in here.creatures]

    def risk(place: str, harmless: str) -> float:
        near = (distance(place, lair) - RANGE[kind] for lair, kind in beasts if kind != harmless)
        return 0.85 if min(near, default=1) <= 0 else 1

    total = sum(1 if owner[explorer.colour] == player else -0.4 for explorer in state.safe)
    for place, here in busy:
        afoot = aboard = 0.0
        if here.boat:
            aboard = (0.85 - 0.06 * home(place)) * risk(place, "shark")
        if here.explorers and here.is_sea:
            afoot = (0.7 * 0.6 ** home(place) + 0.1 * (place in boats)) * risk(place, "whale")
        elif here.explorers:
            afoot = 0.3 + _FIRM[here.terrain] - 0.035 * min([6, *(distance(place, boat) for boat in boats)])
        for group, value in ((here.boat or (), aboard), (here.explorers, afoot)):
            total += sum(value if owner[explorer.colour] == player else -0.4 * value for explorer in group)
    return total


def announced(move: Move) -> str:
    return str(move._replace(what=HELD) if move.verb == "reveal" and move.what in RED_BACKS else move)


def choose(seen: State, player: str, moves: Sequence[Move], chance: Random) -> list[Move]:
    def worth(move: Move) -> float:
        after = apply(seen, move, [])
        while after.step == "defend":
            after = apply(after, PASS, [])
        return _outlook(after, player) + chance.random() / 1000

    if REPEL in moves:
        return [REPEL]
    # A sinking ends the movement, so it waits until no move gains anything.
    ranked = sorted(((worth(move), move) for move in moves), reverse=True)
    value, move = next((pair for pair in ranked if pair[1].verb != "sink"), ranked[0])
    sinking = next((move for _, move in ranked if move.verb == "sink"), move)
    return [move if value > _outlook(seen, player) + 0.005 else sinking]


def _pieces(here: Cell) -> str:
    aboard, others = ("".join(each.colour[0].upper() for each in group) for group in (here.boat or (), here.explorers))
    return f"({aboard})" * (here.boat is not None) + others + "".join(kind[:2] for kind in here.creatures)


def glance(seen: State, player: str) -> list[tuple[str, str]]:
    """A line for each row of hexes, without the outermost two while they are empty."""
    rows: dict[str, str] = {}
    crowded = []
    for place, (column, _) in sorted(COORDINATES.items(), key=lambda pair: pair[1][::-1]):
        here = seen.board[place]
        ground, pieces = "~" if place in LANDINGS else _GROUND.get(here.terrain, ""), _pieces(here)
        # The row's letter gives way to the pieces, and then the hex's number.
        tries = (name + ground + pieces for name in (place, place[1:], ""))
        if not (cell := next((text for text in tries if len(text) < _HEX + (text[0] == "(")), "")):
            cell = f"{place}{ground}+"
            crowded.append(place)
        rows[place[0]] = rows.get(place[0], "").ljust(column * _HEX // 2) + cell
    busy = {place[0] for place, here in seen.board.items() if not here.is_empty}
    lines = [("", f"{row}  {cells}") for row, cells in rows.items() if row not in "AM" or row in busy]
    spelled = writer.hexes(seen) if crowded else {}
    more = [("+", "; ".join(f"{place}: {spelled[place]}" for place in crowded))] * bool(crowded)
    return [*lines, ("", _KEY), *more, ("You", _standing(seen, player))]


def _standing(seen: State, player: str) -> str:
    owner = seen.seats.owner
    if waiting := sorted(str(each.worth) for each in seen.waiting if owner[each.colour] == player):
        return f"have explorers worth {', '.join(waiting)} to place, as in `place D4 worth {waiting[-1]}`."
    safe = ", ".join(f"{p} {sum(owner[each.colour] == p for each in seen.safe)}" for p in seen.seats.players)
    return f"hold {', '.join(seen.hands[player]) or 'no tile'}. Safe: {safe}."


def gloss(state: State, move: str, choices: Sequence[str]) -> str:
    return {"defend": "no defence", "creature": "move none"}.get(state.step, "") if move == str(PASS) else ""


def lifelike(text: str) -> str:
    return re.sub(rf"(?<!worth )\b([5-9]|\d\d)(?= ({'|'.join(COLOURS)})\b)", "4", text)


def moved(text: str, chance: Random) -> str:
    """Every hex mirrored and shifted alike. One that leaves the board makes the text unreadable, and so is dropped."""
    (across, down), middle = chance.choices((1, -1), k=2), COORDINATES[LAGOON]
    rows = chance.choice((0, 0, 1, -1))
    columns = rows + 2 * chance.choice((0, 0, 1, -1))

    def other(place: re.Match[str]) -> str:
        column, row = (at - centre for at, centre in zip(COORDINATES.get(place[0], (99, 99)), middle, strict=True))
        return AT.get((middle[0] + across * column + columns, middle[1] + down * row + rows), "Z9")

    colours = dict(zip(COLOURS, chance.sample(COLOURS, len(COLOURS)), strict=True))
    text = re.sub(rf"\b({'|'.join(COLOURS)})\b", lambda colour: colours[colour[0]], text)
    return re.sub(r"\b[A-M]\d\d?\b", other, text)
