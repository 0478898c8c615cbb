"""A new game."""

from random import Random

from referee.core.notes import Note
from referee.core.readings import Readings
from referee.core.seats import seat_names
from referee.games.reef_rescue.faces import PRACTICE_MIX
from referee.games.reef_rescue.move import ACTIONS
from referee.games.reef_rescue.ocean import PLACES
from referee.games.reef_rescue.state import State, Tile
from referee.games.reef_rescue.turn import reverse


def new(players: int, readings: Readings, chance: Random, deal: bool) -> State:
    state = State(readings, seat_names(players))
    first = ("beam", reverse(readings, "beam"))
    cards = first, tuple(action for action in ACTIONS if action not in first)
    state.sides = state.typed_sides = {player: tuple(map(chance.choice, cards)) for player in state.players}
    if deal:
        state.mix = PRACTICE_MIX
        faces = chance.sample(list(PRACTICE_MIX.elements()), len(PLACES))
        state.tiles = {place: Tile(face, place) for place, face in zip(PLACES, faces, strict=True)}
    return state


def checklist(state: State) -> list[Note]:
    practice = [Note("setup.ocean/mix", "The tiles dealt here are the referee's own practice mix, not the box's.")]
    return [
        Note("setup.players", "Seat {players} clockwise.", players=state.players),
        Note("setup.ocean", "Shuffle the 40 tiles and lay them face down: rows A to E, each with columns 1 to 8."),
        *practice * bool(state.mix),
        Note("setup.action-cards", "Give each player two action cards, with the sides up that `actions` lists."),
        Note("turn.clockwise", "{player} is the start player.", player=state.players[0]),
    ]
