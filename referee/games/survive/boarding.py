"""Boarding a boat: from land, from another boat, or from the water."""

from functools import lru_cache

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.games.survive.attacks import WRECKS_BOATS, lurking, meet
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.movement import spend, travel
from referee.games.survive.movers import judge_mover, lift, swim_rule
from referee.games.survive.pieces import SWUM, Cell
from referee.games.survive.routes import Traveller, route_facts
from referee.games.survive.state import State


def room_aboard(here: Cell, readings: Readings) -> Note | None:
    if here.boat is None:
        return Note("move.piece-present", "{target} has no boat.")
    if len(here.boat) >= int(readings["boat-capacity"]):
        return Note("board.capacity", "The boat on {target} is full, with {crew:explorer}.", crew=here.boat)
    return None


def _attacked(here: Cell) -> Note | None:
    if creature := lurking(here, WRECKS_BOATS):
        text = "The {creature} on {target} would attack, so the way ends there."
        return Note("board.into-danger", text, creature=creature)
    return None


@lru_cache(maxsize=64)
def boarder(readings: Readings) -> Traveller:
    return Traveller(lambda here: room_aboard(here, readings), _attacked, chain="boats with room")


def judge_board(case: Case) -> None:
    if not judge_mover(case):
        return
    route, readings = case.move.path, case.state.readings
    if len(route) == 1:
        case.refuse(room_aboard(case.state.board[route[0]], readings), target=route[0])
        case.allow("board.same-hex", "The swimmer and the boat are both on {target}.", target=route[0])
        if rule := swim_rule(case.move, readings):
            case.allow(rule, "The swimmer has not swum this turn, and this uses the swim.")
    else:
        route = travel(case, boarder(readings))
        ashore = case.state.board[route[0]].is_tile
        if ashore:
            text = "The explorer steps from the tile {origin} into the boat on {target}."
            case.allow("board.from-land", text, **route_facts(route[:2]))
        if len(crossing := route[ashore:]) > 1:
            text = "The explorer crosses from the boat on {origin} to the boat on {target}{via}."
            case.allow("board.boat-to-boat", text, **route_facts(crossing))
    if not case.refusals:
        aboard = len(case.state.board[route[-1]].boat or ()) or "nobody"
        text = "The boat on {target} has room, with {aboard} aboard."
        case.allow("board.capacity", text, aboard=aboard, target=route[-1])
    case.plan.append(case.move)


def apply_board(state: State, move: Move, events: list[Note]) -> None:
    explorer, target = lift(state, move), move.path[-1]
    if swim_rule(move, state.readings):
        explorer, state.anyone_swum = explorer._replace(swum=SWUM), True
    here = state.board[target]
    state.board[target] = here.with_boat((*(here.boat or ()), explorer))
    if here.creatures:
        meet(state, target, WRECKS_BOATS, "board.into-danger", events)
    spend(state, move.path)
