"""The legal moves, from the same rule functions that explain a refusal.

Whether a step is legal splits into what may leave a hex and what may enter one. Each half is
worked out once for each kind of hex, as a set of bits, and a step is legal where both have its bit.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from referee.core.readings import Readings
from referee.games.survive import (
    backs,
    boarding,
    boats,
    creatures,
    defence,
    held_tiles,
    island,
    landing,
    movers,
    setup,
    sinking,
    swimming,
    turn,
    walking,
)
from referee.games.survive.board import NEIGHBOURS
from referee.games.survive.move import PASS, ROLLS, Move, moves_to
from referee.games.survive.pieces import Cell, Explorers
from referee.games.survive.state import OPEN, Seating, State

_STEPS = ("walk", "board", "swim", "sail")
_STAYS = (("board", ""), ("jump", ""), ("land", "boat"), ("land", "water"))
_STEP_BITS = len(_STEPS)
_SINKS = moves_to("sink")


_CHOICES = {"setup": setup.placings, "reveal": backs.reveals, "rescue": backs.rescues, "defend": defence.replies}


class _Entries(dict[Cell, int]):
    """For each kind of hex, the steps that may end in it."""

    def __init__(self, readings: Readings) -> None:
        super().__init__()
        self._travellers = (walking.WALKER, boarding.boarder(readings), swimming.SWIMMER, boats.EMPTY_BOAT)

    def __missing__(self, here: Cell) -> int:
        bits = self[here] = sum(1 << bit for bit, traveller in enumerate(self._travellers) if traveller[here])
        return bits


class _Exits(dict[Cell, int]):
    """For each kind of hex, the steps and then the stays that one player may start in it."""

    def __init__(self, readings: Readings, seats: Seating, player: str, who: Explorers) -> None:
        super().__init__()
        self._readings, self._seats, self._player, self.who = readings, seats, player, who
        steps = [Move(verb, ("", ""), "", who) for verb in _STEPS]
        self._kinds = steps + [Move(verb, ("",), what, who) for verb, what in _STAYS]

    def __missing__(self, here: Cell) -> int:
        bits = self[here] = sum(1 << bit for bit, move in enumerate(self._kinds) if self._may_start(move, here))
        return bits

    def _may_start(self, move: Move, here: Cell) -> bool:
        if move.verb == "sail":
            listed_already = bool(self.who) and self.who[0].colour != self._player
            return not listed_already and not boats.control(self._player, here, self._seats)
        if move.verb == "board" and len(move.path) == 1 and boarding.room_aboard(here, self._readings):
            return False
        explorer = movers.choose(move, self._seats.colours_of[self._player], here, self._readings)
        return explorer is not None and not movers.hindered(move, explorer, here, self._readings)


@lru_cache(maxsize=256)
def _tables(readings: Readings, seats: Seating, player: str) -> tuple[_Entries, list[_Exits]]:
    return _entries(readings), [_Exits(readings, seats, player, who) for who in movers.picks(seats.colours_of[player])]


_entries = lru_cache(maxsize=64)(_Entries)


@cache
def _steps(origin: str, who: Explorers) -> list[tuple[str, list[tuple[Move, ...]]]]:
    """For each neighbour, the steps to it under each set of bits."""
    neighbours = []
    for target in NEIGHBOURS[origin]:
        by_bits: list[tuple[Move, ...]] = [()]
        for verb in _STEPS:
            step = Move(verb, (origin, target), "", () if verb == "sail" else who)
            by_bits += [(*steps, step) for steps in by_bits]
        neighbours.append((target, by_bits))
    return neighbours


@cache
def _stays(origin: str, bits: int, who: Explorers) -> list[Move]:
    stays = [Move(verb, (origin,), what, who) for bit, (verb, what) in enumerate(_STAYS) if bits >> bit & 1]
    return [move for move in stays if move.verb != "land" or not landing.at_landing(origin)]


def movements(state: State, origins: Sequence[str] = ()) -> list[Move]:
    """From those hexes, or else from all."""
    board = state.board
    cells = [(origin, board[origin]) for origin in origins] if origins else board.items()
    entries, tables = _tables(state.readings, state.seats, state.turn)
    moves: list[Move] = []
    for exits in tables:
        who = exits.who
        for origin, here in cells:
            if here.has_movers and (bits := exits[here.face]):
                if stays := bits >> _STEP_BITS:
                    moves += _stays(origin, stays, who)
                for target, steps in _steps(origin, who):
                    moves += steps[bits & entries[board[target].face]]
    return moves


def legal_moves(state: State) -> list[Move]:
    step = state.step
    if step in ("move", "tile", "sink", OPEN):
        return _up_to_sinking(state)
    if step == "roll":
        return ROLLS.copy()
    if step == "creature":
        return creatures.creature_moves(state) + ([] if creatures.must_move(state) else [PASS])
    if step == "over":
        return []
    return _CHOICES[step](state)


def _up_to_sinking(state: State) -> list[Move]:
    moves = []
    hand = state.hands[state.turn]
    if hand and state.step in ("tile", OPEN) and not turn.may_play_tile(state):
        for tile in dict.fromkeys(hand):
            moves += held_tiles.plays(state, tile)
    if not turn.may_move(state):
        moves += movements(state)
    tiles = sinking.sinkable(state)
    moves += map(_SINKS.__getitem__, tiles) if tiles or island.has_tiles(state) else ROLLS
    return moves
