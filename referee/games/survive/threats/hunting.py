"""How the other players could take one explorer: a sailing or a sinking to prepare, and then the die."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from referee.core.notes import Loss, Note
from referee.core.outlook import Threat
from referee.core.unknown import Question
from referee.games.survive import creatures, listing, sinking
from referee.games.survive.attacks import strike
from referee.games.survive.board import distance
from referee.games.survive.effects import apply
from referee.games.survive.move import PASS, Move
from referee.games.survive.pieces import BACKS_UNDER, CREATURES, GREEN_BACKS, HELD, RANGE, SEA, TERRAINS
from referee.games.survive.routes import reach
from referee.games.survive.state import State
from referee.games.survive.threats.marking import find
from referee.games.survive.threats.turns import Turn, on_turn

NEAR = 3
"""A tile further off than this is not looked at."""
_UNDER_THE_TILE = {"shark": "A shark under the tile", "whirlpool": "A whirlpool", "volcano": "The volcano"}
Key = tuple[str, ...]
"""A kind of threat, of which only the likeliest is kept."""


class Prepared(NamedTuple):
    state: State
    turn: int = 0
    """The first of the turns whose roll comes after it."""
    moves: tuple[str, ...] = ()
    events: tuple[Note, ...] = ()
    back: str = ""
    odds: Fraction = Fraction(1)
    sunk: str = ""


def threats(state: State, turns: Sequence[Turn], no_volcano: bool) -> tuple[Fraction, dict[Key, Threat]]:
    """The chance of the marked explorer's loss under the best plan, and the threats.

    With `no_volcano`, all the odds are given that it does not come up.
    """
    best, found = Fraction(0), dict[Key, Threat]()
    for plan in _plans(state, turns, no_volcano):
        total = Fraction(0)
        for prepared in plan:
            chance, ways = _hunt(prepared, turns[prepared.turn :])
            total += chance * prepared.odds
            for key, threat in ways:
                if key not in found or (threat.chance, len(found[key].moves)) > (found[key].chance, len(threat.moves)):
                    found[key] = threat
        best = max(best, total)
    return best, found


def _plans(state: State, turns: Sequence[Turn], no_volcano: bool) -> Iterator[list[Prepared]]:
    """Each is a choice, with the ways in which a tile's back can make it turn out."""
    if state.step == "reveal":
        yield _revealed(Prepared(state), no_volcano)
        state = apply(state, Move("reveal", (), HELD), [])
    start = Prepared(state)
    while start.state.step == "defend":
        start = _after(start, PASS)._replace(moves=())
    yield [start]
    if marked := find(start.state):
        for index, turn in enumerate(turns):
            yield from ([each] for each in _sailings(start._replace(turn=index), turn) if marked[1])
        for tile in (tile for tile, here in state.board.items() if here.is_tile and distance(tile, marked[0]) <= NEAR):
            with suppress(Question):
                if sunk := _sinking(start, tile, turns):
                    yield _revealed(sunk, no_volcano)


def _after(before: Prepared, move: Move, player: str = "") -> Prepared:
    state = apply(before.state, move, events := list[Note]())
    told = f"{player}: {move}" if player else str(move)
    return before._replace(state=state, moves=(*before.moves, told), events=(*before.events, *events))


def _sailings(start: Prepared, turn: Turn) -> Iterator[Prepared]:
    """Wherever this player can take the explorer's boat, after boarding it if need be."""
    ring, seen = [start._replace(state=on_turn(start.state, turn.player, turn.moves))], set()
    for _ in range(turn.moves * (turn.player not in start.state.retired)):
        earlier, ring = ring, []
        for before in earlier:
            if not (marked := find(before.state)) or not marked[1]:
                continue
            for move in listing.movements(before.state):
                sails = move.verb == "sail" and move.path[0] == marked[0]
                key = move.path[-1], before.state.board[marked[0]].boat, sails
                if (sails or (move.verb == "board" and move.path[-1] == marked[0])) and key not in seen:
                    seen.add(key)
                    ring.append(after := _after(before, move, turn.player * (not before.moves)))
                    yield from [after] * sails


def _sinking(start: Prepared, tile: str, turns: Sequence[Turn]) -> Prepared | None:
    """The soonest that a tile can go. Those that must go first are taken from as near to it as they can be."""
    ring = [start]
    for index, turn in enumerate(turns):
        earlier, ring = (ring, []) if turn.sinks else ([], ring)
        for before in earlier:
            before = before._replace(state=on_turn(before.state, turn.player, 0), turn=index)
            choices = sorted(sinking.sinkable(before.state), key=lambda place: distance(place, tile))
            # Nobody sinks a tile against themselves, unless there is no other. A fragment has others, not typed.
            if tile in choices and (turn.hostile or (len(choices) == 1 and before.state.complete)):
                return _after(before, Move("sink", (tile,)), turn.player)
            ring += [before] * (not before.state.complete)
            if _tiles_before(before.state, tile) < sum(later.sinks for later in turns[index:]):
                harmless = [place for place in choices if place != tile][: 3 if len(ring) < 6 else 0]
                sunk = (_after(before, Move("sink", (place,)), turn.player) for place in harmless)
                ring += [each._replace(state=apply(each.state, Move("reveal", (), HELD), [])) for each in sunk]
    return None


