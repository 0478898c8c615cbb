"""Walking from tile to tile."""

from referee.core.notes import Note
from referee.games.survive.case import Case
from referee.games.survive.move import Move
from referee.games.survive.movement import spend, travel
from referee.games.survive.movers import judge_mover, lift
from referee.games.survive.pieces import TILE, Cell
from referee.games.survive.routes import Traveller, route_facts
from referee.games.survive.state import State


def onto_tile(here: Cell) -> Note | None:
    if not here.is_tile:
        return Note("walk.tile-to-tile", "{target} is sea, not a tile.")
    return None


WALKER = Traveller(onto_tile, ground=TILE, chain="tiles")


def judge_walk(case: Case) -> None:
    if judge_mover(case):
        text = "{player} walks from the tile {origin} to the tile {target}{via}."
        case.allow("walk.tile-to-tile", text, **route_facts(travel(case, WALKER)))
        case.plan.append(case.move)


def apply_walk(state: State, move: Move, events: list[Note]) -> None:
    explorer, target = lift(state, move), move.path[-1]
    here = state.board[target]
    state.board[target] = here.with_explorers((*here.explorers, explorer))
    spend(state, move.path)
