"""Swimming, and entering the water from a tile or a boat."""

from referee.core.notes import Note
from referee.games.survive.attacks import EATS_SWIMMERS, meet
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.movement import spend
from referee.games.survive.movers import judge_mover, lift
from referee.games.survive.pieces import ENTERED, SWUM, Explorer
from referee.games.survive.routes import Traveller, follow, keep_to_sea, route_facts
from referee.games.survive.state import State

SWIMMER = Traveller(keep_to_sea)
_ONE_HEX = Note("swim.one-space", "{origin} to {target}{via} is {length:hex}.")


def judge_swim(case: Case) -> None:
    if not judge_mover(case):
        return
    route = follow(case, SWIMMER, 1, _ONE_HEX)
    here, target, facts = case.state.board[route[0]], case.state.board[route[-1]], route_facts(route)
    if here.is_sea and target.is_tile:
        case.refuse(Note("walk.no-return", "The swimmer on {origin} has left the island."), **facts)
    elif here.is_sea:
        text = "The swimmer on {origin} has not swum this turn, and {target} is next to it."
        case.allow("swim.one-space", text, **facts)
    else:
        case.allow("swim.from-land", "The explorer steps from the tile {origin} into the sea on {target}.", **facts)
        if target.boat is not None:
            case.allow("swim.from-land/beside-boat", "It stays in the water beside the boat.")
    case.plan.append(case.move)


def judge_jump(case: Case) -> None:
    if judge_mover(case):
        facts = route_facts(case.move.path)
        if len(case.move.path) > 1:
            case.refuse(Note("swim.jump/own-hex", "The boat is on {origin}, not {target}."), **facts)
        case.allow("swim.jump", "{player} has a passenger in the boat on {origin}.", **facts)
        case.plan.append(case.move)


def splash(state: State, explorer: Explorer, place: str, events: list[Note]) -> None:
    """An explorer arrives in the water."""
    here = state.board[place]
    state.board[place] = here.with_explorers((*here.explorers, explorer))
    if here.creatures:
        meet(state, place, EATS_SWIMMERS, "swim.into-danger", events)


def apply_swim(state: State, move: Move, events: list[Note]) -> None:
    """For `jump` too."""
    entering = move.verb == "jump" or state.board[move.path[0]].is_tile
    colour, worth, _ = lift(state, move)
    if entering:
        text = "Entering the water is the {colour} explorer's swim for this turn."
        events.append(Note("swim.entering-counts", text, colour=colour))
    state.anyone_swum = True
    splash(state, Explorer(colour, worth, ENTERED if entering else SWUM), move.path[-1], events)
    spend(state, move.path)
