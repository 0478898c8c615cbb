"""Playing a dolphin, a wind or a tile that moves a creature."""

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.words import tallied
from referee.games.survive import boats, creatures, movers, swimming
from referee.games.survive.attacks import EATS_SWIMMERS, lurking
from referee.games.survive.case import Case
from referee.games.survive.hands import discard, judge_holding
from referee.games.survive.move import Move, moves_to
from referee.games.survive.pieces import RANGE, SEA, Cell, Explorer
from referee.games.survive.routes import Traveller, follow, keep_to_sea, reach, route_facts
from referee.games.survive.state import State


def _swimmer_attacked(here: Cell) -> Note | None:
    if creature := lurking(here, EATS_SWIMMERS):
        return Note(
            "tile.hazards",
            "The {creature} on {target} would take the swimmer, so the ride ends there.",
            creature=creature,
        )
    return None


_DOLPHIN = Traveller(keep_to_sea, _swimmer_attacked)
_BLOWN = Traveller(boats.open_water, lambda here: boats.attacked(here, "tile.hazards"))


def _traveller(verb: str, here: Cell) -> Traveller:
    return _DOLPHIN if verb == "dolphin" else _BLOWN if here.boat else boats.EMPTY_BOAT


def goes_anywhere(verb: str, readings: Readings) -> bool:
    return verb == "relocate" or readings["dolphin-wind-range"] == "anywhere"


def vacant(verb: str, here: Cell) -> Note | None:
    """For a tile that sends a piece to any empty sea hex."""
    if here.is_sea and not here.is_empty:
        cites = (
            f"tile.{verb}/range" if verb != "relocate" else "tile.relocate" if here.everyone else "tile.relocate/empty"
        )
        return Note(cites, "{target} is not empty: it has {pieces}.", pieces=tallied(here.pieces))
    return keep_to_sea(here)


_LIFTED = Traveller(lambda here: vacant("relocate", here))


def becalmed(here: Cell, readings: Readings) -> Note | None:
    if here.boat == () and readings["wind-empty-boat"] == "no":
        return Note("tile.wind/empty", "The boat on {origin} is empty.")
    return None


def plays(state: State, tile: str) -> list[Move]:
    """Every way to play one tile, for the player on turn."""
    verb, _, creature = tile.replace("move ", "relocate ").partition(" ")
    if verb not in RANGE and verb != "relocate":
        return []
    anywhere = goes_anywhere(verb, state.readings)
    starts = _starts(state, verb, creature)
    cells = state.board.items() if anywhere and starts else ()
    free = [place for place, here in cells if here.is_empty and _LIFTED[here]]
    moves: list[Move] = []
    for origin, who in starts:
        targets = free if anywhere else reach(state, origin, _traveller(verb, state.board[origin]), RANGE[verb])
        moves += map(moves_to(verb, origin, creature, who).__getitem__, targets)
    return moves


def _starts(state: State, verb: str, creature: str) -> list[tuple[str, tuple[Explorer, ...]]]:
    if verb == "relocate":
        return [(place, ()) for place in creatures.lairs(state, creature)]
    cells = [(place, here) for place, here in state.board.items() if here.has_movers and here.is_sea]
    if verb == "wind":
        player, seats = state.turn, state.seats
        return [
            (place, ())
            for place, here in cells
            if here.boat is not None and not (boats.control(player, here, seats) or becalmed(here, state.readings))
        ]
    colours = state.seats.colours_of[state.turn]
    return [
        (place, who)
        for place, here in cells
        if here.explorers
        for who in movers.picks(colours)
        if movers.choose(Move(verb, (place,), "", who), colours, here, state.readings)
    ]


def judge_play(case: Case) -> None:
    move = case.move
    judge_holding(case, move.tile)
    if not _judge_piece(case):
        return
    route = move.path
    ends = {"origin": route[0], "target": route[-1]}
    cites = "tile.relocate" if move.verb == "relocate" else f"tile.{move.verb}/range"
    if goes_anywhere(move.verb, case.state.readings):
        case.settle(route[-1], SEA)
        case.refuse(vacant(move.verb, case.state.board[route[-1]]), **ends)
        case.allow(cites, "{target} is an empty sea hex.", **ends)
    else:
        too_far = Note(cites, "{origin} to {target}{via} is {length:hex}.")
        route = follow(case, _traveller(move.verb, case.state.board[route[0]]), RANGE[move.verb], too_far)
        text = "The {verb} goes {length:hex}, from {origin} to {target}{via}."
        case.allow(cites, text, verb=move.verb, **route_facts(route))
        for note in [n for n in case.refusals if n.cites == "boat.one-per-hex" and n.facts["target"] != route[-1]]:
            case.refuse(
                Note("tile.hazards", "Wind does not lift a boat over the one on {target}.", target=note.facts["target"])
            )
    case.plan.append(move._replace(path=(route[0], route[-1])))


def _judge_piece(case: Case) -> bool:
    """Rule on the piece that the tile moves. False when it is not there."""
    move, origin = case.move, case.move.path[0]
    if move.verb == "dolphin":
        case.allow("tile.dolphin/own", "{player} has a swimmer on {origin}.", origin=origin)
        return movers.judge_mover(case)
    here = case.state.board[origin]
    if move.verb == "relocate":
        return not case.refuse(creatures.present(move.what, here), origin=origin)
    boats.judge_control(case)
    if here.boat and boats.control(case.player, here, case.state.seats):
        case.refuse(Note("tile.wind/control", "{player} does not control the boat on {origin}."), origin=origin)
    case.refuse(becalmed(here, case.state.readings), origin=origin)
    if here.boat == ():
        case.allow("tile.wind/empty", "Nobody is aboard.")
    return here.boat is not None


def apply_play(state: State, move: Move, events: list[Note]) -> None:
    origin, target = move.path
    if move.verb == "dolphin":
        events.append(Note("tile.dolphin/free", "The ride does not use the explorer's swim."))
        rider = movers.lift(state, move)
        state.note_carried(target, (rider,), state.board[target], "tile.dolphin/free")
        swimming.splash(state, rider, target, events)
    elif move.verb == "wind":
        boats.shift(state, origin, target, events)
    else:
        creatures.carry(state, move.what, origin, target)
    discard(state, state.turn, move.tile)
    state.step, state.tile_played = "move", True
    events.append(Note("tile.held", "The `{tile}` tile is used up.", tile=move.tile))
