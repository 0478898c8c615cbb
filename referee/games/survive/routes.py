"""Getting a piece from one hex to another, whatever the piece."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from referee.core.notes import Note
from referee.core.unknown import is_known
from referee.games.survive.board import HEXES, NEIGHBOURS, distance, graph
from referee.games.survive.case import Case
from referee.games.survive.pieces import SEA, UNTYPED, Cell
from referee.games.survive.state import State

Rule = Callable[[Cell], Note | None]
Route = tuple[str, ...]

BARRED, ENDS, PASSES = range(3)


class Traveller(dict[Cell, int]):
    """How one kind of piece travels. As a mapping, it remembers what its rules say of each hex.

    `enter` refuses a hex, and `stop` refuses going on from one, where there is an attack.
    """

    def __init__(self, enter: Rule, stop: Rule | None = None, ground: str = SEA, chain: str = "") -> None:
        super().__init__()
        self.enter, self.ground = enter, ground
        self.stop: Rule = stop or (lambda here: None)
        self.chain = chain
        """What an explorer steps along, where a way is the exception and open water the rule."""

    def __missing__(self, here: Cell) -> int:
        passage = self[here] = BARRED if self.enter(here) else ENDS if self.stop(here) else PASSES
        return passage

    def settled(self, here: Cell) -> Cell:
        return here.with_terrain(self.ground) if here.terrain == UNTYPED else here


def keep_to_sea(here: Cell) -> Note | None:
    if not here.is_sea:
        return Note("move.sea-only", "{target} is land, not sea.")
    return None


def reach(state: State, origin: str, traveller: Traveller, limit: int) -> list[str]:
    """Every hex where the traveller can certainly end."""
    board, seen, ends = state.board, {origin}, []
    ring: Sequence[str] = NEIGHBOURS[origin]
    for steps_left in reversed(range(limit)):
        onward: list[str] = []
        for target in ring:
            if target not in seen:
                seen.add(target)
                if passage := traveller[board[target].face]:
                    ends.append(target)
                    if steps_left and passage == PASSES:
                        onward += NEIGHBOURS[target]
        ring = onward
    return ends


def follow(case: Case, traveller: Traveller, limit: int, too_far: Note) -> Route:
    """Rule on the move's path, and return it. Given only two far ends, find the route between them."""
    route = case.move.path
    if len(route) == 2 and distance(*route) > 1:
        found = _find(case, traveller, limit, too_far)
        if found is None:
            return route
        route = found
    for origin, target in pairwise(route):
        if target not in NEIGHBOURS[origin]:
            text = "{origin} and {target} are not neighbours." if origin != target else "{origin} is where it starts."
            case.refuse(Note("move.adjacent", text), origin=origin, target=target)
            continue
        here = traveller.settled(case.state.board[target])
        if not case.refuse(traveller.enter(here), target=target):
            case.settle(target, traveller.ground)
            case.refuse(traveller.stop(here) if target != route[-1] else None, target=target)
    if len(route) - 1 > limit:
        # The way is named where it, and not the distance, makes the move too long.
        direct = {"via": ""} if len(route) - 1 == distance(route[0], route[-1]) else {}
        case.refuse(too_far, limit=limit, **route_facts(route) | direct)
    return route


def route_facts(route: Route) -> dict[str, object]:
    via = f" by way of {', '.join(route[1:-1])}" if len(route) > 2 else ""
    return {"origin": route[0], "target": route[-1], "length": len(route) - 1, "via": via, "places": route}


def _find(case: Case, traveller: Traveller, limit: int, too_far: Note) -> Route | None:
    """The shortest route that harms nobody on the way. With none, refuse with what blocks them all."""
    origin, target = case.move.path
    board = case.state.board
    ends = {"origin": origin, "target": target}
    barred = case.refuse(traveller.enter(traveller.settled(board[target])), target=target)
    if distance(origin, target) > limit and not traveller.chain:
        case.refuse(too_far, length=distance(origin, target), limit=limit, via="", **ends)
        return None
    if barred:
        return None

    def typed_way(place: str) -> bool:
        return is_known(board[place]) and traveller[board[place].face] == PASSES

    def settled_way(place: str) -> bool:
        return is_known(board[place]) and traveller[traveller.settled(board[place]).face] == PASSES

    def possible_way(place: str) -> bool:
        return not is_known(board[place]) or settled_way(place)

    # A route that needs no guess comes first. Following one through a `?` asks what is there.
    near = _within(origin, target, limit)
    for way in (typed_way, settled_way, possible_way):
        routes = _routes(origin, target, frozenset(filter(way, near)))
        if target in routes and len(routes[target]) - 1 <= limit:
            return tuple(routes[target])
    spends_moves = too_far.cites == "turn.three-moves"
    detour = _routes(origin, target, frozenset(filter(possible_way, HEXES))).get(target) if spends_moves else None
    if traveller.chain and not detour:
        text = "{origin} and {target} are not neighbours, and no chain of {chain} joins them."
        case.refuse(Note("move.adjacent", text), chain=traveller.chain, **ends)
        return None
    for place in () if traveller.chain else _blockers(routes, target, limit):
        here = traveller.settled(board[place])
        case.settle(place, traveller.ground)
        case.refuse(traveller.enter(here) or traveller.stop(here), target=place, places=(origin, target))
    if detour or not _blockers(routes, target, limit):
        # With nothing in the way, it is the edge of the board that makes the route too long.
        detour = detour or _routes(origin, target, frozenset(HEXES))[target]
        case.refuse(too_far, limit=limit, **route_facts(tuple(detour)) | {"via": ""})
    return None


@lru_cache(maxsize=4096)
def _within(origin: str, target: str, limit: int) -> list[str]:
    """The hexes that a route of legal length could cross."""
    return [place for place in HEXES if distance(origin, place) + distance(place, target) <= limit]


@lru_cache(maxsize=1024)
def _routes(origin: str, target: str, open_hexes: frozenset[str]) -> dict[str, list[str]]:
    import networkx as nx

    passable = open_hexes | {origin, target}
    return dict(nx.single_source_shortest_path(nx.subgraph_view(graph(), filter_node=passable.__contains__), origin))


def _blockers(routes: dict[str, list[str]], target: str, limit: int) -> list[str]:
    """The closed hexes that a route of legal length would have to cross."""
    return list(
        dict.fromkeys(
            place
            for reached, route in routes.items()
            for place in NEIGHBOURS[reached]
            if place not in routes and len(route) + distance(place, target) <= limit
        )
    )
