"""The shortest way to safety for one explorer, while everybody else stands still."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from referee.core.notes import Loss, Note
from referee.games.survive import listing, movers
from referee.games.survive.board import HEXES, ISLAND, distance, home
from referee.games.survive.boats import control
from referee.games.survive.effects import apply
from referee.games.survive.move import Move
from referee.games.survive.state import OPEN, State
from referee.games.survive.threats.marking import find
from referee.games.survive.threats.turns import on_turn

FETCHED_FROM = 4
"""A boat is brought to the explorer from no further off."""
_SHORE = min(map(home, ISLAND))


def shortest(table: State, player: str) -> list[list[str]]:
    """In the fewest turns, and then the fewest moves in the last. A* search, over the engine's own moves."""
    allowance = table.allowance
    under_way = table.turn == player and table.step in (OPEN, "tile", "move") and table.moves_left != 0
    start = on_turn(table, player, table.moves_left or allowance if under_way else allowance)
    if not under_way:
        start = _next_turn(start)
    order, seen = count(), set()
    waiting: list[tuple[float, int, int, int, int, State, str, list[list[str]]]] = [(0, 0, 0, 0, 0, start, "", [[]])]
    while waiting:
        *_, spent, state, fetched, way = heappop(waiting)
        if not (marked := find(state)):
            return way
        if (key := (*marked, state.moves_left, fetched)) in seen:
            continue
        seen.add(key)
        steps: list[tuple[int, State, str, list[list[str]]]] = []
        for move, own in _moves(state, fetched) if state.moves_left else ():
            after = apply(state, own, events := list[Note]())
            if not any(isinstance(event, Loss) for event in events):
                towed = move.path[-1] if move.verb == "sail" and not marked[1] else fetched
                steps.append((spent + 1, after, towed, [*way[:-1], [*way[-1], str(move)]]))
        if way[-1] or len(way) == 1:
            steps.append((spent + (state.moves_left or 0), _next_turn(state), fetched, [*way, []]))
        for cost, after, towed, longer in steps:
            rank = cost + _at_least(after)
            heappush(waiting, (rank, -cost, sum(map(len, longer)), next(order), cost, after, towed, longer))
    return []


def _next_turn(state: State) -> State:
    twin = state.copy()
    twin.end_turn()
    twin.turn, twin.step = state.turn, "move"
    return twin


def _boats(state: State) -> list[str]:
    return [place for place, here in state.board.items() if here.boat is not None]


def _moves(state: State, fetched: str) -> Iterator[tuple[Move, Move]]:
    """Each as it is listed, and as the marked explorer makes it. One boat may be fetched."""
    marked = find(state)
    assert marked
    place, aboard, explorer = marked
    here = state.board[place]
    boats = [] if aboard else [fetched] if fetched else _boats(state)
    for move in listing.movements(state, sorted({place, *boats}, key=HEXES.index)):
        origin = move.path[0]
        if move.verb == "sail":
            closer = distance(move.path[1], place) < distance(origin, place) <= FETCHED_FROM
            if origin == place if aboard else closer and fetched in ("", origin):
                yield move, move
            continue
        own = origin == place and move.pick.colour in ("", explorer.colour) and explorer in movers.able(move, here)
        if own and not movers.hindered(move, explorer, here, state.readings):
            yield move, move._replace(who=(explorer._replace(swum=""),))


def _at_least(state: State) -> float:
    """Moves, counting those that a turn lets go unused: by boat, or by swimming a hex a turn."""
    if not (marked := find(state)):
        return 0
    place, aboard, _ = marked
    far, here = home(place), state.board[place]
    if aboard and not control(state.turn, here, state.seats):
        return far + 1
    boats = [other for other in _boats(state) if other != place or not aboard]
    by_boat = ((distance(place, boat) + far + home(boat)) / 2 + 1 for boat in boats)
    swum = far if here.is_sea else min(far, _SHORE)
    return max(far + 1, min([*by_boat, far - swum + (swum - 1) * state.allowance + 1]))
