"""The creature die, and moving a serpent, shark or whale."""

from functools import lru_cache

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.games.survive import defence
from referee.games.survive.attacks import spared, threatens
from referee.games.survive.board import NEIGHBOURS
from referee.games.survive.case import Case
from referee.games.survive.island import ask_sea_or_tile
from referee.games.survive.move import PASS, Move, moves_to
from referee.games.survive.pieces import RANGE, UNTYPED, Cell, without
from referee.games.survive.routes import Traveller, follow, keep_to_sea, reach, route_facts
from referee.games.survive.state import State


def stops(creature: str, here: Cell, readings: Readings) -> Note | None:
    if not threatens(creature, here) or (creature == "shark" and readings["shark-passes-swimmers"] == "yes"):
        return None
    if creature == "whale" or not here.explorers:
        return Note("creature.stops", "The {creature} must stop at the loaded boat on {target}.", creature=creature)
    text = "The {creature} must stop on {target}, which has {prey:swimmer}."
    return Note("creature.stops", text, creature=creature, prey=here.explorers)


@lru_cache(maxsize=64)
def hunter(creature: str, readings: Readings) -> Traveller:
    return Traveller(keep_to_sea, lambda here: stops(creature, here, readings))


def present(creature: str, here: Cell) -> Note | None:
    if creature not in here.creatures:
        return Note("move.piece-present", "{origin} has no {creature}.", creature=creature)
    return None


def lairs(state: State, creature: str) -> list[str]:
    return [place for place, here in state.board.items() if creature in here.creatures]


def creature_moves(state: State) -> list[Move]:
    creature = state.rolled
    traveller, limit = hunter(creature, state.readings), RANGE[creature]
    moves: list[Move] = []
    for origin in lairs(state, creature):
        moves += map(moves_to(creature, origin).__getitem__, reach(state, origin, traveller, limit))
    return moves


def must_move(state: State) -> Note | None:
    if state.readings["creature-move"] != "required":
        return None
    if moves := creature_moves(state):
        text = "{mover} rolled the {creature}, and the one on {origin} can move."
        return Note("creature.optional", text, mover=state.turn, creature=state.rolled, origin=moves[0].path[0])
    # Only certain moves are listed, and a slot with no terrain typed may be a way out.
    for place in (place for lair in lairs(state, state.rolled) for place in NEIGHBOURS[lair]):
        if state.board[place].terrain == UNTYPED:
            ask_sea_or_tile(place)
    return None


def judge_roll(case: Case) -> None:
    case.allow("creature.roll", "{player} rolls the {creature}.", creature=case.move.what)
    case.plan.append(case.move)


def apply_roll(state: State, move: Move, events: list[Note]) -> None:
    state.step, state.rolled = "creature", move.what
    if not state.has(move.what, 1):
        text = f"No {{creature}} is {'on the board' if state.complete else 'typed'}, so the turn ends."
        events.append(Note("creature.none-in-play", text, creature=move.what))
        state.end_turn()


def judge_creature(case: Case) -> None:
    state, creature, origin = case.state, case.move.verb, case.move.path[0]
    if state.step == "creature" and state.rolled != creature:
        case.refuse(
            Note(
                "creature.roll",
                "The die shows the {rolled}, not the {creature}.",
                rolled=state.rolled,
                creature=creature,
            )
        )
    if case.refuse(present(creature, state.board[origin]), origin=origin):
        return
    too_far = Note(f"{creature}.range", "{origin} to {target}{via} is {length:hex}.")
    route = follow(case, hunter(creature, state.readings), RANGE[creature], too_far)
    case.allow("creature.roll", "The die shows the {creature}.", creature=creature)
    text = "The {creature} goes {length:hex}, from {origin} to {target}{via}."
    case.allow(f"{creature}.range", text, creature=creature, **route_facts(route))
    for place in () if case.refusals else route[1:]:
        here = case.state.board[place]
        if here.creatures:
            case.allow(
                "creature.coexist",
                "The {creature} ignores the {others} on {target}.",
                creature=creature,
                others=list(dict.fromkeys(here.creatures)),
                target=place,
            )
        if place != route[-1] and threatens(creature, here):
            case.allow("creature.stops", "The shark passes the swimmers on {target} by.", target=place)
        elif place != route[-1] and (unharmed := spared(creature, here, place)):
            case.grounds.append(unharmed)
    case.plan.append(case.move._replace(path=(origin, route[-1])))


def carry(state: State, creature: str, origin: str, target: str) -> None:
    board = state.board
    board[origin] = board[origin].with_creatures(without(board[origin].creatures, creature))
    board[target] = board[target].with_creatures((*board[target].creatures, creature))


def apply_creature(state: State, move: Move, events: list[Note]) -> None:
    creature, target = move.verb, move.path[-1]
    carry(state, creature, move.path[0], target)
    here = state.board[target]
    if here.has_movers:
        events.extend(filter(None, [spared(creature, here, target)]))
        if threatens(creature, here):
            state.rolled = creature
            defence.attack(state, creature, target, events)
    if state.step != "defend":
        state.end_turn()


def judge_pass(case: Case) -> None:
    case.refuse(must_move(case.state))
    stuck = case.state.readings["creature-move"] == "required"
    case.allow(
        "creature.optional", "No such creature can move." if stuck else "{player} leaves the creatures where they are."
    )
    case.plan.append(PASS)
