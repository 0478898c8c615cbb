"""Who controls a boat, and where it may sail."""

from collections import Counter

from referee.core.notes import Note
from referee.games.survive.attacks import WRECKS_BOATS, lurking, meet
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.movement import spend, travel
from referee.games.survive.pieces import Cell, Explorers
from referee.games.survive.routes import Traveller, keep_to_sea, route_facts
from referee.games.survive.state import Seating, State


def aboard(crew: Explorers, seats: Seating) -> Counter[str]:
    return Counter(seats.owner[explorer.colour] for explorer in crew)


def controllers(crew: Explorers, seats: Seating) -> list[str]:
    """The players with the most aboard."""
    counts = aboard(crew, seats)
    return [player for player, count in counts.items() if count == max(counts.values())]


def control(player: str, here: Cell, seats: Seating) -> Note | None:
    if here.boat is None:
        return Note("move.piece-present", "{origin} has no boat.")
    leaders = controllers(here.boat, seats)
    if leaders and player not in leaders:
        counts = aboard(here.boat, seats)
        have = "has" if len(leaders) == 1 else "each have"
        text = "{leaders} {have} {most} aboard the boat on {origin} and {player} has {own}."
        return Note(
            "boat.control", text, leaders=leaders, have=have, most=counts[leaders[0]], own=counts[player] or "none"
        )
    return None


def open_water(here: Cell) -> Note | None:
    if here.boat is not None:
        return Note("boat.one-per-hex", "{target} already has a boat.")
    return keep_to_sea(here)


def attacked(here: Cell, cites: str = "boat.into-danger") -> Note | None:
    """What stops a loaded boat."""
    if creature := lurking(here, WRECKS_BOATS):
        return Note(cites, "The {creature} on {target} would wreck the boat, so it goes no further.", creature=creature)
    return None


EMPTY_BOAT = Traveller(open_water)
LOADED_BOAT = Traveller(open_water, attacked)


def judge_control(case: Case) -> None:
    origin, seats = case.move.path[0], case.state.seats
    here = case.state.board[origin]
    if case.refuse(control(case.player, here, seats), origin=origin):
        return
    crew = here.boat or ()
    leaders, own = controllers(crew, seats), aboard(crew, seats)[case.player]
    if not crew:
        case.allow("boat.empty", "The boat on {origin} is empty.", origin=origin)
    elif len(leaders) > 1:
        text = "{leaders} each have {own} aboard the boat on {origin}."
        case.allow("boat.shared-control", text, leaders=leaders, own=own, origin=origin)
    else:
        text = "{player} has {own} of the {all} aboard the boat on {origin}."
        case.allow("boat.control", text, own=own, all=len(crew), origin=origin)


def judge_sail(case: Case) -> None:
    judge_control(case)
    crew = case.state.board[case.move.path[0]].boat
    if crew is not None:
        route = travel(case, LOADED_BOAT if crew else EMPTY_BOAT)
        case.allow(
            "boat.sail", "The boat sails from {origin} to {target}{via}, for {length:move}.", **route_facts(route)
        )
        case.plan.append(case.move)


def shift(state: State, origin: str, target: str, events: list[Note]) -> None:
    """A boat arrives, by sail or by wind."""
    board = state.board
    crew = board[origin].boat
    board[origin] = board[origin].with_boat(None)
    board[target] = here = board[target].with_boat(crew)
    if here.creatures:
        meet(state, target, WRECKS_BOATS if crew else (), "boat.into-danger", events)


def apply_sail(state: State, move: Move, events: list[Note]) -> None:
    shift(state, move.path[0], move.path[-1], events)
    spend(state, move.path)
