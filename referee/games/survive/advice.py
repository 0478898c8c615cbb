"""What a refused player could do instead, and what a list of moves leaves out."""

from collections.abc import Callable, Iterator

from referee.core.game import Attempt
from referee.core.notes import Loss, Note
from referee.core.words import listed, sentence
from referee.games.survive import held_tiles, island, movers, setup, turn
from referee.games.survive.board import ISLAND, distance
from referee.games.survive.effects import apply
from referee.games.survive.hands import may_hold
from referee.games.survive.judge import judge, open_case
from referee.games.survive.listing import legal_moves, movements
from referee.games.survive.move import ANY, EXPLORER_VERBS, STEP_OF, TILE_VERBS, Move
from referee.games.survive.pieces import CREATURES, HELD, RED_BACKS, UNTYPED
from referee.games.survive.state import MORE, OPEN, State

_FAR = 99


def instead(state: State, attempt: Attempt[Move]) -> Iterator[str]:
    scene, wanted = open_case(state, attempt).state, attempt.move
    if scene.step == "over":
        return
    own = attempt.player in (None, scene.decider)
    prefix = "" if own and (not attempt.player or scene.decider == state.decider) else f"{scene.decider}: "
    moves = [_discreet(move) for move in legal_moves(scene) if move.verb not in TILE_VERBS]
    if wanted.what == "boat" and scene.step == "setup" and not scene.complete:
        moves = setup.berths(scene)
    if (
        own
        and wanted.verb in TILE_VERBS
        and not turn.may_play_tile(scene)
        and may_hold(scene.hands[scene.turn], wanted.tile)
    ):
        moves = held_tiles.plays(scene, wanted.tile) or moves
    if own and STEP_OF.get(wanted.verb) == "move" and not turn.timing(scene, wanted):
        for route in _detours(scene, wanted):
            yield prefix + ", then ".join(map(str, route))
    same_piece = [
        m for m in moves if m.path and m.path[:1] == wanted.path[:1] and STEP_OF.get(m.verb) == STEP_OF.get(wanted.verb)
    ]
    nearest = sorted(same_piece or moves, key=lambda move: (_gap(move, wanted), move.verb != wanted.verb))[:30]
    # What loses a piece comes last, unless harm is the point, as it is for a creature.
    nearest.sort(key=lambda move: move.verb not in CREATURES and _loses(scene, move))
    yield from (f"{prefix}{move}" for move in nearest)


def _discreet(move: Move) -> Move:
    return move._replace(what=HELD) if move.verb == "reveal" and move.what in RED_BACKS else move


def _gap(move: Move, wanted: Move) -> tuple[int, int]:
    if not (move.path and wanted.path):
        return _FAR, _FAR
    return distance(move.path[-1], wanted.path[-1]), distance(move.path[0], wanted.path[0])


def _loses(state: State, move: Move) -> bool:
    events: list[Note] = []
    apply(state, move, events)
    return any(isinstance(event, Loss) for event in events)


def _detours(state: State, wanted: Move) -> Iterator[list[Move]]:
    """Ways to the same goal this turn: by other kinds of step, or by first clearing the way."""
    here = state.board[wanted.path[0]]
    own = movers.matching(ANY, state.seats.colours_of[state.turn], here.everyone)
    if wanted.verb in EXPLORER_VERBS and own:
        aboard = any(explorer in (here.boat or ()) for explorer in own) and (
            movers.starts_aboard(wanted, here) or not any(e in here.explorers for e in own)
        )
        if route := _journey(state, wanted.path[0], aboard, lambda move: _achieves(move, wanted)):
            yield route
            return
    for move in movements(state):
        if {move.path[0], move.path[-1]} & set(wanted.path) and not _loses(state, move):
            goal = wanted
            if wanted.verb == "board" and move.verb == "sail" and move.path[0] == wanted.path[-1]:
                # The boat comes to the explorer.
                goal = wanted._replace(path=tuple(dict.fromkeys((wanted.path[0], move.path[-1]))))
            case = judge(apply(state, move, []), Attempt(None, goal))
            if not case.refusals and not case.presumed:
                yield [move, goal]
                return


def _achieves(move: Move, wanted: Move) -> bool:
    if "land" in (move.verb, wanted.verb):
        return move.verb == wanted.verb
    return (
        move.path[-1] == wanted.path[-1]
        and (wanted.verb != "board" or move.verb == "board")
        and (len(wanted.path) > 1 or move.verb == wanted.verb)
    )


def _journey(state: State, place: str, aboard: bool, arrived: Callable[[Move], bool]) -> list[Move] | None:
    """The fewest harmless moves that take one explorer to its goal."""
    frontier: list[tuple[State, str, bool, list[Move]]] = [(state, place, aboard, [])]
    seen = {(place, aboard)}
    for now, place, aboard, route in frontier:
        for move in [] if turn.may_move(now) else movements(now):
            by_boat = move.verb == "sail" or movers.starts_aboard(move, now.board[move.path[0]])
            if move.path[0] != place or by_boat != aboard or _loses(now, move):
                continue
            if arrived(move):
                return [*route, move]
            end = move.path[-1], move.verb in ("sail", "board")
            if end not in seen and move.verb != "land":
                seen.add(end)
                frontier.append((apply(now, move, []), *end, [*route, move]))
    return None


def piece(state: State, move: Move) -> tuple[str, tuple[str, ...]]:
    origin = move.path[:1]
    if move.verb in TILE_VERBS:
        return f"{move.tile} tile, from {origin[0]}", origin
    if move.verb in (*CREATURES, "sail"):
        return f"{'boat' if move.verb == 'sail' else move.verb} on {origin[0]}", origin
    if move.verb in EXPLORER_VERBS:
        here = state.board[origin[0]]
        role = "passenger" if movers.starts_aboard(move, here) else "swimmer" if here.is_sea else "explorer"
        return f"{move.who[0] if move.who else state.turn} {role} on {origin[0]}", origin
    headings = {
        "place": move.what or "explorer",
        "sink": "tiles",
        "reveal": "tile back",
        "rescue": "new boat",
        "roll": "die",
    }
    return headings.get(move.verb, "defence" if state.step == "defend" else "no creature"), origin


def unlisted(state: State) -> list[str]:
    notes = []
    step, player = state.step, state.decider
    untyped = island.slots(state)[UNTYPED]
    if untyped and step in (OPEN, "tile", "move", "creature", "setup"):
        reach = 3 if step == "creature" else 1
        colours = state.seats.colours_of[player]
        starts = [
            place
            for place, here in state.cells().items()
            if (
                state.rolled in here.creatures
                if step == "creature"
                else here.boat is not None or any(e.colour in colours for e in here.everyone)
            )
        ]
        near = [slot for slot in untyped if any(distance(slot, start) <= reach for start in starts)]
        if near:
            notes.append(f"Typing these island slots could add more: {listed(near)}.")
    if untyped and step in (OPEN, "tile", "move", "sink", "setup"):
        notes.append(f"{len(untyped)} of the {len(ISLAND)} island slots are not typed, and any may hold a tile.")
    if {MORE, HELD} & set(state.hands[player]):
        if step in (OPEN, "tile"):
            notes.append(sentence(f"{player}'s hand is not known, so held tiles may add more."))
        elif step == "defend":
            notes.append(f"`repel` needs the tile, and {player}'s hand is not known.")
    return notes
