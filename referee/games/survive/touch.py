"""What a finger on the board means."""

from collections.abc import Iterator

from referee.core.unknown import is_known, sketch
from referee.games.survive.board import HEXES, ISLAND, distance
from referee.games.survive.hexline import spell_cell
from referee.games.survive.meanings import meanings
from referee.games.survive.move import LOOSE, Move
from referee.games.survive.pieces import COLOURS, CREATURES, RANGE, SEA, TERRAINS, Explorer
from referee.games.survive.state import State

PIECES: tuple[str, ...] = (*COLOURS, "boat", *CREATURES, *TERRAINS, SEA)


def dropped(state: State, place: str, piece: str) -> str:
    """An explorer goes aboard a boat that is there and has room."""
    here = sketch(state.board[place])
    if piece in COLOURS and here.boat is not None and len(here.boat) < int(state.readings["boat-capacity"]):
        here = here.with_boat((*here.boat, Explorer(piece)))
    elif piece in COLOURS:
        here = here.with_explorers((*here.explorers, Explorer(piece)))
    elif piece in CREATURES:
        here = here.with_creatures((*here.creatures, piece))
    else:
        here = here.with_boat(here.boat or ()) if piece == "boat" else here.with_terrain(piece)
    return spell_cell(here, place in ISLAND, state.backs.get(place, "") * (piece not in (*TERRAINS, SEA))) or SEA


def has_piece(state: State, place: str) -> bool:
    return not sketch(state.board[place]).is_empty


def meant(state: State, origin: str, target: str) -> list[Move]:
    """Where the turn is not typed, those of every player."""
    players = [state.turn] if is_known(state.turn) else state.seats.players
    return [
        *dict.fromkeys(each for player in players for each in meanings(state, player, Move(LOOSE, (origin, target))))
    ]


def beyond(state: State, origin: str) -> Iterator[Move]:
    """A creature moves late in a turn, so its moves are not listed at the start."""
    for creature in dict.fromkeys(sketch(state.board[origin]).creatures):
        yield from (
            Move(creature, (origin, place)) for place in HEXES if 0 < distance(origin, place) <= RANGE[creature]
        )


def end(move: Move) -> str:
    return move.path[-1] if move.path else ""