def _tiles_before(state: State, tile: str) -> int:
    terrain = state.board[tile].terrain
    lower = TERRAINS[: TERRAINS.index(terrain)] if terrain in TERRAINS else ()
    return sum(here.terrain in lower for here in state.board.values())


def _revealed(sunk: Prepared, no_volcano: bool) -> list[Prepared]:
    assert sunk.state.sunk
    place, terrain = sunk.state.sunk
    backs = BACKS_UNDER.get(terrain) or [back for backs in BACKS_UNDER.values() for back in backs]
    mix = [back if back in GREEN_BACKS else HELD for back in backs if not (no_volcano and back == "volcano")]
    outcomes = []
    for back, count in Counter(mix).items():
        with suppress(Question):
            after = _after(sunk, Move("reveal", (), back))
            outcomes.append(after._replace(back=back, odds=Fraction(count, len(mix)), sunk=place))
    return outcomes


def _hunt(prepared: Prepared, turns: Sequence[Turn]) -> tuple[Fraction, list[tuple[Key, Threat]]]:
    state, back = prepared.state, prepared.back
    marked = find(state)
    losses = [event for event in prepared.events if isinstance(event, Loss)]
    if not marked:
        rules = [f"survive.{event.cites.partition('/')[0]}" for event in losses[-1:]]
        cause = _UNDER_THE_TILE.get(back, "Sailing it into a creature")
        cause = cause if prepared.moves else "The attack that is under way"
        return Fraction(1), [
            ((cause,), Threat(cause, [*prepared.moves], True, None, prepared.odds if back else None, rules))
        ]
    place, aboard, _ = marked
    dice = [turn.faces for turn in turns if turn.faces]
    routes = {kind: route for kind in CREATURES if (route := _route(state, kind, place, len(dice))) is not None}
    rolls = [Counter(faces) for faces in product(*dice)]
    fatal: set[int] = set()
    ways: list[tuple[Key, Threat]] = []
    for kinds in (("serpent",), ("whale", "shark"), ("whale",)) if aboard else (("serpent",), ("shark",)):
        if not set(kinds) <= set(routes) or not (rules := _strikes(state, place, kinds)):
            continue
        enough = {n for n, rolled in enumerate(rolls) if all(rolled[kind] >= len(routes[kind]) for kind in kinds)}
        kills = kinds != ("whale",)
        fatal |= enough if kills else set()
        moves = [str(each) for kind in kinds for step in routes[kind] for each in (Move("roll", (), kind), step)]
        is_new = back in kinds and any(route and route[0].path[0] == prepared.sunk for route in [routes[back]])
        if enough and (is_new or back in ("", HELD)) and (kills or routes.get("shark") != []):
            text = " and ".join(f"{'a new' if is_new and kind == back else 'a'} {kind}" for kind in kinds).capitalize()
            told = [*(move for move in prepared.moves if move != f"reveal {HELD}"), *moves]
            threat = Threat(
                text, told, kills, Fraction(len(enough), len(rolls)), prepared.odds if is_new else None, rules
            )
            ways.append(((text,), threat))
    return Fraction(len(fatal), len(rolls)), ways


def _strikes(state: State, place: str, kinds: Sequence[str]) -> list[str]:
    """The rules under which those creatures would do harm there."""
    twin, events = state.copy(), list[Note]()
    twin.board[place] = state.board[place].with_creatures(tuple(kinds))
    strike(twin, place, events)
    return [*dict.fromkeys(f"survive.{event.cites}" for event in events)] if state.board[place].terrain == SEA else []


def _route(state: State, kind: str, target: str, rolls: int) -> list[Move] | None:
    """The fewest moves that bring a creature of this kind there. Creatures are never in one another's way."""
    traveller, limit = creatures.hunter(kind, state.readings), RANGE[kind]

    def onward(origin: str, left: int) -> list[Move] | None:
        if origin == target or distance(origin, target) > limit * left:
            return [] if origin == target else None
        for place in sorted(reach(state, origin, traveller, limit), key=lambda place: distance(place, target)):
            if (rest := onward(place, left - 1)) is not None:
                return [Move(kind, (origin, place)), *rest]
        return None

    lairs = creatures.lairs(state, kind) if state.board[target].is_sea else []
    found = (onward(lair, left) for left in range(rolls + 1) for lair in lairs)
    return next((route for route in found if route is not None), None)
