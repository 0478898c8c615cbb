"""Which tile may sink."""

from referee.core.notes import Note
from referee.core.words import a, plural
from referee.games.survive.board import ISLAND, LAGOON, NEIGHBOURS
from referee.games.survive.case import Case
from referee.games.survive.island import Slots, others_coastal, others_left, shore, slots, terrain_of, touches_sea
from referee.games.survive.move import Move
from referee.games.survive.pieces import SEA, TERRAINS, TILE, UNTYPED
from referee.games.survive.state import State

NAMED = 4
"""How many of the tiles in the way a refusal names."""


def order(state: State, island: Slots, terrain: str) -> Note | None:
    lower = TERRAINS[: TERRAINS.index(terrain)]
    for kind in lower:
        if tiles := island[kind]:
            text = "{origin} is a {terrain}, and there is still a {kind} on {places}."
            return Note("sink.order", text, terrain=terrain, kind=kind, places=tiles[:NAMED])
    for kind in lower:
        if others_left(state, island, kind):
            return Note(
                "sink.order",
                "{origin} is a {terrain}, and a {kind} is still on the island.",
                terrain=terrain,
                kind=kind,
            )
    return None


def coast(state: State, island: Slots, place: str, terrain: str) -> Note | None:
    """Refuses an enclosed tile while another of its terrain touches the sea."""
    if touches_sea(state, place):
        return None
    if coastal := next((other for other in island[terrain] if shore(state, other)), None):
        return Note(
            "sink.coast",
            "{origin} touches no sea hex, and the {terrain} on {target} does.",
            terrain=terrain,
            target=coastal,
        )
    if others_coastal(state, island, terrain) or any(touches_sea(state, other) for other in island[terrain]):
        return Note("sink.coast", "{origin} touches no sea hex, and another {terrain} does.", terrain=terrain)
    return None


def sinkable(state: State) -> list[str]:
    """Remembered in the state, since the island changes only when a tile sinks."""
    if state.sinkable is None or state.sinkable[0] is not state.readings:
        island = slots(state)
        for place in (*island[TILE], *(slot for slot in state.vague if slot in island[UNTYPED])):
            terrain_of(state, place)  # asks, since it could be any terrain
        terrain = next((kind for kind in TERRAINS if island[kind]), None)
        tiles = island[terrain] if terrain and not order(state, island, terrain) else []
        state.sinkable = state.readings, [place for place in tiles if not coast(state, island, place, terrain or "")]
    return state.sinkable[1]


def judge_sink(case: Case) -> None:
    (place,) = case.move.path
    case.settle(place, TILE)
    state = case.state
    if state.board[place].is_sea:
        lagoon = Note("sink.lagoon", "{origin} is the lagoon.") if place == LAGOON else None
        case.refuse(Note("move.piece-present", "{origin} has no tile; it is sea."), lagoon, origin=place)
        return
    island, terrain = slots(state), terrain_of(state, place)
    too_early = order(state, island, terrain)
    case.refuse(too_early, origin=place)
    if too_early and (blocking := too_early.facts.get("places")):
        _refuse_past_enclosed(case, island, too_early.facts["kind"], blocking)
    if case.refuse(coast(state, island, place, terrain), origin=place) and LAGOON in NEIGHBOURS[place]:
        case.refuse(Note("sink.lagoon/coast", "Only the lagoon on {target} lies beside it.", target=LAGOON))
    if not case.refusals:
        _allow(case, place, terrain)
    case.plan.append(case.move)


def _refuse_past_enclosed(case: Case, island: Slots, kind: str, blocking: list[str]) -> None:
    """Players most often skip a tile because it is enclosed, so the ruling names that rule too."""
    if not any(touches_sea(case.state, place) for place in island[kind]):
        case.refuse(
            Note(
                "sink.enclosed", "The {kind} on {places} is enclosed, and still goes first.", kind=kind, places=blocking
            )
        )


def _allow(case: Case, place: str, terrain: str) -> None:
    lower = TERRAINS[: TERRAINS.index(terrain)]
    rank = f"no {' or '.join(lower)} is left" if lower else f"{plural(terrain)} go first"
    case.allow("sink.order", "{origin} is {tile}, and {rank}.", origin=place, tile=a(terrain), rank=rank)
    beside = shore(case.state, place)
    if not touches_sea(case.state, place):
        case.allow(
            "sink.enclosed", "{origin} is enclosed, and no {terrain} touches the sea.", origin=place, terrain=terrain
        )
    elif beside is None:
        case.allow("sink.coast", "{origin} touches the sea.", origin=place)
    else:
        cites = "sink.lagoon/coast" if beside == LAGOON else "sink.coast/sunken" if beside in ISLAND else "sink.coast"
        case.allow(cites, "{origin} touches the sea on {target}.", origin=place, target=beside)


def apply_sink(state: State, move: Move, events: list[Note]) -> None:
    (place,) = move.path
    here = state.board[place]
    state.board[place] = here.with_terrain(SEA)
    # A slot is still untyped here when the sinking is legal whatever its terrain.
    terrain = TILE if here.terrain == UNTYPED else here.terrain
    state.step, state.sunk, state.last_sunk, state.sinkable = "reveal", (place, terrain), place, None
    events.append(Note("sink.required", "The {terrain} on {origin} sinks.", terrain=terrain, origin=place))
    if here.explorers:
        events.append(
            Note("sink.falls", "That leaves {fallen:swimmer} on {origin}.", fallen=here.explorers, origin=place)
        )
